"""A picture inside a note's text. It is stored as `![[name#key]]`, or `![[name#key|caption]]`."""

import re
from collections.abc import Callable

PICTURE = re.compile(
    r"!\[\[(?P<name>[^\[\]|#\n]{0,300})#(?P<key>[0-9a-f]{32})(?P<rest>\\?\|[^\[\]\n]{0,300})?\]\]"
)


def embedded(name: str, key: str) -> str:
    """What to put in a text. `key` is that of a picture in the library."""
    return f"![[{re.sub(r'[][|#]', '', name)[-300:]}#{key}]]"


def caption_of(found: re.Match[str]) -> str:
    """For a match of `PICTURE`. A width, such as Obsidian's `|300`, is no caption."""
    parts = (part.strip(" \\") for part in (found["rest"] or "").split("|"))
    return " ".join(part for part in parts if part and not re.fullmatch(r"\d+(x\d+)?", part))


def keys_in(text: str) -> list[str]:
    return [found["key"] for found in PICTURE.finditer(text)]


def with_keys(text: str, new_key: Callable[[str], str | None]) -> str:
    """One with no new key keeps its own."""

    def changed(found: re.Match[str]) -> str:
        key = new_key(found["key"]) or found["key"]
        return f"![[{found['name']}#{key}{found['rest'] or ''}]]"

    return PICTURE.sub(changed, text)
