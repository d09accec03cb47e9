"""What is typed in a dialog but not yet sent by its button, when the dialog closes."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QWidget

from bedroll.gui.widgets.autosave import save_typing

Texts = dict[str, str]
"""The text of each field, by its accessible name."""


class _Submission(QObject):
    def __init__(self, field: QLineEdit, button: QAbstractButton, on_escape: bool) -> None:
        super().__init__(field)
        self.on_escape = on_escape
        self.field, self.button = field, button
        self._tried = False
        field.textEdited.connect(self._edited)
        button.clicked.connect(self._clicked)

    def _edited(self) -> None:
        self._tried = False

    def _clicked(self) -> None:
        self._tried = True

    @property
    def due(self) -> bool:
        """Text that its button has had already was either refused, or waits for the disk."""
        return not self._tried and self.field.isVisible() and _holds_typing(self.field)


def _holds_typing(field: QLineEdit) -> bool:
    return field.isModified() and bool(field.text().strip())


def submit_on_close(field: QLineEdit, button: QAbstractButton, *, on_escape: bool = True) -> None:
    """Press `button` if the dialog closes, or a wizard turns its page, with typing in `field`.

    The button must clear the field when it succeeds. Unless `on_escape`, Esc presses nothing, and
    the typing is there again when the dialog is next opened.
    """
    _Submission(field, button, on_escape)


def drafts_in(within: QWidget) -> Texts:
    """The typing that Esc should keep, and not send."""
    submissions: list[_Submission] = list(within.findChildren(_Submission))
    fields = (one.field for one in submissions if one.due and not one.on_escape)
    return {field.accessibleName(): field.text() for field in fields}


def submit_typing(within: QWidget) -> bool:
    """Press the buttons that have typing to send. False if a field still holds its text."""
    submissions: list[_Submission] = list(within.findChildren(_Submission))
    for one in submissions:
        if one.due:
            one.button.click()
            if _holds_typing(one.field):
                one.field.setFocus()
                return False
    return True


def _fields(form: QWidget) -> dict[str, QLineEdit | QPlainTextEdit]:
    fields: list[QLineEdit | QPlainTextEdit] = [
        *form.findChildren(QLineEdit),
        *form.findChildren(QPlainTextEdit),
    ]
    return {field.accessibleName(): field for field in fields if field.window() is form}


def texts_of(form: QWidget) -> Texts:
    return {
        name: field.text() if isinstance(field, QLineEdit) else field.toPlainText()
        for name, field in _fields(form).items()
    }


class KeptTyping(QObject):
    """The typing of forms that were closed with neither their button nor Cancel."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._kept: dict[object, Texts] = {}

    @classmethod
    def of(cls, form: QWidget) -> "KeptTyping":
        """The one that the main window holds."""
        window = form
        while parent := window.parentWidget():
            window = parent
        return window.findChild(cls) or cls(window)

    def keep(self, key: object, form: QWidget, first: Texts) -> None:
        """`first` is what the fields held before any typing."""
        typed = {name: text for name, text in texts_of(form).items() if text != first.get(name)}
        self._kept[key, *first.items()] = typed

    def keep_drafts(self, key: object, drafts: Texts) -> None:
        """For a dialog that is no form, and so always starts blank."""
        self._kept[(key,)] = drafts

    def restore(self, key: object, form: QWidget) -> bool:
        """Type it in again, if the form starts as it did then. Whether there was any."""
        typed = self._kept.pop((key, *texts_of(form).items()), {}) | self._kept.pop((key,), {})
        for name, field in _fields(form).items():
            if name in typed:
                field.selectAll()
                if isinstance(field, QLineEdit):
                    field.insert(typed[name])
                else:
                    field.insertPlainText(typed[name])
                save_typing()
        return bool(typed)
