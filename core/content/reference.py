"""The rules reference: a game's topics, its tables and our rulings, as articles to look up."""

from typing import NamedTuple

from bedroll.core.character import HouseRules
from bedroll.core.content.packs import Pack
from bedroll.core.content.rulebook import Ruling, rulebook


class Article(NamedTuple):
    title: str
    group: str
    facts: str
    text: str
    points: tuple[tuple[str, str], ...] = ()
    """Further parts, each under a short heading."""


def articles(content: Pack, rules: HouseRules) -> list[Article]:
    """Everything about the game of `content`, under these house rules."""
    book = rulebook(content.game, rules)
    return [
        *(Article(topic.title, topic.group, "", topic.text) for topic in book.topics),
        *(
            Article(
                entry.name,
                table.replace("_", " ").capitalize(),
                book.entry_facts(table, entry),
                book.entry_text(table, entry),
                entry.points(),
            )
            for table in content.tables()
            for entry in getattr(content, table)
        ),
        *(_ruling(ruling, rules) for ruling in book.rulings),
    ]


def _ruling(ruling: Ruling, rules: HouseRules) -> Article:
    chosen = ruling.reading(rules)
    others = [(f"Or: {one.label}", one.text) for one in ruling.readings if one is not chosen]
    return Article(
        ruling.title, "Bedroll’s rulings", chosen.label, chosen.text, (("Why", ruling.why), *others)
    )
