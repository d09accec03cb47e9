"""What an import changed, record by record, and the choices where copies conflict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.base.merge import Conflict, Side
from bedroll.core.base.text import counted, shorten
from bedroll.core.exchange.bundle import ImportBundle
from bedroll.core.exchange.importing import with_members
from bedroll.core.exchange.review import STATUS_WORDS, Choice, Choices, ImportCandidate
from bedroll.gui.library.parts import Differences, icon_of
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.choices import Option, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, column, row
from bedroll.gui.widgets.lists import Item, ItemList
from bedroll.gui.widgets.text import Callout, Elided, Label, set_shown

_WHOLE: dict[Choice, str] = {
    "merge": "Merge",
    "mine": "Refuse it",
    "theirs": "Replace mine",
    "both": "Add as a copy",
}
_SIDES: dict[Side, str] = {"mine": "Mine", "theirs": "The file’s", "combined": "Both"}
_FOR_THE_REST: dict[Side, str] = {"theirs": "The file’s for the rest", "mine": "Mine for the rest"}
_OUTCOMES = {
    "removed": "It goes to the bin.",
    "left": "They leave the party, and stay in your library.",
    "unreadable": "The file’s copy can take its place.",
}
_LONGEST_SIDE = 4_000


def changes_something(candidate: ImportCandidate) -> bool:
    """Whether it alters a record that is here, or needs a choice."""
    alters = candidate.status in ("newer", "both", "removed", "left", "unreadable")
    return alters or bool(candidate.conflicts)


class _ConflictRow(QWidget):
    def __init__(self, settle: Callable[[str, Side], object]) -> None:
        super().__init__()
        self._settle, self._key = settle, ""
        self._label = Label("", "strong", wrap=True)
        self._options = {side: Option("", "", partial(self._pick, side)) for side in _SIDES}
        options = row(*((option, 1) for option in self._options.values()), gap=6)
        self.setLayout(column(self._label, options, gap=4, margins=(0, 0, 0, 8)))

    def _pick(self, side: Side) -> None:
        self._settle(self._key, side)

    def show_state(self, state: tuple[Conflict, Mapping[Side, str], Side | None]) -> None:
        conflict, texts, chosen = state
        self._key = conflict.key
        self._label.setText(conflict.label or "All of it")
        # Where both copies agree on a total, the one question is how often it happened.
        titles = _SIDES if "theirs" in texts else {"mine": "Once", "combined": "Twice"}
        for side, option in self._options.items():
            set_shown(option, side in texts)
            if side in texts:
                text = texts[side]
                option.title.setText(titles[side])
                option.detail.say(
                    text if len(text) < _LONGEST_SIDE else shorten(text, _LONGEST_SIDE)
                )
                option.setAccessibleName(f"{titles[side]}: {self._label.text()}")
                option.setAccessibleDescription(option.detail.text())
                option.setChecked(side == chosen)


class _CandidatesDialog(Dialog):
    """A list of the records that change, beside the changes to one of them."""

    def __init__(
        self,
        parent: QWidget,
        verb: str,
        intro: str,
        bundle: ImportBundle,
        candidates: Sequence[ImportCandidate],
        *questions: QWidget,
    ) -> None:
        listed = sorted(
            filter(changes_something, candidates),
            key=lambda one: (not one.conflicts, one.record.kind != "campaign"),
        )
        added = sum(candidate.status in ("new", "binned") for candidate in candidates)
        also = f" It also brings {counted(added, 'new entry', 'new entries')}." if added else ""
        super().__init__(
            parent,
            f"{verb} {bundle.files[0] if len(bundle.files) == 1 else 'files'}",
            intro + also,
            width=880 if listed[1:] else 640,
            height=540 if any(one.conflicts for one in listed) else 420,
            scroll=False,
        )
        self.candidates = {candidate.record.id: candidate for candidate in candidates}
        self._ids = [candidate.record.id for candidate in listed] or list(self.candidates)
        self.current = self._ids[0]
        self._list: ItemList[str] = ItemList("Copies that differ", self.show_record)
        self._name, self._status = Elided("", "heading"), Label("", "strong")
        self._warnings = Callout()
        self._changes = Differences(Callout("\n".join(bundle.notices)), self._warnings, *questions)
        self.side = column(row((self._name, 1), self._status), (self._changes, 1), gap=6)
        records = [(Surface(column(self._list, margins=4)), 1)] if self._ids[1:] else []
        self.add((row(*records, (self.side, 3), gap=12), 1))

    def show_record(self, id: str) -> None:
        self.current, candidate = id, self.candidates[id]
        self._ids += [
            id for id, one in self.candidates.items() if one.conflicts and id not in self._ids
        ]
        self._list.show_state([self.item(self.candidates[one]) for one in self._ids])
        self._list.select(id)
        self._name.setText(candidate.record.name)
        self._status.say(STATUS_WORDS[candidate.status], "warn" if candidate.conflicts else "good")
        changes = candidate.differences
        nothing = "" if candidate.conflicts else "Nothing changes here"
        usual = "What changes here" if changes else nothing
        heading = _OUTCOMES.get(candidate.status, usual)
        self._changes.show_state(heading, changes if candidate.theirs else ())
        self._warnings.say("\n".join(candidate.warnings))

    def item(self, candidate: ImportCandidate) -> Item[str]:
        record = candidate.record
        icon = "triangle-alert" if candidate.warnings else icon_of(record.kind)
        count = len(candidate.differences) if candidate.theirs else 0
        detail = counted(count, "change") if count else STATUS_WORDS[candidate.status]
        return Item(record.id, record.name, detail, icon=icon)


class ImportedDialog(_CandidatesDialog):
    def __init__(
        self,
        parent: QWidget,
        bundle: ImportBundle,
        candidates: Sequence[ImportCandidate],
        choose_again: Act,
    ) -> None:
        super().__init__(parent, "Imported", "Everyone’s changes are in.", bundle, candidates)
        self._choose_again = choose_again
        link = Button("Take it back and choose…", partial(self.attempt, self._again), kind="link")
        self.footer.insertWidget(0, link)
        self.add_button("Done", primary=True)
        self.show_record(self.current)

    def _again(self) -> None:
        self._choose_again()
        self.accept()


class ChoosingDialog(_CandidatesDialog):
    def __init__(
        self,
        parent: QWidget,
        bundle: ImportBundle,
        candidates: Sequence[ImportCandidate],
        review: Callable[[Choices], Sequence[ImportCandidate]],
        finish: Callable[[Sequence[ImportCandidate], Choices], object],
    ) -> None:
        intro = "Changes that don’t clash are merged. Undo takes back the whole import."
        self._conflicts = Rows(partial(_ConflictRow, self._settle))
        super().__init__(parent, "Import", intro, bundle, candidates, self._conflicts)
        self._review, self._finish, self._picked = review, finish, Choices()
        self._whole = Segmented("The file’s copy", list(_WHOLE.items()), self._choose)
        self.side.addLayout(row(Label("The file’s copy", tone="muted"), self._whole, STRETCH))
        self._rest = {
            side: Button(text, partial(self._try, otherwise=side), kind="link")
            for side, text in _FOR_THE_REST.items()
        }
        for button in self._rest.values():
            self.footer.insertWidget(0, button)
        self.add_cancel()
        self.add_button("Import", self._import, primary=True)
        self.show_record(self.current)

    @property
    def _choices(self) -> Choices:
        return with_members(list(self.candidates.values()), self._picked)

    def show_record(self, id: str) -> None:
        super().show_record(id)
        choices, candidate = self._choices, self.candidates[id]
        self._conflicts.show_state(
            [(one, candidate.sides[one.key], choices.side(one)) for one in candidate.conflicts]
        )
        self._whole.show_state(choices.records.get(id, "merge"))
        several = sum(len(one.conflicts) for one in self.candidates.values()) > 1
        for button in self._rest.values():
            set_shown(button, several)

    def item(self, candidate: ImportCandidate) -> Item[str]:
        item = super().item(candidate)
        choice = self._picked.records.get(candidate.record.id, "merge")
        if not candidate.is_settled(self._picked):
            left = sum(not self._picked.side(one) for one in candidate.conflicts) or 1
            return item._replace(detail=f"{left:,} to settle", icon="triangle-alert")
        return item if choice == "merge" else item._replace(detail=_WHOLE[choice])

    def _change(self, picked: Choices) -> None:
        reviewed = self._review(with_members(list(self.candidates.values()), picked))
        self._picked, self.candidates = picked, {one.record.id: one for one in reviewed}
        self.say("")
        self.show_record(self.current)

    def _settle(self, key: str, side: Side) -> None:
        self._try(conflicts={**self._picked.conflicts, key: side})

    def _try(self, **picked: Any) -> None:
        self.attempt(partial(self._change, replace(self._picked, **picked)))

    def _choose(self, choice: Choice) -> None:
        candidate = self.candidates[self.current]
        if candidate.theirs is None and choice != "mine":
            choice = "merge"
        self._try(records={**self._picked.records, self.current: choice})
        self.show_record(self.current)  # A choice that was refused must not stay picked.
        if (candidate.record.kind, choice) == ("campaign", "both"):
            self.say("The copy gets its own party, notes and journal.", "muted")

    def _import(self) -> None:
        choices, candidates = self._choices, list(self.candidates.values())
        if open := next((one for one in candidates if not one.is_settled(choices)), None):
            self.show_record(open.record.id)
            self.say(f"Choose what to keep of {open.record.name}.")
        else:
            self._finish(candidates, choices)
            self.accept()
