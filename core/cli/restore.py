"""`bedroll restore`."""

from argparse import Namespace

from bedroll.core.cli.output import tell
from bedroll.core.files.home import home
from bedroll.core.storage.backups import latest_sound, missing_pictures, restore


def run(options: Namespace) -> None:
    backup = options.file or latest_sound(home())
    kept = restore(home(), backup)
    print(f"Restored {backup}")
    if missing := missing_pictures(home()):
        tell(missing)
    if kept:
        print(f"The library that it replaced is kept as {kept}")
