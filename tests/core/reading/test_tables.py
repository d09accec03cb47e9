import pytest

from bedroll.core.base.dice import TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.content.roll_tables import RollTable, roll_on
from bedroll.core.reading.tables import read_table

CROWS = "Crows sit in a row on the gate."


@pytest.mark.parametrize(
    ("pasted", "dice", "first", "last"),
    [
        ("Wolves\n\nRain\nA pedlar\n", "d3", "Wolves", "A pedlar"),
        ("• Wolves\r\n\uf0b7\tRain", "d2", "Wolves", "Rain"),
        ("2 wolves\n5 bandits\n1 bear", "d3", "2 wolves", "1 bear"),
        ("1 bear\n3 wolves\n6 bandits", "d3", "1 bear", "6 bandits"),
        ("2d6 wolves\nd4 bears", "d2", "2d6 wolves", "d4 bears"),
        ("1. 2 wolves\n2) Rain that\nnever ends", "d2", "2 wolves", "Rain that never ends"),
        ("d6\tEvent\n1–3\tWolves\n4 - 5\tRain\n6\t2d6 bears", "d6", "Wolves", "2d6 bears"),
        ("1 Wolves\n2 Rain\n3 Hail", "d3", "Wolves", "Hail"),
        ("| 2d6 | Event |\n|---|---|\n| 2-6 | Wolves |\n| 7-12 | Rain |", "2d6", "Wolves", "Rain"),
        ("01-50 Wolves\n51-00 Rain", "d100", "Wolves", "Rain"),
        ("11-36 Wolves\n41-66 Rain", "d66", "Wolves", "Rain"),
        ("Omens\nd2 Omen\n1 Crows sit in a row on\nthe gate.\n2 Rain", "d2", CROWS, "Rain"),
        ("Omens\nd2 Omen\nCrows sit in a row on\nthe gate.\nRain", "d2", CROWS, "Rain"),
        ("Omens\n- Crows sit in a row\n  on the gate.\n- Rain\n- Hail", "d3", CROWS, "Hail"),
        ("# Omens\n\nCrows\nRain", "d2", "Crows", "Rain"),
        ("Omens:\nCrows\nRain", "d2", "Crows", "Rain"),
        ("20 Omens\n1 Crows\n2 Fog\n3 Rain", "d3", "Crows", "Rain"),
        ("**1** Crows\n**2-3.** Fog\n__4__: *Rain*", "d4", "Crows", "Rain"),
        ("1-3\nCrows\n4\n2 bears\n5–6\nRain", "d6", "Crows", "Rain"),
        ('Roll,Omen\n1,Crows\n2,"Rain, then hail"', "d2", "Crows", "Rain, then hail"),
        ("\ufeff1;Crows\r\n2;Rain\r\n", "d2", "Crows", "Rain"),
        ("6- Crows\n7-9 Fog\n10+ Rain", "2d6", "Crows", "Rain"),
        ("6-: Crows\n7-9: Fog\n10+: Rain", "2d6", "Crows", "Rain"),
        ("2 or less Crows\n3 to 11 Fog\n12 or more Rain", "2d6", "Crows", "Rain"),
        ("d20\tOmen\n≤5\tCrows\n6-15\tFog\n>15\tRain", "d20", "Crows", "Rain"),
        ("1. Crows\n1. Fog\n1. Rain", "d3", "Crows", "Rain"),
        ("1- Crows\n2- Fog\n3- Rain", "d3", "Crows", "Rain"),
        ("1-5 Crows\n6-9 Fog\n0 Rain", "d10", "Crows", "Rain"),
        ("Roll d8+d4\n2-6 Crows\n7-12 Rain", "d8+d4", "Crows", "Rain"),
        ("d% Omen (for 1d4 days)\n01-50 Crows\n51-00 Rain", "d100", "Crows", "Rain"),
        ("|d2|Who|Why|\n|-|-|-|\n|1|Ann|Gold|\n|2|Bo|Spite|", "d2", "Ann · Gold", "Bo · Spite"),
        ("|d4||||\n|-|-|-|-|\n|1|Ann|3|Cy|\n|2|Bo|4|Dag|", "d4", "Ann", "Dag"),
        ("| Omen |\n|---|\n| Crows |\n| Rain |", "d2", "Crows", "Rain"),
        ("| 1 | Crows |\n| 2 | Rain |\n\nRoll each dawn.", "d2", "Crows", "Rain"),
        (
            "1 Lose 1 HP now\n2 Lose 2 HP now\n3 Lose 3 HP now",
            "d3",
            "Lose 1 HP now",
            "Lose 3 HP now",
        ),
        ("1 Crows sit in a row on the gate\n2 d4 wolves", "d2", CROWS[:-1], "d4 wolves"),
        ("d2 Curse\n1 -1 to hit\n2 +2 to hit", "d2", "-1 to hit", "+2 to hit"),
        ("1/2 Rain\n3/4 Sun\n5 & 6 Snow", "d6", "Rain", "Snow"),
        ("1~3 Rain\n4~6 Snow", "d6", "Rain", "Snow"),
        ("Roll 1-3: Rain\nOn a 4-5: Sun\n#6: Snow", "d6", "Rain", "Snow"),
        ("Rain 1-3\nSun 4-5\nSnow 6", "d6", "Rain", "Snow"),
        ("|Sky|d6|\n|-|-|\n|Rain|1-3|\n|Snow|4-6|", "d6", "Rain", "Snow"),
        ('"d6","Omen"\n"1-5","Crows"\n"6","Rain"', "d6", "Crows", "Rain"),
        ('Omen,d6\n"Crows, many",1-5\nRain,6', "d6", "Crows, many", "Rain"),
        ("\u200d1 Crows\n2 Fog\n3 👩\u200d🎨", "d3", "Crows", "👩\u200d🎨"),
        ("Room 1\nRoom 2", "d2", "Room 1", "Room 2"),
        ("Inns\n\nBoar\nCrown\nEel\nFox", "d4", "Boar", "Fox"),
        ("**Inns**\nBoar\nFox", "d2", "Boar", "Fox"),
        ("x\n" * 66, "a die of 66 sides", "x", "x"),
    ],
)
def test_a_list_is_read_as_people_paste_it(pasted, dice, first, last):
    results = read_table(pasted)
    assert (results.dice, results.rows[0].text, results.rows[-1].text) == (dice, first, last)


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("Wolves", "at least two"),
        ("1. Wolves\n2. Rain\n4. Hail", "skip or repeat at “4 Hail”"),
        ("1-3 Wolves\n3-6 Rain", "skip or repeat at “3 Rain”"),
        ("Omens\n1-3 Crows\n4 2d6 wolves\n6 Hares", "skip or repeat at “6 Hares”"),
        ("1 Wolves\n2 Rain\n4 Hail", "skip or repeat at “4 Hail”"),
        ("5. Wolves\n6. Rain\n7. Hail", "No dice roll from 5 to 7"),
        ("d8 Omen\n1 Crows\n2 Rain\n3 Hail", "says d8, which rolls 1 to 8"),
        ("|dice: 1d6|Omen|\n|3|Crows|\n|4-6|Rain|", "says d6, which rolls 1 to 6"),
        ("Omens (d4)\nCrows\nRain\nHail", "takes 4 results, and there are 3"),
        ("1 Crows\n2-3 Rain\n4+ Hail", "Write its dice above it"),
        ("1 Crows 1 Rain\n2 Fog 2 Hail\n3 Bells 3 Snow", "side by side"),
        ("d6 Name d6 Name\n1 Ann 4 Dag\n2 Bo 5 Eli\n3 Cy 6 Fen", "side by side"),
        ("|d2|Omen|d2|Sky|\n|-|-|-|-|\n|1|Crows|1|Rain|\n|2|Fog|2|Hail|", "side by side"),
        ("1. Crows\n2. Rain\n\nSky\n1. Fog\n2. Hail", "skip or repeat at “1 Fog”"),
        ("1 A long result with no stop\n2 One more just as long\n4 A third, as long", "skip"),
        ("1. Crows\n2.\n3. Hail", "no result for 2"),
        ("50% nothing\n30% wolves\n20% bandits", "ranges of a d100"),
        ("1 Bats, 2 Rats\n3 Cats, 4 Gnats", "a line of its own"),
        ("2 Ghost\n3-9 Deer\n10 Dragon", "from 2 to 10. Write its dice"),
        ("x\n" * 1001, "at most 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_list_that_cannot_be_rolled_says_why(pasted, message):
    with pytest.raises(Refused, match=message):
        read_table(pasted)


def test_a_wrapped_line_may_start_with_a_number():
    table = read_table(
        "Table 9\nd4 Curse\n1 The victim sleeps on and on for\n2 days.\n"
        "2 Milk sours anywhere within\n30 feet of them. Resisting is DC\n15.\n"
        "d4 Curse\n3 Their purse is lighter by\n50 Crowns each dawn.\n"
        "4 They forget their own name for\n5 hours."
    )
    assert table.reading()[:2] == (
        (
            "1. The victim sleeps on and on for 2 days.",
            "2. Milk sours anywhere within 30 feet of them. Resisting is DC 15.",
            "3. Their purse is lighter by 50 Crowns each dawn.",
            "4. They forget their own name for 5 hours.",
        ),
        ("Table 9", "d4 Curse", "d4 Curse"),
    )
    assert (table.title, table.names_dice) == ("Table 9", True)


def test_a_roll_finds_its_row_and_rolls_the_dice_in_it():
    table = read_table("6- Rain\n7-9 d4+1 wolves, 0d6 bears\n10+ Hail")
    rolled = roll_on(table, TypedDice((3, 4), (2,)), "Road")
    assert rolled == ("d4+1 (3) wolves, 0d6 bears", 7, (3, 4))
    assert roll_on(read_table("11-36 A\n41-66 B"), TypedDice((4,), (1,)), "")[:2] == ("B", 41)


def test_a_pack_s_table_must_be_ready_to_roll():
    with pytest.raises(Refused, match="at least two"):
        RollTable.checked(id="road", name="Road", results=["Rain"])


def test_a_pack_s_table_with_a_gap_opens_and_says_why_it_is_not_rolled():
    table = RollTable(id="omens", name="Omens", results=["1-3 Crows", "4 Wolves", "6 Hares"])
    assert "skip or repeat at “6 Hares”" in table.facts()
    with pytest.raises(Refused, match="skip or repeat"):
        table.read()


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        (
            (
                "[b]Omens[/b]\n[table][tr][th]d4[/th][th]Omen[/th][/tr][tr][td]1-3[/td]"
                "[td][i]Crows[/i], [url=//a.b]2d6[/url][/td][/tr][tr][td]4[/td][td]Rain[/td][/tr]"
                "[/table]"
            ),
            "**Omens**\n|d4|Omen|\n|-|-|\n|1-3|Crows, 2d6|\n|4|Rain|",
        ),
        (
            (
                '[TABLE="class: grid"]\n[TR]\n[TD]1[/TD]\n[TD]Crows\nAnd rooks[/TD]\n[/TR]\n'
                "[TR]\n[TD]2[/TD]\n[TD]Rain[/TD]\n[/TR]\n[/TABLE]\nRoll each dawn."
            ),
            "|1|Crows And rooks|\n|2|Rain|\n\nRoll each dawn.",
        ),
        ("|1|<b>Crows</b><br>2 rooks|\n|2|Rain|", "|1|Crows 2 rooks|\n|2|Rain|"),
        ("[table=head]Roll|Omen\n1|Crows\n2|Rain[/table]", "Roll|Omen\n1|Crows\n2|Rain"),
        (
            "[size=5][b]Omens[/b][/size][list][*]Crows[*]goblin[s][/list]",
            "# Omens\nCrows\ngoblin[s]",
        ),
        ("[LIST=1]\n[*]1 crow\n[*]3 rooks\n[/LIST]", "1. 1 crow\n2. 3 rooks"),
        ("[h2]Omens[/h2]\n[ol][li]Crows[/li][li]Rain[/li][/ol]", "# Omens\n1. Crows\n2. Rain"),
        ("[spoiler=Omens]\n[b]1[/b]. Crows\n[b]2[/b]. Rain[/spoiler]", "Omens\n1. Crows\n2. Rain"),
        ("[quote][color=#f00]1-5[/color] Crows\n6 Rain[/quote]", "1-5 Crows\n6 Rain"),
        (
            "<table><tr><td>1</td><td>Crows &amp; fog<tr><td>2</td><td>Rain</td></tr></table>",
            "|1|Crows & fog|\n|2|Rain|",
        ),
    ],
)
def test_a_forum_s_or_a_web_page_s_tags_read_as_the_clean_table(pasted, clean):
    assert read_table(pasted) == read_table(clean)


def test_two_numbered_lists_from_a_forum_are_not_run_together():
    with pytest.raises(Refused, match="skip or repeat"):
        read_table("[list=1][*]Crows[*]Rain[/list][list=1][*]Fog[*]Hail[/list]")
