"""What is asked before a command is sent. For the longer ones the window has dialogs of its own."""

from bedroll.core.base.model import by_id
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import dotted, listed, shorten, signed
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.games.barrows.actions import (
    advancing,
    company,
    gear,
    health,
    magic,
    resting,
    talents,
)
from bedroll.core.games.barrows.content import GAME_ID, Ability, coins
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit, risks
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Companion, Hero
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.forms import Form, Question

_QUANTITY = Question("quantity", "Quantity", "number", least=1)
REST_STAKES = {
    "binding": "A reroll sets your HP and your maximum, even if lower. Keeping heals nothing.",
    "heals": "Keeping heals you fully. A reroll stands, even if it is lower.",
    "better": "You heal to the higher of the result and your maximum.",
}


def amount_form(title: str, command: Command, button: str) -> Form:
    return Form(title, command, [Question("amount", "Amount", "amount")], button)


def line_form(hero: Hero, label: str, field: str) -> Form:
    command = Command.of(set_field, hero, label, field, getattr(hero, field))
    return Form(label, command, [Question("value", label, "line")], "Done")


def how_many(item: Item) -> list[Question]:
    question = Question("quantity", "How many", "number", least=1, most=item.quantity)
    return [question] if item.quantity > 1 else []


def condition_form(hero: Hero) -> Form:
    question = Question("condition", "Condition", "line", hint="Poisoned, blue, hunted…")
    command = Command.of(health.add_condition, hero, "")
    intro = "A tag that stays until you end it."
    choices = [("", "Nothing"), ("roll", "Every roll"), ("damage", "Damage"), ("armor", "Armor")]
    affects = Question("affects", "It changes", "one", [*choices, *ATTRIBUTE_NAMES.items()])
    bonus = Question("bonus", "By", "number", least=-9, most=9)
    return Form("Add a condition", command, [question, affects, bonus], "Add", intro)


def casts_form(hero: Hero) -> Form:
    question = Question("left", "Casts left", "number", most=derived.safe_casts(hero).total)
    command = Command.of(magic.set_casts_left, hero, derived.casts_left(hero))
    return Form("Safe casts", command, [question], "Done")


def note_form(hero: Hero, ability: Ability) -> Form:
    questions = Question("name", "Name", "line"), Question("text", "Details", "text")
    return Form(
        ability.keeps or "Forms", Command.of(talents.add_note, hero, ability.id), questions, "Add"
    )


def sell_form(hero: Hero, item: Item) -> Form:
    new = f"It costs {coins(item.price)} new. " if item.price else ""
    command = Command.of(gear.sell, hero, item.id, 0, 1).given(price=None)
    price = Question("price", "Silver for the lot", "number", hint="Silver")
    intro = f"{new}The GM says what it fetches."
    return Form(f"Sell {kit.title(item)}", command, [price, *how_many(item)], "Sell", intro)


def add_item_form(hero: Hero) -> Form:
    questions = Question("name", "Name", "line"), _QUANTITY
    return Form("Add an item", Command.of(gear.add_named, hero), questions, "Add")


def buy_form(scene: Scene, shelf: str) -> Form:
    stock = [one for one in scene.viewer.content(GAME_ID).gear if one.shelf == shelf]
    wares = [
        (name, dotted(name, coins(one.price), one.facts())) for one in stock for name in one.names
    ]
    questions = Question("name", "Item", "one", wares), _QUANTITY
    first = next((one for one in stock if one.price <= scene.hero.silver), stock[0])
    command = Command.of(gear.buy_named, scene.hero, first.names[0])
    return Form("Buy", command, questions, "Buy", _purse_words(scene.hero))


def hire_form(scene: Scene) -> Form:
    listed = scene.viewer.content(GAME_ID).hirelings
    choices = [(one.id, f"{one.name}: {one.facts()}") for one in listed]
    questions = (
        Question("hireling_id", "Hireling", "one", choices),
        Question("days", "Days", "number", least=1),
    )
    command = Command.of(company.hire_listed, scene.hero, listed[0].id)
    return Form("Hire", command, questions, "Hire", _purse_words(scene.hero))


def _purse_words(hero: Hero) -> str:
    return f"The purse holds {coins(hero.silver)}. Each full 250 coins takes a slot."


def resting_companions(hero: Hero) -> list[tuple[str, str]]:
    """Each hireling and pet who has HP to regain at a rest, with what a rest would do."""
    names = distinct_names(hero.companions)

    def words(one: Companion) -> str:
        gain = f": {one.hp} → {one.max_hp} HP" if one.hp < one.max_hp else ""
        return f"{shorten(names[one.id], 40)} rests{gain}"

    return [(one.id, words(one)) for one in hero.companions if one.max_hp]


def rest_form(scene: Scene) -> Form:
    hero = scene.hero
    near = (hero, *(scene.party() if hero.campaign else ()))
    healers = [shorten(one.name, 24) for one in near if resting.can_attend(one)]
    named = f" ({listed(healers[:2])})" if healers else ""
    extra = int(bool(healers))
    gamble = risks.rest_gamble(hero, extra)
    choices = (False, f"Keep {gamble.kept} HP"), (True, f"Reroll: {gamble}")
    questions = [
        Question("reroll", "HP", "one", choices),
        Question("healer", f"A healer attends{named}: +1 die", "tick"),
        Question("holy_place", "In a holy place: +1 die", "tick"),
    ]
    if food := resting.ration(hero):
        questions.append(Question("eat", f"Eat, using up {shorten(food.name, 24)}", "tick"))
    if blessed := shorten(listed(one.name for one in resting.blessed(hero)), 44):
        questions.append(Question("end_blessings", f"End the blessing on {blessed}", "tick"))
    if company := resting_companions(hero):
        questions.append(Question("companions", "Company", "several", company))
    command = Command.of(
        resting.rest, hero, healer=bool(healers), companions=resting.usual_company(hero)
    )
    return Form("Rest", command, questions, "Rest", REST_STAKES[hero.rules.rest])


def level_form(scene: Scene) -> Form:
    """A question for each kind of choice that the next level brings."""
    hero, content = scene.hero, scene.viewer.content(GAME_ID)
    gains, questions = advancing.next_level(hero), []
    if gains.attributes:
        rises = [
            (name, f"{ATTRIBUTE_NAMES[name]} {signed(now)} → {signed(now + 1)}")
            for name, now in hero.attributes.by_name().items()
        ]
        questions.append(Question("raises", "Raise an attribute", "several", rises))
    for table, label in (("skills", "A new skill"), ("abilities", "A new ability")):
        if getattr(gains, table):
            new = (
                one for one in getattr(content, table) if not by_id(getattr(hero, table), one.id)
            )
            questions.append(Question(table, label, "several", [(one, one.name) for one in new]))
    if derived.has_magic(hero):
        spells = (*hero.spells, *(one for one in content.spells if not by_id(hero.spells, one.id)))
        questions.append(
            Question("spells", "Spells", "several", [(one, one.name) for one in spells])
        )
    intro = f"It brings {gains.facts()}. Your HP stays as it is until you reroll it at a rest."
    command = Command.of(advancing.level_up, hero, spells=hero.spells)
    return Form(f"Level {hero.level + 1}", command, questions, "Level up", intro)
