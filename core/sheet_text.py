"""A sheet as plain text for a terminal, and as Markdown for a chat."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bedroll.core.base.text import join_with_dots
from bedroll.core.sheet import Block, Boxes, Checklist, Entry, Sheet, Slots, Stats, Table, Text

_CONTROLS = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f]")
_MARKUP = re.compile(r"[\\`*_~|<>\[\]#@]|&(?=#?\w+;)|^[-+=]|:(?=\w+:)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


class _Dialect(NamedTuple):
    escape: Callable[[str], str]
    title: str
    heading: str
    strong: str
    item: str
    detail: str
    line: str


def escaped(text: str) -> str:
    """Markdown that reads as `text`. A full stop is escaped only where it would start a list."""
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text.strip()))


_PLAIN = _Dialect(str, "{}", "{}", "{}", "  {}", "      {}", "  {}")
_MARKDOWN = _Dialect(escaped, "# {}", "## {}", "**{}**", "- {}", "  - {}", "{}  ")


def plain_text(sheet: Sheet) -> str:
    return _written(sheet, _PLAIN)


def markdown(sheet: Sheet) -> str:
    """Only what chats render: headings, bold and lists."""
    return _written(sheet, _MARKDOWN)


def _written(sheet: Sheet, dialect: _Dialect) -> str:
    say = dialect.escape
    facts = (f"{fact.label}: {say(fact.value)}" for fact in sheet.facts if fact.value)
    lines = [dialect.title.format(say(sheet.name)), join_with_dots(sheet.game_title, *facts)]
    for section in sheet.sections:
        body: list[str] = []
        for block in section.blocks:
            written = list(_lines(block, dialect))
            # In Markdown, a paragraph straight after a list would join its last item.
            apart = body and written and isinstance(block, Text) and dialect is _MARKDOWN
            body += ["", *written] if apart else written
        if body and not section.reminder:
            lines += ["", dialect.heading.format(section.title), *body]
    return "\n".join(_CONTROLS.sub(" ", line) for line in lines)


def _lines(block: Block, dialect: _Dialect) -> Iterator[str]:
    say = dialect.escape

    def item(name: str, *rest: str) -> str:
        said = " · ".join(say(" ".join(part.split())) for part in rest if part)
        return dialect.item.format(dialect.strong.format(say(name)) + (f": {said}" if said else ""))

    match block:
        case Text(text, label, rule=False):
            start = f"{dialect.strong.format(say(label))} " if label else ""
            for place, line in enumerate(text.splitlines() or [""] * bool(label)):
                said = ("" if place else start) + say(line)
                yield dialect.line.format(said.rstrip()) if said else ""
        case Stats(stats):
            yield from (item(stat.label, stat.value, stat.note) for stat in stats if stat.value)
        case Entry(name, value, text, details, boxes):
            yield item(name, value, text, *map(_ticked, boxes))
            for detail in details:
                yield dialect.detail.format(say(": ".join(filter(None, detail))))
        case Checklist(choices):
            yield from (item(choice.name, choice.note) for choice in choices if choice.taken)
        case Slots(total, filled):
            used = sum(slot.size for slot in filled)
            yield item("Slots", f"{used:,} of {total}", "encumbered" if used > total else "")
            for slot in filled:
                size = f"{slot.size} slots" if slot.size > 1 else ""
                yield item(slot.name, slot.note, size)
        case Table(head, rows):
            yield from (item(first or "–", *rest) for first, *rest in filter(any, (head, *rows)))


def _ticked(boxes: Boxes) -> str:
    if boxes.total == 1:
        return boxes.label if boxes.ticked else ""
    return f"{boxes.ticked} of {boxes.total} {boxes.label or 'used'}"
