"""One form for a character who already exists on paper, with what it makes shown beside it."""

from functools import partial

from pydantic import Field as ModelField
from PySide6.QtWidgets import QLayout, QWidget

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import Model, new_id
from bedroll.core.base.text import one_line
from bedroll.core.character import Character
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.views.wizard import DraftSummary
from bedroll.core.written.copy_form import Prompt, form_answers
from bedroll.core.written.reader import UNNAMED, Read
from bedroll.gui.base.document import Document
from bedroll.gui.widgets.layout import STRETCH, column, row
from bedroll.gui.widgets.text import Label
from bedroll.gui.widgets.text_fields import NotesField, TextField
from bedroll.gui.wizard.draft_dialog import DraftDialog

_INTRO = "Type the finished numbers, and paste the lists. Leave out whatever the paper lacks."


class _Typed(Model):
    texts: dict[str, str] = ModelField(default_factory=dict)


class CopyDialog(DraftDialog[_Typed]):
    def __init__(self, document: Document, parent: QWidget, game_id: str) -> None:
        title, file = f"Copy a {GAMES[game_id].title} character from paper", f"{game_id}-from-paper"
        super().__init__(document, parent, title, file, _Typed(), width=1060, height=680)
        self.intro.say(_INTRO)
        self._game, self._content = game(game_id), content(document.library, game_id)
        self._reader = self._game.sheet_reader()
        self._fields: dict[str, TextField | NotesField] = {}
        for prompts in self._reader.form:
            self.add(row(*((self._field(prompt), 1) for prompt in prompts), gap=10))
        self.add(STRETCH)
        self.add_button("Close")
        self.add_button("Make the character", self._make, primary=True)
        self.resume()

    def _field(self, prompt: Prompt) -> QLayout:
        field: TextField | NotesField
        label, hint = prompt.label, prompt.example and f"Such as\n{prompt.example}"
        if prompt.kind == "list":
            field = NotesField(label, partial(self._typed, label), hint, lines=4)
        else:
            field = TextField(label, lambda text: self._typed(label, one_line(text)), hint)
            field.returnPressed.connect(self.focusNextChild)
        self._fields[label] = field
        return column(Label(label, "small_strong", "muted"), (field, 1), gap=2)

    def _typed(self, label: str, text: str) -> None:
        texts = self.draft.texts | {label: text}
        self.put("texts", {label: text for label, text in texts.items() if text})

    def _read(self) -> Read[Character]:
        answers = form_answers(self._reader.form, self.draft.texts)
        return self._reader.new(answers, self._content, new_id())

    def show_draft(self) -> DraftSummary:
        for label, field in self._fields.items():
            field.show_state(self.draft.texts.get(label, ""))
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
        lists = (("Read as", "\n".join(read.understood)),)
        name = "" if character.name == UNNAMED else character.name
        warnings = read.notices if self.is_started else ()
        return DraftSummary(name, character.summary(), attributes, vitals, lists, warnings)

    def _make(self) -> None:
        if "Name" not in self.draft.texts:
            self._fields["Name"].setFocus()
            raise Refused("Type the character’s name.")
        self.make(self._read().character)
