"""What the roll buttons do. The code that judges dice loads at the first roll."""

from bedroll.core.games.brigand import gear
from bedroll.core.games.brigand.content import Attribute, Skill, Spell
from bedroll.core.games.brigand.state import Brigand
from bedroll.gui.subject import Subject
from bedroll.gui.widgets.buttons import Act


def roll_test(subject: Subject[Brigand], attribute: Attribute) -> None:
    from bedroll.core.games.brigand import rolls

    subject.roll(lambda hero, dice: rolls.roll_test(hero, attribute, dice))


def roll_initiative(subject: Subject[Brigand]) -> None:
    from bedroll.core.games.brigand import rolls

    subject.roll(rolls.initiative)


def roll_attack(subject: Subject[Brigand], key: str) -> None:
    from bedroll.core.games.brigand import rolls

    subject.roll(lambda hero, dice: rolls.attack(hero, key, dice))


def roll_known(
    subject: Subject[Brigand], entry: Skill | Spell, attribute: Attribute | None = None
) -> None:
    from bedroll.core.games.brigand import rolls

    if isinstance(entry, Spell):
        subject.roll(lambda hero, dice: rolls.cast(hero, entry.id, dice))
    else:
        subject.roll(lambda hero, dice: rolls.use_skill(hero, entry, dice, attribute))


def set_state(subject: Subject[Brigand], id: str, state: str, value: bool) -> Act:
    return lambda: subject.act(lambda hero: gear.set_state(hero, id, state, value))
