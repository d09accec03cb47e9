"""The panels of what a character carries and knows: weapons, spells and skills."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import editing, gear, health, using
from bedroll.core.games.brigand.content import ATTRIBUTES, Skill, Spell
from bedroll.core.games.brigand.items import Item, ItemState, WeaponItem
from bedroll.core.games.brigand.rules import bonuses, derived
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.games.brigand.view import forms, rolls
from bedroll.core.games.brigand.view.compare import compare_offer
from bedroll.core.games.brigand.view.editing import skill_form, spell_form
from bedroll.core.games.brigand.view.modifiers import situation
from bedroll.core.games.brigand.view.pack import item_menu, loot_offer
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, as_icon, more_offer
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.viewer import Viewer

DUAL = "dual"
"""The key of the two rows that dual wield. Any other weapon's rows have the item's id."""

_STATE_VERBS: dict[ItemState, tuple[str, str]] = {
    "reserved": ("Reserve an attack", "Give up the reserved attack"),
    "unloaded": ("Mark as unloaded", "Reload"),
    "broken": ("Mark as broken", "Repair"),
    "thrown": ("Mark as out of hand", "Pick up"),
    "worn": ("Put on", "Take off"),
}
_READYING: dict[ItemState, str] = {
    "thrown": "Get it back in hand.",
    "broken": "Mend it, once the GM agrees.",
    "unloaded": "This takes a turn.",
}


def toggle_offer(hero: Brigand, item: Item, state: ItemState) -> Offer:
    now: bool = getattr(item, state)
    return Offer(
        _STATE_VERBS[state][now], Command.of(gear.set_state, hero, item.id, state, not now)
    )


def weapons_panel(hero: Brigand, viewer: Viewer) -> Panel:
    """A weapon's throw follows it, and only the first row of a key has buttons."""
    rows: list[Row] = []
    for attack in derived.attacks(hero, situation(viewer.switches)):
        item, row = attack.weapons[0], rolls.attack_row(hero, attack, viewer.switches)
        key = DUAL if len(attack.weapons) > 1 else item.id
        if not rows or rows[-1].key != key:
            offers = _dual_offers(hero) if key == DUAL else _weapon_offers(hero, viewer, item)
            rows.append(row._replace(key=key, offers=offers, on=item.reserved and key != DUAL))
        elif not rows[-1].faded:
            rows.append(row._replace(key=key))
    held = " and ".join(item.name for item in derived.dual_weapons(hero))
    text = f"Dual wielding {held}" if len(derived.one_handed(hero)) > 2 else ""
    compare = compare_offer(hero, "Compare")._replace(accessible_name="Compare weapons")
    add = as_icon(loot_offer("Add a weapon", hero, "weapons"))
    return Panel(
        "weapons", "Weapons", "swords", rows, (compare, add), text, topic="attacks", role="weapons"
    )


def _weapon_offers(hero: Brigand, viewer: Viewer, item: WeaponItem) -> list[Offer]:
    """The button that readies it again, if it needs one, and its menu."""
    more = more_offer(item.name, partial(_weapon_menu, hero, viewer, item))
    return [*_readying(hero, item), more]


def _readying(hero: Brigand, item: WeaponItem) -> Iterator[Offer]:
    for state in [one for one in _READYING if getattr(item, one)][:1]:
        ready = toggle_offer(hero, item, state)
        yield ready._replace(
            accessible_name=f"{ready.label} {item.name}", tooltip=_READYING[state], style="plain"
        )


def readying_offers(hero: Brigand) -> list[Offer]:
    """For a fight's screen, where each must name its weapon."""
    return [
        one._replace(label=one.accessible_name)
        for item in hero.weapons
        for one in _readying(hero, item)
    ]


def usable_offers(hero: Brigand) -> list[Offer]:
    """The items that heal or harm."""
    return [
        Offer(
            item.name,
            Command.of(using.use_item, hero, item.id),
            icon="flask-round",
            tooltip=item.powers.power_words(),
            accessible_name=f"Use {item.name}",
        )
        for item in hero.carried
        if any(one.is_rolled for one in item.powers.effects)
    ]


