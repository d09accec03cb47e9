"""Packs for tests."""

from bedroll import resources

EXAMPLES = resources.FOLDER / "examples"

FLAIL = """\
game = "brigand"
name = "Forge"

[[weapons]]
id = "flail"
name = "Fléau"
attributes = ["str"]
dice = 2
damage = 4
two_handed = true

[[weapons.specials]]
needs = "run3"
name = "Wrap"
effect = "ignore_shields"
"""


def example(game_id):
    return EXAMPLES / f"{game_id}.toml"


def shelve(home, text, name="forge.toml"):
    """Put a pack file in the packs folder."""
    path = home / "packs" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path
