"""A rest: keep HP or reroll it, chosen with the odds in view and before any dice show."""

from bedroll.core.base.names import distinct_names
from bedroll.core.base.text import capital, listed, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import health, resting
from bedroll.core.games.barrows.rules import derived, risks
from bedroll.core.games.barrows.state import Companion, Hero
from bedroll.core.games.barrows.view.scene import Scene
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question, in_pairs
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.parts import Mood

_INTRO = "Safety and comfort restore your casts. With food or drink, you may reroll HP."
_STAKES = {
    "binding": "A reroll sets your HP and your maximum, even if lower. Keeping heals nothing.",
    "heals": "Keeping heals you fully. A reroll stands, even if it is lower.",
    "better": "You heal to the higher of the result and your maximum.",
}
COMPANY_RULING = "Bedroll’s ruling: a rest brings back all their HP."


def resting_companions(hero: Hero) -> list[tuple[str, str]]:
    """Each hireling and pet who has HP to regain at a rest, with what a rest would do."""
    names = distinct_names(hero.companions)

    def words(one: Companion) -> str:
        gain = f": {one.hp} → {one.max_hp} HP" if one.hp < one.max_hp else ""
        return f"{shorten(names[one.id], 40)} rests{gain}"

    return [(one.id, words(one)) for one in hero.companions if one.max_hp]


def _healers(scene: Scene) -> list[str]:
    near = (scene.hero, *(scene.party() if scene.hero.campaign else ()))
    return [shorten(one.name, 24) for one in near if resting.can_attend(one)]


def _reroll(hero: Hero, value: str, label: str, place: str, extra_dice: int) -> FormChoice:
    gamble = risks.rest_gamble(hero, extra_dice)
    totals = sorted(gamble.results)

    def mood(hp: int) -> Mood:
        return "good" if hp > gamble.kept else "bad" if hp < gamble.kept else "muted"

    return FormChoice(
        value,
        label,
        detail=f"Against {gamble.kept} HP: {gamble}",
        aside=capital(derived.hp_recipe(hero, extra_dice)),
        icon="dices",
        keywords=place,
        bands=tuple((mood(hp), gamble.results[hp]) for hp in totals),
        band_labels=[str(hp) for hp in totals],
    )


def rest_form(hero: Hero, asking: Asking) -> Form:
    """It starts on a reroll if that is more likely to be better than worse."""
    health.check_breath(hero, "Rest…")
    scene = Scene(hero, asking.viewer)
    healers = _healers(scene)
    named = f" ({listed(healers[:2])})" if healers else ""
    questions = [Question("healer", f"A healer attends{named}: +1 die", "tick")]
    if food := resting.ration(hero):
        questions.append(Question("eat", f"Eat, using up {shorten(food.name, 24)}", "tick"))
    if blessed := shorten(listed(one.name for one in resting.blessed(hero)), 44):
        questions.append(Question("end_blessings", f"End the blessing on {blessed}", "tick"))
    if company := resting_companions(hero):
        questions.append(Question("companions", "", "several", company, hint=COMPANY_RULING))

    questions = in_pairs(questions)
    extra_dice = int(asking.tick("healer", bool(healers)))
    gamble = risks.rest_gamble(hero, extra_dice)
    ways = (
        _reroll(hero, "reroll", "Reroll HP", "Anywhere safe", extra_dice),
        _reroll(hero, "holy", "Reroll in a holy place", "In a holy place: +1 die", extra_dice + 1),
        FormChoice("keep", f"Keep {gamble.kept} HP and rest"),
    )
    better = "reroll" if gamble.is_worth_it else "keep"
    way = asking.one("hp", [one.value for one in ways], better)
    why = why_offer(hero, "does a rest work this way", "rest")
    stakes = _STAKES[hero.rules.rest]
    questions.append(Question("hp", "HP", "one", ways, value=way, note=stakes, offers=[why]))
    command = Command.of(
        resting.rest,
        hero,
        reroll=way != "keep",
        healer=bool(healers),
        holy_place=way == "holy",
        companions=resting.usual_company(hero),
    )
    return Form("Rest", command, questions, "Rest", _INTRO, unasked={"hp": "keep"})
