"""`bedroll export`."""

from argparse import Namespace

from bedroll.core.cli.choosing import find
from bedroll.core.cli.output import tell
from bedroll.core.errors import Refused
from bedroll.core.library.exporting import export
from bedroll.core.library.files import check_folder, write_file
from bedroll.core.library.kinds import is_part
from bedroll.core.library.store import Library


def run(options: Namespace) -> int:
    check_folder(options.output)
    with Library() as library:
        if options.campaign is not None:
            entries = [find(library, "campaign", options.campaign)]
        elif options.all:
            entries = [entry for entry in library.listed(None) if not is_part(entry.kind)]
        else:
            entries = [find(library, "character", name) for name in options.names]
        if not entries:
            raise Refused("There is nothing to export.")
        left_out: list[str] = []
        data = export(
            library,
            [entry.id for entry in entries],
            secrets=not options.players,
            journal=options.journal,
            problems=left_out if options.all or options.campaign else None,
        )
    write_file(options.output, data)
    for problem in left_out:
        tell(problem)
    return int(bool(left_out))
