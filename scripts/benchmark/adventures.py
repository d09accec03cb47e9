"""Importing a vault of linked notes, and living with a hundred large pictures."""

import sys
from functools import partial
from pathlib import Path
from random import Random

from display import display
from launch import launch, start_on
from libraries import CAMPAIGN, probes
from measure import Bench, missed, ms, side_by_side, table, under
from PIL import Image, ImageDraw
from versions import BEDROLL

from bedroll.core.base.games import GAMES
from bedroll.core.storage import backups

NOTES = 1_000
PICTURES = 100
_PROSE = "the old door leads down to a wet hall where three guards wait by torchlight"
_MOST_BACKUP_MEGABYTES = 500


def _vault(folder: Path, random: Random) -> Path:
    """Each note has front matter, a comment, 250 words and five links."""
    for number in range(NOTES):
        parts = [f"---\ntags: [place]\naliases: [Place {number}]\n---\n%% A secret %%"]
        for heading in range(5):
            words = " ".join(random.choices(_PROSE.split(), k=50))
            parts.append(f"## Part {heading}\n{words} [[Room {random.randrange(NOTES)}#Part 1]].")
        path = folder / f"Level {number % 20}" / f"Room {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(parts))
    return folder


def _gallery(folder: Path) -> Path:
    """Grainy JPEGs of just under 2 MB, each in a note. They are made once."""
    if not (folder / f"Map {PICTURES - 1}.md").exists():
        folder.mkdir(exist_ok=True)
        grain = Image.effect_noise((700, 490), 42).resize((4096, 2867), Image.Resampling.BICUBIC)
        for number in range(PICTURES):
            picture = grain.convert("RGB")
            ImageDraw.Draw(picture).text((200, 200), str(number), "red", font_size=400)
            picture.save(folder / f"{number}.jpg", quality=72)
            (folder / f"Map {number}.md").write_text(f"![[{number}.jpg]]")
    return folder


def _megabytes(*paths: Path) -> float:
    return sum(path.stat().st_size for path in paths) / 1e6


def _backups_megabytes(home: Path) -> float:
    """As many as are ever kept, each the size of this one, and the pictures that they share."""
    made = backups.back_up(home, "automatic")
    shared = _megabytes(*made.with_name("pictures").iterdir())
    return sum(backups.KEEP.values()) * _megabytes(made) + shared


def adventures(bench: Bench) -> None:
    vault = _vault(bench.scratch / "Vault", Random(bench.seed))
    gallery = _gallery(bench.cache / "Gallery")

    def import_vault() -> float:
        home = bench.copy_of("usual")
        return bench.now.run("import", vault, "--campaign", CAMPAIGN, home=home)

    took = side_by_side(2, {"vault": import_vault})["vault"]
    rows = [(f"Import {NOTES:,} linked notes", under(took, 3_000), "3 s")]
    home = bench.copy_of("usual").rename(bench.scratch / "with pictures")
    plain = bench.copy_of("usual")
    with display() as screen:
        opened = bench.now.script("long_note.py", home=bench.copy_of("usual"), screen=screen)
        rows.append(
            ("Open a note of 20,000 words: slowest of 5", under(max(opened), 100), "100 ms")
        )
        blocks = bench.now.script("adventure_window.py", gallery, vault, home=home, screen=screen)
        for job, time in blocks.items():
            print(f"{job}: {ms(time)}", file=sys.stderr)
        longest = under(max(blocks.values()), 100)
        rows.append((f"The longest block, with {PICTURES} large pictures", longest, "100 ms"))
        size = _backups_megabytes(home)
        starts = {}
        for name, one in (("pictures", home), ("plain", plain)):
            start_on(one, probes(next(iter(GAMES)))[1])
            starts[name] = partial(launch, screen, [BEDROLL], bench.now.environment(one, screen))
        times = side_by_side(bench.runs, starts)
    is_slower = times["pictures"] > 1.05 * times["plain"]
    held = _megabytes(*gallery.glob("*.jpg"))
    rows += [
        (
            "Launch with them",
            ms(times["pictures"]) + missed(is_slower),
            f"{ms(times['plain'])}, as without",
        ),
        (
            f"Automatic backups, with {held:.0f} MB of pictures",
            f"{size:.0f} MB{missed(size > _MOST_BACKUP_MEGABYTES)}",
            f"{_MOST_BACKUP_MEGABYTES} MB",
        ),
    ]
    table("Adventures", ("Work", "Result", "Goal"), rows)
