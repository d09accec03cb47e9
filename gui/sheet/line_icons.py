"""The icon for each kind of journal line."""

LINE_ICONS = {
    "edit": "pencil",
    "roll": "dices",
    "play": "dot",
    "harm": "sword",
    "loot": "coins",
    "advance": "chevrons-up",
    "bargain": "handshake",
    "death": "skull",
    "fight": "swords",
}
