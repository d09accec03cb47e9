"""Preparing a session in private, and starting it and its encounters.

No step's label names a plan or what is in it, since players may see the bar.
"""

from functools import reduce
from typing import Any, Literal

from bedroll.core.base.amounts import Amount, roll_amount, total_of
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, Count, Name, by_id, new_id, put, without
from bedroll.core.base.record import Step
from bedroll.core.campaign import fights, foes, sessions, survivors, treasure
from bedroll.core.campaign.foe_conversion import hp_fields
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import Encounter, Foe, Plan
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context
from bedroll.core.inventory.finding import rolled_haul
from bedroll.core.storage.library import Listed

UNTITLED = "Next session"
_MOST_EARLIER_PLANS = 12


def find(reader: CampaignReader, plan: str, encounter: str) -> tuple[Plan, Encounter]:
    found = reader.part(plan, Plan)
    if one := by_id(found.encounters, encounter):
        return found, one
    raise Refused("That encounter is no longer in the plan.")


def _changed(plan: Plan, encounter: Encounter, label: str, **fields: Any) -> Step:
    after = plan.but(encounters=put(plan.encounters, encounter.but(**fields)))
    return Step(label, (quietly(after),))


@gm_command
def add_plan(reader: CampaignReader) -> Step:
    return Step("Plan a session", (quietly(reader.new("plan", name=UNTITLED)),))


@gm_command
def start_session(reader: CampaignReader, plan: str, title: Name = "") -> Step:
    """It joins a session that is under way. Players read a new one's `title`."""
    found = reader.part(plan, Plan)
    if found.status == "done":
        raise Refused("That plan has been started already.")
    tonight = sessions.under_way(reader)
    step = Step(f"Run a plan in {tonight.name}") if tonight else sessions.start(reader, title)
    started = found.but(status="done", began=reader.library.now())
    return Step(step.label, (*step.changes, quietly(started)))


@gm_command
def add_encounter(reader: CampaignReader, plan: str = "") -> Step:
    """With no plan, it starts one."""
    found = reader.part(plan, Plan) if plan else reader.new("plan", name=UNTITLED)
    new = {"name": f"Encounter {len(found.encounters) + 1}"}
    return Step("Add an encounter", (quietly(found.but(encounters=(*found.encounters, new))),))


@gm_command
def edit_encounter(
    reader: CampaignReader,
    plan: str,
    encounter: str,
    field: Literal["name", "notes"],
    value: str,
) -> Step:
    found, one = find(reader, plan, encounter)
    return _changed(found, one, "Edit an encounter", **{str(field): value})


@gm_command
def set_money(reader: CampaignReader, plan: str, encounter: str, amount: Amount) -> Step:
    """The money in an encounter's loot. Any dice wait until it starts."""
    found, one = find(reader, plan, encounter)
    return _changed(found, one, "Plan loot", **_money_fields(amount))


def _money_fields(amount: Amount) -> dict[str, Any]:
    if amount.dice:
        return {"purse": 0, "purse_dice": amount}
    return {"purse": amount.number, "purse_dice": None}


@gm_command
def remove_encounter(reader: CampaignReader, plan: str, encounter: str) -> Step:
    found, _ = find(reader, plan, encounter)
    after = found.but(encounters=without(found.encounters, encounter))
    return Step("Remove an encounter", (quietly(after),))


@gm_command
def move_encounter(
    reader: CampaignReader, plan: str, encounter: str, to: str = "", place: Count | None = None
) -> Step:
    """To a place in the plan `to`, or else its end. With no plan, it goes to a new one."""
    found, one = find(reader, plan, encounter)
    target = reader.part(to, Plan) if to else reader.new("plan", name=UNTITLED)
    encounters = list(without(target.encounters, encounter))
    encounters.insert(len(encounters) if place is None else place, one)
    changes = [quietly(target.but(encounters=encounters))]
    if to != plan:
        changes.append(quietly(found.but(encounters=without(found.encounters, encounter))))
    return Step("Move an encounter", tuple(changes))


@gm_command
def copy_encounter(reader: CampaignReader, plan: str, encounter: str) -> Step:
    """The copy follows it, and has not been played."""
    found, one = find(reader, plan, encounter)
    copy = one.but(
        id=new_id(),
        name=f"{one.name[: MAX_NAME - 7]} (copy)",
        foes=[foe.but(id=new_id()) for foe in one.foes],
        items=[item.but(id=new_id()) for item in one.items],
        played=False,
        survivors=(),
    )
    encounters = list(found.encounters)
    encounters.insert(encounters.index(one) + 1, copy)
    return Step("Copy an encounter", (quietly(found.but(encounters=encounters)),))


def _with_foes(
    reader: CampaignReader, plan: str, encounter: str, *counted: tuple[Foe, int]
) -> Step:
    found, one = find(reader, plan, encounter)
    planned = one.foes
    for foe, count in counted:
        fights.check_room(count, sum(other.count for other in planned))
        planned = (*planned, foe.but(id=new_id(), count=count))
    step = _changed(found, one, "Plan foes", foes=planned)
    return Step(step.label, (*step.changes, *fights.kept(reader, [foe for foe, _ in counted])))


@gm_command
def add_foes(
    reader: CampaignReader,
    plan: str,
    encounter: str,
    name: str,
    hp: Amount | None = None,
    armor: str = "",
    count: int | Amount | None = None,
    attacks: str | None = None,
    called: str = "",
) -> Step:
    """As in a fight, but any dice for HP or their number wait until the encounter starts."""
    read = foes.read(reader, name, hp=hp, armor=armor, count=count, attacks=attacks, called=called)
    counted = (
        (
            one.foe.but(count_dice=one.how_many if one.how_many.dice else None),
            one.how_many.span()[1],
        )
        for one in read.each()
    )
    return _with_foes(reader, plan, encounter, *counted)


