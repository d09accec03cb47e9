"""What a Beasts & Barrows party offers on the campaign's screens."""

from collections.abc import Iterable, Iterator, Sequence

from bedroll.core.base.model import by_id
from bedroll.core.base.text import listed
from bedroll.core.campaign.game_rules import Mark, Turn, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Blow
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import resting
from bedroll.core.games.barrows.actions.resting import Rest
from bedroll.core.games.barrows.campaign import actions, blows
from bedroll.core.games.barrows.campaign.foe_view import morale_offer
from bedroll.core.games.barrows.campaign.rest import party_rest_form
from bedroll.core.games.barrows.campaign.state import Beast, Side
from bedroll.core.games.barrows.campaign.targets import (
    has_a_hit_to_land,
    has_rolled_in_fight,
    own_blow,
    targets,
)
from bedroll.core.games.barrows.content import ATTRIBUTES
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.levels import level_form
from bedroll.core.views.offers import Ask, Offer, OpenDialog
from bedroll.core.views.sheet_dialogs import Settle

_MOST_NAMED = 2
"""More names than these would not fit the table screen's heading."""


class BarrowsOffers:
    def rest(self, reader: CampaignReader) -> Command:
        """Everyone keeps their HP."""
        choices = {hero.id: Rest(companions=resting.usual_company(hero)) for hero in reader.party()}
        return Command.of(actions.rest, reader, choices, False)

    def rest_form(self, reader: CampaignReader, ids: Sequence[str]) -> Ask:
        return Ask.of(party_rest_form, reader, ids)

    def when_down(self, character: Hero) -> Offer:
        return Offer("Last Breath", OpenDialog(Settle()))

    def member(self, character: Hero) -> Iterator[Offer]:
        if character.levels_earned:
            yield Offer("Level up…", Ask.of(level_form, character))

    def foe(self, reader: CampaignReader, foe: Beast) -> Iterable[Offer]:
        spotlight = Offer(
            "Mark as having acted", Command.of(actions.toggle_spotlight, reader, foe.id)
        )
        if foe.standing:
            yield morale_offer(reader, foe)
            if foe.id not in actions.fight_of(reader).spotlit:
                yield spotlight

    def fight(self, reader: CampaignReader) -> Iterator[Offer]:
        yield Offer("Roll the die of fate", Command.of(actions.roll_fate, reader), icon="dice-5")
        yield from group_rolls(reader)
        if reader.fighting():
            yield from surprises(reader)

    def turn(self, reader: CampaignReader) -> Turn:
        """There is no turn order, so it names those who are waiting for the spotlight."""
        fight, names = actions.fight_of(reader), reader.names(20)
        if fight.surprised:
            side: Side = "foes" if fight.surprised == "party" else "party"
            return Turn(actions.SURPRISES[fight.surprised], side)
        waiting = [id for id in reader.party_ids() if id not in fight.spotlit]
        if len(waiting) == reader.party_size():
            return Turn("Anyone may act")
        if len(waiting) > _MOST_NAMED:
            return Turn(f"{len(waiting):,} have yet to act", waiting=waiting)
        return Turn(f"Yet to act: {listed(names[id] for id in waiting)}", waiting=waiting)

    def mark(self, reader: CampaignReader, id: str) -> Mark | None:
        mark, hero = self._spotlight(reader, id), reader.living(id)
        is_fresh = hero and reader.fighting() and has_rolled_in_fight(reader, hero)
        if mark and is_fresh and has_a_hit_to_land(hero):
            return mark._replace(note="Hit to land")
        return mark

    def _spotlight(self, reader: CampaignReader, id: str) -> Mark | None:
        """The spotlight takes the place of a turn order."""
        fight = actions.fight_of(reader)
        foe = by_id(fight.foes, id)
        if not (foe.standing if foe else reader.member(id)):
            return None
        toggle = Command.of(actions.toggle_spotlight, reader, id)
        give = Offer(
            "", toggle, icon="spotlight", style="quiet", accessible_name="Give the spotlight"
        )
        if id in fight.spotlit:
            return Mark(
                give._replace(icon="check", accessible_name="Has had the spotlight"), "Acted"
            )
        if actions.is_surprised(reader, fight, id):
            return Mark(give, "Surprised")
        if foe:  # Foes take no turns, so they are never waiting.
            return None
        return Mark(give._replace(style="primary", tooltip="Waiting for spotlight"), "Waiting")

    def roller(self, character: Hero) -> Who:
        roll = character.last_roll
        return Who(character.id, roll.companion or "") if roll else Who(character.id)

    targets = staticmethod(targets)
    own_blow = staticmethod(own_blow)

    def move_blow(self, reader: CampaignReader, blow: Blow, to: Who | None) -> Command:
        return Command.of(blows.move_blow, reader, blow.id, to)

    def amend_blow(self, reader: CampaignReader, blow: Blow) -> Iterable[Offer]:
        return ()


def group_rolls(reader: CampaignReader, ticked: Sequence[Who] = ()) -> list[Offer]:
    """For the whole party or, if several of them are ticked, for those."""
    everyone = reader.party_ids()
    ids = [id for id in everyone if Who(id) in ticked]
    who = "The ticked test"
    if not 1 < len(ids) < len(everyone):
        ids = everyone
        who = "Everyone tests"
    return [
        Offer(f"{who} {name}", Command.of(actions.roll_together, reader, ids, name), icon="dices")
        for name in ATTRIBUTES
    ]


def surprises(reader: CampaignReader) -> list[Offer]:
    return [
        Offer("Roll for surprise", Command.of(actions.roll_surprise, reader), icon="dice-5"),
        *(
            Offer(words, Command.of(actions.surprise, reader, side), icon="eye-off")
            for side, words in actions.SURPRISES.items()
        ),
    ]
