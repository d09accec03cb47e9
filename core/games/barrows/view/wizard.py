"""The steps that make a hero. Skills, abilities and spells can be left for later."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bedroll.core.base.dice import RolledDice
from bedroll.core.base.model import find, replaced
from bedroll.core.base.text import counted, signed
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions.resting import best
from bedroll.core.games.barrows.content import (
    ATTRIBUTES,
    GAME_ID,
    Attribute,
    coins,
    named,
)
from bedroll.core.games.barrows.creation import drafts
from bedroll.core.games.barrows.creation.drafts import Draft, previewed
from bedroll.core.games.barrows.creation.random_choices import Chooser
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import checks, derived, kit, load, moves
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES
from bedroll.core.games.barrows.view import shop
from bedroll.core.games.barrows.view.editors import IDENTITY
from bedroll.core.games.barrows.view.spellbook import Spellbook
from bedroll.core.games.barrows.view.talents import Table, talent_question, with_own
from bedroll.core.views.forms import AskedDice, FormChoice, Question
from bedroll.core.views.offers import Offer, SetAnswers, as_icon
from bedroll.core.views.parts import Panel
from bedroll.core.views.wizard import DraftSummary, Making, StepPage, Wizard, WizardStep

_UNKNOWN = "–"
_BANDS = "2 gives −1, 3–6 gives +0, 7–9 gives +1, 10–11 gives +2 and 12 gives +3."


def _identity(making: Making[Draft]) -> StepPage:
    draft = making.draft
    chooser = Chooser(making.content)

    def field(question: Question) -> Question:
        name = question.argument
        return question._replace(value=getattr(draft, name), saves=making.sets(name))

    invent = making.change(lambda draft: draft.but(name=chooser.name()))
    inventing = as_icon(Offer("Invent a name", invent, icon="dices"))._replace(style="plain")
    classes = [
        FormChoice(one.name, one.name, f"{one.text}\n{one.facts()}".strip())
        for one in making.content.classes
    ]
    listed = named(making.content.classes, draft.class_name)
    take_class = making.saves(chooser.take_class)
    own = "One of these, or your own: alchemist, hedge priest…"
    return StepPage(
        [
            field(Question("name", "Name", "line", offers=[inventing])),
            field(Question("player", "Player", "line", hint="Optional")),
            Question("class", "Class", "line", hint=own, value=draft.class_name, saves=take_class),
            Question("listed", "", "one", classes, value=listed and listed.name, saves=take_class),
            *map(field, IDENTITY),
        ]
    )


def _choose_identity(draft: Draft, content: BarrowsPack, random: Random) -> Draft:
    chooser = Chooser(content, random)
    after = chooser.identity(draft)
    return chooser.take_class(after.but(class_name=draft.class_name), after.class_name)


def _attributes(making: Making[Draft]) -> StepPage:
    held = making.asking.one("held", ATTRIBUTES, None)
    questions = [_score(making, name, held) for name in ATTRIBUTES]
    raises = making.draft.counted_raises
    choices = [(None, "Choose…"), *ATTRIBUTE_NAMES.items()]

    def raised(place: int, draft: Draft, name: Attribute | None) -> Draft:
        return draft.but(raises=tuple(filter(None, (*raises[:place], name, *raises[place + 1 :]))))

    questions += [
        Question(
            f"point_{place}",
            f"Attribute point {place + 1}",
            "one",
            choices,
            value=raises[place] if place < len(raises) else None,
            saves=making.saves(partial(raised, place)),
            heading="" if place else "Points from your levels",
        )
        for place in range(derived.gained(making.draft.level, "attributes"))
    ]
    roll = making.change(lambda draft: drafts.roll_scores(draft, RolledDice()))
    hint = f"Now choose what to swap {ATTRIBUTE_NAMES[held]} with." if held else _BANDS
    rolling = Offer("Roll all six", roll, icon="dices", style="primary")
    return StepPage(questions, [rolling], [Panel("hint", "", "", text=hint)])


def _score(making: Making[Draft], name: Attribute, held: Attribute | None) -> Question:
    label = ATTRIBUTE_NAMES[name]
    place = ATTRIBUTES.index(name)
    score = making.draft.scores[place]

    def scored(draft: Draft, score: drafts.Score) -> Draft:
        return draft.but(scores=replaced(draft.scores, place, score))

    roll = making.change(lambda draft: scored(draft, RolledDice().total(2, why=label).total))
    swap = SetAnswers({"held": name})
    if held:
        swap = making.change(lambda draft: drafts.swap_scores(draft, held, name), held=None)
    return Question(
        name,
        label,
        "line",
        hint="2d6",
        value=drafts.write_score(score),
        note=derived.ATTRIBUTE_USES[name],
        aside=signed(making.draft.modifiers()[name]) if score else "",
        saves=making.saves(
            lambda draft, text: scored(draft, drafts.read_score(text)) if text else draft
        ),
        offers=[
            Offer("Roll", roll, icon="dices", accessible_name=f"Roll {label}"),
            Offer(
                "Swap",
                swap,
                icon="arrow-left-right",
                accessible_name=f"Swap {label}",
                on=True if name == held else None,
            ),
        ],
    )


def _missing_attributes(draft: Draft) -> str:
    if None in draft.scores:
        return "Roll or type all six attributes."
    spent = len(draft.counted_raises) == derived.gained(draft.level, "attributes")
    return "" if spent else "Place the attribute points from your levels."


def _talents(table: Table, making: Making[Draft]) -> StepPage:
    draft = making.draft
    own = getattr(draft, table)
    offered = with_own(getattr(making.content, table), own)
    liked = getattr(Chooser(making.content).class_of(draft), table)

    def picked(draft: Draft, ids: Sequence[str]) -> Draft:
        after = draft.but(**{table: [find(offered, id) for id in ids]})
        if derived.is_caster(after.hero()) and not derived.is_caster(draft.hero()):
            return after.but(casts_with=draft.modifiers().for_casting(draft.casts_with))
        return after

    due = derived.gained(draft.level, table)
    question = talent_question(table, table.capitalize(), offered, own, due, liked)
    return StepPage([question._replace(saves=making.saves(picked))])


def _spells(making: Making[Draft]) -> StepPage:
    hero = making.draft.hero().but(spells=making.draft.spells)

    def unsaved(command: Command, **answers: object) -> SetAnswers:
        def edit(draft: Draft) -> Draft:
            after = previewed(hero, command)
            return draft.but(spells=after.spells, casts_with=after.casts_with)

        return making.change(edit, **answers)

    return StepPage(Spellbook(hero, making.asking, unsaved).questions())


def _fortune(making: Making[Draft]) -> StepPage:
    draft = making.draft
    hero = draft.hero()
    missing = draft.hit_dice_missing()
    count = derived.hit_dice(hero).total
    faces = draft.hit_dice[:count]
    dropped = moves.dropped(faces, best(faces, draft.level))
    recipe = f"Your level and con give {counted(count, 'hit die', 'hit dice')}"
    more = f" Your earlier dice stand, so roll {missing} more." if missing and faces else ""
    hit_points = Question(
        "hit_dice",
        "Hit points",
        "line",
        note=f"{recipe}: {derived.hp_recipe(hero)}.{more}",
        aside="" if missing else f"{hero.hp} HP",
        dice=AskedDice(missing or count, faces=faces, dropped=dropped),
    )
    silver = Question(
        "silver",
        "Silver",
        "line",
        note="Roll 2d6 and multiply by 10.",
        aside=coins(draft.starting_silver) if draft.silver_dice else "",
        dice=AskedDice(2, total_only=True, faces=draft.silver_dice),
    )
    return StepPage(
        [making.dice(hit_points, drafts.roll_hit_dice), making.dice(silver, drafts.roll_silver)]
    )


def _missing_fortune(draft: Draft) -> str:
    if draft.hit_dice_missing():
        return "Roll your hit dice."
    return "" if draft.silver_dice else "Roll your silver."


def _gear(making: Making[Draft]) -> StepPage:
    hero = making.draft.hero()
    counter = shop.Counter(hero, making.asking, in_play=False)
    buy = making.change(lambda draft: draft.shopped(previewed(hero, counter.deal())), count=None)
    *questions, price = counter.questions()
    buying = Offer(counter.verb, buy, icon="coins", style="primary")
    names = {item.id: kit.title(item) for item in hero.items}
    names |= {one.id: one.name for one in hero.companions if not one.pet}
    bought = [
        Offer(
            name,
            making.change(partial(drafts.put_back, id=id)),
            icon="x",
            tooltip="Put it back.",
            accessible_name=f"Put back {name}",
        )
        for id, name in names.items()
    ]
    return StepPage([*questions, price._replace(offers=[buying])], bought, [shop.totals(hero)])


def _choose_gear(draft: Draft, content: BarrowsPack, random: Random) -> Draft:
    chooser = Chooser(content, random)
    return chooser.gear(draft if draft.silver_dice else drafts.roll_silver(draft, chooser.dice))


def _summarize(draft: Draft) -> DraftSummary:
    hero = draft.hero()
    scores = zip(ATTRIBUTES, draft.scores, strict=True)
    weapons = kit.weapons(hero.items)
    lists = {
        "Skills": [skill.name for skill in hero.skills],
        "Abilities": [ability.name for ability in hero.abilities],
        "Spells": [spell.name for spell in derived.mastered(hero)],
        "Cantrips": [spell.name for spell in derived.cantrips(hero)],
        "Weapons": [f"{kit.title(one)} {derived.weapon_damage(hero, one)}" for one in weapons],
        "Gear": [kit.title(item) for item in hero.items if item not in weapons],
        "Company": [one.name for one in hero.companions],
    }
    return DraftSummary(
        draft.name,
        hero.summary(),
        tuple(
            (name, signed(hero.attributes[name]) if score else _UNKNOWN) for name, score in scores
        ),
        (
            ("HP", _UNKNOWN if draft.hit_dice_missing() else str(hero.hp)),
            ("Hit dice", str(derived.hit_dice(hero).total)),
            ("Armor", str(derived.armor(hero).total)),
            ("Casts", str(derived.safe_casts(hero).total) if derived.has_magic(hero) else _UNKNOWN),
            ("Slots", f"{load.slots_used(hero)}/{load.slots(hero).total}"),
            ("Silver", coins(hero.silver) if draft.silver_dice else _UNKNOWN),
        ),
        tuple((heading, ", ".join(names)) for heading, names in lists.items()),
        (*checks.cautions(hero), *checks.departures(hero)),
    )


_STEPS: tuple[WizardStep[Draft], ...] = (
    WizardStep(
        "identity",
        "Who are you?",
        intro="A class only suggests skills and abilities, and a race changes no numbers.",
        page=_identity,
        choose=_choose_identity,
        missing=lambda draft: "" if draft.name else "Give the character a name.",
    ),
    WizardStep(
        "attributes",
        "Attributes",
        intro="Roll 2d6 six times, or type totals (7) or modifiers (+1). "
        "Then swap them as you like.",
        page=_attributes,
        choose=lambda draft, content, random: Chooser(content, random).attributes(draft),
        missing=_missing_attributes,
    ),
    WizardStep(
        "skills",
        "Skills",
        intro="A roll that a skill covers has advantage: 3d6, keeping the highest two.",
        page=partial(_talents, "skills"),
        choose=lambda draft, content, random: Chooser(content, random).skills(draft),
    ),
    WizardStep(
        "abilities",
        "Abilities",
        intro="What sets you apart. Take Cast if you want spells.",
        page=partial(_talents, "abilities"),
        choose=lambda draft, content, random: Chooser(content, random).abilities(draft),
    ),
    WizardStep(
        "spells",
        "Spells",
        intro="A name is enough, and you can leave some blank to finish later.",
        page=_spells,
        choose=lambda draft, content, random: Chooser(content, random).spells(draft),
        applies=lambda draft: derived.has_magic(draft.hero()),
    ),
    WizardStep(
        "fortune",
        "HP and silver",
        intro="Roll them here, or type the dice that you rolled.",
        page=_fortune,
        choose=lambda draft, content, random: Chooser(content, random).fortune(draft),
        missing=_missing_fortune,
    ),
    WizardStep(
        "gear",
        "Gear",
        intro="Pick a thing, then Buy. Press a purchase to put it back.",
        page=_gear,
        choose=_choose_gear,
    ),
)

WIZARD = Wizard(GAME_ID, Draft, _STEPS, _summarize, Draft.hero)
