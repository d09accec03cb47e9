"""The turn of whoever acts on the fight screen, character or foe, and the foes' rolls together."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.campaign import fights
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.games.brigand.campaign import foe_turns, hits
from bedroll.core.games.brigand.campaign.scene import FightStep
from bedroll.core.games.brigand.campaign.state import BrigandFight, Opponent
from bedroll.core.games.brigand.content import ATTRIBUTES, Weapon
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived, strike, verdicts
from bedroll.core.games.brigand.rules import tray as tray_rules
from bedroll.core.games.brigand.state import AttackRoll, Brigand, Roll, TargetedRoll
from bedroll.core.games.brigand.view import equipment, rolls, tray
from bedroll.core.games.brigand.view.modifiers import next_roll_panel
from bedroll.core.views.offers import Menu, Offer, OpenMenu, Switches
from bedroll.core.views.parts import Mood, Panel, Result
from bedroll.core.views.viewer import Viewer


class Turn(NamedTuple):
    rolls: list[Offer]
    """The likeliest first, so that a screen can put the rest in a menu."""
    modifiers: Panel
    result: Result
    roll: Roll | None


class FoeRoll(NamedTuple):
    """One line of the foes' rolls."""

    id: str
    name: str
    verdict: str
    mood: Mood
    specials: Sequence[Offer]
    """Those that it can still buy."""


def turn_of(reader: CampaignReader, viewer: Viewer, id: str) -> Turn | None:
    """The targets are left out: the fight's rows offer them."""
    scene = FightStep(reader)
    if not scene.has(id):
        return None
    fighter, foe = scene.fighter(id), scene.foe(id)
    buttons = _own_rolls(fighter, viewer.switches, has_hands=not (foe and foe.natural))
    result = tray.result(fighter, viewer, in_fight=True)
    if foe:
        as_foe = partial(_as_foe, reader, foe)
        buttons = [*_group_offers(scene, foe, fighter), *map(as_foe, buttons)]
        buttons.insert(len(buttons) - len(ATTRIBUTES), _arming_offer(scene, foe))
        choices = [
            row._replace(offer=row.offer and as_foe(row.offer), offers=[*map(as_foe, row.offers)])
            for row in result.choices
        ]
        result = result._replace(choices=choices, offers=[*map(as_foe, result.offers)])
    result = result._replace(offers=[*result.offers, *_hitting_an_ally(scene, fighter)])
    return Turn(buttons, next_roll_panel(fighter, viewer.switches), result, fighter.tray)


def _own_rolls(fighter: Brigand, switches: Switches, *, has_hands: bool) -> list[Offer]:
    """The main attack, the other weapons, spells, then what is seldom used in a fight."""
    main = derived.main_attack(fighter).key
    usual = {main, *(one.id for one in fighter.weapons), *(one.id for one in fighter.spells)}
    rows = rolls.fighting_rows(fighter, switches)
    rows = [row for row in rows if has_hands or row.key != fighter.hands.id]
    rows.sort(key=lambda row: (row.faded, row.key != main))
    tests = [rolls.test_row(fighter, name, switches) for name in ATTRIBUTES]
    return [
        *rolls.as_buttons(row for row in rows if row.key in usual),
        *equipment.readying_offers(fighter),
        *rolls.as_buttons(row for row in rows if row.key not in usual),
        *equipment.usable_offers(fighter),
        *rolls.as_buttons(rolls.skill_row(fighter, one, None, switches) for one in fighter.skills),
        *(row.offer._replace(label=f"Test {row.key}") for row in tests if row.offer),
    ]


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


def still_to_act(fight: BrigandFight) -> list[Opponent]:
    """While the players can see some, one that is hidden is lying in wait."""
    standing = [foe for foe in fight.foes if foe.standing]
    present = [foe for foe in standing if foe.revealed] or standing
    return [foe for foe in present if not (foe.acted and fight.keeps_turns)]


def _group_offers(scene: FightStep, foe: Opponent, fighter: Brigand) -> list[Offer]:
    """For all the foes with their main attacks, and for those of this one's name with each."""
    everyone = [one.id for one in still_to_act(scene.fight)]
    band = [
        one.id
        for one in fights.band_of(scene.fight, foe)
        if one.revealed == foe.revealed and not (one.acted and scene.fight.keeps_turns)
    ]
    together = partial(Command.of, foe_turns.attack_together, scene.reader)
    found = []
    if len(everyone) > 1 and everyone != band:
        about = "Each foe that has not acted rolls its main attack."
        label = f"All {len(everyone)} attack"
        found.append(Offer(label, together(everyone), icon="users", style="primary", tooltip=about))
    own = {item.id for item in foe.weapons}
    attacks = [one for one in derived.attacks(fighter) if one.key in own]
    if len(band) > 1:
        found += [
            Offer(
                f"All {len(band)}: {shorten(attack.label, 20)}",
                together(band, attack.key),
                icon="users",
                style="plain",
                tooltip="Each of this group rolls its own attack.",
            )
            for attack in attacks or [derived.main_attack(fighter)]
        ]
    return found


