"""Commands for a foe's turn. A foe rolls and spends its dice by a character's commands."""

from collections.abc import Callable
from typing import Any

from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Many
from bedroll.core.base.record import Change, Step
from bedroll.core.campaign import fights
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command, CommandType, gm_command
from bedroll.core.games.brigand.actions import gear, health, rolls, specials
from bedroll.core.games.brigand.campaign import arming, hits
from bedroll.core.games.brigand.campaign.scene import FightStep, NamedDice
from bedroll.core.games.brigand.campaign.state import Opponent
from bedroll.core.games.brigand.rules import derived, harm, verdicts
from bedroll.core.games.brigand.state import Brigand

_FUNCTIONS: tuple[Callable[..., Change[Brigand]], ...] = (
    rolls.attack,
    rolls.cast,
    rolls.choose_outcome,
    rolls.dismiss,
    rolls.extra_attack,
    rolls.recall,
    rolls.roll_test,
    specials.choose_special,
    specials.explode,
    specials.take_back_special,
    gear.set_state,
    health.memorize,
)
_ACTIONS = {one.__name__: (one, CommandType(one, gm_only=True)) for one in _FUNCTIONS}


def for_foe(reader: CampaignReader, command: Command) -> Command:
    """A command that was offered to a foe as if it were a character.

    What is set for the foes' next roll is kept under the campaign's id.
    """
    name = command.type.function.__name__
    acting = Command.of(foe_acts, reader, command.record, name, dict(command.arguments))
    return acting.using(command.used_switches)


@gm_command
def foe_acts(
    reader: CampaignReader, dice: Dice, foe: Id, action: str, arguments: dict[str, Any]
) -> Step:
    """`action` names one of a character's commands, and `arguments` are that command's."""
    scene = FightStep(reader)
    acting = fights.one_of(scene.fight.foes, foe)
    if action == rolls.hit_self.__name__:
        fighter = scene.fighter(foe)
        hit = harm.typed_hit(rolls.fumbled_attack(fighter).damage, fighter.rules)
        scene.set_body(foe, *harm.take(scene.body(foe), hit))
    elif action in _ACTIONS:
        function, kind = _ACTIONS[action]
        checked = vars(kind.arguments.checked(**arguments))
        scene.add(function(scene.fighter(foe), *([dice] if kind.service else []), **checked))
        hits.land_again(scene, foe)
    else:
        raise Refused("A foe can't do that.")
    scene.warn("" if acting.standing else f"{acting.name} is out of the fight.")
    return scene.step()


@gm_command
def attack_together(reader: CampaignReader, dice: Dice, foes: Many[Id], key: str = "") -> Step:
    """Each rolls the attack with this key if it has one ready, and else its main attack."""
    scene, results = FightStep(reader), []
    for foe in fights.among(scene.fight.foes, foes):
        fighter = scene.fighter(foe.id)
        ready = (
            one
            for one in derived.attacks(fighter)
            if not any(w.broken or w.thrown for w in one.weapons)
        )
        attack = next((one for one in ready if one.key == key), derived.main_attack(fighter))
        rolled = rolls.attack(fighter, NamedDice(dice, foe.name), attack.key)
        scene.add(rolled)
        if roll := rolled.state.tray:
            results.append(f"{foe.name}: {verdicts.verdict(roll).headline}")
    return scene.step(". ".join(results[:12]))


@gm_command
def give_weapon(reader: CampaignReader, foes: Many[Id], weapon: str) -> Step:
    """`weapon` is the name of one in the tables."""
    if (entry := arming.called(reader.content.weapons, weapon)) is None:
        raise Refused("That is not in the game's tables, or in any pack.")

    def given(foe: Opponent) -> tuple[Opponent, str]:
        arms = arming.arms_of(foe)
        arms = arms._replace(weapons=[*arms.weapons, entry])
        return arming.armed(foe, arms, reader.content), f"has {entry.name}"

    return fights.to_each(reader.fight, foes, given)
