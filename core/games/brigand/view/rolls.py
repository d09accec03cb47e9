"""Each roll on a sheet as a row: its pool, its damage, its exact odds and its command."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from bedroll.core.base.dice import MAX_POOL
from bedroll.core.base.odds import percent
from bedroll.core.base.text import join_with_dots, lines, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import describe
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions import rolls
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    Attribute,
    Combo,
    Skill,
    Special,
    Spell,
    Weapon,
)
from bedroll.core.games.brigand.rules import bonuses, derived, odds, sheet_rolls
from bedroll.core.games.brigand.rules.bonuses import USUAL
from bedroll.core.games.brigand.rules.exploding import exploding_sets, final_odds
from bedroll.core.games.brigand.rules.sheet_rolls import SheetRoll
from bedroll.core.games.brigand.state import Brigand, BrigandRules
from bedroll.core.games.brigand.view import words
from bedroll.core.games.brigand.view.modifiers import situation, used_by_a_roll
from bedroll.core.views.offers import Offer, Switches
from bedroll.core.views.parts import Bands, Row

NO_SWITCHES: Switches = frozenset()
_TOO_MANY = f"over the limit of {MAX_POOL} dice"
_SKILL_ICONS = {"str": "mountain", "dex": "hand", "con": "footprints", "spirit": "eye"}


def _weapon_icon(weapon: Weapon) -> str:
    if weapon.adds_attributes:
        return "hand-fist"
    return "bow-arrow" if weapon.ranged else "axe" if exploding_sets(weapon.specials) else "sword"


def _pool_row(roll: SheetRoll, figure: str, icon: str, success: str, detail: str) -> Row:
    """`success` is the key of the result that fills the bar from the left."""
    value = join_with_dots(derived.dice_words(roll.dice), figure)
    if roll.dice > MAX_POOL:
        return Row(roll.label, value, detail=_TOO_MANY, icon=icon, faded=True)
    chances = roll.chances()
    good = chances[success]
    harmless = chances["miss" if "miss" in chances else "failure"]
    bands: Bands = ("good", good), ("line", harmless), ("bad", 1 - good - harmless)
    detail = join_with_dots(
        detail, *(f"{key} {percent(chances[key])}" for key in ("kill", "fumble") if key in chances)
    )
    return Row(
        roll.label, value, f"{success.removeprefix('any_')} {percent(good)}", bands, detail, icon
    )


def _rolling(
    row: Row, label: str, command: Command, switches: Switches, found_by: str = "", *names: str
) -> Row:
    """`label` is what Ctrl+K calls it. The roll uses up the switches that change it."""
    name, short_names = f"Roll {names[0] if names else row.title}", names or (row.title,)
    offer = Offer(
        label,
        command,
        icon=row.icon,
        accessible_name=name,
        keywords=found_by,
        short_names=short_names,
    )
    if (now := situation(switches)) != USUAL:
        used = used_by_a_roll(switches, harms=command.type.function in (rolls.attack, rolls.cast))
        offer = offer._replace(action=command.given(now=now).using(used))
    return row._replace(offer=offer)


def test_row(hero: Brigand, attribute: Attribute, switches: Switches = NO_SWITCHES) -> Row:
    now, title = situation(switches), ATTRIBUTE_NAMES[attribute]
    tally, score = bonuses.for_test(hero, attribute, now), bonuses.score(hero, attribute, now)
    chance, faces = odds.d20_chance(tally.total, hero.rules), words.good_faces(hero, attribute, now)
    about = f"Succeeds on {faces} on a d20, rolling against {tally.explain()}, + {odds.TEST_BONUS}."
    note = f"{faces} · {percent(chance)}"
    row = Row(attribute, str(score), note, (("good", chance),), about=about, key=attribute)
    roll = Command.of(rolls.roll_test, hero, attribute)
    return _rolling(row, f"Roll {title}", roll, switches, "test d20", title, attribute)


def initiative_row(hero: Brigand, switches: Switches = NO_SWITCHES) -> Row:
    now = situation(switches)
    chance = odds.d20_chance(bonuses.for_test(hero, "dex", now).total, hero.rules)
    detail, about = words.succeeds(hero, "dex", now), "A dex test for the whole party, each round."
    row = Row("Initiative", "d20", percent(chance), (("good", chance),), detail, "timer", about)
    return _rolling(row, "Roll initiative", Command.of(rolls.initiative, hero), switches)


@lru_cache(maxsize=128)
def _any_attack(dice: int, damage: int, house: BrigandRules) -> Row:
    """What all weapons with these numbers share. Specials are left out, being slow to count."""
    roll = SheetRoll("", "attack", dice, {}, partial(sheet_rolls.attack_chances, dice, (), house))
    return _pool_row(roll, f"{damage} dmg", "", "any_hit", "")


def attack_row(hero: Brigand, attack: derived.Attack, switches: Switches = NO_SWITCHES) -> Row:
    """`attack` has the numbers that these switches give."""
    item, row = attack.weapons[0], _any_attack(attack.pool.total, attack.damage.total, hero.rules)
    row = row._replace(title=attack.label, icon=_weapon_icon(item.weapon))
    if row.bands and (states := derived.state_words(item)):
        faded = item.broken or item.thrown or item.unloaded
        row = row._replace(detail=states.capitalize(), faded=faded)
    row = row._replace(about=partial(_attack_about, hero, attack), key=attack.key)
    found_by = "roll dual wield" if len(attack.weapons) > 1 else "roll"
    command = Command.of(rolls.attack, hero, attack.key)
    return _rolling(row, f"Attack: {attack.label}", command, switches, found_by)


def spell_row(hero: Brigand, spell: Spell, switches: Switches = NO_SWITCHES) -> Row:
    now = situation(switches)
    roll, spell = sheet_rolls.of_spell(hero, spell, now), bonuses.spell_as_cast(hero, spell, now)
    numbers = derived.spell_numbers(spell, roll.dice)
    row = _pool_row(roll, f"{spell.target}+", "sparkles", "cast", numbers)
    if spell.id in hero.lost_spells:
        lost = "Lost for the day" if hero.rules.lost_spells == "new_day" else "Lost for now"
        row = row._replace(detail=lost, icon="circle-slash", faded=True)
    elif row.bands and not row.bands[0][1]:
        row = row._replace(
            detail=words.spirit_lacking(hero, spell, roll.dice), icon="triangle-alert"
        )
    row = row._replace(about=partial(_spell_about, hero, spell), key=spell.id)
    return _rolling(
        row, f"Cast {spell.name}", Command.of(rolls.cast, hero, spell.id), switches, "roll spell"
    )


def skill_row(
    hero: Brigand,
    skill: Skill,
    attribute: Attribute | None = None,
    switches: Switches = NO_SWITCHES,
) -> Row:
    used = attribute or skill.attribute
    icon = "heart-pulse" if skill.heals else _SKILL_ICONS[used]
    row = _pool_row(
        sheet_rolls.of_skill(hero, skill, used, situation(switches)), "", icon, "success", used
    )
    row = row._replace(about=partial(_skill_about, hero, skill), key=skill.id)
    command = Command.of(rolls.use_skill, hero, skill.id, attribute)
    return _rolling(row, f"Use {skill.name}", command, switches, "roll skill")


def fighting_rows(hero: Brigand, switches: Switches = NO_SWITCHES) -> list[Row]:
    """Every attack, then every spell."""
    attacks = (
        attack_row(hero, one, switches) for one in derived.attacks(hero, situation(switches))
    )
    return [*attacks, *(spell_row(hero, one, switches) for one in hero.spells)]


def as_buttons(rows: Iterable[Row]) -> list[Offer]:
    """For a fight's screen."""
    return [
        row.offer._replace(
            label=shorten(row.title, 34),
            icon="circle-slash" if row.faded else row.icon,
            tooltip=lines(row.title, row.value, row.note, row.detail),
            keywords="attack cast",
        )
        for row in rows
        if row.offer
    ]


