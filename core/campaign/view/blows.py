"""What the GM can do with a blow that has landed: take it back, move it or amend it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bedroll.core.base.model import by_id
from bedroll.core.base.text import shorten
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Blow, Fight
from bedroll.core.campaign.view.rows import actor_name
from bedroll.core.storage.library import Line
from bedroll.core.storage.past_steps import step_of_line, transitions
from bedroll.core.views.journal import reverse_this
from bedroll.core.views.offers import Menu, Offer, OpenMenu

_MOST_TARGETS = 40


class LastBlow(NamedTuple):
    words: str
    take_back: Offer
    change: Offer


def _target_name(reader: CampaignReader, blow: Blow) -> str:
    return actor_name(reader, Who(blow.target, blow.companion))


def last_blow(reader: CampaignReader) -> LastBlow | None:
    blow = next((one for one in reversed(reader.fight.blows) if _target_name(reader, one)), None)
    if blow is None:
        return None
    words = f"{blow.name} → {_target_name(reader, blow)}"
    take_back = Offer(
        "Take back",
        reader.rules.offers.move_blow(reader, blow, None),
        icon="undo-2",
        style="plain",
        tooltip=f"Take back {words}, and keep all that came after it.",
        accessible_name="Take back the last blow",
    )
    change = Offer(
        "Move…",
        OpenMenu(partial(_changes, reader, blow)),
        icon="arrow-right-left",
        style="plain",
        tooltip=f"Land {blow.name} on another, or change how it landed.",
        accessible_name="Move the last blow",
    )
    return LastBlow(words, take_back, change)


def _others(reader: CampaignReader, blow: Blow) -> Iterator[tuple[Who, str]]:
    """The rest of its target's side."""
    if by_id(reader.fight.foes, blow.target):
        yield from ((Who(foe.id), foe.name) for foe in reader.fight.foes if foe.standing)
        return
    names = reader.names()
    for character in reader.party(_MOST_TARGETS):
        own, *companions = reader.rows(character)
        yield own.who, names[character.id]
        yield from ((row.who, row.name) for row in companions)


def _changes(reader: CampaignReader, blow: Blow) -> Menu:
    game = reader.rules.offers
    struck = {Who(one.target, one.companion) for one in reader.fight.blows if one.roll == blow.roll}
    moves = [
        Offer(f"To {shorten(name, 40)} instead", game.move_blow(reader, blow, who))
        for who, name in _others(reader, blow)
        if who not in struck
    ]
    amendments = list(game.amend_blow(reader, blow))
    lines: Menu = [*amendments, None, *moves] if amendments and moves else amendments + moves
    return lines or [Offer("Take it back", game.move_blow(reader, blow, None))]


def line_menu(reader: CampaignReader, line: Line) -> Menu:
    """For a line of the fight's log."""
    if (blow := _blow_of(reader, line)) is None:
        return [reverse_this(line)]
    words = f"Reverse this: {shorten(f'{blow.name} → {_target_name(reader, blow)}', 50)}"
    take_back = Offer(words, reader.rules.offers.move_blow(reader, blow, None))
    others = [one for one in _changes(reader, blow) if not one or one.action != take_back.action]
    return [take_back, *others]


def _blow_of(reader: CampaignReader, line: Line) -> Blow | None:
    """The one that the line's step landed or changed, if it still stands."""
    step = step_of_line(reader.library, line.id) if line.kind == "harm" else None
    for _, before, after in transitions(reader.library, step.id) if step else ():
        if isinstance(before, Fight) and isinstance(after, Fight):
            known = {(one.id, one.result) for one in before.blows}
            news = [one.id for one in after.blows if (one.id, one.result) not in known]
            blows = [one for one in reader.fight.blows if one.id in news]
            return blows[0] if len(blows) == 1 and _target_name(reader, blows[0]) else None
    return None
