"""What can be done with a character of any game."""

from functools import partial

from bedroll.core.character import Character
from bedroll.core.commands.characters import die, duplicate, retire, revive
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import delete
from bedroll.core.views.offers import DialogName, Form, Menu, Offer, Question


def character_menu(character: Character, is_gm: bool = True) -> Menu:
    fate = [Offer("Bring back into play", Command.of(revive, character))]
    if character.status == "alive":
        fate = [
            Offer("Retire", Command.of(retire, character)),
            Offer("Record a death…", form=partial(death_form, character)),
        ]
    return [
        Offer(
            "Name, player and GM’s notes…" if is_gm else "Name and player…",
            dialog=DialogName("identity"),
        ),
        Offer("House rules…", dialog=DialogName("house_rules")),
        Offer("Notebook…", dialog=DialogName("notebook")),
        Offer("Journal…", dialog=DialogName("journal")),
        Offer("History…", dialog=DialogName("history")),
        None,
        Offer("Export…", dialog=DialogName("export")),
        Offer("Duplicate", Command.of(duplicate, character), opens=True),
        Offer("Copy as Markdown", dialog=DialogName("copy_markdown")),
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
