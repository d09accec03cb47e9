"""Writes samples of today's formats: `PYTHONPATH=tests python tests/core/storage/samples/make.py`.

Run it once for each new format. A released format's samples are never made again.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from bedroll import resources
from bedroll.core.base.dice import RolledDice
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step
from bedroll.core.character import NotebookPage
from bedroll.core.commands.characters import die
from bedroll.core.content.packs import builtin
from bedroll.core.exchange.exporting import FORMAT, everything
from bedroll.core.games.barrows.actions.company import hire, recruit
from bedroll.core.games.barrows.actions.rolls import die_of_fate
from bedroll.core.games.barrows.state import AbilityNote, Bargain
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Condition
from bedroll.core.homebrew.packfile import read_pack
from bedroll.core.storage import schema
from bedroll.core.storage.library import Library

from support.characters import rolled
from support.library import BNB, add, campaign_in, change, delete, file_of, picture

HERE = Path(__file__).parent
DICE = RolledDice(Random(1))


def play(library, character, *actions):
    add(library, character)
    for action in actions:
        library.commit(lambda action=action: Step.of(action(library.get(character.id))))


def heroes(library, portrait):
    tables = builtin(game(BNB).pack)
    mage = next(one for seed in range(99) if (one := rolled(BNB, seed, 9)).spells)
    mage = mage.but(
        name="Żółć 熊太郎",
        player="Sam",
        notebook=(NotebookPage(name="Debts", notes="Five silver"),),
        true_name="Ashwing",
        notes="Salt & <b>iron\n\n\x1fA second paragraph.",
        portrait=portrait,
        rules=mage.rules.but(rest="heals"),
        conditions=("Blue",),
        bargains=(Bargain(terms="A year and a day"),),
        jottings=(AbilityNote(ability=mage.abilities[0].id, name="The ferryman"),),
        mishaps=tables.mishaps,
    )
    guard = recruit(tables, tables.hirelings[-1]).but(name="Tam")
    play(library, mage, lambda it: hire(it, guard), lambda it: die_of_fate(it, DICE))


def brigands(library, portrait):
    tables = builtin(game("brigand").pack)
    rich = {
        "portrait": portrait,
        "skills": tables.skills[:1],
        "spells": tables.spells[:2],
        "conditions": (Condition(name="Bleeding", per_turn=2),),
    }
    trays = (
        lambda it: rolls.attack(it, DICE, derived.attacks(it)[0].key),
        lambda it: rolls.cast(it, DICE, it.spells[0].id),
        lambda it: rolls.roll_skill(it, DICE, it.skills[0], "dex"),
        lambda it: rolls.initiative(it, DICE),
    )
    for seed, tray in enumerate(trays):
        play(library, rolled("brigand", seed, 4, **rich), tray)
    play(library, rolled("brigand", 9), lambda it: die(it, "An ogre"))


def fill(library):
    portrait = library.add_portrait(picture())
    heroes(library, portrait)
    brigands(library, portrait)
    for game_id in GAMES:
        add(library, read_pack(resources.FOLDER / "examples" / f"{game_id}.toml"))
        reader = campaign_in(library, game_id)
        change(library, reader.id, purse=1250, items=reader.party()[0].items)
        text = f"# 1. Gate\n\n> Fog. %% A trap %%\n\n![[map.jpg#{portrait}]]"
        gate = add(library, reader.new("note", name="Gate", folder="Ford/Places", notes=text))
        add(library, reader.new("progress", seen=[gate.id]))
        add(library, reader.new("plan", name="Next time"))
        add(library, reader.new("table", name="Omens", results="1-3 Crows\n4-6 Fog"))
        delete(library, add(library, reader.new("note", name="Struck out")).id)
    change(library, reader.id, day=2)
    library.undo()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder)) as library:
        fill(library)
        data = file_of(library, *everything(library), journal=True)
        (HERE / f"export-{FORMAT}.bedroll").write_bytes(data)
        (sample := HERE / f"library-{schema.FORMAT}.sqlite").unlink(missing_ok=True)
        library.database.run("VACUUM INTO ?", str(sample))
    with closing(sqlite3.connect(sample)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
