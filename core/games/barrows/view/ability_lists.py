"""The list that an ability keeps: contacts, forms or rituals."""

from functools import partial

from bedroll.core.base.model import by_id, find
from bedroll.core.base.text import one_line, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import talents
from bedroll.core.games.barrows.content import Ability
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import AbilityNote, Hero
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.model_forms import Editor
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.parts import Panel


def use_offer(scene: Scene, ability: Ability, what: str = "") -> Offer:
    """`what` names a line of the ability's list."""
    command = Command.of(talents.use_ability, scene.hero, ability.id, what, scene.situation)
    offer = scene.move(f"Use {ability.name}", command, "star", ability.name)
    return offer._replace(keywords="roll")


def note_command(scene: Scene, ability: Ability, note: AbilityNote) -> Command | None:
    """What can be done with a line of an ability's list: take that shape, or attempt it."""
    if ability.shifts:
        return Command.of(talents.shift, scene.hero, note.name)
    return use_offer(scene, ability, note.name).command if ability.roll else None


def new_note_form(hero: Hero, _: Asking, ability_id: str) -> Form:
    title = find(hero.abilities, ability_id).keeps or "Forms"
    questions = Question("name", "Name", "line"), Question("text", "Details", "text")
    return Form(title, Command.of(talents.add_note, hero, ability_id), questions, "Add")


def _note_form(hero: Hero, _: Asking, note_id: str) -> Form:
    note = find(hero.jottings, note_id)
    editor = Editor(note, partial(Command.of, talents.keep_note, hero))
    questions = editor.field("name", "Name"), editor.field("text", "Details")
    return Form(find(hero.abilities, note.ability).keeps, None, questions, "Done")


def list_form(hero: Hero, asking: Asking, ability_id: str) -> Form:
    ability = find(hero.abilities, ability_id)
    notes = derived.ability_notes(hero, ability)
    adding = Offer("Add…", Ask.of(new_note_form, hero, ability_id), style="plain")
    form = Form(ability.keeps, None, (), "Done", ability.text, footer=[adding])
    if not notes:
        return form._replace(preview=[Panel("none", "", "", text="Nothing here yet.")])
    note = by_id(notes, asking.text("note")) or notes[0]
    choices = [FormChoice(one.id, one.name, shorten(one_line(one.text), 300)) for one in notes]
    command = note_command(Scene(hero, asking.viewer), ability, note)
    verb = "Take this shape" if ability.shifts else "Attempt"
    return form._replace(
        questions=[Question("note", ability.keeps, "one", choices, value=note.id)],
        other_buttons=[FormButton(verb, command=command)] if command else [],
        footer=[
            adding,
            Offer("Edit…", Ask.of(_note_form, hero, note.id), style="plain"),
            Offer("Remove", Command.of(talents.remove_note, hero, note.id), style="plain"),
        ],
    )
