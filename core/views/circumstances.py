"""The switches for a "when…" and for a one-off modifier."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from bedroll.core.base.text import capital, signed
from bedroll.core.content.effects import Circumstances, Sourced, circumstance_words
from bedroll.core.storage.switches import WHEN
from bedroll.core.views.offers import Menu, Offer, OpenMenu, SetSwitches, Switches

Modified = Literal["roll", "damage"]

_ONE_OFFS = (10, 6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6, -10)


@lru_cache(maxsize=64)
def circumstances(switches: Switches, of: Modified) -> Circumstances:
    """What the switches say of the next roll, or of the next damage."""
    met = sorted(one.removeprefix(WHEN) for one in switches if one.startswith(WHEN))
    return Circumstances(tuple(met), sum(n for n in _ONE_OFFS if f"{of}:{n}" in switches))


def one_offs(switches: Switches, of: Modified) -> Switches:
    return switches & {f"{of}:{number}" for number in _ONE_OFFS}


def whens_of(switches: Switches, effects: Iterable[Sourced]) -> Switches:
    """Those that are set, of the "when…"s among these effects."""
    return switches & {WHEN + key for key in circumstance_words(effects)}


def when_offers(switches: Switches, effects: Iterable[Sourced]) -> list[Offer]:
    """A chip for each "when…" among these effects."""
    return [
        Offer(
            capital(words),
            SetSwitches(switches ^ {name}),
            tooltip=f"{brings}.",
            on=name in switches,
        )
        for key, (words, brings) in circumstance_words(effects).items()
        for name in [WHEN + key]
    ]


def one_off_offer(switches: Switches, of: Modified) -> Offer:
    """A chip whose menu sets a modifier for the next roll or damage only."""
    number = circumstances(switches, of).one_off
    others = switches - one_offs(switches, of)

    def menu() -> Menu:
        return [
            Offer(signed(n) if n else "None", SetSwitches(others | {f"{of}:{n}"} if n else others))
            for n in _ONE_OFFS
        ]

    return Offer(
        f"{signed(number)} {of}" if number else f"± {capital(of)}",
        OpenMenu(menu),
        style="primary" if number else "chip",
        tooltip=f"A bonus or penalty to the next {of} only.",
        accessible_name=f"Modify the next {of}",
    )
