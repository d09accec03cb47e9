"""Seeded fights in the window, on three phones and on the table screen at once.

BEDROLL_TEST_SEEDS=100-140 plays other seeds.
"""

import os
import re
from collections import Counter
from random import Random

import pytest
from PySide6.QtWidgets import QAbstractButton, QMenu

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.games import GAMES
from bedroll.core.campaign import fights
from bedroll.core.campaign.records import MAX_BLOWS

from support.barrows import hero
from support.brigand import brigand
from support.campaign import BARROWS

first_seed, _, last_seed = os.environ.get("BEDROLL_TEST_SEEDS", "1").partition("-")
SEEDS = range(int(first_seed), int(last_seed or first_seed) + 1)
STEPS = 36

NAMES = ("Ann", "Bo", "Cy")
SECRETS = re.compile(r"HUSH|\b8,?[67]\d\d\b|\b777\b")
"""A true name, what is left of 8,765 HP, or an armor."""
DRAWINGS = re.compile(r"<svg.*?</svg>|127\.0\.0\.1:\d+")

LOSES_A_MESSAGE = """(lost) => {
  const send = window.fetch;
  window.fetch = async (address, options) => {
    if (address !== "do") return send(address, options);
    window.fetch = send;
    if (lost === "answer") await send(address, options);
    throw new TypeError("The connection was lost.");
  };
}"""
ATTACKS = "#rolls .rolls .tile:not([aria-label*=Initiative])"
FOLLOW_UPS = (
    "#targets .foes :enabled",
    "#targets .foes :enabled, #targets .link",
    "#result [aria-label^=Choose], #result .primary, #health .wide [data-command]",
)
GMS_BUTTONS = re.compile(
    "Initiative|Next round|Foes’ turn|Party’s turn|All \\d|Roll (?!for me)|Strike back"
    "|Break the shield|(Take back|Move) the last blow|(Hide|Reveal) the foes"
)


