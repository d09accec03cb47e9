"""Damage and healing for any mix of characters, their companions and foes."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, cast

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Name
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import list_first_few
from bedroll.core.campaign import fights
from bedroll.core.campaign.game_rules import Damage, Who
from bedroll.core.campaign.reader import CampaignReader, StepBuilder
from bedroll.core.campaign.records import Foe
from bedroll.core.character import Character, healed
from bedroll.core.commands.command import gm_command
from bedroll.core.content.effects import Sourced
from bedroll.core.views.offers import OpenDialog, SettleFirst


@gm_command
def deal(
    reader: CampaignReader,
    dice: Dice,
    targets: Sequence[Who],
    amount: Amount,
    ignore_armor: bool = False,
    double: bool = False,
    met: tuple[Name, ...] = (),
) -> Step:
    """One blow to all the targets, such as a fireball. Each has their own armor taken off."""
    game, house_rules = reader.rules, reader.campaign.rules
    _check(reader, targets)
    if double and not game.characters.doubles:
        raise Refused("This game has no double damage.")
    builder = StepBuilder(reader)
    damage = Damage(builder.roll(dice, amount, "Damage"), ignore_armor, double, met)
    return _to_both_sides(
        builder,
        targets,
        lambda character, companion: game.characters.hurt(character, companion, damage),
        lambda foe: game.foes.hurt(foe, damage, house_rules),
        f"{damage.amount:,}{' × 2' if double else ''} damage to {{}}",
    )


def armor_effects(reader: CampaignReader, targets: Collection[Who]) -> list[Sourced]:
    characters = filter(None, (reader.living(who.id) for who in targets))
    rows = (row for one in characters for row in reader.rows(one) if row.who in targets)
    return [*dict.fromkeys(one for row in rows for one in row.armor_effects)]


@gm_command
def heal(
    reader: CampaignReader,
    dice: Dice,
    targets: Sequence[Who],
    amount: Amount,
    anyway: bool = False,
) -> Step:
    """With `anyway`, it heals even those who have something `unsettled`."""
    _check(reader, targets)
    if not anyway and (questions := unsettled(reader, targets)):
        id = next(iter(questions))
        dialog = cast(OpenDialog, reader.rules.offers.when_down(reader.character(id)).action)
        raise SettleFirst(" ".join(questions.values()), dialog._replace(record=id), "Heal anyway")
    builder = StepBuilder(reader)
    total = builder.roll(dice, amount, "Healing")
    return _to_both_sides(
        builder,
        targets,
        lambda character, companion: reader.rules.characters.heal(character, companion, total),
        lambda foe: (foe.but(hp=healed(foe.hp, total, foe.max_hp)), f"healed {total}"),
        f"Heal {{}} by {total:,}",
    )


def unsettled(reader: CampaignReader, targets: Sequence[Who]) -> dict[str, str]:
    """What the table should settle before these heal, by the character's id."""
    characters = reader.readable(reader.member(who.id) for who in targets if not who.companion)
    return {
        one.id: words for one in characters if (words := reader.rules.characters.unsettled(one))
    }


@gm_command
def block(reader: CampaignReader, id: str) -> Step:
    """Stop a character's or a foe's latest blow after all, as by breaking a shield."""
    if reader.member(id):
        return Step.of(reader.rules.characters.block(reader.character(id)))
    return fights.to_each(reader.fight, [id], reader.rules.foes.block)


def is_present(reader: CampaignReader, who: Who) -> bool:
    return bool(reader.member(who.id)) or any(Who(foe.id) == who for foe in reader.fight.foes)


def _check(reader: CampaignReader, targets: Sequence[Who]) -> None:
    if not targets:
        raise Refused("Tick at least one row first, or type it as “dmg N to WHO”.")
    if not all(is_present(reader, who) for who in targets):
        raise Refused("One of those is no longer in the party or the fight.")


def _to_both_sides(
    builder: StepBuilder,
    targets: Sequence[Who],
    to_friend: Callable[[Any, str], Change[Character]],
    to_foe: Callable[[Any], tuple[Foe, str]],
    label: str,
) -> Step:
    """`label` has `{}` where the friends' names go."""
    reader, fight, names = builder.reader, builder.reader.fight, []
    foes = [foe.id for foe in fight.foes if Who(foe.id) in targets]
    for who in dict.fromkeys(who for who in targets if who.id not in foes):
        character = builder.character(who.id)
        names += [row.name for row in reader.rows(character) if row.who == who]
        builder.add(to_friend(character, who.companion))
    labels = [label.format(list_first_few(names))] if names else []
    if foes:
        step = fights.to_each(fight, foes, to_foe)
        builder.add(*step.changes)
        labels.append(step.label)
    return builder.step(". ".join(labels))
