"""Draw the pictures of each game's sheet that the README and the manual show."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from bedroll.core.base.games import GAMES, game
from bedroll.core.base.record import Step
from bedroll.core.character import Character
from bedroll.core.content.packs import builtin
from bedroll.core.pdf.documents.sheets import character_sheets
from bedroll.core.pdf.engine.rendering import Pages
from bedroll.core.pdf.printout import Options
from bedroll.core.storage.library import Library

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PIXELS_A_POINT = 1.6
GREYS = 16


def well_rounded(game_id: str) -> Character:
    """The first seeded character with a spell and armor, who so fills most of a sheet."""
    rules = game(game_id)
    made = (rules.random(builtin(rules.pack), Random(seed), 3) for seed in range(500))
    character: Character = next(
        one for one in made if all(rules.facts(one)[key] for key in ("spells", "armor"))
    )
    return character


def front_of(character: Character) -> Image.Image:
    with TemporaryDirectory() as folder, Library(Path(folder)) as library:
        library.commit(lambda: Step.create(character))
        data = character_sheets(library, [character.id], Options("letter")).data
    pixels = Pages(data).render(0, 2 * PIXELS_A_POINT)
    size = pixels.width, pixels.height
    page = Image.frombytes("L", size, pixels.data, "raw", "L", pixels.stride).reduce(2)
    return ImageOps.expand(page, 1, 180)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    for id in GAMES:
        path = IMAGES / f"sheet-{id}.png"
        front_of(well_rounded(id)).quantize(GREYS).save(path, optimize=True)
        print(path)
