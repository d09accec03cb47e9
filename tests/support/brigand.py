"""Brigand characters and rolls for tests."""

from bedroll.core.audience import GM
from bedroll.core.base.amounts import read_amount
from bedroll.core.base.dice import TypedDice
from bedroll.core.base.record import Step
from bedroll.core.content.packs import builtin
from bedroll.core.games.brigand.actions import gear, health, rolls, specials
from bedroll.core.games.brigand.content import ATTRIBUTES
from bedroll.core.games.brigand.pack import BrigandPack
from bedroll.core.games.brigand.rules import derived, harm, tray
from bedroll.core.games.brigand.rules.strike import hit_of
from bedroll.core.games.brigand.state import Aim, Attributes, Brigand, BrigandRules
from bedroll.core.views.open_form import OpenForm
from bedroll.core.views.viewer import Viewer

from support.commands import send
from support.offers import command_of, set_switches, sheet_offers

CONTENT = builtin(BrigandPack)


def entry(name):
    everything = (*CONTENT.weapons, *CONTENT.armor, *CONTENT.skills, *CONTENT.spells)
    return next(one for one in everything if one.name == name)


def brigand(*owns, scores=(2, 2, 2, 2), hp=8, name="Osk", **house):
    """A character with these entries, by name or as they are, and these house rules."""
    attributes = Attributes(**dict(zip(ATTRIBUTES, scores, strict=True)))
    hero = Brigand(name=name, attributes=attributes, hp=hp, max_hp=hp, rules=BrigandRules(**house))
    for one in owns:
        hero = gear.acquire(hero, entry(one) if isinstance(one, str) else one).state
    return hero


def dice(*throws):
    """`dice("1234", "5")` gives two throws."""
    return TypedDice(*([int(face) for face in throw] for throw in throws))


def item(hero, name):
    return next(one for one in hero.items if one.name == name)


def attacked(hero, label, faces):
    key = next(one.key for one in derived.attacks(hero) if one.label == label)
    return rolls.attack(hero, dice(faces), key).state


def struck(roll, target, aim_at=None):
    """A character after the roll has hit them, and the arithmetic."""
    aim = Aim(piece=item(target, aim_at).id if aim_at else "")
    body, words = harm.take(health.body_of(target), hit_of(roll, aim))
    return health.with_body(target, body), words


def offers(hero):
    return {offer.special.name: offer for offer in tray.choices(hero.tray).offers}


def picked(hero, *names):
    for name in names:
        hero = specials.choose_special(hero, offers(hero)[name].place).state
    return hero


def every_offer(view):
    """All that a sheet offers, the lines of its menus included."""
    found = sheet_offers(view)
    return found + [line for one in found if one.menu for line in one.menu() if line]


class Seat:
    """Someone who sees only a character's view, and takes its offers by name."""

    def __init__(self, library, hero, actor=GM):
        if not library.entry(hero.id):
            library.commit(lambda: Step.create(hero))
        self.viewer, self.id = Viewer(library, actor), hero.id

    @property
    def hero(self):
        return self.viewer.record(self.id)

    @property
    def view(self):
        return self.viewer.sheet(self.id)

    def send(self, command, *throws):
        return send(self.viewer.library, command, *throws, actor=self.viewer.audience)

    def take(self, name, /, *throws, button=None, **answers):
        offer = next(one for one in every_offer(self.view) if one.list_label == name)
        command = command_of(offer, self.viewer, **answers)
        if button:
            opened = OpenForm(offer.ask, self.viewer, answers)
            command = opened.command(next(b for b in opened.form.buttons if b.label == button))
        step = command and self.send(command, *throws)
        set_switches(offer, self.viewer.library, self.id)
        return step

    def hit(self, amount, *throws):
        box = self.view.health
        self.send(box.damage.given(amount=read_amount(amount)), *throws)

    @property
    def switches(self):
        return self.viewer.library.switches(self.id)

    @property
    def armor(self):
        return self.view.health.figures[0].tally.total
