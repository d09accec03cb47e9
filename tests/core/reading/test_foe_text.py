"""Foes as people type and paste them, in both games. The creatures are made up."""

import pytest

from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights, foes, plans
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.campaign import blows, foe_text

from support.campaign import seated
from support.commands import send
from support.printing import BARROWS, BRIGAND

FIFTH = """Bog Lurker
Medium aberration, neutral evil
Armor Class 9
Hit Points 39 (6d8 + 12)
Speed 20 ft., swim 30 ft.
STR\tDEX\tCON\tINT\tWIS\tCHA
15 (+2)\t8 (-1)\t14 (+2)\t5 (-3)\t10 (+0)\t4 (-3)
Damage Immunities acid
Challenge 2 (450 XP)
Slick. Whoever grabs it takes 3 (1d6) acid damage.
Actions
Feeler. Melee Weapon Attack: +4 to hit, reach 10 ft., one target.
Hit: 7 (2d4 + 2) acid damage plus 3 (1d6) cold damage.
Net (Recharge 5-6). Ranged Weapon Attack: +1 to hit, one target. Hit: It is caught for 1d4 rounds.
"""
CAIRN = """### Reed Man
**5 HP**, 1 Armor, 9 STR, 14 DEX, 7 WIL, scythes (d8+d8) or sling (d4, _blast_), detachment
- Attacks against it are impaired in the
  marsh. It regains 2 HP at dusk.
"""
WORLD = """Gate Hound\tGroup, Planar
Maw (b[2d8]+1 damage, ignores armor)\t9 HP\t2 Armor
Close, Messy
Special Qualities: Two shadows
Move through a shut door
Attack the one who ran
"""
ESSENTIALS = """Mire Drake
Armor Class\t3 [16]
Hit Dice\t5** (22hp)
Attacks\t[2 × claw (1d4), 1 × bite (2d6 + poison)] or breath
THAC0\t15 [+4]
Morale\t9
Number Appearing\t1d4 (2d4)
"""
BASIC = """Moss Bear
Armor Class: 15
Hit Dice: 4
No. of Attacks: 2 claws/1 bite
Damage: 1d4 claw, 1d8 bite
No. Appearing: 1d4, Wild 1d6
Morale: 8
"""
SHADOW = """## Well Thing (LV 3)
AC 12, HP 14, ATK 2 arm (near) +3 (1d6 + chill) or 1 spell +2, MV near, S +2, D -1, AL C
"""
BLOCKS = [FIFTH, CAIRN, WORLD, ESSENTIALS, BASIC, SHADOW]


@pytest.fixture
def barrows(library):
    return seated(library, BARROWS, [])


@pytest.fixture
def brigand(library):
    return seated(library, BRIGAND, [])


def reading(table, text, **given):
    return foes.reading(table, foes.read(table, text, **given))


def numbers(table, text, **given):
    return reading(table, text, **given).understood[0].removesuffix(" · morale 3")


