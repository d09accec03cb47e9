"""Three-way merge of two copies of a record, by field, list entry and paragraph.

A model says how its fields merge in `totals`, `linked` and `transient`. Things, money and awards
are never asked about here, and only roughly added up: `core.balance` settles them afterwards.
"""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Final, Generic, Literal, NamedTuple

from pydantic.fields import FieldInfo

from bedroll.core.base.errors import Refused
from bedroll.core.base.merge_text import Paragraphs, merge_text, without_repeats
from bedroll.core.base.model import MAX_NUMBER, MAX_PROSE, Model, field_limit, field_words
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import R
from bedroll.core.base.text import capital, shorten

Side = Literal["mine", "theirs", "combined", "base"]

UNKNOWN: Final[Any] = object()
"""The base of a value when the two copies have no known version in common."""


class Conflict(NamedTuple):
    """A value of None is a list entry that is absent, and a dict holds linked fields."""

    key: str
    """The same whenever these copies are merged, and different for each conflict."""
    label: str
    path: tuple[str, ...]
    """The fields and list entries that lead to it."""
    mine: Any
    theirs: Any
    base: Any = UNKNOWN
    combined: Any = None
    """What keeping both changes gives, where that is possible."""

    def value(self, side: Side) -> Any:
        """Mine, if this conflict has no such side."""
        if side == "combined" and self.combined is not None:
            return self.combined
        if side == "base" and self.base is not UNKNOWN and self.mine != self.theirs:
            return self.base
        return self.theirs if side == "theirs" else self.mine


@dataclass(frozen=True)
class Merged(Generic[R]):
    record: R
    conflicts: tuple[Conflict, ...]
    """All of them, settled or not."""
    warnings: tuple[str, ...]


def merge(
    base: R | None,
    mine: R,
    theirs: R,
    choices: Mapping[str, Side] | None = None,
    default: Side = "mine",
    *,
    is_exact: bool = True,
) -> Merged[R]:
    """`mine` with the changes from `base` to `theirs`. With no base, each difference conflicts.

    `choices` settles conflicts by their keys, and `default` the rest. To reverse an old step,
    merge with the state after it as `base` and the state before it as `theirs`. Unless the base
    `is_exact`, both copies may share changes that it lacks, and so totals are not added up.
    """
    merger = _Merger(choices or {}, default, has_base=base is not None, is_exact=is_exact)
    record = merger.value(_Place(mine.id, ""), UNKNOWN if base is None else base, mine, theirs)
    return Merged(record, tuple(merger.conflicts), tuple(merger.warnings))


class _Place(NamedTuple):
    key: str
    label: str
    path: tuple[str, ...] = ()

    def inside(self, key: object, words: str) -> "_Place":
        label = ", ".join(filter(None, (self.label, words)))
        return _Place(f"{self.key}/{key}", capital(label), (*self.path, str(key)))


