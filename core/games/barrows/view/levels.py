"""A new level: only this level's choices, with the numbers before and after."""

from bedroll.core.base.model import Many, Model, by_id, find
from bedroll.core.base.text import one_line, sentences, signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import advancing, health
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, CastingAttribute, Spell
from bedroll.core.games.barrows.creation.drafts import previewed
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Companion, Hero
from bedroll.core.games.barrows.view.companion_editor import PET_NUMBERS
from bedroll.core.games.barrows.view.rest import rest_form
from bedroll.core.games.barrows.view.spellbook import Spellbook
from bedroll.core.games.barrows.view.talents import Table, talent_question
from bedroll.core.views.answers import Asking
from bedroll.core.views.drafting import Drafting
from bedroll.core.views.forms import Form, FormButton, FormChoice, Question
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.parts import Panel, Row

_HP_WAITS = "Your HP stays as it is until you reroll it at a rest."
_TALENTS: dict[Table, str] = {"skills": "A new skill", "abilities": "A new ability"}


class _Magic(Model):
    """What has been changed in the spellbook, until the level is taken."""

    spells: Many[Spell] | None = None
    casts_with: CastingAttribute | None = None


def level_form(hero: Hero, asking: Asking) -> Form:
    health.check_breath(hero, "Level up…")
    gains = advancing.next_level(hero)
    drafting = Drafting(asking, _Magic())
    command = Command.of(advancing.level_up, hero)
    questions = []
    if gains.attributes:
        raises = asking.several("raises", ATTRIBUTES)[-gains.attributes :]
        questions.append(_raises(hero)._replace(value=tuple(raises)))
        command = command.given(raises=tuple(raises))
    for table, label in _TALENTS.items():
        if due := getattr(gains, table):
            listed = getattr(asking.viewer.content(GAME_ID), table)
            new = [one for one in listed if not by_id(getattr(hero, table), one.id)]
            ids = asking.several(table, [one.id for one in new])[-due:]
            picked = tuple(find(new, id) for id in ids)
            questions.append(talent_question(table, label, new, picked, due))
            command = command.given(**{table: picked})
    if derived.has_magic(previewed(hero, command)):
        command = command.given(**dict(drafting.draft))
    after = previewed(hero, command)
    if derived.lacks_pet(after):
        questions += _pet_questions()
        command = command.given(pet=_pet(asking))

    def unsaved(change: Command, **answers: object) -> SetAnswers:
        def edit(magic: _Magic) -> _Magic:
            changed = previewed(after, change)
            moved = changed.casts_with != after.casts_with
            casts_with = changed.casts_with if moved else magic.casts_with
            return _Magic(spells=changed.spells, casts_with=casts_with)

        return drafting.change(edit, **answers)

    if derived.has_magic(after):
        book = Spellbook(after, asking, unsaved)
        casting, *others = book.questions()
        questions += [casting._replace(heading="Learn and swap spells"), *others]
        if typed := book.new_spell():
            command = command.given(spells=(*after.spells, typed))
    changes = advancing.differences(hero, previewed(hero, command))
    rows = [Row(name, detail=change) for name, change in changes]
    nothing = "" if questions else "There is nothing to choose."
    waits = _HP_WAITS if after.hp == hero.hp else ""
    resting = Offer("Rest…", Ask.of(rest_form, hero))
    return Form(
        f"Level {hero.level + 1}",
        command,
        questions,
        "Level up",
        sentences(f"It brings {gains.facts()}", nothing, waits),
        preview=[Panel("changes", "Before and after", "", rows)],
        other_buttons=[FormButton("Level up and rest…", then=resting)],
    )


def _raises(hero: Hero) -> Question:
    choices = [
        FormChoice(
            name,
            ATTRIBUTE_NAMES[name],
            detail=derived.ATTRIBUTE_USES[name],
            aside=f"{signed(now)} → {signed(now + 1)}"
            if now < derived.ATTRIBUTE_CAP
            else "at the limit",
        )
        for name, now in hero.attributes.by_name().items()
    ]
    return Question("raises", "Raise an attribute", "several", choices)


def _pet_questions() -> list[Question]:
    return [
        Question("pet_name", "Pet’s name", "line", hint="Or add it later", heading="Your pet"),
        Question("pet_animal", "Animal", "line", hint="Dog, raven, badger…"),
        Question("pet_hp", "Its HP", "number", most=9_999, note=PET_NUMBERS),
    ]


def _pet(asking: Asking) -> Companion | None:
    animal = one_line(asking.text("pet_animal"))[:100]
    name = one_line(asking.text("pet_name"))[:100] or animal
    if not name:
        return None
    hp = max(0, min(asking.number("pet_hp"), 9_999))
    teeth = kit.gained((), kit.natural_attack("Bite"))
    return Companion(name=name, role=animal, pet=True, hp=hp, max_hp=hp, items=teeth)
