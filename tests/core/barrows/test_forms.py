"""All that a hero's player does, through forms alone."""

import json
import subprocess
import sys

import pytest

from bedroll.core.audience import GM, player
from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Note
from bedroll.core.campaign.view.notes import topics_for
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.content.effects import Effect
from bedroll.core.games.barrows.actions import fighting, health, magic, rolls
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.game import GAME
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import AbilityNote, Bargain, BarrowsRules, Companion
from bedroll.core.inventory.commands import stash
from bedroll.core.views.offers import Ask, SettleFirst
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.sheet_dialogs import Export, Notebook, SheetDialog
from bedroll.core.views.viewer import Viewer
from bedroll.core.views.wizard import wizard_form

from support.barrows import EMBER, ability, gear, hero, item, spell
from support.campaign import seated
from support.commands import send
from support.offers import Walk, sheet_offers


class Seat:
    """A player with forms, whose answers go through JSON as a phone's do."""

    def __init__(self, library, who, *others):
        seated(library, GAME_ID, [who, *others])
        self.library, self.id = library, who.id
        self.viewer = Viewer(library, player(who.id))

    @property
    def hero(self):
        return self.library.get(self.id)

    @property
    def view(self):
        return self.viewer.sheet(self.id)

    def open(self, *names):
        offers = sheet_offers(self.view)
        for name in names:
            offer = next(one for one in offers if one and one.list_label == name)
            offers = offer.menu and offer.menu()
        return OpenForm(offer.ask, self.viewer)

    def send(self, command, *throws):
        send(self.library, command, *throws, actor=self.viewer.audience)


def answered(opened, **answers):
    """The form as it is after each answer, made anew from what the screen keeps."""
    for key, answer in answers.items():
        opened.answer({key: answer})
        opened = OpenForm(opened.ask, opened.viewer, json.loads(json.dumps(opened.answers)))
    return opened


def take(opened, name):
    form = opened.form
    beside = [offer for question in form.questions for offer in question.offers]
    under = [offer for panel in form.preview for offer in panel.footer]
    offers = (*form.steps, *beside, *form.offers, *under, *form.footer)
    opened.answer(next(one for one in offers if one.list_label == name).action.answers)


def _veteran():
    talents = "Heal", "Lore", "Cast", "Cantrips", "Bless", "Ritual", "Shift", "Pet", "Lucky"
    wand = Item(name="Wand", uses=3, used=1, effects=[Effect(kind="heal", dice=1)])
    scroll = Item(name="Scroll", kind="scroll", spell="Doom")
    things = "Long sword", "Light armor", "Rations", "Mule", "Fire oil", "Holy water"
    return hero(
        *talents,
        *things,
        gear("Rope", 3),
        wand,
        scroll,
        level=8,
        con=2,
        silver=300,
        rolled_hp=30,
        conditions=["Blue"],
        spells=[EMBER, spell("Wider"), spell("Nudge")],
        bargains=[Bargain(terms="A goat")],
        jottings=[AbilityNote(ability=ability(one).id, name="Owl") for one in ("Ritual", "Shift")],
        companions=[Companion(name="Wat", hp=2, max_hp=6, silver=5, items=[gear("Dagger")])],
    )


def _breathed(who, faces):
    return health.last_breath(who.but(hp=0), TypedDice(faces))[-1].state


MOMENTS = {
    "hit": lambda who: fighting.attack(who, TypedDice("5 5"), item(who, "Long sword").id).state,
    "mishap": lambda who: magic.cast(who.but(casts_used=99), TypedDice("1 2", "1"), "ember").state,
    "bargain": lambda who: _breathed(who, "3 3"),
    "failed": lambda who: _breathed(who, "1 2"),
}


@pytest.mark.parametrize(
    ("moment", "is_player"), [("hit", False), *((moment, True) for moment in MOMENTS)]
)
def test_every_offer_is_completed_through_its_form(library, moment, is_player):
    who = MOMENTS[moment](_veteran())
    seated(library, GAME_ID, [who, hero("Dagger", name="Oda")])
    walk = Walk(Viewer(library, player(who.id) if is_player else GM), who.id)
    for request in walk.window_only.values():
        assert isinstance(request, SheetDialog | Notebook | Export)
    expected = "Only the GM can do that.", "Settle that first."
    odd = {path: why for path, why in walk.refused.items() if not any(e in why for e in expected)}
    assert odd == {}
    done = {path[-2:] for path in walk.done}
    assert done >= {
        ("Shop", "Buy"),
        ("Add item", "Add"),
        ("Add a pet…", "Add"),
        ("Spells…", "Spells"),
        ("Edit skills", "Skills"),
        ("Edit…", "Maximum HP"),
        ("Edit…", "Add an effect"),
        ("Class, level and attributes…", "True Name"),
        ("Rituals", "Attempt"),
    }
    assert (done >= {("Rest", "Rest"), ("Level up", "Level up")}) == bool(who.hp)