class Fight:
    def __init__(self, evening, qtbot, game, random):
        self.evening, self.gm, self.wait, self.random = evening, evening.gm, qtbot.waitUntil, random
        if game == BARROWS:
            party = [hero("Long sword", name=name, rolled_hp=60, str=2) for name in NAMES]
        else:
            arms = zip(("Sabre", "Mace", "Knife"), NAMES, strict=True)
            party = [brigand(weapon, "Shield", name=name, hp=60) for weapon, name in arms]
        evening.begin(*party)
        self.table = evening.table
        self.add_foes()
        self.gm.click("Fight")
        self.phones = {name: evening.phone(name) for name in NAMES}
        self.screen = evening.phone("Table screen", "light", (1280, 720))
        self.heard = []
        for page in (*self.phones.values(), self.screen):
            self.listen_to(page)
        self.landed = set()
        self.bleeders = set()

    def add_foes(self):
        table, rules = self.table, self.table.rules.foes
        for name, hp, armor, count in (
            ("rat", 7, "0", 3),
            ("ogre", 8765, "1", 1),
            ("wall", 8765, "777", 1),
        ):
            table.do(fights.add_foes, f"HUSH {name}", hp, armor, count)
            foe = table.fight.foes[-1]
            texts = rules.typed_armor(foe), rules.typed_attacks(foe), "HUSH"
            alias = name.capitalize()
            table.do(fights.edit_foe, foe.id, foe.name, hp, hp, *texts, all_alike=True, alias=alias)
        table.do(fights.reveal, [foe.id for foe in table.fight.foes[1:]], True)
        self.setup = self.gm.library.next_undo()
        self.gm.document.changed.emit(None)

    def listen_to(self, phone):
        network = phone.context.new_cdp_session(phone.page)
        network.send("Network.enable")
        network.on("Network.eventSourceMessageReceived", lambda one: self.heard.append(one["data"]))
        phone.page.reload()

    def steps(self):
        return self.gm.library.database.row("SELECT count(*) FROM steps")[0]

    def a_player_taps(self):
        phone = self.random.choice([*self.phones.values()])
        for selector in (self.random.choice(FOLLOW_UPS), ATTACKS):
            if controls := phone.page.locator(selector).filter(visible=True).all():
                self.tap(phone, self.random.choice(controls))
                self.check()
                break
        if targets := phone.page.locator(FOLLOW_UPS[0]).filter(visible=True).all():
            self.tap(phone, self.random.choice(targets))

    def a_player_undoes(self):
        phone = self.random.choice([*self.phones.values()])
        if controls := phone.page.locator("#history :enabled").all():
            self.tap(phone, self.random.choice(controls))

    def tap(self, phone, control):
        before, how = self.steps(), self.random.choice(["once"] * 5 + ["twice"] * 3 + ["lost"])
        if how == "lost":
            phone.page.evaluate(LOSES_A_MESSAGE, self.random.choice(["request", "answer"]))
        (phone.double_tap if how == "twice" else phone.press)(control)
        if phone.page.locator("#dialog[open]").count():
            phone.press(phone.page.locator("#dialog [data-command]").first)
        assert self.steps() - before <= 1, "one tap is one step"

    def a_phone_sleeps(self):
        phone = self.random.choice([*self.phones.values()])
        phone.context.set_offline(True)
        phone.is_live(False)
        self.the_gm_clicks()
        phone.context.set_offline(False)

    def the_gm_clicks(self):
        """A row, which lands a roll that waits or else picks who acts, or one of the buttons."""
        rows = {*NAMES, *(foe.name for foe in self.table.fight.foes)}
        wanted = rows.__contains__ if self.random.random() < 0.4 else GMS_BUTTONS.match
        buttons = [one for one in self.gm.visible(QAbstractButton) if one.isEnabled()]
        buttons = sorted(buttons, key=QAbstractButton.accessibleName)
        self.gm.click(self.random.choice([one for one in buttons if wanted(one.accessibleName())]))
        if isinstance(menu := self.gm.front, QMenu):
            self.gm.click(self.random.choice([one.text() for one in menu.actions() if one.text()]))

    def the_gm_undoes(self):
        if self.gm.library.database.row(
            "SELECT 1 FROM steps WHERE id > ? AND actor = '' AND role = '' AND NOT undone "
            "AND redo_order IS NULL",
            self.setup.id,
        ):
            self.gm.click("Undo")

    def check(self):
        self.check_screens()
        self.check_blows()
        for phone in (*self.phones.values(), self.screen):
            self.heard.append(phone.page.content())
        assert not SECRETS.findall(DRAWINGS.sub("", "\n".join(self.heard)))
        self.heard.clear()

    def check_screens(self):
        fight, party = self.table.fight, self.table.party()
        seen = {}
        for foe in (one for one in fight.foes if one.revealed):
            seen[foe.seen_as] = (
                "Down" if not foe.hp else "Hurt" if foe.hp < foe.max_hp else "Unhurt"
            )
        turn = self.table.rules.offers.turn(self.table)
        for name, phone in self.phones.items():
            assert_shows(phone, "#fight [aria-label=Foes] li", seen)
            phone.shows(f"{self.table[name].hp}/60", "#banner")
            if seen:
                is_waiting = self.table.id_of(name) in turn.waiting
                phone.shows("You have yet to act" if is_waiting else turn.words, "#fight")
                others = {one.name: f"{one.hp}/60" for one in party if one.name != name}
                assert_shows(phone, "#fight .party li", others)
        assert_shows(self.screen, "#foes li", seen)
        assert_shows(self.screen, "#party header", {one.name: f"{one.hp}/60 HP" for one in party})

        def window_agrees():
            rows = {one.accessibleName(): one for one in self.gm.visible(QAbstractButton)}
            for one in (*party, *fight.foes):
                assert f"HP {one.hp} of" in rows[one.name].accessibleDescription()

        self.wait(window_agrees, timeout=20_000)

    def check_blows(self):
        """No weapon here reaches two, and a foe that never bled has lost HP only to blows."""
        fight = self.table.fight
        assert max(Counter(blow.roll for blow in fight.blows).values(), default=1) == 1
        self.landed |= {blow.id for blow in fight.blows}
        self.bleeders |= {foe.id for foe in fight.foes if "Bleeding" in str(foe.conditions)}
        for foe in fight.foes:
            blows = [blow for blow in fight.blows if blow.target == foe.id]
            harms = getattr(foe, "wounds", blows)
            has_bled = hasattr(foe, "wounds") and foe.id in self.bleeders
            assert has_bled or foe.max_hp - foe.hp == sum(one.lost for one in harms)
            if hasattr(foe, "wounds"):
                rolls = [wound.hit.roll for wound in foe.wounds if wound.hit.roll]
                assert rolls == [blow.roll for blow in blows]


def assert_shows(phone, selector, states):
    """The elements say just these things, in any order and however they are spaced."""
    wanted = sorted(f"{name}{state}".replace(" ", "") for name, state in states.items())
    phone.page.wait_for_function(
        """([selector, wanted]) => String([...document.querySelectorAll(selector)]
          .map((one) => one.textContent.replace(/\\s/g, "")).sort()) === String(wanted)""",
        arg=[selector, wanted],
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_agrees_each_blow_lands_once_and_nothing_leaks(
    evening, qtbot, monkeypatch, game, seed
):
    dice, random = Random(seed), Random(seed)
    monkeypatch.setattr(RolledDice, "__init__", lambda self, *_: setattr(self, "random", dice))
    fight = Fight(evening, qtbot, game, random)
    moves = {
        fight.a_player_taps: 8,
        fight.the_gm_clicks: 10,
        fight.a_player_undoes: 2,
        fight.the_gm_undoes: 2,
        fight.a_phone_sleeps: 0.7,
    }
    for step in range(STEPS):
        if step == STEPS // 2:
            evening.restart()
        random.choices([*moves], [*moves.values()])[0]()
        fight.check()
        if len(fight.table.fight.blows) > MAX_BLOWS - 3:
            break
    assert len(fight.landed) >= 2
