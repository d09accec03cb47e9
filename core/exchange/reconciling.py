"""Getting one record from a file ready to merge: its base, and what its sender may change."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bedroll.core.balance.events import COPIES, Holder, Posting, Which, less
from bedroll.core.balance.holdings import (
    Holdings,
    carries_things,
    count_holdings,
    difference,
    one_of_each,
)
from bedroll.core.base import nested
from bedroll.core.base.merge import merge
from bedroll.core.base.model import Model
from bedroll.core.base.record import Record
from bedroll.core.campaign.records import Note, Session
from bedroll.core.character import Character
from bedroll.core.exchange import secrets
from bedroll.core.exchange.ancestry import Ancestry, Base
from bedroll.core.exchange.bundle import NO_HISTORY, Copy, ImportedFile
from bedroll.core.exchange.notebooks import Notebooks
from bedroll.core.exchange.players_copy import is_players_copy
from bedroll.core.secrets import (
    entries_with_secrets,
    with_comments_of,
    with_entry_secrets,
    with_secrets,
)
from bedroll.core.storage import history
from bedroll.core.storage.kinds import campaign_of, gm_only
from bedroll.core.storage.library import Library
from bedroll.core.written.reader import derived_id

_TABLE_FIELDS = frozenset({"campaign", "rules", "gm_only", "handout", "on_screen", "was_hidden"})
"""What only the GM changes in a campaign, beside secrets."""


class Sender(NamedTuple):
    """How the sender of a record stands to this library."""

    name: str
    """`Jo`, `Fen’s player`, `the GM`, or else the file's name."""
    is_whole: bool
    """Whether it is a GM's copy, with its secrets."""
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

    @property
    def is_answer(self) -> bool:
        """Whether a player sends it to their GM."""
        return self.campaign_is_here and not (self.is_gm or self.to_player)

    @property
    def may_be_refused(self) -> bool:
        return not (self.to_player and self.is_gm)

    @property
    def senior(self) -> Which | None:
        """Which of the two copies is the GM's, if just one is."""
        if self.to_player:
            return "theirs" if self.is_gm else None
        return None if self.is_gm else "mine"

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
    is_gm = whole or not (copy.by_player or founded_here)
    name = "the GM" if is_gm and to_player else file.name
    own = file.copies.get(file.sender or "")
    if own and isinstance(own.record, Character):
        name = own.record.player or f"{own.record.name}’s player"
    return Sender(
        name=name,
        is_whole=whole,
        is_player=copy.by_player,
        is_gm=is_gm,
        is_overruled=not (whole or to_player),
        saw_secrets=whole and file.format > 1 and not copy.by_former_player,
        to_player=to_player,
        campaign_is_here=here,
        sends_campaign=campaign in file.copies,
    )


def as_note(copy: Copy) -> Copy | None:
    """What a player wrote of a game session that they began in their own copy."""
    session = copy.record
    if not (isinstance(session, Session) and session.notes.strip()):
        return None
    note = Note(
        id=derived_id(session.id, session.notes),
        game=session.game,
        campaign=session.campaign,
        name=session.name,
        notes=session.notes,
        topic="other",
        gm_only=False,
    )
    return Copy(note, NO_HISTORY, copy.file)


class Pair(NamedTuple):
    """Two copies of a record, and what they last had in common."""

    mine: Record
    theirs: Record
    """With whatever the sender has no say in as it is here."""
    base: Record | None
    head: str
    """The mark of the file's copy."""
    has_news: bool
    """Whether the copy holds any change not seen here, even one that is overruled or undone."""
    is_exact: bool = True
    holder: Holder | None = None
    refused: tuple[str, ...] = ()
    """The fields whose changes have been taken out of `theirs`."""

    def without_rewards(self, side: Which) -> "Pair":
        """With one copy as it would be, had it taken no reward since they parted."""
        copy = self.mine if side == "mine" else self.theirs
        if isinstance(copy, Character) and isinstance(self.base, Character):
            copy = copy.with_rewards_of(self.base)
        return self._replace(mine=copy) if side == "mine" else self._replace(theirs=copy)

    @property
    def has_events(self) -> bool:
        """Whether the file's copy has gained or lost anything, even if it looks like mine."""
        return bool(self.holder and difference(count_holdings(self.theirs), self.holder.start))


