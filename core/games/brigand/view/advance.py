"""A deed, and the choice that it earns: more HP, or attribute points with their new odds."""

from collections.abc import Mapping
from contextlib import suppress

from bedroll.core.base.errors import Refused
from bedroll.core.base.model import removed
from bedroll.core.base.text import counted
from bedroll.core.commands.command import Command
from bedroll.core.games.brigand.actions import advancing
from bedroll.core.games.brigand.actions.advancing import GAINS, MAX_GAIN, Buy
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, ATTRIBUTES, GAME_ID, Purchase
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import Brigand, Deed
from bedroll.core.games.brigand.view import catalogue
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormButton, Question
from bedroll.core.views.house_rules import why_offer
from bedroll.core.views.offers import Offer, SetAnswers
from bedroll.core.views.parts import Panel, Row

_HP_ROLL = "Your maximum rises by 1d8, and so does your current HP."
_NO_CHANGE = Row("", detail="Spend a point to see how the odds move.")

DEED = "Deed"


def advance_form(hero: Brigand, asking: Asking) -> Form:
    """Where the points buy anything, the answer `goods` lists the keys of what has been bought."""
    goods: Mapping[str, Purchase] = {}
    if hero.rules.attribute_points == "creation":
        goods = asking.viewer.content(GAME_ID).goods_by_key()
    buys: list[Buy] = []
    for argument, name in zip(GAINS, ATTRIBUTES, strict=True):
        buys += [name] * min(asking.number(argument), MAX_GAIN)
    after, keys = _with_goods(advancing.bought(hero, buys), asking.answers.get("goods"), goods)
    if goods and asking.tick("shopping"):
        return _shop(after, asking, goods, keys)

    due = {one.id: derived.deed_words(one) for one in hero.unclaimed}
    deed = asking.one("deed", ["", *due], next(iter(due), ""))
    questions = []
    buttons = [FormButton("Roll 1d8 HP", command=Command.of(advancing.take_hp, hero, deed))]
    if due:
        choices = [*due.items(), ("", "A new deed")]
        questions.append(Question("deed", DEED, "one", choices, value=deed))
    if not deed:
        questions.append(Question("kind", "Kind of deed", "one", list(derived.DEEDS.items())))
        questions.append(Question("text", "What happened", "line", hint="What happened?"))
        note = Command.of(advancing.record_deed, hero)
        buttons.insert(0, FormButton("Note the deed, and choose later", command=note))
    for argument, (name, title) in zip(GAINS, ATTRIBUTE_NAMES.items(), strict=True):
        was = hero.score(name)
        change = f"{was} → {after.score(name)}" if after.score(name) != was else f"now {was}"
        questions.append(Question(argument, f"{title} gain", "number", most=MAX_GAIN, note=change))

    left = advancing.points_left(hero, [*buys, *(goods[key] for key in keys)])
    points = Panel(
        "points",
        "Attribute points",
        "chevrons-up",
        catalogue.changed_odds(hero, after) or [_NO_CHANGE],
        offers=[why_offer(hero, "these points", "attribute_points")],
        text=f"{counted(abs(left), 'point')} {'over' if left < 0 else 'left'}",
        footer=_goods_offers(goods, keys),
    )
    rise = Row(f"{hero.max_hp} → {hero.max_hp + 1} to {hero.max_hp + 8}", detail=_HP_ROLL)
    preview = [points, Panel("hp", "Hit points", "heart", [rise])]
    if hero.deeds:
        rows = [_deed_row(hero, one) for one in reversed(hero.deeds)]
        preview.append(Panel("deeds", "Deeds so far", "bookmark", rows))
    return Form(
        "Advance",
        Command.of(advancing.take_points, hero, deed, goods=keys),
        questions,
        "Take the points",
        intro="Each deed earns one of two rewards: 1d8 HP, or attribute points.",
        preview=preview,
        other_buttons=buttons,
    )


def _with_goods(
    hero: Brigand, answer: object, goods: Mapping[str, Purchase]
) -> tuple[Brigand, tuple[str, ...]]:
    """The character with those of the answer's keys that can be bought, and those keys."""
    keys = []
    for key in map(str, answer[:MAX_GAIN] if isinstance(answer, list | tuple) else ()):
        if key in goods:
            with suppress(Refused):
                hero = advancing.bought(hero, [goods[key]])
                keys.append(key)
    return hero, tuple(keys)


def _goods_offers(goods: Mapping[str, Purchase], keys: tuple[str, ...]) -> list[Offer]:
    offers = [
        catalogue.put_back_offer(goods[key], SetAnswers({"goods": removed(keys, place)}))
        for place, key in enumerate(keys)
    ]
    if goods:
        shop = SetAnswers({"shopping": True})
        offers.append(Offer("Weapon, armor, skill or spell…", shop, icon="plus", style="link"))
    return offers


def _shop(
    hero: Brigand, asking: Asking, goods: Mapping[str, Purchase], keys: tuple[str, ...]
) -> Form:
    shown = catalogue.browse(hero, asking, goods, "weapons", priced=True)
    buy = SetAnswers({"shopping": None, "goods": (*keys, shown.key)})
    back = Offer("Back", SetAnswers({"shopping": None}), icon="chevron-left", style="plain")
    return Form(
        "Spend points", None, shown.questions, "", preview=shown.preview(buy), footer=[back]
    )


def _deed_row(hero: Brigand, deed: Deed) -> Row:
    words = derived.deed_words(deed)
    strike = Offer(
        "",
        Command.of(advancing.remove_deed, hero, deed.id),
        icon="x",
        style="quiet",
        tooltip="Strike out",
        accessible_name=f"Strike out {words}",
    )
    return Row(f"{words}. {deed.reward or 'Its advance is due.'}", offers=[strike])
