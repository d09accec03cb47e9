"""The buttons under the dice tray that apply its roll to a foe. None of them has to be used."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.campaign.camp import Camp
from bedroll.core.games.brigand import table_actions
from bedroll.core.games.brigand.state import AttackRoll, Brigand, SpellRoll
from bedroll.core.games.brigand.table_actions import Aim
from bedroll.core.text import shorten
from bedroll.gui.document import Document
from bedroll.gui.games.brigand.chips import Chip
from bedroll.gui.widgets.buttons import Act, MenuEntry


def target_chips(document: Document, hero: Brigand) -> Iterator[Chip]:
    """One for each standing foe of a fight in the character's campaign, with what it would do."""
    roll, camp = hero.tray, Camp(document.library, hero.campaign or "")
    if not isinstance(roll, AttackRoll | SpellRoll) or not camp.fighting():
        return
    rolled = table_actions.roll_number(camp, hero.id)

    def apply(foe: str, aim: Aim) -> Act:
        return partial(document.run, lambda: table_actions.apply_tray(camp, hero.id, [foe], aim))

    for foe in table_actions.fight_of(camp).foes:
        name = shorten(foe.name, 24)
        if foe.struck_by == rolled:
            ways = table_actions.aims(roll, foe)
            again: list[MenuEntry] = [(f"Apply again: {w}", apply(foe.id, aim)) for w, aim in ways]
            yield Chip(f"{name}: applied", "check", menu=partial(list, again))
        elif foe.hp and table_actions.lands(roll, foe):
            ways = table_actions.aims(roll, foe)
            after, words = table_actions.struck(roll, foe, Aim())
            chip = Chip(f"{name}: {foe.hp} → {after.hp}", "crosshair", kind="plain", about=words)
            chip = chip._replace(name=f"Apply to {foe.name}")
            if len(ways) == 1:
                yield chip._replace(act=apply(foe.id, ways[0][1]))
            else:
                entries: list[MenuEntry] = [(w, apply(foe.id, aim)) for w, aim in ways]
                yield chip._replace(label=f"{name}…", menu=partial(list, entries))
