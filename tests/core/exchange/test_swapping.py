"""A GM and two players on three libraries play, and swap files late, twice and out of order.

The model below knows nothing of merging. It knows which libraries have heard of which writing-down
of each real event, and so what the party must hold once everyone has heard everything. Plentiful
things move in amounts that no other event has, and are counted holder by holder. Scarce ones are
fought over, any answer is given, and their total must hold at every moment.

BEDROLL_TEST_SEEDS=100-299 plays other seeds.
"""

import os
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import product
from random import Random

import pytest

from bedroll.core.audience import TABLE, without_secrets
from bedroll.core.base import nested
from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.portable import Portable
from bedroll.core.base.record import Change, Step, edit
from bedroll.core.campaign import party, sessions, treasure
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.commands.command import Command
from bedroll.core.commands.reversing import reverse_line
from bedroll.core.commands.running import step_for
from bedroll.core.exchange.choices import Choices
from bedroll.core.exchange.exporting import attachments
from bedroll.core.exchange.importing import import_if_settled
from bedroll.core.exchange.notebooks import lineages
from bedroll.core.exchange.review import review
from bedroll.core.games.barrows.actions.advancing import level_up
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.state import Companion
from bedroll.core.games.brigand.actions.advancing import take_hp, take_points
from bedroll.core.games.brigand.items import Gear
from bedroll.core.inventory import commands as inventory
from bedroll.core.storage import backups, past_steps
from bedroll.core.storage.library import Library
from bedroll.core.table import undo

from support.campaign import BARROWS, character, seated
from support.library import bundle_of, file_of, hand_over

first_seed, _, last_seed = os.environ.get("BEDROLL_TEST_SEEDS", "1-2").partition("-")
TURNS = 70
GM = 0
HEROES = ("Ada", "Bo")
SCARCE = {"Crown": 1, "Gem": 3, "Scroll": 2}
GEM_PRICE = 500
MOST_IN_DOUBT = 7


@dataclass(eq=False)
class Writing:
    """One library's writing-down of an event, or of one half of it."""

    effect: dict
    fellows: list
    """All the writings of the same event."""
    name: str = ""
    """Some words of the part that refuses it."""
    in_doubt: bool = False
    """Whether people have undone or refused it in ways that cross, so that it may stand or not."""


@dataclass
class Desk:
    library: Library
    heard: dict = field(default_factory=dict)
    """How often each writing was taken back or redone, as far as is known here. Odd is void."""
    steps: dict = field(default_factory=dict)
    """By step, its writing or, for an import, what had been heard before and after it."""


def held(record):
    things = Counter()
    for one in (record, *nested.entries(record)):
        things["money"] += getattr(one, one.money_field) if one.money_field else 0
        if isinstance(one, Portable):
            things[one.name] += one.count
    return things


