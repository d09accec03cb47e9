"""Where Bedroll keeps its data."""

import os
from pathlib import Path

LIBRARY_FILE = "library.sqlite"
BACKUPS_FOLDER = "backups"
PACKS_FOLDER = "packs"
SETTINGS_FILE = "settings.ini"


def home() -> Path:
    """The folder for the library, backups, packs, settings and logs. It may not exist yet."""
    if named := os.environ.get("BEDROLL_HOME", "").strip():
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (pathlib's can raise)
    from platformdirs import user_data_path

    return user_data_path("Bedroll", appauthor=False)
