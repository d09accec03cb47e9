"""Blows between heroes and foes, and a foe's morale. A hero's lines name only revealed foes."""

from dataclasses import replace

from bedroll.core.base.dice import Dice, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_ENTRIES, MAX_NAME, Id, Name, by_id, new_id, put, without
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import list_first_few, shorten
from bedroll.core.campaign import fights, landed
from bedroll.core.campaign.game_rules import Damage, Who
from bedroll.core.campaign.reader import CampaignReader, StepBuilder, quietly
from bedroll.core.character import healed
from bedroll.core.commands.command import command, gm_command
from bedroll.core.commands.context import Context, running_fight
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances
from bedroll.core.games.barrows.actions import company, fighting, health, magic
from bedroll.core.games.barrows.campaign.actions import fight_of, with_spotlight
from bedroll.core.games.barrows.campaign.state import BarrowsBlow, BarrowsFight, Beast, FoeRoll
from bedroll.core.games.barrows.rules.derived import PLAIN, Stance
from bedroll.core.games.barrows.state import Hero

_MOST_FACES = 12


def _standing(fight: BarrowsFight, id: str) -> Beast:
    foe: Beast = fights.one_of(fight.foes, id)
    if not foe.standing:
        raise Refused(f"{foe.name} is out of the fight.")
    return foe


def _rolled(reader: CampaignReader, dice: Dice, id: str, attack: int) -> Change[BarrowsFight]:
    fight = fight_of(reader)
    foe = _standing(fight, id)
    if not 0 <= attack < len(foe.blows):
        raise Refused(f"{foe.name} has no such attack.")
    blow = foe.blows[attack]
    throws = [one.roll(dice, why=f"{foe.name}: {blow.name}") for one in blow.amounts()]
    has_pips = blow.sides == 6 and len(throws) == 1 and len(throws[0].faces) <= _MOST_FACES
    faces = throws[0].faces if has_pips else ()
    rolled = " and ".join(one.words for one in throws)
    result = FoeRoll(
        id=new_id(),
        foe=id,
        purpose="blow",
        label=blow.name,
        faces=faces,
        total=max(0, *(one.total for one in throws)),
        detail=f"{blow.words()}, rolled {rolled}" if blow.dice else blow.words(),
        ignores_armor=blow.ignores_armor,
    )
    after = with_spotlight(reader, fight, id).but(last_roll=result)
    return Change(after, f"{foe.name}: {result.detail}", "roll", faces)


@gm_command
def roll_blow(reader: CampaignReader, dice: Dice, id: str, attack: int = 0) -> Step:
    """Roll the damage of a foe's attack, counted from 0, which then waits for a target."""
    change = _rolled(reader, dice, id, attack)
    return Step(change.line, (change,))


def _hp(reader: CampaignReader, hero: Hero, who: Who) -> tuple[str, int]:
    """The name and HP of a hero or a companion."""
    for row in reader.rules.characters.rows(hero):
        if row.who == who:
            return row.name, row.hp
    raise Refused("That one is no longer in the party.")


def _on_friend(builder: StepBuilder, blow: BarrowsBlow, met: tuple[str, ...] = ()) -> str:
    """Land a foe's blow. Gives the GM's line."""
    reader, fight, who = builder.reader, builder.fight, Who(blow.target, blow.companion)
    hero = builder.character(reader.in_play(who.id).id)
    name, before = _hp(reader, hero, who)
    damage = Damage(blow.damage, blow.ignores_armor, met=met)
    change = reader.rules.characters.hurt(hero, who.companion, damage)
    lost = before - _hp(reader, change.state, who)[1]
    if (roll := fight.last_roll) and roll.id == blow.roll:
        victims = (*roll.landed, who.companion or who.id)[-MAX_ENTRIES:]
        fight = fight.but(last_roll=roll.but(landed=victims))
    foe = by_id(fight.foes, blow.attacker)
    source = foe.public_name if foe and foe.revealed else "a foe"
    line = f"{name}: {blow.name}. {change.line.removeprefix(f'{name} ')}"
    builder.add(
        replace(change, line=f"Struck by {source}. {change.line}"),
        Change(landed.with_blow(fight, blow.but(lost=lost)), line, "harm"),
    )
    return line


