"""The HTML templates, and the helpers that they call."""

import json
import re
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic_core import to_jsonable_python

from bedroll.core.commands.command import Command
from bedroll.core.table.command_json import to_json
from bedroll.core.views.parts import Row
from bedroll.gui.web.assets import FOLDER, icon
from bedroll.gui.web.offer_keys import button_key, offer_key, row_of, row_offers
from bedroll.gui.web.phone_offers import gives_answers, opens_a_dialog, works_on_a_phone


def page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def macros(template: str) -> Any:
    """A template's macros, as attributes. Each gives `Markup`."""
    return _environment().get_template(template).module


def draw(template: str, macro: str, *values: object) -> str:
    return str(getattr(macros(template), macro)(*values))


def _as_json(value: Any) -> str:
    """For an attribute, in which the template escapes it."""
    plain = to_json(value) if isinstance(value, Command) else to_jsonable_python(value)
    return json.dumps(plain, separators=(",", ":"))


def _set_apart(line: str) -> tuple[str, str]:
    """A line, and any sums at its end, for smaller type. Bare dice are drawn, and so left out."""
    found = re.search(r" (?:(\([^()]*\))|\[[\d, ]*\])$", line)
    return (line[: found.start()], found[1] or "") if found else (line, "")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "icon": icon,
        "offer_key": offer_key,
        "button_key": button_key,
        "row_of": row_of,
        "row_offers": row_offers,
    }
    environment.filters |= {"json": _as_json, "about": Row.about_text, "set_apart": _set_apart}
    environment.tests |= {
        "usable": works_on_a_phone,
        "opening": opens_a_dialog,
        "answering": gives_answers,
    }
    return environment
