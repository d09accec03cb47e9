import time
from random import Random

import pytest

from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Step, edit
from bedroll.core.storage import history
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library

from support.characters import rolled
from support.library import add, campaign_in, change, delete, names, picture, run_sql, spoil, tell


def lines(library, **filters):
    return [line.text for line in library.journal(**filters)]


def test_a_change_and_its_line_survive_a_restart(library):
    hero = add(library, name="Wren", hp=4)
    hurt = hero.but(hp=1)
    done = library.commit(lambda: Step.of(Change(hurt, "Took 3", "roll", dice=(1, 2))))
    assert done == ("Wren: Took 3", (hero.id,))
    with Library() as again:
        assert again.get(hero.id) == hurt
        line = again.journal(record=hero.id)[0]
        assert (line.name, line.kind, line.text, line.dice) == ("Wren", "roll", "Took 3", (1, 2))


def test_undo_and_redo_name_their_step_cover_deleting_and_survive_restarts(library):
    hero = add(library, name="Wren", hp=4)
    change(library, hero.id, hp=2)
    delete(library, hero.id)
    assert names(library) == []
    with Library() as again:
        assert again.undo() == ("Delete", (hero.id,))
        assert again.undo().label == "Wren: Sheet: 4 → 2"
        assert again.get(hero.id) == hero
        assert lines(again) == ["Created"]
    with Library() as again:
        assert again.next_redo().label == "Wren: Sheet: 4 → 2"
        again.redo()
        assert again.get(hero.id).hp == 2
        again.undo(), again.undo()
        assert (names(again), again.undo(), again.undo_label()) == ([], None, None)


def test_a_new_step_ends_the_chance_to_redo(library):
    hero = add(library, hp=4)
    change(library, hero.id, hp=2)
    library.undo()
    change(library, hero.id, hp=3)
    assert library.redo() is None
    assert lines(library) == ["Sheet: 4 → 3", "Created"]


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_steps_undoes_and_redoes_exactly(library, seed):
    random = Random(seed)

    def everything():
        return {entry.id: library.get(entry.id) for entry in library.listed("character")}

    states = [everything()]
    for turn in range(60):
        ids, move = list(states[-1]), random.random()
        if move < 0.15 or not ids:
            add(library, game_id=random.choice(["brigand", "beasts-and-barrows"]), seed=turn)
        elif move < 0.25:
            delete(library, random.choice(ids))
        elif move < 0.4:
            library.undo()
            states.pop()
            assert everything() == states[-1]
            continue
        else:
            notes = random.randbytes(random.choice([4, 400, 20_000])).hex()
            change(library, random.choice(ids), notes=notes)
        states.append(everything())
    for state in reversed(states[:-1]):
        library.undo()
        assert everything() == state
    for state in states[1:]:
        library.redo()
        assert everything() == state


def test_an_edit_that_changes_nothing_writes_nothing_but_a_roll_writes_its_line(library):
    hero = add(library)
    assert tell(library, hero.id, "Notes edited", "edit") is None
    assert tell(library, hero.id, "Rolled 7", "roll").ids == (hero.id,)
    assert lines(library) == ["Rolled 7", "Created"]
    assert len(history.moments(library, hero.id)) == 1


def test_a_job_that_fails_leaves_no_trace(library):
    hero = add(library)

    def job():
        library.add_portrait(picture())
        return Step.of(edit(library.get(hero.id), "HP", hp=-9))

    with pytest.raises(Refused, match="HP should be at least 0"):
        library.commit(job)
    assert run_sql(library.folder, "SELECT count(*) FROM portraits") == [(0,)]
    assert change(library, hero.id, hp=3).hp == 3


def type_on(library, id, notes, continues=True):
    def job():
        return Step(
            f"Notes: {notes}", (edit(library.get(id), "Notes", notes=notes),), (), continues
        )

    return library.commit(job)


def test_typing_on_is_one_step_with_one_line(library):
    hero = add(library)
    for notes in ("O", "Owes", "Owes Fen"):
        type_on(library, hero.id, notes, continues=notes != "O")
    assert lines(library) == ["Notes edited", "Created"]
    assert library.undo().label == "Notes: Owes Fen"
    assert library.get(hero.id) == hero


def test_typing_back_to_the_start_leaves_no_step(library):
    hero = add(library)
    type_on(library, hero.id, "O", continues=False)
    assert type_on(library, hero.id, "").ids == (hero.id,)
    assert (library.get(hero.id), lines(library), library.next_redo()) == (hero, ["Created"], None)


def test_typing_on_never_swallows_another_step(library):
    hero = add(library, hp=4)
    type_on(library, hero.id, "O", continues=False)
    with Library() as elsewhere:
        change(elsewhere, hero.id, hp=1)
    type_on(library, hero.id, "Owes")
    library.undo()
    assert (library.get(hero.id).notes, library.get(hero.id).hp) == ("O", 1)


