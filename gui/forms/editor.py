"""The dialog that edits one thing of a record's, such as an item, by sending it in a command."""

from collections.abc import Callable
from typing import Any, Generic

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import R
from bedroll.core.commands.command import Command
from bedroll.gui.base.record_handle import RecordHandle
from bedroll.gui.forms.model_fields import M, ModelFields
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.text_fields import TextField


class EditorDialog(Dialog, Generic[R, M]):
    """Fill it from `fields`, and add to `shows` whatever else shows the thing.

    `store` gives the command that keeps the thing.
    With `read`, which finds the thing on the record, each change is saved at once.
    Without, the thing is new, and waits for the Add button.
    """

    def __init__(
        self,
        handle: RecordHandle[R],
        title: str,
        value: M,
        store: Callable[[M], Command],
        read: Callable[[R], M | None] | None = None,
        intro: str = "",
        *,
        width: int = 480,
        height: int = 0,
    ) -> None:
        super().__init__(handle.document.front(), title, intro, width=width, height=height)
        self._handle, self._store, self._read = handle.pinned(), store, read
        self.value = value
        self.fields = ModelFields(type(value), self.put)
        self.shows: list[Callable[[M], object]] = [self.fields.show_state]

    def put(self, field: str, new: Any) -> None:
        self.change(lambda old: self.amended(old, field, new))

    def amended(self, value: M, field: str, new: Any) -> M:
        return value.but(**{field: new})

    def change(self, amend: Callable[[M], M]) -> None:
        try:
            value = amend(self.value)
        except Refused as refusal:
            self.say(str(refusal), "bad")
            value = self.value
        if self._read and value is not self.value:
            self._handle.document.send(self._store(value))
        else:
            self.show_state(value)

    def show_state(self, value: M) -> None:
        self.value = value
        for show in self.shows:
            show(value)

    def _follow(self, record: R) -> None:
        if found := self._read and self._read(record):
            self.show_state(found)
        else:
            self.dismiss()

    def _add(self) -> None:
        self._handle.document.send(self._store(self.value), self.accept)

    def open(self) -> None:
        if self._read:
            done = self.add_button("Done", primary=True)
            self._handle.watch(self, self._follow)
        else:
            self.add_cancel()
            done = self.add_button("Add", self._add, primary=True)
            self.show_state(self.value)
        super().open()
        if isinstance(first := self.focusWidget(), TextField):
            first.selectAll()
            first.returnPressed.connect(done.click)
