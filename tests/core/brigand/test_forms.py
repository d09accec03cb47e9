"""All that a Brigand's player does, through forms alone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bedroll.core.audience import GM, player
from bedroll.core.base.errors import Refused
from bedroll.core.content.effects import Effect
from bedroll.core.games.brigand.actions import advancing, gear, health, rolls
from bedroll.core.games.brigand.game import GAME
from bedroll.core.games.brigand.items import Gear
from bedroll.core.games.brigand.state import BrigandRules, Condition
from bedroll.core.views.character_menu import character_menu
from bedroll.core.views.offers import Ask
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.sheet_dialogs import Export, Notebook, SheetDialog
from bedroll.core.views.viewer import Viewer
from bedroll.core.views.wizard import wizard_form

from support.brigand import Seat, attacked, brigand, dice, entry, every_offer, item
from support.campaign import BRIGAND, seated
from support.offers import Walk


def opened(seat, name, **answers):
    offers = [*every_offer(seat.view), *filter(None, character_menu(seat.hero))]
    offer = next(one for one in offers if one.list_label == name)
    return OpenForm(offer.ask, seat.viewer, answers)


def inside(form, name):
    """One of the offers in an open form's preview."""
    for panel in form.form.preview:
        in_rows = (one for row in panel.rows for one in row.offers)
        for offer in (*panel.offers, *panel.footer, *in_rows):
            if offer.list_label == name:
                return offer
    raise AssertionError(f"no {name!r}")


def _veteran():
    owns = "Hand Axe", "Sabre", "Spear", "Shield", "Leather", "Firebolt", "Sleep", "Forage herbs"
    hero = brigand(*owns, attribute_points="creation")
    wand = Gear(name="Wand", uses=3, used=1, effects=[Effect(kind="heal", dice=1)])
    things = wand, Gear(name="Rope", quantity=3), gear.scroll_of(entry("Flight"))
    hero = hero.but(items=(*hero.items, *things), coins=30, lost_spells=("sleep",))
    hero = advancing.record_deed(hero, "quest", "Found the mule").state
    hero = health.add_condition(hero, Condition(name="Stunned", lasts="turn", ending=True)).state
    return health.damage(hero, 7).state


MOMENTS = {
    "idle": lambda hero: hero,
    "hit": lambda hero: attacked(hero, "Hand Axe", "14425"),
    "fumble": lambda hero: attacked(hero, "Sabre", "2456"),
    "healer": lambda hero: rolls.roll_skill(hero, dice("12"), hero.skills[0]).state,
    "down": lambda hero: hero.but(hp=0),
}


