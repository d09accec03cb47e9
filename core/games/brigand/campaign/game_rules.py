"""Brigand, as a campaign sees it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change
from bedroll.core.base.text import counted, join_with_dots
from bedroll.core.campaign.game_rules import (
    CampaignRules,
    CharacterRules,
    Damage,
    ItemRow,
    ItemRules,
    LooseEnd,
    PartyRow,
    Tag,
    Who,
)
from bedroll.core.games.brigand.actions import advancing, gear, health
from bedroll.core.games.brigand.campaign.foes import BLOCK, BrigandFoeRules, condition_tag
from bedroll.core.games.brigand.campaign.offers import AdvanceForm, BrigandOffers
from bedroll.core.games.brigand.inventory import BrigandInventory
from bedroll.core.games.brigand.items import Gear, Item, WeaponItem
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.rules.conditions import condition_called
from bedroll.core.games.brigand.state import Brigand, DeedKind, TargetedRoll
from bedroll.core.views.offers import Ask

Items = tuple[Item, ...]

_DEEDS: dict[str, DeedKind] = {"problem": "problem", "quest": "quest", "grudge": "vengeance"}


def tags(hero: Brigand, advance_form: AdvanceForm) -> Iterator[Tag]:
    yield from map(condition_tag, hero.conditions)
    for item in hero.carried:
        states = [words for state, words in derived.item_states(item).items() if state != "worn"]
        if states:
            yield Tag(f"{item.name} {states[0]}", "muted")
    yield from (Tag(f"{one.name} lost", "muted") for one in hero.lost)
    if hero.unclaimed:
        yield Tag(
            f"{counted(len(hero.unclaimed), 'advance')} to claim",
            "good",
            Ask.of(advance_form, hero),
        )


class _CharacterRules(CharacterRules[Brigand]):
    gauges: tuple[str, ...] = ("Spells", "Items", "Mystery", "Coins")
    doubles = True
    advance = "deed"
    aims: Mapping[str, str] = {"quest": "Quest", "problem": "Problem", "grudge": "Grudge"}

    def __init__(self, advance_form: AdvanceForm) -> None:
        self._advance_form = advance_form

    def level(self, character: Brigand) -> int:
        return len(character.deeds) + 1

    def rows(self, character: Brigand) -> tuple[PartyRow, ...]:
        hero = character
        ready = sum(spell.id not in hero.lost_spells for spell in hero.spells)
        gauges = (
            f"{ready}/{len(hero.spells)}" if hero.spells else "",
            str(len(hero.items)),
            str(hero.open_items),
            f"{hero.coins:,}",
        )
        detail = join_with_dots(hero.player, derived.main_attack(hero).label)
        vitals = hero.hp, hero.max_hp, derived.armor(hero)
        block = "" if health.hp_if_blocked(hero) is None else BLOCK
        row = PartyRow(
            Who(hero.id),
            hero.name,
            detail,
            *vitals,
            gauges,
            tuple(tags(hero, self._advance_form)),
            block,
        )
        return (row._replace(armor_effects=tuple(bonuses.to_armor(hero))),)

    def hurt(self, character: Brigand, companion: str, blow: Damage) -> Change[Brigand]:
        amount, ignore_armor, double, met = blow
        return health.damage(character, amount, double=double, ignore_armor=ignore_armor, met=met)

    def block(self, character: Brigand) -> Change[Brigand]:
        if health.hp_if_blocked(character) is None:
            raise Refused("There is no hit that a shield can still stop.")
        return health.break_shield(character)

    def heal(self, character: Brigand, companion: str, amount: int) -> Change[Brigand]:
        return health.heal(character, amount)

    def afflict(self, character: Brigand, condition: str, content: BrigandPack) -> Change[Brigand]:
        return health.add_condition(character, condition_called(condition, content))

    def conditions(self, character: Brigand) -> Sequence[str]:
        return [condition.name for condition in character.conditions]

    def relieve(self, character: Brigand, condition: str) -> Change[Brigand]:
        return health.clear_condition(character, condition)

    def new_day(self, character: Brigand) -> Change[Brigand]:
        return health.new_day(character)

    def held_rolls(self, character: Brigand) -> list[str]:
        rolls = character.tray, *character.waiting
        return [roll.id for roll in rolls if isinstance(roll, TargetedRoll)]

    def after_fight(self, character: Brigand) -> Change[Brigand]:
        """The fight's own line tells of its end, unless a condition ends with it."""
        change = health.end_fight(character)
        if change.state.conditions == character.conditions:
            return Change(change.state, "", "edit")
        return change

    def award(self, character: Brigand, aim: str, text: str, goal: str = "") -> Change[Brigand]:
        return advancing.earn_deed(character, _DEEDS[aim], text, goal)

    def reword_award(self, character: Brigand, goal: str, title: str, text: str) -> Brigand:
        deeds = [
            deed.but(text=text) if deed.id == goal or deed.text == title else deed
            for deed in character.deeds
        ]
        return character.but(deeds=deeds)

    def loose_ends(self, character: Brigand) -> Sequence[LooseEnd]:
        hero = character
        found = {
            "Advances not yet claimed": [derived.deed_words(deed) for deed in hero.unclaimed],
            "Sides of the road": [hero.side],
            "Spells lost": [one.name for one in hero.lost],
            "Broken gear": [one.name for one in hero.items if "broken" in derived.item_states(one)],
            "Conditions": [derived.condition_words(one) for one in hero.conditions],
        }
        return [LooseEnd(title, text) for title, texts in found.items() for text in texts if text]


class _ItemRules(BrigandInventory, ItemRules[Brigand, Item]):
    def row(self, item: Item) -> ItemRow:
        if isinstance(item, Gear):
            power = item.spell.text if item.spell else item.power_words()
            return ItemRow(item.id, derived.item_words(item), power, item.quantity)
        entry = item.weapon if isinstance(item, WeaponItem) else item.armor
        return ItemRow(item.id, item.name, join_with_dots("broken" * item.broken, entry.facts()), 1)

    def finds(self, content: BrigandPack) -> Sequence[Item]:
        return gear.findable(content)

    def several(self, item: Item, quantity: int) -> Items:
        return gear.copies(item, quantity)


@cache
def campaign_rules(advance_form: AdvanceForm) -> CampaignRules:
    """The form is passed in, since the sheet's views are built on this folder."""
    characters = _CharacterRules(advance_form)
    return CampaignRules(
        characters, _ItemRules(), BrigandFoeRules(), BrigandOffers(advance_form), has_employers=True
    )
