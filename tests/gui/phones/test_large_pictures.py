"""A map on the phones and on the table screen."""

from playwright.sync_api import expect

from bedroll.core.adventures.folder import own_adventure
from bedroll.core.base.embedded_pictures import embedded
from bedroll.core.base.record import Step
from bedroll.core.campaign import handouts

from support.brigand import brigand


def test_a_map_loads_small_zooms_whole_and_fills_the_screen(evening):
    evening.begin(brigand(name="Wren"))
    table = evening.table
    key = table.library.add_portrait(next(own_adventure("brigand").rglob("*.png")).read_bytes())
    note = table.new("note", name="The ford", notes=embedded("map.png", key))
    table.library.commit(lambda: Step.create(note))
    table.do(handouts.reveal, note.id)

    screen = evening.phone("Table screen", "dark", (1280, 720))
    shown = screen.page.locator("#handout img")
    expect(shown).to_have_js_property("naturalWidth", 2100)
    assert shown.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}

    phone = evening.phone("Wren")
    phone.tap("Notes")
    small = phone.page.locator("img.picture")
    expect(small).to_have_js_property("naturalWidth", 640)
    phone.press(small)
    whole = phone.page.locator("#zoom img")
    expect(whole).to_have_js_property("naturalWidth", 2100)
    phone.tap("Zoom in")
    expect(whole).to_have_js_property("clientWidth", 624)
    touch = phone.context.new_cdp_session(phone.page)
    for kind, apart in (("touchStart", 40), ("touchMove", 70), ("touchMove", 120), ("touchEnd", 0)):
        fingers = [{"x": 195 + way * apart, "y": 360} for way in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(whole).to_have_js_property("clientWidth", 3 * 624)

    table.do(handouts.take_back, note.id)
    evening.gm.document.changed.emit(None)
    expect(whole).to_be_hidden()
    expect(screen.page.locator("#party")).to_be_visible()
