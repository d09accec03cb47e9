"""Foes: the bestiary, stat lines, blows both ways, morale and surprise."""

import pytest

from bedroll.core.audience import TABLE, visible_lines
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.campaign import fights, foes, spoils
from bedroll.core.campaign.game_rules import Who
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import Effect
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.barrows.actions import company, fighting, magic, rolls
from bedroll.core.games.barrows.campaign import actions, blows
from bedroll.core.games.barrows.campaign.foe_text import typed_attacks, with_attacks
from bedroll.core.games.barrows.campaign.foe_view import foe_view
from bedroll.core.games.barrows.campaign.state import Beast
from bedroll.core.games.barrows.campaign.targets import targets
from bedroll.core.games.barrows.content import GAME_ID, named
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, kit

from support.barrows import CONTENT, hero
from support.campaign import seated
from support.commands import send

GHOUL = "Ghoul: HD 2, AC 6 [13], 2 claws 1d3, ML 9"
WOLF = Beast(name="Wolf", hp=5, max_hp=5)
BOLT = next(one for one in CONTENT.spells if one.harms)


@pytest.fixture
def table(library):
    guard = company.recruit(CONTENT, CONTENT.hirelings[0]).but(name="Pip")
    party = [
        hero("Long sword", "Light armor", name="Brakka", companions=[guard]),
        hero("Cast", "Reflexes", name="Ysolde", spells=[BOLT]),
        hero("Dagger", name="Tam"),
    ]
    table = seated(library, GAME_ID, party)
    table.do(fights.add_foes, TypedDice([5, 5], [5, 5]), GHOUL, count=2)
    return table


def offered(table, id):
    names = {one.id: one.name for one in (*table.fight.foes, *table.party())}
    found = targets(table, Who(id))
    offers = found.offers.items()
    return {names[who.id]: one.label for who, one in offers if not who.companion}, found.waiting


def take(table, actor, target, *faces):
    return send(
        table.library,
        targets(table, actor if isinstance(actor, Who) else Who(actor)).offers[Who(target)].command,
        *[faces] * bool(faces),
    )


def attack(table, *faces):
    brakka = table["Brakka"]
    table.change(fighting.attack(brakka, TypedDice(faces), kit.first_weapon(brakka.items).id))
    return brakka.id


def test_typed_attacks_tell_blows_from_moves_and_morale():
    foe = with_attacks(WOLF, "bite 2d6 + 1, Chill: d4 ignores armor; Howls, and runs; morale 5")
    assert typed_attacks(foe) == "Bite 2d6+1; Chill d4 ignores armor; Howls, and runs; morale 5"
    assert (len(foe.attacks), foe.moves, foe.morale) == (2, ("Howls, and runs",), 5)
    for text in ("Bite 2d", "Bite d6+", "Bite 99d6", "morale 9"):
        with pytest.raises(Refused):
            with_attacks(WOLF, text)


def test_every_foe_of_the_bestiary_reads_back_and_leaves_real_gear(table):
    for foe in foes.catalog(table):
        assert foe.attacks and foe.moves and with_attacks(foe, typed_attacks(foe)) == foe
        assert "Bedroll" in rulebook(GAME_ID).entry_text("foes", named(CONTENT.foes, foe.id))
        assert all(CONTENT.gear_called(name) for name in foe.gear), foe.name
    table.do(fights.add_known, TypedDice([3]), named(CONTENT.foes, "Grave robber").id)
    table.do(fights.set_fate, [table.foe("Grave robber").id], "yielded")
    table.do(spoils.end_fight)
    assert [item.name for item in table.fight.items] == ["Shovel", "Torches"]


def test_a_partial_hit_deals_its_damage_once_and_then_offers_its_price_once(table):
    brakka, ghoul = attack(table, 4, 4), table.foe("Ghoul 1").id
    assert offered(table, brakka) == ({"Ghoul 1": "Deal d6+1", "Ghoul 2": "Deal d6+1"}, True)
    take(table, brakka, ghoul, 4)
    assert offered(table, brakka) == ({"Ghoul 1": "Strike 2d3", "Ghoul 2": "Strike 2d3"}, False)
    take(table, brakka, ghoul, 2, 2)
    assert (table.foe("Ghoul 1").hp, table["Brakka"].hp) == (6, 3)
    assert offered(table, brakka) == ({}, False)
    assert set(table.fight.spotlit) == {brakka, ghoul}
    assert not any("Ghoul" in line.text for line in visible_lines(TABLE, table.library))


def test_a_miss_offers_every_foes_blow_and_a_success_none(table):
    brakka = attack(table, 1, 2)
    assert offered(table, brakka) == ({"Ghoul 1": "Strike 2d3", "Ghoul 2": "Strike 2d3"}, False)
    table.change(rolls.roll_attribute(table["Brakka"], TypedDice([5, 6]), "dex"))
    assert offered(table, brakka) == ({}, False)


