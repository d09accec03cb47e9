"""Commands for HP, conditions, turns and rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bedroll.core.base.amounts import Amount, DiceTerm, roll_amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import Id, Many, Name, field_words, find
from bedroll.core.base.record import Change, edit
from bedroll.core.base.text import capital, listed
from bedroll.core.character import healed
from bedroll.core.commands.command import command
from bedroll.core.commands.context import Context, running_fight
from bedroll.core.content.effects import Effect, OneOff, Returns
from bedroll.core.games.brigand.content import Lasts
from bedroll.core.games.brigand.inventory import INVENTORY
from bedroll.core.games.brigand.items import ArmorItem, Item, WeaponItem
from bedroll.core.games.brigand.rules import derived, harm
from bedroll.core.games.brigand.rules.armor import bonus_pieces, piece_of
from bedroll.core.games.brigand.rules.harm import Body, lapse, with_condition
from bedroll.core.games.brigand.rules.verdicts import offers_healing
from bedroll.core.games.brigand.state import Brigand, Condition, SkillRoll


def body_of(hero: Brigand) -> Body:
    worn = [item for item in hero.armor if item.worn]
    pieces = (*map(piece_of, worn), *bonus_pieces(hero))
    broken = frozenset(item.id for item in worn if item.broken)
    return Body(hero.hp, hero.max_hp, pieces, broken, hero.conditions, hero.wounds)


def with_body(hero: Brigand, body: Body) -> Brigand:
    items = tuple(
        item.but(broken=item.id in body.broken)
        if isinstance(item, ArmorItem) and item.worn and not item.place
        else item
        for item in hero.items
    )
    return hero.but(hp=body.hp, items=items, conditions=body.conditions, wounds=body.wounds)


def damage(
    hero: Brigand,
    amount: int,
    *,
    double: bool = False,
    ignore_armor: bool = False,
    ignored: Sequence[str] = (),
    met: Sequence[str] = (),
) -> Change[Brigand]:
    """At 0 HP the character stays in play until the player confirms the death."""
    hit = harm.typed_hit(
        amount, hero.rules, double=double, ignore_armor=ignore_armor, ignored=ignored, met=met
    )
    body, words = harm.take(body_of(hero), hit)
    return Change(with_body(hero, body), f"Took {words}: HP {hero.hp} → {body.hp}", "harm")


@command
def take_damage(
    hero: Brigand,
    dice: Dice,
    amount: Amount,
    double: bool = False,
    ignore_armor: bool = False,
    ignored: Many[Name] = (),
    met: Many[Name] = (),
) -> tuple[Change[Brigand], ...]:
    total, roll = roll_amount(hero, dice, amount, "Damage")
    return *roll, damage(
        hero, total, double=double, ignore_armor=ignore_armor, ignored=ignored, met=met
    )


@command
def set_number(
    hero: Brigand, dice: Dice, field: Literal["hp", "max_hp", "coins"], amount: Amount
) -> tuple[Change[Brigand], ...]:
    """Type over a running total. An amount with a sign changes it."""
    label = capital(field_words(field))
    total, roll = roll_amount(hero, dice, amount.starting_from(getattr(hero, field)), label)
    return *roll, edit(hero, label, **{field: total})


def hp_if_blocked(hero: Brigand) -> int | None:
    """The HP that breaking a shield against the latest hit would give, while that is on offer."""
    body = body_of(hero)
    return harm.block_latest(body)[0].hp if harm.can_block(body) else None


@command
def break_shield(hero: Brigand, new_hit: bool = False) -> Change[Brigand]:
    """Give up a shield to take nothing from the latest hit or, failing that, from a new one."""
    before = body_of(hero)
    late = harm.can_block(before) and not new_hit
    after, _ = harm.block_latest(before) if late else harm.block_new(before)
    shield = listed(piece.name for piece in before.whole if piece.id in after.broken)
    line = f"Broke {shield} to take 0 damage"
    return Change(with_body(hero, after), f"{line}: HP {hero.hp} → {after.hp}" if late else line)


def heal(hero: Brigand, amount: int, source: str = "Healed") -> Change[Brigand]:
    """Restore HP, up to the maximum."""
    if amount < 0:
        raise Refused("Healing can't be negative.")
    hp = healed(hero.hp, amount, hero.max_hp)
    return Change(
        hero.but(hp=hp, wounds=harm.accepted(hero.wounds)), f"{source}: HP {hero.hp} → {hp}"
    )


def heal_by(hero: Brigand, amount: Amount, dice: Dice, source: str) -> Change[Brigand]:
    rolled = amount.roll(dice, why=f"{source}, for {hero.name}")
    if not amount.dice:
        return heal(hero, rolled.total, source)
    return heal(hero, max(0, rolled.total), f"{source} ({rolled.words})")


@command
def regain_hp(hero: Brigand, dice: Dice, amount: Amount) -> tuple[Change[Brigand], ...]:
    total, roll = roll_amount(hero, dice, amount, "Healing")
    return *roll, heal(hero, total)


@command
def treat(hero: Brigand, context: Context, patient: Id, amount: Amount) -> Change[Brigand]:
    """Restore anyone's HP with the healing skill that has just succeeded."""
    roll = hero.tray
    if not (isinstance(roll, SkillRoll) and offers_healing(roll)):
        raise Refused("No healing skill has just succeeded.")
    source = f"{roll.skill.name} from {hero.name}"
    return heal_by(context.record(patient, Brigand), amount, context.dice, source)


