"""Every weapon in this character's hands, ranked against a chosen armor."""

from fractions import Fraction

from bedroll.core.base.odds import percent
from bedroll.core.base.text import join_with_dots, lines
from bedroll.core.games.brigand.content import GAME_ID, Armor
from bedroll.core.games.brigand.rules import compare, derived
from bedroll.core.games.brigand.rules.armor import Piece, protection
from bedroll.core.games.brigand.state import Brigand
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Offer
from bedroll.core.views.parts import Bands, Panel, Row

HEADINGS = ("Weapon", "Expected damage", "Hit", "Kill", "Fumble", "Specials")
_BEST_SPECIAL = (
    "A roll that does not explode buys the one special that helps most: "
    "ignored or broken armor, extra attacks or a beheading."
)
_LEFT_OUT = "Axes explode when they can. A kill counts as double damage. Bleeding is left out."


def compare_offer(hero: Brigand, label: str) -> Offer:
    return Offer(
        label,
        Ask.new(compare_form, hero),
        icon="chart-bar-decreasing",
        style="link",
        tooltip="Rank all weapons for this character.",
        keywords="odds chart",
    )


def compare_form(asking: Asking, hero: Brigand) -> Form:
    """The character may be a draft. Of two pieces for one place, the later pick is worn."""
    content = asking.viewer.content(GAME_ID)
    armor: dict[str, Armor] = {one.id: one for one in content.armor}
    by_slot = {armor[id].slot: armor[id] for id in asking.several("armor", armor)}
    worn = [Piece(one.id, one.name, one.armor, one.slot) for one in by_slot.values()]
    questions = [
        Question(
            "armor",
            "The foe wears",
            "several",
            [(id, f"{one.name} {one.armor}") for id, one in armor.items()],
            value=tuple(one.id for one in worn),
        ),
        Question("specials", "Count the best special", "tick", hint=_BEST_SPECIAL),
    ]
    weapons = compare.weapons_for(hero, content)
    ranked = compare.rank(hero, weapons, worn, specials=asking.tick("specials"))
    most = max((one.then.damage for one in ranked), default=Fraction()) or Fraction(1)
    rows = [_row(one, most, one.now.attack.weapons[0] in hero.weapons) for one in ranked]
    title = f"Against armor {protection(worn, hero.rules).total}"
    return Form(
        f"Weapons for {hero.name}",
        None,
        questions,
        "Close",
        intro="Exact odds of one attack. After each arrow: with one more point in its attribute.",
        preview=[Panel("weapons", title, "swords", rows, text=_LEFT_OUT)],
    )


def _moved(now: Fraction, then: Fraction) -> str:
    return f"{percent(now)} → {percent(then)}"


def _row(ranked: compare.Ranked, most: Fraction, is_owned: bool) -> Row:
    """Its cells follow `HEADINGS`, with one for each special."""
    now, raised, then = ranked
    pool = f"{derived.dice_words(now.attack.pool.total)} · {now.attack.damage.total} dmg"
    damage = f"{float(now.damage):.1f}"
    later = f"→ {float(then.damage):.1f} with +1 {raised}"
    bands: Bands = ("accent", now.damage / most), ("muted", (then.damage - now.damage) / most)
    cells = [Row(now.attack.label, detail=pool), Row(damage, detail=later)]
    odds = []
    for name in ("hit", "kill", "fumble"):
        chances = getattr(now, name), getattr(then, name)
        cells.append(Row(percent(chances[0]), detail=f"→ {percent(chances[1])}"))
        odds.append(f"{name.capitalize()} {_moved(*chances)}")
    specials = []
    for (special, chance), (_, better) in zip(now.specials, then.specials, strict=True):
        moved = _moved(chance, better)
        cells.append(Row(special.name, detail=f"{derived.set_name(special)}: {moved}", brief=moved))
        specials.append(f"{special.point()[0]} {moved}")
    about = lines(
        f"{'Yours. ' if is_owned else ''}Now, then with +1 {raised}:",
        f"Expected damage {damage} → {float(then.damage):.1f}",
        *odds,
        *specials,
    )
    return Row(
        now.attack.label,
        f"{damage} expected",
        note=later,
        bands=bands,
        detail=lines(pool, join_with_dots(*odds), *specials),
        icon="backpack" if is_owned else "",
        about=about,
        on=is_owned,
        cells=cells,
    )
