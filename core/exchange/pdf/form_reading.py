"""The sheets in a PDF, and what was typed on each.

Fields are read page by page and not from the form's own list, which joining files drops or
muddles, and in which two copies of one blank sheet have the same names.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pypdf.generic import StreamObject, create_string_object

from bedroll.core.written.answer import Answer
from bedroll.core.written.field_names import BLANK, FieldName, read_name

_MOST_PARENTS = 8
_NUMBERED = re.compile(r", (?:line|box|row) \d+(?: \(\d+\))?$")
_PRINTED_EMPTY = ("line", "slot", "row")
_SAFE_TO_READ_AGAIN = ("HP now", "Silver", "Coins")


class TypedField(NamedTuple):
    tooltip: str
    value: str | bool
    printed: str | bool


@dataclass
class FoundSheet:
    game: str
    owner: str
    """Empty on a sheet of format 1, whose fields are only numbered."""
    mark: Any = None
    """What its pages say of it: see `SheetMark`."""
    fields: dict[FieldName, TypedField] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    """Text that a PDF reader's own tools put on its pages."""

    def answers(self, name: str) -> list[Answer]:
        """What differs from the printing. `name` is how the tooltips call the character."""

        def label(typed: TypedField) -> str:
            return _NUMBERED.sub("", typed.tooltip.removeprefix(f"{name}: "))

        found: list[Answer] = []
        groups: dict[FieldName, list[tuple[FieldName, TypedField]]] = defaultdict(list)
        for at, typed in self.fields.items():
            if at.key == "row":
                groups[at._replace(subject="")].append((at, typed))
            else:
                groups[at._replace(number=0) if isinstance(typed.value, bool) else at].append(
                    (at, typed)
                )
        for at, group in groups.items():
            values = [typed.value for _, typed in group]
            if values == [typed.printed for _, typed in group]:
                continue
            answer = Answer(at.key, str(values[0]), at.section, at.subject, {}, label(group[0][1]))
            if at.key == "row":
                cells = {cell.subject: str(typed.value) for cell, typed in group[1:] if typed.value}
                answer = answer._replace(cells=cells)
            elif isinstance(values[0], bool):
                answer = answer._replace(text=str(values.count(True)))
            found.append(answer)
        return [*found, *(Answer("comment", text, label="On the page") for text in self.comments)]


def found_sheets(pages: Iterable[Any]) -> list[FoundSheet]:
    sheets: list[FoundSheet] = []
    for page in pages:
        annotations = [one.get_object() for one in _value(page, "/Annots") or ()]
        annotations = [one for one in annotations if isinstance(one, dict)]
        mark = _value(page, "/PieceInfo", "/Bedroll", "/Private")
        fields = _as_printed(dict(_fields(annotations)), _value(mark, "/Printed"))
        if first := next(iter(fields), None):
            who = first.game, first.owner
        elif mark:
            who = _text(mark["/Game"]), _text(mark["/Owner"])
        else:
            continue
        last = sheets[-1] if sheets else None
        if last is None or who != (last.game, last.owner) or _starts_again(last, fields, mark):
            sheets.append(FoundSheet(*who, mark))
        sheets[-1].fields |= fields
        sheets[-1].comments += (
            text
            for one in annotations
            if _value(one, "/Subtype") in ("/FreeText", "/Text")
            and (text := _text(_value(one, "/Contents")))
        )
    return sheets


def _as_printed(fields: dict[FieldName, TypedField], listed: Any) -> dict[FieldName, TypedField]:
    """A reader may rewrite a field's default value, so the page lists names and printed values.

    Pages of formats 1 and 2 have no list. There a default is trusted only where nothing else tells.
    """
    entries = [one.get_object() for one in listed or ()]
    names = (read_name(_text(one)) for one in entries[::2])
    values = dict(zip(names, entries[1::2], strict=False))

    def printed(name: FieldName, typed: TypedField) -> str | bool:
        if listed is not None or name.owner.startswith(BLANK) or name.key in _PRINTED_EMPTY:
            return (_is_on if isinstance(typed.value, bool) else _text)(values.get(name))
        return "" if name.key in _SAFE_TO_READ_AGAIN else typed.printed

    return {name: one._replace(printed=printed(name, one)) for name, one in fields.items()}


def _starts_again(last: FoundSheet, fields: dict[FieldName, TypedField], mark: Any) -> bool:
    """Whether a page is of another sheet with the same owner."""
    if not last.owner:
        return any(at.key == "HP now" for at in fields)
    reprinted = mark and last.mark and _value(mark, "/Of") != _value(last.mark, "/Of")
    return bool(reprinted or last.fields.keys() & fields.keys())


def _fields(annotations: list[Any]) -> Iterator[tuple[FieldName, TypedField]]:
    for widget in annotations:
        if _value(widget, "/Subtype") != "/Widget":
            continue
        title, tooltip = _text(_inherited(widget, "/T")), _text(_inherited(widget, "/TU"))
        value, printed = _inherited(widget, "/V"), _inherited(widget, "/DV")
        is_box = _inherited(widget, "/FT") == "/Btn"
        if is_box:
            state = _value(widget, "/AS") if value is None else value
            typed = TypedField(tooltip, _is_on(state), _is_on(printed))
        else:
            typed = TypedField(tooltip, _text(value), _text(printed))
        if name := read_name(title):
            yield name, typed
        elif (old := re.fullmatch("field ([0-9]{1,9})", title)) and is_box:
            yield FieldName("", "", "", "unnamed box", tooltip, int(old[1])), typed
        elif old:
            key = "slot" if tooltip.startswith("Slot ") else tooltip
            section, key = ("notes", "line") if key == "Notes" else ("", key)
            yield FieldName("", "", section, key, "", int(old[1])), typed


def _is_on(state: Any) -> bool:
    return _text(state).removeprefix("/") not in ("", "Off")


def _text(value: Any) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    return str(value).strip() if isinstance(value, str) else ""


def _value(table: Any, *keys: str) -> Any:
    """What lies at a path of keys, through any references."""
    for key in keys:
        if not isinstance(table, dict) or key not in table:
            return None
        table = table[key]
    return table


def _inherited(widget: Any, key: str) -> Any:
    for _ in range(_MOST_PARENTS):
        if (found := _value(widget, key)) is not None:
            return found
        widget = _value(widget, "/Parent")
    return None
