"""From typed words to offers, for Ctrl+K and `bedroll do`."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from bedroll.core.audience import GM
from bedroll.core.base.amounts import DICE, Amount, read_amount, read_number
from bedroll.core.base.digits import plain_digits
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import MAX_NAME
from bedroll.core.base.names import distinct_names
from bedroll.core.base.record import Record
from bedroll.core.base.text import figure, fold, listed, normalize_for_search, shorten, stack
from bedroll.core.commands.command import Command
from bedroll.core.commands.dice_and_notes import add_note, roll_dice, roll_in_secret
from bedroll.core.commands.table_rolls import roll_on_table
from bedroll.core.reading.reading import Reading, check_length, not_used
from bedroll.core.reading.words import singular
from bedroll.core.storage.kinds import campaign_of
from bedroll.core.storage.library import Listed
from bedroll.core.views.offers import MONEY_UNITS, TICKED, Offer, ShortCommand
from bedroll.core.views.viewer import Viewer

T = TypeVar("T")

_DICE = re.compile(rf"\(?{DICE}(?:{DICE}|[\dx+\-,() ])*+")
_WORD_AND_AMOUNT = re.compile(r"([^\W\d]+?) ?((?:[=+(-]|d?\d|d%).*)")
_IN_SECRET = re.compile(rf"^(?:roll )?(\(?{DICE}.*?) (?:in )?secret(?:ly)?$")
_MONEY = re.compile(rf"([\d(d][\dd,()x+ -]*?) ?(?:{'|'.join(MONEY_UNITS)})")
_COUNT_AND_THING = re.compile(r"([\d,]+) (.+)")


class TypedWords:
    """What can be typed about one record. Words that start well and go wrong are `Refused`."""

    def __init__(
        self, viewer: Viewer, record: Record, offers: Iterable[Offer | ShortCommand]
    ) -> None:
        self._viewer, self._record = viewer, record
        every = [*offers, *_for_any_game(record), *_tables(viewer, record)]
        self.offers = [one for one in every if isinstance(one, Offer)]
        shorts = [one for one in every if isinstance(one, ShortCommand)]
        self._gifts = [one for one in shorts if one.thing]
        self._shorts = [one for one in shorts if not one.thing]

    def hints(self) -> list[tuple[ShortCommand, str]]:
        """Each short command, and what follows its word: `N`, `DICE`, `TEXT` and so on."""
        hints = [(one, _placeholder(one)) for one in self._shorts]
        giving = [one._replace(title="Give {}") for one in self._gifts[:1]]
        return hints + [(one, "[N] ITEM to WHO") for one in giving]

    def with_amount(self, text: str) -> list[Offer]:
        """`dmg 6`, `dmg 6 to Fen`, `d6+1`. A word's start will do, but a whole word comes first."""
        typed = _IN_SECRET.sub(r"secret \1", plain_digits(text))
        parts = _WORD_AND_AMOUNT.fullmatch(f"roll {typed}" if _DICE.fullmatch(typed) else typed)
        if not parts:
            return []
        shorts = list(filter(_takes_amount, self._shorts))
        if whole := [one for one in shorts if parts[1] in one.words]:
            return [_given_amount(one, parts[2]) for one in whole]
        started = [one for one in shorts if any(word.startswith(parts[1]) for word in one.words)]
        with suppress(Refused):
            return [_given_amount(one, parts[2]) for one in started]
        return []

    def with_text(self, text: str) -> list[Offer]:
        """`add rope`, `note Owes 5s`, `give 2 torch to Fen`. `add a condition` is an offer."""
        word, rest = _first_word(text)
        if _labelled(text, self.offers):
            return []
        if rest and word == "give":
            return [self._give(rest)]
        return [
            _given_text(one, rest)
            for one in self._shorts
            if rest and word in one.words and not _takes_amount(one)
        ]

    def reading(self, text: str) -> Reading:
        """How a word such as `foe` reads the text after it. Most have nothing to tell."""
        word, rest = _first_word(text)
        reads = next((one.reads for one in self._shorts if word in one.words), None)
        return reads(rest) if reads and rest and not self.named(text) else Reading()

    def named(self, text: str) -> list[Offer]:
        """The offers that have just this name, such as `dagger` or `roll dex`."""
        names = {normalize_for_search(text), normalize_for_search(text).removeprefix("roll ")}
        return [
            one
            for one in self.offers
            if names.intersection(map(normalize_for_search, one.short_names))
        ]

    def offer(self, text: str, more: Callable[[], Iterable[Offer]] = tuple) -> Offer:
        """The one offer that the words mean, where no list can be shown to choose from.

        `more` gives others, which only their whole labels name.
        """
        direct = [one for one in self.offers if one.command or one.ask]
        found = (
            self.named(text)
            or self.with_amount(text)
            or _labelled(text, direct)
            or _labelled(text, more())
            or self.with_text(text)
        )
        if not found:
            self._require_rest(text)
            names = [(name, one) for one in direct for name in one.short_names]
            found = _called(normalize_for_search(text).removeprefix("roll "), names) or _labelled(
                text, self.offers
            )
        if not found and _first_word(text)[1]:  # One word alone could start too many.
            found = _called(text, [(one.list_label, one) for one in direct])
        if not found:
            raise Refused(f"Nothing on offer for {self._record.name} is called {_quoted(text)}.")
        offer: Offer = _only(text, {one.list_label: one for one in reversed(found)})
        return offer

    def _require_rest(self, text: str) -> None:
        word, rest = _first_word(text)
        for short, placeholder in self.hints():
            if word in short.words and not (rest and word == "roll"):
                if rest:
                    read_amount(rest)
                raise Refused(f"Type it as “{word} {placeholder}”.")

    def _give(self, text: str) -> Offer:
        """An item's or a character's name may hold "to", so each place is tried."""
        refusal = Refused("Type it as “give [N] ITEM to WHO”.")
        check_length(text, 2 * MAX_NAME + 30, "a thing and a name")
        for to in re.finditer(r"(?<= )to(?= )", text, re.IGNORECASE):
            try:
                gift, what = self._money(before := text[: to.start()].strip()) or self._gift(before)
                id, name = self._receiver(text[to.end() :].strip())
            except Refused as error:
                refusal = error
            else:
                return Offer(f"Give {what} to {name}", gift.given(to=id), icon="gift")
        raise refusal

    def _money(self, text: str) -> tuple[Command, str] | None:
        """`10 coins`, `10s` or `2d6 silver`, unless a thing has that name."""
        purse = next((one for one in self._gifts if _takes_amount(one)), None)
        found = _MONEY.fullmatch(plain_digits(text))
        if not (purse and found) or any(fold(one.thing) == fold(text) for one in self._gifts):
            return None
        amount = read_amount(found[1])
        return _given(purse, amount), f"{amount.words} {purse.thing}"

    def _gift(self, text: str) -> tuple[Command, str]:
        """A number in front is a quantity, unless it is part of the name, as in `50 ft rope`."""
        things = [(one.thing, one) for one in self._gifts if not _takes_amount(one)]
        counted = _COUNT_AND_THING.fullmatch(text)
        quantity = 1
        if counted and not any(
            normalize_for_search(name).startswith(normalize_for_search(text)) for name, _ in things
        ):
            quantity, text = read_number(counted[1]), counted[2]
        singulars = (text, singular(text), text.removesuffix("s"))
        found = next(filter(None, (_called(one, things) for one in singulars)), None)
        if not found:
            raise Refused(f"{self._record.name} has no {_quoted(text)} to give.")
        alike = {fold(one.thing): one for one in reversed(found)}.values()
        gift = _only(text, {one.thing: one for one in alike})
        return gift.command.given(quantity=quantity), stack(gift.thing, quantity)

    def _receiver(self, text: str) -> tuple[str, str]:
        people = self._people()
        labels = distinct_names(people)
        found = [
            one for one in people if text == one.id or fold(text) == fold(one.name)
        ] or _called(text, [(labels[one.id], one) for one in people])
        if not found:
            raise Refused(f"No one called {_quoted(text)} can be given it.")
        id = _only(text, {f"{labels[one.id]}, id {one.id}": one.id for one in found})
        return id, labels[id]

    def _people(self) -> list[Listed]:
        record, library = self._record, self._viewer.library
        if record.kind == "campaign":
            return library.listed("character", campaign=record.id, status="alive")
        return self._viewer.others(record.id)


