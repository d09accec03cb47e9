"""A GM and three players act, and swap files in any order, late and twice."""

from collections import Counter
from contextlib import ExitStack, suppress
from random import Random

import pytest

from bedroll.core.audience import Audience, without_secrets
from bedroll.core.base import nested
from bedroll.core.base.amounts import Amount
from bedroll.core.base.dice import RolledDice, TypedDice
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.model import put
from bedroll.core.base.record import Step
from bedroll.core.campaign import party, sessions, treasure
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.character import Page
from bedroll.core.content.effects import Effect
from bedroll.core.exchange.exporting import export
from bedroll.core.inventory import commands as inventory
from bedroll.core.storage.library import Library

from support.library import BNB, add, change, conflicts, file_of, hand_over, take

DEEDS = ["money", "item", "scroll", "charm", "pay", "note", "page", "undo", *["give", "stash"] * 2]


class Group:
    def __init__(self, libraries, game_id, seed, rivals):
        """`rivals` all give away what A holds, and all write in one field."""
        self.rivals = rivals
        self.libraries, self.random, self.game_id = libraries, Random(seed), game_id
        gm = libraries[0]
        heroes = [add(gm, game_id=game_id, name=name, gm_notes=f"SECRET {name}") for name in "ABC"]
        self.id = gm.commit(lambda: party.found(gm, game_id, "Road", [h.id for h in heroes])).ids[0]
        self.holders = [self.id, *(hero.id for hero in heroes)]
        self.serial, self.written, self.mail = 0, [], []
        self.expected = self.holdings(gm)
        for library in libraries[1:]:
            take(library, self.file(0))

    def file(self, who):
        data = file_of(self.libraries[who], self.id, secrets=False)
        assert b"SECRET" not in data
        return data

    def holdings(self, library):
        total = Counter()
        for id in self.holders:
            record = library.get(id)
            purses = (record, *nested.entries(record))
            total["money"] += sum(getattr(one, record.money_field, 0) for one in purses)
            for item in library.get(id).items:
                total[item.name] += getattr(item, "quantity", 1)
        return +total

    def act(self, who):
        library, random = self.libraries[who], self.random
        reader, own, anyone = (
            CampaignReader(library, self.id),
            self.holders[who],
            random.choice(self.holders),
        )
        own = self.holders[1] if self.rivals and random.random() < 0.6 else own
        self.serial += 1
        before, record = self.holdings(library), library.get(own)
        deed = random.choice(DEEDS)
        with suppress(Refused):
            if deed in ("money", "undo"):
                amount = Amount(number=2**self.serial % 997 + 1)
                library.commit(lambda: treasure.find_money(reader, RolledDice(), anyone, amount))
                if deed == "undo":
                    self.mail.append((who, self.file(who)))
                    library.undo()
            elif deed == "item" or (deed == "scroll" and (who or self.game_id != BNB)):
                item = treasure.read_loot(reader, f"Thing {self.serial}").items[0]
                library.commit(
                    lambda: treasure.find_item(reader, anyone, item, random.randint(1, 3))
                )
            elif deed == "scroll":
                scroll = treasure.read_loot(reader, "Scroll").items[0]
                scroll = scroll.but(spell=f"SECRET {self.serial}", price=self.serial)
                library.commit(lambda: treasure.find_item(reader, anyone, scroll, 3))
            elif deed == "pay" and treasure.purse(reader, own) > 0:
                money = random.randint(1, treasure.purse(reader, own))
                library.commit(lambda: hand_over(reader, own, anyone, money=money))
            elif deed == "give" and record.items:
                given = [(random.choice(record.items).id, random.choice([1, None]))]
                library.commit(lambda: hand_over(reader, own, anyone, given))
            elif deed == "stash" and own != self.id:
                library.commit(lambda: Step.of(self.stashed(record)))
            elif deed == "page" and anyone == self.holders[who] != self.id:
                self.written.append(line := f"Page {self.serial}.")
                pages = library.get(anyone).notebook
                old = random.choice([Page(name=line), *pages])
                page = old.but(notes=f"{old.notes}\n{line}".strip())
                change(library, anyone, notebook=put(pages, page))
            elif deed == "charm":
                effects = (Effect(kind="damage", bonus=3, when="against undead"),)
                charm = treasure.read_loot(reader, f"Charm {self.serial}").items[0]
                library.commit(
                    lambda: treasure.find_item(reader, anyone, charm.but(effects=effects))
                )
            elif deed == "note":
                if self.rivals:
                    change(library, own if own != self.id else self.holders[1], player=f"P{who}")
                self.written.append(line := f"Line {self.serial}.")
                change(library, anyone, notes=f"{library.get(anyone).notes}\n{line}".strip())
        self.expected.update(self.holdings(library))
        self.expected.subtract(before)

    def stashed(self, hero):
        """Leaves an item, or a few coins, somewhere."""
        where, coins = self.random.choice(["The inn", "The oak"]), self.random.randint(1, 9)
        item = self.random.choice([None, *hero.items[-2:]])
        if item:
            return inventory.stash(hero, item.id, name=where)
        return inventory.stash_money(hero, TypedDice(), Amount(number=coins), name=where)[0]

    def deliver(self, who, *files):
        # The same change on two sides is two events here, since no two people record the same one.
        take(self.libraries[who], *files, keep="combined")
        assert take(self.libraries[who], *files) is None

    def play(self, turns, *, through_gm):
        random = self.random
        for _ in range(turns):
            who = random.randrange(4)
            if random.random() < 0.5:
                self.act(who)
                continue
            self.mail.append((who, self.file(who)))
            who = random.randrange(4)
            mail = [data for sender, data in self.mail if not (through_gm and sender and who)]
            if mail:
                self.deliver(who, *random.choices(mail[-8:], k=random.choice([1, 1, 2])))
        for who in (1, 2, 3):
            audience = Audience("player", self.holders[who])
            self.deliver(0, export(self.libraries[who], [self.id], audience))
        for who in (1, 2, 3):
            self.deliver(who, self.file(0))


@pytest.mark.parametrize("rivals", [False, True])
@pytest.mark.parametrize("through_gm", [True, False])
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("seed", [1])
def test_copies_converge_with_nothing_made_lost_or_leaked(
    tmp_path, game_id, seed, through_gm, rivals
):
    with ExitStack() as stack:
        gm, *players = libraries = [stack.enter_context(Library(tmp_path / n)) for n in "0123"]
        group = Group(libraries, game_id, seed, rivals)
        group.play(70, through_gm=through_gm)

        assert gm.search(group.id, "handed").lines
        assert group.holdings(gm) == +group.expected
        records = [gm.get(id) for id in group.holders]
        pages = [page for hero in records[1:] for page in hero.notebook]
        notes = [line for one in (*records, *pages) for line in one.notes.splitlines()]
        assert sorted(notes) == sorted(group.written)
        for id in group.holders[1:]:
            assert gm.get(id).gm_notes == f"SECRET {gm.get(id).name}"
        for item in (item for id in group.holders for item in gm.get(id).items):
            assert not item.name.startswith("Charm ") or len(item.effects) == 1
            assert item.name != "Scroll" or item.spell == f"SECRET {item.price}"
        for player in players:
            for id in group.holders:
                own = Audience("player", group.holders[libraries.index(player)])
                assert player.get(id) == without_secrets(own, gm.get(id))
            recaps = (
                sessions.recap(CampaignReader(one, group.id), sessions.Span())
                for one in (gm, player)
            )
            assert next(recaps) == next(recaps)
            assert conflicts(gm, file_of(player, group.id)) == {}