@command
def rest(hero: Brigand, dice: Dice, given: Amount | None = None) -> Change[Brigand]:
    """A night's sleep, then a new day. It heals by the house rule, or by what the GM has given."""
    amount = given or Amount()
    if hero.rules.healing == "full":
        amount = Amount(number=hero.max_hp)
    elif hero.rules.healing == "d8":
        amount = Amount(dice=(DiceTerm(count=1, sides=8),))
    rested = heal_by(hero, amount, dice, "A night's rest")
    after = new_day(end_fight(rested.state).state).state
    return Change(_recharged(after, "rest"), rested.line + _studied(hero))


@command
def new_day(hero: Brigand) -> Change[Brigand]:
    """Lost spells come back after the morning's study."""
    after = _recharged(hero, "day").but(lost_spells=(), waiting=(), wounds=())
    return Change(after, f"A new day{_studied(hero)}")


def _recharged(hero: Brigand, when: Returns) -> Brigand:
    return hero.but(items=INVENTORY.restored(hero.items, when))


def _studied(hero: Brigand) -> str:
    names = [spell.name for spell in hero.lost]
    return f"; memorized {listed(names)} again" if names else ""


@command
def memorize(hero: Brigand, spell_id: Id) -> Change[Brigand]:
    """A few hours with the scroll, on the day that the spell was lost."""
    spell = find(hero.spells, spell_id)
    if spell not in hero.lost:
        raise Refused(f"{spell.name} has not been lost.")
    after = hero.but(lost_spells=tuple(id for id in hero.lost_spells if id != spell_id))
    early = f"By this table's rule, {spell.name} stays lost until a new day."
    warnings = (early,) if hero.rules.lost_spells == "new_day" else ()
    return Change(after, f"Memorized {spell.name} again", warnings=warnings)


@command
def lose_spell(hero: Brigand, spell_id: Id) -> Change[Brigand]:
    spell = find(hero.spells, spell_id)
    if spell in hero.lost:
        raise Refused(f"{spell.name} is lost already.")
    lost = (*hero.lost_spells, spell_id)
    how_long = "the day" if hero.rules.lost_spells == "new_day" else "a few hours"
    return Change(hero.but(lost_spells=lost), f"Lost {spell.name} for {how_long}")


@command
def add_condition(hero: Brigand, condition: Condition) -> Change[Brigand]:
    after = hero.but(conditions=with_condition(hero.conditions, condition))
    again = f"{hero.name} has {condition.name} already, and it does not stack."
    warnings = (again,) if len(after.conditions) == len(hero.conditions) else ()
    return Change(after, derived.condition_words(condition), warnings=warnings)


