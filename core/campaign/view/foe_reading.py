"""A foe's text beside how it was read, where each number can be corrected before it is added."""

from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Record
from bedroll.core.campaign import foes
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOE_HP, MAX_FOES
from bedroll.core.commands.command import Command
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.readings import reading_panel

_HINT = "Paste a stat block of this game or another, or type: Crab: HP 5, armor 2, pincer d6+1"


def foe_text_form(campaign: Record, asking: Asking, adding: Command, button: str) -> Form:
    """`adding` is `add_foes` of a fight or a plan, with whatever has been typed so far."""
    reader = CampaignReader(asking.viewer.library, campaign.id)
    rules, answers = reader.rules.foes, asking.answers
    text = asking.text("name", adding.value("name"))
    typed: dict[str, Any] = {
        "called": asking.text("called"),
        "hp": asking.amount("hp") if "hp" in answers else adding.value("hp"),
        "count": asking.amount("count") if "count" in answers else adding.value("count"),
        "armor": asking.text("armor", adding.value("armor")),
        "attacks": asking.text("attacks") if "attacks" in answers else None,
    }
    if "armor" in answers and not typed["armor"].strip():
        typed["armor"] = "0"
    shown = dict(typed, attacks=typed["attacks"] or "")
    preview, warnings = [], []
    heading = ""
    try:
        read = foes.read(reader, text, **typed)
    except Refused as refusal:
        warnings = [str(refusal)] if text.strip() else []
    else:
        preview = [reading_panel(foes.reading(reader, read))]
        heading = "The first foe" if read.others else ""
        shown = {
            "called": read.foe.name,
            "hp": read.foe.hit_dice or Amount(number=read.foe.max_hp),
            "count": read.how_many,
            "armor": rules.typed_armor(read.foe),
            "attacks": rules.typed_attacks(read.foe),
        }
    questions = [
        Question("name", "Text", "text", hint=_HINT, value=text),
        Question("called", "Name", "line", value=shown["called"], heading=heading),
        Question("count", "How many", "amount", least=1, most=MAX_FOES, value=shown["count"]),
        Question("hp", "HP", "amount", least=1, most=MAX_FOE_HP, value=shown["hp"]),
        Question("armor", "Armor", "line", hint=rules.armor_hint, value=shown["armor"]),
        Question("attacks", "Attacks", "text", hint=rules.attacks_hint, value=shown["attacks"]),
    ]
    command = adding.given(name=text, **typed)
    return Form("Add a foe", command, questions, button, preview=preview, warnings=warnings)
