"""The panels of roll buttons: attributes, skills, weapons, company and magic."""

from collections.abc import Iterator
from functools import lru_cache, partial

from bedroll.core.base.amounts import Amount
from bedroll.core.base.names import distinct_names
from bedroll.core.base.odds import percent
from bedroll.core.base.text import join_with_dots, lines, listed, signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import company, fighting, gear, magic, rolls
from bedroll.core.games.barrows.content import Spell
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, kit, load, moves, risks
from bedroll.core.games.barrows.rules.moves import BAND_NAMES, Move, Source
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, Band, Companion
from bedroll.core.games.barrows.view import forms, targets, words
from bedroll.core.games.barrows.view.belongings import companion_menu, item_menu
from bedroll.core.games.barrows.view.editors import details_form
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.scene import Scene, choose_more, edit_link
from bedroll.core.games.barrows.view.spellbook import spell_form, spell_texts_form, spells_form
from bedroll.core.games.barrows.view.talents import talents_form
from bedroll.core.views.circumstances import one_off_offer
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, more_offer
from bedroll.core.views.parts import Figure, Mood, Panel, Row

BAND_MOODS: dict[Band, Mood] = {
    "critical_success": "good",
    "success": "good",
    "partial": "warn",
    "miss": "bad",
    "critical_failure": "bad",
}
_EDGE_ICONS = {"advantage": "chevrons-up", "disadvantage": "chevrons-down"}
_EDGE_MARKS = {"advantage": "▲", "disadvantage": "▼"}
_TOUCH = {"roll": "on 7 or more", "automatic": "with no roll", "once": "on 7 or more, once a rest"}


@lru_cache(maxsize=512)
def move_row(move: Move, *more: str) -> Row:
    """The note is the chance of 7 or more. The tooltip has every band's, and then `more`."""
    odds = move.odds()
    heading = f"{move.label}: 2d6, {move.modifier.explain() or '+0'}"
    bands = [f"{BAND_NAMES[b]}: {percent(odds[b])} ({odds[b]})" for b in BAND_MOODS if odds[b]]
    return Row(
        move.label,
        signed(move.modifier.total),
        percent(move.chance()),
        tuple((mood, odds[band]) for band, mood in BAND_MOODS.items()),
        icon=_EDGE_ICONS.get(move.edge, "chevrons-down-up" if move.reasons else ""),
        about=lines(heading, move.why(), *bands, *more),
    )


def attributes_panel(scene: Scene) -> Panel:
    hero, rows = scene.hero, []
    for name, label in ATTRIBUTE_NAMES.items():
        move = moves.attribute_move(hero, name, scene.situation)
        row = move_row(move, derived.ATTRIBUTE_USES[name])
        command = Command.of(rolls.roll_attribute, hero, name, scene.situation)
        offer = scene.move(f"Roll {label}", command, "dices", label, name)._replace(keywords=name)
        note = _EDGE_MARKS.get(move.edge, "") + row.note
        rows.append(row._replace(title=name, note=note, icon="", offer=offer))
    fate = Offer(
        "Die of fate",
        Command.of(rolls.die_of_fate, hero),
        icon="dice-5",
        style="link",
        topic="fate",
    )
    tools = scene.allowed([fate, edit_link("Edit attributes", Ask.of(details_form, hero))])
    switches = list(_move_switches(scene))
    return Panel(
        "attributes",
        "Attributes",
        "dices",
        rows,
        tools,
        footer=switches,
        topic="rolls",
        role="attributes",
    )


def _counted(scene: Scene, source: Source, label: str, name: str, about: str) -> Offer:
    """A switch that is on by itself, for something that gives advantage or disadvantage."""
    about += " Switch it off for the next roll."
    offer = scene.viewer.switch(label, f"ignore_{source}", about)
    return offer._replace(on=not offer.on, accessible_name=f"Count {name}")


def _move_switches(scene: Scene) -> Iterator[Offer]:
    hero, switch = scene.hero, scene.viewer.switch
    keeping = "For the next roll: 3d6, keeping the {} two."
    yield switch("Advantage", "advantage", keeping.format("highest"))
    yield switch("Disadvantage", "disadvantage", keeping.format("lowest"))
    yield one_off_offer(scene.switches, "roll")
    if (burdened := moves.BURDENED[hero.rules.encumbrance]) and load.encumbered(hero):
        about = f"Your load gives {listed(burdened)} rolls disadvantage."
        yield _counted(scene, "load", "Encumbered", "encumbered", about)
    if hero.pain == "embraced":
        yield _counted(scene, "pain", "Pain", "pain", "The pain you embraced gives advantage.")
    yield from scene.condition_offers("roll", "attribute")


