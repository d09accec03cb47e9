"""Start-up and shut-down."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from bedroll import __version__, resources
from bedroll.core.base.errors import Refused
from bedroll.core.files.home import LIBRARY_FILE, home
from bedroll.core.homebrew.installed_packs import problems
from bedroll.core.storage.database import needs_upgrade
from bedroll.core.storage.errors import Damaged
from bedroll.core.storage.library import Library
from bedroll.gui.base.settings import Settings
from bedroll.gui.library.auto_backup import AutoBackup
from bedroll.gui.shell.appearance import Appearance
from bedroll.gui.shell.window import Window
from bedroll.gui.startup.crash_reports import catch_faults, report
from bedroll.gui.startup.loading import once_painted
from bedroll.gui.startup.single_instance import SingleInstance

_FINISH_AFTER_MS = 150
_DISK_FULL = (
    "The disk is full. You can read, print and export to another disk, but changes will wait."
)


class Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """macOS hands over a double-clicked file as an event, not as an argument."""
        if isinstance(event, QtGui.QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def run(files: Sequence[Path]) -> int:
    instance = SingleInstance(home())
    if not instance.claim(files):
        return 0
    app = Application([sys.argv[0], "-style", "Fusion"])
    app.setApplicationName("Bedroll")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("bedroll")
    launch = Launch(instance, files)
    app.file_opened.connect(launch.take_file)
    launch.open()
    try:
        return app.exec()
    finally:
        launch.finish()


class Launch(QObject):
    """Opens the window or, if the library will not open, says why and offers a way on."""

    def __init__(self, instance: SingleInstance, files: Sequence[Path]) -> None:
        super().__init__()
        self._instance, self._files = instance, list(files)
        self._backups: AutoBackup | None = None
        self.window: Window | None = None
        self.dialog: QWidget | None = None

    def open(self, news: str = "") -> None:
        library = None
        try:
            if needs_upgrade(home() / LIBRARY_FILE):
                self._upgrade()
            library = Library()
            self.window = Window(library)
        except Exception as error:
            if library:
                library.close()
            self._explain(error)
            return
        catch_faults(self.window.document)
        self.window.show()
        if library.database.is_disk_full:
            self.window.document.say(_DISK_FULL, "bad")
        elif news:
            self.window.document.say(news, "good")
        QTimer.singleShot(_FINISH_AFTER_MS, self.window, self._finish_starting)

    def _upgrade(self) -> None:
        from bedroll.gui.base.long_job import run_long

        appearance = Appearance(Settings(home()), self)
        run_long(None, "Upgrading your library", lambda: Library().close())
        appearance.deleteLater()

    def _finish_starting(self) -> None:
        """What can wait until the sheet is on the screen."""
        assert self.window
        document = self.window.document
        once_painted(document)
        QApplication.setWindowIcon(QtGui.QIcon(str(resources.FOLDER / "icons" / "bedroll.png")))
        self._backups = AutoBackup(document)
        self._instance.listen(self.window, self.window.library_commands.take_files)
        if found := problems(document.library):
            document.say(" ".join(found), "warn")
        if self._files:
            self.window.library_commands.take_files(self._files)

    def _explain(self, error: Exception) -> None:
        from bedroll.gui.library.restoring import open_recovery
        from bedroll.gui.widgets.dialog import Dialog

        Appearance(Settings(home()), self)
        if isinstance(error, Damaged):
            self.dialog = open_recovery(home(), str(error), self.open)
            return
        reason = str(error) if isinstance(error, Refused) else report(home(), error)
        dialog = self.dialog = Dialog(None, "Bedroll can’t open your library", reason)
        dialog.add_button("Quit")
        dialog.open()

    def take_file(self, path: Path) -> None:
        if self.window and self._backups:
            self.window.library_commands.take_files([path])
        else:
            self._files.append(path)

    def finish(self) -> None:
        self._instance.release()
        if self._backups:
            self._backups.finish()
        if self.window:
            self.window.document.library.close()
