"""Running a command: may this actor do it, are its arguments sound, and what does it change?"""

from dataclasses import replace
from random import Random
from typing import Any

from bedroll.core.audience import GM, Audience
from bedroll.core.base.dice import Dice, RolledDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.character import Character
from bedroll.core.commands.command import Command, Outcome
from bedroll.core.commands.context import Context, running_fight
from bedroll.core.commands.secrets import PlayerContext
from bedroll.core.storage.library import Library
from bedroll.core.storage.switches import condition_switches


def run(library: Library, command: Command, dice: Dice | None = None, actor: Audience = GM) -> Step:
    """Carry out a command and save it, in one transaction."""
    steps: list[Step] = []

    def prepared() -> Step:
        steps.append(step_for(library, command, dice or RolledDice(), actor))
        return steps[-1]

    library.commit(prepared)
    return steps[-1]


def step_for(library: Library, command: Command, dice: Dice, actor: Audience = GM) -> Step:
    """What the command would change. Nothing is saved."""
    kind = command.type
    context = (Context if actor == GM else PlayerContext)(library, dice, actor, Random())
    if actor != GM and kind.gm_only:
        raise Refused("Only the GM can do that.")
    if actor != GM and command.record != actor.character:
        raise Refused("That is not your character.")
    target, arguments = _target(command, context), kind.arguments.checked(**command.arguments)
    services = {None: (), Dice: (dice,), Context: (context,)}[kind.service]
    step = _with_warning_if_dead(_step(kind.function(target, *services, **vars(arguments))))
    if used := command.used_switches:
        if running_fight(library, library.get(command.record)):
            used -= condition_switches(used)
        step = replace(step, used_switches=(*step.used_switches, (command.record, used)))
    return context.with_secrets(step) if isinstance(context, PlayerContext) else step


def dead_warning(name: str) -> str:
    return f"{name} is dead, and stays so until brought back into play."


def _with_warning_if_dead(step: Step) -> Step:
    """For play by the dead. Edits, and passing their things on, get none."""
    if len({change.state.id for change in step.changes}) != 1:
        return step
    last = step.changes[-1]
    who = last.state
    is_play = last.kind in ("roll", "play", "advance")
    if not (is_play and isinstance(who, Character) and who.status == "dead"):
        return step
    warned = replace(last, warnings=(dead_warning(who.name), *last.warnings))
    return replace(step, changes=(*step.changes[:-1], warned))


def _target(command: Command, context: Context) -> Any:
    target = command.type.target
    if target is Context:
        return context
    if isinstance(target, type) and issubclass(target, Record):
        return context.record(command.record, target)
    record = context.record(command.record, Record)
    if record.kind != "campaign":
        raise Refused(f"{record.name} is not a campaign.")
    return target(context.library, record.id, cached=True)


def _step(outcome: Outcome) -> Step:
    if isinstance(outcome, Step):
        return outcome
    if isinstance(outcome, Change):
        return Step.of(outcome)
    return Step(Step.of(outcome[-1]).label, outcome)
