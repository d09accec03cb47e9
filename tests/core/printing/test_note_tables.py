"""A note's Markdown tables, on paper."""

import pypdfium2
import pytest

from bedroll.core.base.record import Step
from bedroll.core.campaign import chronicle
from bedroll.core.pdf.documents import campaign
from bedroll.core.pdf.printout import Options

from support.library import campaign_in
from support.printing import read, words

TOLLS = "Who | Toll\n-|-\nWalker | penny\nCart and horse | groat<br>apiece"


def printed(library, text):
    """The pages of a handout, a run sheet and a chronicle, and the last as Markdown."""
    reader = campaign_in(library)
    note = reader.new("note", name="Ford", notes=text)
    plan = reader.new("plan", name="Tonight", notes=text)
    for record in (note, plan):
        library.commit(lambda record=record: Step.create(record))
    options = Options("a4")
    files = (
        campaign.handout_pdf(library, note.id, "note", options),
        campaign.run_sheet_pdf(library, reader.id, plan.id, options),
        campaign.chronicle_pdf(library, reader.id, options),
    )
    return [one.data for one in files], chronicle.markdown(chronicle.chronicle(library, reader.id))


def corner(pdf, word):
    with pypdfium2.PdfDocument(pdf) as file:
        text = file[0].get_textpage()
        start, _ = text.search(word).get_next()
        return text.get_charbox(start, loose=True)[:2]


def test_cells_stand_in_columns_under_their_head(library):
    files, markdown = printed(library, TOLLS)
    for pdf in files:
        toll, penny, groat, apiece = (
            corner(pdf, one) for one in ("Toll", "penny", "groat", "apiece")
        )
        assert [penny[0], groat[0], apiece[0]] == pytest.approx([toll[0]] * 3, abs=1)
        assert toll[1] > penny[1] > groat[1] > apiece[1]
    assert "- **Who**: Toll\n- **Walker**: penny\n" in markdown


def test_a_long_table_repeats_its_head_on_each_page(library):
    rows = "".join(f"{number} | bell{number}x\n" for number in range(150))
    files, _ = printed(library, f"Roll | Sound\n-|-\n{rows}")
    for pages in map(read, files):
        assert all(f"bell{number}x" in words(pages) for number in range(150))
        assert all("sound" in page.text.lower() for page in pages if "bell" in page.text)


@pytest.mark.parametrize(
    "rows",
    [
        [["heading"] * 40, ["lantern"] * 40],
        [["lantern"] * 40],
        [["lantern", "b"]],
        [["", ""], ["", "lantern"], ["", ""]],
        [["a", "long " * 1500], ["b", "lantern"]],
        [["a", "b"], ["long " * 1500, "lantern"]],
    ],
    ids=["wide", "wide head", "head alone", "empty cells", "long title", "long cell"],
)
def test_a_table_of_any_shape_loses_no_word(library, rows):
    head, *body = (f"|{'|'.join(row)}|" for row in rows)
    text = "\n".join((head, "|-" * len(rows[0]) + "|", *body))
    for pages in map(read, printed(library, text)[0]):
        for word in ("lantern", "long"):
            assert words(pages).lower().count(word) == text.count(word)
