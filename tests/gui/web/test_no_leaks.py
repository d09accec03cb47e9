"""A marker in every text that is hidden by default, was erased or is in Brakka's notebook.

It must be in nothing that Fen's player gets: pages, streams, files, PDFs and search.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject

from bedroll.core.audience import GM, TABLE, player
from bedroll.core.base.amounts import Amount
from bedroll.core.base.embedded_pictures import embedded
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import put
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import entries, fights, handouts, plans, sessions, treasure
from bedroll.core.campaign.chronicle import chronicle
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.view.live_text import LiveText
from bedroll.core.campaign.view.pages import page_rows, reading_page
from bedroll.core.commands import dice_and_notes
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.commands.running import run
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.exchange.exporting import everything, export
from bedroll.core.notes import notebook
from bedroll.core.pdf.documents.campaign import (
    chronicle_pdf,
    handout_pdf,
    party_sheet,
)
from bedroll.core.pdf.printout import Options
from bedroll.core.sheet_text import markdown
from bedroll.core.storage.library import Library
from bedroll.core.table import undo
from bedroll.core.table.seats import SCREEN

from support.homebrew import shelve
from support.library import picture, take
from support.printing import member_sheets
from support.table import Phone, attributes

MARKER = re.compile("zzq[a-z]+")
PACK = """
game = "{game}"
name = "zzqpack"
[[gear]]
id = "a"
name = "zzqgear"
text = "zzqgeartext"
[[spells]]
id = "a"
name = "zzqspell"
{spell}
[[skills]]
id = "a"
name = "zzqskill"
{skill}
"""
ROLLS = "d2 | zzqcolumn\n-|-\n1 | zzqrow\n2 | zzqrow"


class Planter:
    def __init__(self, table, elsewhere):
        self.table, self.library, self.elsewhere = table, table.library, elsewhere
        self.brakka, self.fen = table.id_of("Brakka"), table.id_of("Fen")
        self.picture = picture("red")
        self.shown_picture = picture("blue")

    def do(self, function, *arguments, **options):
        return run(self.library, Command.of(function, *arguments, **options)).changes[0].state.id

    def write(self, id, **fields):
        for field, value in fields.items():
            self.do(entries.edit, id, field, value)

    def hidden(self):
        table, campaign = self.table, self.table.id
        self.write(campaign, gm_notes="zzqcampaign")
        self.write(self.do(sessions.start, campaign), gm_notes="zzqsession")
        self.write(self.do(entries.add_goal, campaign), gm_notes="zzqgoal")
        for id in (self.brakka, self.fen):
            self.do(set_field, id, "GM’s notes", "gm_notes", "zzqsheet")
        if "true_name" in table["Brakka"].secrets:
            self.do(set_field, self.brakka, "True Name", "true_name", "zzqtruename")
        note = self.do(entries.add_note, campaign, "zzqtitle")
        self.write(note, notes="zzqnote", portrait=self.library.add_portrait(self.picture))
        self.write(campaign, notes="Ask at [[zzqtitle]]. %% zzqcomment %%\n> [!gm] zzqcallout")
        plan = self.do(plans.add_plan, campaign)
        self.write(plan, name="zzqplan", notes="zzqplannotes")
        rolls = self.do(entries.add_table, campaign)
        self.do(entries.edit_table, rolls, "name", "zzqtable")
        self.do(entries.edit_table, rolls, "results", "zzqresult\nzzqresult")
        self.do(roll_on_table, campaign, rolls, True)
        self.do(fights.add_foes, campaign, "zzqfoe", Amount(number=9))
        is_brigand = table.campaign.game == "brigand"
        extra = ("target = 8", 'attribute = "str"') if is_brigand else ("", "")
        shelve(
            self.library.folder,
            PACK.format(game=table.campaign.game, spell=extra[0], skill=extra[1]),
        )

    def offers(self, id, field="notes"):
        """All that the GM can press on a note's page."""
        reader = CampaignReader(self.library, self.table.id)
        live = LiveText(reader, self.library.get(id), field, is_gm=True)
        children = (one for token in live.tokens(live.parts[0]) for one in token.children or ())
        return [one.meta["offer"] for one in children if "offer" in one.meta]

    def played_from_the_page(self):
        """The GM shows a passage and a map of a hidden note, and rolls all there is to roll."""
        ids = [self.do(entries.add_note, self.table.id, name) for name in ("zzqcrypt", "zzqinner")]
        crypt, inner = ids
        inn = self.do(entries.add_note, self.table.id, "The inn")
        hidden = self.library.add_portrait(self.picture)
        shown = self.library.add_portrait(self.shown_picture)
        secret_map = embedded("zzqfile.png", hidden)
        embeds = f"![[#{inner}]] ![[#{inner}#zzqheading]] [[#{inner}#zzqheading]]"
        self.write(inner, notes=f"# zzqheading\n2d6 zzqembedded {secret_map}\n\n{ROLLS}")
        self.write(
            crypt,
            notes=f"---\ntags: zzqtag\n---\n# zzqroom\n2d4 zzqwolves\n\n"
            f"> A cold stair %% zzqaside {secret_map} %% goes down. {embeds}\n\n"
            f"zzqbeside {embedded('zzqmap.png', shown)}\n\n{ROLLS}",
        )
        self.write(
            inn,
            notes=f"1d4 drinkers %% zzqspies, 1d6 zzqknives %% and 1d8 [[#{inner}]]\n\n{embeds}\n\n"
            f"%%\n\n{ROLLS}\n\n%%\n\nd2 | Talk\n-|-\n1 | Rain %% zzqlie %%\n2 | Hail %% zzqlie %%",
            gm_notes=f"3d6 zzqcoins\n\n{ROLLS}",
        )
        self.do(handouts.reveal, self.table.id, inn)
        for id, field in ((crypt, "notes"), (inn, "notes"), (inn, "gm_notes")):
            for offer in self.offers(id, field):
                is_wanted = offer.label.startswith(("Roll", "Show"))
                if is_wanted and hidden not in repr(offer.command):
                    run(self.library, offer.command)

    def taken_back(self):
        note = self.do(entries.add_note, self.table.id, "zzqhandout")
        self.write(note, notes="zzqhandouttext")
        self.do(handouts.reveal, self.table.id, note)
        self.do(handouts.take_back, self.table.id, note)

    def notebook(self):
        self.do(notebook.add_page, self.brakka, "zzqpage", "zzqpagetext")
        self.do(notebook.add_page, self.brakka, "zzqtornout", "zzqtorntext")
        kept, torn = self.table["Brakka"].notebook
        self.do(
            notebook.set_page_picture, self.brakka, kept.id, self.library.add_portrait(self.picture)
        )
        self.do(notebook.remove_page, self.brakka, torn.id)

    def erased(self):
        campaign = self.table.id
        self.do(dice_and_notes.add_note, self.brakka, "zzqnoted")
        self.do(set_field, self.brakka, "Notes", "notes", "zzqtyped")
        self.do(set_field, self.brakka, "Notes", "notes", "")
        self.do(set_field, self.brakka, "Player", "player", "zzqplayer")
        self.do(set_field, self.brakka, "Player", "player", "")
        self.do(dice_and_notes.add_note, self.brakka, "zzqundone")
        self.library.commit(lambda: Step.of(Change(self.table["Fen"], "Waits")), actor=self.fen)
        undo.undo(self.library)
        shared = self.table.campaign.notes
        self.do(entries.add_to_notes, campaign, "zzqsharedline")
        self.write(campaign, notes=shared)
        item = treasure.read_loot(self.table, "Odd stone").items[0]
        for text in ("zzqdescription", ""):
            described = item.but(text=text) if hasattr(item, "text") else item.but(note=text)
            self.table.set("Brakka", items=put(self.table["Brakka"].items, described))

    def overruled(self):
        """Brakka's player and the GM write over each other, and both texts are later erased."""
        own = player(self.brakka)
        take(self.elsewhere, export(self.library, [self.table.id], own))
        page = self.table["Brakka"].notebook[0].id
        for library, text in ((self.library, "zzqours"), (self.elsewhere, "zzqtheirs")):
            run(library, Command.of(notebook.write_page, self.brakka, page, f"{text}page"))
            run(library, Command.of(set_field, self.brakka, "Notes", "notes", text))
        take(self.library, export(self.elsewhere, [self.table.id], own), keep="theirs")
        self.do(set_field, self.brakka, "Notes", "notes", "")


