"""Three heroes' evenings, played as a phone would: by the view's offers, sent through JSON."""

from contextlib import suppress

import pytest

from bedroll.core.audience import GM, player
from bedroll.core.base.amounts import read_amount
from bedroll.core.base.record import Step
from bedroll.core.campaign.party import found
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.campaign import actions
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, load
from bedroll.core.games.barrows.state import Companion
from bedroll.core.inventory.commands import split_find
from bedroll.core.views.offers import Offer, SettleFirst
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer

from support.barrows import EMBER, gear, hero
from support.commands import send
from support.offers import command_of, set_switches


class Seat:
    """One player's screen. It draws the view, and knows no rules."""

    def __init__(self, library, id, audience=None):
        self.library, self.id, self.audience = library, id, audience or player(id)
        self.menu = None

    @property
    def hero(self):
        return self.library.get(self.id)

    @property
    def view(self):
        return Viewer(self.library, self.audience).sheet(self.id)

    def offers(self):
        view = self.view
        found = [*view.tools, *view.result.offers, *view.health.switches, *view.health.offers]
        for panel in filter(None, (view.alert, *view.panels)):
            found += [*panel.offers, *panel.footer]
            found += [offer for row in panel.rows for offer in (row.offer, *row.offers)]
        return list(filter(None, found))

    def press(self, name, /, *throws, **answers):
        """Take an offer. A form's choices are answered by their words."""
        offers = {one.list_label: one for one in self.menu or self.offers() if one}
        offer = offers.get(name) or next(one for key, one in offers.items() if key.startswith(name))
        self.menu = offer.menu and offer.menu()
        viewer = Viewer(self.library, self.audience).of(self.id)
        command = filled(OpenForm(offer.ask, viewer), answers) if offer.ask else offer.command
        if command:
            send(self.library, command, *throws, actor=self.audience)
        set_switches(offer, self.library, self.id)

    def suffer(self, typed, *throws):
        health = self.view.health
        send(
            self.library,
            health.damage.given(amount=read_amount(typed)),
            *throws,
            actor=self.audience,
        )


def filled(opened, answers):
    questions = {question.argument: question for question in opened.form.questions}

    def value(question, words):
        if question.kind == "several":
            return [value(question._replace(kind="one"), one) for one in words]
        if question.kind == "one":
            return next(one.value for one in question.options if one.label.startswith(words))
        return words

    opened.answer({name: value(questions[name], one) for name, one in answers.items()})
    return opened.command()


def seated(library, *heroes):
    for one in heroes:
        library.commit(lambda one=one: Step.create(one))
    library.commit(lambda: found(library, GAME_ID, "The Barrow Road", [one.id for one in heroes]))
    return [Seat(library, one.id) for one in heroes]


def test_brakka(library):
    warrior = hero(
        "Athletics", "Survival", "Tough", "Skirmish", name="Brakka", str=1, rolled_hp=5, silver=120
    )
    brakka, fen = seated(library, warrior, hero("Heal", name="Fen", wis=2))
    for ware in ("Full armor", "Long sword", "Shield", "Dagger"):
        brakka.press("Shop", ware=ware)
    assert (brakka.hero.silver, brakka.view.health.figures[1].tally.total) == (10, 4)

    brakka.press("Attack with Long sword", "3 4")
    assert brakka.view.result.verdict == "Partial success"
    assert brakka.view.health.foresee(6) == (3, "6 − 4 armor = 2 damage leaves 3 HP")
    brakka.suffer("6")
    brakka.press("Draw Dagger")
    brakka.press("Deal d6+2", "1")
    brakka.press("Reroll with the off hand", "4")
    assert brakka.view.result.verdict == "6 damage"

    brakka.suffer("d6+3", "4")
    fen.press("Healing touch")
    with pytest.raises(SettleFirst, match="Brakka has not rolled Last Breath"):
        fen.press("Brakka")
    brakka.press("Roll Last Breath", "3 5")
    brakka.press("Terms of the bargain", value="The ogre's heart")
    brakka.press("Strike the bargain")
    fen.press("Healing touch")
    fen.press("Brakka, 1/5 HP", "2 4 5", "6")
    assert (brakka.hero.hp, brakka.hero.bargains[0].terms) == (5, "The ogre's heart")

    brakka.press("Ignore armor")
    brakka.suffer("2")
    brakka.press("Rest", "2", hp="Reroll HP", healer=False)
    assert (brakka.view.health.hp, brakka.view.health.max_hp) == (2, 2)

    send(library, Command.of(split_find, brakka.id, read_amount("1,200"), (fen.id,)))
    brakka.press("Add item", name="Light armor")
    assert (load.slots_used(brakka.hero), fen.hero.silver) == (9, 600)
    brakka.press("Slot: Light armor")
    brakka.press("Give", to="Fen")
    assert derived.armor(fen.hero).total == 1

    for choices in ({}, {"skills": ["Sway"], "abilities": ["Slay"]}, {"raises": ["Strength"]}, {}):
        brakka.press("Level up", **choices)
    sword = brakka.view.panel("weapons").rows[0]
    assert (sword.value, sword.detail[:6]) == ("2d6+4", "str +2")


