"""Export files as people save them, and files that are no exports at all."""

import copy
import json
import tracemalloc
import unicodedata
import zlib
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.exchange.bundle import read_files
from bedroll.core.exchange.exporting import ATTACHMENT
from bedroll.core.exchange.limits import MAX_BYTES
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.file import PdfFile

from support.characters import rolled
from support.library import add, book, bundle_of, campaign_in, contents, file_of, picture, take


@pytest.fixture
def party(library):
    portrait = library.add_portrait(picture())
    return [add(library, rolled(id, 3, 5, name="Dvořák", portrait=portrait)) for id in GAMES]


@pytest.fixture
def clean(library, party):
    return file_of(library, *(one.id for one in party), journal=True)


@pytest.fixture
def campaigns(library):
    return file_of(library, *(campaign_in(library, id).id for id in GAMES))


def rewritten(value, keys=str, values=lambda key, value: value, key=""):
    if isinstance(value, dict):
        return {keys(name): rewritten(one, keys, values, name) for name, one in value.items()}
    if isinstance(value, list):
        return [rewritten(one, keys, values, key) for one in value]
    return values(key, value)


def redone(**how):
    return lambda text: json.dumps(rewritten(json.loads(text), **how)).encode()


WORDS = ("game", "kind", "status", "place", "rest", "bedroll")
FORMS = {
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "keys in other case": redone(keys=lambda key: f" {key.replace('_', ' ').title()}"),
    "words in other case": redone(values=lambda k, v: f" {v.upper()} " if k in WORDS else v),
    "spaces": redone(values=lambda k, v: f" {v} " if k in ("name", "id", "record") else v),
    "quoted numbers": redone(values=lambda k, v: f" {v} " if isinstance(v, int | float) else v),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_as_people_save_it_reads_the_same(clean, party, form):
    bundle = bundle_of(form(clean.decode()))
    assert [one.record for one in bundle.copies.values()] == party
    assert bundle.contents[0].lines == bundle_of(clean).contents[0].lines


@pytest.mark.parametrize("silver", ["1.250", "1,250", "1 250", 1250.0])
def test_thousands_read_the_same_from_any_locale(clean, party, silver):
    raw = json.loads(clean)
    raw["records"][0]["data"]["silver"] = silver
    assert bundle_of(json.dumps(raw).encode()).copies[party[0].id].record.silver == 1250


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"slver": 1}, "record 1 “Dvořák”, slver: there is no such field. Did you mean “silver”"),
        ({"status": "ded"}, "status: “ded” is not one of the choices. Did you mean “dead”"),
        ({"hp": -1}, "hp: “-1” should be at least 0"),
        ({"hp": "lots"}, "hp: “lots” should be a whole number"),
        ({"hp": True}, "should be a whole number"),
        ({"HP": 2}, "“hp” is given twice"),
        ({"game": "chess"}, "no game called “chess”"),
        ({"items": [{"name": "Lute", "quantity": 0}]}, "items 1 “Lute”, quantity: “0” should"),
        ({"notes": "x" * 200_001}, "the limit is 200,000 characters"),
        ({"conditions": ["x"] * 2_001}, "the limit is 2,000 entries"),
        ({"conditions": [""] * 500_000}, "the limit is 200,000 values"),
        ({"name": None}, "name: this can't be empty"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_place(clean, fields, words):
    with pytest.raises(Refused, match=words):
        bundle_of(edited(clean, **fields))


def test_an_item_of_no_known_kind_is_named(clean):
    with pytest.raises(Refused, match=r"items \d “.*”: “wepon” .* Did you mean “weapon”"):
        bundle_of(b'"kind": "wepon"'.join(clean.rsplit(b'"kind": "gear"', 1)))


FOREIGN = {
    "is empty": b" \r\n",
    "is a picture": picture(),
    "is JSON, but not a file that Bedroll exported": b'{"name": "Wren", "class": "Bard"}',
    "is not a Bedroll file": b"name,hp\nWren,4\n",
    "a PDF that is cut off": b"%PDF-1.4 and no more",
    "nested too deeply": b"[" * 100_000,
    "newer Bedroll": b'{"bedroll": "export", "format": 4, "spaceships": []}',
    "holds no characters": b'{"bedroll": "export", "format": 1}',
    "“format” is given twice": b'{"bedroll": "export", "format": 1, "format": 1}',
    "line 2, column 1: not valid JSON": b'{"bedroll": "export"\n"format": 1}',
    "number that is too long": b'{"format": ' + b"9" * 9_000 + b"}",
}


@pytest.mark.parametrize("words", FOREIGN)
def test_a_foreign_file_is_called_what_it_is(words):
    with pytest.raises(Refused, match=words):
        bundle_of(FOREIGN[words])


def test_a_file_cut_off_anywhere_says_so(clean):
    for length in range(1, len(clean) - 2, 97):
        with pytest.raises(Refused, match="cut off"):
            bundle_of(clean[:length])


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "film.bedroll").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(Refused, match="the limit is 250 MB"):
        read_files([path], book)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=4,
)


