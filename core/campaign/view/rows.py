"""The rows of the party and of a fight's foes. Only the GM's have buttons and menus."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from bedroll.core.audience import GM, Audience, without_secrets
from bedroll.core.base.model import by_id
from bedroll.core.base.names import distinct_names, natural_key
from bedroll.core.base.tally import Tally
from bedroll.core.base.text import join_with_dots, shorten
from bedroll.core.campaign import damage, fights, party
from bedroll.core.campaign.foe_conversion import CONVERTED
from bedroll.core.campaign.game_rules import Damage, FoeRules, PartyRow, Tag, Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import MAX_FOE_HP, Campaign, Foe
from bedroll.core.character import Character
from bedroll.core.commands.characters import retire
from bedroll.core.commands.command import Command
from bedroll.core.views.answers import Asking
from bedroll.core.views.character_menu import death_form
from bedroll.core.views.dialogs import HandOver, ShowSheet
from bedroll.core.views.forms import Form, Question
from bedroll.core.views.offers import Ask, Menu, Offer, OpenDialog

_MOST_CONDITIONS = 20
_LONGEST_TRAITS = 240


class RowView(NamedTuple):
    row: PartyRow
    foresee: Callable[[Damage], int] | None = None
    """The HP that this damage would leave."""
    buttons: Sequence[Offer] = ()
    foe: Foe | None = None


def party_rows(
    reader: CampaignReader,
    audience: Audience = GM,
    limit: int | None = None,
    in_fight: bool = False,
) -> Iterator[RowView]:
    """Of the first `limit` characters, each followed by their companions."""
    for id, name in distinct_names(reader.members(limit=limit)).items():
        if (character := reader.record(id)) is None:
            yield RowView(_bare_row(id, name, Tag("Can’t be read", "bad")))
            continue
        own, *companions = reader.rows(without_secrets(audience, character))
        odd = (Tag("Other house rules"),) if character.rules != reader.campaign.rules else ()
        own = own._replace(name=name, tags=(*own.tags, *odd))
        if in_fight:
            magic = own.gauges[0] and f"{reader.rules.characters.gauges[0]} {own.gauges[0]}"
            own = own._replace(detail=magic, tags=tuple(t for t in own.tags if t.mood != "good"))
        for row in own, *companions:
            yield _with_tools(reader, character, row, in_fight) if audience == GM else RowView(row)


def _bare_row(id: str, name: str, tag: Tag) -> PartyRow:
    return PartyRow(Who(id), name, "", 0, 0, Tally(), tags=(tag,))


def _with_tools(
    reader: CampaignReader, character: Character, row: PartyRow, in_fight: bool
) -> RowView:
    buttons = _block(reader, row, in_fight=in_fight)
    if not (row.hp or row.who.companion):
        down = _when_down(reader, character)
        buttons.append(down._replace(accessible_name=f"{down.label}: {row.name}"))
    buttons += (_prompt(row, tag) for tag in row.tags if tag.action)
    shown = row._replace(tags=tuple(tag for tag in row.tags if not tag.action))
    foresee = partial(_hp_after, reader, character, row.who)
    return RowView(shown, foresee, buttons)


def _prompt(row: PartyRow, tag: Tag) -> Offer:
    name = f"{tag.text}: {row.name}"
    return Offer(tag.text, tag.action, icon="chevrons-up", style="plain", accessible_name=name)


def actor_name(reader: CampaignReader, who: Who) -> str:
    """Blank if there is no such fighter now."""
    if foe := by_id(reader.fight.foes, who.id):
        return foe.name
    rows = reader.rows(character) if (character := reader.living(who.id)) else ()
    return next((row.name for row in rows if row.who == who), "")


def open_sheet(id: str) -> Offer:
    return Offer("Open the sheet", OpenDialog(ShowSheet(id)))


def _of_character(character: Character, offer: Offer) -> Offer:
    """An offer of the character's sheet, for use away from it."""
    if isinstance(offer.action, OpenDialog):
        return offer._replace(action=offer.action._replace(record=character.id))
    return offer


def _when_down(reader: CampaignReader, character: Character) -> Offer:
    offer = _of_character(character, reader.rules.offers.when_down(character))
    return offer._replace(icon="skull", style="danger")


def _block(reader: CampaignReader, row: PartyRow, *, in_fight: bool) -> list[Offer]:
    """In a fight it is short, and leaves the HP bar in view."""
    if not row.block:
        return []
    offer = Offer(
        row.block,
        Command.of(damage.block, reader, row.who.id),
        icon="shield",
        style="plain",
        tooltip=row.block,
        accessible_name=f"{row.block}: {row.name}",
    )
    return [offer._replace(label="Block", icon="", style="link") if in_fight else offer]


def _hp_after(reader: CampaignReader, character: Character, who: Who, blow: Damage) -> int:
    rules = reader.rules.characters
    hurt = rules.hurt(character, who.companion, blow).state
    return next(row.hp for row in rules.rows(hurt) if row.who == who)


def row_menu(reader: CampaignReader, who: Who) -> Menu:
    """What the GM can do with a character, a companion or a foe."""
    if foe := by_id(reader.fight.foes, who.id):
        return _foe_menu(reader, foe)
    character = None if who.companion else reader.living(who.id)
    return _member_menu(reader, character) if character else [open_sheet(who.id)]


def _condition_lines(add: Command, end: Command, present: Sequence[str]) -> Iterator[Offer]:
    question = Question("condition", "Condition", "line", hint="Stunned, bleeding, prone…")
    yield Offer("Add a condition…", Ask.fixed(Form, "Add a condition", add, [question], "Add"))
    for name in present[:_MOST_CONDITIONS]:
        yield Offer(f"End {shorten(name, 40)}", end.given(condition=name))


