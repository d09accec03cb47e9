"""The dice tray: the latest roll, its verdict, what its dice can buy and what may follow."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from string import ascii_uppercase

from bedroll.core.dice import Faces, show_faces
from bedroll.core.games.brigand import gear, health, rolls, rules, tray, verdicts
from bedroll.core.games.brigand.state import (
    AttackRoll,
    Brigand,
    D20Roll,
    Roll,
    SkillRoll,
    SpellRoll,
)
from bedroll.gui.games.brigand.chips import Chip, Chips
from bedroll.gui.games.brigand.faces import skill_chance
from bedroll.gui.games.brigand.felt import Die, Felt, Thrown
from bedroll.gui.games.brigand.offers import OfferFace, OfferRow
from bedroll.gui.sheet.terms import Why, term
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.buttons import Act
from bedroll.gui.widgets.layout import Card, Rows, column
from bedroll.gui.widgets.text import Label, set_shown

_WAITING = Thrown(
    "One 1 hits · two double · three kill",
    tuple(Die(face, "idle") for face in (1, 2, 3, 4, 5)),
    verdicts.Verdict("", "Ready to roll", "Pick a weapon, spell, skill or attribute."),
)


class Tray(Card):
    """Shows the roll that its subject's character holds. It needs nothing else of the sheet."""

    def __init__(self, subject: Subject[Brigand]) -> None:
        self._subject = subject
        self._why = Why(subject)
        super().__init__("Dice tray", "dices", [self._why], term("brigand", "specials"))
        self.more: Callable[[Brigand], Iterable[Chip]] = lambda _: ()
        """Set this for more buttons under the roll."""
        self.felt = Felt()
        self._offers = Rows(OfferRow, column(gap=3))
        self._effects = Label("", "small", wrap=True)
        self._next = Chips()
        self._shown: tuple[Roll | None] | None = None
        self.add(self.felt, self._offers, self._effects, self._next)

    def show_state(self, hero: Brigand) -> None:
        roll = hero.tray
        self._chips = [*self._follow_ups(hero), *self.more(hero)]
        self._next.show_state(self._chips)
        if self._shown == (roll,):
            return
        self._shown = (roll,)
        choices = tray.choices(roll) if isinstance(roll, AttackRoll | SpellRoll) else tray.Choices()
        self.felt.show_state(_thrown(roll, choices) if roll else _WAITING)
        self._offered = list(self._faces(roll, choices))
        self._offers.show_state(self._offered)
        self._effects.say(" ".join(verdicts.effects(roll))[:900] if roll else "")
        self._why.ids = verdicts.rulings(roll) if roll else ()
        set_shown(self._why, bool(self._why.ids))

    def open_choices(self) -> Iterator[tuple[str, Act]]:
        """What can be clicked in the tray now, by name."""
        for face in self._offered:
            if face.press:
                yield f"{'Take back' if face.taken else 'Choose'}: {face.name}", face.press
        yield from ((chip.label, chip.act) for chip in self._chips if chip.act)

    def _faces(self, roll: Roll | None, choices: tray.Choices) -> Iterator[OfferFace]:
        act, owners = self._subject.act, []
        if isinstance(roll, AttackRoll) and len(roll.weapons) > 1:
            owners = [item.name for _, item in rules.specials_of(roll.weapons)]
        for place, special, taken, closed in choices.offers:
            mark, needs = ascii_uppercase[place], rules.set_name(special).lower()
            about = f"{owners[place]}: {special.text}" if owners else special.text
            status = (
                closed if closed.startswith("no ") else f"{needs}: {closed}" if closed else needs
            )
            face = OfferFace(mark, special.name, status, about, bool(taken), None)
            if taken:
                face = face._replace(status=" ".join(map(show_faces, taken)))
            if special.effect == "explode":
                bursts = [burst for burst in choices.bursts if burst.needs == special.needs]
                yield from (self._burst(face, burst) for burst in bursts) if bursts else [face]
                continue
            pick = None if closed else partial(act, partial(rolls.pick, place=place))
            unpick = partial(act, partial(rolls.unpick, place=place))
            yield face._replace(press=unpick, again=pick) if taken else face._replace(press=pick)

    def _burst(self, face: OfferFace, burst: tray.Burst) -> OfferFace:
        def explode() -> None:
            self._subject.roll(lambda hero, dice: rolls.explode(hero, burst.spent, dice))

        name, adds = f"{face.name} {_spaced(burst.spent)}", rules.dice_words(burst.adds)
        return face._replace(name=name, status=f"adds {adds}", press=explode)

    def _follow_ups(self, hero: Brigand) -> Iterator[Chip]:
        if isinstance(roll := hero.tray, AttackRoll):
            yield from self._after_attack(hero, roll)
        elif isinstance(roll, SkillRoll):
            yield from self._after_skill(hero, roll)
        elif isinstance(roll, SpellRoll) and any(c.effect == "choose" for c in tray.chosen(roll)):
            for outcome in roll.spell.outcomes:
                choose = partial(self._subject.act, partial(rolls.choose_outcome, outcome=outcome))
                yield Chip(outcome, "check" if outcome == roll.outcome else "", choose)

    def _after_attack(self, hero: Brigand, roll: AttackRoll) -> Iterator[Chip]:
        act = self._subject.act
        if owed := tray.extra_attacks(roll):
            label = "Roll the extra attack" if owed == 1 else f"Roll an extra attack ({owed} due)"
            again = partial(self._subject.roll, rolls.extra_attack)
            yield Chip(label, "swords", again, kind="primary", about="It buys no specials.")
        if tray.attack_verdict(roll) == "fumble" and not verdicts.can_explode(roll):
            gm = "One way that it could go wrong. The GM decides."
            for item in hero.weapons:
                if not item.broken and any(item.id == used.id for used in roll.weapons):
                    snap = partial(gear.set_state, id=item.id, state="broken", value=True)
                    yield Chip(f"{item.name} breaks", "unlink", partial(act, snap), about=gm)
            hurt = partial(act, partial(health.damage, amount=roll.damage))
            yield Chip(f"Hit yourself for {roll.damage}", "heart-crack", hurt, about=gm)

    def _after_skill(self, hero: Brigand, roll: SkillRoll) -> Iterator[Chip]:
        result = verdicts.verdict(roll).result
        if result == "failure":
            for more, label in ((1, "Retry with +1 die"), (0, "Retry as before")):
                chance = skill_chance(hero, hero.score(roll.attribute) + roll.bonus + more)
                retry = partial(self._subject.roll, partial(rolls.retry, more=more))
                yield Chip(f"{label}: {chance}", "rotate-cw" * more, retry, kind="plain")
        elif result == "success" and roll.skill.heals:
            heal = partial(self._heal, roll.skill.name)
            yield Chip("Heal someone…", "heart-plus", heal, kind="primary")

    def _heal(self, skill: str) -> None:
        from bedroll.gui.games.brigand.dialogs.rest import open_healing

        open_healing(self._subject, self, skill)


