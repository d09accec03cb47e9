"""Who is in a campaign, and what is done to several of them at once."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import median_low
from typing import TypeVar

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Change, Step, edit
from bedroll.core.base.text import list_first_few, one_line
from bedroll.core.campaign import sessions
from bedroll.core.campaign.game_rules import LooseEnd, Who
from bedroll.core.campaign.reader import CampaignReader, StepBuilder, new_record
from bedroll.core.campaign.records import Campaign
from bedroll.core.character import Character, condition_name
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context
from bedroll.core.storage.library import Library

T = TypeVar("T")

_RECENT_LINES = 20


def found(library: Library, game_id: str, name: str, members: Sequence[str] = ()) -> Step:
    """A new campaign, which is the step's first change. It keeps house rules that all agree on."""
    if not one_line(name):
        raise Refused("Give the campaign a name.")
    campaign: Campaign = new_record("campaign", game_id, name=name)
    characters = [_recruit(library, campaign, id) for id in members]
    if len(rules := {character.rules for character in characters}) == 1:
        campaign = campaign.but(rules=rules.pop())
    joins = (_joined(character, campaign) for character in characters)
    return Step(f"Start {campaign.name}", (Change(campaign, "The campaign begins"), *joins))


@gm_command
def delete(reader: CampaignReader) -> Step:
    """Bin the campaign with its parts. Its characters stay in the library."""
    parts = [
        one.id for one in reader.library.listed(None, campaign=reader.id) if one.kind != "character"
    ]
    return Step(f"Delete {reader.campaign.name}", binned=(reader.id, *parts))


def _recruit(library: Library, campaign: Campaign, id: str) -> Character:
    character = library.get(id)
    if not isinstance(character, Character) or character.game != campaign.game:
        raise Refused(f"{character.name} is not a {GAMES[campaign.game].title} character.")
    return character


def _joined(character: Character, campaign: Campaign) -> Change[Character]:
    warnings = []
    if character.rules != campaign.rules:
        warnings.append(f"{character.name} now plays by the campaign’s house rules.")
    after = character.but(campaign=campaign.id, rules=campaign.rules)
    return Change(after, f"Joined {campaign.name}", warnings=tuple(warnings))


@gm_command
def join(reader: CampaignReader, ids: Sequence[str]) -> Step:
    """Anyone who is in another campaign leaves it."""
    characters = [_recruit(reader.library, reader.campaign, id) for id in chosen(ids)]
    if here := list_first_few(one.name for one in characters if one.campaign == reader.id):
        raise Refused(f"Already in this campaign: {here}.")
    return welcome(reader, characters)


def welcome(reader: CampaignReader, characters: Sequence[Character]) -> Step:
    """Add these to the party, whether or not they are in the library yet."""
    joins = (_joined(character, reader.campaign) for character in characters)
    label = f"Add {list_first_few(character.name for character in characters)} to the party"
    return Step(label, (*joins, *sessions.arrivals(reader, characters)))


@gm_command
def leave(reader: CampaignReader, id: str) -> Step:
    return Step.of(Change(reader.character(id).but(campaign=None), f"Left {reader.campaign.name}"))


def party_level(reader: CampaignReader) -> int:
    """The middle level of the living or, if there are none, of the dead."""
    characters = reader.party() or reader.readable(reader.members("dead"))
    level: int = median_low([reader.rules.characters.level(one) for one in characters] or [1])
    return min(level, game(reader.campaign.game).max_level)


@gm_command
def replacement(reader: CampaignReader, context: Context, fallen: str | None = None) -> Step:
    """A random character of the party's level, for the player of the one who fell."""
    campaign = reader.campaign
    level = party_level(reader)
    made = game(campaign.game).random(reader.content, context.random, level, campaign.rules)
    if fallen is None:
        return welcome(reader, [made])
    dead = reader.character(fallen)
    step = welcome(reader, [made.but(player=dead.player)])
    succeeded = Change(dead, f"Replaced by {made.name}", about=made.id)
    return Step(step.label, (*step.changes, succeeded))


