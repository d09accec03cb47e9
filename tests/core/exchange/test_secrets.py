"""Secrets inside a record's lists: the spell on a scroll that nobody has identified."""

import pytest

from bedroll.core.exchange.differences import differences
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options

from support.library import add, bundle_of, campaign_in, change, file_of, standings, take


def scroll(spell="SECRET fire", **fields):
    return Item(name="Scroll", kind="scroll", spell=spell, **fields)


@pytest.fixture
def hero(library):
    mule = Companion(name="Mule", items=(scroll(),))
    return add(library, name="Wren", items=(scroll(),), companions=(mule,))


def test_no_players_copy_has_it_wherever_the_scroll_is(library, hero):
    reader = campaign_in(library)
    change(library, reader.id, items=(scroll(), scroll("Known", identified=True)))
    data = file_of(library, hero.id, reader.id, secrets=False, journal=True)
    assert b"SECRET" not in data
    assert b"Known" in data
    assert file_of(library, hero.id, reader.id).count(b"SECRET fire") == 3


@pytest.mark.parametrize(("secrets", "spell"), [(False, ""), (True, "SECRET fire")])
def test_a_sheet_carries_it_only_when_asked_and_never_erases_it(library, hero, secrets, spell):
    sheet = character_sheets(library, [hero.id], Options(secrets=secrets)).data
    assert bundle_of(sheet).copies[hero.id].record.items[0].spell == spell
    assert standings(library, sheet) == {"Wren": "same"}


@pytest.mark.parametrize("typed", ["", "A guess"])
def test_a_player_cannot_reveal_or_change_it(library, other, hero, typed):
    take(other, file_of(library, hero.id, secrets=False))
    change(other, hero.id, items=(other.get(hero.id).items[0].but(identified=True, spell=typed),))
    take(library, file_of(other, hero.id))
    assert library.get(hero.id) == hero


def test_it_follows_a_scroll_that_changed_hands_on_another_laptop(library, other, hero):
    take(other, file_of(library, hero.id, secrets=False))
    friend = add(other, name="Rook", items=other.get(hero.id).items)
    change(other, hero.id, items=())
    take(library, file_of(other, hero.id, friend.id))
    assert library.get(friend.id).items == hero.items


def test_what_differs_does_not_show_it(hero):
    after = hero.but(items=(hero.items[0].but(spell="SECRET ice"),))
    (line,) = differences(hero, after)
    assert line.endswith("spell: changed")
