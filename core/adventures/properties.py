"""What a Markdown file says of itself, by its name and its front matter.

The front matter stays in the note's text. Bedroll adds only what those two leave unsaid, on lines
that start with `bedroll-`, and takes those lines out again on import.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

import yaml

from bedroll.core.base.comments import FRONT_MATTER, GM_PART, without_comments
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.text import fold, one_line, shorten
from bedroll.core.campaign.records import Topic
from bedroll.core.notes.links import LINK

NOTE_SUFFIXES = (".md.txt", ".md", ".markdown", ".txt")
NAMELESS = ("readme", "index", "_index")
"""File names that say nothing of what is in the file."""

_TOPIC_WORDS: dict[Topic, tuple[str, ...]] = {
    "person": ("person", "people", "npc", "npcs", "character", "characters"),
    "place": ("place", "places", "location", "locations", "room", "rooms"),
    "employer": ("employer", "employers", "patron", "patrons"),
    "ruling": ("ruling", "rulings"),
}
_TOPICS = {word: topic for topic, words in _TOPIC_WORDS.items() for word in words}
_OWN_LINE = re.compile(r"^bedroll-(\w+):[ \t]*(.*)\n", re.M)
_GM_PART = re.compile(rf"\n{{0,2}}^{GM_PART}\n?", re.M)
_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
"""Either gives only strings, lists and dictionaries."""
_LONGEST_YAML = 5_000


class Properties(NamedTuple):
    title: str
    topic: Topic
    aliases: tuple[str, ...]


def stem_of(path: str) -> str:
    """The path without a note's suffix."""
    suffix = next((one for one in NOTE_SUFFIXES if path.lower().endswith(one)), "")
    return path[: len(path) - len(suffix)]


def properties(path: str, text: str) -> Properties:
    """The title is the front matter's, or else the file's name, as in Obsidian.

    A name such as `README` or `the-old-mill` gives way to a heading at the top.
    """
    front = _front_matter(text)
    file = PurePosixPath(stem_of(path))
    title = next(iter(front.get("title", ())), "")
    if not title and (file.name.lower() in NAMELESS or re.fullmatch(r"\S+[-_]\S+", file.name)):
        heading = re.match(r"\s*# +([^\n]*[^\n# ])", without_comments(text))
        title = heading[1] if heading and not LINK.search(heading[1]) else ""
    said = (word for key in ("topic", "type", "tags") for word in front.get(key, ()))
    words = (fold(word).lstrip("#") for word in (*said, *reversed(file.parent.parts)))
    return Properties(
        title=shorten(title, MAX_NAME) or shorten(file.name, MAX_NAME) or "Untitled",
        topic=next((_TOPICS[word] for word in words if word in _TOPICS), "other"),
        aliases=tuple(front.get("aliases", ())),
    )


def _front_matter(text: str) -> dict[str, list[str]]:
    """Each key's texts. What is not YAML says nothing, and stays in the note all the same."""
    found = FRONT_MATTER.match(text)
    read = None
    if found and len(found["yaml"]) <= _LONGEST_YAML:
        with suppress(yaml.YAMLError, RecursionError, ValueError):
            read = yaml.load(found["yaml"], _LOADER)
    if not isinstance(read, dict):
        return {}
    lists = {
        fold(key): value if isinstance(value, list) else [value] for key, value in read.items()
    }
    return {
        key: [one_line(one) for one in values if isinstance(one, str)]
        for key, values in lists.items()
    }


class Parts(NamedTuple):
    """A file's text, taken apart."""

    text: str
    gm_text: str
    own: Mapping[str, str]
    """The values of the `bedroll-` lines, by the rest of their keys."""


def taken_apart(file_text: str) -> Parts:
    own = {}
    if (front := FRONT_MATTER.match(file_text)) and _OWN_LINE.search(front["yaml"]):
        own = {key: _unquoted(value) for key, value in _OWN_LINE.findall(front["yaml"])}
        rest = _OWN_LINE.sub("", front["yaml"])
        kept = f"---\n{rest}{file_text[front.end('yaml') : front.end()]}" if rest else ""
        file_text = kept + file_text[front.end() :]
    text, *gm_text = _GM_PART.split(file_text, maxsplit=1)
    return Parts(text, "".join(gm_text), own)


def _unquoted(value: str) -> str:
    """An editor may have written it again, with other quotes or none."""
    with suppress(yaml.YAMLError, RecursionError, ValueError):
        if isinstance(read := yaml.load(value[:_LONGEST_YAML], _LOADER), str):
            return read
    return value


def put_together(parts: Parts) -> str:
    text = f"{parts.text}\n\n{GM_PART}\n{parts.gm_text}" if parts.gm_text else parts.text
    own = "".join(
        f"bedroll-{key}: {json.dumps(value, ensure_ascii=False)}\n"
        for key, value in parts.own.items()
    )
    if not own:
        return text
    if front := FRONT_MATTER.match(text):
        return text[: front.start("yaml")] + own + text[front.start("yaml") :]
    return f"---\n{own}---\n{text}"
