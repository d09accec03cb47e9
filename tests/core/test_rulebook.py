"""Rules texts follow the house rules, and say which words are ours."""

import pytest

from bedroll.core.base.games import GAMES, game
from bedroll.core.character import HouseRules
from bedroll.core.content.packs import PackEntry
from bedroll.core.content.rulebook import Rulebook, rulebook


class Rules(HouseRules):
    load: str = "heavy"


READINGS = [{"id": id, "label": id, "text": f"It is {id}."} for id in ("heavy", "light", "free")]
BOOK = Rulebook.model_validate(
    {
        "credit": "",
        "topics": [{"id": "load", "title": "Load", "group": "", "text": "Carry ten. {load}"}],
        "rulings": [{"id": "load", "title": "Load", "why": "", "readings": READINGS}],
        "notes": [
            {"table": "gear", "ids": ["sack"], "facts": "{load: free = no slots | else =}"},
            {"table": "gear", "text": "{ours: {load: heavy = It slows you. | else =}}"},
        ],
    }
)


def test_a_topic_states_the_chosen_reading_and_whose_it_is():
    assert BOOK.under(Rules()).topic("load").text == "Carry ten. It is heavy (Bedroll’s ruling)."
    switched = BOOK.under(Rules(load="free"))
    assert switched.topic("load").text == "Carry ten. It is free (house rule)."


@pytest.mark.parametrize(("load", "text"), [("heavy", "A slow walk"), ("free", "A walk")])
def test_a_wording_is_picked_by_the_reading(load, text):
    assert BOOK.filled("A {load: heavy, light = slow | free =} walk", Rules(load=load)) == text


@pytest.mark.parametrize("field", ["{load: heavy = a | light = b}", "{load: hevy = a | else = b}"])
def test_a_missing_or_misspelt_reading_fails_under_any_rules(field):
    with pytest.raises(ValueError, match="readings of load"):
        BOOK.filled(field, Rules())


def test_notes_add_to_entries_and_leave_a_users_braces_alone():
    sack = PackEntry(id="sack", name="Sack", text="Holds {load}.")
    usual, free = BOOK.under(Rules()), BOOK.under(Rules(load="free"))
    assert usual.entry_text("gear", sack) == "Holds {load}. It slows you (Bedroll’s ruling)."
    assert free.entry_text("gear", sack) == usual.entry_text("spells", sack) == sack.text
    assert (usual.entry_facts("gear", sack), free.entry_facts("gear", sack)) == ("", "no slots")
    assert free.entry_facts("gear", sack.but(id="rope")) == ""


@pytest.mark.parametrize("id", GAMES)
def test_no_field_is_left_unfilled_under_any_switch(id):
    for ruling in rulebook(id).switches:
        for reading in ruling.readings:
            book = rulebook(id, ruling.switched(game(id).house_rules(), reading)[0])
            texts = [one.text for one in (*book.topics, *book.notes)]
            assert not [text for text in texts if "{" in text or "}" in text]
