"""Folders of Markdown, into a campaign and out of it."""

import os
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from bedroll.core.adventures import limits
from bedroll.core.adventures.exporting import adventures, export_folder
from bedroll.core.adventures.importing import import_adventures, told
from bedroll.core.adventures.reading import read_adventure
from bedroll.core.audience import GM, TABLE
from bedroll.core.base import progress
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Step
from bedroll.core.campaign import handouts
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.campaign.founding import start_campaign
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.pages import page_rows
from bedroll.core.cli.main import main
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.exchange import exporting
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import pictures
from bedroll.core.storage import portraits
from bedroll.core.table.view import shown_handouts

from support.library import campaign_in, change, delete, file_of, take


def png(colour, side=700):
    file = BytesIO()
    Image.new("RGB", (side, side), colour).save(file, "PNG")
    return file.getvalue()


VAULT = {
    "The Mill.md": "---\ntags: [SECRET]\n---\nAsk [[Miller|him]] at [[Places/Weir#2. Sluice]].\n"
    "%% SECRET: ![[traps.png]] %%\n![[map.png|300]]\n`[[Miller]]` [[Nowhere]] [[#Top]]\n",
    "People/Miller.md": "---\naliases: [Old Tom]\n---\n![His face](../art/old%20tom.png)\n"
    "[The weir](../Places/Weir.md) and [[Notes]], [a site](https://example.org/Weir.md)",
    "People/Notes.md": "On people. [[old tom]]",
    "Places/Notes.md": "| a | b |\n|---|---|\n| [[Miller\\|Tom]] | [it](Weir.md) |",
    "Places/Weir.md": "## 2. Sluice\r\n![[Notes]]\r\n",
    "Places/the-old-race.md": "# The Old Race\nDry.",
    "Empty.md": "",
    "art/map.png": png("white"),
    "art/traps.png": png("red"),
    "art/old tom.png": png("blue", 20),
    "art/unused.png": png("green", 20),
    ".obsidian/app.md": "Settings",
}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def files_in(folder):
    found = (one for one in folder.rglob("*") if one.is_file())
    return {one.relative_to(folder).as_posix(): one.read_bytes() for one in found}


def new_campaign(library, name="Road", game="beasts-and-barrows"):
    step = run(library, Command.of(start_campaign, "", game, name, ()))
    return CampaignReader(library, step.changes[0].state.id)


@pytest.fixture
def reader(library):
    return new_campaign(library)


@pytest.fixture
def vault(tmp_path):
    return write(tmp_path / "The Mill", VAULT)


def bring(reader, path, keep=None):
    return import_adventures(reader, [read_adventure(path)], {}, keep)


def notes(reader):
    return {f"{one.folder}/{one.name}": one for one in reader.readable(reader.listed("note"))}


def leads_to(reader, note):
    found = Links(reader.library, reader.id).inside(note.notes)
    return [one.target and reader.record(one.target.id).source for one in found]


def test_a_vault_arrives_hidden_in_its_folders_as_one_step(reader, library, vault):
    imported = bring(reader, vault)
    found = notes(reader)
    assert sorted(found) == [
        f"The Mill/{name}"
        for name in (
            *("Empty", "People/Miller", "People/Notes", "Places/Notes", "Places/The Old Race"),
            *("Places/Weir", "The Mill", "art/unused"),
        )
    ]
    assert imported.arrivals[0].theirs.name == "The Mill"
    assert all(one.gm_only for one in found.values())
    miller = found["The Mill/People/Miller"]
    assert (miller.topic, found["The Mill/Places/Weir"].topic) == ("person", "place")
    assert leads_to(reader, miller) == ["The Mill/Places/Weir.md", "The Mill/People/Notes.md"]
    assert leads_to(reader, found["The Mill/People/Notes"]) == [miller.source]
    assert leads_to(reader, found["The Mill/Places/Weir"]) == ["The Mill/Places/Notes.md"]
    links = Links(library, reader.id)
    assert links.editable(found["The Mill/Places/Notes"].notes).endswith(
        "| [[Miller\\|Tom]] | [[Weir\\|it]] |"
    )
    assert "`[[Miller]]` [[Nowhere]] [[#Top]]" in found["The Mill/The Mill"].notes
    (face,) = pictures(miller.notes, links)
    assert (face.caption, links.whole_picture(face.key)) == ("His face", VAULT["art/old tom.png"])
    library.undo()
    assert not notes(reader)


