"""Reading an adventure's notes and pictures. It needs no library, and is the slow part."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from bedroll.core import pictures, portrait
from bedroll.core.adventures.folder import Folder, find_files
from bedroll.core.adventures.properties import Properties, properties, stem_of, taken_apart
from bedroll.core.base.comments import CODE
from bedroll.core.base.embedded_pictures import embedded
from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import tracked
from bedroll.core.base.text import fold, list_first_few
from bedroll.core.files.user_files import read_file
from bedroll.core.storage.portraits import Kept

REFERENCE = re.compile(
    rf"(?P<code>{CODE})"
    r"|(?P<bang>!?)(?:\[\[(?P<wiki>[^\[\]|\n]{1,450}?)(?P<rest>\\?\|[^\[\]\n]{0,300})?\]\]"
    r"|\[(?P<words>[^\[\]|\n]{0,300})\]\("
    r"(?:<(?P<spaced>[^<>\n]{1,450})>|(?P<address>(?:[^()\"\n]|\([^()\n]{0,40}\)){1,450}?))"
    r"(?: \"(?P<title>[^\"\[\]|\n]{0,200})\")?\))"
    r"|<img\s[^<>]{0,300}?src=\"(?P<source>[^\"<>]{1,450})\"[^<>]{0,300}>",
    re.M,
)
"""A link or a picture, as Obsidian, Markdown or HTML writes it; or code, which has neither."""
_WEB = re.compile(r"[A-Za-z][\w+.-]+:|//")


class Reference(NamedTuple):
    path: str
    heading: str
    rest: str
    """Its own words, after their bar."""
    is_wiki: bool

    @classmethod
    def of(cls, found: re.Match[str]) -> "Reference | None":
        """None for code and for a web address."""
        if found["wiki"]:
            path, _, heading = found["wiki"].partition("#")
            return cls(path.strip(), heading.strip(), found["rest"] or "", is_wiki=True)
        address = found["spaced"] or found["address"] or found["source"]
        if not address or _WEB.match(address):
            return None
        path, _, heading = address.strip().replace("\\", "/").partition("#")
        words = " ".join(filter(None, (found["words"], found["title"])))
        start = found.string.rfind("\n", max(0, found.start() - 2_000), found.start()) + 1
        bar = "\\|" if found.string.startswith("|", start) else "|"  # As a table needs.
        heading = re.sub(r"[\[\]|]", "", unquote(heading))
        return cls(path, heading, words and bar + words, is_wiki=False)


class Finder:
    """Finds what a link means as Obsidian does: by its whole path, or else the nearest so named."""

    def __init__(self, paths: Iterable[str] = ()) -> None:
        self._named: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._named[_key(posixpath.basename(path))].append(path)

    def find(self, typed: str, beside: str) -> str | None:
        """`beside` is the path of the note that holds the link."""
        for wanted in dict.fromkeys((typed, unquote(typed))):
            alike = self._named.get(_key(posixpath.basename(wanted)), [])
            if len(alike) > 1:
                near = _key(posixpath.normpath(posixpath.join(posixpath.dirname(beside), wanted)))
                ending = f"/{_key(wanted).lstrip('./')}"
                alike = sorted(
                    alike,
                    key=lambda one: (
                        _key(one) != _key(wanted),
                        _key(one) != near,
                        not f"/{_key(one)}".endswith(ending),
                        one.count("/"),
                    ),
                )
            if alike:
                return alike[0]
        return None


def _key(path: str) -> str:
    return fold(stem_of(path))


class NoteFile(NamedTuple):
    """One file. Its pictures are as they are stored, and its links as they were typed."""

    path: str
    about: Properties
    text: str
    gm_text: str = ""
    own: dict[str, str] = {}  # noqa: RUF012
    """What its `bedroll-` lines say. A `picture` is a key."""

    @property
    def title(self) -> str:
        return self.own.get("title") or self.about.title


@dataclass
class Adventure:
    folder: Folder
    pages: list[NoteFile] = field(default_factory=list)
    pictures: dict[str, Kept] = field(default_factory=dict)
    """By key."""
    notices: list[str] = field(default_factory=list)
    """What the user should hear of how it was read."""

    @property
    def name(self) -> str:
        folder = self.folder
        return folder.name or (self.pages[0].title if folder.is_lone_file else folder.tally.name)


def read_adventure(path: Path) -> Adventure:
    """A folder, or one Markdown file with the pictures that it names."""
    folder = find_files(path)
    texts = {path: folder.text(path) for path in tracked(folder.notes, "Reading the notes")}
    if folder.is_lone_file:
        found = (one for text in texts.values() for one in REFERENCE.finditer(text))
        for name in dict.fromkeys(one.path for one in map(Reference.of, found) if one):
            if _is_picture(name):
                folder.look_for_picture(name)
    adventure = Adventure(folder)
    placing = _Placing(_read_pictures(adventure), folder.pictures)
    for name, text in tracked(texts.items(), "Reading the notes"):
        adventure.pages.append(placing.page(name, text))
    for name, key in placing.keys.items():
        if key not in placing.used:
            placing.used.add(key)
            about = properties(posixpath.splitext(name)[0], "")
            adventure.pages.append(NoteFile(name, about, embedded(posixpath.basename(name), key)))
    if placing.missing:
        adventure.notices.append(
            f"These pictures were not found: {list_first_few(placing.missing)}."
        )
    if folder.left_out:
        adventure.notices.append(
            f"Left out, as no Markdown or picture, or as a shortcut: "
            f"{list_first_few(folder.left_out)}."
        )
    if not adventure.pages:
        raise Refused(adventure.notices[0])
    return adventure


def _is_picture(path: str) -> bool:
    return path.lower().endswith(portrait.SUFFIXES)


def _read_pictures(adventure: Adventure) -> dict[str, str]:
    """Gives their keys by path. One that can't be read is told of, and stops no other."""
    keys = {}
    for path, file in tracked(adventure.folder.pictures.items(), "Reading the pictures"):
        try:
            kept = Kept.of(pictures.prepare(read_file(file, portrait.MAX_FILE), path))
        except Refused as refusal:
            adventure.notices.append(f"{refusal} It was left out.")
        else:
            adventure.pictures[kept.key] = kept
            keys[path] = kept.key
    return keys


class _Placing:
    """Puts pictures' keys in the texts that name them."""

    def __init__(self, keys: dict[str, str], paths: Iterable[str]) -> None:
        self.keys = keys
        self.used: set[str] = set()
        self.missing: dict[str, None] = {}
        self._finder = Finder(paths)

    def page(self, path: str, file_text: str) -> NoteFile:
        text, gm_text, said = taken_apart(file_text)
        own = dict(said)
        if name := own.get("picture"):
            own["picture"] = self._key(name.strip("[]"), path)
        about = properties(path, text)
        return NoteFile(path, about, self._placed(text, path), self._placed(gm_text, path), own)

    def _key(self, name: str, beside: str) -> str:
        if (path := self._finder.find(name, beside)) is None:
            self.missing[name] = None
        key = self.keys.get(path or "", "")
        self.used.add(key)
        return key

    def _placed(self, text: str, beside: str) -> str:
        def stored(found: re.Match[str]) -> str:
            one = Reference.of(found)
            if not (one and _is_picture(one.path) and (key := self._key(one.path, beside))):
                return found[0]
            name = posixpath.basename(one.path if one.is_wiki else unquote(one.path))
            return f"{embedded(name, key).removesuffix(']]')}{one.rest}]]"

        return REFERENCE.sub(stored, text)
