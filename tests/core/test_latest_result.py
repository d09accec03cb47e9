"""The result on a sheet never contradicts how the character stands."""

import pytest

from bedroll.core.base.amounts import Amount
from bedroll.core.commands.characters import die, revive
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health, rolls
from bedroll.core.games.brigand.actions.rolls import roll_test
from bedroll.core.views.viewer import Viewer

from support.barrows import hero
from support.brigand import brigand
from support.commands import send
from support.library import add


@pytest.mark.parametrize(
    ("make", "roll", "throw", "verdict"),
    [(hero, rolls.roll_attribute, "5 5", "Full success"), (brigand, roll_test, "1", "Success")],
)
def test_the_dead_show_only_a_roll_that_they_made_since(library, make, roll, throw, verdict):
    who = add(library, make())

    def shown():
        return Viewer(library).sheet(who.id).result

    send(library, Command.of(roll, who, "str"), throw)
    send(library, Command.of(die, who, "A bear"))
    assert (shown().label, shown().verdict, shown().dice) == ("A bear", "Dead", ())
    send(library, Command.of(roll, who, "str"), throw)
    assert shown().verdict == verdict
    assert shown().detail.startswith(f"{who.name} is dead")
    send(library, Command.of(revive, who))
    assert "dead" not in shown().detail


@pytest.mark.parametrize("escape", [health.last_breath, health.spare])
def test_a_last_breath_that_was_survived_is_not_shown_at_the_next(library, escape):
    tam = add(library, hero(hp=0))
    send(library, Command.of(escape, tam), "5 6")
    assert "up again" in Viewer(library).sheet(tam.id).result.detail
    send(library, Command.of(health.take_damage, tam, Amount(number=3)))
    assert Viewer(library).sheet(tam.id).result.label == "Your next roll"
