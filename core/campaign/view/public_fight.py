"""A fight as the players see it, on their phones and on the table screen."""

from collections.abc import Sequence
from typing import NamedTuple

from bedroll.core.audience import TABLE, without_secrets
from bedroll.core.campaign.game_rules import PartyRow, Turn
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.rows import foe_rows

_MOST_MEMBERS = 24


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
    """An ambush is a fight too, so the players learn of one from a foe or from its turns."""
    if not reader.fighting():
        return False
    return reader.fight.keeps_turns or any(foe.revealed for foe in reader.fight.foes)


def public_fight(reader: CampaignReader) -> PublicFight | None:
    if not is_public(reader):
        return None
    foes = [one.row for one in foe_rows(reader, TABLE)]
    return PublicFight(reader.rules.offers.turn(reader), foes)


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
                note=mark.note if mark else "",
            )
        )
    return found
