"""What can be done with a character of any game."""

from bedroll.core.character import Character
from bedroll.core.commands.characters import die, duplicate, retire, revive
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import delete
from bedroll.core.views.dialogs import Export, Notebook, Rulings, SheetDialog
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Menu, Offer, OpenDialog


def character_menu(character: Character, is_gm: bool = True) -> Menu:
    fate = [Offer("Bring back into play", Command.of(revive, character))]
    if character.status == "alive":
        fate = [
            Offer("Retire", Command.of(retire, character)),
            Offer("Record a death…", Ask.fixed(death_form, character)),
        ]
    return [
        Offer(
            "Name, player and GM’s notes…" if is_gm else "Name and player…",
            OpenDialog(SheetDialog.IDENTITY),
        ),
        Offer("House rules…", OpenDialog(Rulings())),
        Offer("Notebook…", OpenDialog(Notebook())),
        Offer("Journal…", OpenDialog(SheetDialog.JOURNAL)),
        Offer("History…", OpenDialog(SheetDialog.HISTORY)),
        None,
        Offer("Export…", OpenDialog(Export())),
        Offer("Duplicate", Command.of(duplicate, character), opens=True),
        Offer("Copy as Markdown", OpenDialog(SheetDialog.COPY_MARKDOWN)),
        None,
        *fate,
        Offer("Delete", Command.of(delete, character)),
    ]


def death_form(character: Character) -> Form:
    """The player confirms a death, and says what caused it."""
    return Form(
        "Record a death",
        Command.of(die, character),
        [Question("cause", "Cause of death", "line", hint="What happened?")],
        "Record the death",
        f"{character.name} stays in the library, and this can be undone.",
    )