def test_the_forms_load_no_qt():
    views = "bedroll.core.games.barrows.view"
    code = f"import sys, {views}.sheet, {views}.wizard; sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def new_wizard(library, rules=None):
    return OpenForm(Ask.new(wizard_form, GAME.wizard(), rules), Viewer(library))


def test_the_wizard_makes_a_hero_from_real_dice_under_the_campaigns_rules(library):
    wizard = new_wizard(library, BarrowsRules(rest="heals"))
    other = answered(new_wizard(library), name="Oda")
    wizard = answered(wizard, name="Wren", listed="Mage")
    take(wizard, "Next")
    wizard = answered(wizard, str="12", dex="3 4", int="6", wis="+1", cha="7", con="7")
    take(wizard, "Swap Strength")
    take(wizard, "Swap Intelligence")
    take(wizard, "Step: Spells")
    wizard = answered(wizard, known=[spell("Hush").id], new_spell="Frost", new_harms=True)
    take(wizard, "Add")
    take(wizard, "Step: Gear")
    take(wizard, "Finish")
    assert "Roll your hit dice." in wizard.form.warnings
    with pytest.raises(Refused, match="can't show 7"):
        wizard.answer({"hit_dice": "7 1"})
    wizard = answered(wizard, hit_dice="2 5", silver="7")
    take(wizard, "Next")
    rope = next(one for one in wizard.form.asked("ware").options if one.label == "Rope")
    wizard = answered(wizard, ware=rope.value, count="2")
    take(wizard, "Buy")
    run(library, wizard.command())
    wren = library.get(library.listed("character")[0].id)
    assert (wren.name, wren.attributes["int"], wren.hp, wren.silver) == ("Wren", 3, 5, 66)
    assert [(one.name, one.harms) for one in wren.spells] == [("Hush", False), ("Frost", True)]
    assert wren.rules.rest == "heals"
    assert other.form.asked("name").value == "Oda"


def test_a_draft_that_is_no_draft_starts_afresh(library):
    wizard = OpenForm(
        new_wizard(library).ask, Viewer(library), {"draft": '{"level": 99', "step": 4}
    )
    assert (wizard.form.title, wizard.form.asked("level").value) == ("Who are you?", 1)


def test_a_level_that_brings_cast_or_a_pet_asks_for_them_at_once(library):
    tam = Seat(library, hero(level=2))
    level = tam.open("Level up")
    assert not level.form.question("known") and not level.form.question("pet_name")
    casting = answered(level, abilities=["cast"], known=[spell("Hush").id], new_spell="Frost")
    assert casting.form.asked("known").note == "1 of 5 spells"
    assert [one.name for one in casting.command().value("spells")] == ["Hush", "Frost"]
    level = answered(tam.open("Level up"), abilities=["pet"], pet_name="Rex", pet_hp="7")
    tam.send(level.command())
    assert [(one.name, one.pet, one.hp) for one in tam.hero.companions] == [("Rex", True, 7)]


def test_spells_go_back_with_the_ability_that_brought_them(library):
    tam = Seat(library, hero(level=2))
    level = answered(tam.open("Level up"), abilities=["cast"], known=[spell("Hush").id])
    level = answered(level, casts_with="wis", new_spell="Frost", abilities=["tough"])
    assert (level.form.question("known"), level.form.warnings) == (None, [])
    tam.send(level.command())
    assert (tam.hero.spells, tam.hero.casts_with) == ((), "int")


def test_a_new_caster_starts_on_the_attribute_that_this_level_made_the_better(library):
    level = Seat(library, hero(level=6, int=1, wis=1)).open("Level up")
    level = answered(level, raises=["wis"], abilities=["cast"])
    assert level.form.asked("casts_with").value == "wis"


def test_a_level_says_that_hp_waits_only_if_it_does(library):
    level = Seat(library, hero(level=2)).open("Level up")
    assert "HP stays" in level.form.intro
    assert "HP stays" not in answered(level, abilities=["hardy"]).form.intro


def test_a_cantrip_fills_no_place_of_a_spell(library):
    tam = Seat(library, hero("Cast", spells=[spell("Nudge")]))
    assert "Choose 3 more…" in [one.label for one in tam.view.panel("magic").footer]


def test_an_abilitys_attributes_are_offered_as_they_would_be_rolled(library):
    belt = Item(name="Belt", effects=[Effect(kind="attribute", on="str", bonus=1)])
    tam = Seat(library, hero("Turn", belt, str=1))
    assert "Use str +2" in [one.label for one in sheet_offers(tam.view)]


