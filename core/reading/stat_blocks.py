"""Reads a foe's stat block, of one line or many, in the numbers that it was written in.

Each game's `campaign/` converts those. One reader takes our two games' notation, the old-school
lines of AC with HD or HP, Cairn and Into the Odd, Dungeon World and 5th edition.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import capital, one_line
from bedroll.core.reading import attacks
from bedroll.core.reading.attacks import Strike
from bedroll.core.reading.counts import split_count
from bedroll.core.reading.dice import ROLL, find_dice
from bedroll.core.reading.reading import check_length
from bedroll.core.reading.stat_labels import KIND_OF_CREATURE, SECTION, TAGS, label_at, stat_at
from bedroll.core.reading.stat_lines import Line, block_lines, first_stat, pieces, starts_with_label
from bedroll.core.reading.words import outside_brackets

MAX_BLOCK = 20_000

_LIKE_ARMOR = {"leather": 12, "chain": 14, "plate": 16}
_SCORES_ROW = re.compile(r"(?i)(?:[-+−\d\s()]|str|dex|con|int|wis|cha|mod|save|score|stat)+")
_OLD_SCHOOL = re.compile(r"(?i)(?<![^\W\d])(?:a?ac|hd|armou?r class|hit dice)(?![^\W\d])")
_ASCENDS = re.compile(r"\b(?:AAC|CHA|Init|LV|Challenge|CR)\b|(?:Weapon|Spell) Attack:")
_ROOM = re.compile(r"(?i)(?:(?:room|area|hex) \w{1,4}[.:](?: [^.:]{1,40}[.:])?|[^.:]{4,40}\.) ")
_BRACKETED_HP = re.compile(r"(?i) ?\((?:hp )?(\d{1,5})(?:/\d+)* ?(?:hp)?\)")


@dataclass
class StatBlock:
    """Whatever is None or empty was not written."""

    name: str = ""
    count: Amount | None = None
    hp: Amount | None = None
    hit_dice: tuple[int, int] | None = None
    """How many, and what is added. Half a die or less is 0 of them."""
    armor: int | None = None
    """Points that come off each hit."""
    armor_class: int | None = None
    """Ascending."""
    morale: int | None = None
    scores: dict[str, int] = field(default_factory=dict)
    """Brigand's attributes."""
    score_words: list[str] = field(default_factory=list)
    """Any game's attributes, as they were written."""
    strikes: list[Strike] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """What its stat line lists besides, which may be a game's gear: `chainmail`, `detachment`."""
    abilities: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    stat_lines: list[str] = field(default_factory=list)
    is_foreign: bool = False
    """It is in neither of our games' notations."""

    @property
    def has_hp(self) -> bool:
        return self.hp is not None or self.hit_dice is not None


def read_stat_block(text: str) -> StatBlock:
    """A text with no numbers gives only a name and any count. Only a text too long is refused."""
    check_length(text, MAX_BLOCK, "a foe")
    lines = block_lines(text)
    first = next((at for at, line in enumerate(lines) if first_stat(line.text) is not None), None)
    if first is not None:
        return _BlockReader("\n".join(line.text for line in lines)).read(lines, first)
    name, _, stats = text.partition(": ")
    if len(lines) == 1 and next(find_dice(stats), None):  # Its HP may be in a box of their own.
        block = read_stats(stats)
        block.count, block.name = split_count(one_line(name)[:MAX_NAME])
        return block
    name, *rest = [*filter(None, map(one_line, text.splitlines()))] or [""]
    count, name = split_count(name) if len(name) <= MAX_NAME else (None, name)
    return StatBlock(name, count, unused=rest)


def read_stats(text: str) -> StatBlock:
    """A stat line without a name, such as a list of attacks."""
    check_length(text, MAX_BLOCK, "a foe")
    reader = _BlockReader(text)
    for line in block_lines(text):
        reader.stats(line.text)
    return reader.finished()


