"""Foes in a fight. Every line about them is for the GM alone."""

import re
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import Dice
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_ENTRIES, MAX_NAME, new_id, put, without
from bedroll.core.base.record import Change, Record, Step
from bedroll.core.base.text import (
    fold,
    list_first_few,
    listed,
    normalize_for_search,
    one_line,
    shorten,
    stack,
)
from bedroll.core.campaign import foes, landed, party, survivors
from bedroll.core.campaign.reader import CampaignReader, quietly
from bedroll.core.campaign.records import MAX_FOES, Bestiary, Fate, Fight, Foe, Met, Note
from bedroll.core.character import condition_name
from bedroll.core.commands.command import gm_command
from bedroll.core.commands.context import Context

_NONE = "There are no foes to reveal."
_FATES = {"": "fights on", "fled": "flees", "yielded": "yields"}


@gm_command
def add_foes(
    reader: CampaignReader,
    dice: Dice,
    name: str,
    hp: Amount | None = None,
    armor: str = "",
    count: int | Amount | None = None,
    attacks: str | None = None,
    called: str = "",
) -> Step:
    """`name` is any text that `foes.read` takes.

    They start a fight if none is on, and are kept for another day. Each rolls its own HP.
    """
    read = foes.read(reader, name, hp=hp, armor=armor, count=count, attacks=attacks, called=called)
    counted = [(one.foe, how_many(dice, one.foe, one.how_many)) for one in read.each()]
    return _enter(reader, dice, *counted)


def how_many(dice: Dice, foe: Foe, count: Amount) -> int:
    """Dice give at least one."""
    total = count.roll(dice, why=f"{foe.name}: how many").total
    return max(1, total) if count.dice else total


@gm_command
def add_known(reader: CampaignReader, dice: Dice, id: str, count: int | Amount = 1) -> Step:
    """A kept foe, or one of a pack or a note."""
    foe = foes.with_id(reader, id)
    number = count if isinstance(count, int) else how_many(dice, foe, count)
    return _enter(reader, dice, (foe, number))


@gm_command
def add_person(reader: CampaignReader, dice: Dice, note_id: str) -> Step:
    """The person of a note, with the numbers of its foe. A hidden note's title stays out of it."""
    note = reader.part(note_id, Note)
    if (foe := foes.called(reader, note.foe)) is None:
        raise Refused("That note has no foe’s numbers.")
    named = foe if note.gm_only else foe.but(name=note.name)
    fight, lines = entered(begun(reader), dice, named, 1)
    return Step(f"Add {fight.foes[-1].name}", tuple(told(fight, lines)))


@gm_command
def add_random(reader: CampaignReader, context: Context, count: int = 1) -> Step:
    return _enter(reader, context.dice, (random_foe(reader, context.random), count))


def random_foe(reader: CampaignReader, random: Random) -> Any:
    return reader.rules.foes.random(reader.content, random, party.party_level(reader))


def _enter(reader: CampaignReader, dice: Dice, *counted: tuple[Foe, int]) -> Step:
    fight = begun(reader)
    lines: list[str] = []
    names = []
    for foe, count in counted:
        fight, entries = entered(fight, dice, foe, count)
        lines += entries
        names.append(stack(foe.name, count) if count > 1 else fight.foes[-1].name)
    keeping = kept(reader, [foe for foe, _ in counted])
    return Step(f"Add {list_first_few(names)}", (*told(fight, lines), *keeping))


def kept(reader: CampaignReader, met: Iterable[Foe]) -> list[Change[Record]]:
    """The bestiary with these foes in it, but for those of the packs and the notes."""
    bestiary = reader.bestiary
    for foe in (one.but(count=1, count_dice=None) for one in met):
        if not foes.has_a_source(reader, foe):
            bestiary = _keeping(bestiary, foe)
    return [] if bestiary == reader.bestiary else [quietly(bestiary)]


def _keeping(bestiary: Bestiary, foe: Foe) -> Bestiary:
    others = [one for one in bestiary.foes if fold(one.name) != fold(foe.name)]
    return bestiary.but(
        foes=(foe.but(id=new_id()) if foe not in bestiary.foes else foe, *others)[:MAX_ENTRIES]
    )


