"""Who a view is made for. Records reach a view through here, with their secrets removed."""

from typing import Any, NamedTuple

from bedroll.core.audience import GM, Audience, without_secrets
from bedroll.core.base.games import game
from bedroll.core.character import Character
from bedroll.core.commands.running import dead_warning
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.library import Library, Listed
from bedroll.core.views.offers import Offer, SetSwitches, ShortCommand, Switches
from bedroll.core.views.parts import Result, SheetView


class Viewer(NamedTuple):
    library: Library
    audience: Audience = GM
    switches: Switches = frozenset()

    def of(self, id: str) -> "Viewer":
        """With what is set for this record's next roll."""
        return self._replace(switches=self.library.switches(id))

    def record(self, id: str) -> Any:
        return without_secrets(self.audience, self.library.get(id))

    def sheet(self, id: str) -> SheetView:
        return self.of(id).view(self.record(id))

    def view(self, character: Character) -> SheetView:
        """Of a character whose secrets are removed already."""
        view = game(character.game).view(character, self)
        if character.status != "dead":
            return view
        result = Result(character.cause_of_death or "Out of play", "Dead", "muted", icon="skull")
        latest = self.library.journal(record=character.id, kinds=("roll", "death"), limit=1)
        if latest and latest[0].kind == "roll":  # The table may let the dead roll.
            result = view.result
        return view._replace(result=result._replace(detail=dead_warning(character.name)))

    def offers(self, id: str) -> list[Offer | ShortCommand]:
        """All that Ctrl+K and `bedroll do` can do with a character."""
        character = self.record(id)
        return list(game(character.game).offers(character, self.of(id)))

    def others(self, id: str) -> list[Listed]:
        """The game's other living characters, the party first. A player is shown only the party."""
        own = self.library.entry(id)
        if own is None:  # Another window may have deleted them since this one drew.
            return []
        listed = self.library.listed("character", game=own.game, status="alive")
        near = (one for one in listed if self.audience == GM or one.campaign == own.campaign)
        others = (one for one in near if one.id != id)
        return sorted(others, key=lambda one: one.campaign != own.campaign)

    def content(self, game: str) -> Any:
        """The game's tables, with the homebrew that the audience may browse."""
        return content(self.library, game, self.audience)

    def switch(self, label: str, name: str, about: str = "") -> Offer:
        """An offer that turns one switch on or off."""
        on = name in self.switches
        return Offer(label, SetSwitches(self.switches ^ {name}), tooltip=about, on=on)
