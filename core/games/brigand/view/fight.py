"""The turn of whoever acts on the fight screen, character or foe."""

from functools import partial
from typing import NamedTuple

from bedroll.core.base.text import shorten
from bedroll.core.campaign import fights
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.games.brigand.campaign import foe_turns, offers
from bedroll.core.games.brigand.campaign.scene import Scene
from bedroll.core.games.brigand.campaign.state import Opponent
from bedroll.core.games.brigand.content import ATTRIBUTES, Weapon
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived, strike, verdicts
from bedroll.core.games.brigand.state import Brigand, Roll, TargetedRoll
from bedroll.core.games.brigand.view import equipment, rolls, tray
from bedroll.core.games.brigand.view.modifiers import next_roll_panel
from bedroll.core.views.offers import Menu, Offer, OpenMenu
from bedroll.core.views.parts import Panel, Result
from bedroll.core.views.viewer import Viewer


class Turn(NamedTuple):
    rolls: list[Offer]
    modifiers: Panel
    result: Result
    roll: Roll | None


def turn_of(reader: CampaignReader, viewer: Viewer, id: str) -> Turn | None:
    """The targets are left out: the fight's rows offer them."""
    scene = Scene(reader)
    if not scene.has(id):
        return None
    fighter = scene.fighter(id)
    buttons = [
        *rolls.fighting_offers(fighter, viewer.switches),
        *equipment.readying_offers(fighter),
    ]
    result = tray.result(fighter, viewer, in_fight=True)
    if foe := scene.foe(id):
        as_foe = partial(_as_foe, reader, foe)
        if foe.natural:
            buttons = [
                one
                for one in buttons
                if not (one.command and one.command.arguments.get("key") == fighter.hands.id)
            ]
        tests = [rolls.test_row(fighter, name, viewer.switches).offer for name in ATTRIBUTES]
        buttons.append(
            Offer("Test", OpenMenu(tests.copy), icon="hexagon", accessible_name=f"Test {foe.name}")
        )
        buttons = [
            *_group_offers(scene, foe, fighter),
            *map(as_foe, buttons),
            _arming_offer(scene, foe),
        ]
        choices = [
            row._replace(offer=row.offer and as_foe(row.offer), offers=[*map(as_foe, row.offers)])
            for row in result.choices
        ]
        result = result._replace(
            choices=choices, offers=[*map(as_foe, result.offers), *_group_hits(scene, foe)]
        )
    else:
        buttons += equipment.usable_offers(fighter)
    return Turn(buttons, next_roll_panel(fighter, viewer.switches), result, fighter.tray)


def _as_foe(reader: CampaignReader, foe: Opponent, offer: Offer) -> Offer:
    """The offer that a character would get, sent through the campaign."""
    if lines := offer.menu:
        menu = OpenMenu(lambda: [one and _as_foe(reader, foe, one) for one in lines()])
        return offer._replace(action=menu)
    if offer.command is None:
        return offer
    if offer.command.type.function is roll_on_table:
        return offer._replace(action=offer.command._replace(record=reader.id).given(secret=True))
    return offer._replace(action=foe_turns.for_foe(reader, offer.command))


def _group_offers(scene: Scene, foe: Opponent, fighter: Brigand) -> list[Offer]:
    ids = tuple(one.id for one in fights.band_of(scene.fight, foe))
    attacks = [
        one for one in derived.attacks(fighter) if one.key in {item.id for item in foe.weapons}
    ]
    return [
        Offer(
            f"All {len(ids)}: {shorten(attack.label, 20)}",
            Command.of(foe_turns.attack_together, scene.reader, ids, attack.key),
            icon="users",
            style="plain",
            tooltip="Each of this group rolls its own attack.",
        )
        for attack in (attacks or [derived.main_attack(fighter)]) * (len(ids) > 1)
    ]


def _group_hits(scene: Scene, acting: Opponent) -> list[Offer]:
    """The hits of the rest of its group, each with the party to pick a victim from."""

    def victims(id: str) -> Menu:
        targets = offers.targets_of(scene, id).items()
        return [offer._replace(label=f"{scene.name(who)}: {offer.label}") for who, offer in targets]

    return [
        Offer(
            f"{foe.name}: {verdicts.verdict(foe.tray).headline}",
            OpenMenu(partial(victims, foe.id)),
            icon="crosshair",
            style="brass",
            tooltip="Pick its victim.",
        )
        for foe in fights.band_of(scene.fight, acting)
        if foe.id != acting.id
        and isinstance(foe.tray, TargetedRoll)
        and not foe.tray.targets
        and strike.has_effect(foe.tray)
    ]


def _arming_offer(scene: Scene, foe: Opponent) -> Offer:
    def menu() -> Menu:
        content: BrigandPack = scene.reader.content
        ids = tuple(one.id for one in fights.band_of(scene.fight, foe)) or (foe.id,)
        weapons = (one for one in content.goods() if isinstance(one, Weapon))
        return [
            Offer(one.name, Command.of(foe_turns.give_weapon, scene.reader, ids, one.name))
            for one in weapons
        ]

    about = "For all of its group. Edit the foe for spells, claws and attributes."
    return Offer(
        "Weapon",
        OpenMenu(menu),
        icon="plus",
        style="link",
        tooltip=about,
        accessible_name="Give a weapon",
    )
