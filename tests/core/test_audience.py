import pytest

from bedroll.core.audience import (
    GM,
    TABLE,
    holds_secrets,
    player,
    sees,
    sees_id,
    sees_line,
    visible_lines,
    without_secrets,
)
from bedroll.core.base.games import GAMES, game
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion
from bedroll.core.storage.library import Library

from support.characters import rolled
from support.library import add, campaign_in, change, delete, file_of, spoil, tell


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as opened:
        yield opened


def test_a_player_reads_their_own_true_name_and_nothing_of_the_gms():
    scroll = Item(name="Scroll", kind="scroll", spell="Hush")
    mule = Companion(name="Mule", items=(scroll, scroll.but(id="known", identified=True)))
    hero = rolled(true_name="Ash", gm_notes="Cursed", items=(scroll,), companions=(mule,))

    def secrets(audience):
        seen = without_secrets(audience, hero)
        spells = [one.spell for one in (*seen.items, *seen.companions[0].items)]
        return seen.true_name, seen.gm_notes, spells

    assert secrets(GM) == ("Ash", "Cursed", ["Hush", "Hush", "Hush"])
    assert secrets(player(hero.id)) == ("Ash", "", ["", "", "Hush"])
    assert secrets(player("another")) == secrets(TABLE) == ("", "", ["", "", "Hush"])


def test_blank_fields_are_no_secrets():
    hero = rolled()
    assert not holds_secrets(TABLE, hero)
    assert holds_secrets(TABLE, hero.but(gm_notes="Cursed"))
    assert not holds_secrets(GM, hero.but(gm_notes="Cursed"))


@pytest.mark.parametrize("then", [lambda *_: None, delete, spoil])
def test_a_record_that_becomes_gm_only_takes_its_earlier_lines_with_it(library, then):
    reader = campaign_in(library)
    note = add(library, reader.new("note", name="SECRET mole"))
    for _ in range(5):
        tell(library, note.id, "Met at the inn")
    (line,) = visible_lines(TABLE, library, campaign=reader.id, limit=1)
    assert (line.record, sees(TABLE, note)) == (note.id, True)

    change(library, note.id, gm_only=True)
    then(library, note.id)
    assert not sees_id(TABLE, library, note.id)
    assert (sees_line(TABLE, library, line), sees_line(GM, library, line)) == (False, True)
    lines = visible_lines(TABLE, library, campaign=reader.id, limit=None)
    assert "SECRET" not in str(lines)
    assert lines[0].text == "Found gold"
    assert visible_lines(TABLE, library, campaign=reader.id, limit=2) == lines[:2]


def test_a_line_that_quotes_a_record_is_hidden_with_it(library):
    reader = campaign_in(library)
    note = add(library, reader.new("note", name="The mole"))
    tell(library, reader.party_ids()[0], "Caught The mole", about=note.id)
    (line,) = visible_lines(TABLE, library, campaign=reader.id, limit=1)
    assert sees_line(TABLE, library, line)
    change(library, note.id, gm_only=True)
    assert not sees_line(TABLE, library, line)
    assert b"The mole" not in file_of(library, reader.id, secrets=False)


@pytest.mark.parametrize("game_id", GAMES)
def test_no_kind_of_record_lets_its_secrets_into_the_players_copy(library, game_id):
    reader = campaign_in(library, game_id)
    for kind, model in game(game_id).campaign_records().items():
        if getattr(model, "gm_only", False) is True:
            add(library, reader.new(kind, name=f"SECRET {kind}"))
    for entry in library.listed(None, campaign=reader.id):
        texts = library.get(entry.id).secrets - {"notebook"}
        change(library, entry.id, **dict.fromkeys(texts, "SECRET"))
    assert b"SECRET plan" in file_of(library, reader.id)
    assert b"SECRET" not in file_of(library, reader.id, secrets=False, journal=True)
