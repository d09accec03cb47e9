"""Editing by hand: attributes, and this character's own copy of an item, spell or skill."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from bedroll.core.base.model import find
from bedroll.core.base.record import Record
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import RETURN_NAMES
from bedroll.core.games.brigand.actions import advancing, editing
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    Combo,
    Powers,
    Skill,
    Special,
    Spell,
    TableName,
)
from bedroll.core.games.brigand.items import ArmorItem, Gear, Item, WeaponItem
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import MAX_SCORE, SIDES, Brigand
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.model_forms import (
    Editor,
    FindEditor,
    PartList,
    effect_list,
    parts_panel,
    record_question,
)
from bedroll.core.views.offers import Ask, Offer, SetAnswers
from bedroll.core.views.parts import Row

_OWN_COPY = "This changes only this character’s copy."
_SIDES = [*((side, side) for side in SIDES), ("", "Undecided")]
LASTS = (("fight", "The fight"), ("turn", "Through next turn"), ("cleared", "Until cleared"))
_SLOTS = (("shield", "Shield"), ("helmet", "Helmet"), ("under", "Under a suit"), ("body", "Suit"))
_WEAPON_LINES = (
    ("attributes",),
    ("dice", "damage"),
    ("two_handed", "ranged", "throw"),
    ("damage_per_die",),
    ("reserve", "reload"),
    ("adds_attributes",),
)
_MORE = Offer("More fields", SetAnswers({"more": True}), icon="chevron-down", style="link")


def attributes_form(hero: Brigand, _: Asking) -> Form:
    questions = [
        Question(
            name,
            title,
            "number",
            least=1,
            most=MAX_SCORE,
            value=hero.score(name),
            saves=partial(Command.of, advancing.set_score, hero, name),
        )
        for name, title in ATTRIBUTE_NAMES.items()
    ]
    questions.append(record_question(hero, "open_items", "Mystery items"))
    if hero.rules.attribute_points == "rising":
        questions.append(record_question(hero, "banked_points", "Banked points"))
    side = record_question(hero, "side", "Side")
    questions.append(side._replace(kind="one", choices=_SIDES))
    return Form("Attributes and side of the road", None, questions, "Done")


def _item_editor(id: str, hero: Brigand) -> Editor[Any]:
    def store(item: Item) -> Command:
        command = Command.of(editing.edit_item, hero, id, item.name, item.note)
        if isinstance(item, Gear):
            powers = Powers(effects=item.effects, uses=item.uses, returns=item.returns)
            return command.given(quantity=item.quantity, powers=powers)
        return command.given(**{item.kind: item.powers})

    return Editor(find((*hero.items, hero.hands), id), store)


def _powers_editor(find_item: FindEditor, record: Record) -> Editor[Any]:
    """Gear holds its own numbers, and a weapon or armor holds a copy of its entry."""
    editor = find_item(record)
    return editor if isinstance(editor.value, Gear) else editor.inner(editor.value.kind)


def _skill_editor(id: str, hero: Brigand) -> Editor[Skill]:
    return Editor(find(hero.skills, id), partial(Command.of, editing.edit_skill, hero))


def _spell_editor(id: str, hero: Brigand) -> Editor[Spell]:
    return Editor(find(hero.spells, id), partial(Command.of, editing.edit_spell, hero))


def item_form(hero: Brigand, asking: Asking, id: str) -> Form:
    return any_item_form(hero, asking, partial(_item_editor, id))._replace(intro=_OWN_COPY)


def any_item_form(record: Record, asking: Asking, find_item: FindEditor) -> Form:
    own = find_item(record)
    powers = _powers_editor(find_item, record)
    item: Item = own.value
    questions = [own.question("name", label="Item name"), own.question("note")]
    lists = [effect_list(ATTRIBUTES)]
    folded: set[str] = set()
    if isinstance(item, WeaponItem):
        if not asking.tick("more"):
            folded = {name for name in item.weapon.rare_fields() if not getattr(item.weapon, name)}
        for line in _WEAPON_LINES:
            questions += _line(powers, *(name for name in line if name not in folded))
        lists.append(_SPECIALS)
    elif isinstance(item, ArmorItem):
        questions += [powers.question("armor"), powers.question("slot", choices=_SLOTS)]
    else:
        questions.append(own.question("quantity"))
    if "uses" not in folded:
        questions.append(powers.question("uses"))
    if item.powers.uses:
        questions.append(powers.question("returns", choices=list(RETURN_NAMES.items())))
    return Form(
        f"Edit the {'item' if isinstance(item, Gear) else item.kind}",
        None,
        questions,
        "Done",
        offers=[_MORE] if folded else [],
        preview=[parts_panel(record, partial(_powers_editor, find_item), one) for one in lists],
    )


def _line(editor: Editor[Any], *names: str) -> list[Question]:
    """Ticks have no room for their descriptions, which become tooltips."""
    questions = [editor.question(name, beside=place > 0) for place, name in enumerate(names)]
    return [
        one._replace(note="", tooltip=one.note) if one.kind == "tick" else one for one in questions
    ]


def skill_form(hero: Brigand, _: Asking, id: str) -> Form:
    editor = _skill_editor(id, hero)
    questions = [editor.question(name) for name in ("name", "text", "attribute", "heals")]
    effects = parts_panel(hero, partial(_skill_editor, id), effect_list(ATTRIBUTES))
    return Form("Edit the skill", None, questions, "Done", intro=_OWN_COPY, preview=[effects])


def spell_form(hero: Brigand, _: Asking, id: str) -> Form:
    editor = _spell_editor(id, hero)
    questions = [
        editor.question("name"),
        editor.question("text"),
        *_line(editor, "target", "damage"),
        *_line(editor, "minutes", "area"),
        *_condition_questions(editor),
        editor.question("outcomes"),
    ]
    combos = parts_panel(hero, partial(_spell_editor, id), _COMBOS)
    return Form("Edit the spell", None, questions, "Done", intro=_OWN_COPY, preview=[combos])


def _newest_form(hero: Brigand, asking: Asking, table: TableName | None) -> Form:
    if table == "skills":
        return skill_form(hero, asking, _last_id(hero.skills))
    if table == "spells":
        return spell_form(hero, asking, _last_id(hero.spells))
    return item_form(hero, asking, _last_id(hero.items))


def _last_id(things: Iterable[Item | Skill | Spell]) -> str:
    return ["", *(one.id for one in things)][-1]


def edit_newest(hero: Brigand, table: TableName | None = None) -> Offer:
    """What follows making something that does nothing yet. Gear has no table."""
    return Offer("Edit…", Ask.of(_newest_form, hero, table))


def _condition_questions(editor: Editor[Any]) -> list[Question]:
    questions = [editor.question("condition")]
    if editor.value.condition:
        questions.append(editor.question("per_turn"))
        questions.append(editor.question("lasts", choices=LASTS, note=""))
    return questions


def _bought_questions(editor: Editor[Special | Combo]) -> list[Question]:
    bought = editor.value
    questions = [editor.question(name) for name in ("name", "needs", "text", "effect")]
    if bought.effect in ("extra_attacks", "guard", "extra_bolts", "longer"):
        questions.append(editor.question("amount"))
    questions += _condition_questions(editor)
    if isinstance(bought, Combo):
        questions.append(editor.question("ladder"))
    elif bought.condition:
        questions.append(editor.question("optional"))
    return questions


def _bought_row(bought: Special | Combo) -> Row:
    return Row(bought.name, derived.set_name(bought), detail=bought.text)


_SPECIALS = PartList(
    "specials", "special", Special(needs="pair", name="New special"), _bought_questions, _bought_row
)
_COMBOS = PartList(
    "combos", "combo", Combo(needs="pair", name="New combo"), _bought_questions, _bought_row
)
