"""Files in each released format. Every later Bedroll must open them, and lose nothing."""

import json
import shutil
from pathlib import Path

import pytest

from bedroll.core.exchange.exporting import everything
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.printout import Options
from bedroll.core.storage import history
from bedroll.core.storage.library import Library

from support.library import change, file_of, take

SAMPLES = Path(__file__).parent / "samples"
FORMATS = sorted(int(path.stem.removeprefix("export-")) for path in SAMPLES.glob("export-*"))
KINDS = {"character", "pack", "campaign", "session", "note", "goal", "fight", "bestiary"}


def within(part, whole):
    """Whether `whole` has all of `part`. It may have gained fields."""
    if isinstance(part, dict):
        return all(within(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return all(within(*pair) for pair in zip(part, whole, strict=True))
    return part == whole


def records(library):
    return {entry.id: library.get(entry.id) for entry in library.listed(None)}


def check_whole(library, other):
    """The sample is all there, prints, and is the same once saved and loaded again."""
    loaded = records(library)
    assert {record.kind for record in loaded.values()} >= KINDS
    (mage,) = library.named("character", "Żółć 熊太郎")
    assert loaded[mage.id].true_name == "Ashwing"
    assert library.portrait(loaded[mage.id].portrait).startswith(b"\xff\xd8")
    assert library.search(library.listed("campaign")[0].id, "gold").lines
    ids = [entry.id for entry in library.listed("character")]
    assert character_sheets(library, ids, Options()).pages >= len(ids)
    take(other, file_of(library, *everything(library)))
    with Library(other.folder) as again:
        assert records(again) == loaded


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_of_each_format_imports(library, other, format):
    data = (SAMPLES / f"export-{format}.bedroll").read_bytes()
    take(library, data)
    check_whole(library, other)
    for entry in json.loads(data)["records"]:
        entry["data"].pop("format", None)  # A pack's rises as it is read.
        assert within(entry["data"], library.get(entry["data"]["id"]).model_dump(mode="json"))


@pytest.mark.parametrize("format", FORMATS)
def test_a_library_of_each_format_opens_with_its_history(home, other, format):
    home.mkdir()
    shutil.copyfile(SAMPLES / f"library-{format}.sqlite", home / "library.sqlite")
    with Library() as library:
        check_whole(library, other)
        assert [one.entry.name for one in history.binned(library)] == ["Struck out"] * 2
        loaded = records(library)
        assert library.get(library.redo().ids[0]).day == 2
        steps = sum(1 for _ in iter(library.undo, None))
        assert records(library) == {}
        for _ in range(steps - 1):
            library.redo()
        assert records(library) == loaded
        assert change(library, next(iter(loaded)), name="Renamed").name == "Renamed"


@pytest.mark.parametrize("format", [1, 2])
def test_a_file_that_was_with_a_player_during_the_upgrade_still_merges(home, format):
    """That release wrote it, after A gave B their first item, found 50 silver and took a note."""
    home.mkdir()
    shutil.copyfile(SAMPLES / f"library-{format}.sqlite", home / "library.sqlite")
    answer = (SAMPLES / f"answer-{format}.bedroll").read_bytes()
    with Library() as library:
        party = library.listed("character", campaign=json.loads(answer)["records"][0]["data"]["id"])
        giver, taker = (library.get(entry.id) for entry in party)
        change(library, giver.id, silver=giver.silver + 7, player="Jo")
        take(library, answer, keep="mine")  # Its total does not include what was gained here.
        assert library.get(giver.id) == giver.but(
            silver=giver.silver + 57, player="Jo", notes="Wrote at home", items=giver.items[1:]
        )
        assert [one.name for one in library.get(taker.id).items] == [
            one.name for one in (*taker.items, giver.items[0])
        ]
        assert take(library, answer) is None