def test_an_edit_leaves_a_thing_where_it_can_be(library):
    tam = Seat(library, hero("Long sword", "Rope", "Mule", gear("Dagger", place="off")))
    rope, mule = item(tam.hero, "Rope"), item(tam.hero, "Mule")
    editing = tam.open("Slot: Rope", "Edit…")
    tam.send(Command.of(stash, tam.id, rope.id, mule.id))
    editing.refresh()
    tam.send(editing.saving("text", "Frayed"))
    assert item(tam.hero, "Rope").stash == mule.id
    tam.send(tam.open("Slot: Dagger", "Edit…").saving("two_handed", True))
    assert [item(tam.hero, name).place for name in ("Long sword", "Dagger")] == ["main", "pack"]


def test_choices_that_were_skipped_can_be_made_later(library):
    tam = Seat(library, hero("Cantrips", "Pet"))
    tam.send(tam.open("Choose more spells").saving("known", [spell("Nudge").id]))
    tam.send(tam.open("Choose more skills").saving("skills", ["lore"]))
    tam.send(answered(tam.open("Add your pet"), name="Rex", max_hp="5").command())
    who = tam.hero
    assert [one.name for one in (*who.spells, *who.skills, *who.companions)] == [
        "Nudge",
        "Lore",
        "Rex",
    ]
    assert who.companions[0].hp == 5


def test_a_level_warns_before_it_is_saved(library):
    tam = Seat(library, hero(level=3, dex=3))
    assert "No attribute is raised" in tam.open("Level up").form.warnings[0]
    level = answered(tam.open("Level up"), raises=["dex"])
    assert level.form.warnings == ["+4 dex is outside the book's −1 to +3."]
    assert tam.hero.level == 3


def test_a_rest_starts_on_the_better_choice_and_its_odds_follow_the_healer(library):
    tam = Seat(library, hero("Heal", hp=1))
    rest = tam.open("Rest")
    assert rest.form.asked("hp").value == "reroll"
    assert "97% better" in rest.form.asked("hp").options[0].detail
    assert "83% better" in answered(rest, healer=False).form.asked("hp").options[0].detail
    tam.send(tam.view.health.heal.given(amount=read_amount("5")))
    assert tam.open("Rest").form.asked("hp").value == "keep"


@pytest.mark.parametrize("name", ["Rest", "Level up"])
def test_last_breath_comes_before_a_rest_or_a_level(library, name):
    with pytest.raises(SettleFirst, match="has not rolled Last Breath"):
        Seat(library, hero(hp=0)).open(name)


def test_the_shop_stays_open_marks_large_things_and_picks_nothing_unasked(library):
    tam = Seat(library, hero(silver=20))
    shop = tam.open("Shop")
    with pytest.raises(Refused, match="Choose something"):
        shop.command()
    sword = next(one for one in shop.form.asked("ware").options if one.label == "Long sword")
    assert "2 slots" in sword.detail
    shop = answered(shop, ware=sword.value)
    assert shop.form.stays_open
    assert shop.form.warnings == ["Not enough silver: Tam is 10s in debt."]
    tam.send(answered(shop, price="15").command())
    assert (tam.hero.silver, tam.hero.items[0].name) == (5, "Long sword")


def test_a_player_who_edits_an_unread_scroll_neither_sees_nor_changes_its_spell(library):
    tam = Seat(library, hero(Item(name="Scroll", kind="scroll", spell="Doom")))
    editor = tam.open("Slot: Scroll (unidentified)", "Edit…")
    assert not editor.form.question("spell") and not editor.form.question("identified")
    renaming = editor.saving("name", "Old page")
    tam.send(renaming.given(item=renaming.value("item").but(identified=True, spell="Mine")))
    scroll = tam.hero.items[0]
    assert (scroll.name, scroll.spell, scroll.identified) == ("Old page", "Doom", False)


def test_a_roll_with_advantage_says_why_and_what_it_means(library):
    who = hero("Athletics")
    tam = Seat(library, rolls.roll_skill(who, TypedDice("1 4 4"), who.skills[0].id, "str").state)
    assert tam.view.result.detail == "You do it, at a price. Advantage: Athletics."


@pytest.mark.parametrize(("typed", "hp"), [("+3", 7), ("3", 1), ("-3", 1)])
def test_a_plus_in_a_pets_box_heals(library, typed, hp):
    tam = Seat(library, hero(companions=[Companion(name="Rex", pet=True, hp=4, max_hp=9)]))
    tam.send(tam.view.panel("company").rows[0].amount.given(amount=read_amount(typed)))
    assert tam.hero.companions[0].hp == hp


def test_a_player_sees_the_price_of_a_deadly_overcast_first(library):
    tam = Seat(library, hero("Cast", con=-1, rolled_hp=4, spells=[EMBER]))
    assert tam.open("Cast Ember").form.warnings == ["No slots: costs 1d6+1, 67% to drop you."]


def test_no_note_is_about_an_employer_unless_it_was_already(library):
    reader = CampaignReader(library, Seat(library, hero()).hero.campaign)
    note = Note(game=GAME_ID, name="The reeve")
    assert "employer" not in dict(topics_for(reader, note))
    assert "employer" in dict(topics_for(reader, note.but(topic="employer")))
