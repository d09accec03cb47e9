"""`bedroll export`."""

from argparse import Namespace

from bedroll.core.cli.choosing import find
from bedroll.core.cli.output import save, tell
from bedroll.core.library.exporting import everything, export
from bedroll.core.library.files import check_folder
from bedroll.core.library.store import Library


def run(options: Namespace) -> int:
    check_folder(options.output)
    with Library() as library:
        if options.campaign is not None:
            ids = [find(library, "campaign", options.campaign).id]
        elif options.all:
            ids = everything(library)
        else:
            ids = [find(library, "character", name).id for name in options.names]
        left_out: list[str] = []
        secrets = not options.players
        data = export(library, ids, secrets=secrets, journal=options.journal, problems=left_out)
    save(options.output, data)
    for problem in left_out:
        tell(problem)
    return int(bool(left_out))
