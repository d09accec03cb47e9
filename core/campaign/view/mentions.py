"""The known foes that a text names, such as a rolled `2d4 (5) wolves`, ready to join the fight."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from bedroll.core.base.amounts import Amount, read_amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import normalize_for_search, shorten
from bedroll.core.campaign import fights, foes, written_foes
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOES, Foe
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Links
from bedroll.core.reading.dice import ROLL, short_words
from bedroll.core.reading.words import NUMBER_WORDS, singular
from bedroll.core.views.dialogs import ShowEntry
from bedroll.core.views.offers import Offer, OpenDialog

ONE = Amount(number=1)

_WORD = re.compile(rf"(?i)\(\d+\)|{ROLL}(?!\w)|\w+(?:['’]\w+)?|[.,;:!?·\n]")
_WORDED = re.compile(r"[^\W\d_]{2}")
_ENDS_A_COUNT = {*".,;:!?·\n", "a", "an", "the", "and", "or", "of", "with", "by", "in", "to"}
_COUNT_WITHIN = 3
_LONGEST_TEXT = 2_000
_MOST = 4


@lru_cache(maxsize=4_096)
def _name_words(name: str) -> tuple[str, ...]:
    """Without an article, or anything from a bracket or a comma on."""
    bare = re.split(r"[(,]", normalize_for_search(name).removeprefix("the "), maxsplit=1)[0]
    return tuple(singular(word) for word in _WORD.findall(bare))


def _count(before: Sequence[str]) -> Amount:
    """The number that leads to a name, perhaps with a word or two between."""
    for word in reversed(before[-_COUNT_WITHIN:]):
        if word in _ENDS_A_COUNT:
            break
        with suppress(Refused):
            amount = read_amount(str(NUMBER_WORDS.get(word, word.strip("()"))))
            return amount if 1 <= amount.span()[1] <= MAX_FOES else ONE
    return ONE


def _named(text: str, candidates: Sequence[Foe]) -> Iterator[tuple[Foe, Amount]]:
    """The longest name wins, and of two that are the same, the earlier candidate."""
    by_name: dict[tuple[str, ...], Foe] = {}
    for foe in candidates:
        by_name.setdefault(_name_words(foe.name), foe)
    longest = max(map(len, by_name), default=0)
    words = _WORD.findall(normalize_for_search(text))
    singles = tuple(map(singular, words))
    at = 0
    while at < len(words):
        names = (singles[at : at + length] for length in range(longest, 0, -1))
        name = next((one for one in names if one in by_name), ())
        if name:
            yield by_name[name], _count(words[:at])
        at += len(name) or 1


def joining(reader: CampaignReader, foe: Foe, count: Amount) -> Offer:
    many = "" if count == ONE else f" ×{short_words(count)}"
    return Offer(
        f"Add {shorten(foe.name, 18)}{many} to the fight",
        Command.of(fights.add_known, reader, foe.id, count),
        icon="swords",
        style="plain",
        accessible_name=f"Add {foe.name}{many} to the fight",
        gm_tool=True,
    )


def foes_named(reader: CampaignReader, text: str, source: str) -> list[Offer]:
    """A stat block near the text's `source` comes before a kept or a pack's foe of its name."""
    text = text[:_LONGEST_TEXT]
    written = written_foes.perhaps_named_in(reader, text, source) if _WORDED.search(text) else ()
    candidates = [*written, *reader.bestiary.foes, *foes.catalog(reader)]
    found: dict[str, Offer] = {}
    for foe, count in _named(text, candidates):
        if foe.id not in found or count != ONE:
            found[foe.id] = joining(reader, foe, count)
    return list(found.values())[:_MOST]


def result_offers(reader: CampaignReader, line: str, source: str, written: str) -> list[Offer]:
    """For the line of a roll from the text `written`: its foes, and the notes that it links to."""
    links = {
        link.target.id: Offer(
            link.words, OpenDialog(ShowEntry(link.target.id, link.heading)), icon="sticky-note"
        )
        for link in Links(reader.library, reader.id).inside(written)
        if link.target and link.target.kind == "note" and link.words in line
    }
    return [*foes_named(reader, line, source), *list(links.values())[:_MOST]]