class Group:
    def __init__(self, libraries, game_id, seed):
        self.random = Random(seed)
        self.game_id = game_id
        self.desks = [Desk(library) for library in libraries]
        heroes = [self.hero(name) for name in HEROES]
        table = seated(libraries[GM], game_id, heroes)
        table.do(treasure.find_money, table.id, 90)
        self.id = table.id
        self.start = {id: libraries[GM].get(id) for id in (self.id, *HEROES)}
        self.serial = 0
        self.mail, self.sheets, self.events, self.awarded = [], [], [], set()
        self.backup = None
        self.asked = Counter()
        for who in (1, 2):
            self.deliver(who, [self.file(GM)])
            self.desks[who].steps.clear()
        self.floors = [desk.library.next_undo().id for desk in self.desks]

    def thing(self, name, count):
        if self.game_id != BARROWS:
            return Gear(name=name, quantity=count)
        secret = {"kind": "scroll", "spell": "SECRET fire"} if name == "Scroll" else {}
        return Item(name=name, quantity=count, **secret)

    def hero(self, name):
        things = {"Arrow": 5_000} | (SCARCE if name == "Ada" else {})
        items = [self.thing(*one) for one in things.items()]
        hero = character(self.game_id, name, id=name, items=items, gm_notes="SECRET")
        if self.game_id == BARROWS:
            return hero.but(silver=10**6, companions=(Companion(id="wat", name="Wat"),))
        return hero.but(coins=10**6)

    # Play

    def write(self, who, job, writing=None, actor=""):
        desk = self.desks[who]
        try:
            done = desk.library.commit(lambda: job(desk.library), actor=actor)
        except Refused:
            return
        if writing and done:
            writing.fellows.append(writing)
            desk.heard[writing] = 0
            desk.steps[desk.library.next_undo().id] = writing

    def run(self, action, id, *arguments, dice=None, **options):
        command = Command.of(action, id, *arguments, **options)
        return lambda library: step_for(library, command, dice or RolledDice())

    def stack(self, library, id, name):
        stacks = [one for one in library.get(id).items if one.name == name]
        if not stacks:
            raise Refused("None left")
        return max(stacks, key=lambda one: one.count)

    def event(self):
        """Something happens, and one or more of the three write it down, wholly or in part."""
        random = self.random
        self.serial += 1
        own, other = random.sample(HEROES, 2)
        coins = 1_000 + 37 * self.serial
        arrows = 100 + self.serial
        amount = Amount(number=coins)
        halves = []
        kind = random.choice(["find", "buy", "pay", "arrows", "note", "award"])
        if kind == "find":
            job = self.run(inventory.gain_money, own, amount)
            effect, name = {(own, "money"): coins}, f"{coins:,}"
        elif kind == "buy":
            thing = self.thing(name := f"Thing {self.serial}", 1)

            def job(library):
                hero = library.get(own)
                paid = {hero.money_field: getattr(hero, hero.money_field) - coins}
                return Step.of(Change(hero.but(items=(*hero.items, thing), **paid), name, "loot"))

            effect = {(own, "money"): -coins, (own, name): 1}
        elif kind == "pay":
            job = self.run(inventory.give_money, own, amount, other)
            effect, name = {(own, "money"): -coins, (other, "money"): coins}, f"{coins:,}"
            halves = [
                (self.run(inventory.spend_money, own, amount), {(own, "money"): -coins}),
                (self.run(inventory.gain_money, other, amount), {(other, "money"): coins}),
            ]
        elif kind == "arrows":

            def job(library):
                stack = self.stack(library, own, "Arrow")
                return self.run(inventory.give, own, stack.id, other, arrows)(library)

            effect, name = {(own, "Arrow"): -arrows, (other, "Arrow"): arrows}, f"×{arrows} from"
        elif kind == "note":
            line = f"Line {self.serial}."

            def job(library):
                hero = library.get(own)
                return Step.of(edit(hero, "Notes", notes=f"{hero.notes}\n{line}".strip()))

            effect, name = {(own, line): 1}, ""
        elif own not in self.awarded:
            self.awarded.add(own)
            aim = "milestone" if self.game_id == BARROWS else "quest"
            job = self.run(party.award, self.id, [own], aim)
            effect, name = {(own, "award"): 1}, ""
            halves = [(lambda library: self.reward(library, own), effect)] * 2
        else:
            return
        self.events.append(fellows := [])
        writers = random.sample(range(3), 1 if kind == "note" else random.choice([1, 1, 2, 2, 3]))
        for who in writers:
            writes, does = job, effect
            if halves and who != GM and GM in writers and random.random() < 0.6:
                writes, does = halves[who - 1]
            actor = own if who == GM and random.random() < 0.4 else ""
            self.write(who, writes, Writing(does, fellows, name), actor)

    def reward(self, library, id):
        if self.game_id == BARROWS:
            return self.run(level_up, id, raises=[self.random.choice(["str", "dex"])])(library)
        deed = next((one.id for one in library.get(id).unclaimed), "")
        if self.random.random() < 0.5:
            return self.run(take_points, id, deed, strength=3)(library)
        return self.run(take_hp, id, deed, dice=TypedDice([self.random.randint(1, 8)]))(library)

    def scramble(self):
        """One or two people move something scarce, or take a reward that is due."""
        random = self.random
        own, other = random.sample(HEROES, 2)
        name = random.choice([*SCARCE, "Gem"])
        kind = random.choice(["give", "give", "stash", "sell", "treasure", "reward"])
        share = random.choice([20, 30, 45, 60])

        def job(library):
            hero = library.get(own)
            reader = CampaignReader(library, self.id)
            if kind == "reward":
                if all(hero.awards().values()):
                    raise Refused("None is due")
                return self.reward(library, own)
            if kind == "treasure":
                return hand_over(reader, self.id, random.choice(HEROES), money=share)
            stack = self.stack(library, own, "Gem" if kind == "sell" else name)
            count = random.choice([1, stack.count])
            if kind == "give":
                return self.run(inventory.give, own, stack.id, other, count)(library)
            if kind == "stash":
                place = random.choice(["The oak", "Wat"])
                return self.run(inventory.stash, own, stack.id, "", place, count)(library)
            sold = self.run(inventory.drop, own, stack.id, 1)(library).changes[0].state
            paid = {hero.money_field: getattr(hero, hero.money_field) + GEM_PRICE}
            return Step.of(Change(sold.but(**paid), "Sold Gem"))

        for who in random.sample(range(3), random.choice([1, 2, 2])):
            self.write(who, job, actor=own if who == GM and random.random() < 0.5 else "")

    def take_back(self):
        """An undo in the window or on a phone, or Reverse this. Some undos are redone."""
        random = self.random
        who = random.choice([GM, GM, 1, 2])
        desk = self.desks[who]
        library = desk.library
        actor = random.choice(["", "", *HEROES]) if who == GM else ""
        step = past_steps.last_step_by(library, actor)
        line = random.choice(library.journal(campaign=self.id, limit=8))
        is_reversal = random.random() < 0.3
        if is_reversal:
            step = past_steps.step_of_line(library, line.id)
        if not step or step.id <= self.floors[who] or step.reverses:
            return
        what = desk.steps.get(step.id)
        if isinstance(what, Writing) and what.fellows[1:]:
            is_in_part = any(one.effect != what.effect for one in what.fellows)
            if is_in_part or len(self.in_doubt()) >= MOST_IN_DOUBT:
                return
        try:
            if is_reversal:
                library.commit(lambda: self.run(reverse_line, self.id, line.id)(library))
            else:
                undo.undo(library, actor)
        except Refused:
            return
        self.flip(desk, what, is_undone=True)
        if not is_reversal and random.random() < 0.3:
            self.mail.append(self.file(who))
            if random.random() < 0.5:
                library.commit(lambda: Step.of(Change(library.get("Bo"), "Rolled")), actor="Wat")
            with suppress(Refused):
                undo.redo(library, actor)
                self.flip(desk, what, is_undone=False)
                desk.steps[past_steps.last_step_by(library, actor).id] = what

    def flip(self, desk, what, *, is_undone):
        if isinstance(what, Writing):
            what.in_doubt |= desk.heard[what] % 2 == is_undone or bool(what.fellows[1:])
            desk.heard[what] += 1
        elif what:
            before, after, refused = what
            for writing in (one for one in after if before.get(one) != after[one]):
                writing.in_doubt |= writing in refused
                desk.heard.pop(writing, None)
                if writing in (known := before if is_undone else after):
                    desk.heard[writing] = known[writing]

    def back_up_or_restore(self):
        """From another connection, while the GM's stays open."""
        desk = self.desks[GM]
        if self.backup is None:
            self.backup = backups.back_up(desk.library.folder), dict(desk.heard), dict(desk.steps)
        else:
            path, heard, desk.steps = self.backup
            for writing, count in heard.items():
                writing.in_doubt |= desk.heard.get(writing) != count
            desk.heard = heard
            backups.restore(desk.library.folder, path)
            self.backup = None

    # Files

    def file(self, who):
        data = file_of(self.desks[who].library, self.id, secrets=False)
        assert b"SECRET" not in data
        return who, (lambda: bundle_of(data)), dict(self.desks[who].heard)

    def fill_in(self):
        """Each saving of a printed sheet has more coins and another line of notes."""
        if not self.sheets or self.random.random() < 0.3:
            id = self.random.choice(HEROES)
            printed, _ = attachments(self.desks[GM].library, [id], TABLE)
            if not any(data == printed for _, data, _ in self.sheets):
                self.sheets.append((id, printed, []))
        id, data, typed = self.sheets[-1]
        self.serial += 1
        effect = {(id, "money"): 1_000 + 37 * self.serial, (id, f"Line {self.serial}."): 1}
        self.events.append(fellows := [])
        fellows.append(Writing(effect, fellows))
        typed += fellows
        writings = list(typed)

        def read():
            bundle = bundle_of(data)
            bundle.contents[0].is_printed = True
            copy = bundle.contents[0].copies[id]
            hero = copy.record
            for writing in writings:
                coins, (_, line) = writing.effect[id, "money"], list(writing.effect)[1]
                money = {hero.money_field: getattr(hero, hero.money_field) + coins}
                hero = hero.but(notes=f"{hero.notes}\n{line}".strip(), **money)
            bundle.contents[0].copies[id] = copy._replace(record=hero, base=copy.record, json=b"")
            return bundle

        self.mail.append((None, read, dict.fromkeys(writings, 0)))

    def answer(self, question):
        words = " ".join((question.label, *(one.text for one in question.answers.values())))
        self.asked[question.key.split("/")[0] if "@" not in question.key else "field"] += 1
        if question.key.startswith("total/"):
            return "mine"  # What is typed on a sheet here is written nowhere else.
        if "/saving/" in question.key:
            return "mine"  # One that goes on from the last is not asked about.
        if question.label.startswith("Notes"):  # Whichever keeps the most.
            return max(question.answers, key=lambda side: question.answers[side].text.count("Line"))
        if "/unearned@" in question.key:
            return next(side for side, one in question.answers.items() if "goes" in one.title)
        if "/reward@" in question.key:
            return self.random.choice(["mine", "theirs"])
        is_scarce = any(name in words for name in (*SCARCE, "treasure"))
        if is_scarce:
            return self.random.choice(list(question.answers))
        names = (one.name for fellows in self.events for one in fellows if one.name)
        is_one = "advance" in words or any(name in question.label for name in names)
        return "mine" if is_one else "combined"  # Several events may come to the same by chance.

    def deliver(self, who, files, *, may_refuse=False):
        desk = self.desks[who]
        bundle = files[0][1]()
        for _, read, _ in files[1:]:
            bundle.contents += read().contents
        before = dict(desk.heard)
        for _, _, heard in files:
            desk.heard |= {one: max(n, desk.heard.get(one, 0)) for one, n in heard.items()}
        choices = Choices()
        refused = []
        if may_refuse and len(self.in_doubt()) < MOST_IN_DOUBT:
            offered = [part for one in review(desk.library, bundle) for part in one.parts]
            new = [one for one in desk.heard if one.name and one not in before]
            refused = [one for one in new if not one.fellows[1:] and desk.heard[one] == 0][:1]
            words = [one.name for one in refused] + [self.random.choice([*SCARCE, "treasure"])]
            keys = {part.key for part in offered if any(word in part.name for word in words)}
            choices = Choices(refused=keys)
            desk.heard |= dict.fromkeys(refused, 1)
        for _ in range(100):
            candidates, done = import_if_settled(desk.library, bundle, choices)
            asked = [q for one in candidates for q in one.questions if not choices.side(q)]
            if not asked:
                break
            answers = {question.key: self.answer(question) for question in asked}
            choices = replace(choices, conflicts={**choices.conflicts, **answers})
        assert not asked
        if done:
            desk.steps[desk.library.next_undo().id] = before, dict(desk.heard), refused
            assert import_if_settled(desk.library, bundle, Choices())[1] is None

    def play(self):
        random = self.random
        moves = {
            self.event: 7,
            self.scramble: 5,
            self.take_back: 4,
            self.back_up_or_restore: 1,
            self.fill_in: 1,
            self.post: 9,
            self.offer_one_character: 2,
        }
        for move in random.choices(list(moves), list(moves.values()), k=TURNS):
            move()
            for desk in self.desks:
                self.check_scarce(desk.library)
        for sender, receiver in ((1, GM), (2, GM), (GM, 1), (GM, 2), (1, GM), (2, GM)):
            self.deliver(receiver, [self.file(sender)])
        for who in (1, 2):
            self.deliver(who, [self.file(GM)])

    def post(self):
        """Players' files mostly go to the GM, and sheets always do."""
        random = self.random
        self.mail.append(self.file(random.randrange(3)))
        who = random.choice([GM, GM, 1, 2])
        senders = (1, 2, None) if who == GM else (GM, *[3 - who] * (random.random() < 0.2))
        if files := [one for one in self.mail[-10:] if one[0] in senders and self.is_whole(one)]:
            chosen = random.choices(files, k=random.choice([1, 1, 2]))
            self.deliver(who, chosen, may_refuse=who == GM and random.random() < 0.4)

    def is_whole(self, file):
        """A sheet that was printed in play since erased holds half of that play's hand-overs.

        It is only reviewed: left unanswered, it must not make or lose a thing.
        """
        sender, read, _ = file
        library = self.desks[GM].library
        printed = read().copies.items() if sender is None else ()
        if not any(copy.lineage.beyond(lineages(library, id)[0]) for id, copy in printed):
            return True
        self.check_unanswered(library, read())
        return False

    def offer_one_character(self):
        """So may the file of one character, whoever sends it."""
        sender, receiver = (desk.library for desk in self.random.sample(self.desks, 2))
        data = file_of(sender, self.random.choice(HEROES), secrets=False)
        self.check_unanswered(receiver, bundle_of(data))

    def check_unanswered(self, library, bundle):
        records = {id: library.get(id) for id in self.start}
        self.check_scarce(records | {one.record.id: one.record for one in review(library, bundle)})

    # What must hold

    def total(self, library):
        return sum((held(library.get(id)) for id in self.start), Counter())

    def check_scarce(self, library):
        total = self.total(library)
        assert (total["Crown"], total["Scroll"], total["Arrow"]) == (1, 2, 10_000)
        assert total["Gem"] <= SCARCE["Gem"]

    def in_doubt(self):
        return [fellows for fellows in self.events if any(one.in_doubt for one in fellows)]

    def outcomes(self, heard):
        """Each set of changes that the party may have come to, with its money in one sum."""
        sure, doubtful = Counter(), []
        for fellows in self.events:
            is_sure = fellows not in self.in_doubt()
            standing = [one for one in fellows if not is_sure or heard.get(one, 1) % 2 == 0]
            effect = Counter()
            for (id, name), amount in {k: n for w in standing for k, n in w.effect.items()}.items():
                effect[name if name == "money" else (id, name)] += amount
            if is_sure:
                sure.update(effect)
            else:
                doubtful.append(effect)
        for chosen in product((False, True), repeat=len(doubtful)):
            outcome = sure.copy()
            for effect in (one for one, stands in zip(doubtful, chosen, strict=True) if stands):
                outcome.update(effect)
            yield {key: amount for key, amount in outcome.items() if amount}

    def changes(self, library):
        found = Counter()
        for id in HEROES:
            hero = library.get(id)
            things = (
                held(hero) + Counter(hero.notes.splitlines()) + Counter(award=len(hero.awards()))
            )
            things.subtract(held(self.start[id]) + Counter(self.start[id].notes.splitlines()))
            found.update({(id, name): n for name, n in things.items() if name not in SCARCE})
            del found[id, "money"]
        total = self.total(library)
        sales = GEM_PRICE * (SCARCE["Gem"] - total["Gem"])
        found["money"] = (
            total["money"] - sales - sum(held(one)["money"] for one in self.start.values())
        )
        return {key: amount for key, amount in found.items() if amount}

    def rewards(self, hero):
        """How many advances the sheet's numbers show."""
        start = self.start[hero.id]
        raised = sum(vars(hero.attributes).values()) - sum(vars(start.attributes).values())
        return raised if self.game_id == BARROWS else raised // 3 + (hero.max_hp > start.max_hp)


