"""Writing a campaign's notes, or one adventure's, as a folder of Markdown and pictures."""

import posixpath
import re
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from bedroll.core.adventures.folder import NAME_FILE
from bedroll.core.adventures.limits import Tally
from bedroll.core.adventures.properties import Parts, properties, put_together, stem_of
from bedroll.core.adventures.writings import Writing, safe_name, writings
from bedroll.core.audience import GM, Audience
from bedroll.core.base.embedded_pictures import PICTURE
from bedroll.core.base.errors import Refused
from bedroll.core.base.progress import tracked
from bedroll.core.base.text import counted, fold, list_first_few
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Note
from bedroll.core.content.roll_tables import CampaignTable
from bedroll.core.files.user_files import reason
from bedroll.core.notes.links import LINK, Links, written
from bedroll.core.storage.portraits import type_of_picture

_PICTURES = "Pictures"
_ADVICE = "Export one adventure at a time."


def adventures(reader: CampaignReader) -> list[str]:
    """The names of the top folders, and the titles of the notes that came as lone files."""
    entries = reader.listed("note")
    lone = (one.name for one in reader.readable(e for e in entries if not e.folder) if one.source)
    tops = (one.folder.split("/")[0].strip() for one in entries)
    return sorted({*filter(None, tops), *lone}, key=fold)


def export_folder(
    reader: CampaignReader, audience: Audience, path: Path, adventure: str = ""
) -> str:
    """All or nothing, into a folder that is new or empty. Gives what it holds, in words."""
    _check_place(path)
    chosen = writings(reader, audience)
    if adventure:
        adventure = next(
            (one for one in adventures(reader) if fold(one) == fold(adventure)), adventure
        )
        chosen = _of_adventure(reader, chosen, adventure)
    if not chosen:
        whose = "" if audience == GM else " that players may read"
        raise Refused(f"There is no writing{whose} to export.")
    tally = Tally(adventure or reader.campaign.name, _ADVICE)
    writer = _Writer(Links(reader.library, reader.id, audience), chosen, tally)
    files = {one.path: writer.text(one).encode() for one in tracked(chosen, "Writing")}
    for name, data in files.items():
        tally.add_note(name, len(data))
    # The players' folder is an adventure of its own, so that it overwrites nothing of the GM's.
    if audience == GM:
        is_in_folder = any(getattr(one.record, "folder", "") for one in chosen)
        files[NAME_FILE] = adventure.encode() if is_in_folder else b""
    _write(path, files | writer.pictures)
    return f"{counted(tally.notes, 'note')} and {counted(tally.pictures, 'picture')}"


def _of_adventure(
    reader: CampaignReader, every: Sequence[Writing], adventure: str
) -> list[Writing]:
    """With paths from the top of its own folder."""
    ids = {
        one.id
        for one in reader.listed("note")
        if fold(one.folder.split("/")[0] or one.name) == fold(adventure)
    }
    if not ids:
        known = list_first_few(adventures(reader)) or "none"
        raise Refused(f"There is no adventure called “{adventure}”. This campaign has {known}.")
    own = [one for one in every if one.record and one.record.id in ids]
    return [one._replace(path=one.path.split("/", 1)[-1]) for one in own]


class _Writer:
    """Turns stored links and pictures into Obsidian's, and gathers the pictures' files."""

    def __init__(self, links: Links, chosen: Sequence[Writing], tally: Tally) -> None:
        self._links = links
        self._tally = tally
        self.pictures: dict[str, bytes] = {}
        self._picture_names: dict[str, str] = {}
        paths = {one.record.id: stem_of(one.path) for one in chosen if one.record}
        namesakes = Counter(fold(posixpath.basename(stem_of(one.path))) for one in chosen)
        self._link_names = {
            id: path if namesakes[fold(name := posixpath.basename(path))] > 1 else name
            for id, path in paths.items()
        }
        """A file's name alone, unless another has it too."""

    def text(self, writing: Writing) -> str:
        text = self._portable(writing.text)
        told = properties(writing.path, text)
        record = writing.record
        own = {"title": writing.title if told.title != writing.title else ""}
        if isinstance(record, Note):
            own["topic"] = record.topic if record.topic != told.topic else ""
            own["foe"] = record.foe
        if isinstance(record, CampaignTable):
            own["kind"] = record.kind
        if writing.picture and (name := self._picture(writing.title, writing.picture)):
            own["picture"] = f"[[{name}]]"
        said = {key: value for key, value in own.items() if value}
        return put_together(Parts(text, self._portable(writing.gm_text), said))

    def _portable(self, text: str) -> str:
        return re.sub(f"!?{LINK.pattern}", self._reference, text)

    def _reference(self, found: re.Match[str]) -> str:
        if picture := PICTURE.fullmatch(found[0]):
            stem = posixpath.splitext(picture["name"])[0]
            name = self._picture(stem, picture["key"], picture["name"]) or picture["name"]
            return f"![[{name}{picture['rest'] or ''}]]"
        if not found[1].startswith("#"):
            return found[0]
        link = self._links.read(found)
        bang = "!" if found[0].startswith("!") else ""
        if not link.target:
            return found[0] if link.heading and link.heading == found[1][1:].strip() else link.words
        name = self._link_names.get(link.target.id) or re.sub(r"[\[\]|]", "", link.target.name)
        return bang + written(name, link.heading, found)

    def _picture(self, stem: str, key: str, old_name: str = "") -> str:
        """The name of its file. Empty if the library lacks it."""
        if key not in self._picture_names and (data := self._links.whole_picture(key)):
            self._tally.add_picture(len(data))
            suffix = ".png" if type_of_picture(data) == "png" else ".jpg"
            if suffix == ".jpg" and old_name.lower().endswith(".jpeg"):
                suffix = ".jpeg"
            taken = set(map(fold, self._picture_names.values()))
            names = (safe_name(stem) + (f" {n}" if n > 1 else "") + suffix for n in count(1))
            name = self._picture_names[key] = next(one for one in names if fold(one) not in taken)
            self.pictures[f"{_PICTURES}/{name}"] = data
        return self._picture_names.get(key, "")


def _check_place(path: Path) -> None:
    try:
        if path.exists() and (not path.is_dir() or any(map(_is_shown, path.iterdir()))):
            raise Refused(f"{path} is there already. Choose a folder that is new or empty.")
        if not path.parent.is_dir():
            raise Refused(f"Can't write {path}: there is no folder {path.parent}.")
    except OSError as error:
        raise Refused(f"Can't write {path}: {reason(error)}.") from error


def _is_shown(path: Path) -> bool:
    """The Finder leaves this in a folder that it has opened."""
    return path.name != ".DS_Store"


def _write(folder: Path, files: dict[str, bytes]) -> None:
    is_new = not folder.exists()
    try:
        for name, data in tracked(files.items(), "Saving"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(data)
    except BaseException as error:
        for made in {folder / name.split("/")[0] for name in files}:
            with suppress(OSError, UnicodeError):
                shutil.rmtree(made) if made.is_dir() else made.unlink()
        with suppress(OSError):
            if is_new:
                folder.rmdir()
        if isinstance(error, OSError):
            raise Refused(f"Can't write {folder}: {reason(error)}.") from error
        if isinstance(error, UnicodeEncodeError):
            raise Refused(
                f"Can't write {folder}: this system's locale allows no file called “{name}”. "
                "Use a UTF-8 locale."
            ) from error
        raise