def test_importing_again_updates_and_never_doubles_deletes_or_reveals(reader, library, vault):
    bring(reader, vault)
    before = notes(reader)
    assert {one.status for one in bring(reader, vault).arrivals} == {"same"}
    assert notes(reader) == before
    delete(library, before["The Mill/Places/Notes"].id)
    change(library, before["The Mill/Places/Weir"].id, gm_notes="Mine", folder="Moved")
    (vault / "Empty.md").unlink()
    write(vault, {"Places/Weir.md": "Wet", "Nowhere.md": "Here"})
    adventure = read_adventure(vault)
    said = told([adventure], import_adventures(reader, [adventure], {}))
    assert said.startswith("The Mill: 1 note added, for your eyes only; 2 notes updated;")
    assert said.endswith("1 note left in the bin.")
    after = notes(reader)
    assert (after["Moved/Weir"].notes, after["Moved/Weir"].gm_notes) == ("Wet", "Mine")
    assert "The Mill/Empty" in after
    assert "The Mill/Nowhere.md" in leads_to(reader, after["The Mill/The Mill"])
    write(vault, {"Places/Weir.md": "Dry"})
    for part in (vault / "Places", vault / "Places/Weir.md"):
        bring(reader, part)
        assert notes(reader).keys() == after.keys()
    assert notes(reader)["Moved/Weir"].notes == "Dry"


@pytest.mark.parametrize("here", [{"notes": "Mine"}, {"gm_only": False}])
@pytest.mark.parametrize("keep", ["mine", "theirs", "both"])
def test_it_asks_before_changing_an_edited_or_revealed_note(reader, library, tmp_path, here, keep):
    path = write(tmp_path, {"Inn.md": "First"}) / "Inn.md"
    bring(reader, path)
    id = notes(reader)["/Inn"].id
    change(library, id, **here)
    mine = library.get(id)
    assert not bring(reader, path).unanswered
    path.write_text("Second")
    assert len(bring(reader, path).unanswered) == 1
    assert library.get(id) == mine
    bring(reader, path, keep)
    assert library.get(id).notes == ("Second" if keep == "theirs" else mine.notes)
    assert library.get(id).gm_only == mine.gm_only
    others = [(one.notes, one.gm_only) for one in notes(reader).values() if one.id != id]
    assert others == ([("Second", True)] if keep == "both" else [])
    assert not bring(reader, path).unanswered


def test_an_adventure_that_was_deleted_whole_comes_back_hidden(reader, library, tmp_path):
    path = write(tmp_path, {"Inn.md": "First"}) / "Inn.md"
    bring(reader, path)
    id = notes(reader)["/Inn"].id
    change(library, id, gm_only=False)
    delete(library, id)
    bring(reader, path)
    assert [(one.id, one.gm_only) for one in notes(reader).values()] == [(id, True)]


def test_nothing_outside_the_folder_is_read(reader, tmp_path):
    write(
        tmp_path,
        {"out/a.png": png("red", 9), "out/b.md": "OUTSIDE", "in/art/near.png": png("blue", 9)},
    )
    names = ("../out/a.png", tmp_path / "out/a.png", "link.png", "linked/a.png", ".dot/a.png")
    text = "".join(f"![]({name})\n" for name in names)
    folder = write(
        tmp_path / "in",
        {"a.md": f"{text}![[near.png]]", ".dot/a.png": png("red", 9), "other.png": png("black", 9)},
    )
    if os.name != "nt":
        (folder / "link.png").symlink_to(tmp_path / "out/a.png")
        (folder / "link.md").symlink_to(tmp_path / "out/b.md")
        (folder / "linked").symlink_to(tmp_path / "out")
    lone = read_adventure(folder / "a.md")
    assert [one.data for one in lone.pictures.values()] == [png("blue", 9)]
    assert lone.pages[0].text.startswith(text)
    assert "were not found" in lone.notices[0]
    whole = read_adventure(folder)
    assert [one.path for one in whole.pages] == ["a.md", "other.png"]


