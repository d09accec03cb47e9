"""Whom to heal, and what to bless."""

from collections.abc import Iterator, Sequence

from bedroll.core.base.games import GAMES
from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import talents
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.storage.listing import Listed
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.offers import Ask, Menu, Offer


def _characters(entries: Sequence[Listed]) -> list[FormChoice]:
    names = distinct_names(entries)
    return [
        FormChoice(
            one.id,
            names[one.id],
            detail=one.summary,
            aside="" if one.game == GAME_ID else GAMES[one.game].title,
            icon="user",
        )
        for one in entries
    ]


def _bearers(hero: Hero) -> list[Hero | Companion]:
    return [hero, *hero.companions]


def _touch(scene: Scene, id: str | None, companion: str | None = None, label: str = "") -> Offer:
    return scene.move(label, Command.of(talents.touch, scene.hero, id, companion, scene.situation))


def patient_form(hero: Hero, asking: Asking) -> Form:
    scene = Scene(hero, asking.viewer)
    whom = Question("patient_id", "Characters", "one", _characters(scene.others()), searched=True)
    return Form("Heal whom?", _touch(scene, "").command, [whom], "Heal")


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
    """A player reaches only the party, who are all listed."""
    lines = [_touch(scene, *patient) for patient in _wounds(scene)]
    anyone = [Offer("Another character…", Ask.of(patient_form, scene.hero))] if scene.is_gm else []
    return [*lines, None, *anyone, _touch(scene, None, label="Someone with no sheet")]


def _blessable_form(hero: Hero, asking: Asking, ability: str, owner: str) -> Form:
    """All that a hero and their companions have."""
    bearers = _bearers(asking.viewer.record(owner))
    names = distinct_names(bearers)
    things = [
        FormChoice(item.id, kit.title(item), names[bearer.id], icon=gear_icon(item))
        for bearer in bearers
        for item in bearer.items
    ]
    what = Question("item_id", "Items", "one", things, searched=True)
    return Form("Anoint what?", Command.of(talents.bless, hero, ability, owner), [what], "Anoint")


def _owner_form(hero: Hero, asking: Asking, ability: str) -> Form:
    others = _characters(Scene(hero, asking.viewer).other_heroes())
    ids = [one.value for one in others]
    owner = asking.one("owner", ids, None if "owner" in asking.answers else next(iter(ids), None))
    problem = "" if owner else "Choose one from the list."
    whose = Question(
        "owner", "Characters", "one", others, value=owner, problem=problem, searched=True
    )
    then = Offer("Anoint…", Ask.of(_blessable_form, hero, ability, owner)) if owner else None
    return Form("Anoint whose item?", None, [whose], "Choose", then=then)


def blessing_menu(scene: Scene, ability: str) -> Menu:
    """What the party holds and wears. Anything else is a step further."""
    hero = scene.hero
    owners = (hero, *scene.party())
    names = distinct_names(owners)
    ready = [
        Offer(
            f"{shorten(names[owner.id], 50)}'s {shorten(item.name, 30)}",
            Command.of(talents.bless, hero, ability, owner.id, item.id),
        )
        for owner in owners
        for item in owner.items
        if item.ready
    ]
    further = [Offer("Something else of yours…", Ask.of(_blessable_form, hero, ability, hero.id))]
    if scene.other_heroes():
        further.append(Offer("Another character’s…", Ask.of(_owner_form, hero, ability)))
    return [*ready, None, *further]
