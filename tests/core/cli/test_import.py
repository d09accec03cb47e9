import pytest

from support.laptops import laptops


@pytest.fixture
def both(library, other):
    return laptops(library, other)


@pytest.fixture
def sent(tmp_path):
    return tmp_path / "sent.bedroll"


def test_a_question_is_printed_with_what_each_answer_leaves(bedroll, both, sent):
    gm, home = both
    for laptop in both:
        laptop.give("Brakka", "Gem", "Fen", 1)
    sent.write_bytes(home.file())
    asked = bedroll("import", sent, fails=True)
    assert "Conflict: One event, or two? Both copies have: Gem from Brakka to Fen" in asked.out
    assert "combined: Two events. Brakka has one Gem." in asked.out
    bedroll("import", sent, "--keep", "theirs")
    assert gm.counts("Gem") == {"Brakka": 2, "Fen": 1}


def test_refuse_leaves_out_the_parts_with_those_words(bedroll, both, sent, tmp_path):
    gm, home = both
    bedroll("export", "--campaign", "Road", "--players", "-o", tmp_path / "out.bedroll")
    home.find("Fen", 5_000), home.find("Fen", -1), home.set("Fen", notes="A quiet week")
    sent.write_bytes(home.file())
    assert "  Part: Fen: Notes\n" in bedroll("import", sent, "--dry-run").out
    unmatched = bedroll("import", sent, "--refuse", "Brakka money", fails=True)
    assert "matches “Brakka money”" in unmatched.err

    out = bedroll("import", sent, "--refuse", "fen money").out
    assert "  Refused: Fen gains 5,000 silver\n" in out
    assert out.endswith("Answered: Fen. Still to answer: Brakka.\n")
    assert (gm["Fen"].silver, gm["Fen"].notes) == (100, "A quiet week")
