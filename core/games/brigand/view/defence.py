"""Taking a hit: HP, the switches for the next hit, and armor by piece."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.amounts import Amount
from bedroll.core.base.text import lines, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import gear, health
from bedroll.core.games.brigand.items import ArmorItem
from bedroll.core.games.brigand.rules import bonuses, derived, harm
from bedroll.core.games.brigand.rules.armor import pieces
from bedroll.core.games.brigand.state import Brigand, Condition
from bedroll.core.games.brigand.view.equipment import toggle_offer
from bedroll.core.games.brigand.view.modifiers import situation
from bedroll.core.games.brigand.view.pack import item_menu, loot_offer
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.circumstances import when_offers
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, SetSwitches, why_offer
from bedroll.core.views.parts import Figure, Health
from bedroll.core.views.viewer import Viewer

NEW_HIT = "new_hit"
"""The switch that is set while a hit's damage is being typed."""

_SLOT_ICONS = {"shield": "shield", "helmet": "hard-hat", "under": "shirt", "body": "shirt"}
_DOUBLING = "The foe rolled two 1s: double the next hit, then take off armor."
_PIERCING = "No armor counts against the next hit. To ignore one piece, click the piece."


def _ignoring(id: str) -> str:
    """The switch that ignores one piece for the next hit."""
    return f"ignore:{id}"


def health_view(hero: Brigand, viewer: Viewer) -> Health:
    double, ignore_armor = "double" in viewer.switches, "ignore_armor" in viewer.switches
    met = situation(viewer.switches).met
    ignored = tuple(one.id for one in pieces(hero) if _ignoring(one.id) in viewer.switches)

    def foresee(amount: int) -> tuple[int, str]:
        hit = harm.typed_hit(
            amount, hero.rules, double=double, ignore_armor=ignore_armor, ignored=ignored, met=met
        )
        body, words = harm.take(health.body_of(hero), hit)
        return body.hp, f"{words}: {f'{body.hp} HP left' if body.hp else 'this kills you'}"

    return Health(
        hero.hp,
        hero.max_hp,
        [Figure("Armor", derived.armor(hero, met), "shield", "armor")],
        Command.of(health.take_damage, hero, Amount(), double, ignore_armor, ignored, met),
        Command.of(health.regain_hp, hero, Amount()),
        Command.of(health.set_number, hero, "hp", Amount()),
        Command.of(health.set_number, hero, "max_hp", Amount()),
        foresee,
        _switches(hero, viewer),
        list(_offers(hero, viewer)),
        switches_after=frozenset(),
    )


def _switches(hero: Brigand, viewer: Viewer) -> list[Offer]:
    """At 0 HP the death takes their place, so that nothing below them moves."""
    if hero.hp == 0 and hero.status != "dead":
        form, name = partial(death_form, hero), "0 HP is death. Record it…"
        return [
            Offer(
                "Record the death…",
                Ask.fixed(form),
                icon="skull",
                style="danger",
                tooltip=name,
                accessible_name=name,
            )
        ]
    return [
        viewer.switch("Double", "double", _DOUBLING),
        viewer.switch("Ignore armor", "ignore_armor", _PIERCING),
    ]


def shield_offers(hero: Brigand, viewer: Viewer) -> Iterator[Offer]:
    """Against the hit whose damage is being typed or, if none is, against the latest."""
    back = None if NEW_HIT in viewer.switches else health.hp_if_blocked(hero)
    if back is not None or (hero.hp and derived.whole_shields(hero)):
        yield Offer(
            "Break the shield: take 0" if back is None else f"Break shield: back to {back} HP",
            Command.of(health.break_shield, hero, back is None),
            icon="shield-x",
            style="plain",
            tooltip="It stops one hit of any size, but not a kill.",
            accessible_name="" if back is None else f"Break the shield: take 0, back to {back} HP",
            switches_after=frozenset(),
        )


def _offers(hero: Brigand, viewer: Viewer) -> Iterator[Offer]:
    yield from shield_offers(hero, viewer)
    for item in sorted(hero.armor, key=lambda item: (not item.worn, item.armor.armor)):
        yield _piece(hero, viewer, item)
    yield from (_guard(viewer, one) for one in hero.conditions if one.armor)
    yield from when_offers(viewer.switches, bonuses.to_armor(hero))
    if len(pieces(hero)) > 1:
        yield why_offer("this armor", "armor_stacking")
    else:
        yield loot_offer("Add armor", hero, viewer, "armor")._replace(style="link")


def _ignore_offer(viewer: Viewer, id: str) -> Offer:
    label = "Count it again" if _ignoring(id) in viewer.switches else "Ignore it for the next hit"
    return Offer(label, SetSwitches(viewer.switches ^ {_ignoring(id)}))


def _guard(viewer: Viewer, condition: Condition) -> Offer:
    """A weapon that serves as a shield can be ignored like one."""
    ignored = _ignoring(condition.name) in viewer.switches
    return Offer(
        f"{condition.name} {condition.armor}{', ignored' if ignored else ''}",
        OpenMenu(lambda: [_ignore_offer(viewer, condition.name)]),
        icon="shield-off" if ignored else "shield",
        style="quiet" if ignored else "chip",
        tooltip=derived.condition_words(condition),
    )


def _piece(hero: Brigand, viewer: Viewer, item: ArmorItem) -> Offer:
    def menu() -> Menu:
        breaking = Command.of(gear.set_state, hero, item.id, "broken", not item.broken)
        return (
            *([] if derived.item_states(item) else [_ignore_offer(viewer, item.id)]),
            Offer("Repair" if item.broken else "Break", breaking),
            toggle_offer(hero, item, "worn"),
            *item_menu(hero, viewer, item),
        )

    state = derived.state_words(item) or (
        "ignored" if _ignoring(item.id) in viewer.switches else ""
    )
    label = f"{shorten(item.name, 24)} {item.armor.armor}"
    return Offer(
        f"{label}, {state}" if state else label,
        OpenMenu(menu),
        icon="unlink" if item.broken else "shield-off" if state else _SLOT_ICONS[item.armor.slot],
        style="quiet" if state else "chip",
        tooltip=lines(item.name, item.armor.power_words(), item.note or item.armor.text),
    )
