import json
import tomllib
import unicodedata
from contextlib import suppress
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bedroll import resources
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.content.packs import builtin
from bedroll.core.homebrew.editing import open_tables
from bedroll.core.homebrew.packfile import MAX_BYTES, check_pack, pack_bytes, parse_pack, read_pack
from bedroll.core.homebrew.schema import schema

from support.homebrew import FLAIL, example, shelve

SAMPLES = Path(__file__).parent / "samples"


def parse(text):
    return parse_pack(text if isinstance(text, bytes) else text.encode(), "forge.toml")


def refusal(text):
    with pytest.raises(Refused) as caught:
        parse(text)
    return str(caught.value)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_example_fills_every_open_table_and_draws_no_caution(game_id):
    pack = read_pack(example(game_id))
    assert all(getattr(pack, table) for table in open_tables(type(pack)))
    (verdict,) = check_pack(example(game_id)).splitlines()
    assert verdict.startswith(f"{game_id}.toml is valid: “{pack.name}”, for {GAMES[game_id].title}")


@pytest.mark.parametrize("game_id", GAMES)
def test_the_shipped_schema_is_current_and_judges_packs(game_id):
    shipped = json.loads((resources.FOLDER / "schemas" / f"{game_id}.schema.json").read_bytes())
    assert shipped == schema(game_id), "Run scripts/schemas.py."
    raw = tomllib.loads(example(game_id).read_text(encoding="utf-8"))
    jsonschema.validate(raw, shipped)
    raw["spells"][0]["damage"] = "lots"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(raw, shipped)


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_every_released_format_still_opens_with_all_its_values(sample):
    """The samples are frozen: add one for a new format, and never edit these."""

    def holds(read, written):
        if isinstance(written, dict):
            return all(holds(read[key], value) for key, value in written.items())
        if isinstance(written, list):
            return all(holds(*pair) for pair in zip(read, written, strict=True))
        return read == written

    pack = read_pack(sample)
    written = tomllib.loads(sample.read_text(encoding="utf-8"))
    assert holds(pack.model_dump(), written | {"format": 3})
    assert parse(pack_bytes(pack)) == pack


@pytest.mark.parametrize("game_id", GAMES)
def test_anything_built_in_can_be_written_as_homebrew(game_id):
    kind = game(game_id).pack
    pack = builtin(kind).but(**dict.fromkeys(kind.fixed_tables, ()))
    assert parse(pack_bytes(pack)) == pack


@pytest.mark.parametrize(
    "untidy",
    [
        "\ufeff" + FLAIL.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", FLAIL),
        FLAIL.replace("weapons", "Weapons").replace("dice", "DICE").replace("game", "Game"),
        FLAIL.replace('"brigand"', '" Brigand "').replace('"Fléau"', '"  Fléau "'),
        FLAIL.replace("= 4", '= " +4 "').replace("true", '"True"'),
        FLAIL.replace('["str"]', '"STR"').replace('"ignore_shields"', '"Ignore shields"'),
        FLAIL.replace("two_handed", "two-handed").replace('"run3"', '"Run 3"'),
        'Format = "1"\n' + FLAIL,
    ],
)
def test_an_untidy_file_reads_as_the_clean_one(untidy):
    assert parse(untidy) == parse(FLAIL)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("damage", "damgae", "1 “Fléau”, damgae: there is no such field. Did you mean “damage”?"),
        ("ignore_shields", "ignore_sheilds", "specials 1 “Wrap”, effect: “ignore_sheilds” is not"),
        ("ignore_shields", "ignore_sheilds", "Did you mean “ignore_shields”?"),
        ("weapons", "wepons", "Did you mean “weapons”?"),
        ('"brigand"', '"brigend"', "game: there is no “brigend”. Did you mean “brigand”?"),
        ('game = "brigand"', "", "names no game"),
        ("dice = 2", "dice = 200", "dice: “200” should be at most 50."),
        ("dice = 2", 'dice = "two"', "dice: “two” should be a whole number."),
        ('id = "flail"', "", "weapons 1 “Fléau”, id: this is missing."),
        ('"Fléau"', "“Fléau”", "line 6 (name = “Fléau”): use straight quotes"),
        ('"Fléau"', "Fléau", "line 6 (name = Fléau): put text in quotes"),
        ("damage = 4", "damage = 1,000", "line 9 (damage = 1,000): put text in quotes, and write"),
        ("dice = 2", "dice =\u00a02", "line 8 (dice = 2): it holds an invisible character"),
        ("dice = 2", "dice = 2\ndice = 3", "line 9 (dice = 3): this is given twice"),
        ('name = "Forge"', 'name = "Forge"\ncampaign = "x"', "campaign: there is no such field"),
        ('name = "Forge"', 'name = "Forge"\nformat = 4\nships = 1', "needs a newer Bedroll"),
    ],
)  # fmt: skip
def test_a_fault_is_named_with_its_place(old, new, said):
    message = refusal(FLAIL.replace(old, new))
    assert message.startswith("forge.toml")
    assert said in message


