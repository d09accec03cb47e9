"""Merging one record from a file: what its sender may change, and checking the result."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from bedroll.core.base.merge import Merged, Side, merge
from bedroll.core.base.model import Model
from bedroll.core.base.record import Record
from bedroll.core.exchange import secrets
from bedroll.core.exchange.ancestry import Ancestry, Base
from bedroll.core.exchange.bundle import Copy, ImportedFile
from bedroll.core.exchange.fingerprints import fingerprinted
from bedroll.core.exchange.holdings import count_holdings
from bedroll.core.exchange.notebooks import Notebooks
from bedroll.core.exchange.past_copies import PastCopy
from bedroll.core.exchange.players_copy import is_players_copy
from bedroll.core.secrets import keepers, with_entry_secrets, with_secrets
from bedroll.core.storage import history
from bedroll.core.storage.kinds import campaign_of, gm_only
from bedroll.core.storage.library import Library
from bedroll.core.storage.lineages import Lineage

_TABLE_FIELDS = frozenset({"campaign", "rules", "gm_only", "handout", "on_screen"})
"""What only the GM changes in a campaign, beside secrets."""


class Sender(NamedTuple):
    """How the sender of a record stands to this library."""

    is_player: bool
    """The file says so."""
    is_gm: bool
    is_overruled: bool
    """Whether the secrets here stand, whatever the file says of them."""
    saw_secrets: bool
    to_player: bool
    """Whether the campaign here is a player's copy."""
    campaign_is_here: bool
    sends_campaign: bool

    def may_send(self, record: Record, *, is_new: bool) -> bool:
        """For a player. A session of theirs would cut the GM's recaps in two."""
        for_the_gm = gm_only(record) or (is_new and record.kind == "session")
        return self.to_player or not self.campaign_is_here or not for_the_gm

    def brings_back(self, copy: Copy, ancestry: Ancestry) -> bool:
        """Whether the record comes out of the bin here."""
        if self.to_player:
            return self.is_gm and not ancestry.is_superseded(copy.lineage)
        if self.campaign_is_here:
            return not (self.is_overruled or self.sends_campaign)
        return not (self.is_player and campaign_of(copy.record))


def sender_of(library: Library, copy: Copy, file: ImportedFile) -> Sender:
    """A file that lacks secrets is a player's if it says so, or if its campaign began here."""
    campaign = campaign_of(copy.record) or ""
    here = bool(campaign and library.entry(campaign))
    whole = copy.is_gms_whole
    to_player = bool(campaign) and is_players_copy(library, campaign)
    founded_here = here and not history.was_imported(library, campaign)
    return Sender(
        is_player=copy.by_player,
        is_gm=whole or not (copy.by_player or founded_here),
        is_overruled=not (whole or to_player),
        saw_secrets=whole and file.format > 1 and not copy.by_former_player,
        to_player=to_player,
        campaign_is_here=here,
        sends_campaign=campaign in file.copies,
    )


def with_edit_mark(ancestry: Ancestry, copy: Copy) -> Copy:
    """A copy that was edited after it was written, by hand or in a PDF's form, as a new version.

    Its mark comes from its contents, so importing it twice changes nothing. It follows the earlier
    edits of the same file, so that a sheet which is filled in further is not counted twice.
    """
    record, head = copy.record, copy.lineage.head
    if copy.base is not None:
        ancestry.learn([PastCopy.of(copy.lineage, copy.base)])
    written = copy.base or ancestry.at_mark(head, type(record))
    if written is None or type(written) is not type(record):
        return copy
    written = fingerprinted(written)
    now = with_secrets(fingerprinted(record), written)
    earlier = [mark for mark in ancestry.lineage.marks if mark.startswith(f"{head}~")]
    is_pack = record.kind == "pack"
    if now == written and not (is_pack and earlier):
        return copy
    mark = f"{head}~{sha256(now.model_dump_json().encode()).hexdigest()[:10]}"
    if is_pack:  # Its author may well go back to what it once said.
        mark = next(one for n in count() if (one := f"{mark}-{n}") not in earlier)
    elif mark in earlier:
        earlier = []
    relayed = (*copy.relayed, PastCopy.of(copy.lineage, written))
    return copy._replace(lineage=Lineage.of([mark, *earlier]) | copy.lineage, relayed=relayed)


class Reconciled(NamedTuple):
    merged: Merged[Record]
    base: Base | None
    theirs: Record
    """With whatever the sender has no say in as it is here."""
    has_news: bool
    """Whether the copy holds any change not seen here, even one that is overruled or undone."""


def reconcile(
    ancestry: Ancestry,
    mine: Record,
    copy: Copy,
    placed: Record,
    sender: Sender,
    known: dict[str, Model],
    choices: Mapping[str, Side],
    default: Side,
    notebooks: Notebooks | None,
) -> Reconciled:
    base = ancestry.base(mine, placed, copy.lineage)
    seen = copy.lineage.head in ancestry.lineage
    if base is None and copy.base is not None and not seen:
        base = Base(copy.base, copy.lineage, count_holdings(copy.base))
    has_news = not seen and (
        base is None
        or copy.lineage.has_edits_beyond(ancestry.lineage)
        or with_secrets(copy.record, base.record) != base.record
    )
    mine_alone = secrets.unsaid_secrets(mine, placed, from_player=sender.is_overruled)
    mine_alone |= _table_fields(mine, placed, sender)
    held = ChainMap(known, keepers([base.record] if base else []))

    def guarded(record: Record) -> Record:
        record = with_entry_secrets(record, held, overrule=sender.is_overruled)
        return record.model_copy(update={name: getattr(mine, name) for name in mine_alone})

    theirs, then = guarded(placed), base and guarded(base.record)
    if seen:
        then = theirs
    elif then is not None:
        then = secrets.doubting_secrets(then, mine, theirs, sender_saw_them=sender.saw_secrets)
    if notebooks:
        theirs = theirs.model_copy(update={"notebook": notebooks.theirs})
        then = then and then.model_copy(update={"notebook": notebooks.base})
    if then and not seen and sender.to_player and sender.is_gm and sender.sends_campaign:
        table = _TABLE_FIELDS & type(mine).model_fields.keys()
        then = then.model_copy(update={name: getattr(mine, name) for name in table})
    if then and placed.campaign and not sender.campaign_is_here and not mine.campaign:
        then = then.model_copy(update={"campaign": None})  # It came before its campaign did.

    keys = {key.removesuffix(f"@{copy.lineage.head}"): side for key, side in choices.items()}
    if gm_only(mine) and sender.is_overruled:
        # The sender edited a copy from before it was hidden. Only the GM may let that in.
        edited = merge(then, mine, theirs, default="theirs").record
        merged = merge(None, mine, edited, keys, default)
    else:
        merged = merge(then, mine, theirs, keys, default)
    # Two files may clash with this copy in the same place.
    conflicts = (one._replace(key=f"{one.key}@{copy.lineage.head}") for one in merged.conflicts)
    base = base._replace(record=then) if base and then else None
    return Reconciled(replace(merged, conflicts=tuple(conflicts)), base, theirs, has_news)


def _table_fields(mine: Record, theirs: Record, sender: Sender) -> set[str]:
    """Who is in a party, and under which house rules, is for the campaign's GM to say."""
    campaign = campaign_of(theirs)
    speaks_for_it = sender.sends_campaign or campaign == campaign_of(mine)
    if not (campaign or campaign_of(mine)):
        return {"campaign"}
    if campaign and speaks_for_it and (sender.is_gm or sender.to_player):
        return set()
    return set(_TABLE_FIELDS & type(mine).model_fields.keys())
