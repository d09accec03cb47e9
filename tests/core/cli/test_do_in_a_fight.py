"""`reveal`, and `dmg` and `heal` with a name."""

import pytest

from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights
from bedroll.core.storage.library import Library

from support.campaign import seated


@pytest.fixture(params=GAMES)
def table(request):
    with Library() as library:
        made = seated(library, request.param)
        made.do(fights.add_foes, "Mire imp", 9, "1", 2)
        made.do(fights.add_foes, "Mire hag", 9, "0")
        yield made


@pytest.fixture
def do(bedroll, table):
    return lambda words, **how: bedroll("do", "--campaign", table.id, *words.split(), **how)


def test_reveal_takes_one_foe_all_of_a_name_or_all(table, do):
    for words, count in ("reveal mire imp 2", 1), ("reveal imps", 2), ("reveal", 3), ("reveal", 3):
        do(words)
        assert sum(foe.revealed for foe in table.fight.foes) == count


def test_damage_and_healing_go_to_the_one_named(table, do):
    table.set("Fen", hp=0 if table.campaign.game == "brigand" else 1)
    before = table["Fen"].hp
    assert "HP 9 → 4" in do("dmg 6 to Mire imp 2").out
    do("heal 2 to imp 2")
    do("heal 1 to fen")
    assert ([foe.hp for foe in table.fight.foes], table["Fen"].hp) == ([9, 6, 9], before + 1)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("dmg 6 to imp", "could mean “Mire imp 1” or “Mire imp 2”"),
        ("dmg 6 to Nobody", "No one in the party or the fight"),
        ("dmg 6", "to WHO"),
        ("reveal mire", "could mean Mire imp or Mire hag"),
        ("reveal ogre", "No foe"),
    ],
)
def test_a_name_that_is_unknown_or_unclear_is_refused(table, do, words, reason):
    before = table.fight
    assert reason in do(words, fails=True).err
    assert table.fight == before
