"""A session's plan, as the Prep tab shows it."""

from functools import partial

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.text import dotted, listed, shorten
from bedroll.core.campaign import plans
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOE_HP, MAX_FOES, Encounter, Foe, Plan
from bedroll.core.campaign.view.lists import foe_row
from bedroll.core.campaign.view.rows import foe_questions
from bedroll.core.commands.command import Command
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.parts import Row


def plan_rows(reader: CampaignReader) -> list[Row]:
    """Tonight's, then those still to start, then the rest, latest first."""
    entries = reader.listed("plan")
    entries.sort(key=lambda one: (not plans.is_running(one), not one.active, -one.began))
    return [
        Row(dotted(shorten(one.name, 30), "" if one.active else "started"), key=one.id)
        for one in entries
    ]


def start_plan(reader: CampaignReader, plan: Plan) -> Offer:
    label = "Start this session" if plan.status == "open" else "Started"
    about = "The session goes in the journal, under this title. The rest stays yours alone."
    return Offer(
        label,
        Command.of(plans.start_session, reader, plan.id),
        icon="play",
        style="plain",
        tooltip=about,
    )


def encounter_rows(plan: Plan) -> list[Row]:
    return [
        Row(
            one.name,
            "played" if one.played else "",
            detail=listed(foe.counted_name() for foe in one.foes) or "No foes yet",
            icon="circle-check" if one.played else "swords",
            key=one.id,
        )
        for one in plan.encounters
    ]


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
        form = partial(_foe_form, reader, plan, encounter.id, foe)
        offers = [
            Offer(
                "",
                Ask.fixed(form),
                icon="pencil",
                style="quiet",
                tooltip=edit,
                accessible_name=edit,
            ),
            _removal(reader, plan, encounter, foe.id, foe.name),
        ]
        rows.append(
            Row(foe.counted_name(), detail=dotted(shown.value, shown.detail), offers=offers)
        )
    return rows


def _foe_form(reader: CampaignReader, plan: str, encounter: str, foe: Foe) -> Form:
    rules = reader.rules.foes
    numbers = foe.name, foe.count, read_amount(foe.typed_hp())
    texts = rules.typed_armor(foe), rules.typed_attacks(foe), foe.notes
    questions = [
        Question("name", "Name", "line"),
        Question("count", "How many", "number", least=1, most=MAX_FOES),
        Question("hp", "HP", "amount", least=1, most=MAX_FOE_HP),
        *foe_questions(rules),
    ]
    command = Command.of(plans.edit_foe, reader, plan, encounter, foe.id, *numbers, *texts)
    command = command.given(alias=foe.alias)
    return Form(f"Edit {foe.name}", command, questions, "Change")


def planned_loot(reader: CampaignReader, plan: str, encounter: Encounter) -> list[Offer]:
    """Each item, as the chip that removes it."""
    rows = map(reader.rules.items.row, encounter.items)
    return [
        _removal(reader, plan, encounter, one.id, one.title)._replace(label=one.title, style="chip")
        for one in rows
    ]
