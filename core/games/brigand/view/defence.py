"""Taking a hit: HP, the switches for the next hit, and armor by piece."""

from collections.abc import Iterator

from bedroll.core.base.amounts import Amount
from bedroll.core.base.text import join_with_dots, lines, shorten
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
from bedroll.core.views.circumstances import when_offers, whens_of
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, SetSwitches, Switches, as_icon
from bedroll.core.views.parts import Figure, Health, Panel, Row
from bedroll.core.views.viewer import Viewer

_SLOT_ICONS = {"shield": "shield", "helmet": "hard-hat", "under": "shirt", "body": "shirt"}
_DOUBLING = "The foe rolled two 1s: double the next hit, then take off armor."
_BLOCKING = "It stops one hit of any size, but not a kill."
_PIERCING = "No armor counts against the next hit. To ignore one piece, click the piece."


def _ignoring(id: str) -> str:
    """The switch that ignores one piece for the next hit."""
    return f"ignore:{id}"


def _used_by_a_hit(hero: Brigand, viewer: Viewer) -> Switches:
    own = {"double", "ignore_armor", *(_ignoring(one.id) for one in pieces(hero))}
    return (viewer.switches & own) | whens_of(viewer.switches, bonuses.to_armor(hero))


def health_view(hero: Brigand, viewer: Viewer) -> Health:
    double, ignore_armor = "double" in viewer.switches, "ignore_armor" in viewer.switches
    met = situation(viewer.switches).met
    ignored = tuple(one.id for one in pieces(hero) if _ignoring(one.id) in viewer.switches)

    damage = Command.of(health.take_damage, hero, Amount(), double, ignore_armor, ignored, met)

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
        damage.using(_used_by_a_hit(hero, viewer)),
        Command.of(health.regain_hp, hero, Amount()),
        Command.of(health.set_number, hero, "hp", Amount()),
        Command.of(health.set_number, hero, "max_hp", Amount()),
        foresee,
        _switches(hero, viewer),
        list(_offers(hero, viewer)),
        block=_block_new_hit(hero, viewer),
    )


def _switches(hero: Brigand, viewer: Viewer) -> list[Offer]:
    """At 0 HP the death takes their place, so that nothing below them moves."""
    if hero.hp == 0 and hero.status != "dead":
        name = "0 HP is death. Record it…"
        return [
            Offer(
                "Record the death…",
                Ask.fixed(death_form, hero),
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


def _block_new_hit(hero: Brigand, viewer: Viewer) -> Offer | None:
    if not (hero.hp and derived.whole_shields(hero)):
        return None
    command = Command.of(health.break_shield, hero, new_hit=True)
    return Offer(
        "Break the shield: take 0",
        command.using(_used_by_a_hit(hero, viewer)),
        icon="shield-x",
        style="plain",
        tooltip=_BLOCKING,
    )


def shield_offers(hero: Brigand, viewer: Viewer) -> Iterator[Offer]:
    """Against the latest hit while that can be stopped, and otherwise against a new one."""
    if (back := health.hp_if_blocked(hero)) is not None:
        yield Offer(
            f"Break shield: back to {back} HP",
            Command.of(health.break_shield, hero),
            icon="shield-x",
            style="plain",
            tooltip=_BLOCKING,
            accessible_name=f"Break the shield: take 0, back to {back} HP",
        )
    elif new := _block_new_hit(hero, viewer):
        yield new._replace(style="chip")


def _offers(hero: Brigand, viewer: Viewer) -> Iterator[Offer]:
    yield from shield_offers(hero, viewer)
    for item in sorted(hero.armor, key=lambda item: (not item.worn, item.armor.armor)):
        yield _piece(hero, viewer, item)
    yield from (_guard(viewer, one) for one in hero.conditions if one.armor)
    yield from when_offers(viewer.switches, bonuses.to_armor(hero))
    if len(pieces(hero)) > 1:
        yield why_offer(hero, "this armor", "armor_stacking")
    else:
        yield loot_offer("Add armor", hero, "armor")._replace(style="link")


def armor_panel(hero: Brigand, viewer: Viewer) -> Panel:
    """For a screen that lists the armor with the other gear, away from HP."""
    rows = [
        Row(
            item.name,
            str(item.armor.armor),
            detail=join_with_dots(derived.state_words(item), item.armor.power_words()),
            icon=_SLOT_ICONS[item.armor.slot],
            about=item.note or item.armor.text,
            faded=bool(derived.item_states(item)),
            offer=_piece(hero, viewer, item),
            key=item.id,
        )
        for item in hero.armor
    ]
    add = as_icon(loot_offer("Add a piece of armor", hero, "armor"))
    return Panel(
        "armor", "Armor", "shield", rows, [add], "" if rows else "None.", topic="armor", role="gear"
    )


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
