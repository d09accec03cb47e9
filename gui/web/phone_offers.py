"""Which of the view's offers work on a phone, and those that stand in for the window's controls."""

from functools import partial

from markupsafe import Markup

from bedroll.core.base.amounts import Amount
from bedroll.core.character import Character, Page
from bedroll.core.commands.command import Command
from bedroll.core.commands.dice_and_notes import roll_dice
from bedroll.core.notes import notebook
from bedroll.core.notes.links import Links
from bedroll.core.notes.markdown import html
from bedroll.core.storage.library import Library
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Menu, Offer, OpenMenu, SetSwitches
from bedroll.core.views.parts import Panel, Result, Row, SheetView

_PAGE = (Question("name", "Title", "line"), Question("notes", "Text", "text"))


def works_on_a_phone(offer: Offer | None) -> bool:
    """The rest open dialogs that only the window has, or are the GM's."""
    if offer is None or (offer.command and offer.command.type.gm_only):
        return False
    return bool(offer.command or opens_a_dialog(offer) or isinstance(offer.action, SetSwitches))


def opens_a_dialog(offer: Offer) -> bool:
    return bool(offer.menu or offer.ask)


def with_why(result: Result) -> Result:
    return result._replace(offers=(*result.offers, *result.why))


def more_offers(character: Character, view: SheetView) -> list[Offer]:
    """The More tab: what the window does by typing, and the game's own menu."""
    roll = Command.of(roll_dice, character, Amount())
    offers = [
        _asking("Roll any dice", "dices", roll, "Dice", "Roll", hint="2d6+1"),
        _asking("Set HP", "heart", view.health.set_hp, "HP", "Set"),
        _asking("Set maximum HP", "heart", view.health.set_max_hp, "HP", "Set"),
        *filter(None, view.menu()),
    ]
    if character.status == "alive":
        offers.append(Offer("Record a death…", Ask.fixed(death_form, character), icon="skull"))
    return offers


def _asking(
    title: str, icon: str, command: Command, label: str, button: str, hint: str = ""
) -> Offer:
    question = Question("amount", label, "amount", hint=hint)
    return Offer(f"{title}…", Ask.fixed(Form, title, command, [question], button), icon=icon)


def notebook_panel(library: Library, character: Character) -> Panel:
    """A page opens as its text, over what can be done with it."""
    links = Links.of_notebook(library, character)
    rows = [_page_row(character, page, links) for page in character.notebook]
    add = partial(Form, "New page", Command.of(notebook.add_page, character, ""), _PAGE, "Add")
    new = Offer("New page", Ask.fixed(add), icon="plus", style="link")
    return Panel("notebook", "Notebook", "notebook", rows, [new])


def _page_row(character: Character, page: Page, links: Links) -> Row:
    def text() -> Markup:
        return Markup(html(page.notes, links))

    def menu() -> Menu:
        typed = links.editable(page.notes)
        write = Command.of(notebook.write_page, character, page.id, typed, page.name)
        return (
            Offer("Write…", Ask.fixed(Form, page.name, write, _PAGE, "Keep"), icon="pencil"),
            Offer("Remove", Command.of(notebook.remove_page, character, page.id), icon="trash-2"),
        )

    opens = Offer(page.name, OpenMenu(menu), icon="file-text")
    return Row(page.name, about=text, offer=opens, key=page.id)
