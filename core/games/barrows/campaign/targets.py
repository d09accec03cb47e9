"""What the latest roll of whoever acts offers on the rows of a fight."""

from bedroll.core.base.model import by_id
from bedroll.core.base.text import join_with_dots
from bedroll.core.campaign.game_rules import Damage, OwnBlow, PartyRow, Targets, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import NOTHING_SPECIAL, Circumstances, circumstance_words
from bedroll.core.games.barrows.actions.health import after_armor
from bedroll.core.games.barrows.campaign import blows
from bedroll.core.games.barrows.campaign.actions import fight_of
from bedroll.core.games.barrows.campaign.state import Beast, FoeRoll
from bedroll.core.games.barrows.rules import bonuses, derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view.result import damage_due
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.storage.switches import condition_switches
from bedroll.core.views.offers import Offer, OpenMenu
from bedroll.core.views.viewer import Viewer


def targets(reader: CampaignReader, actor: Who) -> Targets:
    fight = fight_of(reader)
    if by_id(fight.foes, actor.id):
        blow = fight.last_roll
        mine = blow and blow.foe == actor.id and blow.purpose == "blow"
        return _victims(reader, blow) if blow and mine else Targets()
    hero: Hero | None = reader.living(actor.id)
    roll = hero.last_roll if hero and has_rolled_in_fight(reader, hero) else None
    if hero and roll and (roll.companion or "") == actor.companion:
        return _foes(reader, Scene(hero, Viewer(reader.library).of(hero.id)))
    return Targets()


def held_rolls(character: Hero) -> list[str]:
    """An earlier hit's damage counts as a roll of its own, so an opening blow can still land."""
    roll = character.last_roll
    return [f"{roll.purpose} {roll.id}"] if roll else []


def has_rolled_in_fight(reader: CampaignReader, hero: Hero) -> bool:
    return any(key not in reader.fight.earlier_rolls for key in held_rolls(hero))


def has_a_hit_to_land(hero: Hero) -> bool:
    if (roll := hero.last_roll) is None or roll.landed:
        return False
    is_spell = roll.purpose == "spell" and derived.harmful_spell(hero, roll) is not None
    return roll.purpose == "damage" or (roll.hit and (roll.purpose == "attack" or is_spell))


def own_blow(reader: CampaignReader, character: Hero) -> OwnBlow | None:
    roll = character.last_roll
    if roll is None or not has_rolled_in_fight(reader, character):
        return None
    if not (roll.landed or has_a_hit_to_land(character)):
        return None
    scene = Scene(character, Viewer(reader.library).of(character.id))
    due = damage_due(scene, roll) if roll.hit else None

    def landing(foe: str) -> Command:
        land = Command.of(blows.land, character, roll.id, foe, scene.stance)
        return land.using(scene.for_damage) if due else land

    is_spent = roll.single and bool(roll.landed)
    words = f"Deal {due[0] if due else roll.total} to…"
    return OwnBlow(roll.id, words, roll.landed, None if is_spent else landing)


def _just_rolled(reader: CampaignReader, id: str) -> bool:
    """Once anything else has happened, a click on a row picks it again and applies nothing."""
    lines = reader.library.journal(campaign=reader.id, limit=8)
    latest = next((line for line in lines if line.kind != "edit"), None)
    return latest is not None and latest.record == id


def _applying(name: str, hp: int, armor: int, damage: Damage, command: Command) -> Offer:
    through, sums = after_armor(damage.amount, 0 if damage.ignore_armor else armor)
    label = f"{hp} → {max(hp - through, 0)}"
    return Offer(
        label,
        command,
        style="primary",
        tooltip=f"{sums} damage",
        accessible_name=f"Apply to {name}",
    )


def _armor_whens(hero: Hero) -> dict[str, Circumstances]:
    """Each "when…" that changes the hero's armor, by its words."""
    found = circumstance_words(bonuses.to_armor(hero)).items()
    return {words: Circumstances((key,)) for key, (words, _) in found}


