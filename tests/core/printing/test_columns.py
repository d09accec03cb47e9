"""Where a column of a printed page may end."""

from bedroll.core.pdf.documents.columns import pending_sections
from bedroll.core.pdf.documents.pages import PageTemplate
from bedroll.core.sheet import Entry, Section, Table, Text


def heights(*blocks):
    design = PageTemplate.of("brigand", "a4").design
    (section,) = pending_sections([Section("about", "Notes", blocks)], 250, design)
    return [strip.drawing.height for strip in section.strips]


def test_a_note_s_heading_stays_with_what_it_heads():
    omens = Table(("d2", "Omen"), (("1", "Crows"), ("2", "Rain")))
    alone, headed = heights(omens), heights(Text("", "Omens"), omens)
    assert headed[0] > alone[0] and headed[1:] == alone[1:]


def test_a_goal_s_title_stays_with_its_text():
    assert len(heights(Entry("Cross the ford", text="Quest"), Text("Oda pays."))) == 1