SEEDS = range(int(first_seed), int(last_seed or first_seed) + 1)
UNMENDABLE_SHORTAGE = BARROWS, 88


@pytest.mark.parametrize(("game_id", "seed"), [*product(GAMES, SEEDS), UNMENDABLE_SHORTAGE])
def test_copies_converge_and_everything_is_accounted_for(tmp_path, game_id, seed):
    with ExitStack() as stack:
        gm, *players = libraries = [stack.enter_context(Library(tmp_path / n)) for n in "012"]
        group = Group(libraries, game_id, f"{game_id} {seed}")
        group.play()

        assert group.asked["twins"]
        changes = group.changes(gm)
        outcomes = list(group.outcomes(group.desks[GM].heard))
        assert changes == min(outcomes, key=lambda one: len(one.items() ^ changes.items()))
        for hero in map(gm.get, HEROES):
            assert group.rewards(hero) == sum(hero.awards().values())
            assert hero.gm_notes == "SECRET"
            scrolls = [one for one in nested.entries(hero) if getattr(one, "kind", "") == "scroll"]
            assert all(one.spell == "SECRET fire" for one in scrolls)
        for library in players:
            for id in group.start:
                assert library.get(id) == without_secrets(TABLE, gm.get(id))
            recaps = [
                sessions.recap(CampaignReader(one, group.id), sessions.Span())
                for one in (gm, library)
            ]
            assert recaps[0] == recaps[1]