def _weapon_menu(hero: Brigand, viewer: Viewer, item: WeaponItem) -> Menu:
    states = [] if item is hero.hands else gear.possible_states(item)
    others = (
        Offer(
            f"Attack with {name} ({bonuses.score(hero, name)})",
            Command.of(editing.attack_with, hero, item.id, name),
        )
        for name in item.weapon.attributes
        if name not in derived.attack_attributes(hero, item)
    )
    return [
        *(toggle_offer(hero, item, one) for one in states),
        *others,
        *item_menu(hero, viewer, item),
    ]


def _dual_offers(hero: Brigand) -> list[Offer]:
    def menu() -> Iterator[Offer | None]:
        for held, hand in zip(derived.dual_weapons(hero), ("main", "off"), strict=True):
            for item in derived.one_handed(hero):
                if item != held:
                    wield = Command.of(gear.wield, hero, item.id, hand == "main")
                    yield Offer(f"{item.name} in the {hand} hand", wield)
            yield None

    return [more_offer("dual wielding", lambda: list(menu()))]


def talents_panel(hero: Brigand, viewer: Viewer) -> Panel:
    def adding() -> Menu:
        return (
            loot_offer("Learn a spell…", hero, "spells", ""),
            loot_offer("Learn a skill, if the GM grants it…", hero, "skills", ""),
            None,
            untrained_offer(hero),
        )

    rows = [
        *(_spell(hero, viewer, one) for one in hero.spells),
        *(_skill(hero, viewer, one) for one in hero.skills),
    ]
    add = as_icon(Offer("Add a spell or skill", OpenMenu(adding), icon="plus"))
    text = "" if rows else "None yet. Anyone can learn a spell from its scroll."
    return Panel(
        "talents",
        "Spells and skills",
        "sparkles",
        rows,
        [add],
        text,
        topic="spells",
        role="talents",
    )


def untrained_offer(hero: Brigand) -> Offer:
    return Offer("Try a skill untrained…", Ask.of(forms.untrained, hero), icon="footprints")


def _spell(hero: Brigand, viewer: Viewer, spell: Spell) -> Row:
    row = rolls.spell_row(hero, spell, viewer.switches)
    is_lost, memorize = spell.id in hero.lost_spells, Command.of(health.memorize, hero, spell.id)

    def menu() -> Menu:
        lose = Offer("Mark as lost", Command.of(health.lose_spell, hero, spell.id))
        return (
            Offer("Read…", Ask.of(forms.read_spell, hero, spell.id)),
            row.offer and row.offer._replace(label="Cast", accessible_name=""),
            Offer("Memorize again", memorize) if is_lost else lose,
            None,
            Offer("Edit…", Ask.of(spell_form, hero, spell.id)),
            Offer("Remove", Command.of(editing.forget_spell, hero, spell.id)),
        )

    about, name = "A few hours with its scroll.", f"Memorize {spell.name} again"
    ready = (
        [Offer("Memorize", memorize, icon="", style="plain", tooltip=about, accessible_name=name)]
        if is_lost
        else []
    )
    return row._replace(offers=[*ready, more_offer(spell.name, menu)])


def _skill(hero: Brigand, viewer: Viewer, skill: Skill) -> Row:
    def menu() -> Menu:
        rows = {name: rolls.skill_row(hero, skill, name, viewer.switches) for name in ATTRIBUTES}
        return (
            *(
                row.offer._replace(
                    label=f"Roll with {name}: {row.value}, {row.note or row.detail}",
                    accessible_name="",
                )
                for name, row in rows.items()
                if row.offer
            ),
            None,
            Offer("Edit…", Ask.of(skill_form, hero, skill.id)),
            Offer("Remove", Command.of(editing.forget_skill, hero, skill.id)),
        )

    return rolls.skill_row(hero, skill, None, viewer.switches)._replace(
        offers=[more_offer(skill.name, menu)]
    )
