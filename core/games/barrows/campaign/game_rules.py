"""Beasts & Barrows, as a campaign sees it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bedroll.core.base.amounts import Amount, DiceTerm
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import new_id
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Change
from bedroll.core.base.tally import Part, Tally
from bedroll.core.base.text import (
    counted,
    figure,
    fold,
    join_with_dots,
    listed,
    one_line,
    shorten,
    whole_number,
)
from bedroll.core.campaign.foe_conversion import Converted
from bedroll.core.campaign.game_rules import (
    CampaignRules,
    CharacterRules,
    Damage,
    FoeRules,
    ItemRow,
    ItemRules,
    LooseEnd,
    PartyRow,
    Tag,
    Who,
)
from bedroll.core.content.effects import Circumstances
from bedroll.core.games.barrows.actions import advancing, company, health, resting
from bedroll.core.games.barrows.campaign import foe_text
from bedroll.core.games.barrows.campaign.offers import BarrowsOffers
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.campaign.targets import has_a_hit_to_land, held_rolls
from bedroll.core.games.barrows.content import coins
from bedroll.core.games.barrows.inventory import BarrowsInventory
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.pack import BarrowsPack, PackFoe
from bedroll.core.games.barrows.rules import bonuses, derived, kit, load
from bedroll.core.games.barrows.state import BarrowsRules, Companion, Hero
from bedroll.core.games.barrows.view.levels import level_form
from bedroll.core.views.offers import Ask

if TYPE_CHECKING:
    from bedroll.core.reading.stat_blocks import StatBlock

_BREATH = {"bargaining": "Bargaining with Death", "failed": "Death waits"}


def tags(hero: Hero) -> Iterator[Tag]:
    if hero.breath in _BREATH:
        yield Tag(_BREATH[hero.breath], "bad")
    yield from map(Tag, hero.conditions)
    if load.encumbered(hero):
        yield Tag("Encumbered")
    if hero.form:
        yield Tag(f"As {hero.form}", "muted")
    if derived.luck(hero):
        yield Tag("Lucky" if derived.luck_left(hero) else "Luck spent", "muted")
    if hero.levels_earned:
        yield Tag(
            f"{counted(hero.levels_earned, 'level')} to take",
            "good",
            Ask.of(level_form, hero),
        )


def _companion(hero: Hero, one: Companion, name: str) -> PartyRow:
    role = "Pet" if one.pet else one.role if one.role != one.name else "Hireling"
    detail = join_with_dots(role, f"{coins(one.wage)} a day" if one.wage else "")
    down = (Tag("Down", "bad"),) if one.max_hp and not one.hp else ()
    armor = derived.companion_armor(one)
    return PartyRow(Who(hero.id, one.id), name, detail, one.hp, one.max_hp, armor, (), down)


class _CharacterRules(CharacterRules[Hero]):
    gauges: tuple[str, ...] = ("Casts", "Load", "Silver")
    doubles = False
    advance = "milestone"
    aims: Mapping[str, str] = {"milestone": "Milestone", "quest": "Quest", "grudge": "Grudge"}

    def level(self, character: Hero) -> int:
        return character.level + character.levels_earned

    def rows(self, character: Hero) -> tuple[PartyRow, ...]:
        hero = character
        casts = f"{derived.casts_left(hero)}/{derived.safe_casts(hero).total}"
        own = PartyRow(
            Who(hero.id),
            hero.name,
            join_with_dots(hero.player, hero.summary()),
            hero.hp,
            derived.max_hp(hero).total,
            derived.armor(hero),
            (
                casts if derived.is_caster(hero) else "",
                f"{load.slots_used(hero)}/{load.slots(hero).total}",
                figure(hero.silver),
            ),
            tuple(tags(hero)),
            armor_effects=bonuses.to_armor(hero),
        )
        names = distinct_names(hero.companions)
        return own, *(_companion(hero, one, names[one.id]) for one in hero.companions)

    def hurt(self, character: Hero, companion: str, blow: Damage) -> Change[Hero]:
        if companion:
            return company.companion_damaged(character, companion, blow.amount, blow.ignore_armor)
        return health.damaged(character, blow.amount, blow.ignore_armor, Circumstances(blow.met))

    def heal(self, character: Hero, companion: str, amount: int) -> Change[Hero]:
        if companion:
            return company.companion_healed(character, companion, amount)
        return health.healed_by(character, amount, overrule=True)

    def unsettled(self, character: Hero) -> str:
        return health.unsettled(character)

    def afflict(self, character: Hero, condition: str, content: BarrowsPack) -> Change[Hero]:
        return health.add_condition(character, condition)

    def conditions(self, character: Hero) -> Sequence[str]:
        return character.conditions

    def relieve(self, character: Hero, condition: str) -> Change[Hero]:
        return health.clear_condition(character, condition)

    def new_day(self, character: Hero) -> Change[Hero]:
        return resting.campaign_day(character)

    held_rolls = staticmethod(held_rolls)

    def after_fight(self, character: Hero) -> Change[Hero]:
        """A hit is for the fight that it was made in."""
        roll = character.last_roll
        if has_a_hit_to_land(character) or (roll and roll.landed):
            return Change(character.but(last_roll=None), "", "edit")
        return Change(character, "")

    def wages_due(self, character: Hero) -> int:
        return resting.wages_due(character)

    def award(self, character: Hero, aim: str, text: str, goal: str = "") -> Change[Hero]:
        """With no text it is the milestone on their sheet, which any other leaves in place."""
        change = advancing.reach_milestone(character, text)
        if text and fold(text) != fold(character.milestone):
            return replace(change, state=change.state.but(milestone=character.milestone))
        return change

    def loose_ends(self, character: Hero) -> Sequence[LooseEnd]:
        hero = character
        scrolls = (one for one in hero.items if one.kind == "scroll" and not one.identified)
        debts = (
            shorten(one.terms, 300) or "terms unsaid" for one in hero.bargains if not one.settled
        )
        paid = (f"{one.name}, {coins(one.wage)} a day" for one in hero.companions if one.wage)
        found = {
            "Levels to take": [counted(hero.levels_earned, "level")] if hero.levels_earned else [],
            "Milestones": [hero.milestone],
            "Debts to Death": list(debts),
            "Hirelings": list(paid),
            "Silver owed": [coins(-hero.silver)] if hero.silver < 0 else [],
            "Mounts and property": [kit.title(item) for item in load.belongings(hero)],
            "Unidentified scrolls": [kit.title(item) for item in scrolls],
        }
        for ability in hero.abilities:
            if ability.keeps:
                found.setdefault(ability.keeps, []).append(
                    listed(one.name for one in derived.ability_notes(hero, ability))
                )
        ends = [LooseEnd(title, text) for title, texts in found.items() for text in texts]
        ends.append(LooseEnd("True Names", hero.true_name, secret=True))
        return [end for end in ends if end.text]


class _ItemRules(BarrowsInventory, ItemRules[Hero, Item]):
    def row(self, item: Item) -> ItemRow:
        return ItemRow(item.id, kit.title(item), item.facts(), item.quantity)

    def finds(self, content: BarrowsPack) -> Sequence[Item]:
        things = (one for one in content.gear if one.kind != "service")
        return [kit.item_from(one, name) for one in things for name in one.names]

    def several(self, item: Item, quantity: int) -> kit.Items:
        return (item.but(id=new_id(), quantity=quantity),)


def _beast(entry: PackFoe) -> Beast:
    dice = (DiceTerm(count=entry.hit_dice, sides=6),) if entry.hit_dice else ()
    most = max(6 * entry.hit_dice + entry.hp, 1)
    return Beast(
        id=entry.id,
        name=entry.name,
        hp=most,
        max_hp=most,
        hit_dice=Amount(number=entry.hp, dice=dice) if dice else None,
        notes=entry.text,
        armor=entry.armor,
        attacks=entry.attacks,
        moves=entry.moves,
        morale=entry.morale,
        gear=entry.gear,
    )


class _FoeRules(FoeRules[Beast]):
    model = Beast
    armor_hint = "Taken off the damage of each hit."
    attacks_hint = foe_text.ATTACKS_HINT

    def catalog(self, content: BarrowsPack) -> Sequence[Beast]:
        return [_beast(one) for one in content.foes]

    def from_block(self, block: "StatBlock", content: BarrowsPack) -> Converted[Beast]:
        return foe_text.from_block(block, content)

    def numbers(self, foe: Beast) -> str:
        return foe_text.numbers(foe)

    def with_attacks(self, foe: Beast, attacks: str, content: BarrowsPack) -> Beast:
        return foe_text.with_attacks(foe, attacks)

    def typed_attacks(self, foe: Beast) -> str:
        return foe_text.typed_attacks(foe)

    def stats(self, foe: Beast) -> str:
        return join_with_dots(self.numbers(foe), "; ".join(foe.moves))

    def gear(self, foe: Beast, content: BarrowsPack) -> Sequence[Item]:
        return [foe_text.item_left(content, name) for name in foe.gear if name.strip()]

    def conditions(self, foe: Beast) -> Sequence[str]:
        return foe.conditions

    def with_condition(self, foe: Beast, condition: str, content: BarrowsPack) -> Beast:
        others = (one for one in foe.conditions if fold(one) != fold(condition))
        return foe.but(conditions=(*others, condition))

    def without_condition(self, foe: Beast, condition: str) -> Beast:
        return foe.but(conditions=[one for one in foe.conditions if one != condition])

    def typed_armor(self, foe: Beast) -> str:
        return str(foe.armor)

    def with_armor(self, foe: Beast, armor: str, content: BarrowsPack) -> Beast:
        try:
            return foe.but(armor=whole_number(one_line(armor) or "0"))
        except Refused as refusal:
            raise Refused(f"A foe’s armor is a number. {refusal}") from refusal

    def row(self, foe: Beast, house_rules: BarrowsRules) -> PartyRow:
        armor = Tally((Part("Armor", foe.armor),))
        tags = tuple(map(Tag, foe.conditions))
        detail = ", ".join(one.words() for one in foe.attacks)
        return PartyRow(Who(foe.id), foe.name, detail, foe.hp, foe.max_hp, armor, tags=tags)

    def hurt(self, foe: Beast, blow: Damage, house_rules: BarrowsRules) -> tuple[Beast, str]:
        through, sums = health.after_armor(blow.amount, 0 if blow.ignore_armor else foe.armor)
        return foe.but(hp=max(0, foe.hp - through)), f"{sums} damage"


CAMPAIGN_RULES = CampaignRules(_CharacterRules(), _ItemRules(), _FoeRules(), BarrowsOffers())
