from bedroll.core.views.offers import Offer, OpenMenu
from bedroll.core.views.parts import Panel, Row
from bedroll.gui.web.drawn import Drawn


def test_only_the_panel_that_changed_is_drawn_again():
    def panel(key, value):
        return Panel(key, "", "", [Row("Sword", value, offer=Offer("More", OpenMenu(list)))])

    def draw(one):
        calls.append(one.key)
        return one.rows[0].value

    def html(panels):
        return "".join(drawn.html(draw, one, one.key) for one in panels)

    calls, drawn = [], Drawn()
    assert html([panel("a", "1"), panel("b", "2")]) == "12"
    assert html([panel("b", "3"), panel("a", "1")]) == "31"
    assert calls == ["a", "b", "b"]
