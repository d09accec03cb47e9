"""The buttons under the dice tray that apply its roll to a foe. None of them has to be used."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.campaign.camp import Camp
from bedroll.core.campaign.fights import name_and_number
from bedroll.core.games.brigand import table_actions
from bedroll.core.games.brigand.state import AttackRoll, Brigand, SpellRoll
from bedroll.core.games.brigand.table_actions import Aim
from bedroll.core.text import shorten
from bedroll.gui.document import Document
from bedroll.gui.widgets.buttons import Act
from bedroll.gui.widgets.chips import Chip


def target_chips(document: Document, hero: Brigand) -> Iterator[Chip]:
    """One for each standing foe of a fight in the character's campaign, with what it would do."""
    roll, camp = hero.tray, Camp(document.library, hero.campaign or "")
    if not isinstance(roll, AttackRoll | SpellRoll) or not camp.fighting():
        return
    rolled = table_actions.roll_number(camp, hero.id)

    def apply(foe: str, aim: Aim) -> Act:
        return partial(document.run, lambda: table_actions.apply_tray(camp, hero.id, [foe], aim))

    for foe in table_actions.fight_of(camp).foes:
        stem, number = name_and_number(foe.name)
        name = shorten(stem, 22) + number
        applied = foe.struck_by == rolled
        if not applied and not (foe.hp and table_actions.lands(roll, foe)):
            continue
        ways = [(words, apply(foe.id, aim)) for words, aim in table_actions.aims(roll, foe)]
        if applied:
            again = [(f"Apply again: {words}", act) for words, act in ways]
            yield Chip(f"{name}: applied", icon="check", menu=again.copy)
            continue
        after, sums = table_actions.struck(roll, foe, Aim())
        chip = Chip(
            f"{name}…", icon="crosshair", kind="plain", about=sums, name=f"Apply to {foe.name}"
        )
        if len(ways) == 1:
            yield chip._replace(label=f"{name}: {foe.hp} → {after.hp}", act=ways[0][1])
        else:
            yield chip._replace(menu=ways.copy)
