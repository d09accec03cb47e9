"""`bedroll import`."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from textwrap import indent
from typing import Literal

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted, shorten
from bedroll.core.cli.choosing import changing
from bedroll.core.cli.output import tell
from bedroll.core.exchange.bundle import read_files
from bedroll.core.exchange.importing import import_if_settled, with_members
from bedroll.core.exchange.review import STATUS_WORDS, Choice, Choices, ImportCandidate, review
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
    "removed": "binned",
}
_KEPT = {"mine": "kept the copy here", "both": "added as a second copy"}


def run(options: Namespace) -> None:
    with changing() as library:
        bundle = read_files(options.files, partial(content, library))
        choices = _choices(review(library, bundle), options.keep) if options.keep else Choices()
        for notice in bundle.notices:
            tell(notice)
        if options.dry_run:
            _report(review(library, bundle, choices), choices, done=False)
            return
        candidates, _ = import_if_settled(library, bundle, choices)
        if asking := [one for one in candidates if not one.is_settled(choices)]:
            _report(asking, choices, done=False)
            others = f" (and {counted(len(asking) - 1, 'other')})" if asking[1:] else ""
            raise Refused(
                f"{asking[0].record.name}{others}: {STATUS_WORDS[asking[0].status].lower()}.\n"
                "Nothing was imported. Add --keep theirs, --keep mine or --keep both."
            )
    _report(candidates, choices, done=True)


def _choices(candidates: Sequence[ImportCandidate], keep: _Keep) -> Choices:
    whole: Choice = "mine" if keep == "combined" else keep
    which = ("older", "both", "unreadable") if keep == "both" else ("unreadable",)
    records = {one.record.id: whole for one in candidates if one.status in which}
    return with_members(candidates, Choices(records, otherwise="mine" if keep == "both" else keep))


def _report(candidates: Sequence[ImportCandidate], choices: Choices, *, done: bool) -> None:
    for candidate in candidates:
        record, status = candidate.record, candidate.status
        if is_part(record.kind) and status in ("new", "same", "older", "deleted"):
            continue
        outcome = _KEPT.get(choices.records.get(record.id, "")) or _DONE.get(status, "updated")
        print(f"{record.name}: {outcome if done else STATUS_WORDS[status].lower()}")
        for difference in candidate.differences:
            print(f"  {difference}")
        for conflict in candidate.conflicts:
            side = choices.side(conflict)
            print(f"  Conflict: {conflict.label}{f' (kept {side})' if side else ''}")
            for name, text in candidate.sides[conflict.key].items():
                print(indent(f"{name}: {text}", "    "))
        for warning in candidate.warnings:
            tell(f"{shorten(record.name, 40)}: {warning}")
