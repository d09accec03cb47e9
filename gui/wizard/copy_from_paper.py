"""One form for a character who already exists on paper, with what it makes shown beside it."""

from functools import partial

from pydantic import Field as ModelField
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import Model, new_id
from bedroll.core.base.record import Step
from bedroll.core.character import Character
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.drafts import DraftFile
from bedroll.core.written.copy_form import Prompt, form_answers
from bedroll.core.written.reader import UNNAMED, Read
from bedroll.gui.base.document import Document
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.text_fields import NotesField
from bedroll.gui.wizard.preview import DraftSummary, Preview

_PAUSE_MS = 150
_INTRO = "Type the finished numbers, and paste the lists. Leave out whatever the paper lacks."


class _Typed(Model):
    texts: dict[str, str] = ModelField(default_factory=dict)


class CopyDialog(Dialog):
    """What is typed is kept as a draft until the character is made."""

    def __init__(self, document: Document, parent: QWidget, game_id: str) -> None:
        title = f"Copy a {GAMES[game_id].title} character from paper"
        super().__init__(parent, title, _INTRO, width=1060, height=680)
        self._document, self._game, self._id = document, game(game_id), new_id()
        self._reader, self._content = self._game.sheet_reader(), content(document.library, game_id)
        self._draft = DraftFile(document.library.folder, f"{game_id}-from-paper")
        self._fields: dict[str, Field | NotesField] = {}
        self._cleared: dict[str, str] = {}
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._refresh)
        for prompts in self._reader.form:
            self.add(row(*((self._field(prompt), 1) for prompt in prompts), gap=10))
        self.add(STRETCH)
        self.preview = Preview()
        self.frame.addWidget(self.preview)
        self._over = Button("Start over", self._start_over, "rotate-ccw", "quiet")
        self.footer.insertWidget(0, self._over)
        self.add_button("Close")
        self.add_button("Make the character", self._make, primary=True)
        self.attempt(self._resume)
        self.preview.show_state(self._summary())

    def _field(self, prompt: Prompt) -> QLayout:
        field: Field | NotesField
        hint = prompt.example and f"Such as\n{prompt.example}"
        if prompt.kind == "list":
            field = NotesField(prompt.label, self._typed, hint, lines=4)
        else:
            field = Field(prompt.label, hint)
            field.returnPressed.connect(self.focusNextChild)
        field.textChanged.connect(self._typed)
        self._fields[prompt.label] = field
        return column(Label(prompt.label, "small_strong", "muted"), (field, 1), gap=2)

    def _typed(self, _text: str = "") -> None:
        self._pause.start(_PAUSE_MS)

    def _texts(self) -> dict[str, str]:
        return {label: field.text() for label, field in self._fields.items() if field.text()}

    def _show(self, texts: dict[str, str]) -> None:
        for label, field in self._fields.items():
            (field.setText if isinstance(field, Field) else field.setPlainText)(
                texts.get(label, "")
            )

    def _resume(self) -> None:
        if saved := self._draft.load(_Typed):
            self._show(saved.draft.texts)

    def _start_over(self) -> None:
        texts = self._texts()
        self._show({} if texts else self._cleared)
        self._cleared = texts
        self._refresh()

    def _read(self) -> Read[Character]:
        answers = form_answers(self._reader.form, self._texts())
        return self._reader.new(answers, self._content, self._id)

    def _refresh(self) -> None:
        self._pause.stop()
        texts = self._texts()
        self._over.set_label("Undo starting over" if self._cleared and not texts else "Start over")
        self.preview.show_state(self._summary())
        try:
            if texts:
                self._draft.save(texts.get("Name", ""), 0, _Typed(texts=texts))
            else:
                self._draft.delete()
        except Refused as refusal:
            self.say(str(refusal), "bad")

    def _summary(self) -> DraftSummary:
        try:
            read = self._read()
        except Refused as refusal:
            return DraftSummary("", "", (), (), warnings=(str(refusal),))
        character, sheet = read.character, self._game.describe(read.character)
        attributes, vitals = (
            tuple(
                (stat.label[:3] if id == "attributes" else stat.label, stat.value)
                for stat in sheet.section(id).stats
            )
            for id in ("attributes", "vitals")
        )
        lists = ("From the tables", ", ".join(read.matched)), ("Your own", ", ".join(read.custom))
        name = "" if character.name == UNNAMED else character.name
        warnings = read.notices if self._texts() else ()
        return DraftSummary(name, character.summary(), attributes, vitals, lists, warnings)

    def _make(self) -> None:
        if not self._fields["Name"].text().strip():
            self._fields["Name"].setFocus()
            raise Refused("Type the character’s name.")
        character = self._read().character
        self._document.run(partial(Step.create, character), partial(self._made, character.id))

    def _made(self, id: str) -> None:
        self._show({})
        self.accept()
        self._document.opened.emit(id)

    def done(self, result: int) -> None:
        self._refresh()
        super().done(result)
