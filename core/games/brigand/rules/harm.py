"""What a hit does to whoever takes it. Characters and foes are both a `Body` here.

A body keeps its latest hits, so that one can be changed after it has landed: a special is chosen
late, an axe explodes, a shield is given up. That hit and all later ones are then worked out again.
"""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from bedroll.core.base.errors import Refused
from bedroll.core.base.text import fold, listed
from bedroll.core.games.brigand.rules.armor import (
    Piece,
    get_past,
    guard_pieces,
    in_force,
    protection,
    through,
)
from bedroll.core.games.brigand.state import MAX_WOUNDS, Aim, BrigandRules, Condition, Hit, Wound


class Body(NamedTuple):
    hp: int
    max_hp: int
    pieces: tuple[Piece, ...]
    """The armor that is worn, whole or not."""
    broken: frozenset[str]
    conditions: tuple[Condition, ...]
    wounds: tuple[Wound, ...]

    @property
    def whole(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.id not in self.broken]

    @property
    def worn(self) -> list[Piece]:
        """All that protects: the whole pieces, and any weapon that serves as a shield."""
        return [*self.whole, *guard_pieces(self.conditions)]


class Outcome(NamedTuple):
    damage: int
    """What got through the armor."""
    broken: tuple[Piece, ...]
    """The pieces that the target loses."""
    conditions: tuple[Condition, ...]
    words: str
    """The arithmetic: `12 − armor 4 = 8 damage; Leather breaks`."""


def typed_hit(
    amount: int,
    rules: BrigandRules,
    *,
    double: bool = False,
    ignore_armor: bool = False,
    ignored: Sequence[str] = (),
    met: Sequence[str] = (),
) -> Hit:
    """The number that the GM said. `ignored` holds the ids of pieces that it gets past."""
    if amount < 0:
        raise Refused("Damage can't be negative.")
    return Hit.checked(
        damage=amount,
        double=double,
        effects=("ignore_all",) if ignore_armor else (),
        ignored=ignored,
        aim=Aim.checked(met=met),
        stacking=rules.armor_stacking,
    )


def outcome(hit: Hit, worn: Sequence[Piece]) -> Outcome:
    """Pieces break before the damage is dealt."""
    rules, aimed = BrigandRules(armor_stacking=hit.stacking), [hit.aim.piece]
    worn = in_force(worn, hit.aim.met)
    broken, ignored, left = get_past(hit.effects, worn, aimed)
    shields = _shields([piece for piece in worn if piece not in broken])
    blocking = shields[:1] if hit.blocked and _can_be_stopped(hit) else []
    armor = protection([piece for piece in left if piece.id not in hit.ignored], rules).total
    times = hit.times - len(blocking)
    damage = times * through(hit.damage * (2 if hit.double else 1), armor, rules)

    holds = [piece for piece in worn if hit.stuck and piece.breakable]
    shed = [piece for piece in holds if piece.id in aimed]
    conditions = (*hit.conditions, *([hit.stuck] if hit.stuck and holds and not shed else []))

    words = [_arithmetic(hit, times, armor, damage)]
    words += [f"counts {piece.name}" for piece in left if piece.when and hit.damage]
    words += [f"{piece.name} breaks" for piece in (*broken, *blocking)]
    words += [f"sheds {piece.name}" for piece in shed]
    words += [f"ignores {listed(one.name for one in ignored)}"] if ignored and hit.damage else []
    words += [condition.name for condition in conditions]
    words += ["no armor to stick in"] if hit.stuck and not holds else []
    words += hit.waived
    return Outcome(damage, (*broken, *blocking, *shed), conditions, "; ".join(words))


def _arithmetic(hit: Hit, times: int, armor: int, damage: int) -> str:
    if hit.kills:
        return "killed outright"
    if not hit.damage or not times:
        return "no damage"
    sums = f"{hit.damage} × 2" if hit.double else str(hit.damage)
    sums += f" − armor {armor}" if armor else ""
    if times > 1:
        sums = f"{times} × ({sums})" if armor else f"{times} × {sums}"
    return f"{sums} = {damage} damage" if armor or hit.double or times > 1 else f"{damage} damage"


def _can_be_stopped(hit: Hit) -> bool:
    """Whether breaking a shield is of any use against it."""
    return not (hit.kills or hit.ongoing or "ignore_shields" in hit.effects)


def _shields(worn: Sequence[Piece]) -> list[Piece]:
    """Those that can be broken to stop a hit, weakest first."""
    found = (piece for piece in worn if piece.slot == "shield" and piece.breakable)
    return sorted(found, key=lambda piece: piece.armor)


def with_condition(conditions: tuple[Condition, ...], new: Condition) -> tuple[Condition, ...]:
    """The same condition never stacks: the new one takes its place."""
    return (*(one for one in conditions if fold(one.name) != fold(new.name)), new)


def take(body: Body, hit: Hit) -> tuple[Body, str]:
    """The body afterwards, and the arithmetic. A roll that it has taken before is taken once."""
    for place, wound in enumerate(body.wounds):
        if hit.roll and wound.hit.roll == hit.roll:
            return _change(body, place, hit.but(blocked=wound.hit.blocked))
    after, words = _land(body, hit)
    return _trimmed(after), words


