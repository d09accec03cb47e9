"""The fonts in `resources/fonts/scripts`, and which of them a character needs.

Each is named for its script as Unicode's character names spell it: NotoSansOlChiki has
OL CHIKI LETTER LA. So a font that is added to the folder is used, and none is opened to find out.
"""

import unicodedata
from functools import cache

from bedroll import resources

_WORD_BULLETS = range(0xF020, 0xF100)
"""The private-use characters in which Word stores its Symbol and Wingdings bullets."""
_WAVE_DASH = "\u301c"


@cache
def script_fonts(character: str) -> tuple[str, ...]:
    """Paths under `resources/fonts`: the regular weight, then the bold if there is one."""
    if ord(character) in _WORD_BULLETS or character == _WAVE_DASH:
        return ("scripts/BedrollBullets-Regular.ttf",)
    words = unicodedata.name(character, "").split()
    starts = ("".join(words[:count]) for count in (3, 2, 1))
    return next((_by_script()[start] for start in starts if start in _by_script()), ())


@cache
def _by_script() -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for path in sorted((resources.FOLDER / "fonts" / "scripts").glob("Noto*.ttf"), reverse=True):
        family = path.stem.partition("-")[0]
        script = family.removeprefix("NotoSans").removeprefix("NotoSerif").upper()
        found[script] = (*found.get(script, ()), f"scripts/{path.name}")
    return found
