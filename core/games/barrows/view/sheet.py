"""The whole sheet, and all that Ctrl+K and `bedroll do` can do with a hero."""

from collections.abc import Iterator
from functools import partial

from bedroll.core.base.amounts import Amount
from bedroll.core.base.text import counted, shorten
from bedroll.core.commands.command import Command
from bedroll.core.content.effects import Circumstances
from bedroll.core.games.barrows.actions import advancing, fighting, gear, health, magic, resting
from bedroll.core.games.barrows.content import formula
from bedroll.core.games.barrows.rules import derived, kit, wording
from bedroll.core.games.barrows.state import Hero
from bedroll.core.games.barrows.view import editors, forms, roll_panels
from bedroll.core.games.barrows.view.abilities import abilities_panel, shape_menu
from bedroll.core.games.barrows.view.ability_lists import use_offer
from bedroll.core.games.barrows.view.belongings import gear_panel, typed_item_offers
from bedroll.core.games.barrows.view.companion_editor import new_companion_form
from bedroll.core.games.barrows.view.item_editor import new_item_form
from bedroll.core.games.barrows.view.levels import level_form
from bedroll.core.games.barrows.view.rest import rest_form
from bedroll.core.games.barrows.view.result import breath_panel, last_breath_form, result
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.games.barrows.view.shop import shop_form
from bedroll.core.games.barrows.view.spellbook import spells_form
from bedroll.core.games.barrows.view.talents import talents_form
from bedroll.core.games.barrows.view.targets import patient_form
from bedroll.core.views import inventory_offers
from bedroll.core.views.offers import Ask, Offer, OpenMenu, ShortCommand, Style
from bedroll.core.views.parts import Figure, Health, Panel, SheetView
from bedroll.core.views.viewer import Viewer


def sheet_view(hero: Hero, viewer: Viewer) -> SheetView:
    scene = Scene(hero, viewer)
    panels = [
        roll_panels.attributes_panel(scene),
        roll_panels.skills_panel(scene),
        roll_panels.weapons_panel(scene),
        *roll_panels.magic_panels(scene),
        abilities_panel(scene),
        gear_panel(scene),
        *roll_panels.company_panels(scene),
        _milestone(scene),
    ]
    return SheetView(
        _tools(scene),
        _health(scene),
        result(scene),
        panels,
        alert=breath_panel(scene),
        menu=partial(_editors, hero),
        settling=partial(Ask.of, last_breath_form, hero),
    )


def _editors(hero: Hero) -> list[Offer]:
    details = Ask.of(editors.details_form, hero)
    follower = Ask.of(new_companion_form, hero, pet=False)
    pet = Ask.of(new_companion_form, hero, pet=True)
    bargains = Ask.of(editors.bargains_form, hero)
    return [
        Offer(
            "Class, level and attributes…", details, icon="pencil", keywords="race perk true name"
        ),
        Offer(
            "Spells…", Ask.of(spells_form, hero), icon="book-open", keywords="cantrips learn swap"
        ),
        Offer("Add a follower…", follower, icon="user-plus", keywords="hireling"),
        Offer("Add a pet…", pet, icon="paw-print", keywords="animal companion"),
        Offer("Bargains with Death…", bargains, icon="skull", keywords="debts"),
        Offer("Mishap table…", Ask.of(editors.mishaps_form, hero), icon="zap"),
    ]


def _tools(scene: Scene) -> list[Offer]:
    hero = scene.hero
    rest = Ask.of(rest_form, hero)
    level = Ask.of(level_form, hero)
    style: Style = "brass" if hero.levels_earned else "banner"
    about = "Restores luck and pays the hirelings, once for a day that the campaign also begins."
    day = Command.of(resting.new_day, hero)
    return [
        Offer("Rest", rest, icon="moon", style="banner", keywords="sleep reroll hp", topic="rest"),
        Offer("New day", day, icon="sunrise", style="banner", tooltip=about, keywords="wages luck"),
        Offer(
            "Level up", level, icon="chevrons-up", style=style, keywords="advance", topic="levels"
        ),
    ]


def _milestone(scene: Scene) -> Panel:
    hero = scene.hero
    form = partial(forms.line_form, hero, "Milestone", "milestone")
    reach = Command.of(advancing.reach_milestone, hero)
    reached = Offer(
        "Mark reached", reach, style="link", accessible_name="Milestone reached", topic="levels"
    )
    tools, goal = scene.allowed([reached]), Offer("Next milestone…", Ask.fixed(form), style="link")
    return Panel("milestone", "Milestone", "flag", (), tools, hero.milestone, footer=[goal])


def _add_condition(hero: Hero) -> Offer:
    words = "Add a condition"
    return Offer(
        "Condition",
        Ask.of(forms.condition_form, hero),
        icon="plus",
        style="link",
        tooltip=words,
        accessible_name=words,
    )


