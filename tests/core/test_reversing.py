import pytest

from bedroll.core.audience import player
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.record import Change
from bedroll.core.campaign import fights, sessions, treasure
from bedroll.core.commands.command import Command
from bedroll.core.commands.reversing import reverse_line
from bedroll.core.commands.running import run
from bedroll.core.games.barrows.campaign import blows
from bedroll.core.games.barrows.state import Roll
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.campaign import hits

from support import barrows
from support.brigand import brigand, dice
from support.campaign import BARROWS, BRIGAND, seated
from support.library import add, campaign_in, change, file_of, hand_over, take


def reverse(library, id, line, **options):
    return run(library, Command.of(reverse_line, id, line.id), **options)


def last_line(library):
    return library.journal(limit=1)[0]


def test_a_wrong_entry_from_ten_steps_back_goes_and_the_other_nine_stay(library):
    hero = add(library, silver=100)
    change(library, hero.id, silver=600)
    wrong = last_line(library)
    for step in range(1, 10):
        change(library, hero.id, silver=600 - step, notes=f"Day {step}")
    reverse(library, hero.id, wrong)
    assert library.get(hero.id) == hero.but(silver=91, notes="Day 9")
    assert last_line(library).text == f"Taken back: {wrong.text}"
    with pytest.raises(Refused, match="taken back already"):
        reverse(library, hero.id, wrong)
    library.undo()
    assert library.get(hero.id).silver == 591


def test_money_that_was_spent_since_leaves_a_debt_with_a_warning(library):
    hero = add(library, silver=0)
    change(library, hero.id, silver=50)
    gain = last_line(library)
    change(library, hero.id, silver=0)
    step = reverse(library, hero.id, gain)
    assert (library.get(hero.id).silver, step.changes[0].warnings) == (-50, ("50s in debt.",))


def test_coins_that_were_spent_since_cannot_go_back_where_there_is_no_debt(library):
    hero = add(library, game_id="brigand", coins=0)
    change(library, hero.id, coins=50)
    gain = last_line(library)
    change(library, hero.id, coins=20)
    with pytest.raises(Refused, match="no longer has the money"):
        reverse(library, hero.id, gain)


def test_a_field_that_changed_again_is_named(library):
    hero = add(library)
    change(library, hero.id, player="Jo")
    line = last_line(library)
    change(library, hero.id, player="Sam")
    with pytest.raises(Refused, match="later steps depend on it: Player changed again"):
        reverse(library, hero.id, line)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_find_that_was_passed_on_goes_back_only_after_the_hand_over(library, game_id):
    reader = campaign_in(library, game_id)
    first, second = reader.party_ids()
    start = reader.party()
    item = treasure.read_loot(reader, "Idol").items[0]
    library.commit(lambda: treasure.find_item(reader, first, item))
    found = last_line(library)
    idol = [(library.get(first).items[-1].id, None)]
    library.commit(lambda: hand_over(reader, first, second, idol))
    handed = last_line(library)
    with pytest.raises(Refused, match="A no longer has Idol"):
        reverse(library, reader.id, found)
    reverse(library, reader.id, handed)
    reverse(library, reader.id, found)
    assert reader.party() == start
    assert sessions.recap(reader, sessions.Span())[-1].text == "Taken back: Found Idol"


def test_only_the_gm_reverses_and_only_a_line_that_was_written_here(library, other):
    hero, stranger = add(library), add(library)
    change(library, hero.id, silver=999)
    with pytest.raises(Refused, match="Only the GM"):
        reverse(library, hero.id, last_line(library), actor=player(hero.id))
    with pytest.raises(Refused, match="no longer in the journal"):
        reverse(library, stranger.id, last_line(library))
    take(other, file_of(library, hero.id, journal=True))
    with pytest.raises(Refused, match="another copy"):
        reverse(other, hero.id, other.journal()[1])


def test_a_hit_that_was_applied_goes_back_only_after_its_damage(library):
    table = seated(library, BRIGAND, [brigand("Sword")])
    table.do(fights.add_foes, "Bandit", 20)
    (hero,) = table.party()
    table.change(rolls.attack(hero, dice("12345"), hero.weapons[0].id))
    rolled = last_line(library)
    library.commit(lambda: hits.apply_roll(table, hero.id, [table.fight.foes[0].id]))
    applied = last_line(library)
    with pytest.raises(Refused, match="the roll has been used since"):
        reverse(library, table.id, rolled)
    reverse(library, table.id, applied)
    reverse(library, table.id, rolled)
    assert (table.fight.foes[0].hp, library.get(hero.id)) == (20, hero)


def test_nor_does_a_heros_damage_that_has_landed(library):
    table = seated(library, BARROWS, [barrows.hero("Long sword")])
    table.do(fights.add_foes, "Ghoul", 20)
    (fighter,) = table.party()
    damage = Roll(purpose="damage", label="Long sword", faces=(5,), kept=(5,), total=5)
    table.change(Change(fighter.but(last_roll=damage), "Long sword deals 5", "roll"))
    dealt = last_line(library)
    library.commit(lambda: blows.hit_foe(table, dice(), fighter.id, table.fight.foes[0].id))
    assert table.fight.foes[0].hp == 15
    with pytest.raises(Refused, match="the roll has been used since"):
        reverse(library, table.id, dealt)
