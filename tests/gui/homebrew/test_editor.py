import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit

from bedroll.core.base.games import GAMES, game
from bedroll.core.content.effects import KIND_NAMES
from bedroll.core.content.packs import builtin
from bedroll.core.homebrew import installed_packs
from bedroll.core.homebrew.editing import noun, open_tables
from bedroll.core.homebrew.packfile import read_pack
from bedroll.gui.homebrew.dialog import open_homebrew

from support.homebrew import FLAIL, shelve
from support.library import answer
from support.window import full_disk, settle


def open_editor(player):
    open_homebrew(player.document, player.window)
    settle()


def start(player, game_id="brigand"):
    open_editor(player)
    player.click(f"Start a pack for {GAMES[game_id].title}")


def add(player, what):
    player.click("Add")
    player.click(what)


def stored(player):
    (entry,) = player.library.listed("pack")
    return player.library.get(entry.id)


def test_a_weapon_with_a_special_is_made_saved_and_exported(player, tmp_path):
    start(player)
    player.type("Name", "Forge")
    add(player, "Weapon")
    player.type("Name", "Salt & <b>iron")
    player.type("Bonus dice", " +3 ")
    player.type("Damage", "1,000")
    player.click("Two-handed")
    player.click("Spirit")
    player.click("Add special")
    special = player.find("Special 1")
    assert special.isAncestorOf(player.front.focusWidget())
    assert not player.front.focusWidget().visibleRegion().isEmpty()
    player.type("Name", "Wrap", within=special)
    player.pick("Dice", "Run of 3", within=special)
    player.pick("Effect", "Ignore shields", within=special)
    player.click("More for this special", within=special)
    player.type("Condition", "Tangled", enter=False, within=special)
    player.restart()

    pack = stored(player)
    (weapon,) = pack.weapons
    assert (pack.name, weapon.name) == ("Forge", "Salt & <b>iron")
    assert (weapon.dice, weapon.damage, weapon.two_handed) == (3, 1000, True)
    assert weapon.attributes == ("str", "spirit")
    (wrap,) = weapon.specials
    assert (wrap.name, wrap.needs, wrap.effect) == ("Wrap", "run3", "ignore_shields")
    assert wrap.condition == "Tangled"

    path = tmp_path / "forge.toml"
    open_editor(player)
    player.click("Export pack")
    answer(player, path)
    assert read_pack(path) == pack.but(gm_only=False)


def test_a_pack_file_is_imported_and_opens_for_editing(player, tmp_path):
    open_editor(player)
    player.click("More")
    player.click("Import a pack")
    answer(player, shelve(tmp_path, FLAIL))
    player.pick("Entries", "Fléau")
    player.click("More fields")
    player.type("Damage per die", "1")
    assert stored(player).weapons[0].damage_per_die == 1


@pytest.mark.parametrize("game_id", GAMES)
def test_every_kind_of_entry_can_be_added_and_its_controls_have_names(player, game_id):
    start(player, game_id)
    for table, kind in open_tables(game(game_id).pack).items():
        add(player, noun(kind).capitalize())
        assert not player.unnamed()
        offered = getattr(installed_packs.content(player.library, game_id), table)
        assert offered[-1].name == f"New {noun(kind)}"


def test_a_copy_starts_as_its_original_and_leaves_it_alone(player):
    sabre = next(one for one in builtin(game("brigand").pack).weapons if one.name == "Sabre")
    start(player)
    player.click("Copy from")
    player.type("Search entries to copy", "sabre")
    (copy,) = stored(player).weapons
    assert copy == sabre.but(id=copy.id, name="Sabre 2")
    player.click("Remove special 1")
    assert stored(player).weapons[0].specials == sabre.specials[1:]
    assert sabre in installed_packs.content(player.library, "brigand").weapons


def test_edits_and_deletions_can_be_undone(player):
    open_editor(player)
    player.click("Add the example for Brigand")
    before = stored(player)
    player.pick("Entries", "Tarred coat")
    player.type("Armor", "4")
    player.click("Remove this entry")
    assert stored(player).armor == ()
    player.click("More")
    player.click("Delete this pack")
    assert "Add your own rules" in player.text()
    player.click("Undo")
    player.click("Undo")
    assert stored(player).armor[0].armor == 4
    player.press("Ctrl+Z")
    assert stored(player) == before


