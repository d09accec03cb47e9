"""Whom to heal, what to bless, and whom to give something to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json

from bedroll.core.base.games import GAMES
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import dotted, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import talents
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.storage.listing import Listed
from bedroll.core.views.dialogs import DialogName
from bedroll.core.views.offers import Menu, Offer, OpenDialog, OpenMenu
from bedroll.core.views.parts import Row


class Targets(NamedTuple):
    """A list to search and pick one from."""

    title: str
    name: str
    verb: str
    rows: Sequence[Row]
    offer: Callable[[str], Offer]
    """What picking the row with this key does."""


def _characters(entries: Sequence[Listed]) -> list[Row]:
    names = distinct_names(entries)
    return [
        Row(
            names[one.id],
            GAMES[one.game].title * (one.game != GAME_ID),
            detail=one.summary,
            icon="user",
            key=one.id,
        )
        for one in entries
    ]


def _bearers(hero: Hero) -> list[Hero | Companion]:
    return [hero, *hero.companions]


def _touch(scene: Scene, id: str | None, companion: str | None = None, label: str = "") -> Offer:
    return scene.move(label, Command.of(talents.touch, scene.hero, id, companion, scene.situation))


def patients(scene: Scene) -> Targets:
    rows = _characters(scene.others())
    return Targets("Heal whom?", "Characters", "Heal", rows, partial(_touch, scene))


def _wounds(scene: Scene) -> Iterator[tuple[str, str | None, str]]:
    """The ids of each of the party and their companions, with a name and HP."""
    heroes = (scene.hero, *scene.party())
    names = distinct_names(one for hero in heroes for one in _bearers(hero))
    for hero in heroes:
        for one in _bearers(hero):
            most = one.max_hp if isinstance(one, Companion) else derived.max_hp(one).total
            label = shorten(names[one.id], 60) + (f", {one.hp}/{most} HP" if most else "")
            yield hero.id, None if one is hero else one.id, label


def others_to_heal(scene: Scene, use: Command) -> list[Offer]:
    """A healing item's command, for each of the others."""
    return [
        Offer(f"Use on {label}", use.given(patient_id=id, companion_id=companion))
        for id, companion, label in list(_wounds(scene))[1:]
    ]


def patient_menu(scene: Scene) -> Menu:
    lines = [_touch(scene, *patient) for patient in _wounds(scene)]
    anyone = scene.allowed([Offer("Another character…", OpenDialog(DialogName("patients")))])
    return [*lines, None, *anyone, _touch(scene, None, label="Someone with no sheet")]


def _bless(scene: Scene, ability: str, owner: str, item: str, label: str = "") -> Offer:
    return Offer(label, Command.of(talents.bless, scene.hero, ability, owner, item))


def blessables(scene: Scene, ability: str, owner: str) -> Targets:
    """All that a hero and their companions have."""
    bearers = _bearers(scene.viewer.record(owner))
    names = distinct_names(bearers)
    rows = [
        Row(kit.title(item), detail=names[bearer.id], icon=gear_icon(item), key=item.id)
        for bearer in bearers
        for item in bearer.items
    ]
    return Targets("Anoint what?", "Items", "Anoint", rows, partial(_bless, scene, ability, owner))


def _anything_of(scene: Scene, ability: str, owner: str) -> Offer:
    def menu() -> Menu:
        found = blessables(scene, ability, owner)
        return [
            found.offer(row.key)._replace(label=dotted(row.title, row.detail)) for row in found.rows
        ]

    dialog = DialogName("blessables", to_json([owner, ability]).decode())
    return Offer("Something else of yours…", OpenDialog(dialog, otherwise=OpenMenu(menu)))


def owners(scene: Scene, ability: str) -> Targets:
    rows, choose = _characters(scene.other_heroes()), partial(_anything_of, scene, ability)
    return Targets("Anoint whose item?", "Characters", "Choose", rows, choose)


def blessing_menu(scene: Scene, ability: str) -> Menu:
    """What the party holds and wears. Anything else is a step further."""
    heroes = (scene.hero, *scene.party())
    names = distinct_names(heroes)
    ready = []
    for hero in heroes:
        for item in (one for one in hero.items if one.ready):
            label = f"{shorten(names[hero.id], 50)}'s {shorten(item.name, 30)}"
            ready.append(_bless(scene, ability, hero.id, item.id, label))
    theirs = Offer("Another character’s…", OpenDialog(DialogName("owners", ability)))
    return [*ready, None, *scene.allowed([_anything_of(scene, ability, scene.hero.id), theirs])]
