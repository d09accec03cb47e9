"""A file is known by what it holds."""

import pytest
from PIL import Image

from bedroll.core import portrait
from bedroll.core.base.errors import Refused
from bedroll.core.exchange.bundle import read_files
from bedroll.core.files.file_types import is_picture
from bedroll.core.homebrew import installed_packs

from support.library import add, book, file_of

PACK = '# Ours\ngame = "bnb"\nname = "Forge"\n[[gear]]\nid = "lute"\nname = "Lute"\n'
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\x0f\x74meta"


def saved(folder, name, data):
    (path := folder / name).write_bytes(data)
    return path


def names_in(path):
    return [copy.record.name for copy in read_files([path], book).copies.values()]


@pytest.mark.parametrize("name", ["forge.txt", "forge", "forge.bedroll", "forge.pdf"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_pack_imports_under_any_name(tmp_path, name, encoding):
    assert names_in(saved(tmp_path, name, PACK.encode(encoding))) == ["Forge"]


def test_an_export_imports_under_a_packs_name(library, tmp_path):
    hero = add(library, name="Wren", notes="\ngame = 1")
    assert names_in(saved(tmp_path, "wren.toml", file_of(library, hero.id))) == ["Wren"]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (PACK.encode("utf-16"), "Save the file as UTF-8"),
        (PACK.replace('"Lute"', "Lute").encode(), "line 6 .* put text in quotes"),
        (PACK.encode() + b"#" * 10**6, "the limit is 1 MB"),
        (b'game = "bnb"\ngear = [{\n id = "a"}]', "line 2 .* TOML 1.0, in which"),
        (b'game = "bnb"\ngear = [{id = "a",}]', "line 2 .* TOML 1.0, in which"),
        (b'game = "bnb"\nname = "\\x41"', "line 2 .* TOML 1.0, in which"),
    ],
    ids=range(6),
)
def test_a_faulty_pack_under_another_name_is_told_its_fault(tmp_path, data, words):
    with pytest.raises(Refused, match=words):
        names_in(saved(tmp_path, "forge.txt", data))


def test_the_packs_folder_takes_a_text_file_only_if_it_is_a_pack(library):
    (folder := library.folder / "packs").mkdir()
    saved(folder, "forge.txt", PACK.encode())
    saved(folder, "read me.txt", b"Packs for Thursday's game")
    found = installed_packs.installed(library)
    assert ([one.pack.name for one in found.packs], found.problems) == (["Forge"], ())


@pytest.mark.parametrize("read", [names_in, portrait.prepare])
@pytest.mark.parametrize("name", ["IMG_1.HEIC", "IMG_1.jpg"])
def test_a_heic_photo_is_named_with_the_way_to_a_jpeg(tmp_path, read, name):
    with pytest.raises(Refused, match=r"is a HEIC photo.* as JPEG"):
        read(saved(tmp_path, name, HEIC))


@pytest.mark.parametrize("format", portrait.FORMATS)
def test_a_picture_is_known_without_a_suffix(tmp_path, format):
    Image.new("RGB", (8, 8)).save(path := tmp_path / "face", format)
    assert is_picture(path)
    with pytest.raises(Refused, match="is a picture"):
        names_in(path)
