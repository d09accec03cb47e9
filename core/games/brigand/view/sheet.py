"""The whole sheet, and all that can be done with it by name."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.commands.command import Command
from bedroll.core.commands.context import running_fight
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.content import ATTRIBUTES, GAME_ID
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.rules.conditions import known_conditions
from bedroll.core.games.brigand.state import Brigand, Condition
from bedroll.core.games.brigand.view import defence, equipment, forms, pack, rolls, tray
from bedroll.core.games.brigand.view.advance import advance_form
from bedroll.core.games.brigand.view.compare import compare_offer
from bedroll.core.games.brigand.view.editing import attributes_form
from bedroll.core.games.brigand.view.modifiers import next_roll_panel
from bedroll.core.views import inventory_offers
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, ShortCommand, as_icon
from bedroll.core.views.parts import Panel, SheetView
from bedroll.core.views.viewer import Viewer


def sheet_view(hero: Brigand, viewer: Viewer) -> SheetView:
    panels = (
        next_roll_panel(hero, viewer.switches),
        equipment.weapons_panel(hero, viewer),
        _attributes(hero, viewer),
        _fight(hero, viewer),
        equipment.talents_panel(hero, viewer),
        defence.armor_panel(hero, viewer),
        pack.pack_panel(hero, viewer),
    )
    box = defence.health_view(hero, viewer)
    return SheetView(
        _tools(hero), box, tray.result(hero, viewer), panels, menu=partial(_menu, hero)
    )


def _tools(hero: Brigand) -> tuple[Offer, Offer, Offer]:
    due = len(hero.unclaimed)
    loot = pack.loot_offer("Loot", hero, "weapons")._replace(
        icon="package-open", style="banner", tooltip="Loot: add a weapon, armor, spell or skill."
    )
    rest = Offer(
        "Rest",
        Ask.of(forms.rest, hero),
        icon="moon",
        style="banner",
        tooltip="Rest: sleep a night, or start a new day.",
    )
    advance = Offer(
        f"Advance ({due} due)" if due else "Advance",
        Ask.of(advance_form, hero),
        icon="chevrons-up",
        style="brass" if due else "banner",
        tooltip="Advance: claim a deed’s reward.",
    )
    return loot, rest, advance


def _menu(hero: Brigand) -> list[Offer]:
    return [
        Offer("New day", Command.of(health.new_day, hero), icon="sunrise", keywords="memorize"),
        Offer(
            "Attributes and side of the road…",
            Ask.of(attributes_form, hero),
            keywords="edit attributes",
        ),
        compare_offer(hero, "Compare weapons…"),
    ]


def _attributes(hero: Brigand, viewer: Viewer) -> Panel:
    edit = as_icon(Offer("Edit attributes", Ask.of(attributes_form, hero), icon="pencil"))
    rows = [rolls.test_row(hero, one, viewer.switches) for one in ATTRIBUTES]
    return Panel(
        "attributes", "Attributes", "hexagon", rows, [edit], topic="tests", role="attributes"
    )


def _turn_offers(hero: Brigand, viewer: Viewer) -> list[Offer]:
    """None while the GM keeps the turns. A fight that the GM has revealed is theirs to end."""
    fight = running_fight(viewer.library, hero)
    if fight and fight.keeps_turns:
        return []
    start = Offer(
        "Next turn",
        Command.of(health.begin_turn, hero),
        icon="skip-forward",
        style="plain",
        tooltip="Start your turn: bleeding and the like deal their damage.",
    )
    about = "Clear the tray and all but lasting conditions, and reload."
    end = Offer("End fight", Command.of(health.end_fight, hero), style="plain", tooltip=about)
    offers = [start] if fight and fight.is_public else [start, end]
    if not any(one.ending for one in hero.conditions):
        return offers
    about = "For a turn with no attack, spell or skill: those end it by themselves."
    end_turn = Command.of(health.end_turn, hero)
    return [*offers, Offer("End turn", end_turn, icon="check", style="plain", tooltip=about)]


def _fight(hero: Brigand, viewer: Viewer) -> Panel:
    def adding() -> Menu:
        known = (
            Offer(derived.condition_words(one), Command.of(health.add_condition, hero, one))
            for one in known_conditions(viewer.content(GAME_ID))
        )
        return (*known, None, Offer("Another…", Ask.fixed(forms.condition, hero)))

    turns = _turn_offers(hero, viewer)
    add = Offer(
        "Condition", OpenMenu(adding), icon="plus", style="link", accessible_name="Add a condition"
    )
    footer = (*(_clearing(hero, one) for one in hero.conditions), *turns[2:], add)
    rows = [rolls.initiative_row(hero, viewer.switches)]
    return Panel(
        "fight", "Fight", "flag", rows, turns[:2], footer=footer, topic="conditions", role="turn"
    )


def _clearing(hero: Brigand, condition: Condition) -> Offer:
    words = derived.condition_words(condition)
    return Offer(
        words,
        Command.of(health.clear_condition, hero, condition.name),
        icon="x",
        style="danger" if condition.per_turn else "chip",
        tooltip=f"{words}\nClick to clear it.",
        accessible_name=f"Clear {words}",
    )


def all_offers(hero: Brigand, viewer: Viewer) -> Iterator[Offer | ShortCommand]:
    yield from defence.health_view(hero, viewer).short_commands()
    yield inventory_offers.adding(hero, viewer)
    yield from inventory_offers.short_commands(hero, hero.carried)
    yield from tray.open_offers(hero, viewer)
    on = viewer.switches
    tests = (rolls.test_row(hero, name, on) for name in ATTRIBUTES)
    for row in (*rolls.pool_rows(hero, on), *tests, rolls.initiative_row(hero, on)):
        if row.offer:
            yield row.offer._replace(accessible_name="", icon=row.icon or "hexagon")
    yield from defence.shield_offers(hero, viewer)
    if hero.open_items:
        reveal = Ask.of(forms.reveal, hero)
        yield Offer("Reveal an item in the pack…", reveal, icon="gift", keywords="mystery")
    yield from _turn_offers(hero, viewer)
    yield from (_clearing(hero, one) for one in hero.conditions)
    yield Offer("Add a condition…", Ask.fixed(forms.condition, hero), icon="activity")
    loot, rest, advance = _tools(hero)
    yield rest._replace(label="Rest for the night…", keywords="sleep", short_names=("rest",))
    yield advance._replace(label="Advance…", keywords="level up deed", short_names=("advance",))
    yield loot._replace(label="Loot a weapon, armor or spell…", keywords="add buy learn")
    yield from pack.add_offers(hero, viewer)
    if hero.coins:
        yield from inventory_offers.money_offers(hero)
    for item in hero.carried:
        if item.powers.effects or item.powers.uses:
            yield from pack.use_offers(hero, viewer, item)
    yield equipment.untrained_offer(hero)
    yield from _menu(hero)