@command
def invent_condition(
    hero: Brigand,
    name: Name = "",
    per_turn: int = 0,
    armor: int = 0,
    lasts: Lasts = "fight",
    to_rolls: OneOff = 0,
    to_damage: OneOff = 0,
) -> Change[Brigand]:
    if not name:
        raise Refused("Give it a name.")
    given = Effect(kind="roll", bonus=to_rolls), Effect(kind="damage", bonus=to_damage)
    effects = [one for one in given if one.bonus]
    return add_condition(
        hero,
        Condition.checked(name=name, per_turn=per_turn, armor=armor, lasts=lasts, effects=effects),
    )


@command
def clear_condition(hero: Brigand, name: Name) -> Change[Brigand]:
    if all(one.name != name for one in hero.conditions):
        raise Refused(f"{hero.name} has no such condition.")
    left = tuple(one for one in hero.conditions if one.name != name)
    return Change(hero.but(conditions=left), f"{name} ends")


@command
def begin_turn(hero: Brigand, context: Context) -> Change[Brigand]:
    """`next_turn` from the character's own sheet, where no GM is keeping the turns."""
    if (fight := running_fight(context.library, hero)) and fight.keeps_turns:
        raise Refused("The GM is keeping this fight’s turns, and begins yours with the party’s.")
    change = next_turn(hero)
    return replace(change, state=change.state.but(began_turn=True))


def next_turn(hero: Brigand) -> Change[Brigand]:
    """Start the character's turn: conditions tick, and an unused reserved attack lapses."""
    body, causes = harm.start_turn(body_of(hero))
    news = _endings(hero, body.conditions)
    news += [f"{causes}, HP {hero.hp} → {body.hp}"] if causes else []
    after = with_body(hero.but(items=stood_down(hero, reserved=False), acted=False), body)
    line = f"The turn starts: {'; '.join(news)}" if news else "Next turn"
    return Change(after, line, "harm" if causes else "play")


@command
def end_turn(hero: Brigand) -> Change[Brigand]:
    """End a turn in which the character took no action that ends it."""
    change = turn_ended(hero)
    if change.state == hero:
        raise Refused("Nothing lasts only until the end of this turn.")
    return change


def turn_ended(hero: Brigand) -> Change[Brigand]:
    left = lapse(hero.conditions)
    return Change(hero.but(conditions=left), "; ".join(["End of turn", *_endings(hero, left)]))


def as_action(change: Change[Brigand]) -> Change[Brigand]:
    """`change` is the action of a turn, so all that lasts through that turn ends with it."""
    hero = change.state
    left = tuple(one for one in lapse(hero.conditions) if not one.ends_on_action)
    line = "; ".join([change.line, *_endings(hero, left)])
    after = hero.but(
        conditions=left, wounds=harm.accepted(hero.wounds), acted=True, began_turn=False
    )
    return replace(change, state=after, line=line)


def _endings(hero: Brigand, left: tuple[Condition, ...]) -> list[str]:
    names = {one.name for one in left}
    return [f"{one.name} ends" for one in hero.conditions if one.name not in names]


@command
def end_fight(hero: Brigand) -> Change[Brigand]:
    """Clear the tray and all but the lasting conditions, and reload."""
    ended = [one.name for one in hero.conditions if one.lasts != "cleared"]
    after = hero.but(
        conditions=tuple(one for one in hero.conditions if one.lasts == "cleared"),
        items=stood_down(hero, reserved=False, unloaded=False),
        tray=None,
        waiting=(),
        wounds=(),
        acted=False,
        began_turn=False,
    )
    return Change(after, f"The fight ends{f'; cleared {listed(ended)}' if ended else ''}")


def stood_down(hero: Brigand, **states: bool) -> tuple[Item, ...]:
    """The items, with these states set on every weapon."""
    return tuple(one.but(**states) if isinstance(one, WeaponItem) else one for one in hero.items)
