"""The rows of the party and of a fight's foes. Only the GM's have buttons and menus."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from bedroll.core.audience import GM, Audience, without_secrets
from bedroll.core.base.model import by_id
from bedroll.core.base.names import distinct_names
from bedroll.core.base.tally import Tally
from bedroll.core.base.text import shorten
from bedroll.core.campaign import damage, fights, party
from bedroll.core.campaign.game_rules import Damage, FoeRules, PartyRow, Tag, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOE_HP, Foe
from bedroll.core.campaign.view.offers import condition_form
from bedroll.core.character import Character
from bedroll.core.commands.characters import retire
from bedroll.core.commands.command import Command
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.offers import DialogName, Form, Menu, Offer, Question

_MOST_CONDITIONS = 20


class RowView(NamedTuple):
    row: PartyRow
    character: Character | None = None
    """Whose row it is, unless it is a companion's or a foe's."""
    foresee: Callable[[Damage], int] | None = None
    """The HP that this damage would leave."""
    buttons: Sequence[Offer] = ()
    foe: Foe | None = None
    prompt: Offer | None = None
    """A button within the row, such as one for a level that waits to be taken."""


class PartyRows:
    """Keeps each character's numbers until the character changes, as a fight redraws often."""

    def __init__(self, audience: Audience = GM, *, in_fight: bool = False) -> None:
        self._audience, self._in_fight = audience, in_fight
        self._kept: dict[str, tuple[Character, tuple[PartyRow, ...]]] = {}

    def read(self, reader: CampaignReader, limit: int | None = None) -> list[RowView]:
        """Of the first `limit` characters, each followed by their companions."""
        members = reader.members(limit=limit)
        views: list[RowView] = []
        for entry, name in zip(members, distinct_names(members).values(), strict=True):
            if found := reader.readable([entry]):
                views += self._views(reader, found[0], name)
            else:
                tags = (Tag("Can’t be read", "bad"),)
                row = PartyRow(Who(entry.id), name, "", 0, 0, Tally(), tags=tags)
                views.append(RowView(row))
        return views

    def _views(self, reader: CampaignReader, character: Character, name: str) -> Iterator[RowView]:
        rules = reader.rules.characters
        if self._kept.get(character.id, (None,))[0] is not character:
            shown = without_secrets(self._audience, character)
            self._kept[character.id] = character, rules.rows(shown)
        own, *companions = self._kept[character.id][1]
        odd = (Tag("Other house rules"),) if character.rules != reader.campaign.rules else ()
        own = own._replace(name=name, tags=(*own.tags, *odd))
        if self._in_fight:
            magic = own.gauges[0] and f"{rules.gauges[0]} {own.gauges[0]}"
            own = own._replace(detail=magic, tags=tuple(t for t in own.tags if t.mood != "good"))
        for row in own, *companions:
            if self._audience != GM:
                yield RowView(row)
                continue
            buttons = _block(reader, row)
            if row is own and not row.hp:
                down = _when_down(reader, character)
                buttons.append(down._replace(name=f"{down.label}: {name}"))
            prompts = (_prompt(character, name, tag) for tag in row.tags if tag.dialog)
            shown_row = row._replace(tags=tuple(tag for tag in row.tags if not tag.dialog))
            foresee = partial(_hp_after, reader, character, row.who)
            yield RowView(
                shown_row,
                character if row is own else None,
                foresee,
                buttons,
                prompt=next(prompts, None),
            )


def _prompt(character: Character, name: str, tag: Tag) -> Offer:
    dialog = DialogName(tag.dialog, record=character.id)
    return Offer(tag.text, None, "chevrons-up", "plain", name=f"{tag.text}: {name}", dialog=dialog)


