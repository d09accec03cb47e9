"""What is live in a note or a plan: its stat blocks, tables, dice, rooms and passages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from textwrap import dedent
from typing import Literal, NamedTuple

from markdown_it.token import Token

from bedroll.core.audience import TABLE
from bedroll.core.base.amounts import Amount
from bedroll.core.base.comments import passage
from bedroll.core.base.text import counted, join_with_dots, normalize_for_search, shorten
from bedroll.core.campaign import entries, fights, foes, handouts, live_pages, written_foes
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOES, Written
from bedroll.core.campaign.view.mentions import ONE, foes_named, joining
from bedroll.core.campaign.written_foes import WrittenFoe
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Link, Links
from bedroll.core.notes.markdown import parse, plain_words
from bedroll.core.notes.outline import outline, section
from bedroll.core.notes.page_parts import Part, page_parts
from bedroll.core.notes.page_tables import PageTable, page_tables
from bedroll.core.reading.dice import find_dice
from bedroll.core.reading.words import unmarked
from bedroll.core.storage.kinds import gm_only
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Menu, Offer

Field = Literal["notes", "gm_notes"]

_LEAVES = ("paragraph_open", "table_open", "heading_open", "fence", "code_block")
_TASK_BOX = re.compile(r"\[[ xX]\]")
_WHAT_IS_ROLLED = re.compile(r"\s*((?:[\w'’-]+ ?){0,4})")
_READ_ALOUD = re.compile(r"quot|cite|read|aloud|box|descri|handout|player")
_SHOWS = "Only this goes to the players’ phones and the table screen."
_MOST_EMBEDDED_FOES = 12


class Room(NamedTuple):
    """A heading, which can be ticked as seen."""

    title: str
    depth: int
    """How many headings it is under."""
    line: int
    end: int
    key: str


class LiveText:
    """One field of a record. Make a new one after changes."""

    def __init__(self, reader: CampaignReader, record: Written, field: Field, is_gm: bool) -> None:
        """A player's copy has live dice and tables, and nothing else."""
        self.reader = reader
        self.record = record
        self.field = field
        self.is_gm = is_gm
        self.text: str = getattr(record, field)
        self.parts = page_parts(self.text)
        self.links = Links(reader.library, reader.id)
        self._players_links = Links(reader.library, reader.id, TABLE)
        self._is_hidden = field == "gm_notes" or gm_only(record)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def rooms(self) -> dict[int, Room]:
        """By line. A first heading that only repeats the title is left out."""
        namesakes: Counter[str] = Counter()
        rooms = {}
        ends: list[int] = []
        for place, one in enumerate(outline(self.text)):
            title = unmarked(self.links.plain(one.title))
            if place or normalize_for_search(title) != normalize_for_search(self.record.name):
                name = f"{self.field} {normalize_for_search(one.title)}"
                key = live_pages.heading_key(self.record.id, name, namesakes[name])
                ends = [*(end for end in ends if end > one.line), one.end]
                rooms[one.line] = Room(title, len(ends) - 1, one.line, one.end, key)
                namesakes[name] += 1
        return rooms

    def tokens(self, part: Part) -> list[Token]:
        """Those of `markdown.parse`, with more among them.

        An inline `offer` is a button, and an inline `pressed` is text that takes its offer. A
        paragraph of buttons has the class `tools`, and ends in an `aside`. A quotation round a
        stat block has the class `stats`.
        Each `inline` token of the text has in its `meta` the `lines` of the passage that it is in.
        """
        tokens = parse(part.text, self.links)
        added: dict[int, list[Token]] = {}
        if self.is_gm:
            for foe in written_foes.in_part(self.reader, self.record, part.text):
                self._add_foe(tokens, foe, added)
        for table in page_tables(part, tokens, self.links, self._players_links):
            added.setdefault(table.token, []).extend(self._rolling(table))
        self._enliven(tokens, part, added)
        live = [one for at, token in enumerate(tokens) for one in (*added.get(at, ()), token)]
        return self._without_title([*live, *added.get(len(tokens), ())], part)

    def _without_title(self, tokens: list[Token], part: Part) -> list[Token]:
        titles = [one.line for one in outline(self.text)[:1] if one.line not in self.rooms]
        for at, token in enumerate(tokens if titles else ()):
            if token.type == "heading_open" and token.map and part.line + token.map[0] in titles:
                return [*tokens[:at], *tokens[at + 3 :]]
        return tokens

    def _enliven(self, tokens: Sequence[Token], part: Part, added: dict[int, list[Token]]) -> None:
        """Goes through the blocks once, for all that is found in a single one."""
        whole = Token("", "", 0, level=-1)
        """The quotation, table or embedded note that the token is in, if any."""
        lines = None
        for at, token in enumerate(tokens):
            if whole.level < 0 and token.type in ("blockquote_open", "table_open"):
                whole = token
                lines = token.map or lines
            elif token.nesting < 0 and token.level == whole.level and token.tag == whole.tag:
                if whole.map and _is_read_aloud(whole) and at not in added:
                    added[at] = self._showing_quotation(part, *whole.map)
                whole = Token("", "", 0, level=-1)
            if link := token.meta.get("embed"):
                added.setdefault(at + 1, []).extend(self._embedded_tools(link))
            if token.type != "inline":
                continue
            if whole.level < 0:
                lines = token.map or lines
            if lines:
                token.meta["lines"] = part.line + lines[0], part.line + lines[1]
            is_secret = self._is_hidden or not token.map
            token.children = list(self._inline(token.children or (), is_secret))
            if token.map and tokens[at - 1].type == "heading_open":
                token.children += self._ticking(part.line + token.map[0])
            if token.map and at > 1 and "task" in tokens[at - 2].meta:
                self._make_tickable(token, part.line + token.map[0], tokens[at - 2].meta["task"])

    def _inline(self, children: Sequence[Token], is_secret: bool) -> Iterator[Token]:
        for at, child in enumerate(children):
            if child.type in ("text", "code_inline"):
                yield from self._with_dice(child, children[at + 1 : at + 5], is_secret)
            else:
                yield child
            if child.type == "picture" and self.is_gm and not child.meta.get("comment"):
                yield Token("hardbreak", "br", 0)
                yield _button(self._showing("Show the picture", picture=child.meta["picture"].key))

    def _with_dice(self, token: Token, after: Sequence[Token], is_secret: bool) -> Iterator[Token]:
        is_secret = is_secret or bool(token.meta.get("comment"))
        start = 0
        for found in find_dice(token.content):
            typed = token.content[found.start : found.end]
            following = token.content[found.end : found.end + 80] + _words_of(after, is_secret)
            words = _WHAT_IS_ROLLED.match(following)
            roll = Command.of(
                live_pages.roll_dice,
                self.reader,
                self.record.id,
                found.amount,
                words[1] if words else "",
                is_secret,
            )
            yield token.copy(content=token.content[start : found.start])
            yield _pressed(typed, Offer(f"Roll {typed}{' in secret' if is_secret else ''}", roll))
            start = found.end
        yield token.copy(content=token.content[start:]) if start else token

    def _make_tickable(self, inline: Token, line: int, is_done: bool) -> None:
        first, *rest = inline.children or [inline]
        lines = [*self._lines]
        lines[line] = _TASK_BOX.sub("[ ]" if is_done else "[x]", lines[line], count=1)
        tick = Command.of(entries.edit, self.record, self.field, "\n".join(lines))
        name = f"Done: {shorten(inline.content[2:], 60)}"
        box = _button(Offer("", tick, style="quiet", on=is_done, accessible_name=name))
        inline.children = [box, first.copy(content=first.content[2:]), *rest]

    def _ticking(self, line: int) -> list[Token]:
        room = self.rooms.get(line) if self.is_gm else None
        if room is None:
            return []
        return [_button(seen_offer(self.reader, self.record.id, room.key, room.title))]

    def _showing(self, label: str, text: str = "", picture: str | None = None) -> Offer:
        """To show it or, if it is being shown, to take it back."""
        text = _standing_alone(text)
        for one in self.reader.progress.passages:
            if (one.source, one.text, one.picture) == (self.record.id, text, picture):
                back = Command.of(handouts.take_passages_back, self.reader, [one.id])
                return Offer("Shown. Take it back", back, icon="eye-off", style="link")
        show = Command.of(handouts.show_passage, self.reader, self.record.id, text, picture)
        return Offer(label, show, icon="eye", style="link", tooltip=_SHOWS)

    def _showing_quotation(self, part: Part, line: int, end: int) -> list[Token]:
        text = passage(part.text, line, end)
        if not (self.is_gm and text.strip("> \n")):
            return []
        return _tools([self._showing("Show the players", text)])

    def _rolling(self, table: PageTable) -> list[Token]:
        is_secret = self._is_hidden or table.has_secrets
        title = shorten(table.title or self.record.name, 60)
        roll = Command.of(
            live_pages.roll_table, self.reader, self.record.id, table.text, title, is_secret
        )
        offer = Offer(
            f"Roll {table.read.dice}",
            roll,
            icon="dices",
            style="plain",
            tooltip="Only you see the result." if is_secret else "The players see the result.",
            accessible_name=f"Roll on {title}",
        )
        return _tools([offer], join_with_dots(title, counted(len(table.read.rows), "result")))

    def _foe_tools(self, one: WrittenFoe, label: str = "") -> list[Token]:
        add = joining(self.reader, one.foe, one.how_many)
        several = Ask.fixed(_several_form, self.reader, one)
        name = f"Add several of {one.foe.name}"
        offers = [
            add._replace(label=label or add.label),
            Offer("Several…", several, style="link", accessible_name=name),
        ]
        reading = foes.reading(self.reader, foes.ReadFoe(one.foe, one.how_many))
        return _tools(offers, f"Read as {reading.understood[0]}")

    def _add_foe(
        self, tokens: Sequence[Token], foe: WrittenFoe, added: dict[int, list[Token]]
    ) -> None:
        """Its buttons follow its last line. One that is inside nothing else gets a box."""
        own = [
            at
            for at, token in enumerate(tokens)
            if token.type in _LEAVES and token.map and token.map[0] < foe.end
            if token.map[1] > foe.line
        ] or [len(tokens) - 1]
        level = tokens[own[0]].level
        after = own[-1] + 1
        while after < len(tokens) and _goes_on(tokens[after], level, foe.end):
            after += 1
        tools = self._foe_tools(foe, "Add to the fight")
        is_boxed_already = any(one.meta.get("stats") for one in added.get(after, ()))
        if level == 0 and tokens[own[0]].nesting > 0 and not is_boxed_already:
            box = Token("blockquote_open", "blockquote", 1, {"class": "stats"})
            added.setdefault(own[0], []).append(box)
            tools.append(Token("blockquote_close", "blockquote", -1, meta={"stats": True}))
        place = len(added.get(after, ())) - is_boxed_already
        added.setdefault(after, [])[place:place] = tools

    def _embedded_tools(self, link: Link) -> list[Token]:
        """An embedded note's foes and tables, at its top. Their rolls are secret."""
        target = link.target
        if not (self.is_gm and target and target.kind in written_foes.KINDS):
            return []
        record = self.reader.record(target.id)
        text = record.notes if record else ""
        part = section(text, link.heading) if link.heading else text
        found = written_foes.in_part(self.reader, record, part)[:_MOST_EMBEDDED_FOES]
        tools = [self._foe_tools(one) for one in found]
        tokens = parse(part, self.links)
        for table in page_tables(Part(0, part), tokens, self.links, self._players_links):
            title = table.title or target.name
            tools.append(self._rolling(table._replace(title=title, has_secrets=True)))
        return [token for paragraph in tools for token in paragraph]

    def menu(self, line: int, end: int) -> Menu:
        """For the passage on these lines. A heading stands for all that is under it."""
        if not self.is_gm:
            return []
        room = self.rooms.get(line)
        end = room.end if room else end
        while self._is_in_table(line):  # A long one is set in several parts.
            line -= 1
        while self._is_in_table(end):
            end += 1
        label = f"Show the players {'all of this section' if room else 'this passage'}"
        text = passage(self.text, line, end)
        written = self.links.plain("\n".join(self._lines[line:end]))
        named = foes_named(self.reader, written, self.record.id)
        showing = [self._showing(label, text)] if text.strip() else []
        return [*showing, *(one._replace(label=one.list_label) for one in named)]

    def _is_in_table(self, line: int) -> bool:
        """Whether it and the line above it are both rows."""
        return [one[:1] for one in self._lines[line - 1 : line + 1]] == ["|", "|"]


