"""A fight as the players see it, on their phones and on the table screen."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from bedroll.core.audience import TABLE, player, visible_lines, without_secrets
from bedroll.core.campaign.fights import name_and_number
from bedroll.core.campaign.game_rules import PartyRow, Turn
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.rows import foe_rows
from bedroll.core.storage.library import Library, Line
from bedroll.core.storage.past_steps import step_of_line
from bedroll.core.views.offers import Offer, SetSwitches

_MOST_MEMBERS = 24
_FEW_FOES = 6
_MOST_TAKEN = 3
_RECENT = 3600
"""Seconds."""
_IN_PLAY = ("roll", "play", "harm", "bargain", "death")
_LEFT = "left:"
"""With a roll's id, the switch that says that its player has left it to the GM."""


class Member(NamedTuple):
    row: PartyRow
    companions: Sequence[PartyRow]
    portrait: str | None
    note: str
    """In a fight that the players know of: whether they have acted, in a word."""


class PublicFight(NamedTuple):
    turn: Turn
    foes: Sequence[PartyRow]
    """The revealed ones. Each has its name and a tag for how it fares, and no numbers."""


def is_public(reader: CampaignReader) -> bool:
    return reader.fighting() and reader.fight.is_public


def public_fight(reader: CampaignReader) -> PublicFight | None:
    if not is_public(reader):
        return None
    foes = [one.row for one in foe_rows(reader, TABLE)]
    return PublicFight(reader.rules.offers.turn(reader), foes)


def foes_in_brief(foes: Sequence[PartyRow]) -> Sequence[PartyRow]:
    """For a phone. Of many, each kind is one row, whose tags count how they fare."""
    if len(foes) <= _FEW_FOES:
        return foes
    kinds: dict[str, list[PartyRow]] = {}
    for foe in foes:
        kinds.setdefault(name_and_number(foe.name)[0], []).append(foe)
    found = []
    for name, group in kinds.items():
        counts = Counter(foe.tags[0] for foe in group)
        tags = [tag._replace(text=f"{n} {tag.text.lower()}") for tag, n in counts.items()]
        found.append(group[0]._replace(name=name, tags=tuple(tags)) if group[1:] else group[0])
    return found


def members(reader: CampaignReader) -> list[Member]:
    names = reader.names(60)
    found = []
    for character in reader.party(_MOST_MEMBERS):
        own, *companions = reader.rules.characters.rows(without_secrets(TABLE, character))
        mark = reader.rules.offers.mark(reader, character.id) if is_public(reader) else None
        found.append(
            Member(
                row=own._replace(name=names[character.id]),
                companions=companions,
                portrait=character.portrait,
                note=mark.note if mark and own.hp else "",
            )
        )
    return found


class FoeTarget(NamedTuple):
    foe: PartyRow
    offer: Offer | None
    """None for one that has taken the blow."""


class Landing(NamedTuple):
    """A player's hit, with the foes that it has landed on and those that it can."""

    words: str
    targets: Sequence[FoeTarget]
    leave: Offer | None
    """To leave it to the GM, or to take it up again."""


def landing(reader: CampaignReader, id: str) -> Landing | None:
    character = reader.living(id)
    if character is None or not is_public(reader):
        return None
    blow = reader.rules.offers.own_blow(reader, without_secrets(player(id), character))
    if blow is None:
        return None
    switches, left = reader.library.switches(id), _LEFT + blow.roll
    others = frozenset(one for one in switches if not one.startswith(_LEFT))
    if left in switches and not blow.landed:
        return Landing("Left to the GM", (), Offer("Land it myself", SetSwitches(others)))
    standing = {foe.id for foe in reader.fight.foes if foe.standing}
    targets = []
    for foe in (one.row for one in foe_rows(reader, TABLE)):
        if foe.who.id in blow.landed:
            targets.append(FoeTarget(foe, None))
        elif blow.land_on and foe.who.id in standing:
            name = f"Land it on {foe.name}"
            offer = Offer(foe.name, blow.land_on(foe.who.id), accessible_name=name)
            targets.append(FoeTarget(foe, offer))
    if blow.landed:
        goes_on = any(one.offer for one in targets)
        return Landing("Landed. Is anyone else caught?" if goes_on else "Landed", targets, None)
    leave = Offer("Leave it to the GM", SetSwitches(others | {left}))
    return Landing(blow.words, targets, leave) if targets else None


def blows_taken(library: Library, id: str) -> list[Line]:
    """Those that a character has just taken, oldest first, until they do anything else."""
    lines = visible_lines(
        TABLE, library, record=id, kinds=_IN_PLAY, since=time.time() - _RECENT, limit=_MOST_TAKEN
    )
    return list(takewhile(partial(_stands, library), lines))[::-1]


def _stands(library: Library, line: Line) -> bool:
    step = step_of_line(library, line.id) if line.kind == "harm" else None
    return step is not None and not (step.reversed_by or step.reverses)