def begun(reader: CampaignReader) -> Any:
    """The fight, started if need be. The last one's spoils still wait, but not its foes."""
    fight = reader.fight
    if fight.status == "on":
        return fight
    held = [key for one in reader.party() for key in reader.rules.characters.held_rolls(one)]
    return fight.but(
        status="on", met=(), began=reader.library.now(), earlier_rolls=held[:MAX_ENTRIES]
    )


def check_room(count: int, present: int) -> None:
    if not 1 <= count <= MAX_FOES - present:
        raise Refused(f"A fight holds from 1 to {MAX_FOES} foes.")


def entered(fight: Fight, dice: Dice, foe: Foe, count: int) -> tuple[Fight, list[str]]:
    """The fight with so many more like `foe`, each with at least 1 HP, and its lines."""
    check_room(count, len(fight.foes))
    known: list[Foe | Met] = [*fight.foes, *fight.met]
    names = _numbered(foe.name, count, [one.name for one in known])
    added, rolls = [], []
    for name in names:
        hp = foe.max_hp
        if foe.hit_dice:
            rolled = foe.hit_dice.roll(dice, why=f"{name}’s HP")
            hp = max(1, rolled.total)
            rolls.append(rolled.words)
        added.append(foe.but(id=new_id(), name=name, hp=hp, max_hp=hp, count=1, count_dice=None))
    line = f"Enter {stack(foe.name, count) if count > 1 else names[0]}"
    rolled_hp = f", with {foe.hit_dice} HP: {', '.join(rolls)}" if rolls else ""
    return fight.but(foes=(*fight.foes, *added)), [line + rolled_hp]


def returned(fight: Fight, foe: Foe) -> Fight:
    """The fight with a survivor back in it, numbered anew if another has its name."""
    names = [one.name for one in fight.foes]
    check_room(1, len(names))
    if foe.name in names:
        foe = foe.but(name=_numbered(name_and_number(foe.name)[0], 1, names)[0])
    return fight.but(foes=(*fight.foes, foe))


def told(fight: Fight, lines: Iterable[str], warnings: tuple[str, ...] = ()) -> list[Change[Fight]]:
    return [Change(fight, line, warnings=warnings) for line in lines]


def _numbered(name: str, count: int, present: Iterable[str]) -> list[str]:
    """`Bandit`; or, beside others of the name, `Bandit 2` and `Bandit 3`."""
    stem = name[: MAX_NAME - 8]
    pattern = re.compile(rf"{re.escape(fold(stem))}(?: (\d{{1,6}}))?")
    taken = [int(match[1] or 1) for one in present if (match := pattern.fullmatch(fold(one)))]
    if count == 1 and not taken:
        return [name]
    return [f"{stem} {max(taken, default=0) + number}" for number in range(1, count + 1)]


def name_and_number(name: str) -> tuple[str, str]:
    """`Bandit` and ` 2`. Where a name is cut short, its number must stay."""
    stem = re.sub(r" \d{1,6}$", "", name)
    return stem, name[len(stem) :]


def alike(fight: Fight, foe: Foe) -> list[Any]:
    """The foes whose name is this one's but for its number, with this one among them."""
    stem = fold(name_and_number(foe.name)[0])
    return [one for one in fight.foes if fold(name_and_number(one.name)[0]) == stem]


def band_of(fight: Fight, foe: Foe) -> list[Any]:
    """Those of its name who are still in the fight."""
    return [one for one in alike(fight, foe) if one.standing]


@gm_command
def forget(reader: CampaignReader, id: str) -> Step:
    """Stop keeping a foe for reuse."""
    bestiary = reader.bestiary
    foe = one_of(bestiary.foes, id)
    after = bestiary.but(foes=without(bestiary.foes, id))
    return Step(f"Forget {foe.name}", (quietly(after),))


