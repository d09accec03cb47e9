"""Bringing an adventure into a campaign, or up to date there. It never deletes or reveals."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from bedroll.core.adventures.limits import too_long
from bedroll.core.adventures.reading import REFERENCE, Adventure, Finder, NoteFile, Reference
from bedroll.core.adventures.writings import Writing, safe_name, writings
from bedroll.core.audience import GM
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME, MAX_PROSE, new_id
from bedroll.core.base.progress import tracked
from bedroll.core.base.record import Record, Step
from bedroll.core.base.text import counted, fold, list_first_few, normalize_for_search, shorten
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import TOPICS, Campaign, Note, PlayersCopy, Written
from bedroll.core.content.roll_tables import CampaignTable
from bedroll.core.notes.links import Links
from bedroll.core.storage import portraits
from bedroll.core.storage.kinds import gm_only
from bedroll.core.storage.steps import ImportedHistory

Status = Literal["new", "same", "updated", "binned", "edited", "revealed"]
Keep = Literal["theirs", "mine", "both"]

QUESTIONS: dict[Status, str] = {
    "edited": "it has been edited here, and the file differs",
    "revealed": "players can read it, and the file differs",
}


class Arrival(NamedTuple):
    """One file, and what would become of it."""

    source: str
    status: Status
    theirs: Record
    """As it would be, were the file taken."""
    mine: Record | None = None

    @property
    def asks(self) -> bool:
        return self.status in QUESTIONS


def review(reader: CampaignReader, adventure: Adventure) -> list[Arrival]:
    """The note to open first comes first."""
    name = _name_here(reader, adventure)
    sources = [posixpath.join(name, page.path) for page in adventure.pages]
    if long := next((one for one in sources if len(one) > MAX_NAME), None):
        raise Refused(f"The path {shorten(long, 80)} is longer than {MAX_NAME} characters.")
    matches = _matches(reader, sources, is_export=adventure.folder.is_export)
    ids = [one.record.id if one and one.record else new_id() for one in matches]
    linking = Linking(adventure.pages, ids, Links(reader.library, reader.id))
    is_hidden = not reader.listed(PlayersCopy.kind)
    campaign = reader.campaign
    binned = {one.id for one in reader.listed("note", binned=True)}
    comes_back = binned.issuperset(one.record.id for one in matches if one and one.record)
    arrivals = []
    pages = list(zip(adventure.pages, sources, ids, matches, strict=True))
    for typed, source, id, here in tracked(pages, "Linking the notes"):
        page = linking.linked(typed)
        if here is None or here.record is None:
            made = new_entry(campaign, page, source, id, is_hidden=is_hidden)
            is_same = here and here.text == page.text
            arrivals.append(Arrival(source, "same" if is_same else "new", made))
        elif id in binned and not comes_back:
            arrivals.append(Arrival(source, "binned", here.record, here.record))
        else:
            arrivals.append(_compared(here, page, source, is_binned=id in binned))
    return sorted(arrivals, key=lambda one: _order(one, adventure.name))


def _order(arrival: Arrival, adventure: str) -> tuple[object, ...]:
    is_front_page = normalize_for_search(arrival.theirs.name) == normalize_for_search(
        adventure
    ) or bool(re.search(r"(?i)(^|/)(readme|index|start|intro|overview|0)[^/]*$", arrival.source))
    is_picture = not re.search(r"(?i)\.(md|markdown|txt)$", arrival.source)
    return arrival.source.count("/"), not is_front_page, is_picture


def _name_here(reader: CampaignReader, adventure: Adventure) -> str:
    """A file or a folder from inside an adventure that is here belongs to that adventure."""
    folder = adventure.folder
    if folder.is_export:
        return folder.name
    known = {fold(one.source) for one in reader.readable(reader.listed("note"))}
    for depth in range(1, len(folder.root.parts)):
        name = "/".join(folder.root.parts[-depth:])
        if any(fold(f"{name}/{page.path}") in known for page in adventure.pages):
            return name
    return folder.name


def _matches(
    reader: CampaignReader, sources: Sequence[str], *, is_export: bool
) -> list[Writing | None]:
    """What each file is already: the note imported from that path, or what was exported to it."""
    notes = reader.readable([*reader.listed("note", binned=True), *reader.listed("note")])
    imported = {
        fold(one.source): Writing(one.source, one.name, one.notes, one.gm_notes, record=one)
        for one in notes
        if one.source
    }
    exported = {fold(one.path): one for one in writings(reader, GM)} if is_export else {}
    found = []
    taken: set[str] = set()
    for source in sources:
        top, bar, rest = source.partition("/")
        written_as = f"{safe_name(top)}/{rest}" if bar and is_export else source
        one = exported.get(fold(written_as)) or imported.get(fold(source))
        id = one.record.id if one and one.record else new_id()
        found.append(None if id in taken else one)
        taken.add(id)
    return found


class Linking:
    """Stores links by id: those within the adventure, and then any to the rest of the campaign."""

    def __init__(self, pages: Sequence[NoteFile], ids: Sequence[str], links: Links | None) -> None:
        self._ids = {page.path: id for page, id in zip(pages, ids, strict=True)}
        self._finder = Finder(self._ids)
        self._titled = {
            normalize_for_search(name): self._ids[page.path]
            for named in (lambda one: one.about.aliases, lambda one: (one.title,))
            for page in reversed(pages)
            for name in named(page)
        }
        self._elsewhere = cache(links.stored) if links else str

    def linked(self, page: NoteFile) -> NoteFile:
        page = page._replace(
            text=self.stored(page.text, page.path), gm_text=self.stored(page.gm_text, page.path)
        )
        if max(len(page.text), len(page.gm_text)) > MAX_PROSE:
            raise too_long(page.path)
        return page

    def stored(self, text: str, beside: str = "") -> str:
        def by_id(found: re.Match[str]) -> str:
            if not ((one := Reference.of(found)) and one.path):
                return found[0]
            id = self._ids.get(self._finder.find(one.path, beside) or "")
            if one.is_wiki:
                id = id or self._titled.get(normalize_for_search(one.path))
            if not id or re.fullmatch(r"[0-9a-f]{32}", one.heading):  # That is a picture's key.
                return self._elsewhere(found[0]) if one.is_wiki else found[0]
            heading = one.heading and f"#{one.heading}"
            return f"{found['bang'] or ''}[[#{id}{heading}{one.rest}]]"

        return REFERENCE.sub(by_id, text) if "[" in text else text


def _digest(title: str, text: str, gm_text: str) -> str:
    return sha256(f"{title}\0{text}\0{gm_text}".encode()).hexdigest()[:16]


def _said(page: NoteFile) -> dict[str, Any]:
    """A note's fields that only a `bedroll-` line sets."""
    said = {"foe": page.own.get("foe"), "portrait": page.own.get("picture")}
    said["topic"] = page.own["topic"] if page.own.get("topic") in TOPICS else None
    return {name: value for name, value in said.items() if value}