def unpacked(export_file):
    """With the earlier copies that it carries."""
    earlier = (one.get("earlier") for one in json.loads(export_file)["records"])
    return export_file + b"".join(zlib.decompress(b64decode(one)) for one in earlier if one)


def inside(pdf):
    """Its bytes, every stream unpacked, and its text as a reader shows it."""
    reader = PdfReader(BytesIO(pdf))
    objects = map(reader.get_object, range(1, reader.trailer["/Size"]))
    streams = [one.get_data() for one in objects if isinstance(one, StreamObject)]
    return b"\n".join((pdf, *streams, *(page.extract_text().encode() for page in reader.pages)))


def browse(phone, *targets):
    """Open the page, the rules and every menu, form and link, two levels deep."""
    page = phone.ask().text
    phone.ask("rules")
    for key in dict.fromkeys([*attributes(page, "data-open"), *(f"link:{id}" for id in targets)]):
        for further in dict.fromkeys(attributes(phone.open(key)["html"], "data-open")):
            phone.open(key, further)


@pytest.mark.parametrize("game_id", GAMES)
def test_other_players_get_nothing_that_is_hidden_erased_or_in_a_notebook(
    opened, library, tmp_path, game_id
):
    opening = opened(game_id)
    table, campaign = opening.table, opening.table.id
    fen, newcomer = opening.phone("Fen"), opening.newcomer()
    (screen_seat,) = (one for one in opening.seats.listed() if one.id == SCREEN)
    screen = Phone(opening.server.link(screen_seat))
    with Library(tmp_path / "brakka") as brakkas, Library(tmp_path / "fen") as fens:
        planter = Planter(table, brakkas)
        # These are in the open for a moment, when a page that listened would rightly get them.
        planter.taken_back()
        planter.erased()
        with fen.listen() as phone_events, screen.listen() as screen_events:
            for plant in (
                planter.hidden,
                planter.notebook,
                planter.overruled,
                planter.played_from_the_page,
            ):
                plant()
            table.set("Fen", name="Fen the Last")
            fen.ask("rules")
            for phone, events in ((fen, phone_events), (screen, screen_events)):
                assert events.next() == "sections"
                while "Fen the Last" not in phone.heard[-1]:
                    assert events.next() == "sections"
        pages = [page.id for page in table["Brakka"].notebook]
        browse(fen, *pages, *(one.id for one in library.listed(None, campaign=campaign)))
        browse(newcomer)
        screen.ask()
        key = library.add_portrait(planter.picture)
        assert {one.ask(f"portrait/{key}?of={pages[0]}").status for one in (fen, screen)} == {404}
        for note in library.listed("note", campaign=campaign):
            assert fen.ask(f"portrait/{key}?whole&of={note.id}").status == 404
        shown = library.add_portrait(planter.shown_picture)
        assert {one.ask(f"portrait/{shown}").status for one in (fen, screen)} == {200}
        assert all(words in fen.ask().text for words in ("A cold stair", "drinkers"))
        (inn,) = library.named("note", "The inn")

        files = {
            "the players' copy": export(library, [campaign], TABLE),
            "Fen's own copy": export(library, [campaign], player(planter.fen)),
            "a copy to share": export(library, [planter.brakka], TABLE, journal=True),
            "everything": export(library, everything(library), TABLE, journal=True),
        }
        take(fens, files["Fen's own copy"], files["the players' copy"])
        assert fens.search(campaign, "zzq") == ([], [])
    options = Options(fillable=True, cards=True, journal=True)
    got = {
        **{name: unpacked(data) for name, data in files.items()},
        "the phone's PDF": inside(fen.ask("sheet.pdf").data),
        "the sheets": inside(member_sheets(library, campaign, options).data),
        "the party sheet": inside(party_sheet(library, campaign, options).data),
        "the chronicle": inside(chronicle_pdf(library, campaign, options).data),
        "a handout": inside(handout_pdf(library, inn.id, "note", options).data),
        "its Markdown": markdown(chronicle(library, campaign)).encode(),
        "the preview": repr(
            [reading_page(table, TABLE, row.key) for row in page_rows(table, TABLE)]
        ).encode(),
        "the phone": "".join(fen.heard).encode(),
        "a newcomer's phone": "".join(newcomer.heard).encode(),
        "the table screen": "".join(screen.heard).encode(),
    }
    found = {name: set(MARKER.findall(data.decode(errors="replace"))) for name, data in got.items()}
    assert {name: markers for name, markers in found.items() if markers} == {}
    assert not [name for name, data in got.items() if b64encode(planter.picture) in data]
    assert not [name for name, data in got.items() if key.encode() in data]
    assert not list(page_rows(table, TABLE, "zzq"))

    # The same search does find them in what is the GM's.
    whole = set(MARKER.findall(export(library, everything(library), GM).decode()))
    assert whole >= {"zzqtitle", "zzqhandout", "zzqpage", "zzqgear", "zzqfoe", "zzqresult"}
    rolled = " ".join(line.text for line in library.journal(campaign=campaign, limit=500))
    assert {"zzqwolves", "zzqembedded", "zzqknives", "zzqcoins", "zzqrow"} <= set(
        MARKER.findall(rolled)
    )
    gms_sheets = member_sheets(library, campaign, Options(secrets=True)).data
    assert {"zzqsheet", "zzqpage"} <= set(MARKER.findall(inside(gms_sheets).decode("latin-1")))
