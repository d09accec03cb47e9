from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bedroll.core import portrait
from bedroll.core.base.errors import Refused
from bedroll.core.base.games import GAMES
from bedroll.core.base.record import edit

from support.characters import rolled
from support.printing import read


@pytest.fixture
def prepared(tmp_path):
    def run(image, name="photo.jpg", **saving):
        image.save(tmp_path / name, **saving)
        return portrait.prepare(tmp_path / name)

    return run


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize("suffix", portrait.SUFFIXES)
def test_each_usual_format_is_scaled_down(prepared, suffix):
    data = prepared(Image.new("RGB", (800, 400), "red"), f"photo{suffix}")
    portrait.check(data)
    assert opened(data).size == (640, 320)
    assert opened(data).getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=8)


def test_a_phone_photo_is_turned_upright_and_loses_its_details(prepared):
    photo = Image.new("L", (300, 200), "white")
    photo.paste(0, (0, 0, 100, 200))
    details = Image.Exif()
    details[0x0112], details[0x010F] = 6, "Phone"
    upright = opened(prepared(photo, exif=details))
    assert upright.size == (200, 300)
    assert upright.getpixel((100, 20)) == (0, 0, 0)
    assert not upright.getexif()


def test_transparency_is_white_and_deep_grey_stays_grey(prepared):
    assert opened(prepared(Image.new("RGBA", (9, 9)), "a.png")).getpixel((4, 4)) == (255,) * 3
    assert opened(prepared(Image.new("I;16", (9, 9), 0x8000), "b.png")).getpixel((4, 4))[0] == 128


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize("size", [(6000, 4000), (50, 3000), (3000, 50), (1, 1)])
def test_any_shape_is_fitted_whole_on_the_sheet(library, printed, prepared, game_id, size):
    data = prepared(Image.new("L", size))
    character = rolled(game_id, portrait=library.add_portrait(data))
    front, _ = read(printed(character, paper="letter").data)
    (picture,) = front.pictures
    width, height = picture.right - picture.left, picture.top - picture.bottom
    assert width / height == pytest.approx(opened(data).width / opened(data).height, rel=0.02)
    assert 80 < max(width, height) < 125
    assert front.outside() == []
    assert not any(mark.size and mark.meets(picture) for mark in front.marks)


def test_what_is_no_usable_picture_is_refused_with_the_reason(tmp_path, prepared):
    whole = prepared(Image.effect_noise((200, 200), 50))
    for data, reason in (b"", "empty"), (b"%PDF-1.4", "not a picture"), (whole[:2000], "cut off"):
        (tmp_path / "bad.jpg").write_bytes(data)
        with pytest.raises(Refused, match=reason):
            portrait.prepare(tmp_path / "bad.jpg")
        with pytest.raises(Refused):
            portrait.check(data)
    with pytest.raises(Refused, match="120 million pixels"):
        prepared(Image.new("1", (12_000, 11_000)), "huge.png")


def test_a_large_picture_is_never_converted_whole(monkeypatch):
    """Each conversion is a copy, and one of 119 million pixels takes 476 MB."""
    file = BytesIO()
    Image.new("RGBA", (3000, 3000), (0, 128, 128, 200)).save(file, "PNG", compress_level=1)
    converted, convert = [], Image.Image.convert

    def noting_size(image, *arguments, **options):
        converted.append(image.width * image.height)
        return convert(image, *arguments, **options)

    monkeypatch.setattr(Image.Image, "convert", noting_size)
    assert Image.open(BytesIO(portrait.prepare_data(file.getvalue(), "big.png"))).size == (640, 640)
    assert max(converted) <= 3000 * 3000 / 4


@pytest.mark.parametrize("game_id", GAMES)
def test_a_fillable_sheet_with_a_busy_photo_is_under_150_kb(library, printed, prepared, game_id):
    grain = Image.frombytes("RGB", (300, 300), Random(1).randbytes(270_000))
    data = prepared(grain.resize((2000, 2000)))
    character = rolled(game_id, portrait=library.add_portrait(data))
    assert len(printed(character, fillable=True).data) < 150_000


def test_a_new_portrait_s_journal_line_does_not_show_its_key():
    assert edit(rolled(), "Portrait", portrait="c7" * 16).line == "Portrait edited"
