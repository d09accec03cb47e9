"""A campaign's lists: goals, journal entries, kept foes, graves and the fight's log."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from bedroll.core.audience import GM, TABLE, Audience, sees_line
from bedroll.core.base.dates import long_date
from bedroll.core.base.names import distinct_names, natural_key
from bedroll.core.base.text import join_with_dots, list_first_few
from bedroll.core.campaign import foes, goals, party, spoils
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Foe, Goal
from bedroll.core.campaign.view.rows import open_sheet
from bedroll.core.commands.characters import revive
from bedroll.core.commands.command import Command
from bedroll.core.storage.library import Line, Listed
from bedroll.core.views.offers import Menu, Offer
from bedroll.core.views.parts import Panel, Row

_KIND_ICONS = {
    "session": "calendar",
    "campaign": "tent",
    "character": "user",
    "goal": "target",
    "table": "dices",
    "plan": "notebook-pen",
}
TOPIC_ICONS = {"person": "user", "place": "map-pin", "employer": "briefcase", "ruling": "scale"}
_GRAVE_ICONS = {"dead": "skull", "retired": "armchair"}
_FIGHTING = ("roll", "harm", "bargain", "death")
"""The kinds of line that the fight's log shows between fights too."""
_MOST_GOALS = 30
_RECENT_DEATHS = 50


def _seen(audience: Audience, entries: Iterable[Listed]) -> list[Listed]:
    return [entry for entry in entries if audience == GM or not entry.gm_only]


def entry_rows(entries: Iterable[Listed], audience: Audience = GM) -> list[Row]:
    """Sessions, goals and notes, as the journal lists them."""
    seen = _seen(audience, entries)
    return [Row(one.name, detail=one.summary, icon=_icon(one), key=one.id) for one in seen]


def _icon(entry: Listed) -> str:
    if entry.gm_only and entry.kind not in ("table", "plan"):
        return "lock"
    if entry.kind == "goal" and not entry.active:
        return "circle-check"
    return _KIND_ICONS.get(entry.kind) or TOPIC_ICONS.get(entry.topic, "sticky-note")


def open_goals(reader: CampaignReader, audience: Audience = GM) -> list[Row]:
    return [
        Row(one.name, one.summary, icon=_icon(one), key=one.id)
        for one in _seen(audience, reader.open_goals(_MOST_GOALS))
    ]


def whose_goal(reader: CampaignReader, goal: Goal) -> str:
    if not goal.holders:
        return "The whole party"
    names = distinct_names(reader.members())
    return list_first_few(names[id] for id in names if id in goal.holders) or "No one in the party"


def goal_offer(reader: CampaignReader, goal: Goal) -> Offer:
    """To finish it, or to open it again."""
    if goal.status == "done":
        reopen = Command.of(goals.reopen, reader, goal.id)
        return Offer("Done. Open it again", reopen, icon="rotate-ccw", style="plain")
    awarded = goal.awarded and not goals.to_award(reader, goal)
    words = "awarded before" if awarded else f"award the {reader.rules.characters.advance}"
    return Offer(
        f"Done: {words}", Command.of(goals.complete, reader, goal.id), icon="check", style="primary"
    )


def foe_row(reader: CampaignReader, foe: Foe) -> Row:
    """A foe that is not in a fight yet."""
    rules = reader.rules.foes
    armor = rules.row(foe, reader.campaign.rules).armor.total
    numbers = f"{foe.typed_hp()} HP · armor {armor}"
    return Row(foe.name, numbers, detail=rules.stats(foe), about=foe.notes, key=foe.id)


def known_foes(reader: CampaignReader) -> list[Row]:
    """The kept ones, which are `on`, and then those of the packs and the notes."""
    kept = {foe.id for foe in reader.bestiary.foes}
    known = sorted(foes.known(reader), key=lambda foe: (foe.id not in kept, natural_key(foe.name)))
    return [
        foe_row(reader, foe)._replace(
            on=foe.id in kept, icon="bookmark" if foe.id in kept else "book-open"
        )
        for foe in known
    ]