def _victims(reader: CampaignReader, blow: FoeRoll) -> Targets:
    offers = {
        row.who: _landing(reader, blow, hero, row)
        for hero in reader.party()
        for row in reader.rows(hero)
        if row.hp and (row.who.companion or row.who.id) not in blow.landed
    }
    return Targets(offers, not blow.landed and _just_rolled(reader, reader.fight.id))


def _landing(reader: CampaignReader, blow: FoeRoll, hero: Hero, row: PartyRow) -> Offer:
    """Where the hero's armor depends on the circumstances, it asks which hold."""
    damage = Damage(blow.total, blow.ignores_armor)

    def landing(armor: int, now: Circumstances) -> Offer:
        land = Command.of(blows.land_blow, reader, row.who, now)
        return _applying(row.name, row.hp, armor, damage, land)

    usual = landing(row.armor.total, NOTHING_SPECIAL)
    usual = usual._replace(style="chip") if blow.landed else usual
    if row.who.companion or blow.ignores_armor or not (armors := _armor_whens(hero)):
        return usual
    ways = [usual]
    for words, now in armors.items():
        way = landing(derived.armor(hero, now).total, now)
        ways.append(way._replace(label=f"{way.label}, {words}"))
    return usual._replace(label=f"{usual.label}…", action=OpenMenu(ways.copy))


def _foes(reader: CampaignReader, scene: Scene) -> Targets:
    """A hit's damage comes first. Then its price is offered, on the rows that are free of it."""
    hero, roll = scene.hero, scene.hero.last_roll
    standing = [foe for foe in fight_of(reader).foes if foe.standing]
    if roll is None or not standing:
        return Targets()
    due = damage_due(scene, roll) if roll.hit else None
    offers, hit = {}, [foe for foe in standing if foe.id in roll.landed]
    for foe in standing:
        used = scene.for_damage - condition_switches(scene.for_damage) if due else frozenset()
        command = Command.of(blows.hit_foe, reader, hero.id, foe.id, scene.stance, used)
        if due:
            about, name = f"Roll {due[0]} and apply it.", f"Apply to {foe.name}"
            offers[Who(foe.id)] = Offer(
                f"Deal {due[0]}",
                command,
                icon="",
                style="primary",
                tooltip=about,
                accessible_name=name,
            )
        elif roll.purpose == "damage" and foe not in hit and not (roll.single and roll.landed):
            offer = _applying(foe.name, foe.hp, foe.armor, Damage(roll.total), command)
            offers[Who(foe.id)] = offer._replace(style="chip") if roll.landed else offer
    if offers and not roll.landed:
        return Targets(offers, _just_rolled(reader, hero.id))
    if roll.owed:
        offers |= {
            Who(foe.id): _striking(reader, foe, hero)
            for foe in (not roll.single and hit) or standing
            if foe.blows
        }
    return Targets(offers)


def _striking(reader: CampaignReader, foe: Beast, hero: Hero) -> Offer:
    own = hero.last_roll and not hero.last_roll.companion
    armors = {"": NOTHING_SPECIAL} | (_armor_whens(hero) if own else {})
    each = [
        Offer(
            join_with_dots(attack.words(), words),
            Command.of(blows.strike_back, reader, foe.id, hero.id, at, now),
        )
        for at, attack in enumerate(foe.blows)
        for words, now in armors.items()
        if not (words and attack.ignores_armor)
    ]
    about = "The price of that roll, if you like: roll this foe’s blow and apply it."
    offer = Offer(
        "Strike…",
        icon="",
        style="danger",
        tooltip=about,
        accessible_name=f"Strike back with {foe.name}",
    )
    if len(each) > 1:
        return offer._replace(action=OpenMenu(each.copy))
    return offer._replace(label=f"Strike {foe.blows[0].formula()}", action=each[0].command)
