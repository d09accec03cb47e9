"""The steps that make a Brigand."""

from functools import partial
from random import Random

from bedroll.core.base.dice import Dice, RolledDice
from bedroll.core.base.model import removed, replaced
from bedroll.core.base.text import counted
from bedroll.core.content.rulebook import rulebook
from bedroll.core.games.brigand.actions.advancing import POINTS, Buy
from bedroll.core.games.brigand.content import ATTRIBUTE_NAMES, ATTRIBUTES, GAME_ID
from bedroll.core.games.brigand.creation import drafts, random_choices
from bedroll.core.games.brigand.creation.drafts import Draft
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived
from bedroll.core.games.brigand.state import OPEN_ITEMS, SIDES
from bedroll.core.games.brigand.view import catalogue, rolls
from bedroll.core.games.brigand.view.compare import compare_offer
from bedroll.core.views.forms import AskedDice, FormChoice, Question
from bedroll.core.views.house_rules import ruling_question
from bedroll.core.views.offers import Offer, OpenMenu, SetAnswers
from bedroll.core.views.parts import Panel, Row
from bedroll.core.views.wizard import DraftSummary, Making, StepPage, Wizard, WizardStep

_USES = (
    "Most melee weapons, and climbing.",
    "Bows, light blades, most skills.",
    "Tests of endurance, and travel.",
    "Spells, tracking and foraging.",
)
_RULINGS = ("attribute_order", "starting_hp")
_SIDE_TEXTS = ("You take what the caravans carry.", "You are paid to see that no one does.")


def _dice_page(making: Making[Draft]) -> StepPage:
    """“why?” adds the rulings that these rolls rest on, to switch unless a campaign has chosen."""
    draft = making.draft
    questions = [_attribute_question(making, place) for place in range(len(ATTRIBUTES))]
    questions.append(_hp_question(making))
    rulings = [rulebook(GAME_ID).ruling(id) for id in _RULINGS]
    stated = " ".join(f"{one.title}: {one.reading(draft.rules).label.lower()}." for one in rulings)
    if not making.asking.tick("why"):
        why = Offer(
            "why?", SetAnswers({"why": True}), style="link", accessible_name="Why these rolls?"
        )
        return StepPage(questions, preview=[Panel("rulings", "", "", offers=[why], text=stated)])
    if not making.may_choose_rules:
        rows = [Row(one.title, detail=f"{one.why} {one.stated(draft.rules)}") for one in rulings]
        return StepPage(questions, preview=[Panel("rulings", "", "", rows)])
    for ruling in rulings:
        saves = making.saves(partial(_switch_rule, ruling.id))
        questions.append(ruling_question(ruling, draft.rules)._replace(saves=saves))
    return StepPage(questions)


def _switch_rule(ruling: str, draft: Draft, reading: str) -> Draft:
    return draft.but(rules=draft.rules.but(**{ruling: reading}))


def _attribute_question(making: Making[Draft], place: int) -> Question:
    def roll(draft: Draft, dice: Dice) -> Draft:
        return draft.but(throws=replaced(draft.throws, place, drafts.roll_attribute(name, dice)))

    def swaps() -> list[Offer]:
        return [
            Offer(f"With {other.lower()}", making.change(partial(drafts.swap, one=place, other=at)))
            for at, other in enumerate(ATTRIBUTE_NAMES.values())
            if at != place
        ]

    draft = making.draft
    name = ATTRIBUTES[place]
    title = ATTRIBUTE_NAMES[name]
    question = Question(name, title, "line", note=_USES[place], dice=AskedDice(4))
    if throw := draft.throws[place]:
        dropped = [at for at in range(len(throw)) if at != throw.index(min(throw))]
        test = rolls.test_row(drafts.build(draft.but(buys=())), name)
        question = question._replace(
            note=f"{question.note} Tests: {test.note}",
            aside=str(min(throw)),
            dice=AskedDice(4, faces=throw, dropped=dropped),
        )
    if draft.rules.attribute_order == "free":
        swap = Offer("Swap", OpenMenu(swaps), icon="arrow-up-down", style="link")
        question = question._replace(offers=[swap._replace(accessible_name=f"Swap {title}")])
    return making.dice(question, roll)


def _hp_question(making: Making[Draft]) -> Question:
    draft = making.draft
    hp = drafts.build(draft).max_hp if drafts.has_hp(draft) else 0
    note = "At 0 you are dead."
    if draft.rules.starting_hp == "eight":
        note += " Your table gives everyone 8, whatever the die."
    elif 0 < hp <= 3:
        note += " With so few, armor matters."
    dice = AskedDice(1, 8, faces=(draft.hp_die,) if draft.hp_die else ())
    question = Question("hp", "Hit points", "line", note=note, aside=str(hp or ""), dice=dice)
    return making.dice(question, lambda draft, dice: draft.but(hp_die=drafts.roll_hp(dice)))


def _missing_dice(draft: Draft) -> str:
    if not all(draft.throws):
        return "Roll all four attributes."
    return "" if drafts.has_hp(draft) else "Roll for hit points."