def pool_rows(hero: Brigand, switches: Switches = NO_SWITCHES) -> list[Row]:
    return [
        *fighting_rows(hero, switches),
        *(skill_row(hero, one, None, switches) for one in hero.skills),
    ]


def success_words(row: Row) -> str:
    """`60%`, or why the roll has no odds."""
    return percent(row.bands[0][1]) if row.bands else row.detail


Point = tuple[str, str]
"""A heading with its chance, and its explanation."""


def special_points(hero: Brigand, attack: derived.Attack) -> list[Point]:
    def point(special: Special) -> Point:
        chance = odds.special_chance(attack.pool.total, special, hero.rules)
        heading = f"{special.point()[0]}: {percent(chance) if chance else 'needs more dice'}"
        return heading, derived.special_words(special, hero.rules)

    return list(map(point, attack.specials)) if attack.pool.total <= MAX_POOL else []


def combo_points(hero: Brigand, spell: Spell) -> list[Point]:
    def point(combo: Combo) -> Point:
        heading, text = combo.point()
        if chance := roll.chances()[combo.needs]:
            return f"{heading}: {percent(chance)}", text
        return f"{heading}: {words.spirit_lacking(hero, spell, roll.dice, combo).lower()}", text

    roll = sheet_rolls.of_spell(hero, spell)
    return list(map(point, spell.combos)) if roll.dice <= MAX_POOL else []