def skills_panel(scene: Scene) -> Panel:
    hero, rows, tools = scene.hero, [], []
    for skill, name, move in moves.skill_moves(hero, scene.situation):
        command = Command.of(rolls.roll_skill, hero, skill.id, name, scene.situation)
        names = [skill.name] * (name == moves.best_attribute(hero, skill))
        offer = scene.move(f"Roll {skill.name} with {name}", command, "target", *names)
        row = move_row(move, skill.text)
        rows.append(row._replace(value="", detail=move.aim, brief=name, offer=offer))
    if rows:
        about = "A skill gives its roll advantage."
        tools.append(_counted(scene, "skill", "Skill advantage", "skills", about))
    if derived.is_healer(hero):
        about = f"Heal someone for {words.healing_touch(hero)}, {_TOUCH[hero.rules.healing]}."
        menu = partial(targets.patient_menu, scene)
        tools.append(
            Offer(
                "Touch",
                OpenMenu(menu),
                icon="hand-heart",
                style="link",
                tooltip=about,
                accessible_name="Healing touch",
            )
        )
    edit = Ask.of(talents_form, hero, "skills")
    more = choose_more(derived.gained(hero.level, "skills") - len(hero.skills), "skills", edit)
    tools.append(edit_link("Edit skills", edit))
    return Panel(
        "skills", "Skills", "target", rows, tools, footer=more, topic="skills", role="skills"
    )


def weapons_panel(scene: Scene) -> Panel:
    hero, switch, stances = scene.hero, scene.viewer.switch, []
    weapons = kit.weapons(hero.items)
    if any(one.damage and one.damage_when == "concealed" for one in hero.abilities):
        stances.append(switch("Concealed", "concealed", "The next attack is from hiding."))
    if any(weapon.stationary for weapon in weapons):
        stances.append(switch("Moving", "moving", "The next shot is on the move."))
    rows = [_weapon_row(scene, weapon) for weapon in weapons]
    empty = "" if rows else "None yet. Buy one, or add your fists as an item."
    stances += [one_off_offer(scene.switches, "damage")] * bool(rows)
    shown = {one.label for one in scene.condition_offers("roll", "attribute")}
    condition_chips = [one for one in scene.condition_offers("damage") if one.label not in shown]
    tools, footer = (
        (stances, condition_chips)
        if len(stances) < 3
        else (stances[2:], stances[:2] + condition_chips)
    )
    return Panel(
        "weapons",
        "Weapons",
        "swords",
        rows,
        tools,
        empty,
        footer=footer,
        topic="attacks",
        role="weapons",
    )


def _weapon_row(scene: Scene, weapon: Item) -> Row:
    hero, name, icon = scene.hero, weapon.name, gear_icon(weapon)
    move = moves.attack_move(hero, weapon, situation=scene.situation)
    damage = derived.weapon_damage(hero, weapon, scene.stance)
    row = move_row(move, f"Damage {damage}: {damage.explain()}")
    bonuses = [f"{label} {signed(value)}" for label, value in damage.bonus.parts if label != name]
    attack = scene.harming(Command.of(fighting.attack, hero, weapon.id, situation=scene.situation))
    verb, about = ("Stow", "Put it away.") if weapon.ready else ("Draw", "Take it in hand.")
    toggle = Command.of(gear.toggle_ready, hero, weapon.id)
    hand = [
        Offer(verb, toggle, icon="", style="link", tooltip=about, accessible_name=f"{verb} {name}")
    ] * load.is_carried(weapon)
    return row._replace(
        title=kit.title(weapon),
        value=str(damage),
        detail=join_with_dots(move.aim, kit.where(weapon), *bonuses),
        icon=row.icon or icon,
        faded=not weapon.ready and load.is_carried(weapon),
        offer=scene.move(f"Attack with {name}", attack, icon, name),
        offers=[*hand, more_offer(name, partial(item_menu, scene, weapon))],
        key=weapon.id,
    )


def company_panels(scene: Scene) -> list[Panel]:
    hero = scene.hero
    names = distinct_names(hero.companions)
    rows = [_companion_row(scene, one, names[one.id]) for one in hero.companions]
    wages = words.wage(derived.wages(hero))
    panel = Panel(
        "company", "Company", "users", rows, text=wages, topic="hirelings", role="company"
    )
    return [panel] if rows else []


