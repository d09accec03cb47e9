"""The chips that change the next roll: each "when…", and a one-off modifier."""

from bedroll.core.games.brigand.rules import bonuses
from bedroll.core.games.brigand.rules.bonuses import Situation
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.storage.switches import condition_switches
from bedroll.core.views import circumstances as chips
from bedroll.core.views.offers import Switches
from bedroll.core.views.parts import Panel


def situation(switches: Switches) -> Situation:
    roll, damage = chips.circumstances(switches, "roll"), chips.circumstances(switches, "damage")
    return Situation(roll.met, roll.one_off, damage.one_off)


def used_by_a_roll(switches: Switches, *, harms: bool) -> Switches:
    """A bonus to damage waits for a roll that can deal some."""
    used = condition_switches(switches) | chips.one_offs(switches, "roll")
    return used | chips.one_offs(switches, "damage") if harms else used


def next_roll_panel(hero: Brigand, switches: Switches) -> Panel:
    one_offs = chips.one_off_offer(switches, "roll"), chips.one_off_offer(switches, "damage")
    effects = bonuses.active(hero, (*hero.weapons, hero.hands))
    footer = chips.when_offers(switches, (one for one in effects if one.effect.kind != "armor"))
    return Panel(
        "next_roll", "Next roll", "dices", offers=one_offs, footer=footer, role="next roll"
    )
