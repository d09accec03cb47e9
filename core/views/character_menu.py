"""What can be done with a character of any game."""

from bedroll.core.audience import GM
from bedroll.core.character import Character
from bedroll.core.commands.characters import die, duplicate, remove_portrait, retire, revive
from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import delete
from bedroll.core.views.answers import Asking
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.house_rules import house_rules_form
from bedroll.core.views.model_forms import record_question
from bedroll.core.views.offers import Ask, Menu, Offer, OpenDialog, OpenMenu
from bedroll.core.views.sheet_dialogs import Export, Notebook, SheetDialog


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
            Ask.of(identity_form, character, is_gm),
        ),
        Offer("House rules…", Ask.new(house_rules_form, character.id, character.campaign)),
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


def portrait_offer(character: Character) -> Offer:
    """Choose a picture or, if there is one already, offer to remove it too."""
    choose = Offer("Choose a portrait…", OpenDialog(SheetDialog.PORTRAIT))
    if not character.portrait:
        return choose
    remove = Offer("Remove the portrait", Command.of(remove_portrait, character))
    return Offer("Portrait", OpenMenu(lambda: [choose, remove]))


def identity_form(character: Character, asking: Asking, is_gm: bool) -> Form:
    """`is_gm` is false in a player's copy."""
    questions = [
        record_question(character, "name", "Name"),
        record_question(character, "player", "Player"),
    ]
    if not is_gm or asking.viewer.audience != GM:
        return Form("Name and player", None, questions, "Done")
    hint = "Kept off printouts and players’ copies."
    questions.append(record_question(character, "gm_notes", "GM’s notes", hint))
    return Form("Name, player and GM’s notes", None, questions, "Done")


def death_form(character: Character) -> Form:
    """The player confirms a death, and says what caused it."""
    return Form(
        "Record a death",
        Command.of(die, character),
        [Question("cause", "Cause of death", "line", hint="What happened?")],
        "Record the death",
        f"{character.name} stays in the library, and this can be undone.",
    )
