"""A session's plan, as the Prep tab shows it."""

from functools import partial
from typing import Any

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.model import by_id
from bedroll.core.base.text import join_with_dots, list_first_few, listed, shorten
from bedroll.core.campaign import plans, sessions
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOE_HP, MAX_FOES, Encounter, Foe, Plan
from bedroll.core.campaign.view import loot
from bedroll.core.campaign.view.lists import foe_row
from bedroll.core.campaign.view.rows import foe_questions
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import NewEntry, ShowEntry
from bedroll.core.views.forms import Form, FormButton, Question
from bedroll.core.views.model_forms import Editor
from bedroll.core.views.offers import Ask, Menu, Offer, OpenDialog, as_icon
from bedroll.core.views.parts import Row

_MOST_PLANS = 12


def start_plan(reader: CampaignReader, plan: Plan) -> Offer:
    start = Command.of(plans.start_session, reader, plan.id)
    has_title_to_give = plan.name != plans.UNTITLED and not sessions.under_way(reader)
    return Offer(
        "Start this session" if plan.status == "open" else "Started",
        Ask.fixed(_title_form, start, plan.name) if has_title_to_give else start,
        tooltip="The session goes in the journal. The plan stays yours alone.",
    )


def _title_form(start: Command, planned: str) -> Form:
    """The plan's title may give a twist away, so Enter alone does not use it."""
    return Form(
        "Start the session",
        start,
        [Question("title", "Title", "line", hint="Any title, or none")],
        "Start",
        f"Players can read a session’s title. They have not seen the plan’s: “{planned}”.",
        other_buttons=[FormButton("Use the plan’s title", {"title": planned})],
    )


def plan_offers(reader: CampaignReader, plan: Plan) -> list[Offer]:
    """Over its notes: the way to each of its encounters, and to add one."""
    opening = [
        Offer(
            one.name,
            OpenDialog(ShowEntry(plan.id, one.id)),
            icon=encounter_icon(one),
            tooltip=listed(foe.counted_name() for foe in one.foes) or "No foes yet",
        )
        for one in plan.encounters
    ]
    add = Offer("New encounter", OpenDialog(NewEntry("encounter")), icon="plus", style="link")
    return [*opening, add]


def encounter_icon(encounter: Encounter) -> str:
    if encounter.survivors:
        return "footprints"
    return "circle-check" if encounter.played else "swords"


def encounter_menu(reader: CampaignReader, plan: Plan, encounter: Encounter) -> Menu:
    ids = plan.id, encounter.id
    move = Command.of(plans.move_encounter, reader, *ids)
    place = [one.id for one in plan.encounters].index(encounter.id)
    lines: list[Offer | None] = []
    if place:
        lines.append(Offer("Move up", move.given(to=plan.id, place=place - 1)))
    if place + 1 < len(plan.encounters):
        lines.append(Offer("Move down", move.given(to=plan.id, place=place + 1)))
    others = [one for one in plans.in_order(reader) if one.id != plan.id][:_MOST_PLANS]
    return [
        *lines,
        *(Offer(f"Move to {shorten(one.name, 40)}", move.given(to=one.id)) for one in others),
        Offer("Move to a new plan", move),
        None,
        Offer("Make a copy", Command.of(plans.copy_encounter, reader, *ids)),
        Offer("Delete this encounter", Command.of(plans.remove_encounter, reader, *ids)),
    ]


def how_it_went(encounter: Encounter) -> str:
    """Blank until it is played."""
    if not encounter.survivors:
        return (
            "Played. Starting it again brings all its foes, and no loot."
            if encounter.played
            else ""
        )
    each = (
        f"{one.name} ({join_with_dots(one.fate, f'{one.hp} of {one.max_hp} HP')})"
        for one in encounter.survivors
    )
    return f"Survived: {list_first_few(each, 12)}. Starting it brings only them back."


def _removal(reader: CampaignReader, plan: str, encounter: Encounter, id: str, name: str) -> Offer:
    command = Command.of(plans.remove_from, reader, plan, encounter.id, id)
    return Offer(
        "",
        command,
        icon="x",
        style="quiet",
        tooltip=f"Remove {name}",
        accessible_name=f"Remove {name}",
    )


def planned_foes(reader: CampaignReader, plan: str, encounter: Encounter) -> list[Row]:
    rows = []
    for foe in encounter.foes:
        shown, edit = foe_row(reader, foe), f"Edit {foe.name}"
        offers = [
            Offer(
                "",
                Ask.fixed(_foe_form, reader, plan, encounter.id, foe),
                icon="pencil",
                style="quiet",
                tooltip=edit,
                accessible_name=edit,
            ),
            _removal(reader, plan, encounter, foe.id, foe.name),
        ]
        rows.append(
            Row(foe.counted_name(), detail=join_with_dots(shown.value, shown.detail), offers=offers)
        )
    return rows


def _foe_form(reader: CampaignReader, plan: str, encounter: str, foe: Foe) -> Form:
    rules = reader.rules.foes
    numbers = foe.name, foe.count, read_amount(foe.typed_hp())
    texts = rules.typed_armor(foe), rules.typed_attacks(foe), foe.notes
    questions = [
        Question("name", "Name", "line"),
        Question("count", "How many", "number", least=1, most=MAX_FOES),
        Question("hp", "HP", "amount", least=1, most=MAX_FOE_HP, beside=True),
        *foe_questions(rules),
    ]
    command = Command.of(plans.edit_foe, reader, plan, encounter, foe.id, *numbers, *texts)
    command = command.given(alias=foe.alias)
    return Form(f"Edit {foe.name}", command, questions, "Change")


def planned_loot(reader: CampaignReader, plan: str, encounter: Encounter) -> list[Row]:
    rows = []
    for one in map(reader.rules.items.row, encounter.items):
        edit = loot.editing(reader, plan, partial(_loot_editor, encounter.id, one.id))
        offers = [
            as_icon(Offer(f"Edit {one.title}", edit, icon="pencil")),
            _removal(reader, plan, encounter, one.id, one.title),
        ]
        rows.append(Row(one.title, detail=one.detail, offers=offers))
    return rows


def _loot_editor(encounter: str, id: str, plan: Plan) -> Editor[Any]:
    found = by_id(plan.encounters, encounter)
    store = partial(Command.of, plans.edit_loot, plan.campaign or "", plan.id, encounter)
    return loot.editor_of(found.items if found else (), id, store)