def _chances(chances: odds.Chances, names: Sequence[str]) -> str:
    return ", ".join(f"{name} {percent(chances[name])}" for name in names).capitalize() + "."


def attack_odds_words(hero: Brigand, attack: derived.Attack) -> str:
    if attack.pool.total > MAX_POOL:
        return _TOO_MANY.capitalize()
    chances = odds.attack_odds(attack.pool.total, (), hero.rules)
    chances["plain hit"] = chances["hit"]
    said = _chances(chances, ("plain hit", "double", "kill", "miss", "fumble"))
    if kinds := exploding_sets(attack.specials):
        final = final_odds(attack.pool.total, kinds, hero.rules)
        final["hit"] = odds.hit_chance(final)
        exploded = _chances(final, ("hit", "kill", "fumble")).lower()
        said += f"\nExploding when it can: {exploded}"
    return said


def spell_odds_words(hero: Brigand, spell: Spell) -> str:
    if (roll := sheet_rolls.of_spell(hero, spell)).dice > MAX_POOL:
        return _TOO_MANY.capitalize()
    return _chances(roll.chances(), ("cast", "failure", "fumble"))


def _bullets(points: Sequence[Point]) -> str:
    return "\n".join(f"• {head}. {text}" for head, text in points)


def _attack_about(hero: Brigand, attack: derived.Attack) -> str:
    """A tooltip with each number's parts, and the odds of all that the roll can do."""
    weapon = attack.weapons[0]
    return lines(
        attack.label,
        f"Dice: {attack.pool.explain()}. Damage: {attack.damage.explain()}.",
        attack_odds_words(hero, attack),
        words.traits(weapon.weapon),
        weapon.weapon.power_words(),
        *derived.attack_cautions(hero, attack),
        weapon.weapon.text[:300],
        weapon.note[:300],
        _bullets(special_points(hero, attack)),
    )


def _spell_about(hero: Brigand, spell: Spell) -> str:
    pool = f"Dice: {bonuses.spell_pool(hero).explain()}. Their sum must reach {spell.target}."
    chances, combos = spell_odds_words(hero, spell), _bullets(combo_points(hero, spell))
    return lines(spell.name, spell.text[:600], spell.outcome_words()[:600], pool, chances, combos)


def skill_chance(hero: Brigand, dice: int) -> str:
    return percent(odds.skill_odds(dice, hero.rules)["success"]) if dice <= MAX_POOL else "too many"


def _skill_about(hero: Brigand, skill: Skill) -> str:
    rule = rulebook(hero.game, hero.rules).topic("skills").text
    dice = f"Dice: {bonuses.skill_pool(hero, skill, skill.attribute).explain()}."
    return lines(skill.name, skill.text[:600], dice, describe(skill.effects), rule)