def replacements(reader: CampaignReader, fallen: str) -> set[str]:
    """The ids of those whom the GM has brought in for this character since their death."""
    lines = reader.library.journal(record=fallen, kinds=("play", "death"), limit=_RECENT_LINES)
    since = takewhile(lambda line: line.kind != "death", lines)
    return {line.about for line in since if line.about}


@gm_command
def apply_rules(reader: CampaignReader) -> Step:
    """Bring back into line a character who was imported, or changed, with other house rules."""
    rules = reader.campaign.rules
    line = "Took the campaign’s house rules"
    astray = (one for one in reader.party() if one.rules != rules)
    return Step(line, tuple(Change(one.but(rules=rules), line) for one in astray))


def everyone(reader: CampaignReader) -> list[Who]:
    """The party with its hirelings and pets."""
    return [row.who for one in reader.party() for row in reader.rows(one)]


def chosen(ids: Sequence[T]) -> Sequence[T]:
    if not ids:
        raise Refused("Tick at least one character.")
    return list(dict.fromkeys(ids))


@gm_command
def afflict(reader: CampaignReader, id: str, condition: str) -> Step:
    name = condition_name(condition)
    return Step.of(reader.rules.characters.afflict(reader.in_play(id), name, reader.content))


@gm_command
def relieve(reader: CampaignReader, id: str, condition: str) -> Step:
    character, rules = reader.character(id), reader.rules.characters
    if condition not in rules.conditions(character):
        raise Refused(f"{character.name} has no such condition.")
    return Step.of(rules.relieve(character, condition))


def wages_due(reader: CampaignReader) -> int:
    return sum(map(reader.rules.characters.wages_due, reader.party()))


@gm_command
def new_day(reader: CampaignReader) -> Step:
    builder, wages = StepBuilder(reader), wages_due(reader)
    add_new_day(reader, builder)
    paid = f", with {reader.rules.items.coins(wages)} in wages" if wages else ""
    return builder.step(f"Day {builder.campaign.day:,} begins{paid}")


@gm_command
def set_day(reader: CampaignReader, dice: Dice, amount: Amount) -> Change[Campaign]:
    """Correct the day, with no wages or other effects. A signed amount is a change."""
    campaign = reader.campaign
    return edit(campaign, "Day", day=amount.starting_from(campaign.day).roll(dice, why="Day").total)


def add_new_day(reader: CampaignReader, builder: StepBuilder) -> None:
    """Add a new day to a step."""
    day = builder.campaign.day + 1
    builder.add(Change(builder.campaign.but(day=day), f"Day {day:,} begins"))
    for character in reader.party():
        builder.add_if_changed(reader.rules.characters.new_day(builder.character(character.id)))


@gm_command
def award(
    reader: CampaignReader, ids: Sequence[str], aim: str, text: str = "", goal: str = ""
) -> Step:
    """Each player takes the level or the advance on their own sheet, when they are ready."""
    rules = reader.rules.characters
    reader.rules.check_aim(aim)
    words = one_line(text)
    changes = tuple(rules.award(reader.in_play(id), aim, words, goal) for id in chosen(ids))
    return Step(
        f"Award a {rules.advance} to {list_first_few(one.state.name for one in changes)}", changes
    )


def loose_ends(reader: CampaignReader, limit: int | None = None) -> list[LooseEnd]:
    """Those of the first `limit` characters, led by whose each is. With everyone, the wages too."""
    rules, characters = reader.rules.characters, reader.party(limit)
    names = distinct_names(characters)
    wages = wages_due(reader) if limit is None or reader.party_size() <= limit else 0
    bill = [LooseEnd("Wages due tomorrow", reader.rules.items.coins(wages))] if wages else []
    return bill + [
        end._replace(text=f"{names[character.id]}: {end.text}")
        for character in characters
        for end in rules.loose_ends(character)
    ]
