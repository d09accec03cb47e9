"""A note's front matter as the GM reads it: a line of labels and their values."""

import re

from bedroll.core.base.embedded_pictures import PICTURE
from bedroll.core.base.text import capital, join_with_dots

_KEY = re.compile(r"([\w -]+):(?: |$)")
_FOR_EDITORS = re.compile(
    r"(?i)title|alias(?:es)?|cssclass(?:es)?|(?:date.)?(?:created|modified|updated)|publish"
    r"|permalink|layout|banner_\w+"
)
_LIST = re.compile(r"\[(?!\[[^\[\]]*]]$)(.*)]")


def readable_properties(yaml: str) -> str:
    """As Markdown. It goes by lines, since a link without quotes is common and is not YAML."""
    values: dict[str, list[str]] = {}
    key = ""
    for line in PICTURE.sub("", yaml).splitlines():
        if found := _KEY.match(line):
            key = found[1].strip()
        value = line[found.end() if found else 0 :].strip().removeprefix("- ")
        items = listed[1].split(", ") if (listed := _LIST.fullmatch(value)) else [value]
        values.setdefault(key, []).extend(filter(None, (one.strip(" \"'|") for one in items)))
    shown = (
        _labelled(key, some) for key, some in values.items() if not _FOR_EDITORS.fullmatch(key)
    )
    pictures = (found[0] for found in PICTURE.finditer(yaml))
    return "\n".join(filter(None, (join_with_dots(*shown), *pictures)))


def _labelled(key: str, values: list[str]) -> str:
    label = key.upper() if len(key) == 2 else capital(key.replace("_", " ").strip())
    return f"**{label}** {', '.join(values)}" if label and values else ", ".join(values)