def _companion_row(scene: Scene, one: Companion, name: str) -> Row:
    hero = scene.hero
    row = move_row(moves.companion_move(hero, one, scene.situation))
    weapon, hp = kit.first_weapon(one.items), words.companion_hp(one)
    arms = f"{weapon.name} {derived.bare_damage(weapon)}" if weapon else ""
    held = holdings.of_companion(one)
    carries = held.contents and f"{held.contents}: {held.load_words}"
    command = Command.of(company.companion_roll, hero, one.id, scene.situation)
    if weapon:
        command = scene.harming(command).using(scene.for_damage - {"concealed"})
    return row._replace(
        title=name,
        value=hp or "no HP set",
        detail=join_with_dots("overloaded" * held.overloaded, words.companion_armor(one), arms)
        or one.role,
        icon=row.icon or ("paw-print" if one.pet else ""),
        about=lines(one.role, carries, one.note, str(row.about)),
        faded=bool(one.max_hp and not one.hp),
        offer=scene.move(f"Roll for {name}", command, "users", name),
        offers=[more_offer(name, partial(companion_menu, scene, one))],
        key=one.id,
        brief=hp and f"{hp} ·",
        amount=Command.of(company.hurt_companion, hero, one.id, Amount()),
        healing=Command.of(company.heal_companion, hero, one.id, Amount()),
    )


def magic_panels(scene: Scene) -> list[Panel]:
    """The spells, with their price in `text` if casts are short, and then any enhancements."""
    hero = scene.hero
    if not words.shows_magic(hero):
        return []
    cost, move = 1 + len(scene.enhancements), moves.casting_move(hero, situation=scene.situation)
    missing = risks.missing_casts(hero, cost)
    rows = [_spell_row(scene, *castable, move, missing) for castable in moves.castables(hero)]
    left = f"{words.casts_left(hero)} casts"
    casts = Offer(left, Ask.fixed(forms.casts_form, hero), style="link", topic="safe-casts")
    cantrips = [
        Offer(
            spell.name,
            Command.of(magic.cast, hero, spell.id),
            icon="sparkle",
            tooltip=f"{spell.text}\nA cantrip takes no slot.".strip(),
            accessible_name=f"Cast {spell.name}",
            short_names=(spell.name,),
        )
        for spell in derived.cantrips(hero)
    ]
    texts = Ask.of(spell_texts_form, hero)
    read = Offer("Read", texts, style="link", accessible_name="Read your spells")
    edit = Ask.of(spells_form, hero)
    spells = Panel(
        "magic",
        "Magic",
        "sparkles",
        rows,
        [casts, *([read] if hero.spells else []), edit_link("Edit spells", edit)],
        risks.overcast_warning(hero, cost) if rows else "",
        [Figure("Safe casts", derived.safe_casts(hero), topic="safe-casts")],
        [*cantrips, *choose_more(words.unchosen_spells(hero), "spells", edit)],
        topic="casting",
        role="magic",
    )
    about = "Tick it to add it to the next cast, for one more slot."
    ticks = [
        scene.viewer.switch(one.name, f"add_{one.id}", f"{one.text}\n{about}".strip())._replace(
            accessible_name=f"Enhance: {one.name}"
        )
        for one in derived.enhancements(hero)
    ]
    enhancements = Panel("enhancements", "Enhance with", "circle-plus", footer=ticks, role="magic")
    return [spells, enhancements] if ticks else [spells]


def _spell_row(scene: Scene, name: str, source: Spell | Item, move: Move, missing: int) -> Row:
    hero, row = scene.hero, move_row(move)
    if isinstance(source, Spell):
        text, damage = source.text, words.spell_damage(hero, source, scene.stance.now)
        menu = partial(_spell_menu, scene, source)
    else:
        text, damage = "Reading it takes a turn.", ""
        menu = partial(item_menu, scene, source)
    price = f"costs {derived.overcast_cost(hero, missing)}" if missing else ""
    return row._replace(
        title=name,
        value="",
        detail=price or join_with_dots(move.aim, damage),
        icon=row.icon or ("flame" if damage else ""),
        about=lines(name, text, damage and f"Damage {damage}", str(row.about)),
        offer=scene.cast(f"Cast {name}", source),
        key=source.id,
        brief=damage or move.aim,
        menu=menu,
    )


def _spell_menu(scene: Scene, spell: Spell) -> Menu:
    damage = derived.spell_damage(scene.hero, spell, scene.stance.now)
    return scene.allowed(
        [
            scene.cast("Cast", spell),
            *[scene.spell_damage(f"Roll damage {damage}", spell.id)] * spell.harms,
            Offer("Read…", Ask.of(spell_texts_form, scene.hero)),
            Offer("Edit…", Ask.of(spell_form, scene.hero, spell.id)),
            Offer("Forget", Command.of(magic.forget_spell, scene.hero, spell.id)),
        ]
    )
