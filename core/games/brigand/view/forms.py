"""What is asked before a command can be sent. The window has fuller dialogs for some."""

from bedroll.core.base.amounts import Amount
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import counted
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing, editing, gear, health, storing, using
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, GAME_ID, TABLES, TableName
from bedroll.core.games.brigand.items import Gear, Item
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import MAX_HP, Brigand
from bedroll.core.storage.library import Listed
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.viewer import Viewer

_MOST_SUGGESTED = 8
_COINS = Question("amount", "Coins", "amount")
_LASTS = (("fight", "The fight"), ("turn", "Through next turn"), ("cleared", "Until cleared"))


def reveal(hero: Brigand) -> Form:
    name = Question("name", "Item name", "line", hint="Chalk, a crowbar, forged papers…")
    intro = "Anything useful that is not a weapon or armor."
    command = Command.of(gear.reveal, hero)
    return Form("It was in the pack all along", command, [name], "Reveal it", intro)


def add_gear(hero: Brigand) -> Form:
    questions = (
        Question("name", "Item name", "line", hint="Rope, a lantern, the baron’s ring…"),
        Question("quantity", "Quantity", "number", least=1),
    )
    return Form("Add gear", Command.of(gear.add_by_name, hero), questions, "Add")


def name_magic_item(hero: Brigand) -> Form:
    name = Question("name", "Item name", "line", hint="Lucky ring, potion of strength…")
    return Form("Your own magic item", Command.of(gear.add_by_name, hero), [name], "Add")


def add_scroll(hero: Brigand, viewer: Viewer) -> Form:
    spells = [(gear.scroll_of(one).name, one.name) for one in viewer.content(GAME_ID).spells]
    command = Command.of(gear.add_by_name, hero, spells[0][0])
    intro = "Its spell can be learned from it at any time."
    return Form("Add a scroll", command, [Question("name", "Spell", "one", spells)], "Add", intro)


def rename(hero: Brigand, item: Item) -> Form:
    command = Command.of(editing.edit_item, hero, item.id, item.name, item.note)
    questions = Question("name", "Item name", "line"), Question("note", "Note", "text")
    return Form(f"Edit {item.name}", command, questions, "Change")


def move_coins(hero: Brigand, verb: str, spend: bool) -> Form:
    command = Command.of(storing.move_coins, hero, Amount(), spend)
    return Form(f"{verb} coins", command, [_COINS], verb)


def _where(hero: Brigand) -> Question:
    known = [(name, name) for name in hero.places[:_MOST_SUGGESTED]]
    return Question("place", "Where", "line", known, "The mule, the cart, the inn’s cellar…")


def _how_many(item: Item) -> list[Question]:
    most = item.quantity if isinstance(item, Gear) else 1
    return [Question("quantity", "How many", "number", least=1, most=most)] if most > 1 else []


def put_away(hero: Brigand, item: Item) -> Form:
    quantity = item.quantity if isinstance(item, Gear) else 0
    command = Command.of(storing.put_away, hero, item.id, "", quantity or None)
    intro = "It counts for nothing until you take it along again."
    return Form(f"Leave {item.name}", command, [_where(hero), *_how_many(item)], "Leave it", intro)


def stash_coins(hero: Brigand, place: str = "") -> Form:
    command = Command.of(storing.stash_coins, hero, Amount(), place)
    return Form("Leave coins", command, [_COINS, _where(hero)], "Leave them")


def take_coins(hero: Brigand, place: str) -> Form:
    _, coins = hero.kept_at(place)
    command = Command.of(storing.stash_coins, hero, Amount(number=coins), place, True)
    return Form(f"Take coins from {place}", command, [_COINS], "Take them")


def _others(hero: Brigand, viewer: Viewer) -> list[Listed]:
    """The character's own party comes first."""
    return sorted(viewer.others(hero.id), key=lambda one: one.campaign != hero.campaign)