IN_BARROWS = {
    FIFTH: "Bog Lurker: 39 HP · armor 0 · Feeler 2d4+2",
    " ".join(FIFTH.split()): "Bog Lurker: 39 HP · armor 0 · Feeler 2d4+2",
    CAIRN: "Reed Man: 5 HP · armor 1 · Scythes 2d8kh1, Sling d4",
    WORLD: "Gate Hound: 9 HP · armor 2 · Maw 2d8kh1+1 ignores armor",
    ESSENTIALS: "Mire Drake: 22 HP · armor 2 · Claw 2d4, Bite 2d6 · morale 4",
    BASIC: "Moss Bear: 4d6 HP · armor 2 · Claws 2d4, Bite d8 · morale 4",
    SHADOW: "Well Thing: 14 HP · armor 1 · Arm 2d6",
    "Ghoul: HD 2, AC 6 [13], 2 claws 1d3, ML 9": "Ghoul: 2d6 HP · armor 1 · Claws 2d3 · morale 4",
    "Imp (AC 7; HD 1-1; #AT 1; D 1-6; ML 12)": "Imp: d6−1 HP · armor 1 · Blow d6 · morale 6",
    "Rat: hd ½, ac 9, bite 1d2": "Rat: d3 HP · armor 0 · Bite d2",
    "Knight, HP 20, AC 18, lance +5 (2d6+3)": "Knight: 20 HP · armor 3 · Lance 2d6+3",
    "Newt: HD 3 AC -2 Dmg 2-8/2-7": "Newt: 3d6 HP · armor 3 · Blow 2d4, Blow d6+1",
    "Ape: HD 3; Atk fist (d6) or rock (d8)": "Ape: 3d6 HP · armor 0 · Fist d6, Rock d8",
    "Troll HD 6+3; AC 4[15]; Regenerate 3hp/round": "Troll: 6d6+3 HP · armor 2 · no attack",
    "Orc: AC 15 (11), HD 1": "Orc: d6 HP · armor 2 · no attack",
    "Vole: AC 13, HD 1d4 HP, #At 1 bite, Dam 1d4 + 5% chance of disease": (
        "Vole: d4 HP · armor 1 · Bite d4"
    ),
    "Cat: AC 14, HD 2, #At 2 claws/1 bite, Dam 1d3/1d3/1d6": (
        "Cat: 2d6 HP · armor 1 · Claws 2d3, Bite d6"
    ),
    "Pigs (3): Init +1; Atk tusk +1 melee (1d5); AC 9; HD 2d8; hp 8 each; Act 1d20": (
        "Pig ×3: 8 HP · armor 0 · Tusk d5"
    ),
    "Lurker: HD 3, AC 5, Surprise on 1-3": "Lurker: 3d6 HP · armor 1 · no attack",
    "Eel: HD 2, AC good, bite 900d6": "Eel: 2d6 HP · armor 0 · no attack",
    "Hag\nSTR 7, DEX 12, WIL 17, 12hp, Armour 1, nails (d6).": "Hag: 12 HP · armor 1 · Nails d6",
    "Oaf\n|AC|HD|Att|\n|-|-|-|\n|5|4+1|log (1d10)|": "Oaf: 4d6+1 HP · armor 1 · Log d10",
    "TREASURE TOAD\n4 HP, 9 WIL, rolling gulp (d6)\n- 2 Armor in water": (
        "TREASURE TOAD: 4 HP · armor 0 · Rolling gulp d6"
    ),
    "Puff\tHorde\nCarrion touch (d4 damage)\t3 HP\t0 Armor\nBurst for d10 damage": (
        "Puff: 3 HP · armor 0 · Carrion touch d4"
    ),
    "Crab: HP 5, armor 2, pincer d6+1": "Crab: 5 HP · armor 2 · Pincer d6+1",
    "Smuggler: 6HP, Light Armor, Knife d6": "Smuggler: 6 HP · armor 1 · Knife d6",
    "Sentry (20s): 12HP, Spear, Shield, chainmail.": "Sentry: 12 HP · armor 3 · Spear d6+1",
    "Guard 2 HP 5 Armor 1; morale 5": "Guard 2: 5 HP · armor 1 · no attack · morale 5",
    "Gnat: 0 HP, 3 STR, 9 WIL, sting (1)": "Gnat: 1 HP · armor 0 · Sting 1 damage",
    "3 Oafs (AC 6; HD 1; hp 7, 6, 2; #AT 1; D 1-8)": "Oaf ×3: d6 HP · armor 1 · Blow d8",
    "Troll — 6+3 HD, AC 4, bite 1d10": "Troll: 6d6+3 HP · armor 2 · Bite d10",
    "Harpy 3HD 14hp AC7 2 claws (1-4)": "Harpy: 14 HP · armor 1 · Claws 2d4",
    "Sentry HD 1 AC chain + shield, pike 1d6": "Sentry: d6 HP · armor 2 · Pike d6",
    "Hound, 37 (5d10+10) hp, AC 14, bite +5, 2d6+3": "Hound: 37 HP · armor 1 · Bite 2d6+3",
    "Bear: HP 20; claws 2x d6; hug d8 (x2)": "Bear: 20 HP · armor 0 · Claws 2d6, Hug 2d8",
    "Wyrm: HP 1,200, armor 5, bite 4d6": "Wyrm: 1200 HP · armor 5 · Bite 4d6",
    "King: HP 10+2d6, armor d4, bite d6": "King: 2d6+10 HP · armor 0 · Bite d6",
    "Slime: HP 3 per HD, HD 4, AC 8, touch 2d8": "Slime: 4d6 HP · armor 0 · Touch 2d8",
    "Imp, No. Appearing: 1d6 (4d6), AC 14, HD 1, Damage: 1d8": "Imp: d6 HP · armor 1 · Blow d8",
    "2-12 midges AC 7 HD 1 Dmg 1-3": "Midge ×2d6: d6 HP · armor 1 · Blow d3",
    "Room 12: 3 ghouls HD 2 AC 6 claws 1d3": "Ghoul ×3: 2d6 HP · armor 1 · Claws d3",
    "9. Gatehouse. Two guards (HD 1, AC 15, pike 1d6)": "Guard ×2: d6 HP · armor 2 · Pike d6",
    "Lich\nArmor Class: 0\nHit Dice: 11+\nNo. of Attacks: 1\nDamage/Attack: 1-10": (
        "Lich: 11d6 HP · armor 3 · Blow d10"
    ),
}
IN_BRIGAND = {
    FIFTH: "Bog Lurker: 39 HP · armor 0 · Feeler 4 dice, 7 damage",
    CAIRN: "Reed Man: 5 HP · armor 1 · Scythes 4 dice, 5 damage · Sling 4 dice, 3 damage",
    BASIC: "Moss Bear: 4d8 HP · armor 4 · Claws 5 dice, 3 damage · Bite 4 dice, 5 damage",
    "Thug: 4 HP, 12 STR, dagger (d6)": "Thug: 4 HP · armor 0 · Dagger 4 dice, 4 damage as Knife",
    "Ghoul: 8 HP, leather, hide 1, claws 4d 3, str 3": (
        "Ghoul: 8 HP · armor 3 · Claws 4 dice, 3 damage · str 3"
    ),
    "Baron: 9 HP, Plate (8), Sword (4), Firebolt (6)": "Baron: 9 HP · armor 8 · Sword · Firebolt",
    "Sentry: 6 hp, chainmail, longbow": "Sentry: 6 HP · armor 4 · Longbow",
    "3 Toll thugs: 7 hp, leather": "Toll thug ×3: 7 HP · armor 2 · Mace · dex 1",
}


