"""A note's large pictures: how they are kept, printed and backed up."""

import shutil
from io import BytesIO
from random import Random

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw

from bedroll.core import pictures, portrait
from bedroll.core.base.embedded_pictures import embedded
from bedroll.core.base.record import Step
from bedroll.core.campaign import handouts
from bedroll.core.commands.command import Command
from bedroll.core.commands.running import run
from bedroll.core.pdf.documents import campaign
from bedroll.core.pdf.printout import Options
from bedroll.core.storage import backups, portraits
from bedroll.core.storage.errors import Unreadable
from bedroll.core.storage.library import Library
from bedroll.core.table.view import shown_handouts, shown_pictures

from support.library import campaign_in, change


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def plan_of_rooms(width, height):
    image = Image.new("RGB", (width, height), "white")
    for x in range(0, width, 37):
        ImageDraw.Draw(image).line((x, 0, x + 90, height), "black")
    return image


def noise(side):
    return Image.frombytes("RGB", (side, side), Random(1).randbytes(3 * side * side))


def opened(data):
    return Image.open(BytesIO(data))


def test_an_a4_drawing_keeps_every_pixel_and_has_a_small_copy(library):
    drawing = plan_of_rooms(2480, 3508)
    kept = pictures.prepare(saved(drawing, "BMP"), "map.bmp")
    assert ImageChops.difference(opened(kept), drawing).getbbox() is None
    assert pictures.prepare(kept, "map.png") == kept
    key = library.add_portrait(kept)
    assert portraits.whole(library.database, key) == kept
    assert opened(library.portrait(key)).size == (452, 640)


def test_a_large_photo_is_brought_within_the_limits_and_loses_the_camera_s_details():
    exif = Image.Exif()
    exif[0x010F] = "SECRET camera"
    for data in (
        saved(noise(1400)),
        saved(Image.new("RGB", (5000, 50)), "JPEG"),
        saved(noise(50), "JPEG", exif=exif),
    ):
        kept = pictures.prepare(data, "photo")
        portrait.check(kept)
        assert b"SECRET" not in kept
        assert pictures.prepare(kept, "photo") == kept
        assert opened(kept).width == min(opened(data).width, 4096)


@pytest.fixture
def mapped(library):
    reader = campaign_in(library)
    key = library.add_portrait(saved(plan_of_rooms(1500, 1000)))
    hidden = library.add_portrait(saved(plan_of_rooms(700, 700)))
    text = f"{embedded('map.png', key)}\n%% {embedded('traps.png', hidden)} %%"
    note = reader.new("note", name="Map", notes=text)
    library.commit(lambda: Step.create(note))
    return reader, note, key


def widths(printout):
    with pypdfium2.PdfDocument(printout.data) as file:
        return [
            one.get_px_size()[0]
            for page in file
            for one in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        ]


def test_pictures_print_and_one_in_a_comment_only_for_the_gm(library, mapped):
    reader, note, _ = mapped
    options = Options("a4")
    assert widths(campaign.handout_pdf(library, note.id, "note", options)) == [1500]
    assert widths(campaign.chronicle_pdf(library, reader.id, options)) == [1500]
    whole = campaign.chronicle_pdf(library, reader.id, Options("a4", secrets=True))
    assert widths(whole) == [1500, 700]
    plan = reader.new("plan", name="Tonight", notes=f"[[#{note.id}]]")
    library.commit(lambda: Step.create(plan))
    assert widths(campaign.run_sheet_pdf(library, reader.id, plan.id, options)) == [1500, 700]


def test_the_table_may_load_only_the_pictures_that_it_is_shown(library, mapped):
    reader, note, key = mapped
    assert shown_pictures(reader) == {None}
    run(library, Command.of(handouts.reveal, reader, note.id))
    assert shown_pictures(reader) == {None, key}
    (shown,) = shown_handouts(reader)
    assert (shown.pictures, shown.words) == ((key,), "")


def restored(backup, folder, key):
    backups.restore(folder, backup)
    with Library(folder) as library:
        return portraits.whole(library.database, key), backups.missing_pictures(folder)


def test_automatic_backups_share_their_pictures_and_others_are_whole(library, mapped, tmp_path):
    _, note, _ = mapped
    large = saved(noise(700))
    key = library.add_portrait(large)
    change(library, note.id, portrait=key)
    first, second = (backups.back_up(library.folder, "automatic") for _ in range(2))
    assert max(first.stat().st_size, second.stat().st_size) < len(large)
    assert len(list(first.with_name("pictures").iterdir())) == 6
    assert restored(first, tmp_path / "a", key) == (large, "")

    backups.save_copy(library.folder, tmp_path / "whole.sqlite")
    assert restored(tmp_path / "whole.sqlite", tmp_path / "b", key) == (large, "")
    shutil.copy(backups.back_up(library.folder), tmp_path / "manual.sqlite")
    assert restored(tmp_path / "manual.sqlite", tmp_path / "c", key) == (large, "")

    shutil.copy(first, tmp_path / "parted.sqlite")
    picture, told = restored(tmp_path / "parted.sqlite", tmp_path / "d", key)
    assert picture is None
    assert "lacks 3 pictures" in told


def test_a_damaged_picture_is_noticed_and_spares_the_shared_copy(library, mapped):
    _, _, key = mapped
    sound = portraits.whole(library.database, key)
    shared = backups.back_up(library.folder, "automatic").with_name("pictures")
    library.database.run("UPDATE large_pictures SET data = x'01' WHERE key = ?", key)
    with pytest.raises(Unreadable, match="Map"):
        backups.back_up(library.folder, "automatic")
    assert (shared / key).read_bytes() == sound