@gm_command
def add_known(reader: CampaignReader, plan: str, encounter: str, id: str, count: int = 1) -> Step:
    return _with_foes(reader, plan, encounter, (foes.with_id(reader, id), count))


@gm_command
def add_random(
    reader: CampaignReader, context: Context, plan: str, encounter: str, count: int = 1
) -> Step:
    return _with_foes(reader, plan, encounter, (fights.random_foe(reader, context.random), count))


@gm_command
def edit_foe(
    reader: CampaignReader,
    plan: str,
    encounter: str,
    id: str,
    name: str,
    count: int,
    hp: Amount,
    armor: str,
    attacks: str,
    notes: str,
    alias: str = "",
) -> Step:
    found, one = find(reader, plan, encounter)
    fights.check_room(count, sum(other.count for other in without(one.foes, id)))
    foe = fights.one_of(one.foes, id)
    count_dice = foe.count_dice if count == foe.count else None
    foe = foe.but(name=name, alias=alias, count=count, count_dice=count_dice, **hp_fields(hp))
    after = put(one.foes, foes.edited(reader, foe, armor, attacks, notes))
    return _changed(found, one, "Edit planned foes", foes=after)


@gm_command
def add_loot(
    reader: CampaignReader, dice: Dice, plan: str, encounter: str, name: str, quantity: int = 1
) -> Step:
    """Dice for how many things there are roll now. Those for money wait."""
    found, one = find(reader, plan, encounter)
    rules = reader.rules.items
    haul = rolled_haul(name, reader.content, dice, quantity)
    money: dict[str, Any] = {}
    if haul.money:
        planned = one.purse_dice or Amount(number=one.purse)
        money = _money_fields(total_of([planned, haul.money]) or planned)
    items = reduce(rules.stored, haul.items, one.items)
    return _changed(found, one, "Plan loot", items=items, **money)


@gm_command
def edit_loot(reader: CampaignReader, plan: str, encounter: str, item: Any) -> Step:
    """`item` is one of the game's items, and takes the place of the one with its id."""
    found, one = find(reader, plan, encounter)
    return _changed(found, one, "Plan loot", items=treasure.with_edited(one, item))


@gm_command
def remove_from(reader: CampaignReader, plan: str, encounter: str, id: str) -> Step:
    """Take foes or an item out of an encounter."""
    found, one = find(reader, plan, encounter)
    if not by_id((*one.foes, *one.items), id):
        raise Refused("That is no longer in the encounter.")
    left = {
        "foes": without(one.foes, id),
        "items": without(one.items, id),
        "survivors": [survivor for survivor in one.survivors if survivor.planned != id],
    }
    return _changed(found, one, "Take something out of an encounter", **left)


@gm_command
def start_encounter(
    reader: CampaignReader,
    dice: Dice,
    plan: str,
    encounter: str,
    reveal: bool = False,
    afresh: bool = False,
) -> Step:
    """Its foes enter, or join a fight that is on. Its notes show there, and its loot waits.

    If some survived the last time, only they come, as hurt as they were, unless it starts `afresh`.
    """
    found, one = find(reader, plan, encounter)
    fight = fights.begun(reader)
    lines = [f"{one.name} begins"]
    present = len(fight.foes)
    returning = [] if afresh else survivors.as_foes(one)
    for foe in returning:
        fight = fights.returned(fight, foe)
        lines.append(f"Enter {fight.foes[-1].name} again, with {foe.hp} HP")
    for foe in () if returning else one.foes:
        count = fights.how_many(dice, foe, foe.count_dice or Amount(number=foe.count))
        fight, told = fights.entered(fight, dice, foe.but(planned=foe.id), count)
        lines += told
    if reveal:
        fight = fights.with_revealed(fight, [foe.id for foe in fight.foes[present:]])
    fight = fight.but(
        name=fight.name if fight.notes else one.name,
        notes="\n\n".join(filter(None, (fight.notes, one.notes))),
    )
    if not one.played:
        money, rolls = roll_amount(fight, dice, one.money, "Money in the loot")
        lines += [roll.line for roll in rolls]
        items = (item.but(id=new_id()) for item in one.items)
        fight = fight.but(items=(*fight.items, *items), purse=fight.purse + money)
    left_out = "That encounter was played before, so its loot is left out."
    again = (left_out,) if one.played and not returning else ()
    played = _changed(found, one, "Start an encounter", played=True, survivors=())
    kept = fights.kept(reader, (foe for foe in one.foes if not foes.called(reader, foe.name)))
    return Step(played.label, (*fights.told(fight, lines, again), *played.changes, *kept))


def is_running(plan: Listed) -> bool:
    return not plan.active and sessions.is_tonight(plan)


def in_order(reader: CampaignReader) -> list[Listed]:
    """Tonight's plans, then those still to start, then the rest, latest first."""
    entries = reader.listed("plan")
    return sorted(entries, key=lambda one: (not is_running(one), not one.active, -one.began))


def ready(reader: CampaignReader) -> list[tuple[Plan, Encounter]]:
    """The encounters that are unplayed or have survivors.

    They are tonight's plan's if there is one, else the unstarted plans', and then what is left over
    from the latest of the earlier plans.
    """
    entries = in_order(reader)
    current = [one for one in entries if is_running(one)] or [one for one in entries if one.active]
    earlier = [one for one in entries if not (one.active or is_running(one))]
    plans: list[Plan] = reader.readable([*current, *earlier[:_MOST_EARLIER_PLANS]])
    return [
        (plan, one) for plan in plans for one in plan.encounters if one.survivors or not one.played
    ]
