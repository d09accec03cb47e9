"""Random play through the real window, while a second connection changes the library.

BEDROLL_TEST_SEEDS=100-140 plays other seeds.
"""

import os
from random import Random

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QComboBox, QMenu

from bedroll.core.audience import TABLE
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step, edit
from bedroll.core.campaign import fights, sessions
from bedroll.core.campaign.chronicle import chronicle, markdown
from bedroll.core.exchange.exporting import everything, export
from bedroll.core.sheet_text import plain_text
from bedroll.core.storage.library import Library
from bedroll.gui.widgets.autosave import save_typing
from bedroll.gui.widgets.lists import ItemList

from support.campaign import character, seated
from support.library import add, change, delete, file_of
from support.monkey import SECRET, Monkey
from support.window import settle

STEPS = 200
START = "The start of play"
HIDDEN = "Plugh"
"""In the title of what is GM only, which is a secret until that is unticked."""

first_seed, _, last_seed = os.environ.get("BEDROLL_TEST_SEEDS", "1-2").partition("-")


def records(library):
    return {entry.id: library.get(entry.id) for entry in library.listed(None)}


def mark(record):
    """Planted in a record's notes, and so never due in another's."""
    return f"Mark{record.id}"


def fill(library, game):
    """A campaign in mid-fight, and two characters outside it."""
    party = [
        character(game, name, seed, 3) for seed, name in enumerate(("Brakka", "Fenn", "Marta"))
    ]
    reader = seated(library, game, party)
    for seed, name in enumerate(("Oskar", "Wren"), 5):
        add(library, character(game, name, seed))
    reader.do(sessions.start)
    reader.do(fights.add_foes, "Ogre", 9, "1", 2)
    reader.find("Rope", 2)
    reader.add("note", name="Innkeeper")
    reader.add("note", name=f"{HIDDEN} lair", gm_only=True)
    aim = next(iter(reader.rules.characters.aims))
    reader.add("goal", name="Find the ford", aim=aim)
    reader.add("goal", name=f"{HIDDEN} plot", aim=aim, gm_only=True)
    planted = [
        edit(record, "Notes", notes=mark(record), gm_notes=SECRET)
        for record in records(library).values()
        if hasattr(record, "gm_notes")
    ]
    library.commit(lambda: Step(START, tuple(planted)))
    return reader.id, party[0].id


