"""The item editor, for custom and magic things and for changing any other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bedroll.core.audience import hidden_fields
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import game
from bedroll.core.base.model import MAX_NAME, Model, find, removed, replaced
from bedroll.core.base.record import Record
from bedroll.core.base.text import fold, one_line, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import KIND_NAMES, MAX_EFFECTS, RETURN_NAMES, Effect
from bedroll.core.games.barrows.actions import company, gear
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, GearKind
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.rules.editing import UNNAMED_ITEM, amended
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.inventory.commands import add_typed
from bedroll.core.views.answers import Asking
from bedroll.core.views.drafting import Drafting
from bedroll.core.views.forms import Form, Question, in_pairs
from bedroll.core.views.model_forms import (
    Editor,
    FindEditor,
    amend_effect,
    effect_dice,
    effect_targets,
)
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.readings import reading_panel

_KINDS: list[tuple[GearKind, str]] = [
    ("gear", "Gear, potion or wand"),
    ("weapon", "Weapon"),
    ("armor", "Suit of armor"),
    ("shield", "Shield"),
    ("clothes", "Clothes or a charm"),
    ("scroll", "Scroll"),
    ("property", "Mount or property"),
]


def _numbers(editor: Editor[Item], **labels: str) -> list[Question]:
    return in_pairs(editor.field(name, label) for name, label in labels.items())


def _ticks(editor: Editor[Item], **labels: str) -> list[Question]:
    return [
        editor.field(name, label, beside=place > 0)
        for place, (name, label) in enumerate(labels.items())
    ]


def _questions(editor: Editor[Item], asking: Asking) -> Iterator[Question]:
    """Only those that apply to the item as it stands."""
    item = editor.value
    yield editor.field("name", "Name")
    yield editor.field("kind", "Kind", choices=_KINDS)
    yield editor.field("magic", "Magic", beside=True)
    yield editor.field("text", "Description")
    if item.kind == "property":
        yield editor.field("holds", "Slots that it carries")
    else:
        yield from _numbers(editor, quantity="Quantity", slots="Slots")
    if item.attacks:
        yield from _numbers(
            editor, dice="Damage dice", damage="Damage bonus", to_hit="Bonus to hit"
        )
        yield from _ticks(editor, ranged="Ranged", two_handed="Two-handed", light="Light")
        yield editor.field("stationary", "Bonus only when still", beside=True)
    if item.kind in ("armor", "shield", "clothes") or item.armor or item.heavy:
        yield from _numbers(editor, armor="Armor", heavy="Hampers movement")
    if item.kind == "scroll":
        yield from _scroll_questions(editor, asking)
    if item.kind == "gear" or item.uses > 1 or any(one.is_rolled for one in item.effects):
        yield editor.field("uses", "Uses in each")
        yield editor.field("returns", "Uses return", choices=list(RETURN_NAMES.items()))
    if asking.tick("more"):
        shared = "How many share a slot"
        yield from _numbers(editor, price="Price of each", blessing="Blessing", per_slot=shared)
        yield from _ticks(editor, food="Food", light_source="Gives light")
    for place in range(len(item.effects)):
        yield from _effect_questions(editor, place)


def _scroll_questions(editor: Editor[Item], asking: Asking) -> Iterator[Question]:
    scroll = editor.value
    is_hidden = "spell" in hidden_fields(asking.viewer.audience, scroll)
    if not is_hidden:
        hint = "Hidden until it is identified"
        yield editor.field("spell", "Spell", hint=hint, masked=not scroll.identified)
        yield editor.field("identified", "Identified")
    yield editor.field("single_use", "Single-use", beside=not is_hidden)
    if scroll.identified:
        yield editor.field("dice", "Spell damage dice")


def _effect_questions(owner: Editor[Item], place: int) -> list[Question]:
    effects = owner.value.effects
    effect = effects[place]
    editor = Editor(
        effect,
        lambda changed: owner.saving("effects", replaced(effects, place, changed)),
        partial(amend_effect, ATTRIBUTES),
    )
    remove = Offer("Remove", owner.saving("effects", removed(effects, place)), style="link")
    kinds = list(KIND_NAMES.items())
    heading = "" if place else "Effects"
    questions = [editor.field("kind", "Effect", choices=kinds, heading=heading, offers=[remove])]
    if effect.is_rolled:
        questions += [
            editor.field("dice", "Dice"),
            editor.field("sides", "Die", choices=effect_dice(effect), beside=True),
            editor.field("bonus", "Bonus", beside=True),
        ]
    else:
        questions.append(editor.field("bonus", "Bonus"))
        if effect.kind != "armor":
            targets = effect_targets(ATTRIBUTES, effect)
            questions.append(editor.field("on", "Applies to", choices=targets, beside=True))
        questions.append(editor.field("when", "When", hint="Always, or only “against undead”…"))
    return [one._replace(argument=f"effect_{place}_{one.argument}") for one in questions]


def _offers(editor: Editor[Item], asking: Asking) -> Iterator[Offer]:
    item = editor.value
    if item.kind != "scroll" and len(item.effects) < MAX_EFFECTS:
        added = editor.saving("effects", (*item.effects, Effect(kind="damage", bonus=1)))
        yield Offer("Add an effect", added, icon="plus", style="link")
    if not asking.tick("more"):
        label = "More: price, blessing, food and light"
        yield Offer(label, SetAnswers({"more": True}), icon="chevron-down", style="link")


def item_form(hero: Hero, asking: Asking, item_id: str, companion_id: str = "") -> Form:
    """For a thing of the hero's, or of this companion of theirs."""
    bearer = find(hero.companions, companion_id) if companion_id else hero
    store = partial(Command.of, gear.edit_item, hero)
    if companion_id:
        store = partial(Command.of, company.keep_companion_item, hero, companion_id)
    return any_item_form(hero, asking, lambda _: Editor(find(bearer.items, item_id), store))


