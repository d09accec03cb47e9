"""Paper and text give the same labels and numbers as the window and the phones."""

from bedroll.core.base.games import game
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion
from bedroll.core.sheet import Checklist, Entry, Slots
from bedroll.core.views.viewer import Viewer

from support.characters import rolled
from support.printing import BARROWS, BRIGAND, stored

SEEDS = range(30)


def both(library, character):
    (id,) = stored(library, character)
    return game(character.game).describe(character), Viewer(library).sheet(id)


def blocks(sheet, section, kind):
    found = (one for one in sheet.sections if one.id == section)
    return [block for one in found for block in one.blocks if isinstance(block, kind)]


def values(section):
    return {stat.label: stat.value for stat in section.stats}


def assert_same_health_and_titles(sheet, view, *ids):
    armor = view.health.figures[-1]
    assert values(sheet.section("vitals")) == {
        "HP now": str(view.health.hp),
        "Max HP": str(view.health.max_hp),
        armor.label: str(armor.tally.total),
    }
    assert [sheet.section(id).title for id in ids] == [view.panel(id).title for id in ids]


def test_a_hero(library):
    casters = 0
    for seed in SEEDS:
        hireling = Companion(name="Odo", hp=seed % 4, max_hp=5, wage=seed + 1, armor=1)
        sheet, view = both(
            library, rolled(BARROWS, seed, 1 + seed % 10, hp=1, companions=(hireling,))
        )
        assert_same_health_and_titles(
            sheet, view, "attributes", "skills", "weapons", "abilities", "gear"
        )
        attributes = {row.title.upper(): row.value for row in view.panel("attributes").rows}
        assert values(sheet.section("attributes")) == attributes

        (skills,) = blocks(sheet, "skills", Checklist)
        taken = {choice.name for choice in skills.choices if choice.taken}
        assert taken == {row.title for row in view.panel("skills").rows}

        assert [(one.name, one.value) for one in blocks(sheet, "weapons", Entry)] == [
            (row.title, f"{row.detail.partition(' · ')[0]} · damage {row.value}")
            for row in view.panel("weapons").rows
        ]

        gear, (slots,) = view.panel("gear"), blocks(sheet, "gear", Slots)
        purse, load, *_ = gear.footer
        assert purse.label == f"{values(sheet.section('gear'))['Silver']} silver"
        assert sheet.section("gear").aside.partition(" slots")[0] in load.label
        assert slots.capacity == gear.figures[0].tally.total
        filled = [(slot.name, slot.size) for slot in slots.filled]
        assert filled == [(row.title, row.slots) for row in gear.rows[: len(filled)]]

        company, (odo,) = view.panel("company"), blocks(sheet, "company", Entry)
        assert sheet.section("company").aside == company.text
        assert (
            f"HP {company.rows[0].value.removesuffix(' HP')} · {company.rows[0].detail}"
            in odo.value
        )

        magic = view.panel("magic")
        assert bool(magic) == any(section.id == "magic" for section in sheet.sections)
        if magic and magic.rows:
            casters += 1
            printed = {one.name: one.value for one in blocks(sheet, "magic", Entry)}
            (safe,) = magic.figures
            assert printed[safe.label] == str(safe.tally.total)
            for row in magic.rows:
                if damage := row.detail.partition(" · ")[2]:
                    assert printed[row.title] == f"damage {damage}"
    assert casters


def test_a_brigand(library):
    talents = 0
    for seed in SEEDS:
        sheet, view = both(library, rolled(BRIGAND, seed, 1 + seed % 10, hp=1, coins=seed * 100))
        assert_same_health_and_titles(sheet, view, "attributes", "weapons", "pack")
        assert [(stat.value, stat.note) for stat in sheet.section("attributes").stats] == [
            (row.value, f"Succeeds on {row.note.partition(' · ')[0]}")
            for row in view.panel("attributes").rows
        ]
        (purse,) = view.panel("pack").rows
        assert values(sheet.section("pack")) == {purse.title: purse.value}

        attacks = blocks(sheet, "weapons", Entry)
        for entry, row in zip(attacks, view.panel("weapons").rows, strict=True):
            dice, damage = row.value.removesuffix(" dmg").split(" · ")
            assert entry.name == row.title
            assert entry.value.startswith(f"{dice} · damage {damage} · ")

        known = blocks(sheet, "spells", Entry) + blocks(sheet, "skills", Entry)
        for entry, row in zip(known, view.panel("talents").rows, strict=True):
            talents += 1
            dice, _, target = row.value.removesuffix("+").partition(" · ")
            assert entry.name == row.title
            assert entry.value.startswith(f"{dice} · target {target}" if target else f"{dice} (")
    assert talents


def test_a_scroll_left_at_home_brings_no_magic(library):
    scroll = Item(name="Scroll", kind="scroll", place="stored")
    sheet, view = both(library, rolled(BARROWS, abilities=(), spells=(), items=(scroll,)))
    assert view.panel("magic") is None
    assert "magic" not in [section.id for section in sheet.sections]
