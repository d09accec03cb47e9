"""The latest roll with what can follow from it, and an open Last Breath."""

from collections.abc import Iterator

from bedroll.core.base.model import by_id
from bedroll.core.base.odds import percent
from bedroll.core.base.text import sentences, shorten, signed
from bedroll.core.commands.command import Command
from bedroll.core.content.packs import builtin_table
from bedroll.core.games.barrows.actions import fighting, health, magic, rolls, talents
from bedroll.core.games.barrows.content import GAME_ID
from bedroll.core.games.barrows.items import Gear
from bedroll.core.games.barrows.rules import derived, moves
from bedroll.core.games.barrows.rules.derived import DamageRoll
from bedroll.core.games.barrows.state import Hero, Roll
from bedroll.core.games.barrows.view import forms, words
from bedroll.core.games.barrows.view.belongings import companion_damage
from bedroll.core.games.barrows.view.editors import TRUE_NAME
from bedroll.core.games.barrows.view.roll_panels import BAND_MOODS, move_row
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.answers import Asking
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.circumstances import one_off_offer
from bedroll.core.views.forms import Form
from bedroll.core.views.house_rules import why_result
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.parts import Die, Panel, Result, Row

_BANDS = (
    "6 or less misses, 7 to 9 succeeds at a price, and 10 or more succeeds. "
    "Each button shows its chance of 7 or more."
)
_MEANINGS = {
    "critical_failure": "It goes as badly as it could.",
    "miss": "It goes wrong, and the GM says how.",
    "partial": "You do it, at a price.",
    "success": "You do it cleanly.",
    "critical_success": "It could not go better, and you gain something more.",
}
_BREATH_MEANINGS = {
    "miss": "Nothing is final until you confirm it.",
    "partial": "You may live, if you meet Death’s price.",
    "success": "You are up again, with 1 HP.",
}
_BREATH_TITLES = {
    "none": "At Death’s door",
    "bargaining": "Bargaining with Death",
    "failed": "Is this the end?",
}


def result(scene: Scene) -> Result:
    roll = scene.hero.last_roll
    is_down_again = not scene.hero.hp and scene.hero.breath == "none"
    if roll is None or (roll.purpose == "breath" and is_down_again):
        return Result("Your next roll", "2d6 + an attribute", "muted", detail=_BANDS)
    spare = moves.dropped(roll.faces, roll.kept)
    detail = _meaning(scene.hero, roll)
    prose = _prose(scene.hero, roll)
    return Result(
        roll.label,
        roll.outcome,
        BAND_MOODS[roll.band] if roll.band else "accent",
        [Die(face, "dropped" if at in spare else "plain") for at, face in enumerate(roll.faces)],
        _sum(roll),
        shorten(f"{detail} {prose}", 220),
        offers=list(_follow_ups(scene, roll)),
        why=why_result(scene.hero, roll.rulings),
    )


def _meaning(hero: Hero, roll: Roll) -> str:
    """A Last Breath's follows what has been settled since."""
    if roll.purpose != "breath":
        return sentences(_MEANINGS.get(roll.band or "", ""), roll.detail)
    if hero.hp and roll.band in ("miss", "partial"):
        return f"{hero.name} lives."
    return roll.detail or _BREATH_MEANINGS.get(roll.band or "", "")


def _prose(hero: Hero, roll: Roll) -> str:
    """The text of the spell, ability or special weapon that was rolled, for the table to apply."""
    items = (by_id(hero.companions, roll.companion) or hero).items
    if item := by_id(items, roll.subject):
        stock = {one.text for one in builtin_table(GAME_ID, Gear, "gear")} if item.text else {""}
        return "" if item.text in stock else item.text
    source = by_id(hero.spells, roll.subject) or by_id(hero.abilities, roll.subject)
    return source.text if source else ""


def _sum(roll: Roll) -> str:
    """What follows the dice: `+1 = 8`. A typed total stands in for dice that were not given."""
    if not roll.faces:
        typed = roll.total - roll.modifier
        return f"{typed} {signed(roll.modifier)} = {roll.total}" if roll.total or roll.band else ""
    summed = roll.band or roll.modifier or len(roll.faces) > 1
    return f"{signed(roll.modifier)} = {roll.total}" if summed else ""


def _follow_ups(scene: Scene, roll: Roll) -> Iterator[Offer]:
    hero = scene.hero
    if roll.purpose != "breath" and rolls.luck_offered(hero):
        about = "Turns this miss into a partial success, once a day."
        luck = Command.of(rolls.use_luck, hero)
        yield Offer(
            "Use luck", luck, icon="clover", style="primary", tooltip=about, keywords="lucky"
        )
    if roll.reroll:
        again = Command.of(fighting.reroll_damage, hero)
        yield Offer(
            "Reroll with the off hand",
            again,
            icon="repeat",
            style="plain",
            tooltip="The new result stands.",
        )
    if roll.purpose == "spell" and not roll.hit:
        mishap = Command.of(magic.roll_mishap, hero)
        if roll.band == "critical_failure":
            yield Offer("Roll the mishap", mishap, icon="zap", style="danger")
        else:
            yield Offer("Mishap, if the GM says", mishap, icon="zap", style="plain")
    if roll.purpose == "heal" and roll.hit:
        healing = Command.of(talents.roll_healing, hero)
        yield Offer(
            f"Roll healing {words.healing_touch(hero)}", healing, icon="hand-heart", style="primary"
        )
    if roll.hit and (dealt := damage_due(scene, roll)):
        damage, offer = dealt
        yield offer._replace(
            label=f"Deal {damage}",
            icon="sword",
            style="primary",
            tooltip=damage.explain(),
            short_names=("deal",),
        )
        condition_chips = [
            one for one in scene.condition_offers("damage") if not roll.circumstances.met
        ]
        for chip in (*condition_chips[:1], one_off_offer(scene.switches, "damage")):
            yield chip._replace(accessible_name=f"For this damage: {chip.list_label}")


