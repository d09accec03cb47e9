"""Links between notes. One is typed as `[[Title]]` or `[[Title|words]]`, and stored as `[[#id]]`.

So renaming a note breaks no link, and no stored text holds the title of a hidden one. A heading may
follow either, as in `[[Title#Heading]]`, and `[[#Heading]]` means one in the same note.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, NamedTuple

from bedroll.core.audience import GM, Audience, sees, without_secrets
from bedroll.core.base.comments import without_comments
from bedroll.core.base.embedded_pictures import PICTURE, caption_of
from bedroll.core.base.model import HasId
from bedroll.core.base.names import natural_key
from bedroll.core.base.text import normalize_for_search, shorten
from bedroll.core.character import Character, NotebookPage
from bedroll.core.storage import portraits
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library, Listed

LINK = re.compile(r"\[\[([^\[\]|\n]{1,450}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
"""In a table, the bar has a backslash before it."""
UNKNOWN = "(unknown)"
"""What stands for a link to something that the reader may not know of."""
PAGE = "page"

_MARKS = re.compile(
    r"(?m)^\s*(#+|[>*-]) (\[[ x]\] |\[![\w-]+\][+-]?)?|`"
    r"|(?<![\w)*])\*+(?=[^\s*])|(?<=[^\s*])\*+(?![\w(*])"
)
_ID = re.compile(r"[0-9a-f]{16}|sample-\S+")
"""What tells a link to a record that is not here from one to a heading."""
_KINDS = ("note", "character", "goal", "session")
"""What can be linked to. Of two with one title, the earlier kind is meant."""
_MOST_BACKLINKS = 100
_loose = lru_cache(maxsize=8192)(normalize_for_search)


class Target(NamedTuple):
    id: str
    kind: str
    name: str
    gone: bool = False
    """Whether it is in the bin."""


class Link(NamedTuple):
    words: str
    target: Target | None = None
    wanted: str = ""
    """The title that was typed, while nothing has it."""
    heading: str = ""
    """One in the target or, if there is neither that nor a `wanted` one, in the same note."""


def link(record: HasId) -> str:
    """A link as it is stored."""
    return f"[[#{record.id}]]"


def preview(text: str, length: int) -> str:
    """The start of a text on one line, without its marks. It stops before it would name a note."""
    plain = PICTURE.sub("", without_comments(text)[: 20 * length]).replace("![[", "[[")
    start, cut, _ = LINK.sub(lambda found: found[2] or "\0", plain).partition("\0")
    plain = f"{start.rstrip()}…" if cut and start.strip() else start
    return shorten(_MARKS.sub("", plain), length)


def linked_by_id(text: str, title: str, id: str) -> str:
    """`text` with its links to this title stored as links to this id."""

    def by_id(found: re.Match[str]) -> str:
        for name, heading in _readings(found[1]):
            if _same(name, title):
                return written(f"#{id}", heading, found)
        return found[0]

    return LINK.sub(by_id, text)


def _readings(typed: str) -> Iterator[tuple[str, str]]:
    """Each way to part a title from a heading, since a title may have a `#` of its own."""
    yield typed, ""
    for mark in islice(re.finditer(r"(?<=.)#", typed), 4):
        yield typed[: mark.start()].strip(), typed[mark.end() :].strip()


def _same(title: str, other: str) -> bool:
    return normalize_for_search(title) == normalize_for_search(other)


def written(target: str, heading: str, found: re.Match[str]) -> str:
    """A match of `LINK` with another target, and its own words."""
    words = found[0][found.end(1) - found.start() : -2] if found[2] else ""
    return f"[[{target}#{heading}{words}]]" if heading else f"[[{target}{words}]]"


def _is_picture(found: re.Match[str]) -> bool:
    return bool(PICTURE.fullmatch(f"!{found[0].removeprefix('!')}"))


def _with_heading(title: str, heading: str) -> str:
    """A paragraph's name, which starts with `^`, is not for reading."""
    named = (part.strip() for part in (title, *heading.split("#")) if not part.startswith("^"))
    return " › ".join(filter(None, named)) or heading