def test_two_entries_cannot_share_an_id():
    twice = FLAIL + '[[weapons]]\nid = "Flail"\nname = "Other"\n'
    assert "weapons 2 “Other”, id: entry 1 has the same one" in refusal(twice)


def test_the_level_table_is_closed():
    levels = 'game = "bnb"\nname = "More"\n[[levels]]\nid = "11"\nname = "Eleven"\n'
    assert "levels: a pack can't add to this table" in refusal(levels)


def test_check_pack_points_out_names_that_lead_nowhere(home):
    text = example("beasts-and-barrows").read_text(encoding="utf-8")
    text = text.replace('"Survival"', '"Survivle"')
    note = check_pack(shelve(home, text, "fen.toml")).splitlines()[1]
    assert note.startswith("Note: fen.toml, classes 1 “Fenwalker”, skills: “Survivle”")
    assert note.endswith("Did you mean “Survival”?")


@pytest.mark.parametrize(("field", "name"), [("weapons", "Eel spear"), ("armor", "Reed coat")])
def test_a_class_s_weapons_and_armor_are_looked_for_among_the_gear(home, field, name):
    text = example("beasts-and-barrows").read_text(encoding="utf-8")
    text = text.replace(f'{field} = ["{name}"', f'{field} = ["{name}s"')
    (note,) = check_pack(shelve(home, text, "fen.toml")).splitlines()[1:]
    assert f"{field}: “{name}s”" in note
    assert note.endswith(f"Did you mean “{name}”?")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "is empty"),
        (b"# nothing\n", "is empty"),
        (FLAIL.encode()[:-4], "cut off"),
        (b"\xff\xd8\xff\xe0\x00\x10JFIF", "is a picture, not a pack"),
        (b"%PDF-1.7\n", "is a PDF, not a pack"),
        (b'{"name": "Wren"}', "is JSON, not a pack"),
        (b'[project]\nname = "other"\n', "not a Bedroll pack"),
        (FLAIL.encode("cp1252"), "line 6: this is not UTF-8"),
        (b"#" * (MAX_BYTES + 1), "the limit is 1 MB"),
        (b"a = " + b"[" * 100_000, "nested too deeply"),
        (b"a." * 400_000 + b"a = 1", "nested too deeply"),
        (b"a = " + b"9" * 5_000, "too long"),
        (FLAIL.replace("Wrap", "w" * 301).encode(), "the limit is 300 characters"),
        ((FLAIL + '[[skills]]\nid = "a"\nname = "a"\n' * 2001).encode(), "limit is 2,000 entries"),
        (b"a = [" + b"1," * 200_000 + b" not even TOML", "the limit is 200,000 values"),
        (FLAIL.encode() + b"[[weapons.specials]]\n" * 11_000, "faults, too many to list"),
        (b"".join(b"k%d = 1\n" % number for number in range(2_001)), "has 2,001 fields"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_empty_foreign_or_outsize_file_says_so(home, data, said):
    with pytest.raises(Refused, match=said):
        read_pack(shelve(home, data))


def test_a_pack_too_large_to_read_back_is_not_written():
    pack = parse(FLAIL)
    long = tuple(pack.weapons[0].but(id=str(n), text="x" * 200_000) for n in range(6))
    with pytest.raises(Refused, match="too large for one file"):
        pack_bytes(pack.but(weapons=long))
    with pytest.raises(Refused, match="too large for one file"):
        pack_bytes(pack.but(about="." * 200_000))


@given(st.text(max_size=60))
def test_any_text_survives_writing_and_reading(text):
    pack = parse(FLAIL).but(about=text, author=text)
    assert parse(pack_bytes(pack)) == pack


VALUES = st.sampled_from(
    ["1", "-1", "1e9", "nan", "true", '""', '"x"', "[]", "[[1]]", "{}", "{a = 1}", "1979-05-27"]
)


@settings(max_examples=200)
@given(st.sampled_from(list(GAMES)), st.data())
def test_a_mangled_pack_is_read_or_refused_and_never_crashes(game_id, data):
    lines = example(game_id).read_bytes().splitlines()
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(lines) - 1))
        key = lines[place].partition(b"=")[0]
        lines[place] = data.draw(
            VALUES.map(lambda value, key=key: key + b"= " + value.encode())
            | st.binary(max_size=8)
            | st.sampled_from(lines)
        )
    with suppress(Refused):
        pack = parse(b"\n".join(lines))
        assert parse(pack_bytes(pack)) == pack
