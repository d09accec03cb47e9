"""What the front of a Beasts & Barrows sheet says, and its cards."""

from collections.abc import Iterator

from bedroll.core.base.text import figure, fold, join_with_dots, listed, sentences, signed
from bedroll.core.content.effects import describe as describe_effects
from bedroll.core.content.packs import builtin_table
from bedroll.core.games.barrows.content import ATTRIBUTES, GAME_ID, Ability, Skill, Spell, coins
from bedroll.core.games.barrows.items import Gear, Item
from bedroll.core.games.barrows.rules import derived, holdings, kit, load, moves, wording
from bedroll.core.games.barrows.rules.moves import BAND_NAMES
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view import words
from bedroll.core.sheet import (
    Block,
    Boxes,
    Checklist,
    CutOutCard,
    Detail,
    Entry,
    PrintedOption,
    Section,
    Sheet,
    Slot,
    Slots,
    Stat,
    Stats,
    Table,
    Text,
    fate,
    gone,
    notes,
    prose,
    with_room,
)

_MOST_USES = 10
_LINES_TO_FILL_IN = {
    "weapons": (0, 1),
    "magic": (1, 3),
    "abilities": (1, 2),
    "gear": (1, 4),
    "company": (0, 1),
    "bargains": (0, 1),
}
_EDGE = "With advantage, roll 3d6 and keep the best two; with disadvantage, the worst two."


def describe(hero: Hero, secrets: bool = False, *, fillable: bool = False) -> Sheet:
    facts = (
        Stat("Class", hero.class_name),
        Stat("Race", hero.race),
        Stat("Level", str(hero.level), live=fillable),
        Stat("Player", hero.player),
        Stat("Perk", hero.perk),
        Stat("Milestone", hero.milestone),
        *([Stat("True Name", hero.true_name)] if secrets else []),
        *fate(hero),
    )
    sections = (
        attributes(hero, live=fillable),
        results(hero.rules.criticals),
        _vitals(hero),
        Section("weapons", "Weapons", _weapons(hero), "2d6 + attribute, hit on 7+", (0, 3)),
        skills(hero),
        *_magic(hero),
        Section("abilities", "Abilities", tuple(_abilities(hero)), room=(0, 3)),
        _gear(hero, fillable),
        _company(hero),
        _bargains(hero),
        *notes(hero, secrets),
    )
    return Sheet(GAME_ID, hero.name, facts, sections)


def fillable_front(hero: Hero, secrets: bool) -> Sheet:
    return with_room(describe(hero, secrets, fillable=True), _LINES_TO_FILL_IN)


def cards(hero: Hero) -> tuple[CutOutCard, ...]:
    """What is only a number on the sheet, such as Hardy, gets no card."""
    stock = {one.text for one in builtin_table(GAME_ID, Gear, "gear")}
    weapons = (
        CutOutCard.of("Weapon", _weapon(hero, one, "" if one.text in stock else one.text))
        for one in kit.weapons(hero.items)
    )
    abilities = (
        CutOutCard.of("Ability", entry)
        for ability, entry in zip(hero.abilities, _abilities(hero), strict=True)
        if _is_played(ability)
    )
    wonders = (
        CutOutCard.of(
            "Item", Entry(kit.title(one), _magic_words(one), join_with_dots(one.facts(), one.text))
        )
        for one in hero.items
        if (one.magic or one.effects) and not one.attacks and one.kind != "scroll"
    )
    company = (
        CutOutCard.of("Pet" if one.pet else "Hireling", _companion(one)._replace(boxes=()))
        for one in hero.companions
    )
    spells = (
        CutOutCard.of(
            f"Bedroll’s {one.kind}" if _is_starter(one) else one.kind.capitalize(),
            _spell(hero, one)._replace(value=_spell_numbers(hero, one)),
        )
        for one in hero.spells
    )
    return (*weapons, *wonders, *abilities, *spells, *company)


def _is_played(ability: Ability) -> bool:
    """Whether it is used, or is only words for the table to apply."""
    on_sheet = ability.facts() or ability.casts or ability.cantrips or ability.companion
    return bool(ability.usable or ability.luck or ability.blessing or not on_sheet)


def attributes(hero: Hero | None, *, live: bool = False) -> Section:
    stats = (
        Stat(
            name.upper(),
            signed(moves.added_to_rolls(hero, name)) if hero else "",
            derived.ATTRIBUTE_USES[name],
            live=live,
        )
        for name in ATTRIBUTES
    )
    return Section("attributes", "Attributes", (Stats(tuple(stats)),))


