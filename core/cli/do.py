"""`bedroll do`."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from functools import partial

from bedroll.core.base.dice import NeedDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Record, Step
from bedroll.core.base.text import counted
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.offers import campaign_offers
from bedroll.core.character import Character
from bedroll.core.cli.answering import commands, print_questions
from bedroll.core.cli.choosing import changing, find
from bedroll.core.cli.output import print_table, tell
from bedroll.core.cli.parser import Misused
from bedroll.core.commands import running
from bedroll.core.commands.command import Command
from bedroll.core.storage.library import Library
from bedroll.core.views.character_menu import character_menu
from bedroll.core.views.offers import TICKED, Offer, ShortCommand
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.reaching import sheet_offers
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
        viewer = Viewer(library)
        record = library.get(find(library, *who).id)
        typed = TypedWords(viewer, record, _offers(viewer, record))
        more = partial(_sheet_offers, viewer, record)
        if not text:
            _list(typed, more())
            return
        offer = typed.offer(text, more)
        if offer.ask:
            opened = OpenForm(offer.ask, viewer.of(record.id))
            if options.questions:
                print_questions(opened)
                return
            sent: Iterable[Command] = commands(opened, options.answer, options.press)
        elif offer.command is None:
            raise Refused(f"“{offer.list_label}” can only be done in the window.")
        elif options.questions or options.answer or options.press:
            raise Refused(f"“{offer.list_label}” asks nothing.")
        else:
            sent = [offer.command]
        reading = typed.reading(text).words() if offer.command else ""
        for command in sent:
            step = _carry_out(library, command, options.dice)
            if reading:
                print(f"Read as {reading}")
            _report(step, command)


def _offers(viewer: Viewer, record: Record) -> Sequence[Offer | ShortCommand]:
    if record.kind == "character":
        return viewer.offers(record.id)
    return campaign_offers(CampaignReader(viewer.library, record.id))


def _sheet_offers(viewer: Viewer, record: Record) -> list[Offer]:
    """What the sheet's rows and menus hold, each by its path: `Rope: Give…`."""
    if not isinstance(record, Character):
        return []
    menu = [((), one) for one in character_menu(record) if one]
    return [
        offer._replace(accessible_name=": ".join((*path, offer.label)))
        if path and offer.label and offer.list_label == offer.label
        else offer
        for path, offer in (*sheet_offers(viewer.sheet(record.id)), *menu)
        if (offer.command or offer.ask) and not offer.short_names
    ]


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


def _list(typed: TypedWords, more: Iterable[Offer]) -> None:
    rows = [_hint_row(short, placeholder) for short, placeholder in typed.hints()]
    rows += [_row(one) for one in typed.offers if one.command or one.ask]
    listed = [one.command for one in typed.offers if one.command]
    more = (one for one in more if one.command not in listed)
    rows += [_row(one) for one in more if not typed.named(one.list_label.removesuffix("…"))]
    print_table(list(dict.fromkeys(rows)))


def _hint_row(short: ShortCommand, placeholder: str) -> tuple[str, str]:
    """Nobody is ticked here, so a target must be named."""
    if short.targets:
        return f"{short.words[0]} N to WHO", short.title.format("N").replace(TICKED, "WHO")
    return f"{short.words[0]} {placeholder}", short.title.format(placeholder)


def _row(offer: Offer) -> tuple[str, str]:
    """What asks something ends in an ellipsis."""
    label = f"{offer.list_label.removesuffix('…')}…" if offer.ask else offer.list_label
    return (offer.short_names[0], label) if offer.short_names else (label, "")