def any_item_form(record: Record, asking: Asking, find_item: FindEditor) -> Form:
    editor = replace(find_item(record), amend=amended)
    questions = list(_questions(editor, asking))
    return Form("Edit an item", None, questions, "Done", offers=list(_offers(editor, asking)))


class _NewItem(Model):
    item: Item
    by_hand: tuple[str, ...] = ()
    """The fields that have been set, in order. A new name leaves them alone."""


@dataclass(frozen=True)
class _DraftEditor(Editor[Item]):
    """Its `store` is what the Add button sends."""

    set_field: Callable[[str, Any], SetAnswers] = lambda *_: SetAnswers({})

    def saving(self, name: str, new: Any) -> SetAnswers:
        return self.set_field(name, new)


def new_item_form(hero: Hero, asking: Asking, companion_id: str = "") -> Form:
    """Its name may be a whole line of gear, which is read again after each key."""
    drafting = Drafting(asking, _NewItem(item=Item(name=UNNAMED_ITEM)))
    by_hand = drafting.draft.by_hand
    content = asking.viewer.content(GAME_ID)
    typed = one_line(asking.text("name"))[:MAX_NAME]
    name = Question("name", "Name", "line", hint=UNNAMED_ITEM, value=typed)
    intro = "Pick a kind. Or type a name from the shop, or a list, and the rest fills itself in."
    try:
        haul = game(GAME_ID).read_gear(typed, content)
    except Refused as refusal:
        name = name._replace(note=str(refusal), problem=str(refusal))
        return Form("Add an item", Command.of(add_typed, hero, typed), [name], "Add", intro)
    if haul.reading.understood and not (haul.is_one_item or companion_id):
        adding = Command.of(add_typed, hero, typed)
        return Form("Add an item", adding, [name], "Add", intro, [reading_panel(haul.reading)])

    item = haul.items[0] if haul.is_one_item else kit.item_called(content, typed or UNNAMED_ITEM)
    for field in by_hand:
        item = amended(item, field, getattr(drafting.draft.item, field))

    def set_field(field: str, new: Any) -> SetAnswers:
        fields = (*(one for one in by_hand if one != field), field)
        return drafting.change(lambda _: _NewItem(item=amended(item, field, new), by_hand=fields))

    store = partial(Command.of, gear.add_item, hero)
    if companion_id:
        store = partial(Command.of, company.keep_companion_item, hero, companion_id)
    editor = _DraftEditor(item, store, set_field=set_field)
    _, *others = _questions(editor, asking)
    if haul.is_one_item and fold(typed) != fold(item.name) and not by_hand:
        name = name._replace(note=f"Read as {haul.reading.words(80)}")
    offers = list(_offers(editor, asking))
    return Form("Add an item", store(item), [name, *others], "Add", intro, offers=offers)


def damage_form(hero: Hero, asking: Asking, weapon_id: str) -> Form:
    """How a weapon's damage adds up."""
    weapon = find(hero.items, weapon_id)
    damage = derived.weapon_damage(hero, weapon, Scene(hero, asking.viewer).stance)
    extras = "\n".join(derived.weapon_extras(hero, weapon))
    parts = Panel("damage", "", "", [Row(damage.explain(), str(damage), detail=extras)])
    return Form(f"{shorten(weapon.name, 40)} damage", None, (), "Close", preview=[parts])