def results(criticals: str) -> Section:
    on_dice = criticals == "dice"
    totals = ("1 1", "≤6", "7–9", "10+", "6 6") if on_dice else ("≤2", "3–6", "7–9", "10–11", "12+")
    meanings = (
        "Disaster",
        "It goes badly",
        "You do it, at a price",
        "You do it",
        "You do it, and more",
    )
    rows = tuple(zip(totals, BAND_NAMES.values(), meanings, strict=True))
    blocks: tuple[Block, ...] = (Table((), rows), Text(_EDGE, "Roll 2d6 + attribute."))
    return Section("results", "Results", blocks, reminder=True)


def last_breath(roll: str) -> Text:
    outcomes = "10+ you live, 7–9 you bargain with Death, 6 or less you die."
    return Text(f"at 0 HP roll {roll}: {outcomes}", "Last Breath:", rule=True)


def _vitals(hero: Hero) -> Section:
    most, armor = derived.max_hp(hero), derived.armor(hero)
    stats = (
        Stat("HP now", str(hero.hp), live=True, for_pencil=True),
        Stat("Max HP", str(most.total), most.explain() if len(most.parts) == 2 else "", live=True),
        Stat("Armor", str(armor.total)),
    )
    states = (
        *(wording.condition_text(hero, name) for name in hero.conditions),
        *([f"in the shape of {hero.form}"] if hero.form else []),
        *(["advantage on the next roll"] if hero.pain == "embraced" else []),
        *(["bargaining with Death"] if hero.breath == "bargaining" else []),
    )
    blocks: tuple[Block, ...] = (
        Stats(stats),
        *prose(sentences(armor.explain(), *armor.notes, words.hampering(hero)), "Protection:"),
        Text(f"{derived.hp_recipe(hero)}. A healer and a holy place each add a die.", "New HP:"),
        last_breath(moves.breath_move(hero).formula),
        *prose(", ".join(states), "Now:"),
    )
    return Section("vitals", "Life and Limb", blocks)


def _weapons(hero: Hero) -> tuple[Entry, ...]:
    return tuple(_weapon(hero, item) for item in kit.weapons(hero.items))


def _weapon(hero: Hero, item: Item, text: str = "") -> Entry:
    attack = moves.attack_move(hero, item).aim
    effects = describe_effects(one for one in item.effects if one.kind != "damage")
    about = join_with_dots(
        kit.where(item), _magic_words(item), effects, *derived.weapon_extras(hero, item), text
    )
    return Entry(
        kit.title(item),
        join_with_dots(attack, f"damage {derived.weapon_damage(hero, item)}"),
        about,
    )


def _magic_words(item: Item) -> str:
    blessed = f"blessed {signed(item.blessing)}" if item.blessing else ""
    return join_with_dots("magic" if item.magic else "", blessed)


def skills(hero: Hero | None) -> Section:
    """The book's nine, marked where they are taken, and then any others that the hero has."""
    owned = {fold(skill.name): skill for skill in hero.skills} if hero else {}
    every: dict[str, Skill] = {
        fold(skill.name): skill for skill in builtin_table(GAME_ID, Skill, "skills")
    }
    choices = tuple(
        PrintedOption(skill.name, "/".join(skill.attributes), key in owned)
        for key, skill in (every | owned).items()
    )
    uses = (
        Text(wording.talent_text(hero, skill), f"{skill.name}:", rule=skill == every.get(key))
        for key, skill in owned.items()
        if hero and skill.text and (skill.heals or skill != every.get(key))
    )
    return Section("skills", "Skills", (Checklist(choices), *uses), "roll with advantage")


def _abilities(hero: Hero) -> Iterator[Entry]:
    told = set()
    for ability in hero.abilities:
        roll = moves.ability_move(hero, ability, ability.roll).aim if ability.roll else ""
        jotted = () if ability.id in told else derived.ability_notes(hero, ability)
        told.add(ability.id)
        kept = tuple(Detail(one.name, one.text) for one in jotted)
        spent = min(hero.luck_used, ability.luck)
        boxes = (
            (Boxes("used today", ability.luck, spent, f"luck/{ability.id}"),)
            if ability.luck
            else ()
        )
        yield Entry(ability.name, roll, wording.talent_text(hero, ability), kept, boxes)


def _magic(hero: Hero) -> Iterator[Section]:
    if not words.shows_magic(hero):
        return
    blocks: list[Block] = []
    if derived.is_caster(hero) or derived.mastered(hero) or kit.scrolls(hero.items):
        safe = derived.safe_casts(hero).total
        boxes = (Boxes("", safe, min(hero.casts_used, safe), "casts"),) if safe else ()
        past = "Each cast past those" if safe else "Every cast"
        cost = f"{past} deals you {derived.overcast_cost(hero)}."
        blocks += Entry("Safe casts", str(safe), boxes=boxes), Text(cost)
    spells = (*derived.mastered(hero), *derived.cantrips(hero))
    blocks += (_spell(hero, one) for one in spells)
    if ours := [one.name for one in spells if _is_starter(one)]:
        which = "all of these" if len(ours) == len(spells) > 1 else listed(ours)
        blocks.append(Text(f"From Bedroll’s starter list: {which}."))
    aside = f"cast with {hero.casts_with}: {moves.casting_move(hero).formula}"
    unchosen = words.unchosen_spells(hero)
    yield Section("magic", "Magic", tuple(blocks), aside, (unchosen, unchosen + 2))


