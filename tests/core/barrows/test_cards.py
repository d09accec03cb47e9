"""Which of a hero's things get a card on paper."""

from bedroll.core.content.effects import Effect
from bedroll.core.games.barrows.items import Item
from bedroll.core.games.barrows.printing.front import cards
from bedroll.core.games.barrows.state import Companion

from support.barrows import hero


def test_cards_go_to_what_is_used_in_play():
    ring = Item(name="Ring of warding", effects=[Effect(kind="armor", bonus=1)])
    pip = Companion(name="Pip", hp=3, max_hp=3)
    tam = hero("Hardy", "Cast", "Turn", "Dagger", "Rope", ring, companions=[pip])
    printed = str(cards(tam))
    assert all(name in printed for name in ("Dagger", "Ring of warding", "Turn", "Pip"))
    assert len(cards(tam)) == 4 and printed.lower().count("reroll") == 1
