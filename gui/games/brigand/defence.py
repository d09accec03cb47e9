"""The panels for taking a hit: HP, armor by piece, and the fight's turns and conditions."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from bedroll.core.games.brigand import gear, health, odds, rolls, rules
from bedroll.core.games.brigand.armor import pieces
from bedroll.core.games.brigand.state import ArmorItem, Brigand, Condition
from bedroll.core.odds import percent
from bedroll.gui.games.brigand import faces
from bedroll.gui.games.brigand.chips import Chip, Chips
from bedroll.gui.games.brigand.opening import Dialogs
from bedroll.gui.games.brigand.rolling import set_state
from bedroll.gui.sheet.hit_points import HitPoints
from bedroll.gui.sheet.terms import term
from bedroll.gui.widgets.buttons import Button, Check, Kind, MenuEntry
from bedroll.gui.widgets.layout import Card
from bedroll.gui.widgets.stats import RollFace, RollRow, Stat

_SLOT_ICONS = {"shield": "shield", "helmet": "hard-hat", "under": "shirt", "body": "shirt"}


class Defence(HitPoints):
    """The damage box, with the armor that it subtracts. Its switches last for one hit."""

    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs, self._subject = dialogs, dialogs.subject
        self._ignored: set[str] = set()
        self._double = Check("Double", self._refresh, small=True, about="The foe rolled two 1s.")
        self._piercing = Check("Ignore armor", self._refresh, small=True)
        self._total = Stat("Armor", "shield", term("brigand", "armor"))
        super().__init__(
            set_hp=self._subject.setter("HP", "hp"),
            set_max=self._subject.setter("Max HP", "max_hp"),
            damage=self.damage,
            heal=self.heal,
            preview=self._foresee,
            stats=[self._total],
            tools=[self._double, self._piercing],
            about=term("brigand", "hp"),
        )
        self._chips = Chips()
        self.add(self._chips)

    def _hit(self) -> dict[str, Any]:
        return {
            "double": self._double.isChecked(),
            "ignore_armor": self._piercing.isChecked(),
            "ignored": frozenset(self._ignored),
        }

    def damage(self, amount: int) -> None:
        self._subject.act(partial(health.damage, amount=amount, **self._hit()), self._after_hit)

    def heal(self, amount: int) -> None:
        self._subject.act(partial(health.heal, amount=amount))

    def break_shield(self) -> None:
        self._subject.act(health.break_shield, self._after_hit)

    def _foresee(self, amount: int) -> tuple[int, str]:
        hurt = health.preview(self._subject.state, amount, **self._hit())
        return (
            hurt.hp,
            f"{hurt.sums} damage: {f'{hurt.hp} HP left' if hurt.hp else 'this kills you'}",
        )

    def reset(self) -> None:
        self._ignored.clear()
        self._double.setChecked(False)
        self._piercing.setChecked(False)
        self.amount.setText("")

    def _after_hit(self) -> None:
        ignored = bool(self._ignored)
        self.reset()
        if ignored:
            self._refresh()

    def _refresh(self, *_: object) -> None:
        self.show_state(self._subject.state)

    def show_state(self, hero: Brigand) -> None:
        self.show_hp(hero.hp, hero.max_hp)
        self._total.show_state(rules.armor(hero))
        by_value = sorted(hero.armor, key=lambda item: (not item.worn, item.armor.armor))
        chips = [*self._offers(hero), *map(self._piece, by_value)]
        more = partial(self._dialogs.loot, "armor")
        chips.append(Chip("Armor", "plus", more, kind="link", name="Add armor"))
        if len(pieces(hero)) > 1:
            why = partial(self._dialogs.why, "armor_stacking")
            chips.append(Chip("why?", act=why, kind="link", name="Why this armor?"))
        self._chips.show_state(chips)

    def _offers(self, hero: Brigand) -> Iterator[Chip]:
        if hero.hp == 0 and hero.status != "dead":
            yield Chip("0 HP is death. Record it…", "skull", self._dialogs.death, kind="danger")
        elif rules.whole_shields(hero):
            yield Chip("Break the shield: take 0", "shield-x", self.break_shield, kind="plain")

    def _piece(self, item: ArmorItem) -> Chip:
        states = rules.item_states(item) or (("ignored",) if item.id in self._ignored else ())
        label = f"{item.name} {item.armor.armor}"
        icon = "unlink" if item.broken else "shield-off" if states else _SLOT_ICONS[item.armor.slot]
        return Chip(
            f"{label}, {states[0]}" if states else label,
            icon,
            menu=partial(self._menu, item),
            kind="quiet" if states else "chip",
            about=f"{item.name}\n{item.note or item.armor.text}".strip(),
        )

    def _menu(self, item: ArmorItem) -> Iterator[MenuEntry]:
        subject = self._subject
        if not rules.item_states(item):
            words = "Count it again" if item.id in self._ignored else "Ignore it for the next hit"
            yield words, partial(self._ignore, item.id)
        broken = set_state(subject, item.id, "broken", not item.broken)
        yield "Repair" if item.broken else "Break", broken
        yield (
            "Take off" if item.worn else "Put on",
            set_state(subject, item.id, "worn", not item.worn),
        )
        yield None
        yield "Edit…", partial(self._dialogs.item, item.id)
        yield "Drop", partial(subject.act, partial(gear.remove_item, id=item.id))

    def _ignore(self, id: str) -> None:
        self._ignored ^= {id}
        self._refresh()


class Fight(Card):
    def __init__(self, dialogs: Dialogs) -> None:
        self._dialogs, self._subject = dialogs, dialogs.subject
        act = self._subject.act
        ticking = "Start your turn: bleeding and the like deal their damage."
        tools = (
            Button(
                "Next turn",
                lambda: act(health.next_turn),
                "skip-forward",
                small=True,
                about=ticking,
            ),
            Button(
                "End fight", lambda: act(health.end_fight), small=True, about="Clear conditions."
            ),
        )
        super().__init__("Fight", "flag", tools, term("brigand", "conditions"))
        self._initiative = RollRow(lambda: self._subject.roll(rolls.initiative))
        self._conditions = Chips()
        self.add(self._initiative, self._conditions)

    def show_state(self, hero: Brigand) -> None:
        chance = odds.d20_chance(hero.attributes.dex, hero.rules)
        face = RollFace("Initiative", "d20", percent(chance), (("good", chance),))
        about = "A dex test for the whole party, each round."
        words = faces.d20_words(hero, "dex")
        self._initiative.show_state(face._replace(detail=words, icon="timer", about=about))
        add = Chip("Condition", "plus", menu=self._menu, kind="link", name="Add a condition")
        self._conditions.show_state([*map(self._chip, hero.conditions), add])

    def _chip(self, condition: Condition) -> Chip:
        words = rules.condition_words(condition)
        clear = partial(self._subject.act, partial(health.clear_condition, name=condition.name))
        kind: Kind = "danger" if condition.per_turn else "chip"
        return Chip(words, "x", clear, None, kind, f"{words}\nClick to clear it.", f"Clear {words}")

    def _menu(self) -> Iterator[MenuEntry]:
        for condition in health.known_conditions(self._dialogs.content()):
            add = partial(health.add_condition, condition=condition)
            yield rules.condition_words(condition), partial(self._subject.act, add)
        yield None
        yield "Another…", self._dialogs.condition
