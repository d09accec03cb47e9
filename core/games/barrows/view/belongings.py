"""The slots and the purse, and the menus of an item and of a companion."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.amounts import Amount
from bedroll.core.base.odds import percent
from bedroll.core.base.text import counted, figure, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import describe
from bedroll.core.games.barrows.actions import company, fighting, gear, using
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.rules import derived, holdings, kit, load, moves, wording
from bedroll.core.games.barrows.rules.holdings import Holding
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view import forms, targets, words
from bedroll.core.games.barrows.view.companion_editor import companion_form, places
from bedroll.core.games.barrows.view.icons import gear_icon
from bedroll.core.games.barrows.view.item_editor import damage_form, item_form, new_item_form
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.games.barrows.view.shop import shop_form
from bedroll.core.inventory import commands as inventory
from bedroll.core.views import inventory_offers
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, Style
from bedroll.core.views.parts import Figure, Panel, Row


def gear_panel(scene: Scene) -> Panel:
    """Rows with no `slots` are loose. The offers in `footer` tell of the purse and the load."""
    hero, slots = scene.hero, load.slots(scene.hero)
    away = (item for item in load.belongings(hero) if item.kind != "property")
    loose = (load.Burden(kit.title(item), 0, item) for item in away)
    rows = [_gear_row(scene, burden) for burden in (*load.burdens(hero), *loose)]
    rows += [_stash_row(scene, stash) for stash in holdings.stashes(hero)]
    used, count = load.slots_used(hero), words.slot_count(hero)
    burden = Offer(f"{count} slots", style="link", topic="encumbrance")
    if used > slots.total:
        burden = burden._replace(label=f"Encumbered: {count}", icon="weight", style="danger")
    ruled = hero.rules.backpack != "no_slots" or any(
        one.holds and load.is_carried(one) for one in hero.items
    )
    why = [why_offer(hero, "this load", "backpack", "encumbrance")] * (ruled or used > slots.total)
    footer = [
        inventory_offers.purse_offer(hero, f"{figure(hero.silver)} silver"),
        burden,
        *scene.allowed(why),
    ]
    tools = [
        Offer("Add item", Ask.of(new_item_form, hero), icon="plus", style="link"),
        Offer("Shop", Ask.of(shop_form, hero), icon="store", style="link"),
    ]
    text, figures = words.hampering(hero), [Figure("Slots", slots)]
    return Panel(
        "gear", "Gear", "backpack", rows, tools, text, figures, footer, topic="slots", role="gear"
    )


def _gear_row(scene: Scene, burden: load.Burden) -> Row:
    label, slots, item = burden
    name = f"Slot: {label}" if slots else f"No slot: {label}"
    if item is None:
        offer = Offer(
            label,
            Ask.of(inventory_offers.purse_form, scene.hero),
            accessible_name=name,
        )
        about = f"{label}\n{counted(slots, 'slot')}"
        return Row(label, icon="coins", about=about, offer=offer, slots=slots)
    icon = "archive" if item.place == "stored" else gear_icon(item)
    loose = "Left behind." if item.place == "stored" else "Takes no slot of its own."
    offer = Offer(
        label,
        OpenMenu(partial(item_menu, scene, item)),
        icon=icon,
        tooltip=loose,
        accessible_name=name,
    )
    return Row(
        label,
        brief=item.place if item.ready else "",
        detail=kit.where(item) if item.ready else "",
        icon="sparkles" if slots and (item.magic or item.blessing) else icon,
        about=partial(_about_item, scene.hero, item, slots),
        offer=offer,
        key=item.id,
        slots=slots,
        on=item.ready,
    )


def _stash_row(scene: Scene, stash: Holding) -> Row:
    mount = stash.bearer if isinstance(stash.bearer, Item) else None
    title, icon = (kit.title(mount), gear_icon(mount)) if mount else (stash.name, "map-pin")
    label = f"{shorten(title, 20)}: {stash.load_words}" if stash.contents else title
    about = stash.contents or "Nothing is kept here. An item’s menu moves it here."

    def menu() -> Menu:
        return [
            *inventory_offers.place_menu(scene.hero, stash.storage),
            None,
            *(item_menu(scene, mount) if mount else ()),
        ]

    style: Style = "danger" if stash.overloaded else "chip"
    offer = Offer(
        label,
        OpenMenu(menu),
        icon=icon,
        style=style,
        tooltip=about,
        accessible_name=f"No slot: {title}",
    )
    return Row(title, stash.load_words, detail=stash.contents, icon=icon, offer=offer, key=stash.id)


def _about_item(hero: Hero, item: Item, slots: int) -> str:
    facts = filter(None, (counted(slots, "slot"), kit.where(item), item.facts()))
    return f"{kit.title(item)}\n{', '.join(facts)}\n{wording.item_text(hero, item)}".strip()


def item_menu(scene: Scene, item: Item) -> Menu:
    hero = scene.hero
    id = item.id
    moving = (
        Offer(label, Command.of(gear.move_item, hero, id, place))
        for place, label in places(item).items()
    )
    parting = [
        Offer("Edit…", Ask.of(item_form, hero, id)),
        Offer("Sell…", Ask.fixed(forms.sell_form, hero, item)),
        *inventory_offers.parting_offers(hero, scene.viewer, item),
    ]
    stores = inventory_offers.stash_offers(hero, item) if item.kind != "property" else []
    uses = scene.allowed(_uses(scene, item))
    return [*uses, None, *moving, *stores, None, *scene.allowed(parting)]


def _has_uses(item: Item) -> bool:
    rolled = any(effect.is_rolled for effect in item.effects)
    return rolled or item.kind in ("gear", "scroll") or item.uses > 1 or item.stays_when_empty


def typed_item_offers(scene: Scene) -> Iterator[Offer]:
    """Using, wearing and taking off each thing, by its name."""
    hero = scene.hero
    for item in filter(load.is_carried, hero.items):
        actions = {}
        if item.uses_left and _has_uses(item):
            actions["Use"] = Command.of(using.use_item, hero, item.id)
        if item.rounds and item.uses_left:
            actions["Light"] = Command.of(fighting.set_alight, hero, item.id)
        if item.kind != "weapon" and len(kit.places_for(item)) > 2:
            held = kit.usual_place(hero.items, item) != "worn"
            verb = (("Wear", "Take off"), ("Hold", "Put away"))[held][item.ready]
            actions[verb] = Command.of(gear.toggle_ready, hero, item.id)
        for verb, command in actions.items():
            yield Offer(f"{verb} {item.name}", command, icon=gear_icon(item))


def _uses(scene: Scene, item: Item) -> Iterator[Offer]:
    hero, id = scene.hero, item.id
    if item.attacks:
        yield scene.strike(f"Roll damage {derived.weapon_damage(hero, item, scene.stance)}", item)
        if derived.can_throw(item):
            stance = scene.stance._replace(thrown=True)
            odds = percent(moves.attack_move(hero, item, stance, scene.situation).chance())
            label = f"Throw with dex: {odds}, for {derived.weapon_damage(hero, item, stance)}"
            throw = Command.of(fighting.attack, hero, id, situation=scene.situation)
            yield scene.move(label, scene.harming(throw, thrown=True))
        yield Offer("Show how the damage adds up", Ask.of(damage_form, hero, id))
    elif item.kind == "scroll":
        yield scene.cast("Cast from it", item)
        yield scene.spell_damage("Roll damage, if it harms", id)
        if not item.identified:
            yield Offer("Mark as identified", Command.of(gear.identify, hero, id), gm_tool=True)
    use = Command.of(using.use_item, hero, id)
    rolled = [one for one in item.effects if one.is_rolled]
    if item.uses_left and rolled:
        yield Offer(f"Use: {describe(rolled)}", use)
        if any(effect.kind == "heal" for effect in rolled):
            yield from targets.others_to_heal(scene, use)
    elif item.uses_left and _has_uses(item):
        yield Offer("Use one up", use)
    if item.used and item.stays_when_empty:
        yield Offer("Recharge", Command.of(inventory.recharge, hero, id))
    if item.rounds and item.uses_left:
        short = ", though it is not full" if fighting.fuel_warning(item) else ""
        yield Offer(f"Set one alight{short}", Command.of(fighting.set_alight, hero, id))
    if item.blessing:
        yield Offer("End the blessing", Command.of(gear.end_blessing, hero, id))


def companion_damage(scene: Scene, companion: Companion, weapon: Item) -> Offer:
    label = f"Roll damage: {weapon.name} {derived.bare_damage(weapon)}"
    command = Command.of(
        company.companion_damage, scene.hero, companion.id, weapon.id, scene.stance
    )
    return Offer(label, command.using(scene.for_damage - {"concealed"}))


def companion_menu(scene: Scene, one: Companion) -> Menu:
    hero = scene.hero
    heal = Command.of(company.heal_companion, hero, one.id, Amount())
    pierce = Command.of(company.hurt_companion, hero, one.id, Amount(), ignore_armor=True)
    edit = Offer("Edit…", Ask.of(companion_form, hero, one.id))
    return [
        *(companion_damage(scene, one, weapon) for weapon in kit.weapons(one.items)),
        Offer("Heal…", Ask.fixed(forms.amount_form, f"Heal {one.name}", heal, "Heal")),
        Offer(
            "Damage, ignoring armor…",
            Ask.fixed(forms.amount_form, f"Damage {one.name}", pierce, "Damage"),
        ),
        None,
        *inventory_offers.place_menu(hero, holdings.of_companion(one).storage),
        None,
        edit,
        Offer("Part ways", Command.of(company.dismiss, hero, one.id)),
    ]
