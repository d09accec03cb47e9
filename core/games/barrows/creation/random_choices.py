"""“Choose for me”, step by step. A random character is all of the steps in turn."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.model import by_id
from bedroll.core.content.packs import PackEntry, word_lists
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    GAME_ID,
    Ability,
    Attribute,
    Skill,
    Spell,
    named,
)
from bedroll.core.games.barrows.creation import drafts
from bedroll.core.games.barrows.creation.drafts import Draft
from bedroll.core.games.barrows.creation.outfitting import Outfitter
from bedroll.core.games.barrows.pack import BarrowsPack, HeroClass
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import AbilityNote, Companion, Hero

Talent = TypeVar("Talent", Skill, Ability)
_NO_CLASS = HeroClass(id="none", name="Adventurer", armor=("Light armor",))


def suggested(entries: Sequence[Talent], names: Sequence[str]) -> tuple[Talent, ...]:
    """The entries that a class names, in its order."""
    found = (named(entries, name) for name in names)
    return tuple({entry.id: entry for entry in found if entry}.values())


class Chooser:
    def __init__(self, content: BarrowsPack, random: Random | None = None) -> None:
        self.content = content
        self.random = random or Random()
        self.dice = RolledDice(self.random)

    def everything(self, draft: Draft) -> Draft:
        draft = self.abilities(self.skills(self.attributes(self.identity(draft))))
        return self.gear(self.fortune(self.spells(draft)))

    def take_class(self, draft: Draft, name: str) -> Draft:
        """Name the class. Its suggestions replace the last class's, never the player's picks."""
        after = draft.but(class_name=name)
        old, new = self.class_of(draft), self.class_of(after)
        if draft.skills in ((), suggested(self.content.skills, old.skills[:2])):
            after = after.but(skills=suggested(self.content.skills, new.skills[:2]))
        if draft.abilities in ((), suggested(self.content.abilities, old.abilities[:2])):
            abilities = suggested(self.content.abilities, new.abilities[:2])
            after = after.but(abilities=abilities, casts_with=new.casts_with)
        return after

    def word(self, kind: str) -> str:
        return self.random.choice(word_lists(GAME_ID)[kind])

    def name(self) -> str:
        return f"{self.word('given')} {self.word('family_starts')}{self.word('family_ends')}"

    def class_of(self, draft: Draft) -> HeroClass:
        return named(self.content.classes, draft.class_name) or _NO_CLASS

    def identity(self, draft: Draft) -> Draft:
        """Fill in whichever of name, class and race is blank."""
        return draft.but(
            name=draft.name or self.name(),
            class_name=draft.class_name or self.random.choice(self.content.classes).name,
            race=draft.race or self.word("races"),
        )

    def _priorities(self, draft: Draft) -> list[Attribute]:
        rest = self.random.sample(ATTRIBUTES, len(ATTRIBUTES))
        return list(dict.fromkeys((*self.class_of(draft).attributes, *rest)))

    def attributes(self, draft: Draft) -> Draft:
        """Roll, unless all six are there, and put the best results where the class wants them."""
        if None in draft.scores:
            draft = drafts.roll_scores(draft, self.dice)
        order = self._priorities(draft)
        best_first = sorted(filter(None, draft.scores), key=drafts.modifier_of, reverse=True)
        given = dict(zip(order, best_first, strict=True))
        draft = draft.but(scores=tuple(given[name] for name in ATTRIBUTES), raises=())
        for _ in range(derived.gained(draft.level, "attributes")):
            now = draft.modifiers()
            room = [name for name in order if now[name] < derived.ATTRIBUTE_CAP]
            draft = draft.but(raises=(*draft.raises, *room[:1]))
        return draft

    def _pick(self, entries: Sequence[Talent], names: Sequence[str], count: int) -> list[Talent]:
        """The class's first choice, then mostly its others, and now and then anything at all."""
        liked = suggested(entries, names)
        weights = {entry.id: 12 / place for place, entry in enumerate(liked[1:], 1)}
        stray = 0.1 if liked else 1

        def draw(entry: PackEntry) -> float:
            if liked and entry is liked[0]:
                return 0
            return self.random.expovariate(weights.get(entry.id, stray))

        return sorted(entries, key=draw)[:count]

    def skills(self, draft: Draft) -> Draft:
        count = derived.gained(draft.level, "skills")
        return draft.but(skills=self._pick(self.content.skills, self.class_of(draft).skills, count))

    def abilities(self, draft: Draft) -> Draft:
        kind, count = self.class_of(draft), derived.gained(draft.level, "abilities")
        abilities = self._pick(self.content.abilities, kind.abilities, count)
        pets = [self._pet(draft.level)] if any(one.companion for one in abilities) else []
        forms = [
            AbilityNote(ability=one.id, name=self.word("animals"))
            for one in abilities
            if one.shifts
        ]
        hired = [companion for companion in draft.companions if not companion.pet]
        return draft.but(
            abilities=tuple(abilities),
            casts_with=draft.modifiers().for_casting(kind.casts_with),
            companions=(*hired, *pets),
            jottings=tuple(forms),
        )

    def _pet(self, level: int) -> Companion:
        """The game gives a pet no numbers. These are Bedroll's."""
        hp = self.random.randint(1, 6) + 2 + level
        return Companion(
            name=self.word("pets"),
            role=self.word("animals"),
            pet=True,
            hp=hp,
            max_hp=hp,
            items=kit.gained((), kit.natural_attack("Bite")),
        )

    def spell_list(self, hero: Hero) -> tuple[Spell, ...]:
        """The hero's spells, with the empty places filled. The first can do harm."""
        unknown = [spell for spell in self.content.spells if not by_id(hero.spells, spell.id)]
        self.random.shuffle(unknown)
        unknown.sort(key=lambda spell: spell.suits not in (None, hero.casts_with))
        cantrips = [spell for spell in unknown if spell.kind == "cantrip"]
        # An enhancement is no use to a caster who can't spare a second slot.
        kinds = ("spell", "enhancement") if derived.safe_casts(hero).total > 2 else ("spell",)
        spells = [spell for spell in unknown if spell.kind in kinds]
        if not any(spell.harms for spell in hero.spells):
            harmful = [spell for spell in spells if spell.harms][:1]
            spells = harmful + [spell for spell in spells if spell not in harmful]
        return (
            *hero.spells,
            *spells[: max(derived.spells_allowed(hero) - len(derived.mastered(hero)), 0)],
            *cantrips[: max(derived.cantrips_allowed(hero) - len(derived.cantrips(hero)), 0)],
        )

    def spells(self, draft: Draft) -> Draft:
        return draft.but(spells=self.spell_list(draft.hero()))

    def fortune(self, draft: Draft) -> Draft:
        """Roll whichever of HP and silver is not rolled yet."""
        if draft.hit_dice_missing():
            draft = drafts.roll_hit_dice(draft, self.dice)
        return draft if draft.silver_dice else drafts.roll_silver(draft, self.dice)

    def gear(self, draft: Draft) -> Draft:
        outfitter = Outfitter(self.content, self.random, draft.hero(), self.class_of(draft))
        return draft.shopped(outfitter.equip())
