"""Short ways to fill a library, change it and move files between two."""

import sqlite3
from contextlib import closing
from io import BytesIO

from PIL import Image

from bedroll.core.audience import gm_or_table
from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.games import game
from bedroll.core.base.record import Change, Step, edit
from bedroll.core.base.text import lines
from bedroll.core.campaign import fights, party, sessions, treasure
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.content.packs import builtin
from bedroll.core.exchange.bundle import ImportBundle, read_export, read_sheets
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.exporting import export
from bedroll.core.exchange.importing import import_bundle, with_members
from bedroll.core.exchange.review import review

from support.characters import rolled

BNB = "beasts-and-barrows"


def add(library, record=None, **fields):
    record = record or rolled(**fields)
    library.commit(lambda: Step.of(Change(record, "Created")))
    return record


def change(library, id, **fields):
    library.commit(lambda: Step.of(edit(library.get(id), "Sheet", **fields)))
    return library.get(id)


def tell(library, id, line, kind="play", **more):
    return library.commit(lambda: Step.of(Change(library.get(id), line, kind, **more)))


def delete(library, *ids):
    return library.commit(lambda: Step("Delete", binned=ids))


def names(library, kind="character", **filters):
    return [entry.name for entry in library.listed(kind, **filters)]


def campaign_in(library, game_id=BNB):
    """A campaign in mid-fight. Each of its secrets holds the word SECRET."""
    members = [add(library, game_id=game_id, name=name, gm_notes="SECRET").id for name in "AB"]
    id = library.commit(lambda: party.found(library, game_id, "The Road", members)).ids[0]
    reader = CampaignReader(library, id)
    change(library, id, gm_notes="SECRET plot", notes="Winter")
    library.commit(lambda: sessions.start(reader))
    add(library, reader.new("note", name="Innkeeper", gm_notes="SECRET spy"))
    add(library, reader.new("note", name="SECRET lair", gm_only=True))
    aim = "quest" if game_id == "brigand" else "milestone"
    add(library, reader.new("goal", name="Find the ford", aim=aim, holders=members[:1]))
    library.commit(
        lambda: fights.add_foes(reader, TypedDice(), "SECRET ogre", Amount(number=9), "1", 2)
    )
    tell(library, members[0], "Found gold", "loot")
    tell(library, members[0], "SECRET roll", secret=True)
    return reader


def picture(color="teal"):
    file = BytesIO()
    Image.new("RGB", (24, 32), color).save(file, "JPEG")
    return file.getvalue()


def book(game_id):
    return builtin(game(game_id).pack)


def bundle_of(*files):
    bundle = ImportBundle()
    for number, data in enumerate(files):
        bundle.files.append(name := f"file{number or ''}.bedroll")
        if data.startswith(b"%PDF"):
            read_sheets(data, name, bundle, book)
        else:
            read_export(data, name, bundle)
    return bundle


def file_of(library, *ids, secrets=True, journal=False):
    return export(library, ids, gm_or_table(secrets), journal=journal)


def standings(library, data):
    return {
        candidate.record.name: candidate.status for candidate in review(library, bundle_of(data))
    }


def conflicts(library, *files):
    """What each answer to each question leaves, by its label and facts."""
    return {
        lines(question.label, question.facts): {
            side: answer.text for side, answer in question.answers.items()
        }
        for candidate in review(library, bundle_of(*files))
        for question in candidate.questions
    }


def parts(library, *files):
    """The key of each part that can be refused, by its name."""
    candidates = review(library, bundle_of(*files))
    return {part.name: part.key for candidate in candidates for part in candidate.parts}


def take(library, *files, choices=None, keep=None, refuse=()):
    """`choices` is for whole records, `keep` answers questions, and `refuse` names parts."""
    bundle = bundle_of(*files)
    refused = {parts(library, *files)[name] for name in refuse}
    chosen = Choices(choices or {}, otherwise=keep, refused=refused)
    chosen = with_members(review(library, bundle), chosen)
    return import_bundle(library, bundle, review(library, bundle, chosen), chosen)


def answer(player, path):
    """Answer the open file dialog."""
    from PySide6.QtWidgets import QLineEdit

    from support.window import settle

    player.front.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.front.accept()
    settle()


def run_sql(folder, sql, *values):
    """Change a library behind Bedroll's back."""
    with closing(sqlite3.connect(folder / "library.sqlite")) as connection, connection:
        return connection.execute(sql, values).fetchall()


def spoil(library, id):
    run_sql(library.folder, "UPDATE records SET body = substr(body, 1, 40) WHERE id = ?", id)


def contents(folder):
    """Every row of a library, to tell that nothing changed."""
    tables = ("records", "steps", "versions", "lines", "portraits")
    return [run_sql(folder, f"SELECT * FROM {table}") for table in tables]


def hand_over(reader, giver, taker, items=(), money=0):
    amount = Amount(number=money) if money else None
    return treasure.hand_over(reader, RolledDice(), giver, taker, items, amount)
