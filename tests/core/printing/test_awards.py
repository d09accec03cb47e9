"""An award that the GM gives after the printing, and that the player takes on the sheet."""

import pytest

from bedroll.core.campaign import party
from bedroll.core.commands.command import Command
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options

from support.barrows import hero
from support.brigand import brigand
from support.campaign import seated
from support.commands import send
from support.forms import with_pypdf
from support.library import take
from support.printing import BARROWS, BRIGAND


def filled_in_and_awarded(library, game_id, character, typed, awards):
    table = seated(library, game_id, [character])
    sheet = character_sheets(library, [character.id], Options(fillable=True)).data
    aim = next(iter(table.rules.characters.aims))
    for _ in range(awards):
        send(library, Command.of(party.award, table, [character.id], aim, "The bridge"))
    back = with_pypdf(sheet, typed)
    for _ in range(2):
        take(library, back, keep="mine")  # Asked whether it is one award or two: one.
    return library.get(character.id)


@pytest.mark.parametrize(("awards", "left"), [(0, 0), (1, 0), (2, 1)])
def test_a_level_taken_on_paper_spends_one_award(library, awards, left):
    after = filled_in_and_awarded(library, BARROWS, hero(), {"Level": "2"}, awards)
    assert (after.level, after.levels_earned) == (2, left)


@pytest.mark.parametrize(("awards", "left"), [(0, 0), (1, 0), (2, 1)])
def test_an_advance_taken_on_paper_spends_one_deed(library, awards, left):
    after = filled_in_and_awarded(library, BRIGAND, brigand(), {"Max HP": "12"}, awards)
    assert (after.max_hp, len(after.unclaimed)) == (12, left)