def _is_starter(spell: Spell) -> bool:
    """The game lists no spells."""
    return any(one.id == spell.id for one in builtin_table(GAME_ID, Spell, "spells"))


def _spell(hero: Hero, spell: Spell) -> Entry:
    damage = words.spell_damage(hero, spell)
    numbers = f"damage {damage}" if damage else spell.facts()
    return Entry(spell.name, numbers, spell.text, run_in=True)


def _spell_numbers(hero: Hero, spell: Spell) -> str:
    if spell.kind != "spell":
        return "At will" if spell.kind == "cantrip" else "One more cast"
    return join_with_dots(f"cast {moves.casting_move(hero).formula}", _spell(hero, spell).value)


def _described(item: Item, damage: str = "") -> str:
    """An item that has no line of its own."""
    about = join_with_dots(damage, item.text)
    return f"{kit.title(item)} ({about})" if about else kit.title(item)


def _gear(hero: Hero, fillable: bool) -> Section:
    filled = tuple(_slot(hero, burden, fillable) for burden in load.burdens(hero))
    elsewhere = "; ".join(map(_described, load.belongings(hero)))
    blocks: tuple[Block, ...] = (
        Stats((Stat("Silver", figure(hero.silver), live=True),)),
        Slots(load.slots(hero).total, filled),
        *prose(elsewhere, "Not carried:"),
        *(
            Text(f"{one.contents} ({_load_words(one)})", f"{one.name}:")
            for one in holdings.stashes(hero)
            if one.contents
        ),
    )
    aside = f"{words.slot_count(hero)} slots{', encumbered' if load.encumbered(hero) else ''}"
    return Section("gear", "Gear", blocks, aside, (0, 3))


def _load_words(holding: holdings.Holding) -> str:
    """The game does not say what a mount or a cart carries."""
    is_ours = any(
        gear.name == holding.name and gear.holds and not holding.capacity % gear.holds
        for gear in builtin_table(GAME_ID, Gear, "gear")
    )
    return holding.load_words + (", by Bedroll’s guess" if is_ours and holding.capacity else "")


def _slot(hero: Hero, burden: load.Burden, fillable: bool) -> Slot:
    item = burden.item
    if item is None:
        return Slot(burden.label, burden.slots)
    uses = item.quantity * item.uses
    boxes: list[Boxes] = []
    if uses > 1 and (fillable or (item.kind == "gear" and uses <= _MOST_USES)):
        boxes.append(Boxes("", uses, item.used, f"used/{item.id}"))
    if fillable:
        boxes.append(gone(item.id))
    facts = "" if item.attacks or not (item.armor or item.rounds or item.effects) else item.facts()
    text = wording.item_text(hero, item)
    note = join_with_dots(kit.where(item) if item.ready else "", _magic_words(item), facts, text)
    return Slot(burden.label, burden.slots, note, tuple(boxes))


def _company(hero: Hero) -> Section:
    entries, wages = tuple(map(_companion, hero.companions)), words.wage(derived.wages(hero))
    return Section("company", "Hirelings and Pets", entries, wages, (0, 2))


def _companion(one: Companion) -> Entry:
    numbers = join_with_dots(
        one.role if one.role != one.name else "",
        f"HP {one.hp}/{one.max_hp}" if one.max_hp else "",
        f"armor {derived.companion_armor(one).total}",
        f"rolls {signed(one.modifier)}" if one.modifier else "",
        words.wage(one.wage),
        f"carries {coins(one.silver)}" if one.silver else "",
    )
    items = listed(
        _described(item, str(derived.bare_damage(item)) if item.attacks else "")
        for item in one.items
    )
    boxes = (
        (Boxes("HP lost", one.max_hp, max(0, one.max_hp - one.hp), f"wounds/{one.id}"),)
        if one.max_hp
        else ()
    )
    return Entry(one.name, numbers, "\n".join(filter(None, (items, one.note))), boxes=boxes)


def _bargains(hero: Hero) -> Section:
    owed = (
        Entry(
            "Bargain",
            text=one.terms,
            boxes=(Boxes("settled", 1, one.settled, f"settled/{one.id}"),),
        )
        for one in hero.bargains
    )
    return Section("bargains", "Debts to Death", tuple(owed), room=(0, 2))
