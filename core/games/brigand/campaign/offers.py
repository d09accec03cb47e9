"""What Brigand adds to a campaign's screens: turns, targets, and its lines of the rows' menus."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from bedroll.core.base.model import by_id
from bedroll.core.base.text import listed, shorten
from bedroll.core.campaign import damage
from bedroll.core.campaign.fights import name_and_number
from bedroll.core.campaign.game_rules import Mark, OwnBlow, Targets, Turn, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Blow, Fight
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import health
from bedroll.core.games.brigand.campaign import actions, foe_turns, hits
from bedroll.core.games.brigand.campaign.foes import BLOCK, body_of
from bedroll.core.games.brigand.campaign.rest import party_rest_form
from bedroll.core.games.brigand.campaign.scene import FightStep, fight_of
from bedroll.core.games.brigand.campaign.state import Opponent
from bedroll.core.games.brigand.content import ATTRIBUTES, Attribute
from bedroll.core.games.brigand.rules import bonuses, derived, harm, strike, verdicts
from bedroll.core.games.brigand.rules.harm import Body
from bedroll.core.games.brigand.state import Aim, Brigand, HarmRoll, Roll, TargetedRoll
from bedroll.core.views.answers import Asking
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.dialogs import CampaignDialog
from bedroll.core.views.forms import Form
from bedroll.core.views.offers import Action, Ask, Menu, Offer, OpenDialog, OpenMenu

_MOST_LISTED = 24


def next_turn_offer(reader: CampaignReader, nearest: str = "") -> Offer:
    """`nearest` is a character to list for initiative even in a very large party."""
    fight = fight_of(reader)
    offer = Offer("", style="primary", keywords="next turn round initiative", topic="initiative")
    if actions.round_is_over(fight):
        label = "Next round" if fight.round else "Initiative"
        menu = partial(_initiative_menu, reader, nearest)
        return offer._replace(label=label, icon="dices", action=OpenMenu(menu))
    label = "Foes’ turn" if fight.acting == "party" else "Party’s turn"
    command = Command.of(actions.other_side, reader)
    return offer._replace(label=label, icon="skip-forward", action=command)


def _initiative_menu(reader: CampaignReader, nearest: str) -> Menu:
    """Whoever is nearest the action rolls, and the GM says who that is."""
    names, ids = reader.names(), {nearest, *reader.party_ids()[:_MOST_LISTED]}
    heroes: list[Brigand] = reader.readable(one for one in reader.members() if one.id in ids)
    offers = [
        Offer(
            f"{shorten(names[hero.id], 60)} is nearest: "
            f"first on {derived.succeeds_on(bonuses.for_test(hero, 'dex').total, hero.rules)}",
            Command.of(actions.new_round, reader, hero.id),
        )
        for hero in heroes
    ]
    rolled = [
        Offer(
            f"As {shorten(names[hero.id], 60)} rolled: {actions.ACTS[side]} first",
            Command.of(actions.new_round_as_rolled, reader, hero.id),
        )
        for hero in heroes
        if (side := actions.won_initiative(hero))
    ]
    return [
        *([*rolled, None] if rolled else []),
        *(offers or [Offer("Add someone to the party…", OpenDialog(CampaignDialog.JOIN))]),
        *_surprises(reader),
    ]


def _surprises(reader: CampaignReader) -> Menu:
    fight = fight_of(reader)
    if fight.round or fight.surprised:
        return []
    return [
        None,
        Offer("Surprise: the party acts first", Command.of(actions.surprise, reader, "party")),
        Offer("Surprise: the foes act first", Command.of(actions.surprise, reader, "foes")),
    ]


def test_offer(reader: CampaignReader, attribute: Attribute = "dex") -> Offer:
    name = f"Everyone tests {attribute}"
    return Offer(
        name, Command.of(actions.test_everyone, reader, attribute), icon="hexagon", style="plain"
    )


def _is_earlier(fight: Fight, roll: Roll | None) -> bool:
    return isinstance(roll, TargetedRoll) and roll.id in fight.earlier_rolls


def targets_of(scene: FightStep, attacker: str) -> dict[str, Offer]:
    """By id, for each of the other side that the roll in the tray has hit or can: what it does."""
    roll = scene.fighter(attacker).tray
    if not isinstance(roll, TargetedRoll) or _is_earlier(scene.fight, roll):
        return {}
    taken, has_effect = hits.aims_taken(scene, roll), strike.has_effect(roll)
    found = {}
    for id in scene.opponents(attacker):
        foe, body = scene.foe(id), scene.body(id)
        if id in taken or (
            has_effect
            and id not in roll.targets
            and (not foe or foe.outcome in ("standing", "yielded"))
        ):
            found[id] = _target(scene, attacker, roll, id, body, taken)
    return found


def _target(
    scene: FightStep,
    attacker: str,
    roll: TargetedRoll,
    id: str,
    body: Body,
    taken: Mapping[str, Aim],
) -> Offer:
    def applying(aim: Aim) -> Command:
        return Command.of(hits.apply_roll, scene.reader, attacker, (id,), aim, not roll.targets)

    name, ways = scene.name(id), hits.ways(roll, id, body, taken)
    menu = [Offer(way.words, applying(way.aim)) for way in ways]
    if id not in taken:
        _, words, hp, conditions = ways[0]
        change = [f"{body.hp} → {hp}"] if hp != body.hp or not conditions else []
        offer = Offer(
            ", ".join((*change, *conditions)),
            icon="crosshair",
            style="plain",
            tooltip=words,
            accessible_name=f"Apply to {name}",
        )
        if len(ways) > 1:
            return offer._replace(label=f"{offer.label}…", action=OpenMenu(menu.copy))
        return offer._replace(action=menu[0].command)
    menu = [one._replace(label=f"Make it: {one.label}") for one in menu if len(ways) > 1]
    menu.append(Offer("Take it back", Command.of(hits.take_back, scene.reader, attacker, id)))
    return Offer("applied", OpenMenu(menu.copy), icon="check", accessible_name=f"{name}: applied")


def target_offers(reader: CampaignReader, hero: Brigand) -> Iterator[Offer]:
    """For a sheet, where no row names the foe."""
    scene = FightStep(reader)
    for id, offer in targets_of(scene, hero.id).items() if scene.has(hero.id) else ():
        stem, number = name_and_number(scene.name(id))
        yield offer._replace(label=f"{shorten(stem, 22)}{number}: {offer.label}")


AdvanceForm = Callable[[Brigand, Asking], Form]


def _roll_note(roll: Roll | None, *, is_fresh: bool) -> str:
    """What the GM must not overlook."""
    if isinstance(roll, TargetedRoll) and not roll.targets and strike.has_effect(roll):
        return "Hit to land"
    return "Fumbled" if is_fresh and roll and verdicts.verdict(roll).result == "fumble" else ""


def _own_landing(hero: Brigand, roll: TargetedRoll, foe: str) -> Action:
    """It asks only what is the attacker's to choose, and tells nothing of the foe."""
    land = Command.of(hits.land, hero, roll.id, foe)
    if not (waived := strike.hit_of(roll, Aim(waive=True)).waived):
        return land
    whole = listed(one.name for one in strike.hit_of(roll).conditions)
    ways = [Offer(whole, land), Offer("; ".join(waived), land.given(waive=True))]
    return OpenMenu(ways.copy)