class Links:
    """What one audience can link to from a campaign or a notebook. Make a new one after changes."""

    def __init__(
        self,
        library: Library,
        campaign: str | None,
        audience: Audience = GM,
        pages: Iterable[NotebookPage] = (),
    ) -> None:
        self._library, self._campaign, self._audience = library, campaign, audience
        self._pages = {page.id: page for page in pages}

    @classmethod
    def of_notebook(cls, library: Library, character: Character) -> "Links":
        """A notebook is a player's, so even at the GM's desk it reaches nothing hidden."""
        return cls(
            library, character.campaign, Audience("player", character.id), character.notebook
        )

    @property
    def is_gms(self) -> bool:
        return self._audience == GM

    @cached_property
    def targets(self) -> list[Target]:
        found = [Target(page.id, PAGE, page.name) for page in self._pages.values()]
        for kind in _KINDS if self._campaign else ():
            entries = filter(self._reaches, self._library.listed(kind, campaign=self._campaign))
            found += (Target(entry.id, kind, entry.name) for entry in entries)
        return found

    def starting(self, typed: str, most: int) -> list[Target]:
        """Those whose title starts so, then those whose title holds it."""
        wanted = normalize_for_search(typed)
        found = [one for one in self.targets if wanted in _loose(one.name)]
        return sorted(found, key=lambda one: not _loose(one.name).startswith(wanted))[:most]

    def _by_title(self, title: str) -> Target | None:
        for page in self._pages.values():
            if _same(page.name, title):
                return Target(page.id, PAGE, page.name)
        for kind in _KINDS if self._campaign else ():
            for entry in filter(self._reaches, self._library.named(kind, title)):
                return Target(entry.id, kind, entry.name)
        return None

    def _reaches(self, entry: Listed) -> bool:
        here = self._campaign is not None and self._campaign in (entry.campaign, entry.id)
        return here and (self._audience == GM or not entry.gm_only)

    def _by_id(self, id: str) -> Target | None:
        if page := self._pages.get(id):
            return Target(id, PAGE, page.name)
        live = self._library.entry(id)
        entry = live or self._library.entry(id, binned=True)
        if entry and self._reaches(entry):
            return Target(id, entry.kind, entry.name, gone=not live)
        return None

    def _find(self, typed: str) -> Target | None:
        _, mark, id = typed.rpartition("#")
        if mark and (target := self._by_id(id.strip())):
            return target
        return self._by_title(typed)

    def _locate(self, found: re.Match[str]) -> tuple[Target | None, str]:
        """What a match of `LINK` leads to, and the heading there."""
        if not _is_picture(found):
            for name, heading in _readings(found[1].strip()):
                if target := self._find(name):
                    return target, heading
        return None, ""

    def read(self, found: re.Match[str]) -> Link:
        """For a match of `LINK`."""
        words = (found[2] or "").strip()
        target, heading = self._locate(found)
        if target:
            name = _with_heading(target.name, heading)
            return Link(words or name, None if target.gone else target, heading=heading)
        title, _, heading = found[1].strip().partition("#")
        if title:
            return Link(words or _with_heading(title, heading), wanted=title.strip())
        if self._is_id(heading.partition("#")[0]):
            return Link(words or UNKNOWN)
        return Link(words or _with_heading("", heading), heading=heading)

    def _is_id(self, text: str) -> bool:
        entry = self._library.entry
        return bool(_ID.fullmatch(text) or entry(text) or entry(text, binned=True))

    def _readable(self, text: str) -> str:
        return PICTURE.sub(caption_of, text if self.is_gms else without_comments(text))

    def inside(self, text: str) -> Iterator[Link]:
        return map(self.read, LINK.finditer(self._readable(text)))

    def plain(self, text: str) -> str:
        text = self._readable(text).replace("![[", "[[")
        return LINK.sub(lambda found: self.read(found).words, text)

    def text_of(self, target: Target) -> str:
        """What embedding it shows. A character's notes are their player's own."""
        if page := self._pages.get(target.id):
            return page.notes
        try:
            record = self._library.get(target.id)
        except Unreadable:
            return ""
        return "" if target.kind == "character" else getattr(record, "notes", "")

    def whole_picture(self, key: str) -> bytes | None:
        return portraits.whole(self._library.database, key)

    def stored(self, text: str) -> str:
        def by_id(found: re.Match[str]) -> str:
            target, heading = self._locate(found)
            return written(f"#{target.id}", heading, found) if target else found[0]

        return LINK.sub(by_id, text)

    def editable(self, text: str) -> str:
        """The inverse of `stored`."""

        def by_title(found: re.Match[str]) -> str:
            target, heading = self._locate(found) if found[1].startswith("#") else (None, "")
            return written(self.typed(target), heading, found) if target else found[0]

        return LINK.sub(by_title, text)

    def typed(self, target: Target) -> str:
        """What to type between the brackets: its title, and its id if that is not enough."""
        title = re.sub(r"[\[\]|]", "", target.name)
        return title if self._find(title) == target else f"{title} #{target.id}"

    def to(self, target: Target) -> list[Target]:
        """Whatever links to `target`, in text that the audience may read."""
        # A note is often linked to by title before it is made. Sessions' titles are too alike.
        phrases = (target.id, target.name) if target.kind == "note" else (target.id,)
        sources = [(Target(one.id, PAGE, one.name), one.notes) for one in self._pages.values()]
        sources += (
            (Target(one.id, one.kind, one.name), f"{one.notes}\n{one.gm_notes}")
            for one in self.mentioning(*phrases)
        )
        found = [one for one, text in sources if one != target and self._leads_to(target, text)]
        return sorted(found, key=lambda one: natural_key(one.name))

    def _leads_to(self, target: Target, text: str) -> bool:
        return any(
            found[1].split("#")[1] == target.id
            if found[1].startswith("#")
            else self._locate(found)[0] == target
            for found in LINK.finditer(text)
        )

    def mentioning(self, *phrases: str) -> Iterator[Any]:
        """The campaign's records with linked notes that hold the words of any of `phrases`."""
        library, campaign = self._library, self._campaign
        entries = {
            entry.id: entry
            for phrase in (phrases if campaign else ())
            for entry in library.search_records(campaign or "", phrase, _MOST_BACKLINKS)
            if entry.kind != "character"
        }
        for id in entries:
            try:
                record = library.get(id)
            except Unreadable:
                continue
            if hasattr(record, "notes") and sees(self._audience, record):
                yield without_secrets(self._audience, record)
