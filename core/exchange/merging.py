"""Merging one file's records together: refusals, the balance check, and then each one's fields."""

from collections.abc import Callable, Mapping

from bedroll.core.balance.check import Balance
from bedroll.core.balance.events import COPIES, Holder, Posting, Which, cancelled_times, less, other
from bedroll.core.balance.holdings import count_holdings
from bedroll.core.balance.questions import TITLES, Answer, Question
from bedroll.core.base.merge import Side, merge
from bedroll.core.base.text import lines
from bedroll.core.character import Character
from bedroll.core.exchange.bundle import ImportedFile
from bedroll.core.exchange.candidates import QUIET, ImportCandidate
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.differences import as_question, differences
from bedroll.core.exchange.reconciling import Pair
from bedroll.core.exchange.refusing import Refusing
from bedroll.core.storage import ledger
from bedroll.core.storage.library import Library


class FileMerge:
    def __init__(
        self,
        file: ImportedFile,
        choices: Choices,
        candidate: Callable[[str], ImportCandidate | None],
    ) -> None:
        """`candidate` gives any record as the library and the earlier files leave it."""
        self._file = file
        self._choices = choices
        self._candidate = candidate
        self._pairs: dict[str, Pair] = {}
        self._holders: dict[str, Holder] = {}
        self._involved: dict[str, ImportCandidate] = {}
        self._cancelled: dict[Which, set[float]] = {"mine": set(), "theirs": set()}
        """The times of events that fall because another half has, in a separate file."""

    def add(self, candidate: ImportCandidate, pair: Pair) -> None:
        id = pair.mine.id
        self._involved[id] = candidate
        self._pairs[id] = pair
        if pair.holder:
            self._holders[id] = pair.holder

    def add_newcomer(self, candidate: ImportCandidate, postings: tuple[Posting, ...]) -> None:
        """A record that is new here may have the other half of a hand-over."""
        record = candidate.record
        start = less(count_holdings(record), postings)
        self._involved[record.id] = candidate
        self._holders[record.id] = Holder(start, None, record, None, {"theirs": postings})

    def run(self, library: Library, known: Mapping[str, ImportCandidate]) -> list[ImportCandidate]:
        """Change the candidates, and give those that are affected. `known` has all so far."""
        if not self._pairs:
            return []
        sender = self._involved[next(iter(self._pairs))].sender
        assert sender is not None
        self._add_bystanders(library, known)
        before = {id: one.record for id, one in self._involved.items()}
        balance = Balance(self._holders, sender.senior)
        refused = {id for id in self._pairs if self._choices.records.get(id) == "mine"}
        refused |= {id for id, one in self._involved.items() if one.joins and one.in_bin}
        refusing = Refusing(
            balance, self._pairs, self._choices.refused, refused, self._cancelled["theirs"]
        )
        pairs = refusing.pairs
        replaced = {id for id in pairs if self._choices.records.get(id) == "theirs"}
        balance.drop(balance.events_in(replaced, "mine"), "mine")
        balance.drop(balance.events_at(self._cancelled["mine"], "mine"), "mine")
        for id, pair in pairs.items():
            if all(balance.rewards(id, side) for side in COPIES):
                pairs[id] = self._with_one_reward(pair, balance)
            elif id in self._holders:
                pairs[id] = _with_true_base(pair, balance)
        balance.settle(self._ask)
        for id, pair in pairs.items():
            if spender := balance.overdrawn_by(id):
                pairs[id] = self._with_earned_rewards(pair, balance, spender)

        for id, pair in pairs.items():
            if id in replaced:
                self._involved[id].record = pair.theirs
            elif id not in refused:
                self._merge_fields(pair, self._involved[id])
        merged = {id: self._involved[id].record for id in self._holders}
        for id, record in balance.restocked(merged).items():
            self._involved[id].record = record
            self._involved[id].has_doubles |= id in balance.doubled
        for correction in balance.corrections():
            self._involved[correction.key.record].correct([correction])
        for id, parts in refusing.parts().items() if sender.may_be_refused else ():
            copy = self._file.copies.get(id)
            head = pairs[id].head if id in pairs else copy.lineage.head if copy else ""
            self._involved[id].parts += (
                one._replace(sender=sender.name, head=head) for one in parts
            )
        for id, one in self._involved.items():
            if one.status in QUIET and (one.record != before[id] or one.questions):
                one.status = "both"
        return [one for one in self._involved.values() if one.corrections or one.status != "same"]

    def _ask(self, id: str, question: Question) -> Side:
        self._involved[id].questions.append(question)
        return self._choices.side(question) or "mine"

    def _add_bystanders(self, library: Library, known: Mapping[str, ImportCandidate]) -> None:
        """Add the records that have the other halves of the holders' events."""
        sides: dict[float, Which] = {}
        waiting = list(self._holders.values())
        while times := {
            at: side
            for holder in waiting
            for side, postings in holder.postings.items()
            for at in {one.at for one in postings} - cancelled_times(postings)
            if at not in sides
        }:
            sides |= times
            waiting = []
            arrived = (id for id, one in known.items() if one.ancestry.arrived)
            for id in dict.fromkeys((*ledger.records_posted_at(library.database, times), *arrived)):
                is_free = id not in self._involved and self._choices.records.get(id) != "both"
                found = self._candidate(id) if is_free else None
                if found and (holder := self._bystander(found, sides)):
                    self._involved[id] = found
                    self._holders[id] = holder
                    waiting.append(holder)

    def _bystander(self, found: ImportCandidate, sides: Mapping[float, Which]) -> Holder | None:
        postings: dict[Which, list[Posting]] = {"mine": [], "theirs": []}
        if copy := self._file.copies.get(found.record.id):
            postings["mine"] = found.ancestry.postings(unseen_by=copy.lineage)
        else:
            halves = [one for one in found.ancestry.postings() if one.at in sides]
            arriving = {one.at for one in halves if sides[one.at] == "theirs"}
            self._cancelled["theirs"] |= arriving & cancelled_times(halves)
            for one in self._involved.values() if arriving else ():
                self._cancelled["mine"] |= arriving & cancelled_times(one.ancestry.postings())
            for half in halves:
                is_cancelled = half.at in self._cancelled["mine"]
                postings["mine" if is_cancelled else sides[half.at]].append(half)
        both = [*postings["mine"], *postings["theirs"]]
        if not any(one.at in sides for one in both):
            return None
        return Holder(less(count_holdings(found.record), both), found.record, None, None, postings)

    def _with_one_reward(self, pair: Pair, balance: Balance) -> Pair:
        """Whoever's reward is not kept has the award due again, unless the other has spent it."""
        mine, theirs, base = pair[:3]
        assert isinstance(mine, Character) and isinstance(theirs, Character)
        assert isinstance(base, Character)
        copies: dict[Side, Character] = {"mine": mine, "theirs": theirs}
        answers = {
            side: Answer(TITLES[side], lines(*differences(copy.with_rewards_of(base), copy)))
            for side, copy in copies.items()
        }
        if balance.has_awards_for_both(mine.id) and not mine.rewards_clash(theirs, base):
            answers["combined"] = Answer(TITLES["combined"], "They were two advances.")
        kept: Side = "mine"
        if "combined" in answers and mine.awards().keys() == theirs.awards().keys():
            kept = "combined"
        elif len({answer.text for answer in answers.values()}) > 1:
            label = "Both copies took an advance. Which stands?"
            kept = self._ask(mine.id, Question(f"{mine.id}/reward@{pair.head}", label, answers))
        if kept == "combined":
            balance.keep_both_rewards(mine.id)
            return pair
        loser = other("theirs" if kept == "theirs" else "mine")
        balance.drop_rewards(mine.id, loser)
        return pair.without_rewards(loser)

    def _with_earned_rewards(self, pair: Pair, balance: Balance, spender: Which) -> Pair:
        """The award stands after all, or else what the spender took for it goes too."""
        id = pair.mine.id
        spent = pair.mine if spender == "mine" else pair.theirs
        assert isinstance(spent, Character) and isinstance(pair.base, Character)
        left = spent.with_rewards_of(pair.base)
        rewards = sum(left.awards().values())
        lost = differences(spent, left.with_awards(balance.awards(id), rewards, [left]))
        answers: dict[Side, Answer] = {
            spender: Answer("The advance stays", "The award stands after all."),
            other(spender): Answer("The advance goes", lines(*lost)),
        }
        label = "One copy took back an award that the other has spent. Which stands?"
        answers = {side: answers[side] for side in COPIES}
        if self._ask(id, Question(f"{id}/unearned@{pair.head}", label, answers)) == spender:
            balance.keep_awards(id, other(spender))
            return pair
        balance.drop_rewards(id, spender)
        return pair.without_rewards(spender)

    def _merge_fields(self, pair: Pair, candidate: ImportCandidate) -> None:
        suffix = f"@{pair.head}"  # Two files may clash with this copy in the same place.
        sides = {key.removesuffix(suffix): side for key, side in self._choices.conflicts.items()}
        default = self._choices.otherwise or "mine"
        merged = merge(pair.base, pair.mine, pair.theirs, sides, default, is_exact=pair.is_exact)
        candidate.record = merged.record
        candidate.warnings += merged.warnings
        overruled: list[tuple[str, Which]] = [(name, "theirs") for name in pair.refused]
        for conflict in merged.conflicts:
            side = self._ask(pair.mine.id, as_question(conflict, conflict.key + suffix))
            if side != "combined":
                candidate.has_doubles |= conflict.mine == conflict.theirs
                loser: Which = "mine" if side == "theirs" else "theirs"
                overruled += [(name, loser) for one in conflict.path[:1] for name in one.split("+")]
        kinds = pair.mine.recap_fields
        candidate.overruled += [(kinds[name], side) for name, side in overruled if name in kinds]


def _with_true_base(pair: Pair, balance: Balance) -> Pair:
    """The base may have a reward that both copies have taken back, or be merged from crossed files.

    Then it gets the rewards of the side that has taken none since.
    """
    base = pair.base
    id = pair.mine.id
    unchanged = pair.theirs if balance.rewards(id, "mine") else pair.mine
    if not (isinstance(base, Character) and isinstance(unchanged, Character)):
        return pair
    if sum(base.awards().values()) == balance.rewards_at_start(id):
        return pair
    return pair._replace(base=base.with_rewards_of(unchanged))