def new_entry(
    campaign: Campaign, page: NoteFile, source: str, id: str, *, is_hidden: bool
) -> Record:
    """For a page whose links are stored."""
    fields = {"id": id, "campaign": campaign.id, "name": shorten(page.title, MAX_NAME)}
    fields["game"] = campaign.game
    if page.own.get("kind") == CampaignTable.kind and not page.gm_text:
        return CampaignTable.checked(results=page.text, **fields)
    return Note.checked(
        notes=page.text,
        gm_notes=page.gm_text,
        gm_only=is_hidden,
        folder=posixpath.dirname(source),
        source=source,
        imported=_digest(fields["name"], page.text, page.gm_text),
        **(fields | {"topic": page.about.topic} | _said(page)),
    )


def _compared(here: Writing, page: NoteFile, source: str, *, is_binned: bool) -> Arrival:
    """A file with no GM's part has no say in the GM only box."""
    mine = here.record
    assert mine
    title = shorten(page.title, MAX_NAME)
    now = _digest(here.title, here.text, here.gm_text if page.gm_text else "")
    file = _digest(title, page.text, page.gm_text)
    last = mine.imported if isinstance(mine, Note) else ""
    fields: dict[str, Any] = {} if isinstance(mine, Campaign) else {"name": title}
    if isinstance(mine, Written):
        fields |= {"notes": page.text, "gm_notes": page.gm_text or mine.gm_notes}
    else:
        fields["results"] = page.text
    if isinstance(mine, Note):
        fields |= {"source": source, "imported": file, **_said(page)}
        if is_binned:
            mine = mine.but(gm_only=True, handout="", on_screen=False, was_hidden=False)
    theirs = mine.but(**fields)
    has_new_picture = getattr(theirs, "portrait", None) != getattr(mine, "portrait", None)
    if file == last or (file == now and not has_new_picture):
        return Arrival(source, "new" if is_binned else "same", mine, mine)
    if now != last:
        return Arrival(source, "edited", theirs, mine)
    is_shown = not gm_only(mine) or (isinstance(mine, Note) and mine.handout)
    return Arrival(source, "revealed" if is_shown else "updated", theirs, mine)


class Imported(NamedTuple):
    arrivals: Sequence[Arrival]
    answers: Sequence[Keep | None]
    """One for each arrival."""

    @property
    def unanswered(self) -> list[Arrival]:
        """If there are any, nothing was changed."""
        pairs = zip(self.arrivals, self.answers, strict=True)
        return [one for one, answer in pairs if one.asks and not answer]