def reconcile(
    ancestry: Ancestry,
    mine: Record,
    copy: Copy,
    sender: Sender,
    known: dict[str, Model],
    notebooks: Notebooks | None,
) -> Pair:
    placed = copy.placed or copy.record
    seen = ancestry.has_seen(copy.lineage, copy.postings)
    shared = ancestry.shared(ancestry.lineage, copy.lineage)
    postings: dict[Which, list[Posting]] = {
        "mine": ancestry.postings(unseen_by=shared),
        "theirs": [one for one in copy.postings if one.mark not in shared],
    }
    base = None if seen else ancestry.base(mine, placed, copy.lineage, has_comments=sender.is_whole)
    if base and not base.is_exact:
        since = [one for one in ancestry.postings(unseen_by=base.lineage) if one.mark in shared]
        start = _parting_holdings(base, since, {"mine": mine, "theirs": placed}, postings)
        base = None if start is None or copy.base else base._replace(holdings=start)
    if base is None and copy.base is not None and not seen:
        base = Base(copy.base, copy.lineage, count_holdings(copy.base))
    has_news = not seen and (
        base is None
        or bool(postings["theirs"])
        or copy.lineage.has_edits_beyond(ancestry.lineage)
        or with_secrets(copy.record, base.record) != base.record
        or bool(difference(count_holdings(placed), base.holdings))
    )
    fields_kept_here = secrets.secrets_kept_here(mine, placed, from_player=sender.is_overruled)
    fields_kept_here |= _table_fields(mine, placed, sender)
    earlier = entries_with_secrets([base.record] if base else [])
    held = ChainMap(known, {id: one for id, one in earlier.items() if not one.lacks_secret})

    def guarded(record: Record) -> Record:
        record = with_entry_secrets(record, held, overrule=sender.is_overruled)
        record = record if sender.is_whole else with_comments_of(record, mine)
        return record.model_copy(update={name: getattr(mine, name) for name in fields_kept_here})

    theirs = guarded(placed)
    then = base and guarded(base.record)
    if seen:
        then = theirs
    elif then is not None:
        then = secrets.base_with_secret_conflicts(
            then, mine, theirs, sender_saw_them=sender.saw_secrets
        )
    if notebooks:
        theirs = theirs.model_copy(update={"notebook": notebooks.theirs})
        then = then and then.model_copy(update={"notebook": notebooks.base})
    if then and not seen and sender.to_player and sender.is_gm and sender.sends_campaign:
        table = _TABLE_FIELDS & type(mine).model_fields.keys()
        then = then.model_copy(update={name: getattr(mine, name) for name in table})
    if then and placed.campaign and not sender.campaign_is_here and not mine.campaign:
        then = then.model_copy(update={"campaign": None})  # It came before its campaign did.
    if gm_only(mine) and sender.is_overruled:
        # The sender edited a copy from before it was hidden. Only the GM may let that in.
        edited = merge(then, mine, theirs, default="theirs").record
        return Pair(mine, edited, None, copy.lineage.head, has_news)
    pair = Pair(mine, theirs, then, copy.lineage.head, has_news, not base or base.is_exact)
    if base and carries_things(mine):
        changed = difference(count_holdings(mine), base.holdings)
        if not (changed or any(postings.values())) and _hold_the_same(mine, theirs, base.record):
            return pair
        kinds = {account.kind for account in changed if account.is_thing}
        unheld = kinds and kinds - one_of_each(mine).keys() - one_of_each(theirs).keys()
        gone = ancestry.recall(unheld, shared)
        return pair._replace(holder=Holder(base.holdings, mine, theirs, then, postings, gone))
    return pair


def _hold_the_same(mine: Record, *others: Record) -> bool:
    """Then no merge of them can make or lose a thing, and the balance check has nothing to do."""
    return all(
        nested.lists(one) == nested.lists(mine) and _totals(one) == _totals(mine) for one in others
    )


def _totals(record: Record) -> object:
    money = vars(record).get(record.money_field)
    return money, record.awards() if isinstance(record, Character) else None


def _parting_holdings(
    base: Base,
    shared: Iterable[Posting],
    copies: Mapping[Which, Record],
    postings: Mapping[Which, Iterable[Posting]],
) -> Holdings | None:
    """What both copies held, by the ledger, where the base is older. None if it does not say."""
    mine, theirs = (less(count_holdings(copies[side]), postings[side]) for side in COPIES)
    forwards = less(base.holdings, (one._replace(amount=-one.amount) for one in shared))
    for account in difference(mine, theirs):
        if forwards[account] not in (mine[account], theirs[account]):
            return None
        mine[account] = forwards[account]
    return mine


def _table_fields(mine: Record, theirs: Record, sender: Sender) -> set[str]:
    """Who is in a party, and under which house rules, is for the campaign's GM to say."""
    campaign = campaign_of(theirs)
    speaks_for_it = sender.sends_campaign or campaign == campaign_of(mine)
    if not (campaign or campaign_of(mine)):
        return {"campaign"}
    if campaign and speaks_for_it and (sender.is_gm or sender.to_player):
        return set()
    return set(_TABLE_FIELDS & type(mine).model_fields.keys())