@pytest.mark.parametrize(
    ("game", "text", "expected"),
    [(BARROWS, *one) for one in IN_BARROWS.items()]
    + [(BRIGAND, *one) for one in IN_BRIGAND.items()],
    ids=lambda value: value[:16],
)
def test_a_foe_is_read_as_it_is_meant_and_its_reading_reads_the_same(library, game, text, expected):
    table = seated(library, game, [])
    assert numbers(table, text) == expected
    assert (
        numbers(table, text.replace("\n", "\r\n\r\n").replace("\t", " ")) == expected or "|" in text
    )
    assert numbers(table, expected) == expected


@pytest.mark.parametrize("game", GAMES)
def test_every_foe_of_the_bestiary_reads_back_from_its_reading(library, game):
    table = seated(library, game, [])
    for foe in foes.catalog(table):
        line = numbers(table, foe.name)
        assert numbers(table, f"Old {line}") == f"Old {line}"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", BLOCKS, ids=lambda text: text[:9])
def test_a_read_foes_attacks_and_armor_read_back_in_its_editor(library, game, text):
    table = seated(library, game, [])
    foe, rules = foes.read(table, text).foe, table.rules.foes
    assert rules.with_attacks(foe, rules.typed_attacks(foe), table.content) == foe
    assert rules.with_armor(foe, rules.typed_armor(foe), table.content) == foe


def test_abilities_are_moves_or_the_first_notes_and_no_word_is_lost(barrows, brigand):
    beast = foes.read(barrows, WORLD).foe
    assert beast.moves[1:] == ("Move through a shut door", "Attack the one who ran")
    assert "Group, Planar" in beast.notes
    notes = foes.read(brigand, FIFTH).foe.notes
    assert notes.startswith("Feeler: plus 3 (1d6) cold damage.\nDamage Immunities acid\nSlick.")
    assert all(words in notes for words in ("Net (Recharge", "Bedroll’s own", "swim 30 ft"))
    read = reading(barrows, "Troll HD 6+3; AC 4[15]; Save 11; Regenerate 3hp/round")
    assert (read.kept, read.unused) == (("Regenerate 3hp/round",), ("Save 11",))


@pytest.mark.parametrize(("throws", "damage"), [(((2,), (7,)), 7), (((9,), (3,)), 9)])
def test_of_two_unlike_dice_both_are_rolled_and_the_higher_counts(library, barrows, throws, damage):
    text = "Manticore 6 HP, 15 STR, 12 WIL, tail (d8+d10)"
    assert numbers(barrows, text).endswith("Tail d10+d8 keep highest")
    foe = foes.read(barrows, text).foe
    assert foe_text.with_attacks(foe, foe_text.typed_attacks(foe)) == foe
    send(library, Command.of(fights.add_foes, barrows, text))
    send(library, Command.of(blows.roll_blow, barrows, barrows.fight.foes[0].id), *throws)
    assert barrows.fight.last_roll.total == damage


def test_a_third_unlike_die_is_shown_as_not_used(barrows):
    assert "the d6 of d10+d8+d6" in reading(barrows, "Hydra 6 HP, 9 WIL, maw (d10+d8+d6)").unused


def test_a_forum_s_tags_are_no_part_of_a_foe(barrows):
    pasted = "[quote][b]Rat[/b]\n[b]HP:[/b] 3, [i]bite[/i] d4[/quote]"
    assert numbers(barrows, pasted) == "Rat: 3 HP · armor 0 · Bite d4"


def test_a_range_of_hp_is_not_guessed_at(barrows):
    with pytest.raises(Refused, match="Type the HP"):
        reading(barrows, "Swarm: HP 10-15, bite d4")


