"""What the GM's party sheet says of a Brigand party."""

from collections.abc import Sequence

from bedroll.core.base.text import counted
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.content import GAME_ID, Attribute
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand, BrigandRules
from bedroll.core.games.brigand.view import words
from bedroll.core.sheet import (
    BlankRows,
    Cell,
    Detail,
    Overview,
    PrintedNumber,
    Section,
    Text,
    text_detail,
)

_COLUMNS = (
    ("Character", 104),
    ("HP", 50),
    ("Dex test", 50),
    ("Other tests", 76),
    ("Armor", 38),
    ("By piece", 100),
    ("Main attack", 96),
    ("Skills and spells", 136),
    ("To remember", 110),
)
_OTHERS: tuple[Attribute, ...] = ("str", "con", "spirit")


def overview(rules: BrigandRules, party: Sequence[Brigand], secrets: bool) -> Overview:
    book = rulebook(GAME_ID, rules)
    reminders = (
        Text(book.topic("fumbles").text, "Fumbles."),
        Text(book.topic("conditions").text, "Conditions."),
    )
    rounds = BlankRows(tuple((str(number), 1) for number in range(1, 9)), 1)
    foes = BlankRows((("Foe", 5), ("HP", 3), ("Armor", 2), ("Conditions", 4)), 4)
    margin = (
        (Section("foes", "Foes", (foes,)), 4),
        (
            Section(
                "rounds", "Rounds", (Text(book.topic("initiative").text), rounds), "who is first"
            ),
            3,
        ),
        (Section("harm", "Harm", reminders), 4),
    )
    return Overview(_COLUMNS, tuple(map(_row, party)), (), margin)


def _row(hero: Brigand) -> tuple[Cell, ...]:
    armor = derived.armor(hero)
    whole = (f"{label}\xa0{value}" for label, value in armor.parts)
    attack = derived.main_attack(hero)
    lost = [spell.name for spell in hero.lost]
    ready = [spell.name for spell in hero.spells if spell.id not in hero.lost_spells]
    return (
        (Detail(hero.name, ""), Detail("", hero.player)),
        PrintedNumber(f"{hero.hp}/{hero.max_hp}"),
        PrintedNumber(words.good_faces(hero, "dex"), f"dex {bonuses.score(hero, 'dex')}"),
        tuple(
            Detail("", f"{name}\xa0{bonuses.score(hero, name)}: {words.good_faces(hero, name)}")
            for name in _OTHERS
        ),
        PrintedNumber(str(armor.total)),
        (
            Detail("", ", ".join(whole)),
            Detail("Shield intact" if derived.whole_shields(hero) else "", ""),
            text_detail("Broken", ", ".join(one.name for one in hero.armor if one.broken)),
        ),
        (
            Detail(attack.label, ""),
            Detail("", f"{derived.dice_words(attack.pool.total)}, {attack.damage.total}\xa0damage"),
        ),
        (
            Detail("", ", ".join(skill.name for skill in hero.skills)),
            text_detail("Ready", ", ".join(ready)),
            text_detail("Lost", ", ".join(lost)),
        ),
        (
            *(Detail(derived.condition_words(condition), "") for condition in hero.conditions),
            Detail("", f"{words.mystery_items(hero)} left"),
            text_detail(
                "To claim", counted(len(hero.unclaimed), "advance") if hero.unclaimed else ""
            ),
        ),
    )
