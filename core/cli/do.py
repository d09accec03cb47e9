"""`bedroll do`."""

from argparse import Namespace

from bedroll.core.base.dice import NeedDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step
from bedroll.core.base.text import counted
from bedroll.core.cli.choosing import changing, find
from bedroll.core.cli.output import print_table, tell
from bedroll.core.cli.parser import Misused
from bedroll.core.commands import running
from bedroll.core.commands.command import Command
from bedroll.core.storage.library import Library
from bedroll.core.views.typed_words import TypedWords
from bedroll.core.views.viewer import Viewer


def run(options: Namespace) -> None:
    words: list[str] = options.words
    if options.campaign is None and not words:
        raise Misused("Name a character, or give --campaign. See “bedroll do --help”.")
    who = (
        ("character", words.pop(0)) if options.campaign is None else ("campaign", options.campaign)
    )
    text = " ".join(words).strip()
    with changing() if text else Library() as library:
        typed = _typed_words(library, find(library, *who).id)
        if text:
            command = typed.command(text)
            reading = typed.reading(text).words()
            step = _carry_out(library, command, options.dice)
            if reading:
                print(f"Read as {reading}")
            _report(step, command)
        else:
            _list(typed)


def _typed_words(library: Library, id: str) -> TypedWords:
    viewer, record = Viewer(library), library.get(id)
    if record.kind == "character":
        return TypedWords(viewer, record, viewer.offers(id))
    from bedroll.core.campaign.reader import CampaignReader
    from bedroll.core.campaign.view.offers import campaign_offers

    return TypedWords(viewer, record, campaign_offers(CampaignReader(library, id)))


def _carry_out(library: Library, command: Command, throws: list[str]) -> Step:
    dice = TypedDice(*throws) if throws else None
    try:
        step = running.run(library, command, dice)
    except NeedDice as need:
        raise Refused(f"This needs one more --dice. {need}.") from need
    if dice and dice.unused:
        tell(f"{counted(dice.unused, 'typed throw')} went unused.")
    return step


def _report(step: Step, command: Command) -> None:
    """A line about another record starts with its name."""
    lines = [
        change.line if change.state.id == command.record else f"{change.state.name}: {change.line}"
        for change in step.changes
        if change.line
    ]
    print("\n".join(lines) or step.label)
    for warning in dict.fromkeys(one for change in step.changes for one in change.warnings):
        tell(warning)


def _list(typed: TypedWords) -> None:
    rows = [
        (f"{short.words[0]} {placeholder}", short.title.format(placeholder))
        for short, placeholder in typed.hints()
    ]
    rows += [
        (one.short_names[0], one.list_label) if one.short_names else (one.list_label, "")
        for one in typed.offers
        if one.command
    ]
    print_table(list(dict.fromkeys(rows)))