def test_two_processes_see_each_other_and_neither_overwrites(library):
    hero = add(library, hp=4)
    assert not library.changed_elsewhere()
    with Library() as elsewhere:
        change(elsewhere, hero.id, silver=77)
    after = change(library, hero.id, hp=1)
    assert (after.hp, after.silver) == (1, 77)
    assert library.changed_elsewhere()
    assert not library.changed_elsewhere()


def test_lists_are_by_name_whatever_its_text(library):
    for name in ("zed", "Élan 100%", "Ada", "Bob'); DROP TABLE records;--"):
        add(library, name=name)
    assert names(library) == ["Ada", "Bob'); DROP TABLE records;--", "Élan 100%", "zed"]


def test_the_journal_pages_and_filters(library):
    hero, loner = add(library, campaign="road"), add(library)
    tell(library, hero.id, "Found gold", "loot")
    tell(library, hero.id, "Is a spy", secret=True)
    tell(library, loner.id, "Found silver", "loot")
    change(library, hero.id, campaign=None)
    tell(library, hero.id, "Alone")
    left, spy, gold, created = library.journal(campaign="road")
    assert lines(library, campaign="road", kinds=["loot"]) == ["Found gold"]
    assert library.journal(campaign="road", secrets=False) == [left, gold, created]
    assert library.journal(campaign="road", since=gold.at, until=left.at) == [spy, gold]
    assert library.journal(campaign="road", before=spy.id, limit=1) == [gold]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("DVORAK", True),
        ("dvo met", True),
        ("太郎", True),
        ("郎太", False),
        ("ярослав", True),
        ("김철", True),
        ("ราช", True),
        ("हिन्दी", True),
        ("o'brien", True),
        ('"met" (', True),
        ("met OR x", False),
        ("scope:road", False),
        ('* ^ - " \0', False),
        ("", False),
    ],
)
def test_search_takes_any_script_and_any_typed_text(library, typed, found):
    text = "Met Dvořák, O'Brien, 熊太郎, Ярослава, 김철수, พระราชา and हिन्दी"
    hero = add(library, campaign="road", name="Wren", notes=text)
    tell(library, hero.id, text)
    tell(library, add(library, campaign="sea", notes=text).id, text)
    result = library.search("road", typed)
    assert [entry.id for entry in result.records] == [hero.id] * found
    assert [line.record for line in result.lines] == [hero.id] * found


def test_search_follows_undo_and_the_bin(library):
    hero = add(library, campaign="road")
    change(library, hero.id, name="basilisk")
    library.undo()
    assert library.search("road", "basilisk") == ([], [])
    library.redo()
    assert all(library.search("road", "basilisk"))
    delete(library, hero.id)
    assert library.search("road", "basilisk").records == []


def test_control_characters_in_notes_reopen(library):
    hero = add(library, notes="a\x1fb\x0cc\x00d\r\n")
    with Library() as again:
        assert again.get(hero.id).notes == "a\x1fb\x0cc\x00d\r\n"


def test_a_copy_shares_nothing_with_its_original(library):
    hero = add(library)
    twin = add(library, hero.but(id="twin"))
    change(library, twin.id, items=())
    with Library() as again:
        assert again.get(hero.id).items == hero.items != ()


def test_one_unreadable_character_stops_no_other_and_its_history_mends_it(library):
    broken, sound = add(library, name="Broken"), add(library, name="Sound")
    spoil(library, broken.id)
    assert names(library) == ["Broken", "Sound"]
    assert library.get(sound.id) == sound
    with pytest.raises(Unreadable, match="Broken can't be read"):
        library.get(broken.id)
    delete(library, broken.id)
    library.undo()
    spoil(library, broken.id)
    library.commit(lambda: history.go_back(library, history.moments(library, broken.id)[0]))
    assert library.get(broken.id) == broken


def test_going_back_in_history_is_a_step_of_its_own(library):
    hero, bystander = add(library, hp=4), add(library, hp=4)
    for hp in (3, 2, 1):
        change(library, hero.id, hp=hp)
    change(library, bystander.id, hp=1)
    moments = history.moments(library, hero.id)
    assert [history.as_it_was(library, one.version).hp for one in moments] == [1, 2, 3, 4]
    assert history.moments(library, hero.id, before=moments[1].version) == moments[2:]
    library.commit(lambda: history.go_back(library, moments[2]))
    assert (library.get(hero.id).hp, library.get(bystander.id).hp) == (3, 1)
    library.undo()
    assert library.get(hero.id).hp == 1


def test_the_bin_gives_a_character_back_without_a_campaign_that_has_gone(library):
    hero = add(library, campaign="gone")
    delete(library, hero.id)
    assert [one.entry.id for one in history.binned(library)] == [hero.id]
    library.commit(lambda: history.bring_back(library, [hero.id]))
    assert (library.get(hero.id), history.binned(library)) == (hero.but(campaign=None), [])


