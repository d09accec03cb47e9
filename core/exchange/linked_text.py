"""Text with stored links, `[[#id]]`, as an import copies it and shows it."""

import re
from collections.abc import Callable, Mapping

_LINKED_ID = re.compile(r"#(?<=\[\[#)([^\[\]|#\\\n]+)")


def relinked(text: str, new_ids: Mapping[str, str]) -> str:
    return _LINKED_ID.sub(lambda found: f"#{new_ids.get(found[1], found[1])}", text)


def with_titles(text: str, title: Callable[[str], str]) -> str:
    return _LINKED_ID.sub(lambda found: title(found[1]), text)