def _member_menu(reader: CampaignReader, character: Character) -> Menu:
    game, id = reader.rules, character.id
    afflict = Command.of(party.afflict, reader, id, "")
    relieve = Command.of(party.relieve, reader, id, "")
    same_rules = Offer("Use the campaign’s house rules", Command.of(party.apply_rules, reader))
    return [
        open_sheet(id),
        *(_of_character(character, offer) for offer in game.offers.member(character)),
        Offer("Hand something over…", OpenDialog(HandOver(id))),
        *_condition_lines(afflict, relieve, game.characters.conditions(character)),
        *([same_rules] if character.rules != reader.campaign.rules else []),
        None,
        Offer("Record a death…", Ask.fixed(death_form, character)),
        Offer("Retire", Command.of(retire, id)),
        Offer("Leave the campaign", Command.of(party.leave, reader, id), gm_tool=True),
    ]


def foe_rows(reader: CampaignReader, audience: Audience = GM) -> list[RowView]:
    """Players see only revealed foes, and none of their numbers."""
    fight, foes, house_rules = reader.fight, reader.rules.foes, reader.campaign.rules
    if audience != GM:
        seen = [_revealed_row(foe) for foe in fight.foes if foe.revealed]
        # The order of the GM's list would tell of those in between.
        return [RowView(row) for row in sorted(seen, key=lambda row: natural_key(row.name))]

    def view(foe: Foe) -> RowView:
        row = foes.row(foe, house_rules)
        if not foe.standing:
            row = row._replace(detail="", tags=_revealed_row(foe).tags)
        elif foe.revealed and foe.public_name != foe.name:
            row = row._replace(detail=join_with_dots(f"Seen as {foe.public_name}", row.detail))
        buttons = _block(reader, row, in_fight=True)
        return RowView(row, lambda blow: foes.hurt(foe, blow, house_rules)[0].hp, buttons, foe)

    return list(map(view, fight.foes))


def traits(foe: Foe) -> str:
    """Its moves and notes, in short. If it has none, any text that it was read from."""
    notes, _, source = foe.notes.partition(CONVERTED)
    words = join_with_dots(*foe.special_moves(), *notes.splitlines())
    return shorten(words or source.split(":", 1)[-1].strip(), _LONGEST_TRAITS)


def traits_by_kind(reader: CampaignReader) -> list[str]:
    """A line for each kind of foe that still stands, and has any."""
    kinds = {fights.name_and_number(foe.name)[0]: foe for foe in reader.fight.foes if foe.standing}
    return [f"{name}: {words}" for name, foe in kinds.items() if (words := traits(foe))]


def _revealed_row(foe: Foe) -> PartyRow:
    tag = Tag(foe.outcome.title(), "muted" if foe.hp else "bad")
    if foe.standing:
        tag = Tag("Hurt") if foe.hp < foe.max_hp else Tag("Unhurt", "muted")
    return _bare_row(foe.id, foe.public_name, tag)


def _foe_menu(reader: CampaignReader, foe: Foe) -> Menu:
    fight, id = reader.fight, foe.id
    afflict = Command.of(fights.add_condition, reader, id)
    relieve = Command.of(fights.end_condition, reader, id, "")
    gone = [one.id for one in fight.foes if not one.standing]
    clear = Offer("Remove all who are down or out", Command.of(fights.remove, reader, gone))
    reveal = Command.of(fights.reveal, reader, [id], not foe.revealed)
    return [
        Offer("Edit…", Ask.of(_foe_form, reader, id)),
        Offer("Hide from the players" if foe.revealed else "Reveal to the players", reveal),
        *_condition_lines(afflict, relieve, reader.rules.foes.conditions(foe)),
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
        Question("alias", "Name that players see", "line", hint="Blank for its own."),
        Question("armor", "Armor", "line", hint=rules.armor_hint),
        Question("attacks", "Attacks", "line", hint=rules.attacks_hint),
        Question("notes", "Notes", "text"),
    ]


def _foe_form(campaign: Campaign, asking: Asking, id: str) -> Form:
    """It follows the foe, whom a phone may hit while it is open."""
    reader = CampaignReader(asking.viewer.library, campaign.id)
    foe = fights.one_of(reader.fight.foes, id)
    rules = reader.rules.foes
    texts = rules.typed_armor(foe), rules.typed_attacks(foe), foe.notes
    kind = shorten(fights.name_and_number(foe.name)[0], 20)
    alike = "Its armor, attacks and notes, in the bestiary too."
    questions = [
        Question("name", "Name", "line"),
        Question("hp", "HP", "number", most=MAX_FOE_HP),
        Question("max_hp", "Maximum HP", "number", least=1, most=MAX_FOE_HP, beside=True),
        *foe_questions(rules),
        Question("all_alike", f"The same for every {kind}", "tick", hint=alike),
    ]
    command = Command.of(fights.edit_foe, reader, foe.id, foe.name, foe.hp, foe.max_hp, *texts)
    command = command.given(alias=foe.alias)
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
            (words, offer._replace(label=f"{what}…", accessible_name=f"Settle {what}: {names[id]}"))
        )
    ways_on = [Offer("Heal anyway", heal.given(anyway=True), style="plain")]
    if others := [who for who in targets if who.companion or who.id not in open_now]:
        ways_on.append(Offer("Heal only the others", heal.given(targets=others), style="primary"))
    intro = f"Any HP would put them back on their feet, with {what} left unsettled."
    return Unsettled(f"{what} comes first", intro, questions, ways_on)
