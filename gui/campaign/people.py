"""Dialogs that ask who: who joins, who is awarded, who was there."""

from collections.abc import Callable, Iterable, Sequence

from bedroll.core.base.text import shorten
from bedroll.core.campaign import goals, party
from bedroll.core.campaign.view.lists import open_goals
from bedroll.core.commands.command import Command
from bedroll.core.storage.library import Library
from bedroll.gui.campaign.context import CampaignContext
from bedroll.gui.campaign.ticks import Ticks, items_of
from bedroll.gui.widgets.choices import DropDown, Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.field import Field
from bedroll.gui.widgets.layout import STRETCH, form, row
from bedroll.gui.widgets.lists import ListItem


def recruits(library: Library, game: str, campaign: str | None = None) -> list[ListItem[str]]:
    """The living characters of a game who could join: first those who are in no campaign."""
    names = {entry.id: entry.name for entry in library.listed("campaign")}
    entries = [
        entry
        for entry in library.listed("character")
        if (entry.game, entry.status) == (game, "alive")
        and not (campaign and entry.campaign == campaign)
    ]
    free, taken = [], []
    for entry, item in zip(entries, items_of(entries), strict=True):
        if other := names.get(entry.campaign or ""):
            taken.append(item._replace(aside=f"leaves {shorten(other, 30)}"))
        else:
            free.append(item)
    return free + taken


def party_ticks(
    context: CampaignContext,
    name: str,
    ids: Sequence[str],
    on_change: Callable[[], object] | None = None,
) -> Ticks:
    """The party, with these ticked or else everyone."""
    members = context.reader.members()
    ticks = Ticks(name, on_change, "No one is in the party yet.")
    ticks.show_state(items_of(members), ids or [entry.id for entry in members])
    return ticks


def open_join(context: CampaignContext) -> None:
    intro = "They take the campaign’s house rules."
    dialog = Dialog(context.page, "Add to the party", intro, width=520)
    ticks = Ticks("Who joins", empty="No other character of this game is in the library.")
    ticks.show_state(recruits(context.library, context.game, context.handle.id))

    def add() -> None:
        context.send(Command.of(party.join, context.handle, ticks.ids), dialog.accept)

    dialog.add(ticks, STRETCH)
    dialog.add_cancel()
    dialog.add_button("Add them", add, primary=True)
    dialog.open()


def open_award(context: CampaignContext, ids: Sequence[str]) -> None:
    rules, reader = context.rules.characters, context.reader
    intro = "Each player takes what it earns on their own sheet, when they are ready."
    dialog = Dialog(context.page, f"Award a {rules.advance}", intro, width=520)
    text = Field("What they did", "What they did. It can be left blank.")
    aim = Segmented("Kind", list(rules.aims.items()))
    ticks = party_ticks(context, "Who earns it", ids)

    def picked(id: str) -> None:
        for part in (text, aim):
            part.setEnabled(not id)
        if one := reader.record(id):
            aim.show_state(one.aim)
            ticks.show_state(items_of(reader.members()), ids or goals.holders(reader, one))

    choices = [(one.key, shorten(one.title, 48)) for one in open_goals(reader)]
    goal = DropDown("Open goal", [("", "None: something else"), *choices], picked)

    def award() -> None:
        if goal.value:
            command = Command.of(goals.complete, reader, goal.value, ticks.ids)
        else:
            command = Command.of(party.award, reader, ticks.ids, aim.value, text.text())
        context.send(command, dialog.accept)

    # A deed is of one kind or another, while a milestone is only a milestone.
    kinds = [] if rules.advance in rules.aims else [("Kind", row(aim, STRETCH))]
    dialog.add(form(*([("Goal", goal)] if choices else []), ("For", text), *kinds), ticks, STRETCH)
    dialog.add_cancel()
    text.returnPressed.connect(dialog.add_button("Award", award, primary=True).click)
    dialog.open()


def open_ticks(
    context: CampaignContext,
    title: str,
    items: Sequence[ListItem[str]],
    ticked: Iterable[str],
    on_ids: Callable[[list[str]], object],
    intro: str = "",
) -> None:
    """Each tick is saved as it is made."""
    dialog = Dialog(context.page, title, intro)
    ticks: Ticks = Ticks("Characters", lambda: on_ids(ticks.ids), "No one is in the party yet.")
    ticks.show_state(items, ticked)
    dialog.add(ticks, STRETCH)
    dialog.add_button("Done", primary=True)
    dialog.open()
