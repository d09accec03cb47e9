"""The system's dialogs for choosing files. They start where the last file was."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from bedroll.core.files.home import home
from bedroll.core.files.user_files import file_name
from bedroll.gui.base.settings import Settings


def choose_files(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object], many: bool = True
) -> None:
    """`kinds` is Qt's filter, such as `Packs (*.toml)`."""
    dialog = _dialog(parent, title, f"{kinds};;All files (*)", then)
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFiles if many else modes.ExistingFile)
    dialog.open()


def choose_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, "", lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.open()


def choose_new_file(
    parent: QWidget, title: str, name: str, suffix: str, then: Callable[[Path], object]
) -> None:
    """Ask where to save. `name` can be any text; the file name offered is made from it."""
    dialog = _dialog(parent, title, f"*{suffix}", lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(file_name(name, suffix))
    dialog.open()


def _dialog(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> QFileDialog:
    settings = Settings(home())
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (settings.get("folder", ""), documents)
    start = next((folder for folder in folders if folder and Path(folder).is_dir()), Path.home())
    dialog = QFileDialog(parent.window(), title, str(start), kinds)

    def finished(accepted: int) -> None:
        if accepted and (paths := [Path(name) for name in dialog.selectedFiles()]):
            settings.set("folder", str(paths[0].parent))
            then(paths)
        # Not on closing: a long job in `then` runs the event loop, which would delete it too soon.
        dialog.deleteLater()

    dialog.finished.connect(finished)
    return dialog
