"""Beasts & Barrows heroes for tests, made in a line."""

from contextlib import contextmanager

from bedroll.core.audience import GM
from bedroll.core.base.dice import TypedDice
from bedroll.core.campaign.party import found
from bedroll.core.content.packs import builtin
from bedroll.core.games.barrows.actions import talents, using
from bedroll.core.games.barrows.content import GAME_ID, Spell, named
from bedroll.core.games.barrows.pack import BarrowsPack
from bedroll.core.games.barrows.rules import derived, kit
from bedroll.core.games.barrows.state import ATTRIBUTE_NAMES, BarrowsRules, Hero, Modifiers

CONTENT = builtin(BarrowsPack)
EMBER = Spell(id="ember", name="Ember")


def gear(name, quantity=1, **fields):
    return kit.item_from(CONTENT.gear_called(name), name, quantity).but(**fields)


def skill(name):
    return named(CONTENT.skills, name)


def ability(name):
    return named(CONTENT.abilities, name)


def spell(name):
    return named(CONTENT.spells, name)


def item(hero, name):
    return next(one for one in hero.items if one.name == name)


def hero(*picks, name="Tam", house=None, **fields):
    """Picks are skills, abilities and gear by name ("+Shield" is the gear), or items."""
    attributes = Modifiers()
    for short in ("str", "dex", "int", "wis", "cha", "con"):
        attributes = attributes.having(short, fields.pop(short, 0))
    skills, abilities, items = [], [], ()
    for pick in picks:
        if not isinstance(pick, str):
            items = kit.gained(items, pick)
        elif skill(pick):
            skills.append(skill(pick))
        elif ability(pick):
            abilities.append(ability(pick))
        else:
            items = kit.gained(items, gear(pick.lstrip("+")))
    made = Hero(
        name=name,
        attributes=attributes,
        skills=skills,
        abilities=abilities,
        items=items,
        rules=BarrowsRules(**house or {}),
        **{"rolled_hp": 6} | fields,
    )
    return made.but(hp=fields.get("hp", derived.max_hp(made).total))


@contextmanager
def moment(player, choices=0):
    """One moment at the table: two clicks, and at a new level one more for each pick."""
    before = player.clicks
    yield
    assert player.clicks - before <= 2 + choices


def sit_down(player, *heroes):
    """Put heroes in the library and open the last. All dice are typed from here on."""
    for one in heroes:
        player.add(one)
    player.click("My own dice")


def form_party(player):
    """Everyone in the library joins one campaign. The open sheet stays open."""
    ids = [one.id for one in player.library.listed("character")]
    player.document.run(lambda: found(player.library, GAME_ID, "The Barrow Road", ids))


def escape(player):
    player.press("Escape")
    assert player.front is player.window


def level_up(player, *choices):
    """Take a level, and give what the dialog said of it."""
    with moment(player, len(choices)):
        player.click("Level up")
        for choice in choices:
            player.click(choice)
        said = player.text()
        player.click("Level up")
    return said


def open_wizard(player):
    player.window.library_commands.open_wizard(GAME_ID)
    return player.front


def type_scores(player, *scores):
    for name, score in zip(ATTRIBUTE_NAMES.values(), scores, strict=True):
        player.type(f"{name} roll", score)


def buy(player, *names):
    for name in names:
        player.type("Search wares", name)


def printed(player, qtbot, path):
    """Save the open sheet as a PDF, and read its pages back."""
    from support.library import answer
    from support.printing import read

    player.click("Print")
    qtbot.waitUntil(lambda: not player.front.worker.busy, timeout=30_000)
    player.click("Save as PDF")
    answer(player, path)
    player.click("Close")
    return read(path.read_bytes())


class Reach:
    """A command's context that holds just these records, and these typed dice."""

    actor = GM

    def __init__(self, *records, dice=None, library=None):
        self.records = {one.id: one for one in records}
        self.dice = dice
        self.library = library

    def record(self, id, model):
        return self.records[id]

    def content(self, game):
        return CONTENT


def touched(healer, patient, dice):
    reach = Reach(*filter(None, [patient]), dice=dice)
    return talents.touch(healer, reach, patient and patient.id)


def blessed(hero, owner, ability_id, item_id):
    return talents.bless(hero, Reach(owner), ability_id, owner.id, item_id)


def used(hero, item_id, *throws):
    """The last change of using an item."""
    return using.use_item(hero, Reach(hero, dice=TypedDice(*throws)), item_id)[-1]
