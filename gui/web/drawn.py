"""Keeps the HTML of a page's parts, so that only those that have changed are drawn again."""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

T = TypeVar("T")


class Drawn:
    def __init__(self) -> None:
        self._kept: dict[object, tuple[object, Markup]] = {}

    def html(self, draw: Callable[[T], Markup], part: T, key: str = "") -> Markup:
        """`key` tells apart the parts that one function draws.

        `draw` must not call a part's functions, such as an offer's menu: they are not compared.
        """
        return self.kept((draw, key), part, lambda: draw(part))

    def kept(self, key: object, made_from: object, draw: Callable[[], Markup]) -> Markup:
        """`made_from` must hold all that the drawing depends on."""
        kept = self._kept.get(key)
        if kept is None or not _is_alike(kept[0], made_from):
            kept = self._kept[key] = made_from, draw()
        return kept[1]


def _is_alike(old: object, new: object) -> bool:
    """Equal, but for the functions in them."""
    if isinstance(old, tuple | list) and isinstance(new, tuple | list) and len(old) == len(new):
        return all(a == b or _is_alike(a, b) for a, b in zip(old, new, strict=True))
    return (callable(old) and callable(new)) or old == new
