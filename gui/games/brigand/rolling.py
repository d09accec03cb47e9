"""The panels of things to roll: attributes, weapons, and spells and skills."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from bedroll.core.dice import Dice
from bedroll.core.games.brigand import gear, health, rolls, rules
from bedroll.core.games.brigand.content import ATTRIBUTES, Attribute, Skill, Spell
from bedroll.core.games.brigand.state import Brigand, WeaponItem
from bedroll.core.record import Change
from bedroll.gui.games.brigand import faces
from bedroll.gui.games.brigand.chips import Chip
from bedroll.gui.games.brigand.opening import Dialogs
from bedroll.gui.sheet.terms import term
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.buttons import Act, Button, MenuEntry, icon_button, menu_button, show_menu
from bedroll.gui.widgets.layout import Card, Rows, row
from bedroll.gui.widgets.stats import RollFace, RollRow, RollTile
from bedroll.gui.widgets.text import set_shown, tip


def roll_test(subject: Subject[Brigand], attribute: Attribute) -> None:
    subject.roll(lambda hero, dice: rolls.roll_test(hero, attribute, dice))


def roll_attack(subject: Subject[Brigand], key: str) -> None:
    subject.roll(lambda hero, dice: rolls.attack(hero, key, dice))


def roll_known(
    subject: Subject[Brigand], entry: Skill | Spell, attribute: Attribute | None = None
) -> None:
    def action(hero: Brigand, dice: Dice) -> Change[Brigand]:
        if isinstance(entry, Spell):
            return rolls.cast(hero, entry.id, dice)
        return rolls.use_skill(hero, entry, dice, attribute)

    subject.roll(action)


def set_state(subject: Subject[Brigand], id: str, state: str, value: bool) -> Act:
    return lambda: subject.act(lambda hero: gear.set_state(hero, id, state, value))


class Attributes(Card):
    def __init__(self, dialogs: Dialogs) -> None:
        edit = icon_button("pencil", "Edit attributes", dialogs.numbers)
        super().__init__("Attributes", "hexagon", [edit], term("brigand", "tests"))
        self._tiles = {
            name: RollTile(partial(roll_test, dialogs.subject, name)) for name in ATTRIBUTES
        }
        self.add(row(*self._tiles.values(), gap=5))

    def show_state(self, hero: Brigand) -> None:
        for name, tile in self._tiles.items():
            tile.show_state(faces.d20_face(hero, name))
            tile.setAccessibleName(f"Roll {rules.ATTRIBUTE_NAMES[name]}")


class _Press(NamedTuple):
    face: RollFace
    name: str
    roll: Act
    about: Callable[[], str]


class _Line(NamedTuple):
    """One roll or two side by side, perhaps a button that readies it again, and a menu."""

    name: str
    presses: tuple[_Press, ...]
    menu: Callable[[], Iterable[MenuEntry]]
    ready: Chip | None = None


def _halves(presses: Sequence[_Press], titles: Sequence[str]) -> tuple[_Press, ...]:
    """Two rolls cut down to share a line."""
    halves = []
    for press, title in zip(presses, titles, strict=True):
        face = press.face
        short = face._replace(title=title, value="", detail=face.value, icon="")
        halves.append(press._replace(face=short._replace(note=face.note.removeprefix("hit "))))
    return tuple(halves)


class _Button(RollRow):
    def __init__(self) -> None:
        super().__init__(lambda: self.press.roll())
        tip(self, lambda: self.press.about())

    def show_press(self, press: _Press) -> None:
        self.press = press
        self.show_state(press.face)
        self.setAccessibleName(f"Roll {press.name}")


class _Row(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[_Button] = []
        self._ready: Button | None = None
        self._more = menu_button("More", lambda: self._line.menu())
        self._row = row(self._more, gap=3)
        self.setLayout(self._row)

    def show_state(self, line: _Line) -> None:
        self._line = line
        while len(self._buttons) < len(line.presses):
            self._buttons.append(_Button())
            self._row.insertWidget(len(self._buttons) - 1, self._buttons[-1], 1)
        for place, button in enumerate(self._buttons):
            if place < len(line.presses):
                button.show_press(line.presses[place])
            set_shown(button, place < len(line.presses))
        self._more.setAccessibleName(f"More for {line.name}")
        if line.ready and not self._ready:
            self._ready = Button("", self._make_ready, small=True)
            self._row.insertWidget(self._row.count() - 1, self._ready)
        if self._ready:
            if line.ready:
                self._ready.set_label("", line.ready.icon)
                self._ready.setAccessibleName(line.ready.label)
                tip(self._ready, line.ready.label)
            set_shown(self._ready, line.ready is not None)

    def _make_ready(self) -> None:
        if (ready := self._line.ready) and ready.act:
            self._buttons[0].setFocus()
            ready.act()


class Weapons(Card):
    def __init__(self, dialogs: Dialogs) -> None:
        tools = (
            Button("Compare", dialogs.compare, "chart-bar-decreasing", "link"),
            icon_button("plus", "Add a weapon", lambda: dialogs.loot("weapons")),
        )
        super().__init__("Weapons", "swords", tools, term("brigand", "attacks"))
        self._dialogs, self._subject = dialogs, dialogs.subject
        self._rows = Rows(_Row)
        self._shown: object = None
        self.add(self._rows)

    def show_state(self, hero: Brigand) -> None:
        shown = (
            hero.weapons,
            hero.hands,
            hero.attributes,
            hero.rules,
            hero.main_hand,
            hero.off_hand,
        )
        if shown != self._shown:
            self._shown = shown
            self._rows.show_state(list(self._lines(hero)))

    def _lines(self, hero: Brigand) -> Iterator[_Line]:
        """A weapon shares its line with its throw, and so do the two ways to dual wield."""
        for weapons, group in groupby(rules.attacks(hero), lambda attack: attack.weapons):
            presses = [self._press(hero, attack) for attack in group]
            if len(weapons) > 1:
                plain = len(rules.one_handed(hero)) == 2
                title = "Dual wield" if plain else " + ".join(item.name for item in weapons)
                yield _Line("dual wielding", _halves(presses, (title, title)), self._dual_menu)
                continue
            (item,) = weapons
            shown = _halves(presses, (item.name, "Thrown")) if len(presses) > 1 else (presses[0],)
            if len(shown) > 1 and rules.item_states(item):
                first = shown[0].face._replace(detail=presses[0].face.detail)
                shown = (shown[0]._replace(face=first), shown[1])
            yield _Line(item.name, shown, partial(self._menu, item), self._readying(item))

    def _press(self, hero: Brigand, attack: rules.Attack) -> _Press:
        return _Press(
            faces.attack_face(hero, attack),
            attack.label,
            partial(roll_attack, self._subject, attack.key),
            lambda: faces.attack_about(self._subject.state, attack),
        )

    def _readying(self, item: WeaponItem) -> Chip | None:
        for state, verb, icon in (
            ("thrown", "Pick up", "hand-grab"),
            ("broken", "Repair", "hammer"),
            ("unloaded", "Reload", "refresh-cw"),
        ):
            if getattr(item, state):
                return Chip(
                    f"{verb} {item.name}", icon, set_state(self._subject, item.id, state, False)
                )
        return None

    def _menu(self, item: WeaponItem) -> Iterator[MenuEntry]:
        hero, weapon, act = self._subject.state, item.weapon, self._subject.act
        if item.id != hero.hands.id:
            toggles = (
                ("reserved", "Reserve an attack", "Give up the reserved attack", weapon.reserve),
                ("unloaded", "Mark as unloaded", "Reload", weapon.reload),
                ("broken", "Mark as broken", "Repair", True),
                ("thrown", "Mark as out of hand", "Pick up", True),
            )
            for state, start, end, offered in toggles:
                if (now := getattr(item, state)) or offered:
                    yield end if now else start, set_state(self._subject, item.id, state, not now)
        for name in weapon.attributes:
            if name not in rules.attack_attributes(hero, item):
                best = hero.score(name) >= max(map(hero.score, weapon.attributes))
                tied = len({hero.score(one) for one in weapon.attributes}) == 1
                use = partial(
                    gear.edit_item, id=item.id, attribute=None if best and not tied else name
                )
                yield f"Attack with {name} ({hero.score(name)})", partial(act, use)
        yield None
        yield "Edit…", partial(self._dialogs.item, item.id)
        if item.id != hero.hands.id:
            yield "Drop", partial(act, partial(gear.remove_item, id=item.id))

    def _dual_menu(self) -> Iterator[MenuEntry]:
        hero = self._subject.state
        for held, hand in zip(rules.dual_weapons(hero), ("main", "off"), strict=True):
            for item in rules.one_handed(hero):
                if item != held:
                    wield = partial(gear.wield, id=item.id, main=hand == "main")
                    yield f"{item.name} in the {hand} hand", partial(self._subject.act, wield)
            yield None


class Talents(Card):
    """Spells, then skills."""

    def __init__(self, dialogs: Dialogs) -> None:
        add = icon_button("plus", "Add a spell or skill", lambda: show_menu(add, self._adding()))
        super().__init__("Spells and skills", "sparkles", [add], term("brigand", "spells"))
        self._dialogs, self._subject = dialogs, dialogs.subject
        self._rows = Rows(_Row, empty="None yet. Anyone can learn a spell from its scroll.")
        self._shown: object = None
        self.add(self._rows)

    def _adding(self) -> Iterator[MenuEntry]:
        yield "Learn a spell…", partial(self._dialogs.loot, "spells")
        yield "Learn a skill, if the GM grants it…", partial(self._dialogs.loot, "skills")
        yield None
        yield "Try a skill untrained…", self._dialogs.untrained

    def show_state(self, hero: Brigand) -> None:
        shown = (hero.spells, hero.lost_spells, hero.skills, hero.attributes, hero.rules)
        if shown != self._shown:
            self._shown = shown
            spells = (self._spell(hero, spell) for spell in hero.spells)
            self._rows.show_state([*spells, *(self._skill(hero, skill) for skill in hero.skills)])

    def _spell(self, hero: Brigand, spell: Spell) -> _Line:
        act, lost = self._subject.act, spell.id in hero.lost_spells
        memorize = partial(act, partial(health.memorize, spell_id=spell.id))
        lose = partial(act, partial(health.lose_spell, spell_id=spell.id))
        first = ("Memorize again", memorize) if lost else ("Mark as lost", lose)
        press = _Press(
            faces.spell_face(hero, spell),
            spell.name,
            partial(roll_known, self._subject, spell),
            partial(faces.spell_about, hero, spell),
        )
        ready = Chip(f"Memorize {spell.name} again", "book-open", memorize) if lost else None
        return _Line(spell.name, (press,), lambda: [first, *self._editing(spell)], ready)

    def _skill(self, hero: Brigand, skill: Skill) -> _Line:
        def menu() -> Iterator[MenuEntry]:
            for name in ATTRIBUTES:
                face = faces.skill_face(hero, skill, name)
                roll = partial(roll_known, self._subject, skill, name)
                yield f"Roll with {name}: {face.value}, {face.note or face.detail}", roll
            yield from self._editing(skill)

        press = _Press(
            faces.skill_face(hero, skill),
            skill.name,
            partial(roll_known, self._subject, skill),
            lambda: f"{skill.name}\n{skill.text[:600]}\n{term('brigand', 'skills')()}",
        )
        return _Line(skill.name, (press,), menu)

    def _editing(self, entry: Skill | Spell) -> Iterator[MenuEntry]:
        yield None
        yield "Edit…", partial(self._dialogs.known, entry)
        yield "Remove", partial(self._subject.act, partial(gear.forget, entry=entry))