def among(present: Iterable[Foe], ids: Sequence[str]) -> list[Any]:
    found = [foe for foe in present if foe.id in ids]
    if not found:
        raise Refused("That foe is no longer here." if ids else "Tick at least one foe.")
    return found


def one_of(present: Iterable[Foe], id: str) -> Any:
    return among(present, [id])[0]


def hp_change(before: int, after: int) -> str:
    """For the end of a line."""
    return f". HP {before} → {after}" if after != before else ""


def to_each(fight: Fight, ids: Sequence[str], act: Callable[[Any], tuple[Foe, str]]) -> Step:
    """Do something to foes. `act` gives the foe afterwards, and what happened in words."""
    lines = []
    for foe in among(fight.foes, ids):
        after, words = act(foe)
        fight = fight.but(foes=put(fight.foes, after))
        if after.hp != foe.hp:
            fight = landed.hit_again(fight, foe.id)
        lines.append(f"{foe.name}: {words}{hp_change(foe.hp, after.hp)}")
    label = ". ".join(lines[:4]) + (" …" if len(lines) > 4 else "")
    return Step(label, tuple(told(fight, lines)))


@gm_command
def edit_foe(
    reader: CampaignReader,
    id: str,
    name: str,
    hp: int,
    max_hp: int,
    armor: str,
    attacks: str,
    notes: str,
    all_alike: bool = False,
    alias: str = "",
) -> Step:
    """With `all_alike`, all of its name, and the kept one, get its armor, attacks and notes."""
    first = one_of(reader.fight.foes, id)
    renamed = []

    def edited(foe: Foe) -> tuple[Foe, str]:
        after = foe.but(alias=alias)
        if foe.id == id:
            after = after.but(name=one_line(name) or foe.name, hp=hp, max_hp=max_hp)
        if _public_stem(after) != _public_stem(foe):
            renamed.append(foe.id)
            after = after.but(seen_as="", revealed=False)
        return foes.edited(reader, after, armor, attacks, notes), "edited"

    group = alike(reader.fight, first) if all_alike else [first]
    step = to_each(reader.fight, [one.id for one in group], edited)
    fight: Any = step.changes[-1].state
    in_sight = [one.id for one in group if one.revealed and one.id in renamed]
    changes = [*step.changes, quietly(with_revealed(fight, in_sight))]
    if all_alike and (like := foes.called(reader, name_and_number(first.name)[0])):
        changes += kept(reader, [foes.edited(reader, like, armor, attacks, notes)])
    return Step(step.label, tuple(changes))


@gm_command
def set_fate(reader: CampaignReader, ids: Sequence[str], fate: Fate) -> Step:
    """They flee, yield or, with no fate, fight on."""

    def fated(foe: Foe) -> tuple[Foe, str]:
        if not foe.hp:
            raise Refused(f"{foe.name} is down.")
        return foe.but(fate=fate), _FATES[fate]

    return to_each(reader.fight, ids, fated)


@gm_command
def reveal(reader: CampaignReader, ids: Sequence[str], revealed: bool) -> Step:
    """A revealed foe's name shows on phones and the table screen, and goes in the recap."""
    fight = reader.fight
    chosen = among(fight.foes, ids)
    names = list_first_few(foe.name for foe in chosen)
    if revealed:
        return Step(f"Reveal {names}", (quietly(with_revealed(fight, ids)),))
    after = [foe.but(revealed=False) if foe.id in ids else foe for foe in fight.foes]
    return Step(f"Hide {names}", (quietly(fight.but(foes=after)),))


@gm_command
def reveal_named(reader: CampaignReader, name: str) -> Step:
    """`Guard 2`, every `Guard` or, with no name, all. The start of a name will do."""
    present, typed = reader.fight.foes, normalize_for_search(one_line(name))
    kinds = {foe.id: normalize_for_search(name_and_number(foe.name)[0]) for foe in present}
    ids = [
        foe.id
        for foe in present
        if not typed or typed in (normalize_for_search(foe.name), kinds[foe.id])
    ]
    if not ids:
        ids = [id for id, kind in kinds.items() if f" {typed.removesuffix('s')}" in f" {kind}"]
        if len({kinds[id] for id in ids}) > 1:
            names = dict.fromkeys(name_and_number(foe.name)[0] for foe in among(present, ids))
            raise Refused(f"“{shorten(name, 40)}” could mean {listed(names, 'or')}.")
    if not ids:
        raise Refused(f"No foe in the fight is called “{shorten(name, 40)}”." if typed else _NONE)
    return reveal(reader, ids, True)


