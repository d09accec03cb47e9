"""Which of the view's offers work on a phone, and those that stand in for the window's controls."""

from bedroll.core.base.amounts import Amount
from bedroll.core.character import Character
from bedroll.core.commands.command import Command
from bedroll.core.commands.dice_and_notes import roll_dice
from bedroll.core.views.character_menu import character_menu, portrait_offer
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Offer, SetAnswers, SetSwitches
from bedroll.core.views.parts import SheetView


def works_on_a_phone(offer: Offer | None) -> bool:
    """The rest open dialogs that only the window has, or are the GM's."""
    if offer is None or offer.gm_tool or (offer.command and offer.command.type.gm_only):
        return False
    sets = isinstance(offer.action, SetSwitches | SetAnswers)
    return bool(offer.command or opens_a_dialog(offer) or sets)


def opens_a_dialog(offer: Offer) -> bool:
    return bool(offer.menu or offer.ask)


def gives_answers(offer: Offer) -> bool:
    return isinstance(offer.action, SetAnswers)


def more_offers(character: Character, view: SheetView) -> list[Offer]:
    """The More tab: what the window does by typing, and the character's menu."""
    roll = Command.of(roll_dice, character, Amount())
    health = view.health
    offers = [
        _asking("Roll any dice", roll, icon="dices", label="Dice", button="Roll", hint="2d6+1"),
        _asking("Set HP", health.set_hp, icon="heart", label="HP", hint=f"Now {health.hp}"),
        _asking(
            "Set maximum HP",
            health.set_max_hp,
            icon="heart",
            label="HP",
            hint=f"Now {health.max_hp}",
        ),
        *filter(None, view.menu()),
    ]
    if portrait_menu := portrait_offer(character).menu:
        offers += filter(None, portrait_menu())
    return [*offers, *filter(None, character_menu(character, is_gm=False))]


def _asking(
    title: str, command: Command, *, icon: str, label: str, button: str = "Set", hint: str = ""
) -> Offer:
    question = Question("amount", label, "amount", hint=hint)
    return Offer(f"{title}…", Ask.fixed(Form, title, command, [question], button), icon=icon)
