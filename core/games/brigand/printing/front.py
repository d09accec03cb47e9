"""What the front of a Brigand sheet says, and its cards."""

from collections.abc import Iterator
from functools import cache

from bedroll.core.base.text import capital, counted, fold, join_with_dots, sentences
from bedroll.core.content.effects import describe as describe_effects
from bedroll.core.content.rulebook import marked, rulebook
from bedroll.core.games.brigand.content import (
    ATTRIBUTE_NAMES,
    ATTRIBUTES,
    GAME_ID,
    SHAPES,
    Attribute,
    Bought,
    Combo,
    Skill,
    Special,
    Spell,
)
from bedroll.core.games.brigand.items import ArmorItem, Gear
from bedroll.core.games.brigand.rules import bonuses, derived, sheet_rolls
from bedroll.core.games.brigand.rules.armor import pieces, protection
from bedroll.core.games.brigand.rules.pool import SIXES_TO_FUMBLE
from bedroll.core.games.brigand.state import Brigand, BrigandRules
from bedroll.core.games.brigand.view import words
from bedroll.core.sheet import (
    ANY_ROOM,
    Block,
    Boxes,
    Checklist,
    CutOutCard,
    Detail,
    Entry,
    Example,
    Key,
    PrintedOption,
    Section,
    Sheet,
    Slots,
    Stat,
    Stats,
    Text,
    fate,
    gone,
    notes,
    prose,
    with_room,
)

ADVANCE = "each: 3 attribute points or 1d8 HP"
_LINES_TO_FILL_IN = {
    "weapons": (0, 2),
    "spells": (0, 1),
    "armor": (0, 1),
    "skills": (0, 1),
    "pack": (3, ANY_ROOM),
    "conditions": (0, 1),
    "deeds": (1, 2),
}


def describe(hero: Brigand, secrets: bool = False, *, fillable: bool = False) -> Sheet:
    facts = (Stat("Player", hero.player), Stat("Side of the road", hero.side), *fate(hero))
    attacks = tuple(_attack(hero, attack, fillable) for attack in derived.attacks(hero))
    conditions = tuple(Text(derived.condition_words(one)) for one in hero.conditions)
    sections = (
        attributes(hero, live=fillable),
        dice_key(hero.rules),
        _vitals(hero),
        Section("weapons", "Weapons", (*attacks, *_exploding(hero)), room=(0, 4)),
        *_spells(hero),
        _armor(hero, fillable),
        *_skills(hero),
        _pack(hero, fillable),
        Section("conditions", "Conditions", conditions, room=(0, 2)),
        _deeds(hero, fillable),
        *notes(hero, secrets),
    )
    return Sheet(GAME_ID, hero.name, facts, sections)


def fillable_front(hero: Brigand, secrets: bool) -> Sheet:
    return with_room(describe(hero, secrets, fillable=True), _LINES_TO_FILL_IN)


def cards(hero: Brigand) -> tuple[CutOutCard, ...]:
    attacks = (one for one in derived.attacks(hero) if len(one.weapons) == 1 and not one.thrown)
    return (
        *(CutOutCard.of("Weapon", _attack(hero, attack)) for attack in attacks),
        *(CutOutCard.of("Spell", _spell(hero, spell)) for spell in hero.spells),
        *(CutOutCard.of("Skill", _skill(hero, skill)) for skill in hero.skills),
        *(CutOutCard.of("Item", _gear(item)) for item in hero.gear if item.effects or item.uses),
    )


def rule(topic: str, table: BrigandRules, label: str = "") -> Text:
    return Text(rulebook(GAME_ID, table).topic(topic).text, label, rule=True)


def _ruled(table: BrigandRules, *rulings: str) -> str:
    """How this table reads each of these rulings."""
    texts = (rulebook(GAME_ID, table).ruling(id).reading(table).text for id in rulings)
    is_usual = all(getattr(table, id) == getattr(BrigandRules(), id) for id in rulings)
    return marked(" ".join(texts)) if is_usual else marked(" ".join(texts), "house rules")


def attributes(hero: Brigand | None, *, live: bool = False) -> Section:
    def stat(attribute: Attribute) -> Stat:
        name = ATTRIBUTE_NAMES[attribute]
        if hero is None:
            return Stat(name, "", "Roll under this + 8")
        score = str(bonuses.score(hero, attribute))
        return Stat(name, score, words.succeeds(hero, attribute), live=live)

    stats = map(stat, ATTRIBUTES)
    return Section("attributes", "Attributes", (Stats(tuple(stats)),))