def _public_stem(foe: Foe) -> str:
    return name_and_number(foe.alias or foe.name)[0]


def with_revealed(fight: Fight, ids: Sequence[str]) -> Fight:
    """One that is seen for the first time is numbered among those that have been seen."""
    known: list[Foe | Met] = [*fight.foes, *fight.met]
    seen = [one.public_name for one in known if one.revealed or one.seen_as]
    newcomers: dict[str, list[str]] = {}
    for foe in fight.foes:
        if foe.id in ids and not (foe.revealed or foe.seen_as):
            newcomers.setdefault(_public_stem(foe), []).append(foe.id)
    names: dict[str, str] = {}
    for stem, group in newcomers.items():
        names.update(zip(group, _numbered(stem, len(group), [*seen, *names.values()]), strict=True))
    after = [
        foe.but(revealed=True, seen_as=names.get(foe.id, foe.seen_as)) if foe.id in ids else foe
        for foe in fight.foes
    ]
    return fight.but(foes=after)


@gm_command
def add_condition(reader: CampaignReader, id: str, condition: str = "") -> Step:
    name, rules = condition_name(condition), reader.rules.foes
    return to_each(
        reader.fight, [id], lambda foe: (rules.with_condition(foe, name, reader.content), name)
    )


@gm_command
def end_condition(reader: CampaignReader, id: str, condition: str) -> Step:
    def ended(foe: Foe) -> tuple[Foe, str]:
        if condition not in reader.rules.foes.conditions(foe):
            raise Refused(f"{foe.name} has no such condition.")
        return reader.rules.foes.without_condition(foe, condition), f"{condition} ends"

    return to_each(reader.fight, [id], ended)


@gm_command
def edit_notes(reader: CampaignReader, notes: str) -> Step:
    return Step("Edit the fight’s notes", (quietly(reader.fight.but(notes=notes)),))


@gm_command
def remove(reader: CampaignReader, ids: Sequence[str]) -> Step:
    """One that still stands was a mistake. Any other is remembered, and leaves its gear."""
    fight = reader.fight
    chosen = among(fight.foes, ids)
    gone = [foe for foe in chosen if not foe.standing]
    after = without_foes(reader, fight, gone)
    line = f"Exit {list_first_few(foe.name for foe in chosen)}"
    left = Change(after.but(foes=[one for one in after.foes if one.id not in ids]), line)
    return Step(line, (left, *survivors.remembered(reader, gone)))


def without_foes(reader: CampaignReader, fight: Fight, gone: Sequence[Foe]) -> Fight:
    """They are remembered for the recap. The gear of the fallen and the yielded is spoils."""
    items, ids = fight.items, {foe.id for foe in gone}
    for foe in gone:
        if foe.outcome in ("down", "yielded"):
            for item in reader.rules.foes.gear(foe, reader.content):
                items = reader.rules.items.stored(items, item)
    # One that is hidden, and has neither struck nor been struck, may be an ambush never sprung.
    attackers = {blow.attacker for blow in fight.blows}
    seen = [
        foe
        for foe in gone
        if foe.revealed or foe.id in attackers or not foe.standing or foe.hp < foe.max_hp
    ]
    met = [
        Met(
            name=foe.name,
            outcome=foe.outcome,
            revealed=foe.revealed,
            seen_as=foe.seen_as or foe.alias,
        )
        for foe in seen
    ]
    left = [foe for foe in fight.foes if foe.id not in ids]
    return fight.but(foes=left, items=items[:MAX_ENTRIES], met=(*fight.met, *met)[:MAX_ENTRIES])