def _on_foe(builder: StepBuilder, blow: BarrowsBlow) -> str:
    """Land a hero's damage. Gives the GM's line."""
    fight = builder.fight
    foe = _standing(fight, blow.target)
    through, sums = health.after_armor(blow.damage, foe.armor)
    after = foe.but(hp=max(0, foe.hp - through))
    blow = blow.but(lost=foe.hp - after.hp, spare=max(0, through - foe.hp))
    if builder.reader.member(blow.attacker):
        hero: Hero = builder.character(blow.attacker)
        if (roll := hero.last_roll) and roll.id == blow.roll:
            spent = roll.but(landed=(*roll.landed, foe.id)[-MAX_ENTRIES:], reroll=False)
            hero = hero.but(last_roll=spent)
        builder.add(Change(hero, landed.public_line(blow.label, after)))
    line = f"{foe.name}: {blow.name}, {sums} damage. HP {foe.hp} → {after.hp}"
    fight = landed.with_blow(fight.but(foes=put(fight.foes, after)), blow)
    builder.add(Change(fight, line, "harm"))
    return line


def _foes_blow(fight: BarrowsFight, target: Who) -> BarrowsBlow:
    roll = fight.last_roll
    if not roll or roll.purpose != "blow":
        raise Refused("There is no blow to apply.")
    if (target.companion or target.id) in roll.landed:
        raise Refused("That one has taken this blow already.")
    foe = by_id(fight.foes, roll.foe)
    return BarrowsBlow(
        name=shorten(f"{foe.name}’s {roll.label}" if foe else roll.label, MAX_NAME),
        label=roll.label,
        roll=roll.id,
        attacker=roll.foe,
        target=target.id,
        companion=target.companion,
        damage=roll.total,
        ignores_armor=roll.ignores_armor,
    )


@gm_command
def land_blow(reader: CampaignReader, target: Who, now: Circumstances = NOTHING_SPECIAL) -> Step:
    """Apply the damage that a foe has just rolled."""
    builder = StepBuilder(reader)
    return builder.step(_on_friend(builder, _foes_blow(builder.fight, target), now.met))


@gm_command
def strike_back(
    reader: CampaignReader,
    dice: Dice,
    id: str,
    hero_id: str,
    attack: int = 0,
    now: Circumstances = NOTHING_SPECIAL,
) -> Step:
    """A foe's blow, as the price of the latest roll of a hero or of their companion."""
    hero: Hero = reader.in_play(hero_id)
    if not (last := hero.last_roll) or not last.owed:
        raise Refused(f"{hero.name} has no miss to pay for.")
    builder, rolled = StepBuilder(reader), _rolled(reader, dice, id, attack)
    builder.add(rolled, quietly(hero.but(last_roll=last.but(owed=False))))
    if not last.landed:
        builder.add(quietly(with_spotlight(reader, rolled.state, hero_id)))
    blow = _foes_blow(builder.fight, Who(hero_id, last.companion or ""))
    return builder.step(f"{rolled.line}. {_on_friend(builder, blow, now.met)}")


def _damage(hero: Hero, dice: Dice, stance: Stance) -> tuple[Change[Hero], ...]:
    """The roll of damage that a hit has earned. Nothing, if that is rolled already."""
    last = hero.last_roll
    if last and last.purpose == "damage":
        return ()
    if last and last.hit and last.purpose == "spell":
        return (magic.spell_damage(hero, dice, last.subject, stance.now),)
    if not (last and last.hit and last.purpose == "attack" and last.subject):
        raise Refused(f"{hero.name} has no hit to apply.")
    if last.companion:
        return (company.companion_damage(hero, dice, last.companion, last.subject, stance),)
    return (fighting.weapon_damage(hero, dice, last.subject, stance._replace(thrown=last.thrown)),)


def _hit(reader: CampaignReader, dice: Dice, hero: Hero, id: str, stance: Stance) -> Step:
    builder, foe = StepBuilder(reader), _standing(fight_of(reader), id)
    builder.add(quietly(hero), *_damage(hero, dice, stance))
    dealt = builder.character(hero.id).last_roll
    if foe.id in dealt.landed or (dealt.single and dealt.landed):
        raise Refused("That damage has been dealt already.")
    if not (dealt.landed or dealt.companion):
        builder.add(quietly(with_spotlight(reader, builder.fight, hero.id)))
    blow = BarrowsBlow(
        name=shorten(dealt.label if dealt.companion else f"{hero.name}’s {dealt.label}", MAX_NAME),
        label=dealt.label,
        roll=dealt.id,
        attacker=hero.id,
        target=foe.id,
        damage=dealt.total,
    )
    return builder.step(_on_foe(builder, blow))


@gm_command
def hit_foe(
    reader: CampaignReader,
    dice: Dice,
    hero_id: str,
    id: str,
    stance: Stance = PLAIN,
    switches: frozenset[Name] = frozenset(),
) -> Step:
    """Apply a hero's latest damage, rolled first if need be. It uses up these of their switches."""
    step = _hit(reader, dice, reader.in_play(hero_id), id, stance)
    return replace(step, used_switches=((hero_id, switches),))