class _BlockReader:
    def __init__(self, text: str) -> None:
        self.block = StatBlock()
        self._is_old_school = bool(_OLD_SCHOOL.search(text))
        self._ascends = bool(_ASCENDS.search(text))
        self._has_scores = bool(
            re.search(r"(?i)\b(?:wil|wis|cha)\b|\d ?(?:str|dex)\b(?! ?\d)", text)
        )
        self._attack_names: list[str] = []
        self._damages: list[Strike] = []
        self._level: int | None = None
        self._each_hp: list[str] = []
        """Of `hp 7, 6, 5`, the numbers after the first."""

    def read(self, lines: Sequence[Line], first: int) -> StatBlock:
        block = self.block
        block.is_foreign |= self._is_old_school or self._has_scores
        above, line = list(lines[:first]), lines[first].text
        start = first_stat(line) or 0
        head, body, tail = line[:start], line[start:], ""
        if head.count("(") > head.count(")"):
            head, _, opening = head.rpartition("(")
            closing = next(outside_brackets(body, re.compile(r"\)")), None)
            end = closing.start() if closing else len(body)
            body, tail = opening + body[:end], body[end + 1 :].strip(" .,:")
        if above and not (starts_with_label(above[0]) and re.search(r"[\d:]", above[0].text)):
            self.name(above.pop(0).text)
        for one in above:
            self._line(one)
        self._head(head.strip(" \t:,;.-–—"))
        self.stats(body)
        block.stat_lines[-1:] = [line]
        block.abilities += filter(None, [tail])
        for at in range(first + 1, len(lines)):
            if self._is_another_foe(lines[at]):
                block.unused += (one.text for one in lines[at:])
                break
            self._line(lines[at])
        return self.finished()

    def name(self, text: str) -> None:
        """It may come with a count, a page or a level, and with the kind of creature."""
        block = self.block
        text, *rest = re.split(r"\t| (?=(?:Horde|Group|Solitary)(?:,|$))", text)
        if (kind := KIND_OF_CREATURE.search(text)) and kind.start():
            text, rest = text[: kind.start()], [text[kind.start() :], *rest]
        text = re.sub(r"(?i)^(?:\d{1,3}[.)]|name:) ", "", text).strip(" :,;.-–—")
        if bracket := re.search(r" ?\(([^()]*\d[^()]*)\)$", text):
            text = text[: bracket.start()]
            with suppress(Refused):
                if re.fullmatch(rf"(?i)[x×]? ?(?:{ROLL}|\d{{1,3}})", bracket[1]):
                    block.count = read_amount(bracket[1].lstrip("x×X "))
            rest += [] if block.count else [bracket[1]]
        if (room := _ROOM.match(text)) and split_count(text[room.end() :][:MAX_NAME])[0]:
            block.unused.append(room[0].strip())
            text = text[room.end() :]
        if len(text.split()) > 8:  # A sentence that leads up to its foes.
            block.unused.append(text)
            text = re.split(r"(?i)\b(?:an?|the|are|is|by|of) |[.,:] | (?=\d)", text[-60:])[-1]
        if not block.count and len(text) <= MAX_NAME:
            block.count, text = split_count(text)
        block.is_foreign |= any(TAGS.fullmatch(one) for one in rest)
        block.name = text
        block.unused += rest

    def _head(self, head: str) -> None:
        """What comes before the numbers: the name or, in Dungeon World, the attack too."""
        tags = re.search(rf"(?=Horde|Group|Solitary){TAGS.pattern}", head.replace("\t", " "))
        if tags and "damage" in head and not self.block.name:
            self.name(head[: tags.end()].strip())
            head = head[tags.end() :]
        has_dice = next(find_dice(head), None) or "damage" in head
        if head and self.block.name and has_dice:
            self.stats(head)
        elif self.block.name:
            self.block.unused += filter(None, [head])
        else:
            is_keyed = re.match(r"(?i)(?:room|area|hex) \w{1,4}: ", head)
            name, _, rest = (head, "", "") if is_keyed else head.partition(": ")
            self.name(name)
            self.stats(rest)

    def _is_another_foe(self, line: Line) -> bool:
        start = first_stat(line.text)
        if start is None or start > 40 or line.bulleted or not self.block.has_hp:
            return False
        return len(re.findall(r"(?i)\b(?:\d*hp|hd|ac|armou?r|str|wil)\b", line.text)) > 1

    def _line(self, line: Line) -> None:
        block, text = self.block, line.text
        is_remark = line.bulleted and block.has_hp and block.is_foreign and not self._is_old_school
        is_brief = len(text) < 80 and not (block.abilities or is_remark) and text[-1] != "."
        if attacks.is_fifth_edition(text):
            strike = attacks.read_fifth_edition(text)
            block.strikes += [strike] if strike else []
            block.abilities += [] if strike else [text]
        elif TAGS.fullmatch(text) or SECTION.fullmatch(text) or KIND_OF_CREATURE.match(text):
            block.is_foreign = True
            block.unused.append(text)
        elif _SCORES_ROW.fullmatch(text):
            block.unused.append(text)
        elif (
            starts_with_label(line) and not (is_remark or (line.bulleted and len(text) > 80))
        ) or (is_brief and (first_stat(text) is not None or self._is_attack(line))):
            self.stats(text)
        else:
            block.abilities.append(text)

    def _is_attack(self, line: Line) -> bool:
        strike = attacks.read_strike(attacks.alternatives(line.text)[0].split(", ")[0])
        is_prose = self.block.is_foreign and "(" not in line.text
        is_marked = line.bulleted or ":" in line.text or is_prose
        return strike is not None and not (is_marked and (self.block.strikes or strike.rider))

    def stats(self, text: str) -> None:
        """A label's words go on over commas, until the next label or other mark."""
        self.block.stat_lines += filter(None, [text])
        routines = re.sub(r"\[(\d+ ?[x×] [^\[\]]*)\]", r"\1", text)  # `[2 × claw (1d8)] or breath`
        under = ""
        for piece, mark in pieces(routines.rstrip(".")):
            under = self._piece(piece, under)
            if mark != "," and (under, mark) != ("special", ". "):
                under = ""

    def _piece(self, piece: str, under: str) -> str:
        """`under` is the kind of label in force. Returns the one that is afterwards."""
        block = self.block
        if under == "hp" and piece.isdecimal():
            self._each_hp.append(piece)
            return under
        if stat_at(piece):
            while stat := stat_at(piece):
                piece = self._stat(*stat)
                if stat[0] == "hp" and not piece:
                    return "hp"
            if piece.startswith(("(", "[")):
                block.unused.append(piece)
                return ""
            under = ""
        label = label_at(piece)
        if label and (
            self._is_old_school or label[0] == "special" or starts_with_label(Line(piece))
        ):
            under, found = label
            if under in ("attacks", "damage"):
                self._strikes(piece[found.end() :], under)
            else:
                (block.abilities if under == "special" else block.unused).append(piece)
        elif piece and under == "special":
            block.abilities[-1] += f", {piece}"
        elif piece and not self._strikes(piece, under):
            block.unused[-1] += f", {piece}"
        return under

    def _stat(self, kind: str, found: re.Match[str]) -> str:
        """Takes the first of each kind. Returns what follows it."""
        block, rest = self.block, found.string[found.end() :]
        parts = found.groupdict()
        value = re.sub("[−–]", "-", parts.get("first") or parts["last"] or "")
        if kind == "score":
            name = parts["after"] or parts["before"]
            block.is_foreign |= name.isupper() and int(value) > 7
            block.scores[name.lower()] = int(value)
            block.score_words.append(found[0])
        elif kind == "level" and self._level is None:
            self._level = int(value)
            block.unused.append(found[0])
        elif kind == "level" or getattr(block, kind) is not None:
            block.unused.append(found[0])
        elif kind == "hp":
            with suppress(Refused):
                block.hp = read_amount(value)
        elif kind == "hit_dice":
            count = int(value) if value.isdecimal() else 0
            bonus = int(
                re.sub("[−–]", "-", parts["bonus"] or parts["added"] or "0").replace(" ", "")
            )
            is_range = -bonus > count > 1 and "d" not in found[0][2:].lower()
            block.hit_dice = count, 0 if is_range else bonus
            if (hp := _BRACKETED_HP.search(rest[:30])) and "hp" in hp[0].lower():
                block.hp = block.hp or Amount(number=int(hp[1]))
                rest = rest.replace(hp[0], "", 1)
            if most := re.match(r"\*? to \d+", rest):
                block.unused.append(found[0] + most[0])
                rest = rest[most.end() :]
        elif kind == "armor_class":
            block.armor_class = self._armor_class(value, found)
        elif kind == "armor" and self._is_old_school and int(value) > 9:
            block.armor_class = int(value)
        else:
            setattr(block, kind, int(value))
        return rest.strip(" *")

    def _armor_class(self, value: str, found: re.Match[str]) -> int:
        """Of `6 [13]` it is the second, and of `15 (11)` the first. A lone 9 or less descends."""
        if not value:
            return _LIKE_ARMOR.get(found["like"].lower(), 10) + bool(found["shield"])
        first, other = int(value), int(found["other"] or 0)
        if first > 9 or (self._ascends and not other):
            return first
        return other if other > 9 else 19 - first

    def _strikes(self, text: str, kind: str) -> bool:
        """Whether it holds an attack. Under another game's label, nothing else is kept here."""
        block, labelled = self.block, kind in ("attacks", "damage")
        parts = attacks.alternatives(text)
        strikes = [
            attacks.read_strike(
                part,
                ranges=labelled or self._is_old_school,
                bare=kind == "damage",
                best=not self._is_old_school and (self._has_scores or "(" in part),
            )
            for part in parts
        ]
        if kind == "other" and not any(one and one.name for one in strikes):
            return False
        for part, strike in zip(parts, strikes, strict=True):
            if strike and (strike.name or labelled or not block.strikes):
                (self._damages if kind == "damage" else block.strikes).append(strike)
            elif strike:
                block.strikes.append(strike._replace(name=block.strikes[-1].name))
            elif kind == "attacks":
                self._attack_names += re.split(r" ?/ ?| or | and | \+ ", part)
            elif kind == "damage":
                block.unused.append(part)
            else:
                block.words.append(part)
        return True

    def finished(self) -> StatBlock:
        block = self.block
        block.strikes += attacks.named_strikes(self._attack_names, self._damages)
        taken = " ".join(strike.name for strike in block.strikes)
        for name in self._attack_names:
            if (words := name.lstrip("0123456789x× ")) and words not in taken:
                block.words.append(words)
        if self._each_hp:
            block.unused.append(f"hp {', '.join((str(block.hp), *self._each_hp))}")
            block.hp = None if block.hit_dice else block.hp
        block.unused += (one.unused for one in block.strikes if one.unused)
        if not block.has_hp and self._level is not None:
            block.hit_dice = self._level, 0
        if block.is_foreign:
            block.scores = {}
        block.words = [one for one in block.words if one != "no attack"]
        block.strikes = [one._replace(name=capital(one.name)) for one in block.strikes]
        riders = (f"{one.name or 'Its blow'}: {one.rider}" for one in block.strikes if one.rider)
        block.abilities = [*riders, *block.abilities]
        block.unused = [one.replace("\t", " ") for one in block.unused]
        block.abilities = [one.replace("\t", " ") for one in block.abilities]
        return block