@pytest.mark.parametrize(
    "text",
    [
        "Eel: HP 2, bite d4\nPike: HP 9, bite d8",
        "- Eel: HP 2, bite d4\n\n- Pike: HP 9, bite d8",
        "Eel: HP 2, bite d4; Pike: HP 9, bite d8",
        "Eel (HP 2, bite d4) and 1 pike (HP 9, bite d8)",
        "Eel\nAC 9\nHP 2\nAtt: bite (1d4)\nPike\nAC 9\nHP 9\nAtt: bite (1d8)",
    ],
)
def test_each_foe_of_one_paste_is_read(barrows, text):
    assert reading(barrows, text).understood == (
        "Eel: 2 HP · armor 0 · Bite d4 · morale 3",
        "Pike: 9 HP · armor 0 · Bite d8 · morale 3",
    )


def test_blocks_of_any_games_read_together_as_they_do_apart(barrows):
    apart = [reading(barrows, one).understood[0] for one in BLOCKS]
    assert list(reading(barrows, "\n".join(BLOCKS)).understood) == apart


@pytest.mark.parametrize(
    "rest",
    [
        "Regeneration: 3 hp",
        "- Calls up rats (2 HP, bite d4)",
        "Its web can be cut. Web (AC 10; hp 5)",
    ],
)
def test_hp_among_its_abilities_make_no_second_foe(barrows, rest):
    assert len(reading(barrows, f"Troll: HP 20, claw d6\n{rest}").understood) == 1


def test_all_the_foes_of_a_paste_enter_or_are_planned_in_one_step(barrows):
    barrows.do(fights.add_foes, "2 eels: HP 2, bite d4\nPike: HP 9, bite d8")
    assert [one.name for one in barrows.fight.foes] == ["Eel 1", "Eel 2", "Pike"]
    plan = barrows.add("plan", name="Tonight", encounters=[{"id": "e", "name": "Weir"}])
    barrows.do(plans.add_foes, plan.id, "e", "3 eels and d4 pikes")
    (weir,) = barrows.library.get(plan.id).encounters
    assert [(one.name, one.count) for one in weir.foes] == [("Eel", 3), ("Pike", 4)]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("3 barrow rat", "Barrow rat ×3"),
        ("barrow rat x3", "Barrow rat ×3"),
        ("two wolves", "Moor wolf ×2"),
        ("2d4 wolves", "Moor wolf ×2d4"),
    ],
)
def test_a_known_name_takes_a_count(barrows, text, name):
    assert numbers(barrows, text).startswith(f"{name}: ")


@pytest.mark.parametrize("name", ["Acolyte 2", "Mac the Knife", "One Eye", "Ghoul: the elder"])
def test_a_mere_name_stays_as_it_is_and_needs_its_hp(barrows, name):
    assert numbers(barrows, name, hp=read_amount("4")) == f"{name}: 4 HP · armor 0 · Blow d6"
    with pytest.raises(Refused, match="Type the HP"):
        foes.read(barrows, name)


@pytest.mark.parametrize("text", ["Eel: AC 6", "Eel: HD lots"])
def test_a_block_without_hp_says_so(barrows, text):
    with pytest.raises(Refused, match="Type the HP"):
        foes.read(barrows, text)


def test_what_is_typed_beside_the_text_overrules_it(brigand):
    given = {"hp": read_amount("9"), "armor": "chainmail", "count": 2, "attacks": "mace"}
    assert numbers(brigand, CAIRN, called="Reed", **given) == "Reed ×2: 9 HP · armor 4 · Mace"


def test_dice_for_a_count_are_rolled_as_the_foes_enter(brigand):
    brigand.do(fights.add_foes, TypedDice([1, 2]), "2d4 eels: 2 hp")
    assert [foe.name for foe in brigand.fight.foes] == ["Eel 1", "Eel 2", "Eel 3"]
    brigand.do(plans.add_plan)
    plan = brigand.listed("plan")[0].id
    brigand.do(plans.add_encounter, plan)
    encounter = brigand.library.get(plan).encounters[0].id
    brigand.do(plans.add_foes, plan, encounter, "d6 wolves")
    assert plans.find(brigand, plan, encounter)[1].foes[0].counted_name() == "Wolf ×d6"
    brigand.do(plans.start_encounter, TypedDice([2]), plan, encounter)
    assert [foe.name for foe in brigand.fight.foes[3:]] == ["Wolf 1", "Wolf 2"]


def test_a_foe_fights_with_its_magic_sword_and_leaves_it(barrows):
    foe = foes.read(barrows, "Knight: 9 HP, +1 sword, shield +1").foe
    assert (foe.attacks[0].formula(), foe.armor) == ("d6+2", 2)
    left = barrows.rules.foes.gear(foe, barrows.content)
    assert [(one.name, one.facts()) for one in left] == [
        ("+1 sword", "d6+2"),
        ("Shield +1", "armor +2"),
    ]
