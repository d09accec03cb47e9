"""The advances that were taken on a printed sheet, so that none can be claimed again."""

from math import ceil

from bedroll.core.base.model import MAX_NAME, put
from bedroll.core.base.text import shorten
from bedroll.core.games.brigand.actions.advancing import POINTS, Buy, points_left
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, ATTRIBUTES
from bedroll.core.games.brigand.state import Brigand, Deed
from bedroll.core.written.reader import derived_id

ON_PAPER = "advance taken on paper"
_UNAWARDED = "Written on the sheet"
_MOST_HP = 8


def with_advances(printed: Brigand, written: Brigand) -> tuple[Brigand, list[str]]:
    """What has risen since the printing was bought by deeds: first those ticked, then the oldest.

    Also gives a notice for each deed that is taken so.
    """
    rewards = []
    banked = printed.banked_points
    rises = {name: written.score(name) - printed.score(name) for name in ATTRIBUTES}
    buys: list[Buy] = [name for name, rise in rises.items() for _ in range(rise)]
    is_banking = printed.rules.attribute_points == "rising"
    if buys:
        left = points_left(printed, buys) - POINTS
        advances = max(0, ceil(-left / POINTS))
        banked = left + advances * POINTS if is_banking else banked
        raised = ", ".join(
            f"{ATTRIBUTE_NAMES[name]} {printed.score(name)} → {written.score(name)}"
            for name, rise in rises.items()
            if rise > 0
        )
        rewards += [raised] * advances
    more_hp = written.max_hp - printed.max_hp
    rewards += [f"Max HP {printed.max_hp} → {written.max_hp}"] * ceil(more_hp / _MOST_HP)

    were_due = {deed.id for deed in printed.unclaimed}
    ticked = [deed for deed in written.deeds if deed.id in were_due and deed.reward]
    due = [*ticked, *written.unclaimed]
    notices = []
    for deed, reward in zip(due, rewards, strict=False):
        claimed = deed.but(reward=shorten(reward, MAX_NAME))
        written = written.but(deeds=put(written.deeds, claimed))
        notices.append(f"“{shorten(deed.text or 'A deed', 40)}” has had its advance: {reward}.")
    # The GM may have awarded these since. As deeds, a merge can pair them with those awards.
    for place, reward in enumerate(rewards[len(due) :], len(written.deeds)):
        id = derived_id(printed.id, ON_PAPER, str(place))
        deed = Deed(id=id, text=_UNAWARDED, reward=shorten(reward, MAX_NAME))
        written = written.but(deeds=(*written.deeds, deed))
        notices.append(f"No advance was due when the sheet was printed, and it has: {reward}.")
    return written.but(banked_points=banked), notices
