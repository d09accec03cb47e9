"""Who may browse a pack, and taking the packs folder to another computer."""

import shutil
from pathlib import Path

import pytest

from bedroll.core.audience import GM, TABLE, player
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.record import Step
from bedroll.core.campaign import fights
from bedroll.core.commands.context import Context
from bedroll.core.exchange.bundle import read_files
from bedroll.core.exchange.exporting import everything, export
from bedroll.core.exchange.importing import import_if_settled
from bedroll.core.exchange.review import Choices
from bedroll.core.homebrew import editing
from bedroll.core.homebrew.installed_packs import content, installed
from bedroll.core.homebrew.packfile import parse_pack
from bedroll.core.storage import backups, pack_files
from bedroll.core.storage.library import Library
from bedroll.core.views.viewer import Viewer

from support.campaign import seated
from support.homebrew import FLAIL, shelve
from support.library import add, book, take

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
FOES = """
[[foes]]
id = "warden"
name = "Warden"
weapons = ["fléau"]
hit_dice = 2
attacks = [{ name = "Tail", like = "Fléau" }]

[[foes]]
id = "thug"
name = "Thug of the forge"
weapons = ["Mace"]
"""


def browsers(library):
    """The roles that are offered the pack's weapon, by a view and by a command alike."""
    roles = []
    for audience in (GM, player("wren")):
        offered = Viewer(library, audience).content("brigand")
        assert Context(library, None, audience, None).content("brigand") == offered
        roles += [audience.role for one in offered.weapons if one.name == "Fléau"]
    return roles


def import_pack(library, path):
    import_if_settled(library, read_files([path], book), Choices())


def test_an_imported_pack_is_hidden_until_shown_whatever_new_versions_come(library, tmp_path):
    add(library)
    import_pack(library, path := shelve(tmp_path, FLAIL))
    assert browsers(library) == ["gm"]
    assert "Fléau".encode() not in export(library, everything(library), TABLE, journal=True)
    (entry,) = library.listed("pack")
    library.commit(lambda: Step.of(editing.let_players_browse(library.get(entry.id), True)))
    path.write_text(FLAIL.replace("damage = 4", "damage = 5"), encoding="utf-8")
    import_pack(library, path)
    assert library.get(entry.id).weapons[0].damage == 5
    assert browsers(library) == ["gm", "player"]


def test_a_new_file_in_the_folder_is_hidden_until_shown(library, home):
    path = shelve(home, FLAIL)
    assert browsers(library) == ["gm"]
    pack_files.show(library.database, path, True)
    assert browsers(library) == ["gm", "player"]


@pytest.mark.parametrize("format", [1, 2])
def test_the_packs_of_an_older_library_stay_open_to_players(home, format):
    shelve(home, FLAIL)
    shutil.copyfile(SAMPLES / f"library-{format}.sqlite", home / "library.sqlite")
    with Library() as library:
        assert browsers(library) == ["gm", "player"]
        assert [one.pack.gm_only for one in installed(library).packs] == [False] * 3


def test_a_backup_takes_the_folder_along_and_overwrites_no_file(library, home, tmp_path):
    add(library)
    backups.back_up_if_due(home)
    pack_files.show(library.database, path := shelve(home, FLAIL), True)
    backup = backups.back_up_if_due(home, closing_up=True)
    assert backups.back_up_if_due(home, closing_up=True) is None
    backups.restore(tmp_path / "new", backup)
    with Library(tmp_path / "new") as moved:
        assert browsers(moved) == ["gm", "player"]
    path.write_text(newer := FLAIL.replace("damage = 4", "damage = 5"), encoding="utf-8")
    for _ in range(2):
        backups.restore(home, backup, library)
    kept = {one.name: one.read_text(encoding="utf-8") for one in path.parent.iterdir()}
    assert kept == {"forge.toml": newer, "forge.toml.1.restored": FLAIL}


def test_export_everything_takes_the_folder_along(library, home, other):
    shelve(home, FLAIL)
    take(other, data := export(library, everything(library), GM, journal=True))
    assert content(other, "brigand") == content(library, "brigand")
    assert browsers(other) == ["gm"]
    take(library, data)
    assert (browsers(library), installed(library).problems) == (["gm"], ())


def test_a_foe_keeps_a_weapon_that_is_renamed_even_by_way_of_anothers_name():
    pack = parse_pack((FLAIL + FOES).encode(), "forge.toml")

    def renamed(pack, name, mentions=None):
        return editing.change_entry(
            pack, "weapons", "flail", lambda one: one.but(name=name), mentions
        ).state

    assert [foe.weapons for foe in renamed(pack, "Scourge").foes] == [("Scourge",), ("Mace",)]
    mentions = editing.mentions_of(pack, "weapons", "flail")
    for name in ("Mace", "Mace of woe"):
        pack = renamed(pack, name, mentions)
    assert [foe.weapons for foe in pack.foes] == [("Mace of woe",), ("Mace",)]
    assert pack.foes[0].attacks[0].like == "Mace of woe"


def test_each_foe_of_a_pack_rolls_its_own_hp(library, home):
    shelve(home, FLAIL + FOES)
    table = seated(library, "brigand")
    table.do(fights.add_foes, TypedDice("1 2", "8 8"), "2 Warden")
    assert [foe.max_hp for foe in table.fight.foes] == [3, 16]
