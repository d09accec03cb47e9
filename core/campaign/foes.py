"""Where a foe comes from: what the GM types, a kept one, or a pack. And how one is edited."""

from collections.abc import Sequence
from typing import Any

from bedroll.core.base.amounts import Amount
from bedroll.core.base.errors import Refused
from bedroll.core.base.model import by_id
from bedroll.core.base.text import fold, loose, one_line, shorten
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Foe

_CATALOGS: dict[str, tuple[Any, Sequence[Foe]]] = {}
"""For each game, its latest tables with the foes that were made from them."""


def catalog(reader: CampaignReader) -> Sequence[Foe]:
    """The foes of the game's packs, homebrew included."""
    content, game = reader.content, reader.campaign.game
    if _CATALOGS.get(game, (None,))[0] is not content:
        _CATALOGS[game] = content, reader.rules.foes.catalog(content)
    return _CATALOGS[game][1]


def known(reader: CampaignReader) -> list[Foe]:
    """The kept foes, then those of the packs that have other names."""
    kept = reader.bestiary.foes
    names = {fold(foe.name) for foe in kept}
    return [*kept, *(foe for foe in catalog(reader) if fold(foe.name) not in names)]


def called(reader: CampaignReader, name: str) -> Foe | None:
    return next((foe for foe in known(reader) if fold(foe.name) == fold(one_line(name))), None)


def starting_with(reader: CampaignReader, text: str) -> list[Foe]:
    """Known foes whose name starts so, then those with a later word that does."""
    typed = loose(one_line(text))
    found = [foe for foe in known(reader) if typed and f" {typed}" in f" {loose(foe.name)}"]
    return sorted(found, key=lambda foe: (not loose(foe.name).startswith(typed), len(foe.name)))


def with_id(reader: CampaignReader, id: str) -> Foe:
    if foe := by_id((*reader.bestiary.foes, *catalog(reader)), id):
        return foe
    raise Refused("That foe is no longer here.")


def hp_fields(hp: Amount) -> dict[str, Any]:
    """Of a foe that has not entered yet. Any dice are kept, for each like it to roll."""
    most = hp.span()[1]
    return {"hp": most, "max_hp": most, "hit_dice": hp if hp.dice else None}


def typed(reader: CampaignReader, name: str, hp: Amount | None, armor: str) -> Foe:
    """A known name brings its attacks. With no HP, `name` is a known one or a stat line."""
    rules, like = reader.rules.foes, called(reader, name)
    if hp is None:
        foe = like or rules.from_text(name, reader.content)
        if foe is None:
            raise Refused(f"Type the HP of “{shorten(one_line(name) or 'Foe', 40)}”.")
        return rules.with_armor(foe, armor, reader.content) if armor.strip() else foe
    foe = like or rules.model.checked(name=one_line(name) or "Foe", **hp_fields(hp))
    return edited(reader, foe.but(**hp_fields(hp)), armor, rules.typed_attacks(foe), foe.notes)


def edited(reader: CampaignReader, foe: Foe, armor: str, attacks: str, notes: str) -> Foe:
    """Texts that are as the foe has them are not read again, so broken armor stays broken."""
    rules = reader.rules.foes
    if armor != rules.typed_armor(foe):
        foe = rules.with_armor(foe, armor, reader.content)
    if attacks != rules.typed_attacks(foe):
        foe = rules.with_attacks(foe, attacks, reader.content)
    return foe.but(notes=notes)