def check_import(library, data):
    """A file is refused with nothing changed, or gives records that can be stored and read."""
    before = contents(library.folder)
    try:
        done = take(library, data)
    except Refused as refusal:
        assert "\n" not in str(refusal)
        assert contents(library.folder) == before
    else:
        for entry in library.listed(None):
            record = library.get(entry.id)
            assert record.model_validate_json(record.model_dump_json()) == record
        assert library.undo().label == done.label
        assert library.listed(None) == []


@settings(max_examples=150, suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=True), junk=JUNK)
def test_any_value_anywhere_is_taken_or_refused(clean, campaigns, other, random, junk):
    raw = json.loads(random.choice([clean, campaigns]))
    start = random.choice([raw, raw["journal"], *raw["records"]])
    shallow = random.random() < 0.4 and isinstance(start, dict)
    holder, key = random.choice([(start, key) for key in start] if shallow else [*places(start)])
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(junk)
    check_import(other, json.dumps(raw).encode())


@settings(suppress_health_check=list(HealthCheck))
@given(random=st.randoms(use_true_random=True), junk=st.binary(max_size=6))
def test_any_bytes_anywhere_are_taken_or_refused(clean, other, random, junk):
    at = random.randrange(len(clean))
    check_import(other, clean[:at] + junk + clean[at + random.randrange(6) :])


def edited(clean, **fields):
    raw = json.loads(clean)
    raw["records"][0]["data"] |= fields
    return json.dumps(raw).encode()


def test_null_for_a_text_is_no_text(clean, party):
    assert bundle_of(edited(clean, notes=None)).copies[party[0].id].record.notes == ""


def test_a_pasted_item_gets_an_id_of_its_own_and_always_the_same(clean, party, other):
    data = edited(clean, items=[{"id": "x", "name": "Lute"}, {"id": "x", "name": "Drum"}])
    take(other, data)
    assert len({item.id for item in other.get(party[0].id).items}) == 2
    assert take(other, data) is None


def test_text_before_an_export_is_named_as_the_fault(clean):
    with pytest.raises(Refused, match="stray text before"):
        bundle_of(b"```json\n" + clean + b"```")


def test_too_many_records_are_refused_before_they_are_parsed():
    with pytest.raises(Refused, match="the limit is 50,000 records"):
        bundle_of(b'{"bedroll": "export", "records": [' + b'{"data": not even JSON' * 50_001)


def sheet_with(attached):
    file = PdfFile("")
    file.add(Drawing(9, 9))
    return file.finish((ATTACHMENT, attached)).data


def test_an_attachment_past_the_limit_is_refused_before_it_is_all_unpacked(clean, monkeypatch):
    monkeypatch.setattr("bedroll.core.exchange.pdf.parts.MAX_BYTES", 1_000_000)
    assert bundle_of(sheet_with(clean)).copies
    sheet = sheet_with(b" " * 30_000_000)
    tracemalloc.start()
    try:
        with pytest.raises(Refused, match="more than the limit of 1 MB"):
            bundle_of(sheet)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_pdf_spoiled_anywhere_is_taken_whole_or_refused(clean):
    sheet, whole = sheet_with(clean), bundle_of(clean).copies
    for place in range(10, len(sheet), 61):
        for spoiled in sheet[:place], sheet[:place] + b"\0\0" + sheet[place + 2 :]:
            with suppress(Refused):
                assert bundle_of(spoiled).copies == whole


def test_damage_that_leaves_an_attachment_readable_is_still_refused(library, monkeypatch):
    monkeypatch.setattr(zlib, "compress", lambda data, *_, real=zlib.compress: real(data, 0))
    sheet = sheet_with(file_of(library, add(library, silver=1234).id))
    assert bundle_of(sheet).copies
    with pytest.raises(Refused, match="damaged"):
        bundle_of(sheet.replace(b'"silver": 1234', b'"silver": 9234'))