class Game:
    """One run of random play, and the properties that hold throughout it."""

    def __init__(self, player, other, game, opening, random, folder):
        self.player, self.other, self.game, self.random = player, other, game, random
        self.folder, self.monkey = folder, Monkey(player, random)
        self.opening, self.start = opening, records(other)
        self.revealed = set()
        self.aim, self.named = "", ""
        """The record on show when the user last acted in the window, and all read since."""
        self.made = set()
        """The ids of the records that have been made since then."""

    def step(self, trail):
        if self.random.random() < (0.06 if self.player.front is self.player.window else 0.15):
            act = self.random.choice((self.edit, self.edit, self.delete, self.bring_file))
            trail.append(f"elsewhere: {act.__name__}")
            act()
            if self.random.random() < 0.8:
                self.player.window.catch_up()
        elif self.player.front is self.player.window and self.random.random() < 0.1:
            trail.append("back to the opening")
            self.player.window.open_record(self.opening)
        else:
            told, act = self.monkey.choose()
            self.take_aim(told)
            trail.append(f"{self.player.front.windowTitle()}: {told}")
            act()
        settle()
        while (step := self.other.next_redo()) and step.label == START:
            self.player.document.redo()

    def someone(self):
        """Most often the one on show, as that is where a change can go astray."""
        ids = [entry.id for entry in self.other.listed("character")]
        if self.aim in ids and self.random.random() < 0.5:
            return self.aim
        return self.random.choice(ids) if ids else None

    def edit(self):
        if id := self.someone():
            change(self.other, id, player=f"Player {self.random.randrange(99)}", hp=1)

    def delete(self):
        if self.other.count("character") > 3:
            delete(self.other, self.someone())

    def bring_file(self):
        """As `bedroll FILE` does while the window is open."""
        with Library(self.folder / "friend") as friend:
            seed = self.random.randrange(100, 999)
            guest = add(friend, character(self.game, f"Guest {seed}", seed))
            (self.folder / "guest.bedroll").write_bytes(file_of(friend, guest.id))
        self.player.window.library_commands.take_files([self.folder / "guest.bedroll"])

    def take_aim(self, told):
        player, front = self.player, self.player.front
        if front is player.window:
            self.aim, self.named = player.window.page_stack.record_id, told
            self.made = set()
            return
        choices = player.visible(QComboBox)
        self.named += " ".join(
            [
                player.text(),
                *(item.title for rows in player.visible(ItemList) for item in rows.items),
                *(choice.currentText() for choice in choices),
                *(action.text() for action in front.actions() if isinstance(front, QMenu)),
            ]
        )

    def check_aim(self, step):
        """A step changes what is on show, what belongs to it, and what its dialogs named or made.

        From a member's sheet it may also change the campaign, and with that the whole party.
        """
        library = self.player.library
        aimed = library.entry(self.aim) or library.entry(self.aim, binned=True)
        ids = [*(one.state.id for one in step.changes), *step.binned]
        for id in ids:
            entry = library.entry(id) or library.entry(id, binned=True)
            if entry is None:
                self.made.add(id)
            if id in self.made or entry.kind == "pack" or entry.name in self.named:
                continue
            owner = entry.campaign in ids and library.entry(entry.campaign, binned=True)
            if owner and owner.name in self.named:  # Its parts come back from the bin with it.
                continue
            ours = aimed and aimed.campaign and aimed.campaign in (entry.id, entry.campaign)
            shared = ours and (entry.kind != "character" or aimed.campaign in ids)
            assert self.aim in (entry.id, entry.campaign) or shared, (
                f"“{step.label}” changed {entry.name}, and was aimed at {aimed and aimed.name}"
            )

    def check_notes(self):
        now = records(self.other)
        for id in now.keys() & self.start.keys():
            text = getattr(now[id], "notes", "") + getattr(now[id], "gm_notes", "")
            strays = [one.name for one in self.start.values() if one.id != id and mark(one) in text]
            assert not strays, f"{now[id].name} has the notes of {strays}"
            if HIDDEN in self.start[id].name and not now[id].gm_only:
                self.revealed.add(self.start[id].name)

    def check_secrets(self):
        library = self.other
        outputs = {"export": export(library, everything(library), TABLE, journal=True).decode()}
        for entry in library.listed("campaign"):
            outputs[f"chronicle of {entry.name}"] = markdown(chronicle(library, entry.id))
        for entry in library.listed("character"):
            sheet = game(entry.game).describe(library.get(entry.id))
            outputs[f"sheet of {entry.name}"] = plain_text(sheet)
        hidden = {one.name for one in self.start.values() if HIDDEN in one.name} - self.revealed
        leaks = [(s, name) for s in (SECRET, *hidden) for name in outputs if s in outputs[name]]
        assert not leaks

    def check_undo(self):
        while self.player.front is not self.player.window:
            self.player.front.close()
            settle()
        save_typing()
        while self.other.undo_label() != START:
            assert self.other.undo_label()
            self.player.document.library.undo()
        assert records(self.other) == self.start


@pytest.fixture
def repeatable(monkeypatch, seed):
    """Ids and dice follow the seed, and nothing happens by the clock."""
    chance, reseed = Random(f"chance {seed}"), Random.seed
    monkeypatch.setattr(os, "urandom", chance.randbytes)
    monkeypatch.setattr(
        Random, "seed", lambda self, a=None: reseed(self, chance.random() if a is None else a)
    )
    monkeypatch.setattr("bedroll.gui.shell.pages_window._WATCH_MS", 3_600_000)
    monkeypatch.setattr("bedroll.gui.widgets.autosave.SAVE_AFTER_MS", 3_600_000)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)


@pytest.mark.parametrize("seed", range(int(first_seed), int(last_seed) + 1))
@pytest.mark.parametrize("opening", ["sheet", "campaign"])
@pytest.mark.parametrize("game", GAMES)
def test_random_play(repeatable, player, qtbot, monkeypatch, tmp_path, game, opening, seed):
    with Library() as other, qtbot.capture_exceptions() as raised:
        campaign, member = fill(other, game)
        player.window.catch_up()
        id = campaign if opening == "campaign" else member
        player.window.open_record(id)
        play = Game(player, other, game, id, Random(f"{game} {opening} {seed}"), tmp_path)
        commit, trail = player.library.commit, []

        def checked(job):
            step = job()
            if step.reverses is None:  # Undo takes back the last step, whatever is on show.
                play.check_aim(step)
            return step

        def raise_faults():
            """The window shows a refusal as a message, wherever it is raised."""
            for _, error, _ in raised:
                if not isinstance(error, Refused):
                    raise error

        monkeypatch.setattr(
            player.library,
            "commit",
            lambda job, *more, **named: commit(lambda: checked(job), *more, **named),
        )
        try:
            for count in range(1, STEPS + 1):
                play.step(trail)
                raise_faults()
                play.check_notes()
                if count % 20 == 0:
                    play.check_secrets()
            play.check_undo()
            raise_faults()
        except Exception as error:
            error.add_note("\n".join(["The last steps:", *trail[-12:]]))
            raise