def _spaced(faces: Faces) -> str:
    return " ".join(map(str, faces))


def _thrown(roll: Roll, choices: tray.Choices) -> Thrown:
    verdict = verdicts.verdict(roll)
    if isinstance(roll, D20Roll):
        return Thrown(roll.label, (Die(roll.face),), verdict, d20=True)
    added = roll.added if isinstance(roll, AttackRoll) else ()
    looks = {1: "plain" if isinstance(roll, SpellRoll) else "hit"}
    looks[6] = "fumble" if verdict.result == "fumble" else "plain"
    dice = sorted(
        (
            Die(face, looks.get(face, "plain"), added=place >= len(roll.faces))
            for place, face in enumerate(roll.faces + added)
        ),
        key=lambda die: die.face,
    )
    marks = [(face, "spent", "") for face in (roll.spent if isinstance(roll, AttackRoll) else ())]
    for offer in choices.offers:
        paid = offer.taken if offer.special.effect != "explode" else ()
        marks += [(face, "picked", ascii_uppercase[offer.place]) for one in paid for face in one]
    for face, look, mark in marks:
        for place, die in enumerate(dice):
            if die.face == face and die.look not in ("spent", "picked"):
                dice[place] = die._replace(look=look, mark=mark)
                break
    return Thrown(roll.label, tuple(dice), verdict)