@pytest.mark.parametrize("is_player", [False, True], ids=["gm", "player"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_every_offer_is_completed_through_its_form(library, moment, is_player):
    table = seated(library, BRIGAND, [MOMENTS[moment](_veteran()), brigand(name="Wick")])
    id = table.id_of("Osk")
    walk = Walk(Viewer(library, player(id) if is_player else GM), id)
    for request in walk.window_only.values():
        assert isinstance(request, SheetDialog | Notebook | Export)
    allowed = {"Only the GM can do that."} if is_player else set()
    assert {path: why for path, why in walk.refused.items() if why not in allowed} == {}
    last_steps = {path[-1] for path in walk.done}
    assert last_steps >= {"Rest", "Roll 1d8 HP", "Take the points", "Add Knife", "Damage", "Side"}


def test_the_walk_and_the_wizard_load_no_qt():
    code = f"""
import runpy, sys
from bedroll.core.storage.library import Library
tests = runpy.run_path({__file__!r})
with Library() as library:
    tests["test_every_offer_is_completed_through_its_form"](library, "hit", is_player=True)
    tests["test_the_wizard_makes_a_character_from_real_dice_and_choices"](library)
sys.exit("PySide6" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[2])


@pytest.mark.parametrize(
    ("points", "warning"),
    [(1, "2 points unspent will be lost."), (4, "That is 1 point more than the book gives.")],
)
def test_an_advance_warns_before_it_is_saved(library, points, warning):
    osk = Seat(library, brigand("Mace"))
    form = opened(osk, "Advance", strength=str(points)).form
    assert form.warnings == [warning]
    assert form.asked("strength").note == f"2 → {2 + points}"
    assert "Mace" in [row.title for row in form.preview[0].rows]
    assert not osk.hero.deeds


def test_creation_points_buy_things_and_put_them_back(library):
    osk = Seat(library, brigand("Sleep", attribute_points="creation"))
    form = opened(osk, "Advance")
    for key, name in [("weapon:knife", "Knife")] * 2 + [("spell:sleep", "Sleep")]:
        form.answer(inside(form, "Weapon, armor, skill or spell…").action.answers)
        form.answer({"entry": key})
        note = form.form.asked("entry").note
        form.answer(inside(form, f"Buy {name}").action.answers)
    assert (note, form.form.preview[0].text) == ("Osk already knows Sleep.", "1 point left")
    form.answer(inside(form, "Put back Knife").action.answers)
    form.answer({"dexterity": "2"})
    osk.send(form.command())
    assert ([one.name for one in osk.hero.weapons], osk.hero.attributes.dex) == (["Knife"], 4)


def test_loot_tells_what_a_thing_does_and_warns_before_it_is_added(library):
    osk = Seat(library, brigand("Greataxe"))
    form = opened(osk, "Loot")
    assert form.form.command is None
    assert form.form.asked("entry").options[0].detail == "3 dice · 2 dmg · hit 42%"
    form.answer({"table": "armor", "entry": "armor:shield"})
    assert "takes both hands" in form.form.warnings[0]
    form.answer({"table": "spells"})
    assert form.form.command is None
    assert "dozes off" in form.form.asked("entry").options[0].detail


def test_a_weapon_of_ones_own_gets_numbers_a_special_and_an_effect(library):
    osk = Seat(library, brigand())
    loot = opened(osk, "Loot")
    (own,) = loot.form.other_buttons
    osk.send(loot.command(own))
    editor = OpenForm(own.then.ask, osk.viewer)
    for argument, answer in ("name", "Scythe"), ("damage", "6"), ("attributes", ["dex"]):
        osk.send(editor.saving(argument, answer))
        editor.refresh()
    special = {"name": "Reap", "needs": "run2", "condition": "Cut", "per_turn": "2"}
    osk.send(OpenForm(inside(editor, "Add a special…").ask, osk.viewer, special).command())
    healing = {"sides": 8, "kind": "heal"}
    osk.send(OpenForm(inside(editor, "Add an effect…").ask, osk.viewer, healing).command())
    weapon = item(osk.hero, "Scythe").weapon
    assert weapon.facts() == "dex · damage 6 · heals 1d8 · run of 2: reap"
    assert weapon.specials[0].per_turn == 2

    editor.refresh()
    part = OpenForm(inside(editor, "Edit special 1").ask, osk.viewer)
    osk.send(inside(editor, "Remove special 1").command)
    with pytest.raises(Refused, match="no longer there"):
        part.refresh()
    with pytest.raises(Refused):
        editor.saving("attributes", [])


def test_a_player_reads_the_partys_house_rules_and_the_gm_switches_them(library):
    table = seated(library, BRIGAND, [brigand(), brigand(name="Wick")])
    gm = Seat(library, table["Osk"])
    gm.send(opened(gm, "Rest").saving("healing", "full"))
    assert table["Wick"].rules.healing == table.campaign.rules.healing == "full"
    osk = Seat(library, table["Osk"], player(gm.id))
    rest = opened(osk, "Rest").form
    assert not rest.questions and "restores all HP (house rule)" in rest.intro
    rules = opened(osk, "House rules…").form
    assert not rules.questions and "A night heals all" in [p.rows[0].title for p in rules.preview]
    assert [one.argument for one in opened(osk, "Name, player and GM’s notes…").form.questions] == [
        "name",
        "player",
    ]


def test_comparing_wears_one_piece_in_each_place(library):
    form = opened(
        Seat(library, brigand("Mace")), "Compare weapons", armor=["plate", "chain", "helmet"]
    ).form
    (chart,) = form.preview
    assert (chart.title, form.asked("armor").value) == ("Against armor 7", ("chain", "helmet"))
    assert [row.title for row in chart.rows if row.on] == ["Mace"]
    assert chart.rows[0].title == "Crossbow"


def _wizard(library, rules=None):
    return OpenForm(Ask.new(wizard_form, GAME.wizard(), rules), Viewer(library))


def _press(form, name):
    """As a phone does: only the answers last from one request to the next."""
    shown = form.form
    offers = [*shown.footer, *(one for question in shown.questions for one in question.offers)]
    offer = next((one for one in offers if one.list_label == name), None) or inside(form, name)
    form.answer(offer.action.answers)
    return OpenForm(form.ask, form.viewer, json.loads(json.dumps(form.answers)))


def test_the_wizard_makes_a_character_from_real_dice_and_choices(library):
    form = _wizard(library)
    for argument, throw in {"str": "6 3 5 6", "dex": "2256", "con": "1 1 1 1", "hp": "7"}.items():
        form.answer({argument: throw})
    with pytest.raises(Refused):
        form.answer({"spirit": "9 9"})
    assert form.form.asked("str").note.endswith("Tests: 1–10 · 50%")
    form = _press(_press(form, "Roll spirit"), "Next")
    for key, name in ("weapon:mace", "Mace"), ("armor:chain", "Chain"), ("str", "+1 Strength"):
        form.answer({"entry": key})
        form = _press(form, f"Buy {name}")
    assert "That is 1 point more than the book gives." in form.form.warnings
    form = _press(_press(_press(form, "Put back Chain"), "Next"), "Rope")
    form = _press(form, "Next")
    assert form.form.command is None
    form.answer({"name": "Ox", "side": "Self-employed"})
    ox = form.command().value("character")
    assert (ox.name, ox.summary(), ox.attributes.str, ox.hp) == ("Ox", "Mace · Self-employed", 4, 7)
    assert (ox.armor, ox.gear[-1].name, ox.open_items) == ((), "Rope", 2)


def test_a_campaigns_rules_are_explained_in_the_wizard_and_not_offered(library):
    form = _press(_wizard(library, BrigandRules(starting_hp="eight")), "Why these rolls?")
    assert form.form.question("starting_hp") is None
    assert "8 HP (house rule)" in form.form.preview[0].rows[1].detail
    assert form.form.asked("hp").aside == "8"


def test_a_shield_stops_the_number_being_typed_and_not_the_earlier_hit(library):
    osk = Seat(library, brigand("Shield"))
    osk.hit("5")
    osk.send(osk.view.health.block.command)
    assert (osk.hero.hp, item(osk.hero, "Shield").broken) == (6, True)


def test_a_weapons_other_attribute_is_offered_as_it_would_be_rolled(library):
    osk = Seat(library, brigand("Knife", scores=(1, 3, 1, 1)))
    osk.take("Add gear…", name="Ox-hide belt")
    assert "Attack with str (2)" in [one.label for one in every_offer(osk.view)]