def test_small_changes_take_little_room(library):
    hero = add(library, rolled(level=8))
    for silver in range(50):
        change(library, hero.id, silver=silver + 1000)
    ((used,),) = run_sql(library.folder, "SELECT sum(length(patch)) FROM versions")
    assert used < 3 * len(hero.model_dump_json())


def test_lists_are_filtered_cut_short_and_counted(library):
    add(library, name="A", status="dead")
    add(library, name="B", campaign="c")
    add(library, name="C", game_id="brigand")
    assert names(library, status="alive", limit=1) == ["B"]
    assert names(library, game="brigand") == ["C"]
    assert names(library, campaign=None) == ["A", "C"]
    assert (library.count("character"), library.count(None, campaign="c")) == (3, 1)


@pytest.mark.parametrize("more", [{}, {"status": "alive", "limit": 10}, {"latest": True}])
def test_a_campaign_s_list_is_read_without_walking_the_library(library, more):
    asked = []
    library.database.connection.set_trace_callback(asked.append)
    library.listed("character", campaign="c", **more)
    ((*_, plan),) = library.database.run(f"EXPLAIN QUERY PLAN {asked[0]}")
    assert "(campaign=? AND kind=? AND binned=?)" in plan


def test_what_could_not_be_read_again_is_never_saved(library):
    hero = add(library, name="Wren")
    with pytest.raises(Refused, match="Name should have at least 1"):
        add(library, hero.model_copy(update={"name": ""}))
    assert names(library) == ["Wren"]


def test_going_back_past_a_death_is_told_where_the_death_was(library):
    hero = add(library)
    library.commit(lambda: Step.of(Change(hero.but(status="dead"), "Died", "death")))
    library.commit(lambda: history.go_back(library, history.moments(library, hero.id)[-1]))
    assert lines(library, kinds=["death"])[0].startswith("Taken back to")


def test_lists_put_numbers_in_order_and_names_are_still_found_exactly(library):
    for name in ("Guard 10", "Guard 2", "Guard 1", "Guard 01b", "Guard 1b"):
        add(library, name=name)
    assert [name for name in names(library) if "b" not in name] == [
        "Guard 1",
        "Guard 2",
        "Guard 10",
    ]
    assert [entry.name for entry in library.named("character", "guard 1B")] == ["Guard 1b"]


def test_lists_have_a_typed_field_for_each_fact(library):
    reader = campaign_in(library)
    assert names(library, "note", gm_only=True, topic="person") == ["SECRET lair"]
    assert names(library, None, active=True) == ["Fight", "Find the ford"]
    (session,) = reader.sessions()
    assert session.began == library.get(session.id).began


def test_a_line_is_kept_from_players_while_a_record_that_it_tells_of_is(library):
    reader = campaign_in(library)
    (goal,) = library.listed("goal")
    tell(library, reader.party_ids()[0], "Did it", "advance", about=goal.id)
    assert lines(library, kinds=["advance"], secrets=False) == ["Did it"]
    change(library, goal.id, gm_only=True)
    delete(library, goal.id)
    assert lines(library, kinds=["advance"], secrets=False) == []
    assert lines(library, record=goal.id, secrets=False) == []


def test_steps_have_distinct_times_on_a_clock_that_stands_still(library, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1.8e9)
    hero = add(library)
    between = library.now()
    tell(library, hero.id, "Later")
    assert (lines(library, until=between), lines(library, since=between)) == (
        ["Created"],
        ["Later"],
    )
    monkeypatch.setattr(time, "time", lambda: 1.7e9)
    assert library.now() == 1.7e9, "a clock that was years fast has been put right"


WORDS = [
    *("किला", "काला", "कुल", "🐉", "🐲", "❤️", "🇺🇸🇪🇸", "🇸🇪", "がき", "かき", "ไม้", "ไม่"),
    *("мой", "мои", "கல்", "கால்", "각", "가방", "ნინო", "ሰላም", "\U0001fae9"),
]


def test_search_tells_apart_words_that_differ_only_in_their_marks(library):
    hero = add(library, campaign="road", name="Wren")
    for word in WORDS:
        add(library, campaign="road", name=f"({word})")
        tell(library, hero.id, f"“{word}”—", "loot")
    for word in WORDS:
        found = library.search("road", word)
        assert [entry.name for entry in found.records] == [f"({word})"]
        assert [line.text for line in found.lines if line.kind == "loot"] == [f"“{word}”—"]


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("red🐉dragon", "🐉 dragon"),
        ("❤️", "❤"),
        ("👍🏽", "👍"),
        ("熊HP回復", "hp"),
        ("قَلْعَة", "قلعة"),
        ("שָׁלוֹם", "שלום"),
        ("क़िला", "किला"),
        ("Ёлка", "елка"),
        ("STRASSE", "straße"),
        ("O’Brien", "\u200eo'brien"),
    ],
)
def test_search_overlooks_marks_and_spaces_that_people_leave_out(library, text, typed):
    hero = add(library, campaign="road", notes=text)
    assert [entry.id for entry in library.search("road", typed).records] == [hero.id]
