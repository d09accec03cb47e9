"""A campaign on paper: the GM's party sheet, everyone's own sheets and the chronicle."""

from collections.abc import Sequence

from bedroll.core.campaign.camp import Camp
from bedroll.core.campaign.chronicle import chronicle
from bedroll.core.games import GAMES
from bedroll.core.library.store import Library
from bedroll.core.pdf.campaign_chronicle import chronicle_pages
from bedroll.core.pdf.campaign_party import party_pages
from bedroll.core.pdf.design import design_of
from bedroll.core.pdf.drawing import Drawing
from bedroll.core.pdf.file import PdfFile
from bedroll.core.pdf.pages import Stationery
from bedroll.core.pdf.printout import Options, Printout, Progress
from bedroll.core.pdf.sheets import character_sheets


def party_sheet(library: Library, id: str, options: Options) -> Printout:
    camp = Camp(library, id)
    name, game = camp.campaign.name, camp.campaign.game
    paper = Stationery.of(design_of(game), options.paper, landscape=True)
    pages = party_pages(camp, paper, options.secrets)
    return _bound(f"{name}: the party", game, paper, pages, options)


def member_sheets(
    library: Library, id: str, options: Options, progress: Progress | None = None
) -> Printout:
    """The own sheets of all who are in play."""
    return character_sheets(library, Camp(library, id).party_ids(), options, progress)


def chronicle_pdf(
    library: Library, id: str, options: Options, progress: Progress | None = None
) -> Printout:
    story = chronicle(library, id, options.secrets)
    paper = Stationery.of(design_of(story.game), options.paper)
    pages = chronicle_pages(story, paper, progress)
    return _bound(f"{story.name}: chronicle", story.game, paper, pages, options)


def _bound(
    title: str, game: str, paper: Stationery, pages: Sequence[Drawing], options: Options
) -> Printout:
    file = PdfFile(title)
    note = "The GM’s copy: not for players" if options.secrets else ""
    for number, page in enumerate(pages, 1):
        file.add(paper.footed(page, GAMES[game].title, number, len(pages), note))
    return file.finish()
