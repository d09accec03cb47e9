"""What an import changed, record by record, and the choices where copies conflict."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from bedroll.core.balance.questions import TITLES, Question
from bedroll.core.base.merge import Side
from bedroll.core.base.text import counted, lines, list_first_few, listed, sentences
from bedroll.core.exchange.bundle import ImportBundle
from bedroll.core.exchange.candidates import STATUS_WORDS, ImportCandidate, refusals_told
from bedroll.core.exchange.choices import Choice, Choices, Part
from bedroll.core.exchange.importing import with_members
from bedroll.gui.library.parts import Differences, icon_of
from bedroll.gui.widgets.buttons import Act, Button
from bedroll.gui.widgets.choices import Check, Option, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Rows, Surface, column, row
from bedroll.gui.widgets.lists import ItemList, ListItem
from bedroll.gui.widgets.text import Callout, Elided, Label, set_shown

_WHOLE: dict[Choice, str] = {
    "merge": "Merge",
    "mine": "Refuse it",
    "theirs": "Replace mine",
    "both": "Add as a copy",
}
_FOR_THE_REST: dict[Side, str] = {"theirs": "The file’s for the rest", "mine": "Mine for the rest"}
_OUTCOMES = {
    "removed": "It goes to the bin.",
    "left": "They leave the party, and stay in your library.",
    "unreadable": "The file’s copy can take its place.",
}
_LONGEST_SIDE = 4_000
_LONGEST_DETAIL = 400
_MOST_ROWS = 100


def changes_something(candidate: ImportCandidate) -> bool:
    """Whether it alters a record or a campaign that is here, or needs a choice."""
    alters = candidate.status in ("newer", "both", "removed", "left", "unreadable")
    return alters or candidate.joins or bool(candidate.questions or candidate.refusals)


class _QuestionRow(QWidget):
    def __init__(self, settle: Callable[[str, Side], object]) -> None:
        super().__init__()
        self._settle = settle
        self._key = ""
        self._label = Label("", "strong", wrap=True)
        self._facts = Label(wrap=True)
        self._options = {side: Option("", "", partial(self._pick, side)) for side in TITLES}
        options = row(*((option, 1) for option in self._options.values()), gap=6)
        self.setLayout(column(self._label, self._facts, options, gap=4, margins=(0, 2, 0, 8)))

    def _pick(self, side: Side) -> None:
        self._settle(self._key, side)

    def show_state(self, state: tuple[Question, Side | None]) -> None:
        question, chosen = state
        self._key = question.key
        self._label.setText(question.label)
        self._facts.say(question.facts)
        for side, option in self._options.items():
            set_shown(option, side in question.answers)
            if side in question.answers:
                title, text = question.answers[side]
                option.title.setText(title)
                option.detail.say(_cut(text, _LONGEST_SIDE))
                option.setAccessibleName(f"{title}: {question.label}")
                option.setAccessibleDescription(option.detail.text())
                option.setChecked(side == chosen)


class _PartRow(QWidget):
    def __init__(self, take: Callable[[str, bool], object]) -> None:
        super().__init__()
        self._key = ""
        self._check = Check("", lambda is_taken: take(self._key, is_taken))
        self._detail = Label("", "small", "muted", wrap=True)
        detail = column(self._detail, margins=(24, 0, 0, 0))
        self.setLayout(column(self._check, detail, gap=0))

    def show_state(self, state: tuple[Part, bool, bool]) -> None:
        part, is_own_choice, names_sender = state
        self._key = part.key
        self._check.set_label(part.name)
        self._check.setChecked(part.state == "taken")
        self._check.setEnabled(part.state == "taken" or is_own_choice)
        detail = _cut(part.detail, _LONGEST_DETAIL)
        if part.state != "taken":
            detail = "Refused." if is_own_choice else "It goes with what you have refused."
        self._detail.say(sentences(f"From {part.sender}", detail) if names_sender else detail)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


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
        changed = sorted(
            filter(changes_something, candidates),
            key=lambda one: (not one.questions, one.record.kind != "campaign"),
        )
        senders = dict.fromkeys(name for one in changed for name in one.senders)
        named = [name for name in senders if name not in bundle.files]
        added = sum(one.status in ("new", "binned") and not one.joins for one in candidates)
        also = f"It also brings {counted(added, 'new entry', 'new entries')}" if added else ""
        super().__init__(
            parent,
            f"{verb} {bundle.files[0] if len(bundle.files) == 1 else 'files'}",
            sentences(f"From {list_first_few(named)}" if named else "", intro, also),
            width=880 if changed[1:] else 640,
            height=560 if questions else 420,
            scroll=False,
        )
        self.candidates = {candidate.record.id: candidate for candidate in candidates}
        self._ids = [candidate.record.id for candidate in changed] or list(self.candidates)
        self.current = self._ids[0]
        self._list: ItemList[str] = ItemList("Copies that differ", self.show_record)
        self._name, self._status = Elided("", "heading"), Label("", "strong")
        self._warnings = Callout()
        self._names_senders = len(senders) > 1
        self._senders = Label("", "small", "muted", wrap=True)
        self._notices = bundle.notices
        self._changes = Differences(self._warnings, *questions)
        if refused := refusals_told(candidates):
            self.add(Callout(_cut(refused, _LONGEST_DETAIL * 2)))
        self.side = column(
            row((self._name, 1), self._status), self._senders, (self._changes, 1), gap=6
        )
        records = [(Surface(column(self._list, margins=4)), 1)] if self._ids[1:] else []
        self.add((row(*records, (self.side, 3), gap=12), 1))

    def show_record(self, id: str) -> None:
        self.current, candidate = id, self.candidates[id]
        known = set(self._ids)
        self._ids += [
            id for id, one in self.candidates.items() if changes_something(one) and id not in known
        ]
        self._list.show_state([self.item(self.candidates[one]) for one in self._ids])
        self._list.select(id)
        self._name.setText(candidate.record.name)
        self._status.say(STATUS_WORDS[candidate.status], "warn" if candidate.questions else "good")
        senders = listed(candidate.senders) if self._names_senders else ""
        self._senders.say(senders and f"From {senders}")
        changes = candidate.differences
        nothing = "" if candidate.questions or candidate.joins else "Nothing changes here"
        usual = "What changes here" if changes else nothing
        heading = _OUTCOMES.get(candidate.status, usual)
        if candidate.joins:
            added = (sentences(one.name, one.detail) for one in candidate.parts[:1])
            heading = "It goes to the bin." if candidate.in_bin else sentences(*added)
        self._changes.show_state(
            heading, () if candidate.status in ("removed", "left") else changes
        )
        notices = (
            text for text, about in self._notices.items() if about == id or about not in self._ids
        )
        self._warnings.say(lines(*notices, *candidate.warnings))

    def item(self, candidate: ImportCandidate) -> ListItem[str]:
        record = candidate.record
        icon = "triangle-alert" if candidate.warnings else icon_of(record.kind)
        count = len(candidate.differences) if candidate.theirs else 0
        detail = counted(count, "change") if count else STATUS_WORDS[candidate.status]
        return ListItem(record.id, record.name, detail, icon=icon)


class ImportedDialog(_CandidatesDialog):
    def __init__(
        self,
        parent: QWidget,
        bundle: ImportBundle,
        candidates: Sequence[ImportCandidate],
        choose_again: Act,
        answers: str,
    ) -> None:
        """`answers` says who has sent a file back."""
        is_whole = not any(one.refusals for one in candidates)
        intro = answers or ("Everything in it is merged" if is_whole else "")
        super().__init__(parent, "Imported", intro, bundle, candidates)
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
        self._questions = Rows(partial(_QuestionRow, self._settle))
        self._parts_heading = Label("", "small_strong", "muted", wrap=True)
        self._parts = Rows(partial(_PartRow, self._take), column(gap=4, margins=(0, 0, 0, 8)))
        asking = (self._questions, self._parts_heading, self._parts)
        super().__init__(parent, "Import", intro, bundle, candidates, *asking)
        self._review, self._finish, self._picked = review, finish, Choices()
        self._whole = Segmented("The file’s copy", list(_WHOLE.items()), self._choose)
        self._whole_label = Label("The file’s copy", tone="muted")
        self.side.addLayout(row(self._whole_label, self._whole, STRETCH))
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
        self._questions.show_state([(one, choices.side(one)) for one in candidate.questions])
        parts = candidate.parts[:_MOST_ROWS] if choices.records.get(id, "merge") == "merge" else ()
        is_from_several = len({part.sender for part in parts}) > 1
        self._parts.show_state(
            [(one, one.key in choices.refused, is_from_several) for one in parts]
        )
        self._parts_heading.say("Untick what you refuse" if parts else "")
        self._whole.offer("theirs", candidate.status != "new")
        self._whole.offer("both", candidate.status != "new")
        self._whole.show_state(choices.records.get(id, "merge"))
        for widget in (self._whole_label, self._whole):
            set_shown(widget, candidate.status != "ahead")
        several = sum(len(one.questions) for one in self.candidates.values()) > 1
        for button in self._rest.values():
            set_shown(button, several)

    def item(self, candidate: ImportCandidate) -> ListItem[str]:
        item = super().item(candidate)
        choice = self._picked.records.get(candidate.record.id, "merge")
        if not candidate.is_settled(self._picked):
            left = sum(not self._picked.side(one) for one in candidate.questions) or 1
            return item._replace(detail=f"{left:,} to settle", icon="triangle-alert")
        refused = sum(part.state != "taken" for part in candidate.parts)
        if refused and choice == "merge":
            return item._replace(detail=f"{refused:,} refused")
        return item if choice == "merge" else item._replace(detail=_WHOLE[choice])

    def _change(self, picked: Choices) -> None:
        reviewed = self._review(with_members(list(self.candidates.values()), picked))
        self._picked = picked
        self.candidates = {one.record.id: one for one in reviewed}
        self._ids = [id for id in self._ids if id in self.candidates]
        if self.current not in self.candidates:
            self.current = self._ids[0]
        self.say("")
        self.show_record(self.current)

    def _settle(self, key: str, side: Side) -> None:
        self._try(conflicts={**self._picked.conflicts, key: side})

    def _take(self, key: str, is_taken: bool) -> None:
        refused = self._picked.refused
        self._try(refused=refused - {key} if is_taken else refused | {key})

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
