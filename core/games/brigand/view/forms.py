"""What is asked before a command can be sent."""

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import find
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import join_with_dots, lines, listed
from bedroll.core.commands.command import Command
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions import editing, gear, health, using
from bedroll.core.games.brigand.content import GAME_ID
from bedroll.core.games.brigand.items import Item
from bedroll.core.games.brigand.state import MAX_HP, Brigand
from bedroll.core.games.brigand.view import rolls
from bedroll.core.games.brigand.view.catalogue import describe
from bedroll.core.games.brigand.view.editing import LASTS, edit_newest
from bedroll.core.inventory.commands import add_typed
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.house_rules import switch_questions
from bedroll.core.views.inventory_offers import gear_reading
from bedroll.core.views.parts import Row
from bedroll.core.views.readings import reading_preview
from bedroll.core.views.viewer import Viewer


def reveal(hero: Brigand, asking: Asking) -> Form:
    name = Question("name", "Item name", "line", hint="Chalk, a crowbar, forged papers…")
    intro = "Anything useful that is not a weapon or armor."
    command = Command.of(gear.reveal, hero)
    preview = reading_preview(lambda: gear_reading(hero, asking.viewer, asking.text("name"), 1))
    return Form("It was in the pack all along", command, [name], "Reveal it", intro, preview)


def add_gear(hero: Brigand, asking: Asking) -> Form:
    questions = (
        Question("name", "Item name", "line", hint="Rope, 2 torches, 10 coins…"),
        Question("quantity", "Quantity", "number", least=1),
    )
    times = max(asking.number("quantity", 1), 1)
    preview = reading_preview(lambda: gear_reading(hero, asking.viewer, asking.text("name"), times))
    return Form("Add gear", Command.of(add_typed, hero), questions, "Add", preview=preview)


def name_magic_item(hero: Brigand) -> Form:
    name = Question("name", "Item name", "line", hint="Lucky ring, potion of strength…")
    command = Command.of(editing.invent_gear, hero)
    return Form("Your own magic item", command, [name], "Add", then=edit_newest(hero))


def add_scroll(hero: Brigand, viewer: Viewer) -> Form:
    spells = [
        FormChoice(gear.scroll_of(one).name, one.name, one.text[:200], f"{one.target}+")
        for one in viewer.content(GAME_ID).spells
    ]
    command = Command.of(add_typed, hero, spells[0][0])
    intro = "Its spell can be learned from it at any time."
    return Form("Add a scroll", command, [Question("name", "Spell", "one", spells)], "Add", intro)


def _patient(hero: Brigand, viewer: Viewer) -> Question:
    patients = distinct_names(
        filter(None, [viewer.library.entry(hero.id), *viewer.others(hero.id)])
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
        Question("lasts", "Lasts", "one", LASTS),
    )
    return Form("Add a condition", Command.of(health.invent_condition, hero), questions, "Add")


def treat(hero: Brigand, viewer: Viewer, skill: str) -> Form:
    questions = Question("amount", "HP restored", "amount", most=MAX_HP), _patient(hero, viewer)
    command = Command.of(health.treat, hero, hero.id, Amount())
    return Form(skill, command, questions, "Heal", "The game gives no amount, so ask the GM.")


def rest(hero: Brigand, asking: Asking) -> Form:
    """The game has no rule for getting HP back, so this asks the table."""
    ruling = rulebook(GAME_ID).ruling("healing")
    questions = switch_questions(hero, asking.viewer, ruling.id)
    intro = f"{ruling.why} {'What is yours?' if questions else ruling.stated(hero.rules)}"
    questions = [one._replace(note="") for one in questions]
    if hero.rules.healing == "gm":
        questions.append(Question("given", "HP from the GM", "amount", hint="0", most=MAX_HP))
    lost = listed(spell.name for spell in hero.lost)
    study = f" The morning’s study brings back {lost}." if lost else ""
    return Form(
        "Rest for the night",
        Command.of(health.rest, hero),
        questions,
        "Rest",
        intro=lines(intro, f"HP is {hero.hp} of {hero.max_hp}.{study}"),
        other_buttons=[FormButton("New day only", command=Command.of(health.new_day, hero))],
    )


def read_spell(hero: Brigand, _: Asking, id: str) -> Form:
    about = describe(hero, find(hero.spells, id))
    return Form(about.title, None, (), "Close", preview=[about._replace(title="")])


def untrained_rows(hero: Brigand, viewer: Viewer) -> dict[str, Row]:
    known = {skill.id for skill in hero.skills}
    skills = (one for one in viewer.content(GAME_ID).skills if one.id not in known)
    return {one.id: rolls.skill_row(hero, one, None, viewer.switches) for one in skills}


def untrained(hero: Brigand, asking: Asking) -> Form:
    rows = untrained_rows(hero, asking.viewer)
    if not rows:
        raise Refused(f"{hero.name} has learned every skill.")
    skills = {one.id: one for one in asking.viewer.content(GAME_ID).skills}
    choices = [
        FormChoice(
            id,
            row.title,
            detail=lines(join_with_dots(row.value, row.detail), skills[id].text[:200]),
            aside=rolls.success_words(row),
            icon=row.icon,
            bands=row.bands,
        )
        for id, row in rows.items()
    ]
    picked = rows[asking.one("skill", rows, choices[0].value)]
    return Form(
        "Try a skill untrained",
        picked.offer and picked.offer.command,
        [Question("skill", "Skill", "one", choices, value=picked.key)],
        f"Roll {picked.title}",
        intro="By the book, only the trained have any chance. Your GM may allow it.",
    )
