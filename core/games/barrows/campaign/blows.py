"""Blows between heroes and foes, and a foe's morale. Only the fight's lines name a foe."""

from bedroll.core.base.dice import Dice, show_faces
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_ENTRIES, MAX_NAME, put
from bedroll.core.base.record import Change, Step
from bedroll.core.base.text import shorten, some
from bedroll.core.campaign import fights
from bedroll.core.campaign.game_rules import Damage, Who
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.commands.command import gm_command
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances
from bedroll.core.games.barrows.actions import company, fighting, magic
from bedroll.core.games.barrows.campaign.actions import fight_of, with_spotlight
from bedroll.core.games.barrows.campaign.state import BarrowsFight, Beast, FoeRoll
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
    rolled = blow.amount().roll(dice, why=f"{foe.name}: {blow.name}")
    faces = rolled.faces if blow.sides == 6 and len(rolled.faces) <= _MOST_FACES else ()
    result = FoeRoll(
        foe=id,
        purpose="blow",
        label=blow.name,
        faces=faces,
        total=max(rolled.total, 0),
        detail=f"{blow.words()}, rolled {rolled.words}" if blow.dice else blow.words(),
        ignores_armor=blow.ignores_armor,
    )
    after = with_spotlight(reader, fight, id).but(last_roll=result)
    return Change(after, f"{foe.name}: {result.detail}", "roll", faces)


@gm_command
def roll_blow(reader: CampaignReader, dice: Dice, id: str, attack: int = 0) -> Step:
    """Roll the damage of a foe's attack, counted from 0, which then waits for a target."""
    change = _rolled(reader, dice, id, attack)
    return Step(change.line, (change,))


def _landed(
    reader: CampaignReader, fight: BarrowsFight, hero: Hero, companion: str, now: Circumstances
) -> Step:
    blow = fight.last_roll
    assert blow
    damage = Damage(blow.total, blow.ignores_armor, met=now.met)
    change = reader.rules.characters.hurt(hero, companion, damage)
    landed = (*blow.landed, companion or hero.id)[-MAX_ENTRIES:]
    after = fight.but(last_roll=blow.but(landed=landed))
    return Step(f"{hero.name}: {change.line}", (quietly(after), change))


@gm_command
def land_blow(reader: CampaignReader, target: Who, now: Circumstances = NOTHING_SPECIAL) -> Step:
    """Apply the damage that a foe has just rolled."""
    fight = fight_of(reader)
    if not fight.last_roll or fight.last_roll.purpose != "blow":
        raise Refused("There is no blow to apply.")
    return _landed(reader, fight, reader.in_play(target.id), target.companion, now)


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
    rolled, paid = _rolled(reader, dice, id, attack), hero.but(last_roll=last.but(owed=False))
    fight = with_spotlight(reader, rolled.state, hero_id) if not last.landed else rolled.state
    step = _landed(reader, fight, paid, last.companion or "", now)
    return Step(f"{rolled.line}. {step.label}", (rolled, *step.changes))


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


@gm_command
def hit_foe(
    reader: CampaignReader, dice: Dice, hero_id: str, id: str, stance: Stance = PLAIN
) -> Step:
    """Apply a hero's latest damage to a foe, rolling it first if they have only hit so far."""
    hero: Hero = reader.in_play(hero_id)
    fight = fight_of(reader)
    foe = _standing(fight, id)
    rolled = _damage(hero, dice, stance)
    hero = rolled[0].state if rolled else hero
    dealt = hero.last_roll
    assert dealt
    after, words = reader.rules.foes.hurt(foe, Damage(dealt.total), reader.campaign.rules)
    fight = fight.but(foes=put(fight.foes, after))
    if not (dealt.landed or dealt.companion):
        fight = with_spotlight(reader, fight, hero_id)
    spent = dealt.but(landed=(*dealt.landed, id)[-MAX_ENTRIES:], reroll=False)
    line = f"{foe.name}: {words}. HP {foe.hp} → {after.hp}"
    return Step(line, (*rolled, quietly(hero.but(last_roll=spent)), Change(fight, line)))


@gm_command
def roll_morale(reader: CampaignReader, dice: Dice, id: str) -> Step:
    """One die says whether its band breaks. Whether they then flee or yield is for the GM."""
    fight = fight_of(reader)
    foe = _standing(fight, id)
    names = some(one.name for one in fights.band_of(fight, foe))
    faces = dice.roll(1, why=f"Morale of {names}")
    label = shorten(f"Morale of {names}", MAX_NAME)
    result = FoeRoll(foe=id, purpose="morale", label=label, faces=faces, total=faces[0])
    verdict = "holds" if faces[0] <= foe.morale else "breaks"
    line = f"{label} {verdict}: {show_faces(faces)} against {foe.morale}"
    return Step(line, (Change(fight.but(last_roll=result), line, "roll", faces),))