def in_secret(offer: Offer) -> Offer | None:
    """The same roll in secret, if the offer is an open roll of any dice."""
    if not (offer.command and offer.command.type.function is roll_dice):
        return None
    secret = Command.of(roll_in_secret, offer.command.record, **offer.command.arguments)
    return offer._replace(label=f"{offer.label} in secret", action=secret, icon="eye-off")


def _for_any_game(record: Record) -> Iterable[ShortCommand]:
    yield ShortCommand(("roll",), "Roll {}", Command.of(roll_dice, record, Amount()), "dices")
    secret = Command.of(roll_in_secret, record, Amount())
    yield ShortCommand(("secret",), "Roll {} in secret", secret, "eye-off")
    if record.kind == "character":
        note = Command.of(add_note, record, "")
        yield ShortCommand(("note",), "Add “{}” to the notes", note, "feather", "text")


def _tables(viewer: Viewer, record: Record) -> Iterable[Offer]:
    """The GM's own roll tables, and those in packs."""
    if viewer.audience != GM:
        return
    campaign = campaign_of(record)
    own = viewer.library.listed("table", campaign=campaign) if campaign else []
    for table in (*own, *viewer.content(record.game).roll_tables):
        name, roll = table.name, Command.of(roll_on_table, record, table.id)
        yield Offer(f"Roll on {name}", roll, icon="dices", keywords="table", short_names=(name,))
        yield Offer(
            f"Roll on {name} in secret",
            roll.given(secret=True),
            icon="eye-off",
            keywords="table",
            short_names=(f"secret {name}",),
        )


