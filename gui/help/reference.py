"""The searchable rules reference."""

from PySide6.QtWidgets import QWidget

from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Record
from bedroll.core.character import Character
from bedroll.core.content.reference import Article, articles
from bedroll.core.content.rulebook import rulebook
from bedroll.core.homebrew.installed_packs import content
from bedroll.core.storage.library import Library
from bedroll.gui.widgets.choices import Segmented
from bedroll.gui.widgets.dialog import Dialog
from bedroll.gui.widgets.layout import STRETCH, Captioned, Rows, Scroll, Surface, column, row
from bedroll.gui.widgets.lists import ListItem, Picker
from bedroll.gui.widgets.text import Label


def article_items(library: Library, id: str, record: Record | None) -> list[ListItem[Article]]:
    """A game's articles, under the open character's house rules if it plays that game."""
    rules = (
        record.rules
        if isinstance(record, Character) and record.game == id
        else game(id).house_rules()
    )
    return [
        ListItem(one, one.title, one.facts or one.text, one.group, words=f"{one.text} {one.points}")
        for one in articles(content(library, id), rules)
    ]


class Reference(Dialog):
    def __init__(self, parent: QWidget, library: Library, record: Record | None) -> None:
        super().__init__(parent, "Rules reference", width=900, height=600, scroll=False)
        self._library, self._record = library, record
        self.picker: Picker[Article] = Picker("Rules", self._show_article)
        titles = [(id, listing.title) for id, listing in GAMES.items()]
        self._games = Segmented("Game", titles, self.show_game)
        self._group, self._title = Label("", "caption", "accent"), Label("", "title", wrap=True)
        self._facts, self._text = Label("", "strong", wrap=True), Label(wrap=True)
        self._points = Rows(Captioned, column(gap=8))
        self._credit = Label("", "small", "muted", wrap=True)
        heading = column(self._group, self._title, gap=0)
        page = column(heading, self._facts, self._text, self._points, STRETCH, margins=16)
        reader = Surface(column(Scroll(page), margins=2))
        self.add((row((self.picker, 1), (reader, 1), gap=12), 1), self._credit)
        self.footer.insertWidget(0, self._games)
        self.add_button("Close")
        self.show_game(record.game if record else next(iter(GAMES)))

    def show_game(self, id: str, article: Article | None = None) -> None:
        self._games.show_state(id)
        self._credit.setText(rulebook(id).credit)
        self.picker.show_state(article_items(self._library, id, self._record))
        self.picker.list.select_first()
        if article:
            self.picker.list.select(article)
            self._show_article(article)

    def _show_article(self, article: Article) -> None:
        self._group.setText(article.group)
        self._title.setText(article.title)
        self._facts.say(article.facts)
        self._text.say(article.text)
        self._points.show_state(article.points)
