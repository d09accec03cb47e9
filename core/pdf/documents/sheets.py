"""Character sheets as one PDF."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from itertools import chain, groupby
from typing import cast

from bedroll.core.audience import Audience, gm_or_table, visible_lines, without_secrets
from bedroll.core.base.dates import long_date
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.model import new_id
from bedroll.core.character import Character
from bedroll.core.exchange.exporting import ATTACHMENT, attachments
from bedroll.core.pdf.documents.cards import card_faces, card_pages
from bedroll.core.pdf.documents.character_pages import character_pages
from bedroll.core.pdf.engine.drawing import Drawing, Picture
from bedroll.core.pdf.engine.file import PdfFile
from bedroll.core.pdf.printout import PAPERS, Options, Printout, Progress
from bedroll.core.portrait import for_print
from bedroll.core.sheet import Section, Text
from bedroll.core.storage.library import Library
from bedroll.core.written.field_names import BLANK


def character_sheets(
    library: Library, ids: Sequence[str], options: Options, progress: Progress | None = None
) -> Printout:
    """The characters' sheets in order, with the characters themselves attached."""
    if not ids:
        raise Refused("There are no characters to print.")
    file = PdfFile(
        library.get(ids[0]).name if len(ids) == 1 else f"{len(ids):,} characters",
        fillable=options.fillable,
    )
    audience = gm_or_table(options.secrets)
    # Any page can be taken out and handed on, so the copy that it carries has no secrets.
    attached, own = attachments(library, ids, audience, journal=options.journal)
    cards: list[Drawing] = []
    for done, id in enumerate(ids):
        # Telling the same count again lets a cancel through in the middle of a long journal.
        check_cancel = partial(progress, done, len(ids)) if progress else lambda: None
        check_cancel()
        whole = cast(Character, library.get(id))
        character = without_secrets(audience, whole)
        rules = game(character.game)
        printing = rules.printing()
        describe = printing.fillable if options.fillable else rules.describe
        notebook = _notebook(library, whole) if options.notebook else ()
        journal = _journal(library, id, audience, check_cancel) if options.journal else ()
        pages = character_pages(
            describe(character, options.secrets),
            options,
            portrait=_portrait(library, character),
            reference=printing.back(character) if options.reference else (),
            appendix=chain(notebook, journal),
        )
        _pad(file, options)
        file.start_sheet(character.game, id, character.name, own[id])
        _add(file, pages, character.name)
        if options.cards:
            cards += card_faces(printing.cards(character), character.name, printing.design)
    file.end_sheet()
    for number, page in enumerate(card_pages(cards, PAPERS[options.paper])):
        _pad(file, options)  # Cutting out cards must not cut up another page.
        file.add(page, "Cards" if len(ids) > 1 and not number else "")
    check_cancel = partial(progress, len(ids), len(ids)) if progress else lambda: None
    return file.finish((ATTACHMENT, attached), check_cancel)


def blank_sheet(game_id: str, options: Options) -> Printout:
    file = PdfFile(f"{GAMES[game_id].title} character sheet", fillable=options.fillable)
    printing = game(game_id).printing()
    reference = printing.back(None) if options.reference else ()
    file.start_sheet(game_id, BLANK + new_id())
    _add(file, character_pages(printing.blank(), options, reference=reference))
    return file.finish()


def _add(file: PdfFile, pages: Iterable[Drawing], bookmark: str = "") -> None:
    for number, page in enumerate(pages):
        file.add(page, "" if number else bookmark)


def _pad(file: PdfFile, options: Options) -> None:
    """An empty page, if the next must start a fresh leaf."""
    if options.two_sided and file.pages % 2:
        file.add(Drawing(*PAPERS[options.paper]))


def _portrait(library: Library, character: Character) -> Picture | None:
    data = character.portrait and library.portrait(character.portrait)
    if not data:
        return None
    return Picture(*for_print(data))


def _notebook(library: Library, character: Character) -> Iterator[Section]:
    if character.notebook:
        from bedroll.core.pdf.documents.notebook import notebook_section

        yield notebook_section(library, character)


def _journal(
    library: Library, id: str, audience: Audience, check_cancel: Callable[[], object]
) -> Iterator[Section]:
    """A section for each day, oldest first."""
    lines = reversed(visible_lines(audience, library, record=id, limit=None))
    for day, of_day in groupby(lines, key=lambda line: long_date(date.fromtimestamp(line.at))):
        check_cancel()
        yield Section("journal", "Journal", tuple(Text(line.text) for line in of_day), day)