def actor_name(reader: CampaignReader, who: Who) -> str:
    """Blank if there is no such fighter now."""
    if foe := by_id(reader.fight.foes, who.id):
        return foe.name
    for character in reader.readable([reader.member(who.id)]):
        if not who.companion:
            return str(character.name)
        return next(
            (row.name for row in reader.rules.characters.rows(character) if row.who == who), ""
        )
    return ""


def open_sheet(id: str) -> Offer:
    return Offer("Open the sheet", dialog=DialogName("sheet", id))


def of_character(character: Character, offer: Offer) -> Offer:
    """An offer of the character's sheet, for use away from it."""
    return offer._replace(dialog=offer.dialog and offer.dialog._replace(record=character.id))


def _when_down(reader: CampaignReader, character: Character) -> Offer:
    offer = of_character(character, reader.rules.offers.when_down(character))
    return offer._replace(icon="skull", style="danger")


def _block(reader: CampaignReader, row: PartyRow) -> list[Offer]:
    command, name = Command.of(damage.block, reader, row.who.id), f"{row.block}: {row.name}"
    return [Offer(row.block, command, "shield", "plain", name=name)] if row.block else []


def _hp_after(reader: CampaignReader, character: Character, who: Who, blow: Damage) -> int:
    rules = reader.rules.characters
    hurt = rules.hurt(character, who.companion, blow).state
    return next(row.hp for row in rules.rows(hurt) if row.who == who)


def row_menu(reader: CampaignReader, who: Who) -> Menu:
    """What the GM can do with a character, a companion or a foe."""
    if foe := by_id(reader.fight.foes, who.id):
        return _foe_menu(reader, foe)
    found = [] if who.companion else reader.readable([reader.member(who.id)])
    return _member_menu(reader, found[0]) if found else [open_sheet(who.id)]


def _member_menu(reader: CampaignReader, character: Character) -> Menu:
    game, id = reader.rules, character.id
    afflict = Command.of(party.afflict, reader, id, "")
    same_rules = Offer("Use the campaign’s house rules", Command.of(party.apply_rules, reader))
    return [
        open_sheet(id),
        *(of_character(character, offer) for offer in game.offers.member(character)),
        Offer("Hand something over…", dialog=DialogName("hand_over", id)),
        Offer("Add a condition…", form=partial(condition_form, afflict)),
        *(
            Offer(f"End {shorten(name, 40)}", Command.of(party.relieve, reader, id, name))
            for name in game.characters.conditions(character)[:_MOST_CONDITIONS]
        ),
        *([same_rules] if character.rules != reader.campaign.rules else []),
        None,
        Offer("Record a death…", form=partial(death_form, character)),
        Offer("Retire", Command.of(retire, id)),
        Offer("Leave the campaign", Command.of(party.leave, reader, id), gm_tool=True),
    ]


def foe_rows(reader: CampaignReader, audience: Audience = GM) -> list[RowView]:
    """Players see only revealed foes, and none of their numbers."""
    fight, foes, house_rules = reader.fight, reader.rules.foes, reader.campaign.rules
    if audience != GM:
        return [RowView(_revealed_row(foe)) for foe in fight.foes if foe.revealed]

    def view(foe: Foe) -> RowView:
        row = foes.row(foe, house_rules)
        if not foe.standing:
            row = row._replace(detail="", tags=_revealed_row(foe).tags)
        return RowView(
            row,
            None,
            lambda blow: foes.hurt(foe, blow, house_rules)[0].hp,
            _block(reader, row),
            foe,
        )

    return list(map(view, fight.foes))


def _revealed_row(foe: Foe) -> PartyRow:
    tag = Tag(foe.outcome.title(), "muted" if foe.hp else "bad")
    if foe.standing:
        tag = Tag("Hurt") if foe.hp < foe.max_hp else Tag("Unhurt", "muted")
    return PartyRow(Who(foe.id), foe.name, "", 0, 0, Tally(), tags=(tag,))


