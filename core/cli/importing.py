"""`bedroll import`."""

import re
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from textwrap import indent
from typing import Literal

from bedroll.core.balance.questions import TITLES
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted, listed, normalize_for_search, shorten
from bedroll.core.cli.choosing import changing
from bedroll.core.cli.output import tell
from bedroll.core.exchange.answers import after_import
from bedroll.core.exchange.bundle import read_files
from bedroll.core.exchange.candidates import STATUS_WORDS, ImportCandidate, refusals_told
from bedroll.core.exchange.choices import Choice, Choices
from bedroll.core.exchange.importing import import_if_settled, with_members
from bedroll.core.exchange.review import review
from bedroll.core.files.file_types import is_adventure
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.kinds import is_part

_Keep = Literal["theirs", "mine", "combined", "both"]
_DONE = {
    "new": "added",
    "same": "no changes",
    "older": "no changes (the copy here is later)",
    "deleted": "stays in the bin",
    "binned": "brought back",
    "both": "merged",
    "ahead": "no changes",
    "removed": "binned",
}
_KEPT = {"mine": "kept the copy here", "both": "added as a second copy"}
_REFUSED = {"refused": "Refused", "falls": "Falls with what was refused"}


def run(options: Namespace) -> None:
    if options.campaign is not None:
        from bedroll.core.cli.adventures import bring_in

        bring_in(options)
        return
    if adventure := next(filter(is_adventure, options.files), None):
        what = "a folder" if adventure.is_dir() else "Markdown"
        raise Refused(f"{adventure} is {what}. To bring it in as notes, add --campaign NAME.")
    with changing() as library:
        bundle = read_files(options.files, partial(content, library))
        found = review(library, bundle) if options.keep or options.refuse else []
        choices = _choices(found, options.keep) if options.keep else Choices()
        choices = replace(choices, refused=_parts_named(found, options.refuse))
        for notice in bundle.notices:
            tell(notice)
        if options.dry_run:
            _report(bundle.files, review(library, bundle, choices), choices, done=False)
            return
        candidates, _ = import_if_settled(library, bundle, choices)
        if asking := [one for one in candidates if not one.is_settled(choices)]:
            _report(bundle.files, asking, choices, done=False)
            others = f" (and {counted(len(asking) - 1, 'other')})" if asking[1:] else ""
            raise Refused(
                f"{asking[0].record.name}{others}: {STATUS_WORDS[asking[0].status].lower()}.\n"
                "Nothing was imported. Add --keep theirs, --keep mine, --keep combined or "
                "--keep both."
            )
        answers = after_import(library, candidates)
    _report(bundle.files, candidates, choices, done=True)
    if answers:
        print(answers)


def _parts_named(candidates: Sequence[ImportCandidate], typed: Sequence[str]) -> set[str]:
    """The keys of the parts whose record, name and topics have all the words of one `--refuse`."""
    keys = set()
    for text in typed:
        words = set(_words(text))
        named = {
            part.key
            for one in candidates
            for part in one.parts
            if words and words <= set(_words(" ".join((one.record.name, part.name, *part.topics))))
        }
        if not named:
            raise Refused(
                f"Nothing that can be refused matches “{shorten(text, 40)}”, so nothing was "
                "imported. --dry-run lists the parts."
            )
        keys |= named
    return keys


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", normalize_for_search(text).replace(",", ""))


def _choices(candidates: Sequence[ImportCandidate], keep: _Keep) -> Choices:
    whole: Choice = "mine" if keep == "combined" else keep
    which = ("older", "both", "unreadable") if keep == "both" else ("unreadable",)
    records = {one.record.id: whole for one in candidates if one.status in which}
    return with_members(candidates, Choices(records, otherwise="mine" if keep == "both" else keep))


def _report(
    files: list[str], candidates: Sequence[ImportCandidate], choices: Choices, *, done: bool
) -> None:
    for candidate in candidates:
        record, status = candidate.record, candidate.status
        is_quiet = status in ("new", "same", "older", "deleted") and not candidate.parts
        if is_part(record.kind) and is_quiet and not candidate.questions:
            continue
        outcome = _KEPT.get(choices.records.get(record.id, "")) or _DONE.get(status, "updated")
        if candidate.joins and candidate.in_bin:
            outcome = "refused, and put in the bin"
        print(f"{record.name}: {outcome if done else STATUS_WORDS[status].lower()}")
        is_unnamed = len(files) == 1 and candidate.senders == files
        if candidate.senders and not is_unnamed and (status != "new" or candidate.joins):
            print(f"  From {listed(candidate.senders)}")
        for difference in candidate.differences:
            print(f"  {difference}")
        for part in candidate.parts:
            if part.state != "taken" or not done or candidate.joins:
                print(f"  {_REFUSED.get(part.state, 'Part')}: {part.name}")
        for question in candidate.questions:
            side = choices.side(question)
            print(f"  Conflict: {question.label}{f' (kept {side})' if side else ''}")
            if question.facts:
                print(indent(question.facts, "    "))
            for name, answer in question.answers.items():
                title = "" if answer.title == TITLES[name] else f"{answer.title}. "
                print(indent(f"{name}: {title}{answer.text}", "    "))
        for warning in candidate.warnings:
            tell(f"{shorten(record.name, 40)}: {warning}")
    if refused := refusals_told(candidates):
        print(refused)
