"""Makes a game's sample campaign from its file in `resources/samples`, and its adventure."""

import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from random import Random
from typing import Any

from bedroll import resources
from bedroll.core.adventures.folder import own_adventure
from bedroll.core.adventures.importing import Linking, new_entry
from bedroll.core.adventures.reading import Adventure, read_adventure
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import new_id
from bedroll.core.base.record import Change, Record, created
from bedroll.core.campaign.game_rules import campaign_rules
from bedroll.core.campaign.reader import new_record, quietly
from bedroll.core.character import Character
from bedroll.core.content.packs import Pack, builtin, read_toml

_LEVEL = 3
_WEEK = 7 * 86_400


def sample_campaign(
    game_id: str, id: str, party_ids: Sequence[str], *, past: bool
) -> Iterator[Change[Record]]:
    """Its one session was played a week ago. With `past`, the journal gets that session's lines."""
    sample = read_toml(resources.FOLDER / "samples" / f"{game_id}.toml")
    rules, content, random = campaign_rules(game_id), _content(game_id), Random(8)
    catalog = {foe.name: foe for foe in rules.foes.catalog(content)}

    def items(names: Sequence[str]) -> list[Any]:
        return [game(content.game).read_gear(name, content).items[0] for name in names]

    adventure = sample_adventure(game_id)
    note_ids = [new_id() for _ in adventure.pages]
    linking = Linking(adventure.pages, note_ids, None)

    def linked(fields: dict[str, Any]) -> dict[str, Any]:
        for field in fields.keys() & {"notes", "gm_notes"}:
            fields[field] = linking.stored(fields[field])
        return fields

    def part(kind: str, **fields: Any) -> Change[Record]:
        return quietly(new_record(kind, game_id, campaign=id, **linked(fields)))

    own = linked({field: sample[field] for field in ("notes", "day", "purse")})
    name = f"Sample {GAMES[game_id].title} party"
    campaign = new_record(
        "campaign", game_id, id=id, name=name, items=items(sample["treasure"]), **own
    )
    party = [
        _character(game_id, random, wanted).but(id=one, campaign=id)
        for one, wanted in zip(party_ids, sample["party"], strict=True)
    ]
    yield from map(created, (campaign, *party))

    began, session = time.time() - _WEEK, sample["session"]
    for minutes, event in enumerate(session.pop("events"), 1):
        if past:
            yield Change(campaign, event["text"], event["kind"], at=began + 60 * minutes)
    attendance = [{"id": one.id, "name": one.name} for one in party]
    yield part(
        "session", began=began, played=date.fromtimestamp(began), attendance=attendance, **session
    )
    for goal in sample["goals"]:
        yield part("goal", holders=[party_ids[goal.pop("who")]] if "who" in goal else [], **goal)
    for page, note_id in zip(adventure.pages, note_ids, strict=True):
        source = f"{adventure.name}/{page.path}"
        is_hidden = page.title not in sample["known"]
        yield quietly(
            new_entry(campaign, linking.linked(page), source, note_id, is_hidden=is_hidden)
        )
    for encounter in sample["plan"]["encounters"]:
        encounter["foes"] = [catalog[name].but(count=n) for name, n in encounter["foes"].items()]
        encounter["items"] = items(encounter.get("items", ()))
        linked(encounter)
    yield part("plan", **sample["plan"])


@cache
def sample_adventure(game_id: str) -> Adventure:
    return read_adventure(own_adventure(game_id))


def _content(game_id: str) -> Any:
    pack: type[Pack] = game(game_id).pack
    return builtin(pack)


def _character(game_id: str, random: Random, wanted: Mapping[str, object]) -> Character:
    """The first random one with these fields. True or false says whether a list has entries."""
    while True:
        made: Character = game(game_id).random(_content(game_id), random, _LEVEL)
        found = {field: getattr(made, field) for field in wanted}
        if all(wanted[field] in (value, bool(value)) for field, value in found.items()):
            return made
