"""Prints, for each long job in a real window, its time and the longest that no event was handled.

Run by `exchanging`, with an export file, in an empty library.
"""

import json
import sys
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests"))

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit
from stopwatch import Stopwatch

from bedroll.core.base.record import Change, Step
from bedroll.core.exchange.exporting import everything
from bedroll.core.storage.library import Library
from bedroll.gui.startup.loading import once_painted

from support.library import file_of, take

watch, file = Stopwatch(), Path(sys.argv[1])
player, found = watch.player, {}
commands = player.window.library_commands
once_painted(player.document)
watch.idle(6)  # as long as it takes to choose a file, while the window loads what it put off


def measure(label: str, job: Callable[[], object]) -> None:
    watch.idle(0.2)
    ticks = [time.perf_counter()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    watch.time(label, job)
    ticks.append(time.perf_counter())
    timer.stop()
    found[label] = watch.times[label][0], max(b - a for a, b in pairwise(ticks)) * 1000


def save_as(path: Path) -> Callable[[], object]:
    commands.export_all()
    player.click("Save as")
    player.front.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    return player.front.accept


def change_everyone(library: Library, **fields: str) -> None:
    everyone = [library.get(entry.id) for entry in library.listed("character")]
    changes = tuple(Change(one.but(**fields), "", "edit") for one in everyone)
    library.commit(lambda: Step("Change everyone", changes))


measure("Import", lambda: commands.take_files([file]))
measure("Export", save_as(player.library.folder / "everything.bedroll"))
with Library(player.library.folder / "other") as other:
    take(other, file.read_bytes())
    change_everyone(other, notes="Changed there")
    changed = other.folder / "changed.bedroll"
    changed.write_bytes(file_of(other, *everything(other)))
with Library() as own:
    change_everyone(own, player="Changed here")
del other, own
player.window.catch_up()
measure("Merge", lambda: commands.take_files([changed]))
watch.close_dialogs()
commands.open_backups()
measure("Back up", player.find("Back up now").click)
measure("Restore", player.find("Restore this backup").click)
print(json.dumps(found))