def give(hero: Brigand, viewer: Viewer, item: Item) -> Form:
    takers = list(distinct_names(_others(hero, viewer)).items())
    command = Command.of(gear.give, hero, item.id, takers[0][0])
    questions = [Question("to", "To", "one", takers), *_how_many(item)]
    return Form(f"Hand over {item.name}", command, questions, "Hand it over")


def _patient(hero: Brigand, viewer: Viewer) -> Question:
    patients = distinct_names(
        [*filter(None, [viewer.library.entry(hero.id)]), *_others(hero, viewer)]
    )
    return Question("patient", "Patient", "one", list(patients.items()))


def use_on(hero: Brigand, viewer: Viewer, item: Item) -> Form:
    command = Command.of(using.use_item, hero, item.id, hero.id)
    return Form(
        f"Use {item.name}", command, [_patient(hero, viewer)], "Use it", item.powers.power_words()
    )


def condition(hero: Brigand) -> Form:
    questions = (
        Question("name", "Condition", "line", hint="Poisoned, shielded by a friend…"),
        Question("per_turn", "Damage a turn", "number", most=9_999),
        Question("armor", "Armor as a shield", "number", most=9_999),
        Question("to_rolls", "Bonus to rolls", "number", least=-99, most=99),
        Question("to_damage", "Bonus to damage", "number", least=-99, most=99),
        Question("lasts", "Lasts", "one", _LASTS),
    )
    return Form("Add a condition", Command.of(health.invent_condition, hero), questions, "Add")


def treat(hero: Brigand, viewer: Viewer, skill: str) -> Form:
    questions = Question("amount", "HP restored", "amount", most=MAX_HP), _patient(hero, viewer)
    command = Command.of(health.treat, hero, hero.id, Amount())
    return Form(skill, command, questions, "Heal", "The game gives no amount, so ask the GM.")


def rest(hero: Brigand) -> Form:
    given = [Question("given", "HP from the GM", "amount")] if hero.rules.healing == "gm" else []
    return Form("Rest for the night", Command.of(health.rest, hero), given, "Rest")


def loot(hero: Brigand, viewer: Viewer, table: TableName | None) -> Form:
    goods = viewer.content(GAME_ID).goods_by_key().items()
    choices = [(key, one.name) for key, one in goods if not table or isinstance(one, TABLES[table])]
    command = Command.of(gear.take_loot, hero, choices[0][0])
    title = f"Loot: {table}" if table else "Loot"
    return Form(title, command, [Question("entry", "What", "one", choices)], "Add")


def _deed_questions(hero: Brigand) -> list[Question]:
    if hero.unclaimed:
        due = [(one.id, derived.deed_words(one)) for one in hero.unclaimed]
        return [Question("deed", "Deed", "one", due)]
    kinds = list(derived.DEEDS.items())
    return [
        Question("kind", "Kind of deed", "one", kinds),
        Question("text", "What happened", "line"),
    ]


def take_hp(hero: Brigand) -> Form:
    command = Command.of(advancing.take_hp, hero, _first_due(hero))
    return Form("Advance: hit points", command, _deed_questions(hero), "Roll 1d8 HP")


def take_points(hero: Brigand, viewer: Viewer) -> Form:
    from bedroll.core.content.rulebook import rulebook  # Launch does not need it.

    questions = _deed_questions(hero) + [
        Question(argument, f"{title} gain (now {hero.score(name)})", "number", most=99)
        for argument, (name, title) in zip(advancing.GAINS, ATTRIBUTE_NAMES.items(), strict=True)
    ]
    if hero.rules.attribute_points == "creation":
        goods = [(key, one.name) for key, one in viewer.content(GAME_ID).goods_by_key().items()]
        questions.append(Question("goods", "Weapon, armor, skill or spell", "several", goods))
    command = Command.of(advancing.take_points, hero, _first_due(hero))
    costs = rulebook(GAME_ID).ruling("attribute_points").reading(hero.rules).text
    intro = f"You have {counted(advancing.points_left(hero, ()), 'point')}. {costs}"
    return Form("Advance: attribute points", command, questions, "Take the points", intro)


def _first_due(hero: Brigand) -> str:
    return hero.unclaimed[0].id if hero.unclaimed else ""
