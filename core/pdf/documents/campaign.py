"""A campaign on paper: the GM's party sheet, the chronicle, run sheets and handouts."""

from collections.abc import Sequence
from typing import cast

from bedroll.core.campaign.chronicle import chronicle
from bedroll.core.campaign.handouts import Part, handout_of
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Note
from bedroll.core.campaign.view.run_sheet import run_sheet
from bedroll.core.pdf.documents.campaign_chronicle import chronicle_pages
from bedroll.core.pdf.documents.campaign_party import party_pages
from bedroll.core.pdf.documents.handout import handout_pages
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.pdf.engine.drawing import Drawing
from bedroll.core.pdf.engine.file import PdfFile
from bedroll.core.pdf.printout import Options, Printout, Progress
from bedroll.core.storage.library import Library


def party_sheet(library: Library, id: str, options: Options) -> Printout:
    reader = CampaignReader(library, id)
    paper = PageTemplate.of(reader.campaign.game, options.paper, landscape=True)
    pages = party_pages(reader, paper, options.secrets)
    return _as_pdf(f"{reader.campaign.name}: the party", paper, pages, options.secrets)


def chronicle_pdf(
    library: Library, id: str, options: Options, progress: Progress | None = None
) -> Printout:
    story = chronicle(library, id, options.secrets)
    paper = PageTemplate.of(story.game, options.paper)
    about = f"A chronicle of {story.game_title}, to day {story.facts[0].value}"
    pages = chronicle_pages(story, paper, progress, "Chronicle", about)
    return _as_pdf(f"{story.name}: chronicle", paper, pages, options.secrets)


def run_sheet_pdf(library: Library, id: str, plan: str, options: Options) -> Printout:
    """It is the GM's whatever the options say, and each page is marked so."""
    reader = CampaignReader(library, id)
    sheet, campaign = run_sheet(reader, plan), reader.campaign
    paper = PageTemplate.of(sheet.game, options.paper)
    about = f"The GM’s run sheet for {campaign.name}, from day {campaign.day:,}"
    pages = chronicle_pages(sheet, paper, None, "Run sheet", about, level=False)
    return _as_pdf(f"{sheet.name}: run sheet", paper, pages, secrets=True)


def handout_pdf(library: Library, id: str, part: Part, options: Options) -> Printout:
    """A note or its picture, with nothing that is the GM's."""
    note = cast(Note, library.get(id))
    handout = handout_of(CampaignReader(library, note.campaign or ""), note, part)
    paper = PageTemplate.of(note.game, options.paper)
    pages = handout_pages(handout, paper)
    return _as_pdf(handout.title or "Handout", paper, pages, options.secrets)


def _as_pdf(title: str, paper: PageTemplate, pages: Sequence[Drawing], secrets: bool) -> Printout:
    file = PdfFile(title)
    note = "The GM’s copy: not for players" if secrets else ""
    for number, page in enumerate(pages, 1):
        paper.add_footer(page, number, len(pages), note)
        file.add(page)
    return file.finish()