@pytest.mark.parametrize(
    ("limit", "files", "words"),
    [
        ("MAX_NOTES", {f"{n}.md": "a" for n in range(4)}, "the limit is 3 notes"),
        ("MAX_ENTRIES", {f"{n}.pdf": "a" for n in range(4)}, "the limit is 3 files"),
        ("MAX_PICTURES", {f"{n}.png": "a" for n in range(4)}, "the limit is 3 pictures"),
        ("MAX_PICTURE_FILES", {"a.png": "abcd"}, "MB of pictures"),
        ("MAX_TEXT", {"a.md": "abcd"}, "MB of text"),
        ("MAX_DEPTH", {"a/b/c/d/e.md": "a"}, "more than 3 deep"),
        (None, {"a.md": "a" * 200_001}, "a.md is too long for one note"),
        (None, {"a.md": "é".encode("latin-1")}, "a.md, line 1: this is not UTF-8"),
        (None, {"a.md": "ab".encode("utf-16-le")}, "not UTF-8"),
        (None, {"a.pdf": "a"}, "no Markdown file"),
    ],
)
def test_a_refusal_names_its_cause(reader, tmp_path, monkeypatch, limit, files, words):
    if limit:
        monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(Refused, match=words):
        bring(reader, write(tmp_path / "in", files))
    assert not notes(reader)


def test_export_refuses_what_import_would(reader, vault, tmp_path, monkeypatch):
    bring(reader, vault)
    with pytest.raises(Refused, match="new or empty"):
        export_folder(reader, GM, vault)
    monkeypatch.setattr(limits, "MAX_PICTURES", 3)
    with pytest.raises(Refused, match="the limit is 3 pictures"):
        export_folder(reader, GM, tmp_path / "out")
    assert not (tmp_path / "out").exists()
    monkeypatch.setattr(exporting, "MAX_BYTES", 1_000)
    with pytest.raises(Refused, match="Its pictures are more than one file can hold"):
        file_of(reader.library, reader.id)


@pytest.mark.parametrize("at", ["Reading the pictures", "Saving the pictures", "Saving"])
def test_cancelling_changes_nothing(reader, library, vault, at):
    def cancel(doing, done, _total):
        if doing == at and done == 2:
            raise progress.Stopped

    listening = progress.listener.set(cancel)
    with pytest.raises(progress.Stopped):
        bring(reader, vault)
    progress.listener.reset(listening)
    assert not notes(reader)
    assert not portraits.read(library.database, portraits.portrait_key(VAULT["art/map.png"]))


@pytest.mark.parametrize("game", ["beasts-and-barrows", "brigand"])
def test_a_campaign_s_writing_comes_back_the_same(library, vault, tmp_path, game):
    reader = campaign_in(library, game)
    bring(reader, vault)
    face = library.add_portrait(png("grey"))
    odd = ['A/B: "c" [d] #1?', "con", ".hidden", "Weir", "weir"]
    made = [reader.new("note", name=name, gm_notes="%% a %% b", portrait=face) for name in odd]
    text = " ".join(f"[[#{one.id}]]" for one in made)
    made.append(reader.new("note", name="All", notes=text, foe="Wolf"))
    made.append(reader.new("table", name="Omens", results="1-5 Crows\n6 Doom"))
    for one in made:
        library.commit(lambda one=one: Step.create(one))
    export_folder(reader, GM, tmp_path / "first")
    first = files_in(tmp_path / "first")
    assert first["Pictures/map.png"] == VAULT["art/map.png"]
    assert first["The Mill/Places/the-old-race.md"] == b"# The Old Race\nDry."
    assert not re.search(rb"\[\[#[0-9a-f]{16}", b"".join(first.values()))
    assert {one.status for one in bring(reader, tmp_path / "first").arrivals} == {"same"}

    other = new_campaign(library, "Other", game)
    bring(other, tmp_path / "first")
    assert {one.status for one in bring(other, tmp_path / "first").arrivals} == {"same"}
    export_folder(other, GM, tmp_path / "second")
    assert files_in(tmp_path / "second") == first
    back = notes(other)
    targets = Links(library, other.id).inside(back["/All"].notes)
    assert [one.target.name for one in targets] == odd
    assert (back["/con"].gm_notes, back["/con"].portrait) == ("%% a %% b", face)
    assert (back["/All"].foe, back["/All"].topic, other.count("table")) == ("Wolf", "person", 1)