def test_a_value_that_cannot_be_is_explained_and_taken_back(player):
    start(player)
    add(player, "Weapon")
    player.type("Bonus dice", "51")
    assert "Bonus dice should be at most 50." in player.text()
    player.click("Str")
    assert player.front.message.text().startswith("Attributes should")
    assert player.find("Str").isChecked()
    (weapon,) = stored(player).weapons
    assert (weapon.dice, weapon.attributes) == (0, ("str",))


def test_text_still_being_typed_goes_to_its_own_entry(player):
    open_editor(player)
    player.click("Add the example for Brigand")
    player.pick("Entries", "Seamanship")
    player.type("Name", "Sailing", enter=False)
    add(player, "Skill")
    player.type("Name", "Diving", enter=False)
    player.pick("Entries", "Sailing")
    assert [skill.name for skill in stored(player).skills] == ["Sailing", "Diving"]


def test_skills_are_ticked_in_order_and_one_that_has_gone_is_pointed_out(player):
    start(player, "beasts-and-barrows")
    add(player, "Skill")
    player.type("Name", "Stelth")
    add(player, "Class")
    player.click("Pick skills")
    for name in ("Lore", "Heal", "Stelth", "Sway", "Heal"):
        player.pick("Skills to pick", name)
    player.click("Done")
    player.click("Remove Sway")
    assert stored(player).classes[0].skills == ("Lore", "Stelth")
    player.pick("Entries", "Stelth")
    player.click("Remove this entry")
    player.pick("Entries", "New class")
    assert "Did you mean “Stealth”?" in player.text()


def test_the_kind_decides_which_fields_show(player):
    start(player, "beasts-and-barrows")
    add(player, "Gear")
    assert not player.find_all("Damage dice")
    player.pick("Kind", "Weapon")
    player.type("Damage dice", "2")
    assert not player.find_all("Burns for")
    player.click("More fields")
    player.type("Burns for", "3")
    add(player, "Gear")
    assert not player.find_all("Burns for")
    player.pick("Entries", stored(player).gear[0].name)
    assert player.find("Burns for").text() == "3"


def test_a_caution_moves_no_field(player):
    start(player)
    add(player, "Weapon")
    field = player.find("Name", QLineEdit)
    before = field.mapToGlobal(QPoint())
    player.type(field, "Mace")
    assert "entry of this name too" in player.text()
    assert field.mapToGlobal(QPoint()) == before


@pytest.mark.parametrize("game_id", GAMES)
def test_an_effect_is_added_with_the_games_attributes(player, game_id):
    start(player, game_id)
    add(player, "Gear")
    player.click("Add an effect")
    player.pick("Effect", KIND_NAMES["attribute"])
    player.pick("Applies to", "Con")
    (effect,) = stored(player).gear[0].effects
    assert (effect.kind, effect.on, effect.bonus) == ("attribute", "con", 1)


def test_a_foe_picks_its_weapons_and_a_table_is_pasted(player):
    start(player)
    add(player, "Foe")
    player.click("Pick weapons")
    player.type("Search weapons to pick", "greataxe")
    player.click("Done")
    add(player, "Table")
    results = player.type("Results", "Rain", enter=False)
    player.press("Tab")
    assert "at least two results" in player.text()
    player.type("Name", "Weather")
    player.pick("Entries", "New foe")
    player.pick("Entries", "Weather")
    assert results.text() == "Rain"
    player.type("Results", "2-6 Rain\n\n7-12 Sun\n", enter=False)
    player.click("Done")
    pack = stored(player)
    assert pack.foes[0].weapons == ("Greataxe",)
    assert pack.roll_tables[0].facts().startswith("2d6")


