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

from bedroll.core.sheet import Checklist, Entry, Sheet, Slots
from bedroll.core.written.answer import Answer
from bedroll.core.written.field_names import FieldName, read_name

_MOST_PARENTS = 8
_NUMBERED = re.compile(r", (?:line|box|row) \d+(?: \(\d+\))?$")


class TypedField(NamedTuple):
    tooltip: str
    value: str | bool


@dataclass
class FoundSheet:
    game: str
    owner: str
    """Empty on a sheet of format 1, whose fields are only numbered."""
    mark: Any = None
    """What its pages say of it: see `SheetMark`."""
    fields: dict[FieldName, TypedField] = field(default_factory=dict)
    printed: dict[FieldName, Any] = field(default_factory=dict)
    """The values that were not blank, as its pages list them. A reader may rewrite `/DV`."""
    comments: list[str] = field(default_factory=list)
    """Text that a PDF reader's own tools put on its pages."""

    def take_as_printed(self, sheet: Sheet) -> None:
        """For format 2, whose pages have no list: the attached character tells what they held."""
        texts = {stat.label: stat.value for one in sheet.sections for stat in one.stats}
        ticks = dict(_ticks(sheet))
        for at, typed in self.fields.items():
            ticked = ticks.get((at.key, at.subject), 0)
            if isinstance(typed.value, bool):
                self.printed[at] = "Yes" if 0 < at.number <= ticked else ""
            else:  # Too many boxes to tick were printed as one blank for their number.
                self.printed[at] = str(ticked or texts.get(at.key, "")).replace("−", "-")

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
            read = _is_on if isinstance(values[0], bool) else _text
            if values == [read(self.printed.get(one)) for one, _ in group]:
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
        fields = dict(_fields(annotations))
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
        sheets[-1].printed |= _listed(_value(mark, "/Printed") or ())
        sheets[-1].comments += (
            text
            for one in annotations
            if _value(one, "/Subtype") in ("/FreeText", "/Text")
            and (text := _text(_value(one, "/Contents")))
        )
    return sheets


def _listed(listed: Any) -> dict[FieldName, Any]:
    entries = [one.get_object() for one in listed]
    pairs = zip(entries[::2], entries[1::2], strict=False)
    return {name: value for text, value in pairs if (name := read_name(_text(text)))}


def _ticks(sheet: Sheet) -> Iterator[tuple[tuple[str, str], int]]:
    """How many of each row of boxes are ticked, by the key and the subject of its fields."""
    for block in (block for section in sheet.sections for block in section.blocks):
        if isinstance(block, Checklist):
            yield from ((("choice", one.name), int(one.taken)) for one in block.choices)
        elif isinstance(block, Entry | Slots):
            owners = block.filled if isinstance(block, Slots) else (block,)
            for boxes in (boxes for owner in owners for boxes in owner.boxes):
                key, _, subject = boxes.key.partition("/")
                yield (key, subject), int(boxes.ticked)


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
        value = _inherited(widget, "/V")
        is_box = _inherited(widget, "/FT") == "/Btn"
        if is_box:
            state = _value(widget, "/AS") if value is None else value
            typed = TypedField(tooltip, _is_on(state))
        else:
            typed = TypedField(tooltip, _text(value))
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
