"""`bedroll export`."""

from argparse import Namespace
from collections.abc import Sequence

from bedroll.core.audience import GM, TABLE, Audience, player
from bedroll.core.base.errors import Refused
from bedroll.core.cli.choosing import find
from bedroll.core.cli.output import save, tell
from bedroll.core.exchange.answers import note_sent
from bedroll.core.exchange.exporting import everything, export, leaves_out
from bedroll.core.files.user_files import check_folder
from bedroll.core.homebrew import installed_packs
from bedroll.core.storage.library import Library


def run(options: Namespace) -> int:
    if options.markdown:
        from bedroll.core.cli.adventures import send_out

        send_out(options)
        return 0
    check_folder(options.output)
    with Library() as library:
        if options.campaign is not None:
            ids = [find(library, "campaign", options.campaign).id]
        elif options.all:
            ids = everything(library)
        else:
            ids = [find(library, "character", name).id for name in options.names]
        audience, notice = _audience(library, ids, options)
        unreadable = list(installed_packs.problems(library)) if options.all else []
        data = export(library, ids, audience, journal=options.journal, problems=unreadable)
        save(options.output, data)
        note_sent(library, ids, audience if options.secrets or audience != GM else TABLE)
    if notice:
        tell(notice)
    for problem in dict.fromkeys(unreadable):
        tell(problem)
    return int(bool(unreadable))


def _audience(library: Library, ids: Sequence[str], options: Namespace) -> tuple[Audience, str]:
    """Whom the file is for and, if the user has not said, what they should know of that."""
    if options.reader is not None:
        return player(find(library, "character", options.reader).id), ""
    if options.players or options.secrets:
        return TABLE if options.players else GM, ""
    if options.all:
        return GM, "This is a whole copy, secrets included. For one without them, add --players."
    if not leaves_out(library, ids, TABLE, journal=options.journal):
        return GM, ""
    if leaves_out(library, ids, TABLE, journal=options.journal, counting_notebooks=False):
        raise Refused(
            "That holds secrets, so say whom the file is for: "
            "--players leaves them out, and --secrets keeps them."
        )
    if options.campaign is None and len(ids) == 1:
        return (
            GM,
            "It holds their notebook, for their player or GM. To leave it out, add --players.",
        )
    return TABLE, "The notebooks are left out. --for NAME keeps one, and --secrets keeps them all."
