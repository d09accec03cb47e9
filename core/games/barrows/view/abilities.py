"""Abilities: what each does, and an offer wherever there is something to roll, use or record."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.text import shorten, signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import rolls, talents
from bedroll.core.games.barrows.content import ATTRIBUTES, Ability
from bedroll.core.games.barrows.rules import bonuses, derived, moves, wording
from bedroll.core.games.barrows.rules.moves import Move
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view import targets
from bedroll.core.games.barrows.view.ability_lists import (
    list_form,
    new_note_form,
    note_command,
    use_offer,
)
from bedroll.core.games.barrows.view.companion_editor import new_companion_form
from bedroll.core.games.barrows.view.roll_panels import move_row
from bedroll.core.games.barrows.view.scene import Scene, choose_more, edit_link
from bedroll.core.games.barrows.view.talents import talents_form
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, as_icon
from bedroll.core.views.parts import Panel, Row


def abilities_panel(scene: Scene) -> Panel:
    hero = scene.hero
    rows = [
        Row(
            one.name + _state(hero, one),
            detail=one.text or one.facts(),
            about=partial(_about, hero, one),
            offers=scene.allowed(_offers(scene, one)),
            key=one.id,
        )
        for one in hero.abilities
    ]
    rows += [Row("Perk", detail=hero.perk, about=f"Perk: {hero.perk}")] if hero.perk else []
    due = derived.gained(hero.level, "abilities") - len(hero.abilities)
    edit = Ask.of(talents_form, hero, "abilities")
    tools = [*choose_more(due, "abilities", edit), edit_link("Edit abilities", edit)]
    empty = "" if rows else "None chosen yet."
    return Panel(
        "abilities", "Abilities", "star", rows, tools, empty, topic="abilities", role="skills"
    )


def _state(hero: Hero, ability: Ability) -> str:
    if ability.uses and (ability.roll or ability.blessing):
        return f" ({bonuses.uses_left(hero, ability)} left)"
    return " (off)" if derived.is_off(hero, ability) else ""


def _about(hero: Hero, ability: Ability) -> str:
    return f"{ability.name}: {wording.talent_text(hero, ability)}"


def _offers(scene: Scene, ability: Ability) -> Iterator[Offer]:
    hero, name, text = scene.hero, ability.name, ability.text
    if ability.keeps:
        yield Offer(
            f"{shorten(ability.keeps, 14)} ({len(derived.ability_notes(hero, ability))})",
            Ask.of(list_form, hero, ability.id),
            style="link",
            tooltip=f"The list that {name} keeps.",
            accessible_name=ability.keeps,
        )
    if ability.roll:
        move = moves.ability_move(hero, ability, ability.roll, scene.situation)
        yield _with_odds(use_offer(scene, ability), move, f"Roll {name}")
        menu = partial(_attribute_menu, hero, ability)
        yield as_icon(Offer(f"Attribute for {name}", OpenMenu(menu), icon="chevron-down"))
    elif ability.usable:
        use = use_offer(scene, ability)
        label = f"Use · {bonuses.uses_left(hero, ability)} left" if ability.uses else "Use"
        yield use._replace(
            label=label, icon="droplet", style="plain", tooltip=text, accessible_name=use.label
        )
    if ability.blessing:
        menu = partial(targets.blessing_menu, scene, ability.id)
        yield Offer("Anoint", OpenMenu(menu), icon="droplet", style="plain", tooltip=text)
    if ability.shifts and hero.form:
        yield _with_odds(_revert(scene), moves.revert_move(hero, scene.situation), "Change back")
    elif ability.shifts:
        yield Offer(
            "Take a shape",
            OpenMenu(partial(shape_menu, scene)),
            icon="paw-print",
            style="plain",
            tooltip=text,
        )
    if ability.companion and derived.lacks_pet(hero):
        adding = Ask.of(new_companion_form, hero, pet=True)
        yield Offer("Add your pet", adding, icon="paw-print", style="plain")
    if ability.luck:
        left = derived.luck_left(hero)
        label = f"{left} left today" if left else "Used today"
        about = "Offered on a miss. Click to mark it by hand."
        mark = Command.of(rolls.mark_luck, hero)
        yield Offer(
            label,
            mark,
            icon="clover",
            style="link" if left else "quiet",
            tooltip=about,
            accessible_name=f"{name}: {label}",
        )


def _with_odds(offer: Offer, move: Move, name: str) -> Offer:
    row = move_row(move)
    label, icon = f"{move.aim} · {row.note}", row.icon or "dices"
    return offer._replace(
        label=label, icon=icon, style="plain", tooltip=str(row.about), accessible_name=name
    )


def _revert(scene: Scene) -> Offer:
    return scene.move(
        "Roll to change back", Command.of(talents.revert, scene.hero, scene.situation)
    )


def _shapes(scene: Scene, ability: Ability) -> Menu:
    known = [
        Offer(shorten(note.name, 40), note_command(scene, ability, note))
        for note in derived.ability_notes(scene.hero, ability)
    ]
    return [*known, Offer("Add a form…", Ask.of(new_note_form, scene.hero, ability.id))]


def shape_menu(scene: Scene) -> Menu:
    hero = scene.hero
    shapes = [line for one in hero.abilities if one.shifts for line in _shapes(scene, one)]
    back = Offer("Change back with no roll", Command.of(talents.shift, hero, ""))
    return [_revert(scene), back, None, *shapes] if hero.form else shapes


def _attribute_menu(hero: Hero, ability: Ability) -> Menu:
    return [
        Offer(
            f"Use {name} {signed(moves.added_to_rolls(hero, name))}",
            Command.of(talents.set_roll_attribute, hero, ability.id, name),
        )
        for name in ATTRIBUTES
    ]
