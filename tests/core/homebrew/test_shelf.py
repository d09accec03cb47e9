from bedroll.core.base.games import game
from bedroll.core.base.record import Step
from bedroll.core.content.packs import builtin
from bedroll.core.homebrew import installed_packs
from bedroll.core.homebrew.packfile import parse_pack

from support.homebrew import FLAIL, example, shelve

OWN = builtin(game("brigand").pack)


def added(library):
    return installed_packs.content(library, "brigand").weapons[len(OWN.weapons) :]


def store(library, text):
    pack = parse_pack(text.encode(), "forge.toml")
    library.commit(lambda: Step.create(pack))


def test_with_no_homebrew_the_content_is_the_games_own(library):
    assert installed_packs.content(library, "brigand") is OWN
    assert installed_packs.problems(library) == ()


def test_stored_packs_and_files_follow_the_built_in_entries_of_their_game(library, home):
    store(library, FLAIL)
    shelve(home, example("brigand").read_bytes(), "Coast.TOML")
    shelve(home, example("beasts-and-barrows").read_bytes(), "fen.toml.txt")
    assert [weapon.name for weapon in added(library)] == ["Fléau", "Boathook", "Harpoon"]
    assert installed_packs.content(library, "beasts-and-barrows").classes[-1].name == "Fenwalker"
    assert installed_packs.content(library, "brigand") is installed_packs.content(
        library, "brigand"
    )


def test_bad_files_are_named_and_the_rest_load(library, home):
    shelve(home, "", "a-empty.toml")
    shelve(home, FLAIL[:-4], "b-cut.toml")
    shelve(home, FLAIL)
    (home / "packs" / "c-folder.toml").mkdir()
    assert [weapon.name for weapon in added(library)] == ["Fléau"]
    empty, cut, folder = installed_packs.problems(library)
    assert empty == "a-empty.toml is empty."
    assert cut.startswith("b-cut.toml")
    assert "c-folder.toml" in folder


def test_a_changed_or_removed_file_shows_at_once_and_ids_stay(library, home):
    path = shelve(home, FLAIL)
    (before,) = added(library)
    shelve(home, FLAIL.replace("Fléau", "Great flail"))
    (after,) = added(library)
    assert (after.name, after.id) == ("Great flail", before.id)
    path.unlink()
    assert added(library) == ()


def test_entry_ids_never_clash_between_packs_or_with_the_games(library, home):
    knife = FLAIL.replace('"flail"', f'"{OWN.weapons[0].id}"')
    shelve(home, knife)
    shelve(home, knife.replace("Forge", "Smithy"), "smithy.toml")
    ids = [weapon.id for weapon in installed_packs.content(library, "brigand").weapons]
    assert len(set(ids)) == len(ids) == len(OWN.weapons) + 2


def test_the_same_pack_twice_counts_once_and_another_version_is_named(library, home):
    store(library, FLAIL)
    shelve(home, FLAIL)
    assert (len(added(library)), installed_packs.problems(library)) == (1, ())
    shelve(home, FLAIL.replace("damage = 4", "damage = 40"))
    assert [weapon.damage for weapon in added(library)] == [4]
    assert installed_packs.problems(library)[0].startswith(
        "forge.toml is not used: the library holds"
    )


def test_a_change_to_a_stored_pack_and_its_undoing_show_at_once(library):
    store(library, FLAIL)
    store(library, FLAIL.replace("damage = 4", "damage = 5"))
    assert [weapon.damage for weapon in added(library)] == [5]
    library.undo()
    assert [weapon.damage for weapon in added(library)] == [4]