class _Merger:
    def __init__(
        self,
        choices: Mapping[str, Side],
        default: Side,
        *,
        has_base: bool = True,
        is_exact: bool = True,
    ) -> None:
        self._choices = choices
        self._default = default
        self._has_base = has_base
        self._is_exact = is_exact
        self.conflicts: list[Conflict] = []
        self.warnings: list[str] = []

    def _ask(self, place: _Place, base: Any, mine: Any, theirs: Any, combined: Any = None) -> Any:
        self.conflicts.append(conflict := Conflict(*place, mine, theirs, base, combined))
        return conflict.value(self._choices.get(place.key, self._default))

    def value(self, place: _Place, base: Any, mine: Any, theirs: Any) -> Any:
        if base in (mine, theirs):
            return theirs if mine == base else mine
        if isinstance(mine, Model) and type(mine) is type(theirs):
            return self._model(place, base if type(base) is type(mine) else UNKNOWN, mine, theirs)
        if _is_list(mine) and _is_list(theirs) and (base is UNKNOWN or _is_list(base)):
            return self._list(place, base, mine, theirs)
        return mine if mine == theirs else self._ask(place, base, mine, theirs)

    def _model(self, place: _Place, base: Any, mine: Model, theirs: Model) -> Model | None:
        """None for a stack that the two sides have emptied between them."""
        asked = len(self.conflicts)
        fields = self._linked(place, base, mine, theirs)
        balanced = (mine.money_field, mine.count_field, mine.awards_field)
        for name, info in type(mine).model_fields.items():
            if name in fields:
                continue
            was, ours, others = (getattr(one, name, UNKNOWN) for one in (base, mine, theirs))
            if was in (ours, others):
                fields[name] = others if ours == was else ours
                continue
            inside = place.inside(name, info.title or field_words(name))
            if name in mine.transient:
                fields[name] = ours
            elif name in balanced and self._has_base and isinstance(ours, int):
                least = 0 if name == mine.count_field else field_limit(info, "ge")
                total = ours if was is UNKNOWN or ours == others else ours + others - was
                fields[name] = _within(total, least, field_limit(info, "le"))
            elif name in balanced and self._has_base:
                fields[name] = _Merger({}, "mine").value(inside, was, ours, others)
            elif name in mine.totals and was is not UNKNOWN and self._is_exact:
                fields[name] = self._total(inside, info, was, ours, others)
            elif isinstance(ours, str) and field_limit(info, "max_length") == MAX_PROSE:
                fields[name] = self._text(inside, was, ours, others)
            else:
                fields[name] = self.value(inside, was, ours, others)
        if isinstance(base, Portable) and base.count and fields.get(base.count_field) == 0:
            return None
        try:
            return mine.but(**fields)
        except Refused:  # Each side is valid, and the two together pass a limit.
            del self.conflicts[asked:]
            whole: Model = self._ask(place, base, mine, theirs)
            return whole

    def _linked(self, place: _Place, base: Any, mine: Model, theirs: Model) -> dict[str, Any]:
        """The fields of each linked group that both sides changed, and not only in its totals."""
        settled: dict[str, Any] = {}
        for group in mine.linked if base is not UNKNOWN else ():
            was, ours, others = (
                {n: getattr(one, n) for n in group} for one in (base, mine, theirs)
            )
            changed = {name for name in group if not was[name] == ours[name] == others[name]}
            if was not in (ours, others) and changed - mine.totals:
                inside = place.inside("+".join(group), field_words(group[0]))
                settled |= ours if ours == others else self._ask(inside, was, ours, others)
        return settled

    def _total(self, place: _Place, info: FieldInfo, base: int, mine: int, theirs: int) -> int:
        """Both changes count. The very same change may be one event, so that is asked."""
        total = mine + theirs - base
        held = _within(total, field_limit(info, "ge"), field_limit(info, "le"))
        if mine == theirs != held:
            chosen: int = self._ask(place, base, mine, theirs, held)
            return chosen
        if held != total and mine != theirs:
            self.warnings.append(
                f"{place.label}: the two copies’ changes come to {total:,}, so it is {held:,}."
            )
        return held

    def _text(self, place: _Place, base: Any, mine: str, theirs: str) -> str:
        collided = []

        def settle(start: int, was: Paragraphs, ours: Paragraphs, others: Paragraphs) -> Paragraphs:
            collided.append(start)
            sides = (was, ours, others, ours + others if ours and others else None)
            chosen: Paragraphs = self._ask(place.inside(start, ""), *sides)
            return chosen

        if base is not UNKNOWN:
            merged = merge_text(base, mine, theirs, settle)
            is_plain = self._is_exact and not collided
            return merged if is_plain else without_repeats(merged, mine, theirs)
        both = f"{mine}\n{theirs}" if mine and theirs else None
        return mine if mine == theirs else self._ask(place, base, mine, theirs, both)

    def _list(self, place: _Place, base: Any, mine: Any, theirs: Any) -> tuple[Any, ...]:
        was, ours, others = _keyed(() if base is UNKNOWN else base), _keyed(mine), _keyed(theirs)
        shared = was.keys() & ours.keys() & others.keys()
        old, our, other = ([key for key in one if key in shared] for one in (was, ours, others))
        merged = []
        for key in others | ours if old == our != other else ours | others:
            entry = ours.get(key, others.get(key))
            inside = place.inside(key, shorten(str(getattr(entry, "name", entry)), 50))
            if isinstance(entry, Model) and not hasattr(entry, "name"):
                inside = place.inside(key, "")
            before = UNKNOWN if base is UNKNOWN else was.get(key)
            merged.append(self._entry(inside, before, ours.get(key), others.get(key)))
        return tuple(entry for entry in merged if entry is not None)

    def _entry(self, place: _Place, base: Any, mine: Any, theirs: Any) -> Any:
        """Where one side parted with a whole stack, what the other side added to it is left."""
        kept = theirs if mine is None else mine
        if None in (mine, theirs) and isinstance(base, Portable):
            if kept.count > base.count:
                return kept.with_count(kept.count - base.count)
            return None if kept.with_count(base.count) == base else kept
        if total := _sole_total(kept):
            # Such as the coins left in one place: to be absent is to be 0.
            empty = kept.model_copy(update={total: 0})
            if base is None and mine and theirs:
                base = empty
            elif isinstance(base, Model) and None in (mine, theirs):
                if (more := getattr(kept, total) - getattr(base, total)) > 0:
                    return kept.but(**{total: more})
                if kept.but(**{total: getattr(base, total)}) == base:
                    return None
        return self.value(place, base, mine, theirs)


def _within(number: int, least: int | None, most: int | None) -> int:
    return min(number if least is None else max(number, least), most or MAX_NUMBER)


def _sole_total(entry: Any) -> str | None:
    """The one running total of an entry that is no item, if it has just one and it starts at 0."""
    if isinstance(entry, Model) and not isinstance(entry, Portable) and len(entry.totals) == 1:
        (name,) = entry.totals
        return name if type(entry).model_fields[name].default == 0 else None
    return None


def _is_list(value: Any) -> bool:
    """A tuple of numbers, such as a roll's faces, is one value."""
    return isinstance(value, tuple) and not any(isinstance(entry, int) for entry in value)


def _keyed(entries: tuple[Any, ...]) -> dict[str, Any]:
    """Entries by id, or else by name, or else by value. Equal ones are told apart by number."""
    seen: Counter[Hashable] = Counter()
    keyed = {}
    for entry in entries:
        key = getattr(entry, "id", None) or getattr(entry, "name", entry)
        seen[key] += 1
        keyed[f"{key}#{seen[key]}"] = entry
    return keyed