def _hitting_an_ally(scene: FightStep, fighter: Brigand) -> list[Offer]:
    roll = fighter.tray
    if not (isinstance(roll, AttackRoll) and tray_rules.has_fumbled(roll)):
        return []
    side = scene.reader.party_ids()
    if scene.foe(fighter.id):
        side = [foe.id for foe in scene.fight.foes if foe.standing]
    allies = [
        Offer(shorten(scene.name(id), 40), Command.of(hits.hit_ally, scene.reader, fighter.id, id))
        for id in side
        if id != fighter.id
    ]
    offer = Offer(
        f"Hit an ally for {roll.damage}…",
        OpenMenu(allies.copy),
        icon="users",
        tooltip="One way that it could go wrong. The GM decides.",
    )
    return [offer] if allies else []


def _arming_offer(scene: FightStep, foe: Opponent) -> Offer:
    def menu() -> Menu:
        content: BrigandPack = scene.reader.content
        ids = tuple(one.id for one in fights.band_of(scene.fight, foe)) or (foe.id,)
        weapons = (one for one in content.goods() if isinstance(one, Weapon))
        return [
            Offer(one.name, Command.of(foe_turns.give_weapon, scene.reader, ids, one.name))
            for one in weapons
        ]

    return Offer(
        "Give a weapon…",
        OpenMenu(menu),
        icon="plus",
        tooltip="For all of its group. Edit the foe for spells, claws and attributes.",
    )


def foe_rolls(reader: CampaignReader) -> list[FoeRoll]:
    """Those of this round, if there are several."""
    scene = FightStep(reader)
    rolled = [foe for foe in scene.fight.foes if foe.standing and foe.tray]
    return [_foe_roll(scene, foe, foe.tray) for foe in rolled if foe.tray and len(rolled) > 1]


def _foe_roll(scene: FightStep, foe: Opponent, roll: Roll) -> FoeRoll:
    verdict = verdicts.verdict(roll)
    words = verdict.headline
    mood: Mood = "bad" if verdict.result == "fumble" else "muted"
    if isinstance(roll, TargetedRoll) and roll.targets:
        words += f" → {list_first_few(scene.name(id) for id in roll.targets if scene.has(id))}"
    if is_waiting(foe):
        mood = "good"
        words += "" if verdict.result in ("hit", "double", "kill", "cast") else ", with a special"
    specials = [
        _as_foe(scene.reader, foe, row.offer)._replace(
            label=row.title, tooltip=row.about_text(), accessible_name=f"{foe.name}: {row.title}"
        )
        for row in tray.special_rows(foe, roll)
        if row.offer and not row.on
    ]
    return FoeRoll(foe.id, foe.name, words, mood, specials)


def is_waiting(foe: Opponent) -> bool:
    """Whether its roll still has a victim to be picked, or an extra attack due."""
    roll = foe.tray
    return (
        foe.standing and isinstance(roll, TargetedRoll) and strike.is_pending(roll, has_foes=True)
    )


def next_actor(reader: CampaignReader, before: BrigandFight, actor: str) -> str:
    """Who acts now that the fight has changed from `before`.

    A turn starts with the first of its side. Each foe's hit then comes up as the last one lands.
    """
    fight = FightStep(reader).fight
    turns = [(one.round, one.acting, one.surprised) for one in (before, fight)]
    if fight.keeps_turns and turns[0] != turns[1]:
        if fight.acting == "foes":
            return next((foe.id for foe in still_to_act(fight)), actor)
        return actor if reader.member(actor) else next(iter(reader.party_ids()), actor)
    trays = {foe.id: foe.tray for foe in before.foes}
    changed = [foe for foe in fight.foes if foe.tray and foe.tray != trays.get(foe.id)]
    waiting = [foe.id for foe in fight.foes if is_waiting(foe)]
    if len(changed) == 1 and not getattr(changed[0].tray, "targets", ()):
        return changed[0].id
    return waiting[0] if changed and waiting and actor not in waiting else actor