def _takes_amount(short: ShortCommand) -> bool:
    return short.command.type.parameters[short.argument].annotation is Amount


def _placeholder(short: ShortCommand) -> str:
    if short.targets:
        return "N [to WHO]"
    if _takes_amount(short):
        return "DICE" if short.command.type.function in (roll_dice, roll_in_secret) else "N"
    return short.placeholder or short.argument.upper()


def _given(short: ShortCommand, value: object) -> Command:
    return short.command.given(**{short.argument: value})


def _given_text(short: ShortCommand, text: str) -> Offer:
    """Its label tells how the text is read, and its `tooltip` what was not used."""
    reading = short.reads(text) if short.reads else Reading((text,))
    label = short.title.format(shorten("; ".join(reading.understood), 100 if short.reads else 60))
    unused = shorten(not_used(reading.unused), 30)
    return Offer(label, _given(short, text), icon=short.icon, tooltip=unused)


def _with_target(short: ShortCommand, name: str) -> ShortCommand:
    """The command for the one of its `targets` that has this name, or only starts so."""
    targets = short.targets() if short.targets else ()
    if not (found := _called(name, [(one[0], one) for one in targets])):
        raise Refused(f"No one in the party or the fight is called {_quoted(name)}.")
    whole, target = _only(name, {one[0]: one for one in found})
    escaped = whole.replace("{", "{{").replace("}", "}}")
    title = short.title.replace(TICKED, escaped)
    return short._replace(title=title, command=short.command.given(targets=[target]))


def _given_amount(short: ShortCommand, text: str) -> Offer:
    """Its `tooltip` is the range of any dice, or the total that it changes."""
    if short.targets and " to " in text:
        text, name = text.split(" to ", 1)
        short = _with_target(short, name.strip())
    amount = read_amount(_without_unit(text, short.units))
    value = amount.starting_from(short.current or 0)
    about = f"now {figure(short.current)}" if amount.signed and short.current is not None else ""
    if amount.dice:
        about = " to ".join(map(figure, value.span()))
    label = short.title.format(value.words)
    return Offer(label, _given(short, amount), icon=short.icon, tooltip=about)


def _without_unit(text: str, units: Sequence[str]) -> str:
    """The s of `5 hits` is no unit."""
    return re.sub(rf"(?<=[\d)%]) ?(?:{'|'.join(units)})$", "", text)


def _first_word(text: str) -> tuple[str, str]:
    word, rest, *_ = *text.split(maxsplit=1), "", ""
    return plain_digits(word), rest.strip()


def _labelled(text: str, offers: Iterable[Offer]) -> list[Offer]:
    wanted = normalize_for_search(text.removesuffix("…"))
    return [
        one for one in offers if normalize_for_search(one.list_label.removesuffix("…")) == wanted
    ]


def only_one_called(text: str, names: Sequence[tuple[str, T]], what: str) -> T:
    """The value that has this name, or the only one whose name starts so."""
    found = _called(text, [(name, (name, value)) for name, value in names])
    if not found:
        raise Refused(f"No {what} is called {_quoted(text)}.")
    if all(value == found[0][1] for _, value in found):
        return found[0][1]
    return _only(text, dict(found))


def _called(text: str, names: Sequence[tuple[str, T]]) -> list[T]:
    """Those with just this name or, if there are none, with words that start as the typed do."""
    wanted = normalize_for_search(text)
    if exact := [one for name, one in names if normalize_for_search(name) == wanted]:
        return exact
    starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in wanted.split()]
    return [
        one
        for name, one in names
        if starts and all(s.search(normalize_for_search(name)) for s in starts)
    ]


def _only(text: str, found: dict[str, T]) -> T:
    """`found` is keyed by what tells them apart, so those that nothing tells apart count once."""
    if len(found) > 1:
        choices = listed(map(_quoted, sorted(found)[:8]), "or")
        raise Refused(f"{_quoted(text)} could mean {choices}.")
    return next(iter(found.values()))


def _quoted(text: str) -> str:
    return f"“{shorten(text, 80)}”"
