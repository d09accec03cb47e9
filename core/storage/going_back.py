"""Making an earlier version of a record the newest, without making or losing anything."""

from collections import Counter

from bedroll.core.balance.holdings import (
    AWARD,
    REWARD,
    Holdings,
    count_holdings,
    difference,
    may_owe,
    one_of_each,
)
from bedroll.core.balance.restocking import restocked
from bedroll.core.base.merge_text import paragraphs
from bedroll.core.base.model import MAX_PROSE, by_id
from bedroll.core.base.record import Record
from bedroll.core.character import Character
from bedroll.core.storage.library import Library
from bedroll.core.storage.past_steps import transitions

_STEPS_WITH_OTHERS = """
SELECT DISTINCT steps.id FROM versions AS own JOIN steps ON steps.id = own.step
JOIN versions AS others ON others.step = own.step AND others.record != own.record
WHERE own.record = ? AND own.id > ? AND NOT undone AND others.kind IN ('character', 'campaign')
AND (imported OR steps.id IN (SELECT step FROM postings WHERE step = steps.id)
    OR steps.id < coalesce((SELECT min(step) FROM postings), 1 << 62))
"""
"""Steps from before the ledger began have no postings, and may be hand-overs all the same."""


def with_what_stays(library: Library, then: Record, version: int, now: Record) -> Record:
    """An old version, with later hand-overs as they went, and with later private writing."""
    wanted = count_holdings(then)
    spares = one_of_each(then) | one_of_each(now)
    for (step,) in library.database.run(_STEPS_WITH_OTHERS, then.id, version):
        own: Holdings = Counter()
        others: Counter[str] = Counter()
        for id, before, after in transitions(library, step):
            if before and after:
                change = difference(count_holdings(after), count_holdings(before))
                if id == then.id:
                    own.update(change)
                    spares = one_of_each(after) | spares
                else:
                    for account, amount in change.items():
                        others[account.kind] += amount
        for account, amount in own.items():
            if account.kind not in (AWARD, REWARD) and amount * others[account.kind] < 0:
                handed = min(amount, -others[account.kind], key=abs)
                others[account.kind] += handed
                wanted[account] += handed
    _cover_shortages(then, wanted)
    return _with_later_writing(restocked(then, wanted, (now, then), spares), now)


def _cover_shortages(record: Record, wanted: Holdings) -> None:
    """What was handed over had been kept somewhere else then, or had not been found yet."""
    for short in [one for one, amount in wanted.items() if amount < 0]:
        for account in [one for one in wanted if one.kind == short.kind and wanted[one] > 0]:
            moved = min(wanted[account], -wanted[short])
            wanted[account] -= moved
            wanted[short] += moved
        if not may_owe(record, short):
            wanted[short] = 0


def _with_later_writing(then: Record, now: Record) -> Record:
    """The GM's notes and the notebook get back what they have lost, and lose nothing."""
    if not (isinstance(then, Character) and isinstance(now, Character)):
        return then
    pages = [
        page.but(notes=_restored(old.notes, page.notes))
        if (old := by_id(then.notebook, page.id))
        else page
        for page in now.notebook
    ]
    pages += [page for page in then.notebook if by_id(now.notebook, page.id) is None]
    blank = {name: getattr(now, name) for name in then.secrets if not getattr(then, name)}
    return then.but(**blank).but(gm_notes=_restored(then.gm_notes, now.gm_notes), notebook=pages)


def _restored(then: str, now: str) -> str:
    there = set(paragraphs(now))
    lost = [one for one in paragraphs(then) if one and one not in there]
    both = "\n".join([*paragraphs(now), *lost])
    return both if len(both) <= MAX_PROSE else now
