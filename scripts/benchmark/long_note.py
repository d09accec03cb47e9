"""Opens notes of 20,000 words, each for the first time. Prints how long each took to paint."""

import json
from random import Random

from libraries import CAMPAIGN
from stopwatch import Stopwatch

from support.campaign import Table

WORDS = 20_000
_NOTES = 5
_PLAIN = "the old door leads down to a wet hall where three guards wait by torchlight"


def _dungeon(random: Random) -> str:
    """Each room has a passage to read aloud, prose with dice, a stat block and a table."""
    rooms: list[str] = []
    while sum(len(room.split()) for room in rooms) < WORDS:
        aloud, prose, *results = (
            " ".join(random.choices(_PLAIN.split(), k=count)) for count in (30, 90, 8, 8, 8, 8)
        )
        rows = "".join(f"| {number} | {text} |\n" for number, text in enumerate(results, 1))
        rooms.append(
            f"## Room {len(rooms) + 1}\n\n> {aloud}.\n\n{prose}, with **2d6** silver.\n\n"
            f"**Guard {len(rooms) + 1}:** {random.randint(2, 20)} HP, 1 Armor, spear (d6)\n\n"
            f"| d4 | What happens |\n|---|---|\n{rows}"
        )
    return "\n".join(rooms)


def main() -> None:
    watch = Stopwatch()
    player = watch.player
    player.open(CAMPAIGN)
    table = Table(player.library, player.state.id)
    names = [f"Long note {number}" for number in range(_NOTES)]
    for number, name in enumerate(names):
        table.add("note", name=name, notes=_dungeon(Random(number)), gm_only=True)
    table.add("note", name="A short note", notes="It is open before the first long one.")
    player.click("Prep")
    player.pick("Prep list", "A short note")
    for name in names:
        watch.choose("Open", name, "Prep list")
    print(json.dumps(watch.times["Open"]))
    player.quit()


if __name__ == "__main__":
    main()
