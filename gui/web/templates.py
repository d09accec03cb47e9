"""The HTML templates, and the helpers that they call."""

import json
from functools import cache
from inspect import Parameter
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic_core import to_jsonable_python

from bedroll.core.commands.command import Command
from bedroll.core.table.command_json import to_json
from bedroll.core.views.parts import Row
from bedroll.gui.web.assets import FOLDER, icon
from bedroll.gui.web.offer_keys import offer_key
from bedroll.gui.web.phone_offers import opens_a_dialog, works_on_a_phone


def page(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


@cache
def macros(template: str) -> Any:
    """A template's macros, as attributes. Each gives `Markup`."""
    return _environment().get_template(template).module


def _as_json(value: Any) -> str:
    """For an attribute, in which the template escapes it."""
    plain = to_json(value) if isinstance(value, Command) else to_jsonable_python(value)
    return json.dumps(plain, separators=(",", ":"))


def _has_default(command: Command, argument: str) -> bool:
    return command.type.parameters[argument].default is not Parameter.empty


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
    environment.globals |= {"icon": icon, "offer_key": offer_key, "has_default": _has_default}
    environment.filters |= {"json": _as_json, "about": Row.about_text}
    environment.tests |= {"usable": works_on_a_phone, "opening": opens_a_dialog}
    return environment
