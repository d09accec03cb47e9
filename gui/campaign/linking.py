"""Text that links to a campaign's notes."""

from collections.abc import Callable
from functools import partial

from bedroll.core.campaign import entries
from bedroll.core.commands.command import Command
from bedroll.core.notes.links import Link, Links
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.notes.field import LinkedField
from bedroll.gui.notes.parts import open_target
from bedroll.gui.widgets.autosave import save_typing


def links_of(context: CampaignContext) -> Links:
    return Links(context.library, context.handle.id)


def follow(context: CampaignContext, link: Link) -> None:
    """A link to a note that there is not yet makes it."""
    save_typing()
    if link.target:
        open_target(context.document, link.target.id, link.heading)
    elif link.wanted:
        add = Command.of(entries.add_note, context.handle, link.wanted)
        context.add_record(add, partial(open_target, context.document))


def secret_field(
    context: CampaignContext, name: str, on_text: Callable[[str], object], hint: str
) -> LinkedField:
    """For text that only the GM ever sees."""
    return LinkedField(name, on_text, partial(links_of, context), partial(follow, context), hint, 2)
