"""A Brigand's sheet: HP and attacks on the left, the tray in the middle, the rest on the right."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea

from bedroll.core.games.brigand import gear, health, rolls, rules
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.state import Brigand, Roll
from bedroll.gui.games.brigand import rolling
from bedroll.gui.games.brigand.chips import Chip
from bedroll.gui.games.brigand.defence import Defence, Fight
from bedroll.gui.games.brigand.opening import Dialogs
from bedroll.gui.games.brigand.pack import Pack
from bedroll.gui.games.brigand.tray import Tray
from bedroll.gui.page import Command, NumberCommand
from bedroll.gui.sheet.page import SheetPage
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.buttons import Button
from bedroll.gui.widgets.layout import STRETCH


class BrigandPage(SheetPage[Brigand]):
    def __init__(self, subject: Subject[Brigand]) -> None:
        super().__init__(subject, "brigand")
        self._dialogs = dialogs = Dialogs(subject, self)
        self._defence = Defence(dialogs)
        self.tray = Tray(subject)
        self._last: tuple[str, Roll | None] = ("", None)
        self._advance = Button("Advance", dialogs.advance, "chevrons-up", "banner")
        self.header.add_tools(
            Button("Loot", dialogs.loot, "package-open", "banner"),
            Button("Rest", dialogs.rest, "moon", "banner"),
            self._advance,
        )
        self.header.more = lambda: [
            ("New day", partial(subject.act, health.new_day)),
            ("Attributes and side of the road…", dialogs.numbers),
            ("Compare weapons…", dialogs.compare),
        ]
        self.tray.more = self._targets
        self.arrange(
            [self._defence, rolling.Weapons(dialogs), rolling.Talents(dialogs), STRETCH],
            [self.tray, (self.log, 1)],
            [rolling.Attributes(dialogs), Fight(dialogs), Pack(dialogs), (self.notes, 1)],
        )

    def _targets(self, hero: Brigand) -> Iterable[Chip]:
        """The foes that the roll can be applied to, while the character's campaign has a fight."""
        if not hero.campaign:
            return ()
        from bedroll.gui.games.brigand.party_targets import target_chips

        return target_chips(self.subject.document, hero)

    def concerns(self, ids: frozenset[str]) -> bool:
        return super().concerns(ids) or self.subject.state.campaign is not None

    def show_state(self, state: Brigand) -> None:
        super().show_state(state)
        due = len(state.unclaimed)
        label = f"Advance ({due} due)" if due else "Advance"
        self._advance.set_label(label, kind="brass" if due else "banner")
        (id, roll), self._last = self._last, (state.id, state.tray)
        if id == state.id and state.tray and state.tray != roll:
            QTimer.singleShot(0, self, self._reveal_tray)

    def _reveal_tray(self) -> None:
        """On a small screen, a roll made far down the page must not land out of sight."""
        scroll = self.findChild(QScrollArea)
        if (
            scroll
            and self.tray.felt.visibleRegion().boundingRect().height()
            < self.tray.felt.height() // 3
        ):
            scroll.ensureWidgetVisible(self.tray.felt, 0, 40)

    def reset(self) -> None:
        self._defence.reset()

    def commands(self) -> Iterator[Command | NumberCommand]:
        subject, dialogs, hero = self.subject, self._dialogs, self.subject.state

        def coins(amount: int) -> None:
            subject.act(partial(gear.add_coins, amount=amount))

        yield NumberCommand(
            ("dmg", "damage", "hit"), "Take {} damage", self._defence.damage, "sword"
        )
        yield NumberCommand(("heal",), "Heal {} HP", self._defence.heal, "heart-plus")
        yield NumberCommand(("hp",), "Set HP to {}", subject.setter("HP", "hp"), "heart")
        yield NumberCommand(("coins", "gain"), "Gain {} coins", coins, "coins")
        yield NumberCommand(("spend", "pay"), "Spend {} coins", lambda n: coins(-n), "coins")
        for name, act in self.tray.open_choices():
            yield Command(name, act, "dices", "special combo tray")
        for attack in rules.attacks(hero):
            roll = partial(rolling.roll_attack, subject, attack.key)
            yield Command(
                f"Attack: {attack.label}",
                roll,
                "swords",
                "roll dual wield" if len(attack.weapons) > 1 else "roll",
            )
        for spell in hero.spells:
            yield Command(
                f"Cast {spell.name}",
                partial(rolling.roll_known, subject, spell),
                "sparkles",
                "roll spell",
            )
        for skill in hero.skills:
            yield Command(
                f"Use {skill.name}",
                partial(rolling.roll_known, subject, skill),
                "footprints",
                "roll skill",
            )
        for name in ATTRIBUTES:
            test = partial(rolling.roll_test, subject, name)
            yield Command(f"Roll {rules.ATTRIBUTE_NAMES[name]}", test, "hexagon", "test d20")
        if rules.whole_shields(hero):
            yield Command("Break the shield: take 0", self._defence.break_shield, "shield-x")
        if hero.open_items:
            yield Command("Reveal an item in the pack…", dialogs.reveal, "gift", "mystery")
        yield from (
            Command("Roll initiative", partial(subject.roll, rolls.initiative), "timer"),
            Command("Next turn", partial(subject.act, health.next_turn), "skip-forward"),
            Command("End fight", partial(subject.act, health.end_fight), "flag"),
            Command("Add a condition…", dialogs.condition, "activity"),
            Command("Rest for the night…", dialogs.rest, "moon", "sleep"),
            Command("New day", partial(subject.act, health.new_day), "sunrise", "memorize"),
            Command("Advance…", dialogs.advance, "chevrons-up", "level up deed"),
            Command(
                "Loot a weapon, armor or spell…", dialogs.loot, "package-open", "add buy learn"
            ),
            Command("Add an item to the pack…", dialogs.gear, "backpack", "gear"),
            Command("Compare weapons…", dialogs.compare, "chart-bar-decreasing", "odds chart"),
            Command("Try a skill untrained…", dialogs.untrained, "footprints"),
            Command("Edit attributes…", dialogs.numbers, "pencil", "side"),
        )


def make_page(subject: Subject[Brigand]) -> BrigandPage:
    return BrigandPage(subject)
