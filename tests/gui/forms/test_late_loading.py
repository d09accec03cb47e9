import subprocess
import sys

import pytest

LOADED = """
import sys
import bedroll.gui.sheet.dialogs
import bedroll.gui.games.{0}.dialogs.by_name
import bedroll.gui.games.{0}.dialogs.{1}
print(*sys.modules)
"""


@pytest.mark.parametrize(("game", "dialog"), [("barrows", "shop"), ("brigand", "loot")])
def test_a_dialog_loads_no_others_with_it(game, dialog):
    command = [sys.executable, "-c", LOADED.format(game, dialog)]
    loaded = subprocess.check_output(command, text=True, timeout=120).split()
    others = (".dialogs.rest", ".dialogs.editing", ".library.exporting", ".notes.notebook")
    assert [name for name in loaded if name.endswith(others)] == []