def test_a_table_that_cannot_be_read_is_kept_until_it_is_mended(player):
    start(player)
    add(player, "Table")
    good = stored(player).roll_tables[0].results
    player.type("Results", "1. Rain\n3. Sun", enter=False)
    player.press("Escape")
    player.restart()
    assert stored(player).roll_tables[0].results == good

    open_editor(player)
    player.pick("Entries", "New table")
    assert player.find("Results").text() == "1. Rain\n3. Sun"
    assert "The numbers skip or repeat" in player.text()
    assert "Kept as a draft" in player.text()
    player.type("Name", "Weather")
    player.type("Results", "1-2. Rain\n3. Sun", enter=False)
    player.restart()
    assert stored(player).roll_tables[0].results == ("1-2. Rain", "3. Sun")
    open_editor(player)
    player.pick("Entries", "Weather")
    assert "Kept as a draft" not in player.text()


def test_clearing_a_table_that_cannot_be_read_brings_back_the_last_good_one(player):
    start(player)
    add(player, "Table")
    for text in ("Rain", ""):
        player.type("Results", text, enter=False)
        player.press("Tab")
    assert player.find("Results").text() == "One thing\nAnother"
    assert "Kept as a draft" not in player.text()


def test_files_in_the_packs_folder_are_named_good_or_bad(player, home):
    shelve(home, FLAIL)
    open_editor(player)
    assert "from the packs folder: forge.toml" in player.text()
    player.click("Done")
    shelve(home, "", "torn.toml")
    open_editor(player)
    assert "torn.toml is empty." in player.text()


def test_undo_after_a_switch_of_pack_never_edits_the_entry_that_was_left(player):
    start(player)
    player.type("Name", "Attic")
    attic = stored(player)
    player.click("New pack")
    player.click("For Brigand")
    add(player, "Weapon")
    name = player.type("Name", "Flail", enter=False)
    player.pick("Pack", "Attic")
    QTest.keySequence(name, "Ctrl+Z")  # a field hidden behind a popup can keep the focus
    player.click("Done")
    packs = [player.library.get(entry.id) for entry in player.library.listed("pack")]
    assert attic in packs
    assert [weapon.name for pack in packs for weapon in pack.weapons] == ["New weapon"]


def test_a_sign_in_an_entry_is_part_of_the_value(player):
    start(player)
    add(player, "Weapon")
    player.type("Damage", "3")
    player.type("Damage", "+2")
    assert stored(player).weapons[0].damage == 2


def test_text_that_waits_for_the_disk_stays_on_show(player):
    start(player)
    add(player, "Weapon")
    with full_disk(player.library):
        player.type("Name", "Flail")
        player.pick("Entries", "About this pack")
        player.pick("Entries", "Flail")
        assert player.find("Name", QLineEdit).text() == "Flail"


def test_a_field_is_offered_only_while_it_can_have_an_effect(player):
    start(player, "beasts-and-barrows")
    add(player, "Ability")
    player.click("More fields")
    assert not player.find_all("Only unarmored")
    player.type("Armor", "1")
    player.click("Only unarmored")
    assert stored(player).abilities[0].only_unarmored


def test_a_new_part_is_scrolled_into_view_and_its_rare_fields_are_folded(player):
    start(player, "beasts-and-barrows")
    add(player, "Foe")
    for _ in range(2):
        player.click("Add attack")
        assert not player.front.focusWidget().visibleRegion().isEmpty()
    assert not player.find_all("Second die")


def test_a_spell_asks_how_long_a_condition_lasts_only_after_its_name(player):
    start(player)
    add(player, "Spell")
    assert not player.find_all("Lasts")
    condition = player.type("Condition", "Asleep")
    lasts = player.find("Lasts", QComboBox)
    assert lasts.mapToGlobal(QPoint()).y() > condition.mapToGlobal(QPoint()).y() - lasts.height()


def test_the_list_counts_entries_and_names_a_harmless_weapon_in_words(player):
    start(player, "beasts-and-barrows")
    for what in "Class", "Spell", "Spell", "Gear":
        add(player, what)
    player.pick("Kind", "Weapon")
    details = [item.detail for item in player.find("Entries").items]
    assert details[0] == "1 class, 1 gear, 2 spells"
    assert "no damage" in details
