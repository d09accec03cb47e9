"""Choosing skills and abilities: in the wizard, at a new level, or by hand."""

from collections.abc import Collection, Sequence
from typing import Literal

from bedroll.core.base.model import find
from bedroll.core.base.text import fold, join_with_dots, shorten
from bedroll.core.commands.command import Command
from bedroll.core.games.barrows.actions import advancing
from bedroll.core.games.barrows.content import GAME_ID, Ability, Skill
from bedroll.core.games.barrows.rules import derived
from bedroll.core.games.barrows.state import Hero
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, FormChoice, Question
from bedroll.core.views.parts import Mood

Table = Literal["skills", "abilities"]
Talents = Sequence[Skill] | Sequence[Ability]


def talent_question(
    table: Table,
    label: str,
    offered: Talents,
    picked: Talents,
    due: int,
    suggested: Collection[str] = (),
) -> Question:
    """Any number can be picked. The aside says how that stands with the book."""
    liked = set(map(fold, suggested))
    choices = [
        FormChoice(
            one.id,
            one.name,
            detail=shorten(one.text or one.facts(), 200),
            aside=join_with_dots(
                "suits you" if fold(one.name) in liked else "",
                one.facts() if isinstance(one, Skill) else "",
            ),
        )
        for one in offered
    ]
    ids = tuple(one.id for one in picked)
    count = f"{len(ids)} of {due} chosen" + (", too many" if len(ids) > due else "")
    mood: Mood = "good" if len(ids) == due else "warn" if len(ids) > due else "muted"
    return Question(table, label, "several", choices, value=ids, aside=count, mood=mood)


def with_own(listed: Talents, own: Talents) -> Talents:
    """What a hero has stays on offer, even if its pack is gone."""
    return list({one.id: one for one in (*listed, *own)}.values())


def talents_form(hero: Hero, asking: Asking, table: Table) -> Form:
    own = getattr(hero, table)
    offered = with_own(getattr(asking.viewer.content(GAME_ID), table), own)

    def saves(ids: Sequence[str]) -> Command:
        picked = [find(offered, id) for id in ids]
        return Command.of(advancing.set_talents, hero).given(**{table: picked})

    due = derived.gained(hero.level, table)
    question = talent_question(table, table.capitalize(), offered, own, due)
    intro = "Tick what the character has. The table may give more than the book does."
    return Form(f"Edit {table}", None, [question._replace(saves=saves)], "Done", intro)