def _points_page(making: Making[Draft]) -> StepPage:
    """After the entry that is picked, if one is, the preview has the panel `points`."""

    def put_back(place: int, draft: Draft) -> Draft:
        return draft.but(buys=removed(draft.buys, place))

    draft = making.draft
    hero = drafts.build(draft)
    goods: dict[str, Buy] = making.content.goods_by_key() | {name: name for name in ATTRIBUTES}
    shown = catalogue.browse(hero, making.asking, goods, "weapons", priced=True)
    buy = making.change(partial(drafts.buy, bought=shown.buy)) if shown.buy else None
    left = draft.points_left
    points = Panel(
        "points",
        "",
        "",
        offers=[compare_offer(hero, "Compare weapons")],
        text=f"{left} of {POINTS} points left"
        if left >= 0
        else f"{-left} over the {POINTS} points",
        footer=[
            catalogue.put_back_offer(one, making.change(partial(put_back, place)))
            for place, one in enumerate(draft.buys)
        ],
    )
    return StepPage(shown.questions, preview=[*shown.preview(buy), points])


def _choose_buys(draft: Draft, content: BrigandPack, random: Random) -> Draft:
    """Spend what is left or, if nothing is, start again."""
    start = draft if draft.points_left > 0 else draft.but(buys=())
    return draft.but(buys=random_choices.random_buys(start, content, random))


def _pack_page(making: Making[Draft]) -> StepPage:
    def name(place: int, draft: Draft, text: str) -> Draft:
        return drafts.name_useful(draft, place, text)

    def take(idea: str, draft: Draft) -> Draft:
        """Into the first blank, or else the last place."""
        blanks = (place for place, one in enumerate(draft.useful) if not one)
        return drafts.name_useful(draft, next(blanks, OPEN_ITEMS - 1), idea)

    questions = [
        Question(
            f"useful_{place + 1}",
            f"Useful item {place + 1}",
            "line",
            hint="A mystery, for now",
            value=text,
            saves=making.saves(partial(name, place)),
        )
        for place, text in enumerate(making.draft.useful)
    ]
    ideas = [Offer(one, making.change(partial(take, one))) for one in random_choices.ideas()]
    return StepPage(questions, preview=[Panel("ideas", "Ideas", "", offers=ideas)])


def _name_page(making: Making[Draft]) -> StepPage:
    draft = making.draft
    invent = making.change(lambda draft: draft.but(name=random_choices.random_name(Random())))
    inventing = Offer("Invent a name", invent, icon="dices", style="plain")
    sides = [FormChoice(one, one, text) for one, text in zip(SIDES, _SIDE_TEXTS, strict=True)]
    questions = [
        Question("name", "Name", "line", offers=[inventing], large=True),
        Question("player", "Player", "line", hint="Optional"),
        Question("side", "Side of the road", "one", sides),
    ]
    return StepPage(
        [
            one._replace(value=getattr(draft, one.argument), saves=making.sets(one.argument))
            for one in questions
        ]
    )


def _choose_name(draft: Draft, _: BrigandPack, random: Random) -> Draft:
    return draft.but(name=random_choices.random_name(random), side=random.choice(SIDES))


def _summarize(draft: Draft) -> DraftSummary:
    def lines(rows: list[Row]) -> str:
        return "\n".join(f"{row.title}: {row.value}, {row.note}" for row in rows)

    hero = drafts.build(draft)
    attacks = derived.attacks(hero) if all(draft.throws) else ()
    singles = [rolls.attack_row(hero, one) for one in attacks if len(one.weapons) == 1]
    unnamed = [counted(hero.open_items, "mystery item")] if hero.open_items else []
    return DraftSummary(
        draft.name,
        draft.side or "A brigand of the Gold Road",
        attributes=tuple(
            (name, str(hero.score(name)) if throw else "–")
            for name, throw in zip(ATTRIBUTES, draft.throws, strict=True)
        ),
        numbers=(
            ("HP", str(hero.max_hp) if drafts.has_hp(draft) else "–"),
            ("Armor", str(derived.armor(hero).total)),
            ("Points", str(draft.points_left).replace("-", "−")),
        ),
        lists=(
            ("Attacks", lines(singles)),
            ("Armor", ", ".join(f"{item.name} {item.armor.armor}" for item in hero.armor)),
            ("Spells", lines([rolls.spell_row(hero, spell) for spell in hero.spells])),
            ("Skills", lines([rolls.skill_row(hero, skill) for skill in hero.skills])),
            ("Pack", ", ".join([*(item.name for item in hero.gear), *unnamed])),
            ("Advances", f"{len(hero.deeds)} to take" if hero.deeds else ""),
        ),
        warnings=tuple(drafts.cautions(draft)) if draft.buys or draft.name else (),
    )


_STEPS: list[WizardStep[Draft]] = [
    WizardStep(
        "dice",
        "Attributes and HP",
        "For each attribute, roll four dice and keep only the lowest. Expect 1s and 2s.",
        page=_dice_page,
        choose=lambda draft, _, random: drafts.roll_missing(draft, RolledDice(random)),
        missing=_missing_dice,
    ),
    WizardStep(
        "points",
        "Three points",
        "Spend them on gear, skills, spells or attributes. All odds shown use your attributes.",
        page=_points_page,
        choose=_choose_buys,
    ),
    WizardStep(
        "pack",
        "The pack",
        "Everyone has a sleeping roll and some food. Name three useful things now, or leave them "
        "blank and reveal them when you need them.",
        page=_pack_page,
        choose=lambda draft, _, random: draft.but(useful=random_choices.random_useful(random)),
    ),
    WizardStep(
        "name",
        "Name and side",
        "Who are you, and whose side are you on? The side changes no numbers.",
        page=_name_page,
        choose=_choose_name,
        missing=lambda draft: "" if draft.name else "Give your brigand a name.",
    ),
]
WIZARD = Wizard(GAME_ID, Draft, _STEPS, summarize=_summarize, finish=drafts.build)
