import shutil
from datetime import datetime, timedelta

import pytest

from bedroll.core.errors import Refused
from bedroll.core.library import backups
from bedroll.core.library.store import Library

from support.library import add, change, contents, names


def test_a_backup_is_due_only_after_a_change(library, home):
    assert backups.back_up_if_due(home) is None
    hero = add(library)
    assert backups.characters_in(backups.back_up_if_due(home)) == 1
    assert backups.back_up_if_due(home, closing_up=True) is None
    change(library, hero.id, notes="more")
    assert backups.back_up_if_due(home) is None, "the last is under an hour old"
    assert backups.back_up_if_due(home, closing_up=True)
    library.undo()
    assert backups.back_up_if_due(home, closing_up=True)


def test_old_automatic_backups_are_thinned_out_and_others_stay(library, home):
    hero = add(library)
    first = backups.back_up(home)
    now = datetime.now()
    for hours in range(2, 24 * 400, 31):
        stamp = now - timedelta(hours=hours)
        (first.parent / f"{stamp:%Y-%m-%d_%H-%M-%S.%f}_automatic.sqlite").write_text("old")
    (mine := first.parent / "my own copy.sqlite").write_text("mine")
    change(library, hero.id, notes="more")
    newest = backups.back_up_if_due(home, closing_up=True)
    ages = [now - one.made for one in backups.backups(home) if one.reason == "automatic"]
    assert 10 <= len(ages) <= sum(backups.KEEP.values())
    assert timedelta(days=110) < max(ages) < timedelta(days=190)
    assert all(path.exists() for path in (first, mine, newest))


def test_restoring_keeps_what_it_replaces_and_reaches_an_open_window(library, home):
    hero = add(library, name="Early", hp=4)
    backup = backups.back_up(home)
    change(library, hero.id, hp=1)
    add(library, name="Late")
    kept = backups.restore(home, backup)
    assert library.changed_elsewhere()
    assert (names(library), library.get(hero.id).hp) == (["Early"], 4)
    backups.restore(home, kept)
    assert (names(library), library.get(hero.id).hp) == (["Early", "Late"], 1)


def test_a_damaged_backup_is_passed_over_and_never_restored(library, home):
    add(library)
    good, bad = backups.back_up(home), backups.back_up(home)
    data = bad.read_bytes()
    bad.write_bytes(data[:-40_000] + b"\xff" * 40_000)
    before = contents(home)
    assert backups.latest_sound(home) == good
    with pytest.raises(Refused, match="damaged"):
        backups.restore(home, bad)
    assert contents(home) == before


def test_a_backup_is_a_whole_library_on_another_machine(library, home, tmp_path):
    hero = add(library)
    carried = shutil.copy(backups.back_up(home), tmp_path / "stick.sqlite")
    assert backups.restore(tmp_path / "new", carried) is None
    with Library(tmp_path / "new") as moved:
        assert moved.get(hero.id) == hero
        assert moved.undo_label() == library.undo_label()