def test_one_adventure_goes_alone_under_its_own_name(library, vault, tmp_path):
    reader = campaign_in(library)
    bring(reader, vault)
    assert adventures(reader) == ["The Mill"]
    export_folder(reader, GM, tmp_path / "for Sam", "the mill")
    other = new_campaign(library, "Other")
    bring(other, tmp_path / "for Sam")
    assert notes(other).keys() == {name for name in notes(reader) if name.startswith("The Mill")}
    assert {one.status for one in bring(reader, tmp_path / "for Sam").arrivals} == {"same"}


def test_comments_reach_no_player_and_outlive_a_player_s_edit(
    reader, library, other, vault, tmp_path
):
    bring(reader, vault)
    mill = notes(reader)["The Mill/The Mill"]
    change(library, mill.id, folder="SECRET folder")
    run(library, Command.of(handouts.reveal, reader, mill.id))
    export_folder(reader, TABLE, tmp_path / "players")
    folder = files_in(tmp_path / "players")
    assert sorted(folder) == ["Pictures/map.png", "The Mill.md"]
    file = file_of(library, reader.id, secrets=False)
    shown = repr(shown_handouts(reader)) + markdown(chronicle(library, reader.id))
    everything = file + shown.encode() + folder["The Mill.md"]
    traps = portraits.portrait_key(VAULT["art/traps.png"]).encode()
    assert not re.search(b"SECRET|Weir|Sluice|traps|" + traps, everything)
    assert not list(page_rows(reader, TABLE, "secret"))

    take(other, file)
    (seen,) = pictures(other.get(mill.id).notes, Links(other, reader.id))
    assert portraits.whole(other.database, seen.key) == VAULT["art/map.png"]
    change(other, mill.id, notes=other.get(mill.id).notes.replace("Ask", "We asked"))
    change(library, mill.id, notes=mill.notes.replace("SECRET:", "SECRET, still:"))
    take(library, file_of(other, reader.id, secrets=False))
    wanted = mill.notes.replace("Ask", "We asked").replace("SECRET:", "SECRET, still:")
    assert library.get(mill.id).notes == wanted


def test_the_command_line(reader, library, vault, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("BEDROLL_HOME", str(library.folder))

    def bedroll(*words):
        return main(list(map(str, words)), print), "".join(capsys.readouterr())

    assert "add --campaign NAME" in bedroll("import", vault)[1]
    assert bedroll("import", vault, "--campaign", "Road", "--dry-run")[0] == 0
    assert not notes(reader)
    added = "The Mill: 8 notes added, for your eyes only.\n"
    assert bedroll("import", f"{vault}/", "--campaign", "Road") == (0, added)
    change(library, notes(reader)["The Mill/Empty"].id, notes="Mine")
    Path(vault, "Empty.md").write_text("Theirs")
    status, said = bedroll("import", vault, "--campaign", "Road")
    assert (status, said.split(":")[0]) == (1, "The Mill/Empty.md")
    assert bedroll("import", vault, "--campaign", "Road", "--keep", "theirs")[0] == 0
    export = "export", "--campaign", "Road", "--markdown", "-o", f"{tmp_path}/out/"
    assert "--players leaves them out" in bedroll(*export)[1]
    assert bedroll(*export, "--secrets")[0] == 0
    assert (tmp_path / "out/The Mill/Empty.md").read_text() == "Theirs"
