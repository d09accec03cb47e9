"""What can be bought or found, with the odds that it would have for one character."""

from collections.abc import Mapping
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted, lines
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import gear
from bedroll.core.games.brigand.actions.advancing import Buy, bought, flat_cost
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    TABLES,
    Armor,
    Skill,
    Spell,
    TableName,
    Weapon,
)
from bedroll.core.games.brigand.items import WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view import rolls
from bedroll.core.games.brigand.view.editing import edit_newest
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.offers import Action, Offer
from bedroll.core.views.parts import Panel, Row

ALL = "all"
"""The answer to `table` that lists every kind."""
BUY = "Buy"
_KINDS: dict[str, type] = {**dict(TABLES.items()), "attributes": str}


class Browsing(NamedTuple):
    """The questions `table` and `entry`, and what they have picked."""

    questions: list[Question]
    key: str = ""
    buy: Buy | None = None
    about: Panel | None = None

    def preview(self, action: Action | None = None) -> list[Panel]:
        """What is picked, explained. With an action, it is offered for sale."""
        if self.about is None:
            return []
        buy = Offer(f"{BUY} {self.about.title}", action, icon="plus", style="primary")
        return [self.about._replace(footer=[buy] if action else [])]


def browse(
    hero: Brigand, asking: Asking, goods: Mapping[str, Buy], table: str, *, priced: bool
) -> Browsing:
    """`table` is the kind that is listed first, unless an entry is named."""
    kinds = [
        key for key, kind in _KINDS.items() if any(isinstance(b, kind) for b in goods.values())
    ]
    if named := asking.one("entry", goods, None):
        table = next(kind for kind in kinds if isinstance(goods[named], _KINDS[kind]))
    table = asking.one("table", [*kinds, ALL], table)
    listed = {key: buy for key, buy in goods.items() if isinstance(buy, _KINDS.get(table, object))}
    key = asking.one("entry", listed, None)
    choices = [_choice(hero, key, buy, priced) for key, buy in listed.items()]
    tabs = [(kind, kind.capitalize()) for kind in (*kinds, ALL)]
    note = _caution(hero, listed[key]) if key and priced else ""
    questions = [
        Question("table", "Kind", "one", tabs, value=table),
        Question("entry", "Catalogue", "one", choices, value=key, note=note),
    ]
    if key is None:
        return Browsing(questions)
    return Browsing(questions, key, buy=listed[key], about=describe(hero, listed[key]))


def _caution(hero: Brigand, buy: Buy) -> str:
    """What taking it would be warned of, or refused with."""
    try:
        return "" if isinstance(buy, str) else " ".join(gear.acquire(hero, buy).warnings)
    except Refused as refusal:
        return str(refusal)


def loot_form(hero: Brigand, asking: Asking, table: TableName) -> Form:
    """Nothing that is gained in play has a price. It has no main button until a pick is made."""
    goods = asking.viewer.content(GAME_ID).goods_by_key()
    shown = browse(hero, asking, goods, table, priced=False)
    own = asking.one("table", TABLES, table)
    invent = Command.of(gear.invent, hero, own)
    return Form(
        "Loot",
        Command.of(gear.take_loot, hero, shown.key) if shown.buy else None,
        shown.questions,
        f"Add {buy_name(shown.buy)}" if shown.buy else "",
        intro="Found, bought or granted by the GM. The odds are this character’s.",
        preview=shown.preview(),
        other_buttons=[FormButton("Make your own…", command=invent, then=edit_newest(hero, own))],
        stays_open=True,
    )


def buy_name(buy: Buy) -> str:
    return f"+1 {ATTRIBUTE_NAMES[buy]}" if isinstance(buy, str) else buy.name


def put_back_offer(buy: Buy, action: Action) -> Offer:
    """For a purchase that is not saved yet."""
    name = buy_name(buy)
    return Offer(name, action, icon="x", tooltip="Put it back.", accessible_name=f"Put back {name}")


def _choice(hero: Brigand, key: str, buy: Buy, priced: bool) -> FormChoice:
    """The first line of its detail has the numbers, and the second any text."""
    cost = counted(flat_cost([buy]), "pt") if priced else ""
    if isinstance(buy, str):
        change = f"{hero.score(buy)} → {hero.score(buy) + 1}"
        return FormChoice(key, buy_name(buy), change, cost, icon="chevrons-up")
    if isinstance(buy, Armor):
        return FormChoice(key, buy.name, lines(buy.facts(), buy.text[:200]), cost, icon="shield")
    if isinstance(buy, Weapon):
        row = rolls.attack_row(hero, _wielded(hero, buy))
    elif isinstance(buy, Skill):
        row = rolls.skill_row(hero, buy)
    else:
        row = rolls.spell_row(hero.but(lost_spells=()) if hero.lost_spells else hero, buy)
    detail = lines(f"{row.value} · {row.note or row.detail}", buy.text[:200])
    return FormChoice(key, buy.name, detail, cost, icon=row.icon, keywords=buy.facts())


def describe(hero: Brigand, buy: Buy) -> Panel:
    """Its rows are its specials, its combos or what it would change."""
    rows: list[Row] = []
    if isinstance(buy, str):
        facts = "What one more point changes:"
        rows = changed_odds(hero, bought(hero, [buy]))
    elif isinstance(buy, Weapon):
        attack = _wielded(hero, buy)
        numbers = buy.but(specials=()).facts().capitalize()
        facts = lines(buy.text[:3000], numbers, rolls.attack_odds_words(hero, attack))
        rows = [Row(head, detail=text) for head, text in rolls.special_points(hero, attack)]
    elif isinstance(buy, Spell):
        numbers = derived.spell_numbers(buy, bonuses.spell_pool(hero).total)
        odds = rolls.spell_odds_words(hero, buy)
        facts = lines(buy.text[:3000], buy.outcome_words(), numbers and f"{numbers}.", odds)
        rows = [Row(head, detail=text) for head, text in rolls.combo_points(hero, buy)]
    else:
        facts = lines(buy.text[:3000], buy.facts().capitalize())
    return Panel("entry", buy_name(buy), "", rows, text=facts)


def _wielded(hero: Brigand, weapon: Weapon) -> derived.Attack:
    return derived.weapon_attack(hero, WeaponItem(id="offered", name=weapon.name, weapon=weapon))


def changed_odds(before: Brigand, after: Brigand) -> list[Row]:
    """Each roll whose odds differ between two states of a character."""
    found = []
    for name in ATTRIBUTES:
        old, new = (rolls.test_row(hero, name).note for hero in (before, after))
        if old != new:
            found.append(Row(f"{ATTRIBUTE_NAMES[name]} test", detail=f"{old} → {new}"))
    earlier = {(row.key, row.title): row for row in rolls.pool_rows(before)}
    for row in rolls.pool_rows(after):
        if (was := earlier.get((row.key, row.title))) and was.value != row.value:
            change = f"{row.value}: {was.note} → {rolls.success_words(row)}"
            found.append(Row(row.title, detail=change))
    return found