def seen_offer(reader: CampaignReader, source: str, key: str, title: str) -> Offer:
    is_seen = key in reader.progress.seen
    tick = Command.of(live_pages.set_seen, reader, source, key, not is_seen)
    about = "The party has seen it." if is_seen else "Tick it once the party has seen it."
    name = f"Seen: {title}"
    return Offer("", tick, style="quiet", on=is_seen, tooltip=about, accessible_name=name)


def _standing_alone(text: str) -> str:
    """Without a list's indent, which would make code of it, or a plain quotation's marks."""
    text = dedent(text)
    is_quoted = all(line.startswith(">") for line in text.split("\n")) and "[!" not in text
    return re.sub(r"(?m)^> ?", "", text) if is_quoted else text


def _is_read_aloud(opening: Token) -> bool:
    """Of callouts, most are advice to the GM."""
    kind = opening.meta.get("callout", "quote")
    return opening.tag == "blockquote" and bool(_READ_ALOUD.search(kind))


def _goes_on(token: Token, level: int, end: int) -> bool:
    """Whether the token is still part of a block that began at this level."""
    if token.nesting < 0:
        return token.level >= level
    if token.type == "inline" or (token.tag in ("td", "th")):
        return True
    return bool(token.map and token.map[0] < end) or token.level > level


