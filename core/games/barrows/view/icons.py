"""The icon of each piece of gear."""

from bedroll.core.games.barrows.items import Gear

_KIND_ICONS = {
    "armor": "shirt",
    "clothes": "shirt",
    "shield": "shield",
    "scroll": "scroll",
    "property": "house",
    "service": "beer",
}
_PICTURES = {
    "animal trap": "rabbit", "axe": "axe", "bandages": "bandage", "battle-axe": "axe",
    "board game": "chess-pawn", "bone dust": "bone", "caltrops": "asterisk", "cart": "caravan",
    "chalk": "pencil", "charm": "gem", "collapsible pole": "ruler", "crowbar": "wrench",
    "dice": "dices", "fishing pole": "fish", "flint and steel": "flame-kindling",
    "galley": "ship", "grappling hook": "anchor", "hand axe": "axe", "hatchet": "axe",
    "holy symbol": "sun", "holy water": "flask-round", "horse": "chess-knight",
    "incense and oils": "amphora", "iron spike": "pin", "lockpicks": "key-round", "mace": "gavel",
    "manor": "castle", "mirror": "mirror-round", "mule": "chess-knight",
    "parchment": "scroll-text", "pen and ink": "feather", "pickaxe": "pickaxe",
    "quicksilver": "flask-conical", "rope": "cable", "rowboat": "sailboat",
    "sand timer": "hourglass", "shovel": "shovel", "spyglass": "telescope", "tent": "tent",
    "vial of blood": "test-tube", "wagon": "caravan", "warhammer": "hammer",
    "warhorse": "chess-knight", "waterskin": "droplets", "wineskin": "wine",
}  # fmt: skip
"""Ornament only. Anything else gets the icon of its kind."""


def gear_icon(gear: Gear, name: str = "") -> str:
    """`name` is one that the gear is sold as."""
    if picture := _PICTURES.get((name or gear.name).lower()):
        return picture
    if gear.kind == "weapon":
        return "bow-arrow" if gear.ranged else "sword"
    marks = (
        (gear.light_source or gear.rounds, "flame"),
        (gear.food, "drumstick"),
        (gear.holds, "backpack"),
    )
    return _KIND_ICONS.get(gear.kind) or next((icon for has, icon in marks if has), "package")