class BrigandOffers:
    def __init__(self, advance_form: AdvanceForm) -> None:
        self._advance_form = advance_form

    def rest(self, reader: CampaignReader) -> Command:
        return Command.of(actions.rest, reader, tuple(reader.party_ids()))

    def rest_form(self, reader: CampaignReader, ids: Sequence[str]) -> Ask:
        return Ask.of(party_rest_form, reader, ids)

    def when_down(self, character: Brigand) -> Offer:
        return Offer("Record the death", Ask.fixed(death_form, character))

    def member(self, character: Brigand) -> Iterator[Offer]:
        block = Command.of(health.break_shield, character)
        if (hp := health.hp_if_blocked(character)) is not None:
            yield Offer(f"Break the shield to take 0: back to {hp} HP", block)
            yield Offer("Break the shield against a new hit", block.given(new_hit=True))
        elif derived.whole_shields(character):
            yield Offer("Break the shield to take 0", block)
        if character.unclaimed:
            yield Offer("Claim an advance…", Ask.of(self._advance_form, character))

    def foe(self, reader: CampaignReader, foe: Opponent) -> Iterator[Offer]:
        for spell in (one for one in foe.spells if one.id in foe.lost_spells):
            memorize = Command.of(health.memorize, foe.id, spell.id)
            yield Offer(f"Memorize {spell.name} again", foe_turns.for_foe(reader, memorize))
        for piece in body_of(foe).whole:
            breaking = Command.of(actions.break_piece, reader, foe.id, piece.id)
            yield Offer(f"Break {shorten(piece.name, 40)}", breaking)

    def fight(self, reader: CampaignReader) -> Iterator[Offer]:
        yield next_turn_offer(reader)
        yield from filter(None, _surprises(reader))
        yield from (test_offer(reader, name) for name in ATTRIBUTES)
        groups: dict[str, list[str]] = {}
        for foe in (one for one in fight_of(reader).foes if one.standing):
            groups.setdefault(name_and_number(foe.name)[0], []).append(foe.id)
        for name, ids in groups.items():
            label = f"All {len(ids)} attack: {name}" if len(ids) > 1 else f"Attack: {name}"
            yield Offer(
                label, Command.of(foe_turns.attack_together, reader, tuple(ids)), icon="swords"
            )

    def turn(self, reader: CampaignReader) -> Turn:
        fight = fight_of(reader)
        if not fight.keeps_turns:
            return Turn("A fight is on")
        return Turn(actions.turn_words(fight), fight.acting)

    def mark(self, reader: CampaignReader, id: str) -> Mark | None:
        fight = fight_of(reader)
        fighter = by_id(fight.foes, id) or reader.living(id)
        if not (fighter and reader.fighting()):
            return None
        roll = None if _is_earlier(fight, fighter.tray) else fighter.tray
        note = _roll_note(roll, is_fresh=True)
        if not fight.keeps_turns:
            return Mark(None, note)
        toggle = Command.of(actions.mark_acted, reader, id, not fighter.acted)
        switch = Offer("", toggle, icon="circle", style="quiet", accessible_name="Has acted")
        if fighter.acted:
            return Mark(switch._replace(icon="check", style="primary"), note or "Acted")
        return Mark(switch, _roll_note(roll, is_fresh=False))

    def roller(self, character: Brigand) -> Who:
        return Who(character.id)

    def targets(self, reader: CampaignReader, actor: Who) -> Targets:
        """A hit from an earlier turn lands only by a row's own button."""
        scene = FightStep(reader)
        if not scene.has(actor.id) or not reader.fighting():
            return Targets()
        fighter, offers = scene.fighter(actor.id), targets_of(scene, actor.id)
        roll, fight = fighter.tray, scene.fight
        is_own_turn = (fight.acting == "foes") == bool(scene.foe(actor.id))
        is_fresh = (
            fighter.acted or not fight.keeps_turns or (isinstance(roll, HarmRoll) and is_own_turn)
        )
        is_waiting = isinstance(roll, TargetedRoll) and not roll.targets and bool(offers)
        return Targets({Who(id): offer for id, offer in offers.items()}, is_waiting and is_fresh)

    def own_blow(self, reader: CampaignReader, character: Brigand) -> OwnBlow | None:
        roll = None if _is_earlier(reader.fight, character.tray) else character.tray
        if not (isinstance(roll, TargetedRoll) and (roll.targets or strike.has_effect(roll))):
            return None
        landing = partial(_own_landing, character, roll) if hits.can_reach_another(roll) else None
        return OwnBlow(roll.id, "Land it on…", roll.targets, landing)

    def move_blow(self, reader: CampaignReader, blow: Blow, to: Who | None) -> Command:
        take_back = Command.of(hits.take_back, reader, blow.attacker, blow.target, blow.roll)
        return take_back.given(to=to.id) if to else take_back

    def amend_blow(self, reader: CampaignReader, blow: Blow) -> Iterator[Offer]:
        scene = FightStep(reader)
        body = scene.body(blow.target)
        if harm.can_block(body) and body.wounds[-1].hit.roll == blow.roll:
            yield Offer(BLOCK, Command.of(damage.block, reader, blow.target))
        roll = scene.fighter(blow.attacker).tray if scene.has(blow.attacker) else None
        if isinstance(roll, TargetedRoll) and roll.id == blow.roll:
            for way in hits.ways(roll, blow.target, body, hits.aims_taken(scene, roll)):
                if way.words != blow.result:
                    apply = Command.of(hits.apply_roll, reader, blow.attacker, (blow.target,))
                    yield Offer(f"Make it: {way.words}", apply.given(aim=way.aim))