def fight_log(reader: CampaignReader, count: int) -> list[Line]:
    """The lines of play since the fight began. Of all that is secret, it shows only the foes."""
    library, fight = reader.library, reader.fight
    lines = library.journal(campaign=reader.id, since=fight.began, limit=3 * count)
    told_in_full = {
        line.at for line in lines if line.record == fight.id and line.kind in ("harm", "fight")
    }
    shown = []
    for line in lines:
        is_repeat = line.record != fight.id and line.at in told_in_full and line.kind != "roll"
        is_fighting = fight.status == "on" or line.record == fight.id or line.kind in _FIGHTING
        if line.kind == "edit" or is_repeat or not is_fighting:
            continue
        if line.record in (reader.id, fight.id):
            shown.append(line)
        elif sees_line(TABLE, library, line):
            shown.append(line._replace(text=f"{line.name}: {line.text}"))
    return shown[:count]


def holders(reader: CampaignReader, *more: str) -> list[tuple[str, str]]:
    """The treasure, then the party, with any others such as the dead."""
    shown = {*reader.party_ids(), *more}
    people = ((id, name) for id, name in reader.names(longest=32).items() if id in shown)
    return [(reader.id, "The treasure"), *people]


def _loot_rows(reader: CampaignReader, purse: int, items: Iterable[Any]) -> list[Row]:
    rules = reader.rules.items
    money = [Row(rules.coins(purse), icon="coins", key=spoils.MONEY)] if purse > 0 else []
    return money + [Row(one.title, icon="dot", key=one.id) for one in map(rules.row, items)]


def aftermath(reader: CampaignReader) -> Panel | None:
    """After a fight: its line in the recap, and the spoils that wait to be taken."""
    fight = reader.fight
    if fight.status == "on" or not (fight.met or fight.items or fight.purse):
        return None
    rows = _loot_rows(reader, fight.purse, sorted(fight.items, key=lambda item: item.name))
    offers = []
    if not all(one.revealed for one in fight.met):
        about = "The recap names only foes that were revealed to the players."
        name = Command.of(spoils.name_foes, reader)
        offers.append(
            Offer("Name them in the recap", name, icon="eye", style="plain", tooltip=about)
        )
    leave = Command.of(spoils.leave_spoils, reader)
    offers.append(Offer("Leave the rest" if rows else "Done", leave, style="plain"))
    told = spoils.recap_line(fight.met) if fight.met else ""
    return Panel("spoils", "Spoils", "gem", rows, offers, told)


def graves(reader: CampaignReader) -> list[Row]:
    """The dead, latest first, and then the retired."""
    deaths = reader.library.journal(campaign=reader.id, kinds=("death",), limit=_RECENT_DEATHS)
    latest = {line.record: line.at for line in reversed(deaths)}
    entries = [entry for status in _GRAVE_ICONS for entry in reader.members(status)]
    entries.sort(key=lambda entry: (entry.status, -latest.get(entry.id, 0)))
    names = distinct_names(entries)
    return [
        Row(names[one.id], detail=one.summary, icon=_GRAVE_ICONS[one.status], key=one.id)
        for one in entries
    ]


class Grave(NamedTuple):
    icon: str
    who: str
    fate: str
    left_behind: Sequence[Row]
    menu: Menu


def grave(reader: CampaignReader, character: Any) -> Grave:
    id = character.id
    deaths = reader.library.journal(record=id, kinds=("death",), limit=1)
    when = "".join(f" on {long_date(date.fromtimestamp(line.at))}" for line in deaths)
    died = f"Died{when}: {character.cause_of_death}".removesuffix(": ")
    return Grave(
        _GRAVE_ICONS[character.status],
        join_with_dots(character.summary(), character.player and f"played by {character.player}"),
        died if character.status == "dead" else "Retired",
        _loot_rows(reader, reader.rules.items.purse(character), character.items),
        [
            open_sheet(id),
            Offer("Bring back into play", Command.of(revive, id)),
            Offer("Leave the campaign", Command.of(party.leave, reader, id)),
        ],
    )