@cache
def dice_key(table: BrigandRules) -> Section:
    sixes = SIXES_TO_FUMBLE[table.fumbles]
    examples = (
        Example((1,), "Hit"),
        Example((1, 1), "Double"),
        Example((1, 1, 1), "Kill"),
        *([Example((6,) * sixes, "Fumble, if no 1")] if sixes else []),
        *(
            Example(shape.faces(start), shape.name.capitalize())
            for shape, start in zip(SHAPES.values(), (4, 2, 5, 3, 2), strict=True)
        ),
    )
    how = f"Sets buy specials. A die pays for only one, and a 1 for none. {when_specials(table)}"
    blocks: tuple[Block, ...] = (Key(examples), Text(how, "Roll the pool and count the 1s."))
    return Section("key", "Attacks", blocks, reminder=True)


def when_specials(table: BrigandRules) -> str:
    return rulebook(GAME_ID, table).filled(
        "{ours: {specials: unless_fumbled = A fumble buys none, and a miss none that wounds or"
        " fells | on_a_hit = All but exploding need a hit | always = Any roll can buy them}.}",
        table,
    )


def initiative(succeeds: str) -> Text:
    who = "On a success the party goes first; otherwise the foes do."
    return Text(f"each round, the nearest tests dex (you: {succeeds}). {who}", "Initiative:")


def healing(table: BrigandRules) -> Text:
    return Text(_ruled(table, "healing"), "Healing:", rule=True)


def _vitals(hero: Brigand) -> Section:
    stats = (
        Stat("HP now", str(hero.hp), live=True, for_pencil=True),
        Stat("Max HP", str(hero.max_hp)),
        Stat("Armor", str(derived.armor(hero).total), protects=True),
    )
    blocks: tuple[Block, ...] = (
        Stats(stats),
        initiative(words.good_faces(hero, "dex")),
        healing(hero.rules),
    )
    return Section("vitals", "Life", blocks, "dead at 0")


def _bought_words(bought: Bought, table: BrigandRules) -> str:
    """What a special or a combo does, under its name unless that would say it twice."""
    text = derived.special_words(bought, table) if isinstance(bought, Special) else bought.text
    return text if fold(bought.name) in fold(bought.text) else sentences(bought.name, text)


def _attack(hero: Brigand, attack: derived.Attack, fillable: bool = False) -> Entry:
    numbers = join_with_dots(
        sheet_rolls.of_attack(hero, attack).words(), f"double {2 * attack.damage.total}"
    )
    if len(attack.weapons) > 1 or attack.thrown:
        return Entry(attack.label, numbers)
    (item,) = attack.weapons
    weapon = item.weapon
    uses = " + ".join(derived.attack_attributes(hero, item))
    states = derived.item_states(item)
    about = join_with_dots(
        f"{uses} + {weapon.dice}" if weapon.dice else uses,
        *([] if weapon.two_handed else ["one hand"]),
        *weapon.traits(),
        states.get("thrown", ""),
        states.get("reserved", ""),
        weapon.power_words(),
        weapon.text,
        item.note,
    )
    boxes = (
        *([Boxes("loaded", 1, not item.unloaded, f"loaded/{item.id}")] if weapon.reload else []),
        *([Boxes("broken", 1, item.broken, f"broken/{item.id}")] if item is not hero.hands else []),
        *([gone(item.id)] if fillable and item is not hero.hands else []),
    )
    specials = tuple(
        Detail(derived.set_name(one), _bought_words(one, hero.rules)) for one in attack.specials
    )
    return Entry(attack.label, numbers, about, specials, boxes)


def _exploding(hero: Brigand) -> Iterator[Text]:
    if any(one.effect == "explode" for item in hero.weapons for one in item.weapon.specials):
        yield Text(_ruled(hero.rules, "exploding"), "Exploding:", rule=True)


def _spells(hero: Brigand) -> Iterator[Section]:
    if hero.spells:
        reminder = sentences(
            rule("spells", hero.rules).text, _ruled(hero.rules, "lost_spells", "combo_ones")
        )
        blocks: tuple[Block, ...] = (
            *(_spell(hero, spell) for spell in hero.spells),
            Text(reminder, rule=True),
        )
        yield Section("spells", "Spells", blocks, "roll spirit", (0, 3))


def _spell(hero: Brigand, spell: Spell) -> Entry:
    spirit, spell = bonuses.spell_pool(hero).total, bonuses.spell_as_cast(hero, spell)

    def out_of_reach(combo: Combo | None) -> str:
        lacking = words.spirit_lacking(hero, spell, spirit, combo)
        return f"({lacking}.)" if lacking else ""

    about = sentences(spell.text, derived.spell_numbers(spell, spirit), spell.outcome_words())
    return Entry(
        spell.name,
        sheet_rolls.of_spell(hero, spell).words(),
        f"{about} {out_of_reach(None)}".strip(),
        tuple(
            Detail(
                derived.set_name(combo),
                f"{_bought_words(combo, hero.rules)} {out_of_reach(combo)}".strip(),
            )
            for combo in spell.combos
        ),
        (Boxes("lost", 1, spell.id in hero.lost_spells, f"lost/{spell.id}"),),
    )


