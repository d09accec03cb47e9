"""Where text may be cut: into letters with their marks, and into words in any script."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

_MOST_MARKS = 8
_JOINERS = "\u200d\u094d"  # The zero-width joiner and the virama hold on to what follows them.

_UNSEEN = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff"
                     "\U000e0020-\U000e01ef]")  # fmt: skip
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"

_PLAIN = re.compile("[ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2190-\u22ff]*")
_WORD = re.compile(r"[^ \u200b]*?(?:[^\W\d_]{2}[-/–—](?=[^\W\d_]{2})|[ \u200b]+|$)")
_WIDE = "[\u2e80-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U0001f000-\U0003ffff]"
"""Not compiled here: that takes milliseconds, and most sheets never need it."""
_THAI = re.compile("[\u0e01-\u0e5b]")
_NEVER_FIRST = frozenset(
    " \u3000、。，．・：；？！ー〜～…‥々ゝゞヽヾ）］｝〉》」』】〕’”),.:;?!]}%"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶะาำๅๆฯ"
)
_NEVER_LAST = frozenset("（［｛〈《「『【〔‘“([{เแโใไ")


def printable(line: str) -> str:
    """One line of a user's text, composed, with spaces for its control characters."""
    return unicodedata.normalize("NFC", _CONTROLS.sub(" ", line.replace("\t", "    ")))


def is_plain(text: str) -> bool:
    """Whether every character stands alone and reads left to right."""
    return _PLAIN.fullmatch(text) is not None


def seen(text: str) -> str:
    """`text` without the characters that steer shaping but have no shape."""
    return _UNSEEN.sub("", text)


def letters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji with its parts."""
    if is_plain(text):
        return list(text)
    found: list[str] = []
    for character in text:
        if not found or not _continues(found[-1], character):
            found.append(character)
        elif len(found[-1]) > _MOST_MARKS:
            # A dotted circle takes the rest, or the pile could grow taller than the page.
            found.append("◌" + character)
        else:
            found[-1] += character
    return found


def _continues(letter: str, character: str) -> bool:
    return (
        unicodedata.category(character)[0] == "M"
        or not seen(character)
        or character == "\u0e33"  # A Thai vowel that reaches back over its consonant.
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # Skin tones.
        or (letter[-1] in _JOINERS and character != " ")
        or (len(letter) == 1 and all("\U0001f1e6" <= c <= "\U0001f1ff" for c in letter + character))
    )


def words(text: str) -> Iterator[str]:
    """The pieces between which a line may end, each with the spaces after it."""
    for word in _WORD.findall(text):
        if is_plain(word) or not (re.search(_WIDE, word) or _THAI.search(word)):
            if word:
                yield word
        else:
            yield from _unspaced_words(word)


def _unspaced_words(text: str) -> Iterator[str]:
    """Chinese and Japanese break between most letters; Thai, between words that it doesn't mark."""
    word = ""
    for phrase in _thai_parser()(text) if _THAI.search(text) else (text,):
        last = ""
        for letter in letters(phrase):
            may_break = not last or re.match(_WIDE, letter) or re.match(_WIDE, last)
            held = letter[0] in _NEVER_FIRST or word[-1:] in _NEVER_LAST
            if word and may_break and not held and not _continues(word[-1], letter[0]):
                yield word
                word = ""
            word += letter
            last = letter
    yield word


@cache
def _thai_parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse


def directions(text: str) -> tuple[int, list[int]] | None:
    """The bidirectional level of the whole and of each character: odd is right to left.

    None if nothing in `text` reads right to left.
    """
    if is_plain(text) or not re.search(_RIGHT_TO_LEFT, text):
        return None
    import bidi

    # python-bidi gives levels only in its debug text, one for each byte of UTF-8.
    listing = str(bidi.get_display(text, debug=True)).rpartition("levels: [")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", listing)
    starts = (place for place, byte in enumerate(text.encode()) if byte & 0xC0 != 0x80)
    return bidi.get_base_level(text), [int(by_byte[place]) for place in starts]
