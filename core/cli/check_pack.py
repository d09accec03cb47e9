"""`bedroll check-pack`."""

from argparse import Namespace

from bedroll.core.errors import Refused
from bedroll.core.homebrew.packfile import check_pack
from bedroll.core.library.reading import BadFile


def run(options: Namespace) -> None:
    try:
        print(check_pack(options.file))
    except BadFile as error:
        raise Refused("\n".join(error.problems)) from error