def _armor(hero: Brigand, fillable: bool) -> Section:
    def piece(item: ArmorItem) -> Entry:
        worth = join_with_dots(
            f"armor {item.armor.armor}", derived.item_states(item).get("worn", "")
        )
        return Entry(
            item.name,
            worth,
            join_with_dots(
                rulebook(GAME_ID, hero.rules).entry_text("armor", item.armor),
                item.armor.power_words(),
                item.note,
            ),
            boxes=(
                Boxes("broken", 1, item.broken, f"broken/{item.id}"),
                *([gone(item.id)] if fillable else []),
            ),
        )

    total = protection(pieces(hero), hero.rules)
    blocks: tuple[Block, ...] = (
        *map(piece, sorted(hero.armor, key=lambda item: item.armor.armor)),
        *prose(sentences(*total.notes)),
        rule("shields", hero.rules, "Shield:"),
    )
    return Section("armor", "Armor", blocks, f"{total.total} off each hit", (0, 2))


def _skills(hero: Brigand) -> Iterator[Section]:
    if hero.skills:
        fumble = "" if hero.rules.fumbles == "never" else "; after a fumble you may not"
        how = f"Any 1 succeeds. After a failure you may try again{fumble}."
        blocks: tuple[Block, ...] = (
            *(_skill(hero, skill) for skill in hero.skills),
            Text(how, rule=True),
        )
        yield Section("skills", "Skills", blocks, room=(0, 1))


def _skill(hero: Brigand, skill: Skill) -> Entry:
    dice = f"{derived.dice_words(sheet_rolls.of_skill(hero, skill).dice)} ({skill.attribute})"
    return Entry(skill.name, dice, join_with_dots(skill.text, describe_effects(skill.effects)))


def open_items(count: int) -> tuple[Block, ...]:
    about = Text(f"{counted(count, 'mystery item')}, to name when needed.")
    return (about, Slots(count)) if count else ()


def _gear(item: Gear, fillable: bool = False) -> Entry:
    boxes = [Boxes("used", item.uses, item.used, f"used/{item.id}")] if 0 < item.uses <= 20 else []
    left = f"{item.uses_left} of {item.uses} left" if item.uses and not boxes else ""
    if fillable:
        boxes.append(gone(item.id, item.quantity))
    return Entry(
        derived.item_words(item),
        left,
        sentences(capital(item.power_words()), item.note),
        boxes=tuple(boxes),
    )


def _things(hero: Brigand) -> Iterator[Block]:
    powered = [one for one in hero.gear if one.effects or one.uses]
    others = [one for one in hero.gear if one not in powered]
    yield from prose(
        join_with_dots(*(derived.item_words(one) for one in others if not one.note.strip()))
    )
    yield from (Text(one.note, f"{derived.item_words(one)}:") for one in others if one.note.strip())
    yield from map(_gear, powered)


def _things_to_tick(hero: Brigand) -> Iterator[Block]:
    plain = [
        one
        for one in hero.gear
        if one.quantity == 1 and not (one.effects or one.uses or one.note.strip())
    ]
    yield Checklist(
        tuple(PrintedOption(derived.item_words(one), "", False, gone(one.id).key) for one in plain)
    )
    yield from (_gear(one, fillable=True) for one in hero.gear if one not in plain)


def _pack(hero: Brigand, fillable: bool) -> Section:
    blocks: tuple[Block, ...] = (
        Stats((Stat("Coins", f"{hero.coins:,}", live=True),)),
        *(_things_to_tick(hero) if fillable else _things(hero)),
        *(Text(derived.place_words(hero, place), f"{place}:") for place in hero.places),
        *open_items(hero.open_items),
    )
    return Section("pack", "Pack", blocks, "tick what is gone" if fillable else "", (0, ANY_ROOM))


def _deeds(hero: Brigand, fillable: bool) -> Section:
    log: list[Block] = []
    for number, deed in enumerate(hero.deeds, 1):
        reward = deed.reward or "advance not yet claimed"
        log.append(Text(f"{derived.deed_words(deed)} ({reward})", f"{number}."))
        if fillable and not deed.reward:
            log.append(Entry("", boxes=(Boxes("advance taken", key=f"claimed/{deed.id}"),)))
    banked = counted(hero.banked_points, "point") if hero.banked_points else ""
    return Section("deeds", "Deeds", (*log, *prose(banked, "Banked:")), ADVANCE, (0, 3))
