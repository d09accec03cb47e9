from hypothesis import given
from hypothesis import strategies as st

from bedroll.core.base.text import normalize_for_search
from bedroll.core.storage.finder import Finder
from bedroll.core.storage.library import Listed

PEOPLE = {
    "Ada": "Level 2 Elf Mage",
    "Élan 100%": "Longbow · Self-employed",
    "Emma Stone": "Level 1 Dwarf Thief",
    "Mab": "Level 3 Human Priest",
    "熊太郎": "Level 1 Gnome Warrior",
}
ENTRIES = [Listed(name, "character", "", name, line, "", None) for name, line in PEOPLE.items()]


def names(entries):
    return [entry.name for entry in entries]


def test_any_text_is_found_in_names_and_summaries():
    find = Finder(ENTRIES).find
    assert names(find(" ELAN ")) == names(find("%")) == ["Élan 100%"]
    assert names(find("level ada")) == ["Ada"]
    assert names(find("太")) == ["熊太郎"]


def test_the_best_start_with_the_text_then_hold_it_in_their_names():
    assert names(Finder(ENTRIES).best("ma", 9)) == ["Mab", "Emma Stone", "Ada"]
    assert names(Finder(ENTRIES).best("ma", 2)) == ["Mab", "Emma Stone"]


@given(st.lists(st.text("ÉAaelm1 ", max_size=3), max_size=8))
def test_what_was_typed_before_never_changes_what_is_found(searches):
    finder = Finder(ENTRIES)
    for typed in searches:
        words = normalize_for_search(typed).split()
        holding = [
            n
            for n, line in PEOPLE.items()
            if all(w in normalize_for_search(f"{n} {line}") for w in words)
        ]
        assert names(finder.find(typed)) == holding
