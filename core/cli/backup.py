"""`bedroll backup`."""

from argparse import Namespace

from bedroll.core.library.backups import back_up, backups
from bedroll.core.library.home import home
from bedroll.core.library.store import Library


def run(options: Namespace) -> None:
    if options.list:
        for backup in backups(home()):
            print(backup.path)
    else:
        with Library() as library:
            print(back_up(library.folder))