def _foe_menu(reader: CampaignReader, foe: Foe) -> Menu:
    fight, id = reader.fight, foe.id
    afflict = Command.of(fights.add_condition, reader, id)
    gone = [one.id for one in fight.foes if not one.standing]
    clear = Offer("Remove all who are down or out", Command.of(fights.remove, reader, gone))
    reveal = Command.of(fights.reveal, reader, [id], not foe.revealed)
    return [
        Offer("Edit…", form=partial(_foe_form, reader, foe)),
        Offer("Hide from the players" if foe.revealed else "Reveal to the players", reveal),
        Offer("Add a condition…", form=partial(condition_form, afflict)),
        *(
            Offer(f"End {shorten(name, 40)}", Command.of(fights.end_condition, reader, id, name))
            for name in reader.rules.foes.conditions(foe)[:_MOST_CONDITIONS]
        ),
        *reader.rules.offers.foe(reader, foe),
        None,
        *_fates(reader, foe),
        Offer("Remove", Command.of(fights.remove, reader, [id])),
        *([clear] if gone else []),
    ]


def _fates(reader: CampaignReader, foe: Foe) -> Iterator[Offer]:
    standing = [one.id for one in reader.fight.foes if one.standing]
    if foe.standing:
        yield Offer("Flees", Command.of(fights.set_fate, reader, [foe.id], "fled"))
        yield Offer("Yields", Command.of(fights.set_fate, reader, [foe.id], "yielded"))
    elif foe.hp:
        yield Offer("Fights on", Command.of(fights.set_fate, reader, [foe.id], ""))
    if foe.standing and len(standing) > 1:
        yield Offer("All the foes flee", Command.of(fights.set_fate, reader, standing, "fled"))
        yield Offer("All the foes yield", Command.of(fights.set_fate, reader, standing, "yielded"))


def foe_questions(rules: FoeRules[Any]) -> list[Question]:
    """What is asked of a foe in a fight and in a plan alike."""
    return [
        Question("armor", "Armor", "line", hint=rules.armor_hint),
        Question("attacks", "Attacks", "line", hint=rules.attacks_hint),
        Question("notes", "Notes", "text"),
    ]


def _foe_form(reader: CampaignReader, foe: Foe) -> Form:
    rules = reader.rules.foes
    texts = rules.typed_armor(foe), rules.typed_attacks(foe), foe.notes
    questions = [
        Question("name", "Name", "line"),
        Question("hp", "HP", "number", most=MAX_FOE_HP),
        Question("max_hp", "Maximum HP", "number", least=1, most=MAX_FOE_HP),
        *foe_questions(rules),
        Question("all_alike", "Give all of this name these three, and keep them", "tick"),
    ]
    command = Command.of(fights.edit_foe, reader, foe.id, foe.name, foe.hp, foe.max_hp, *texts)
    return Form(f"Edit {foe.name}", command, questions, "Change")


class Unsettled(NamedTuple):
    """What to put to the table before a heal."""

    title: str
    intro: str
    questions: Sequence[tuple[str, Offer]]
    """Each in words, with the way to settle it."""
    ways_on: Sequence[Offer]


def before_healing(reader: CampaignReader, heal: Command) -> Unsettled | None:
    targets: Sequence[Who] = heal.value("targets")
    if not (open_now := damage.unsettled(reader, targets)):
        return None
    names, questions = reader.names(), []
    for id, words in open_now.items():
        offer = _when_down(reader, reader.character(id))
        what = offer.label
        questions.append(
            (words, offer._replace(label=f"{what}…", name=f"Settle {what}: {names[id]}"))
        )
    ways_on = [Offer("Heal anyway", heal.given(anyway=True), style="plain")]
    if others := [who for who in targets if who.companion or who.id not in open_now]:
        ways_on.append(Offer("Heal only the others", heal.given(targets=others), style="primary"))
    intro = f"Any HP would put them back on their feet, with {what} left unsettled."
    return Unsettled(f"{what} comes first", intro, questions, ways_on)