def take_back(body: Body, roll: str) -> Body:
    """The body as if this roll had never been applied to it."""
    places = [place for place, wound in enumerate(body.wounds) if wound.hit.roll == roll]
    return _change(body, places[0], None)[0] if places else body


def hit_from(body: Body, roll: str) -> Hit | None:
    return next((wound.hit for wound in body.wounds if wound.hit.roll == roll), None)


def has_shield(body: Body) -> bool:
    return bool(_shields(body.whole))


def can_block(body: Body) -> bool:
    """Whether the latest hit can still be stopped by breaking a shield."""
    if not body.wounds:
        return False
    last = body.wounds[-1]
    unchanged = last.hp_left == body.hp and not last.accepted
    return last.shielded and last.lost > 0 and unchanged and has_shield(body)


def accepted(wounds: Sequence[Wound]) -> tuple[Wound, ...]:
    """No shield can stop these any more, but an attacker can still change a roll's hit."""
    from_rolls = dropwhile(lambda wound: not wound.hit.roll, wounds)
    return tuple(wound.but(accepted=True) for wound in from_rolls)


def block_latest(body: Body) -> tuple[Body, str]:
    if not can_block(body):
        raise Refused("There is no hit that a shield can still stop.")
    return _change(body, len(body.wounds) - 1, body.wounds[-1].hit.but(blocked=True))


def block_new(body: Body) -> tuple[Body, str]:
    """Give up a shield against a hit whose damage has not been entered."""
    if not has_shield(body):
        raise Refused("There is no whole shield to break.")
    return take(body, Hit(blocked=True))


def _land(body: Body, hit: Hit, earlier: Wound | None = None) -> tuple[Body, str]:
    """`earlier` is the wound whose place it takes."""
    guards = earlier.guards if earlier else tuple(one for one in body.conditions if one.armor)
    result = outcome(hit, [*body.whole, *guard_pieces(guards)])
    hp = 0 if hit.kills else max(0, body.hp - result.damage)
    had = {fold(one.name) for one in body.conditions}
    conditions = body.conditions
    for condition in result.conditions:
        conditions = with_condition(conditions, condition)
    broken = tuple(piece.id for piece in result.broken)
    after = body._replace(hp=hp, broken=body.broken.union(broken), conditions=conditions)
    wound = Wound(
        hit=hit,
        guards=guards,
        lost=body.hp - hp,
        hp_left=hp,
        broken=broken,
        gave=tuple(one.name for one in result.conditions if fold(one.name) not in had),
        shielded=has_shield(after) and _can_be_stopped(hit) and not hit.blocked,
        accepted=earlier is not None and earlier.accepted and earlier.hit == hit,
    )
    return after._replace(wounds=(*body.wounds, wound)), result.words


def _change(body: Body, place: int, hit: Hit | None) -> tuple[Body, str]:
    """Put `hit` in the place of an earlier one, or nothing, and work out the later ones again."""
    undone = body.wounds[place:]
    given = {name for wound in undone for name in wound.gave}
    after = body._replace(
        hp=body.hp + sum(wound.lost for wound in undone),
        broken=body.broken.difference(*(wound.broken for wound in undone)),
        conditions=tuple(one for one in body.conditions if one.name not in given),
        wounds=body.wounds[:place],
    )
    words = ""
    if hit:
        after, words = _land(after, hit, undone[0])
    for wound in undone[1:]:
        after = _land(after, wound.hit, wound)[0]

    # What has happened to a condition or to HP since the hit still holds.
    now = {one.name: one for one in body.conditions}
    conditions = tuple(
        now.get(one.name, one)
        for one in after.conditions
        if one.name in now or one.name not in given
    )
    hp = min(after.hp, max(body.hp, body.max_hp))
    return after._replace(hp=hp, conditions=conditions), words


def _trimmed(body: Body) -> Body:
    """Forget the hits that nothing can change any more."""
    wounds = body.wounds[-MAX_WOUNDS:]
    first = next((place for place, wound in enumerate(wounds) if wound.hit.roll), None)
    if first is None:
        return body._replace(wounds=wounds[-1:] if can_block(body) else ())
    return body._replace(wounds=wounds[first:])


def start_turn(body: Body) -> tuple[Body, str]:
    """Conditions tick, and deal their damage through armor. The words name those that do."""
    conditions = tuple(one.but(ending=one.lasts == "turn") for one in lapse(body.conditions))
    body = body._replace(conditions=conditions)
    harmful = [one for one in conditions if one.per_turn]
    if harmful:
        damage = sum(one.per_turn for one in harmful)
        body = take(body, Hit(damage=damage, effects=("ignore_all",), ongoing=True))[0]
    return body, listed(f"{one.name} {one.per_turn}" for one in harmful)


def lapse(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    """Anyone's conditions once their turn is over."""
    return tuple(one for one in conditions if not one.ending)