def damage_due(scene: Scene, roll: Roll) -> tuple[DamageRoll, Offer] | None:
    """What this roll deals if it hit, with the offer to roll that."""
    hero, stance = scene.hero, scene.stance.after(roll, roll.subject)
    if roll.purpose == "spell" and (spell := derived.harmful_spell(hero, roll)):
        damage = derived.spell_damage(hero, spell, stance.now)
        return damage, scene.spell_damage("", roll.subject)
    companion = by_id(hero.companions, roll.companion)
    weapon = by_id((companion or hero).items, roll.subject)
    if roll.purpose != "attack" or weapon is None:
        return None
    if companion:
        return derived.bare_damage(weapon, stance), companion_damage(scene, companion, weapon)
    return derived.weapon_damage(hero, weapon, stance), scene.strike("", weapon, roll.thrown)


def breath_panel(scene: Scene) -> Panel | None:
    """Its one row is the roll or, in a bargain, Death's terms."""
    hero = scene.hero
    if not derived.at_last_breath(hero):
        return None
    rows, ticks, choices = [], [], []
    death = Ask.fixed(death_form, hero)
    if hero.breath == "none":
        ticks = [scene.viewer.switch("True Name called", "true_name", TRUE_NAME)]
        rows = [_breath_row(scene)]
    elif hero.breath == "bargaining":
        ask = Ask.fixed(forms.line_form, hero, "Death’s terms", "offered_terms")
        terms = Offer("Terms of the bargain", ask)
        rows = [Row("What does Death ask?", detail=hero.offered_terms, offer=terms, key="terms")]
        strike = Command.of(health.strike_bargain, hero)
        choices = [
            Offer("Strike the bargain", strike, icon="handshake", style="primary"),
            Offer("Refuse and die…", death, style="plain"),
        ]
    else:
        luck = Command.of(rolls.use_luck, hero)
        lucky = Offer(
            "Lucky, if the GM agrees", luck, icon="clover", style="primary", keywords="use luck"
        )
        choices = [
            *[lucky] * rolls.luck_offered(hero),
            Offer("Confirm the death…", death, icon="skull", style="danger"),
        ]
    spare = Command.of(health.spare, hero)
    choices.append(
        Offer("The GM spares you", spare, icon="", style="plain", tooltip="You are up with 1 HP.")
    )
    wait = "Your spell comes first: finish it in the result." if _mid_spell(hero) else ""
    title = _BREATH_TITLES[hero.breath]
    return Panel("breath", title, "skull", rows, ticks, wait, footer=scene.allowed(choices))


def last_breath_form(hero: Hero, asking: Asking, then: Offer | None = None) -> Form:
    """Last Breath by itself, or before `then`, which gets a button once it is settled."""
    scene = Scene(hero, asking.viewer.of(hero.id))
    alert = breath_panel(scene)
    preview = [alert] if alert else []
    is_rolled = hero.last_roll is not None and hero.last_roll.purpose == "breath"
    if is_rolled and (hero.breath != "none" or not alert):
        rolled = result(scene)
        preview.insert(0, Panel("result", rolled.verdict, "", text=rolled.detail))
    form = Form(f"Last Breath of {hero.name}", None, (), "", preview=preview)
    if then is None:
        return form
    intro = f"{hero.name} is up with {hero.hp} HP."
    may_go_on = not alert
    if alert:
        intro = f"{health.unsettled(hero)} The table settles that first."
    elif hero.status == "dead":
        intro = f"{hero.name} is dead."
        may_go_on = then.command is not None and then.command.record == hero.campaign
    if may_go_on:
        return form._replace(intro=intro, button=then.label, then=then)
    return form._replace(intro=intro, footer=[Offer(then.label, style="plain")])


def _breath_row(scene: Scene) -> Row:
    called = "true_name" in scene.switches
    move = moves.breath_move(scene.hero, called, scene.situation)
    odds = move.odds()
    live, bargain, die = (percent(odds[band]) for band in ("success", "partial", "miss"))
    command = Command.of(health.last_breath, scene.hero, called, scene.situation)
    return move_row(move)._replace(
        value=move.aim,
        note="",
        detail=f"{live} live, {bargain} bargain, {die} die",
        offer=scene.move("Roll Last Breath", command, "skull", "Last Breath"),
        key="roll",
    )


def _mid_spell(hero: Hero) -> bool:
    """Whether an overcast still has its damage or its mishap to roll."""
    roll = hero.last_roll
    if roll is None or roll.purpose != "spell" or "safe_casts" not in roll.rulings:
        return False
    return not roll.hit or derived.harmful_spell(hero, roll) is not None
