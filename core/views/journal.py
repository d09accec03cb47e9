"""What can be done with a line of a journal."""

from bedroll.core.base.text import shorten
from bedroll.core.commands.command import Command
from bedroll.core.commands.reversing import reverse_line
from bedroll.core.storage.library import Line
from bedroll.core.views.offers import Offer


def reverse_offer(line: Line) -> Offer:
    about = "Take back only this step, and keep all that came after it."
    return Offer(
        "Reverse this", Command.of(reverse_line, line.record, line.id), icon="undo-2", tooltip=about
    )


def reverse_this(line: Line) -> Offer:
    """As `reverse_offer`, for a menu, where it must name its line."""
    offer = reverse_offer(line)
    return offer._replace(label=f"{offer.label}: {shorten(line.text, 50)}")