def import_adventures(
    reader: CampaignReader,
    adventures: Sequence[Adventure],
    keep: Mapping[str, Keep],
    otherwise: Keep | None = None,
    *,
    is_trial: bool = False,
) -> Imported:
    """One step of undo. `keep` has the answers by source, and `otherwise` is for the rest."""
    library = reader.library
    with library.database.writing():
        arrivals = _review_all(reader, adventures)
        answers = [keep.get(one.source, otherwise) if one.asks else None for one in arrivals]
        imported = Imported(arrivals, answers)
        if imported.unanswered or is_trial:
            return imported
        records = {
            record.id: record
            for one, answer in zip(arrivals, answers, strict=True)
            for record in _saved(one, answer)
        }
        records |= {one.id: one for one in _newly_linked(reader, arrivals, records)}
        kept = [one for adventure in adventures for one in adventure.pictures.values()]
        for picture in tracked(kept, "Saving the pictures"):
            portraits.keep(library.database, picture)
        # A note's title may be secret, and no step's label holds one.
        step = Step("Import an adventure", tuple(map(quietly, records.values())))
        library.commit(lambda: step, ImportedHistory())
    return imported


def _review_all(reader: CampaignReader, adventures: Sequence[Adventure]) -> list[Arrival]:
    arrivals = [one for adventure in adventures for one in review(reader, adventure)]
    if twice := [one for one, times in Counter(a.source for a in arrivals).items() if times > 1]:
        raise Refused(f"More than one of these would be {twice[0]}. Rename one.")
    return arrivals


def _saved(arrival: Arrival, answer: Keep | None) -> Iterator[Record]:
    mine, theirs = arrival.mine, arrival.theirs
    if arrival.status in ("new", "updated") or answer == "theirs":
        yield theirs
    elif answer == "mine" and isinstance(mine, Note) and isinstance(theirs, Note):
        yield mine.but(source=theirs.source, imported=theirs.imported)  # So it is not asked again.
    elif answer == "both" and mine:
        yield from _saved(arrival, "mine")
        yield Note.checked(
            game=mine.game,
            campaign=mine.campaign or mine.id,
            name=f"{theirs.name[: MAX_NAME - 20]} (imported)",
            notes=theirs.notes if isinstance(theirs, Written) else theirs.search_text(),
            gm_notes=getattr(theirs, "gm_notes", ""),
            topic=getattr(theirs, "topic", "other"),
            folder=getattr(theirs, "folder", ""),
            gm_only=True,
        )


def _newly_linked(
    reader: CampaignReader, arrivals: Sequence[Arrival], saved: Mapping[str, Record]
) -> Iterator[Record]:
    """What linked by title to a note that is only now here. The title may be a secret."""
    ids = {
        normalize_for_search(one.theirs.name): one.theirs.id
        for one in arrivals
        if one.status == "new"
    }
    if not ids:
        return

    def by_id(found: re.Match[str]) -> str:
        one = Reference.of(found)
        if not (one and one.is_wiki and (id := ids.get(normalize_for_search(one.path)))):
            return found[0]
        return f"{found['bang']}[[#{id}{one.heading and '#'}{one.heading}{one.rest}]]"

    kinds = ("note", "goal", "session", "plan")
    here = reader.readable(one for kind in kinds for one in reader.listed(kind))
    for record in {one.id: one for one in (reader.campaign, *here, *saved.values())}.values():
        texts = {name: getattr(record, name, "") for name in ("notes", "gm_notes")}
        linked = {
            name: REFERENCE.sub(by_id, text)
            for name, text in texts.items()
            if re.search(r"(?<!!)\[\[[^#]|!\[\[[^#\]]*\]", text)
        }
        if any(text != texts[name] for name, text in linked.items()):
            yield _relinked(record, linked)


def _relinked(record: Any, texts: Mapping[str, str]) -> Record:
    """This is no edit of the GM's, so a note that was as imported still counts as such."""
    after: Any = record.but(**texts)
    if isinstance(record, Note):
        for before, now in ((record.gm_notes, after.gm_notes), ("", "")):
            if record.imported == _digest(record.name, record.notes, before):
                return record.but(**texts, imported=_digest(after.name, after.notes, now))
    relinked: Record = after
    return relinked


def told(adventures: Sequence[Adventure], imported: Imported) -> str:
    """What an import did, in a sentence."""
    arrivals = imported.arrivals
    counts = Counter(one.status for one in arrivals)
    answers = Counter(imported.answers)
    is_hidden = all(gm_only(one.theirs) for one in arrivals if one.status == "new")
    outcomes = {
        "added, for your eyes only" if is_hidden else "added": counts["new"],
        "updated": counts["updated"] + answers["theirs"],
        "added as a second copy": answers["both"],
        "kept as it is here": answers["mine"],
        "unchanged": counts["same"],
        "left in the bin": counts["binned"],
    }
    parts = (f"{counted(count, 'note')} {what}" for what, count in outcomes.items() if count)
    return f"{list_first_few(one.name for one in adventures)}: {'; '.join(parts)}."