def _health(scene: Scene) -> Health:
    hero = scene.hero
    pierce = scene.viewer.switch(
        "Ignore armor", "ignore_armor", "For the next blow: poison, a fall or the like."
    )
    now = Circumstances(scene.stance.now.met)
    armor, condition_chips = derived.armor(hero, now), scene.condition_offers("armor")

    damage = Command.of(health.take_damage, hero, Amount(), bool(pierce.on), now)

    def foresee(amount: int) -> tuple[int, str]:
        through, sums = health.after_armor(amount, 0 if pierce.on else armor.total)
        left = max(hero.hp - through, 0)
        return left, f"{sums} damage leaves {left} HP" + ("" if left else ": Last Breath")

    return Health(
        hero.hp,
        derived.max_hp(hero).total,
        [
            Figure("Hit dice", derived.hit_dice(hero), topic="hp"),
            Figure("Armor", armor, "shield", "armor"),
        ],
        damage.using(scene.whens_set("armor") | {"ignore_armor"}),
        Command.of(health.heal, hero, Amount()),
        Command.of(health.set_hp, hero, Amount()),
        Command.of(health.set_max_hp, hero, Amount()),
        foresee,
        [pierce, _add_condition(hero)],
        [
            *_ailments(scene),
            *(
                one._replace(accessible_name=f"Armor {one.label.lower()}")
                for one in condition_chips
            ),
        ],
    )


def _ailments(scene: Scene) -> Iterator[Offer]:
    hero = scene.hero
    if hero.pain == "offered":
        embrace = Command.of(health.embrace_pain, hero)
        yield Offer(
            "Embrace the pain",
            embrace,
            icon="zap",
            style="primary",
            tooltip="Advantage on your next roll.",
        )
    if hero.form:
        yield Offer(f"{hero.form} shape", OpenMenu(partial(shape_menu, scene)), icon="paw-print")
    for fire in hero.fires:
        burning = f"{shorten(fire.name, 20)}, round {fire.burned + 1} of {fire.rounds}"
        about = f"Roll this round’s {formula(fire.dice, fire.damage)}."
        yield Offer(
            f"Burn: {burning}",
            Command.of(fighting.burn, hero, fire.id),
            icon="flame",
            tooltip=about,
        )
        put_out = Command.of(fighting.put_out, hero, fire.id)
        yield Offer("Put it out", put_out, icon="droplet", accessible_name=f"Put out {fire.name}")
    for name in hero.conditions:
        label = wording.condition_text(hero, name)
        clear = Command.of(health.clear_condition, hero, name)
        yield Offer(
            label,
            clear,
            icon="x",
            tooltip="Click to end it.",
            accessible_name=f"End condition {name}",
        )
    if owed := [bargain for bargain in hero.bargains if not bargain.settled]:
        yield Offer(
            f"{counted(len(owed), 'debt')} to Death",
            Ask.of(editors.bargains_form, hero),
            icon="skull",
            tooltip="\n".join(bargain.terms for bargain in owed),
        )


def offers(hero: Hero, viewer: Viewer) -> list[Offer | ShortCommand]:
    scene = Scene(hero, viewer)
    return [*_short_commands(scene), *scene.allowed(_named_offers(scene))]


def _short_commands(scene: Scene) -> Iterator[ShortCommand]:
    hero = scene.hero
    yield from _health(scene).short_commands()
    yield inventory_offers.adding(hero, scene.viewer)
    yield ShortCommand(
        ("sell",),
        "Sell {}",
        Command.of(gear.sell_named, hero),
        icon="coins",
        argument="text",
        placeholder="ITEM for N",
        reads=lambda text: gear.sale_reading(hero, scene.viewer.content(hero.game), text),
    )
    yield from inventory_offers.short_commands(hero, hero.items)


def _named_offers(scene: Scene) -> Iterator[Offer]:
    """The sheet's own buttons under their full names, and what it keeps in menus."""
    hero, view = scene.hero, sheet_view(scene.hero, scene.viewer)
    panels = [*([view.alert] if view.alert else []), *view.panels]
    rows = [row for panel in panels for row in panel.rows]
    buttons = [
        *(row.offer for row in rows if row.offer),
        *view.result.offers,
        *view.health.offers,
        *(offer for panel in panels for offer in (*panel.offers, *panel.footer)),
        *(offer for row in rows for offer in row.offers if not offer.short_names),
    ]
    yield from (one._replace(label=one.list_label) for one in buttons if one.command)
    yield from (use_offer(scene, ability) for ability in hero.abilities if ability.usable)
    yield from (scene.strike(f"Roll {one.name} damage", one) for one in kit.weapons(hero.items))
    for spell in hero.spells:
        if spell.harms:
            yield scene.spell_damage(f"Roll {spell.name} damage", spell.id)
    yield from typed_item_offers(scene)
    if derived.is_healer(hero):
        yield Offer("Healing touch…", Ask.of(patient_form, hero), icon="hand-heart")
    yield Offer("Roll a mishap", Command.of(magic.roll_mishap, hero), icon="zap")
    rest, day, level = view.tools
    yield rest._replace(label="Rest…", short_names=("rest",))
    yield day
    yield level._replace(label="Level up…", short_names=("level up",))
    yield _add_condition(hero)._replace(label="Add a condition…")
    yield Offer("Shop…", Ask.of(shop_form, hero), icon="store", keywords="buy hire hireling loot")
    adding = Ask.of(new_item_form, hero)
    yield Offer("Add an item…", adding, icon="plus", keywords="loot custom magic scroll")
    yield from inventory_offers.money_offers(hero)
    yield Offer("Edit skills…", Ask.of(talents_form, hero, "skills"), icon="target")
    yield Offer("Edit abilities…", Ask.of(talents_form, hero, "abilities"), icon="star")
    yield from _editors(hero)
