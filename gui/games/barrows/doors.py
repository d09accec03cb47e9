"""The dialogs and menus of a sheet. Each is loaded when it is first opened."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from bedroll.gui.games.barrows.play import Play


def door(play: Play, path: str, *details: object) -> Callable[[], Any]:
    """`door(play, "rest.open_rest")` is that function of `dialogs`, ready to be called."""
    module, name = path.split(".")

    def enter() -> Any:
        function = getattr(import_module(f"{__package__}.dialogs.{module}"), name)
        return play.subject.document.attempt(lambda: function(play, *details)) or ()

    return enter