def _words_of(tokens: Sequence[Token], is_secret: bool) -> str:
    """Up to the end of the line or, for a roll in the open, to what may be hidden."""
    words = []
    for token in tokens:
        may_hide = token.meta.get("comment") or token.type in ("comment_mark", "note_link")
        if token.type.endswith("break") or (may_hide and not is_secret):
            break
        words.append(plain_words(token))
    return "".join(words)


def _button(offer: Offer) -> Token:
    return Token("offer", "", 0, meta={"offer": offer})


def _pressed(words: str, offer: Offer) -> Token:
    return Token("pressed", "", 0, content=words, meta={"offer": offer})


def _tools(offers: Sequence[Offer], words: str = "") -> list[Token]:
    children = [*map(_button, offers), Token("text", "", 0, content=words, meta={"aside": True})]
    return [
        Token("paragraph_open", "p", 1, {"class": "tools"}),
        Token("inline", "", 0, children=children),
        Token("paragraph_close", "p", -1),
    ]


def _several_form(reader: CampaignReader, one: WrittenFoe) -> Form:
    count = Amount(number=2) if one.how_many == ONE else one.how_many
    question = Question("count", "How many", "amount", hint="3, or 2d4", least=1, most=MAX_FOES)
    command = Command.of(fights.add_known, reader, one.foe.id, count)
    return Form(shorten(one.foe.name, 60), command, [question], "Add to the fight")
