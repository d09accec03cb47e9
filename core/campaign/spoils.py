"""The end of a fight: its line in the recap, and the gear that it leaves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import counted, list_first_few, listed, stack
from bedroll.core.campaign import fights, survivors
from bedroll.core.campaign.reader import CampaignReader, StepBuilder, quietly
from bedroll.core.campaign.records import UNNAMED_FIGHT, Fight, Met
from bedroll.core.campaign.treasure import Transfer
from bedroll.core.commands.command import gm_command
from bedroll.core.storage.switches import condition_switches

MONEY = "money"
"""Stands for the spoils' money among the ids of their items."""

_OUTCOMES = {"down": "down", "fled": "fled", "yielded": "yielded", "standing": "still standing"}


def _stacks(met: Iterable[Met]) -> list[str]:
    counts = Counter(fights.name_and_number(one.public_name)[0] for one in met)
    return [stack(name, count) for name, count in counts.items()]


def recap_line(met: Sequence[Met]) -> str:
    """It names only the foes that were revealed: `Fought Wolf ×2 and 1 other: 2 down, 1 fled`."""
    if not met:
        return "Fought, with no foe hurt"
    names = _stacks(one for one in met if one.revealed)
    if hidden := sum(not one.revealed for one in met):
        names.append(counted(hidden, "other" if names else "foe"))
    outcomes = Counter(str(one.outcome) for one in met)
    ends = ", ".join(
        f"{outcomes[key]} {words}" for key, words in _OUTCOMES.items() if outcomes[key]
    )
    return f"Fought {listed(names)}: {ends}"


def _gms_account(fight: Fight) -> str:
    """As `recap_line`, with the planned encounter's name, and every foe by its own."""
    line = recap_line([one.but(revealed=True, seen_as="") for one in fight.met])
    return line if fight.name == UNNAMED_FIGHT else f"{fight.name}. {line}"


@gm_command
def end_fight(reader: CampaignReader) -> Step:
    """The gear of the fallen and of those who yielded waits with any planned loot."""
    if not reader.fighting():
        raise Refused("No fight is on.")
    builder, fight = StepBuilder(reader), reader.fight
    over = fights.without_foes(reader, fight, fight.foes)
    left = {"items": over.items, "purse": over.purse, "met": over.met, "began": over.began}
    ended = reader.new("fight", id=over.id, **left)
    builder.add(Change(ended, "The fight ends"))
    builder.add(*survivors.remembered(reader, fight.foes))
    if over.met or fight.foes:
        builder.add(Change(ended, _gms_account(over), "fight"))
        builder.add(Change(reader.campaign, recap_line(over.met), "fight"))
    for character in reader.party():
        builder.add_if_changed(reader.rules.characters.after_fight(character))
    holders = (reader.id, *reader.party_ids())
    used = tuple((id, condition_switches(reader.library.switches(id))) for id in holders)
    return replace(builder.step("End the fight"), used_switches=used)


@gm_command
def name_foes(reader: CampaignReader) -> Step:
    """Tell the recap of the last fight's foes that were never revealed."""
    fight = reader.fight
    hidden = [one for one in fight.met if not one.revealed]
    if reader.fighting() or not hidden:
        raise Refused("There is no ended fight whose foes are unnamed.")
    named = fight.but(met=[one.but(revealed=True) for one in fight.met])
    line = f"The foes were {listed(_stacks(fight.met))}"
    return Step(line, (quietly(named), Change(reader.campaign, line, "fight")))


@gm_command
def take_spoils(reader: CampaignReader, holder: str, ids: Sequence[str] | None = None) -> Step:
    """These or, with no ids, all, for a character or the treasure."""
    fight, rules, transfer = reader.fight, reader.rules.items, Transfer(reader)
    items = [item for item in fight.items if ids is None or item.id in ids]
    money = fight.purse if ids is None or MONEY in ids else 0
    if reader.fighting() or not (items or money):
        raise Refused("There are no spoils to take.")
    left = [item for item in fight.items if item not in items]
    transfer.add(quietly(fight.but(items=left, purse=fight.purse - money)))
    for item in items:
        transfer.give(holder, item)
    transfer.pay(holder, money)
    counts: Counter[str] = Counter()
    for item in items:
        counts[item.name] += rules.row(item).quantity
    names = [stack(name, count) for name, count in counts.items()]
    return transfer.found(
        holder, list_first_few([*([rules.coins(money)] if money else []), *names], 12)
    )


@gm_command
def leave_spoils(reader: CampaignReader) -> Step:
    fight = reader.fight
    if reader.fighting() or not (fight.items or fight.purse or fight.met):
        raise Refused("There are no spoils to leave.")
    return Step("Leave the fight behind", (quietly(fight.but(items=(), purse=0, met=())),))