@command
def land(hero: Hero, context: Context, roll: Name, foe: Id, stance: Stance = PLAIN) -> Step:
    """A player's own `hit_foe`, for the roll with this id and a foe that they can see."""
    fight = running_fight(context.library, hero)
    landed.revealed_foe(fight, foe)
    if hero.status != "alive" or not (hero.last_roll and hero.last_roll.id == roll):
        raise Refused("That roll is no longer on the sheet.")
    reader = CampaignReader(context.library, fight.campaign, cached=True)
    return landed.for_player(_hit(reader, context.dice, hero, foe, stance), hero)


def _without_damage(fight: BarrowsFight, blow: BarrowsBlow) -> tuple[BarrowsFight, int]:
    """The fight without the blow, and the HP that its target gets back.

    A later blow that had damage to spare now deals it.
    """
    place, refund = fight.blows.index(blow), blow.lost
    later = []
    for one in fight.blows[place + 1 :]:
        more = min(refund, one.spare) if one.target == blow.target else 0
        later.append(one.but(lost=one.lost + more, spare=one.spare - more))
        refund -= more
    return fight.but(blows=(*fight.blows[:place], *later)), refund


def _off_foe(builder: StepBuilder, blow: BarrowsBlow) -> str:
    fight, refund = _without_damage(builder.fight, blow)
    foe: Beast = fights.one_of(fight.foes, blow.target)
    after = foe.but(hp=healed(foe.hp, refund, foe.max_hp))
    if builder.reader.member(blow.attacker):
        hero: Hero = builder.character(blow.attacker)
        if (roll := hero.last_roll) and roll.id == blow.roll:
            others = [id for id in roll.landed if id != foe.id]
            hero = hero.but(last_roll=roll.but(landed=others))
        builder.add(Change(hero, landed.taken_back_line(blow.label, foe)))
    line = f"{foe.name}: {blow.name} is taken back{fights.hp_change(foe.hp, after.hp)}"
    builder.add(Change(fight.but(foes=put(fight.foes, after)), line, "harm"))
    return line


def _off_friend(builder: StepBuilder, blow: BarrowsBlow) -> str:
    reader, who = builder.reader, Who(blow.target, blow.companion)
    fight, hero = builder.fight, builder.character(reader.in_play(who.id).id)
    name, before = _hp(reader, hero, who)
    after: Hero = reader.rules.characters.heal(hero, who.companion, blow.lost).state
    if after.pain == "offered" and not who.companion:
        after = after.but(pain="none")
    if (roll := fight.last_roll) and roll.id == blow.roll:
        others = [id for id in roll.landed if id != (who.companion or who.id)]
        fight = fight.but(last_roll=roll.but(landed=others))
    change = fights.hp_change(before, _hp(reader, after, who)[1])
    line = f"{name}: {blow.name} is taken back{change}"
    builder.add(
        Change(after, f"The blow on {name} is taken back{change}"),
        Change(fight.but(blows=without(fight.blows, blow.id)), line, "harm"),
    )
    return line


@gm_command
def move_blow(reader: CampaignReader, id: Id, to: Who | None = None) -> Step:
    """Take a blow off its target and, with `to`, land it on another of that side."""
    builder = StepBuilder(reader)
    if (blow := by_id(fight_of(reader).blows, id)) is None:
        raise Refused("That blow has been taken back already.")
    is_on_foe = by_id(builder.fight.foes, blow.target) is not None
    line = _off_foe(builder, blow) if is_on_foe else _off_friend(builder, blow)
    if to is None:
        return builder.step(line)
    moved = blow.but(id=new_id(), target=to.id, companion=to.companion, hits=1)
    return builder.step(_on_foe(builder, moved) if is_on_foe else _on_friend(builder, moved))


@gm_command
def roll_morale(reader: CampaignReader, dice: Dice, id: str) -> Step:
    """One die says whether its band breaks. Whether they then flee or yield is for the GM."""
    fight = fight_of(reader)
    foe = _standing(fight, id)
    names = list_first_few(one.name for one in fights.band_of(fight, foe))
    faces = dice.roll(1, why=f"Morale of {names}")
    label = shorten(f"Morale of {names}", MAX_NAME)
    result = FoeRoll(foe=id, purpose="morale", label=label, faces=faces, total=faces[0])
    verdict = "holds" if faces[0] <= foe.morale else "breaks"
    line = f"{label} {verdict}: {show_faces(faces)} against {foe.morale}"
    return Step(line, (Change(fight.but(last_roll=result), line, "roll", faces),))