def test_a_spell_lands_on_several_foes_with_one_roll(table):
    ysolde = table["Ysolde"]
    send(table.library, Command.of(magic.cast, ysolde, BOLT.id), [5, 6])
    take(table, ysolde.id, table.foe("Ghoul 1").id, 2, 2)
    take(table, ysolde.id, table.foe("Ghoul 2").id)
    assert table.foe("Ghoul 1").hp == table.foe("Ghoul 2").hp < 10


def test_a_companions_miss_is_paid_by_the_companion(table):
    brakka = table["Brakka"]
    table.change(company.companion_roll(brakka, TypedDice([1, 2]), brakka.companions[0].id))
    take(table, Who(brakka.id, brakka.companions[0].id), table.foe("Ghoul 1").id, 1, 1)
    assert (table["Brakka"].hp, table["Brakka"].companions[0].hp) == (6, 1)


def test_a_roll_stops_waiting_once_something_else_has_happened(table):
    brakka = attack(table, 5, 6)
    table.do(actions.roll_fate, TypedDice([2]))
    assert offered(table, brakka) == ({"Ghoul 1": "Deal d6+1", "Ghoul 2": "Deal d6+1"}, False)


def test_a_foes_blow_shows_what_it_would_do_to_each(table):
    ghoul = table.foe("Ghoul 1").id
    table.do(blows.roll_blow, TypedDice([3, 1]), ghoul)
    assert offered(table, ghoul) == ({"Brakka": "6 → 3", "Tam": "6 → 2", "Ysolde": "6 → 2"}, True)
    take(table, ghoul, table.id_of("Tam"))
    assert table["Tam"].hp == 2
    assert offered(table, ghoul) == ({"Brakka": "6 → 3", "Ysolde": "6 → 2"}, False)


@pytest.mark.parametrize(("face", "verdict"), [(4, "Holds"), (5, "Breaks")])
def test_morale_is_rolled_for_all_of_a_name_and_the_gm_says_what_follows(table, face, verdict):
    table.do(blows.roll_morale, TypedDice([face]), table.foe("Ghoul 1").id)
    result = foe_view(table, table.foe("Ghoul 2")).result
    assert result.verdict == verdict and all(foe.standing for foe in table.fight.foes)
    for flee in result.offers[:1]:
        send(table.library, flee.command)
    assert [foe.standing for foe in table.fight.foes] == [verdict == "Holds"] * 2


def test_surprise_spares_reflexes_and_ends_when_one_of_the_surprised_acts(table):
    def surprised():
        party = table.party()
        return {one.name for one in party if actions.is_surprised(table, table.fight, one.id)}

    table.do(actions.roll_surprise, TypedDice([2]))
    table.do(actions.toggle_spotlight, table.id_of("Ysolde"))
    assert surprised() == {"Brakka", "Tam"}
    table.do(actions.toggle_spotlight, table.id_of("Tam"))
    assert surprised() == set()


def test_reflexes_and_a_mule_stored_without_their_newer_fields_go_by_the_book():
    new = hero("Reflexes", "Mule")
    old = new.but(
        abilities=[new.abilities[0].but(never_surprised=False)], items=[new.items[0].but(holds=0)]
    )
    assert derived.never_surprised(old) and not derived.never_surprised(hero("Hardy"))
    assert holdings.stashes(old)[0].load_words == holdings.stashes(new)[0].load_words


def test_a_blow_asks_whether_armor_with_a_when_counts(table):
    charm = Item(name="Charm", effects=[Effect(kind="armor", bonus=2, when="against undead")])
    table.set("Tam", items=[charm.but(place="worn")])
    ghoul, tam = table.foe("Ghoul 1").id, table.id_of("Tam")
    table.do(blows.roll_blow, TypedDice([2, 1]), ghoul)
    ways = targets(table, Who(ghoul)).offers[Who(tam)].menu()
    assert [one.label for one in ways] == ["6 → 3", "6 → 5, against undead"]
    send(table.library, ways[1].command)
    table.change(rolls.roll_attribute(table["Tam"], TypedDice([1, 2]), "dex"))
    send(table.library, targets(table, Who(tam)).offers[Who(ghoul)].menu()[1].command, [2, 1])
    assert table["Tam"].hp == 4


def test_everyone_tests_in_one_step(table):
    step = table.do(
        actions.roll_together, TypedDice([1, 2], [4, 4], [5, 6]), table.party_ids(), "dex"
    )
    assert [one.last_roll.band for one in table.party()] == ["miss", "partial", "success"]
    assert step.label.startswith("Test dex. Brakka: miss; Tam: partial")


def test_armor_helps_against_each_round_of_a_fire(library):
    table = seated(library, GAME_ID, [hero("Fire oil")])
    table.do(fights.add_foes, TypedDice(), "Crab: HP 20, armor 2, pincer d6")
    tam, crab = table["Tam"], table.fight.foes[0]
    send(library, Command.of(fighting.set_alight, tam, tam.items[0].id), [2])
    take(table, tam.id, crab.id)
    left = [table.fight.foes[0].hp]
    for face in (3, 4):
        send(library, Command.of(fighting.burn, tam, table["Tam"].fires[0].id), [face])
        take(table, tam.id, crab.id)
        left.append(table.fight.foes[0].hp)
    assert left == [19, 17, 14]