def test_ysolde(library):
    mage = hero("Cast", "Cantrips", name="Ysolde", int=2, con=-1, rolled_hp=4, spells=[EMBER])
    ysolde, _ = seated(library, mage, hero("Heal", name="Fen"))
    assert ysolde.view.panel("magic").text == "No slots: costs 1d6+1, 67% to drop you"
    assert (
        "67% to drop you"
        in OpenForm(ysolde.view.panel("magic").rows[0].offer.ask, Viewer(library)).form.warnings[0]
    )
    ysolde.press("Cast Ember", "4 4", "3")
    assert "Your spell comes first" in ysolde.view.alert.text
    ysolde.press("Deal 2d6+1", "8")
    ysolde.press("True Name called")
    ysolde.press("Roll Last Breath", "2 5 6")
    assert (ysolde.hero.hp, ysolde.view.alert, library.switches(ysolde.id)) == (
        1,
        None,
        frozenset(),
    )
    ysolde.press("Rest", "2 5", hp="Reroll HP")
    ysolde.press("Add item", name="Scroll")
    ysolde.press("Cast Scroll (unidentified)", "1 1", "1")
    ysolde.press("Roll the mishap", "5")
    assert (ysolde.hero.hp, ysolde.hero.conditions) == (3, ("Blue",))
    ysolde.press("End condition Blue")
    ysolde.press("Level up", known=["Ember", "Hush"])
    ysolde.press("Level up", skills=["Awareness"], abilities=["Hardy"])
    assert [row.title for row in ysolde.view.panel("magic").rows[:2]] == ["Ember", "Hush"]
    assert (ysolde.view.health.max_hp, ysolde.hero.conditions) == (11, ())


def test_fen(library):
    picks = ("Heal", "Stealth", "Shield", "Bless", gear("Holy water", 2))
    priest = hero(*picks, name="Fen", wis=2, con=1, dex=1, silver=4_000)
    fen, brakka = seated(library, priest, hero("Long sword", name="Brakka"))
    fen.press("Roll Stealth", "3 4")
    assert fen.view.result.detail.endswith("They cancel.")
    fen.press("Count encumbered")
    fen.press("Roll Stealth", "1 4 6")
    assert fen.view.result.total == "+1 = 11"

    fen.press("Anoint")
    fen.press("Brakka's Long sword")
    assert brakka.view.panel("weapons").rows[0].value == "d6+4"
    fen.press("Shop", ware="Torch Bearer", count="2")
    bearer = fen.view.panel("company").rows[0]
    send(library, bearer.amount.given(amount=read_amount("2")), actor=fen.audience)
    assert fen.view.panel("company").rows[0].value == "1/3 HP"
    fen.press("Rest", "1 2 5 3", hp="Reroll in a holy")
    assert (fen.hero.hp, fen.hero.companions[0].hp) == (5, 3)

    fen.press("Level up")
    fen.press("Level up", skills=["Lore"], abilities=["Cast"])
    fen.press("Level up", raises=["Wisdom"], known=["Noonday Spear", "Wider"])
    fen.press("Enhance: Wider")
    fen.press("Cast Noonday Spear", "4 4")
    assert (fen.hero.last_roll.total, derived.casts_left(fen.hero)) == (11, 3)

    send(library, Command.of(actions.rest, fen.hero.campaign, {fen.id: []}, True))
    assert derived.casts_left(fen.hero) == 5


def everything(offers, viewer):
    """All that these offers show, with their menus and forms opened."""
    for offer in filter(None, offers):
        yield offer
        yield from everything(offer.menu() if offer.menu else (), viewer)
        with suppress(SettleFirst):
            yield from [OpenForm(offer.ask, viewer).form] if offer.ask else ()


def test_a_players_view_holds_no_secret_and_nothing_that_they_may_not_send(library):
    scroll = Item(name="Scroll", kind="scroll", spell="Doom")
    picks = ("Heal", "Bless", "Shift", "Ritual", "Pet", "Dagger", scroll)
    hob = Companion(name="Hob", items=[scroll.but(id="other")])
    tam = hero(*picks, hp=0, gm_notes="A spy", companions=[hob])
    seat, _ = seated(library, tam, hero(scroll, name="Oda", true_name="Ilvane"))
    outsider = hero(name="Stranger")
    library.commit(lambda: Step.create(outsider))
    shown = list(everything(seat.offers(), Viewer(library, seat.audience)))
    abouts = [row.about() for one in seat.view.panels for row in one.rows if callable(row.about)]
    said = repr((shown, seat.view, abouts))
    assert [word for word in ("Doom", "A spy", "Ilvane", "Stranger") if word in said] == []
    assert not any(one.command and one.command.type.gm_only for one in shown)
    assert "The GM spares you" not in said
    assert "The GM spares you" in repr(Seat(library, tam.id, GM).view)


def test_typed_words_reach_a_weapons_hand_and_a_rest(library):
    (tam,) = seated(library, hero("Cast", "Turn", "Spear", casts_used=1))
    offers = [one for one in Viewer(library).offers(tam.id) if isinstance(one, Offer)]
    labels = [one.label for one in offers]
    assert len(labels) == len(set(labels))
    send(library, offers[labels.index("Stow Spear")].command)
    send(library, command_of(offers[labels.index("Rest…")], Viewer(library), hp="keep"))
    assert (tam.hero.items[0].place, tam.hero.casts_used) == ("pack", 0)
