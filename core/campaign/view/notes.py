"""What the GM can do with a note or a roll table."""

from collections.abc import Sequence
from functools import partial

from bedroll.core.base.text import counted, join_with_dots
from bedroll.core.campaign import entries, fights, foes, handouts
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import TOPICS, Note, Passage, Topic, Written
from bedroll.core.commands.command import Command
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.notes.links import preview
from bedroll.core.views.dialogs import AsPlayersSee, PrintHandout
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Menu, Offer, OpenDialog, OpenMenu

_MOST_LISTED = 20


def who_can_read(note: Note) -> str:
    """For its GM."""
    if note.gm_only:
        picture = " Its picture is on the players’ phones." if note.handout else ""
        return f"Only you can read this.{picture}"
    phones = "on their phones, " if note.handout == "note" else ""
    return f"Players can read this {phones}in their copy and in the chronicle."


def handout_offers(reader: CampaignReader, note: Note) -> list[Offer]:
    about = "Shows it on the table screen and the players’ phones."
    reveal = partial(Command.of, handouts.reveal, reader, note.id)
    offers = []
    if note.handout != "note":
        offers.append(
            Offer("Reveal", reveal("note"), icon="eye", tooltip=f"{about} Not the GM’s notes.")
        )
    if note.portrait and not note.handout:
        offers.append(
            Offer("Reveal only the picture", reveal("picture"), icon="image", tooltip=about)
        )
    if note.on_screen:
        off = Command.of(handouts.clear_screen, reader)
        offers.append(Offer("On the table screen", off, icon="tv", on=True, tooltip="Take it off."))
    elif note.handout:
        offers.append(Offer("On the table screen", reveal(note.handout), icon="tv", on=False))
    if note.handout:
        back = Command.of(handouts.take_back, reader, note.id)
        what = "the picture" if note.handout == "picture" else "the handout"
        offers.append(Offer(f"Take {what} back", back, icon="eye-off"))
    return [
        *offers,
        Offer("Print it alone…", OpenDialog(PrintHandout(note.id)), icon="printer"),
        Offer("See it as players do", OpenDialog(AsPlayersSee(note.id)), icon="users"),
    ]


def shown_offers(reader: CampaignReader, record: Written) -> list[Offer]:
    """While any of its passages are being shown: the menu that takes them back."""
    shown = [one for one in reader.progress.passages if one.source == record.id]

    def back(passages: Sequence[Passage]) -> Command:
        return Command.of(handouts.take_passages_back, reader, [one.id for one in passages])

    def menu() -> Menu:
        off = Offer("Clear the table screen", Command.of(handouts.clear_screen, reader))
        each = [
            Offer(f"Take back: {preview(one.text, 40) or 'a picture'}", back([one]))
            for one in shown[:_MOST_LISTED]
        ]
        clearing = [off] if any(one.on_screen for one in shown) else []
        return [*clearing, Offer("Take it all back", back(shown)), None, *each]

    label = f"{counted(len(shown), 'passage')} shown"
    return [Offer(label, OpenMenu(menu), icon="tv")] if shown else []


def foe_offers(reader: CampaignReader, note: Note) -> tuple[str, list[Offer]]:
    """The numbers that a person fights with, and what can be done about them."""
    choose = Ask.fixed(_foe_form, reader, note)
    if not note.foe:
        give = Offer("Give a foe’s numbers…", choose, icon="swords")
        return "", [give] if note.topic in ("person", "employer") else []
    change = Offer("Change…", choose, accessible_name="Change the foe’s numbers")
    foe = foes.called(reader, note.foe)
    if foe is None:
        return f"{note.foe} is no longer in the bestiary.", [change]
    fight = Command.of(fights.add_person, reader, note.id)
    numbers = join_with_dots(foe.name, f"{foe.typed_hp()} HP", reader.rules.foes.stats(foe))
    return numbers, [Offer("Add to the fight", fight, icon="swords"), change]


def _foe_form(reader: CampaignReader, note: Note) -> Form:
    choices = [("", "None"), *((one.name, one.name) for one in foes.known(reader))]
    return Form(
        "A foe’s numbers",
        Command.of(entries.edit, note, "foe", note.foe),
        [Question("value", "Fights as", "one", choices)],
        "Use these numbers",
        "Any foe of the bestiary will do. Players never see this.",
    )


def table_offers(reader: CampaignReader, table: str) -> list[Offer]:
    roll = partial(Command.of, roll_on_table, reader, table)
    return [
        Offer(
            "Roll in the open",
            roll(False),
            icon="dices",
            style="plain",
            tooltip="The players see the result.",
        ),
        Offer("Roll in secret", roll(True), icon="eye-off", style="primary"),
    ]


def topics_for(reader: CampaignReader, note: Note) -> list[tuple[Topic, str]]:
    """What a note can be about. One that is about an employer already may stay so."""
    has_employers = reader.rules.has_employers or note.topic == "employer"
    return [(key, words) for key, words in TOPICS.items() if key != "employer" or has_employers]
