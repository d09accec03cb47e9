"""Drops a folder of large pictures and a vault on a campaign. Prints each job's longest block."""

import json
import sys
from functools import partial
from pathlib import Path
from threading import Thread

from libraries import CAMPAIGN
from stopwatch import Stopwatch

from bedroll.core.base.embedded_pictures import keys_in
from bedroll.core.storage.backups import back_up
from bedroll.gui.notes.parts import open_target
from bedroll.gui.notes.pictures import PictureView, open_picture


def main(gallery: str, vault: str) -> None:
    watch = Stopwatch()
    player = watch.player
    player.open(CAMPAIGN)
    player.click("Prep")
    drop = partial(player.window.library_commands.take_files, record=player.state)
    watch.block("Drop 100 large pictures", partial(drop, [Path(gallery)]))
    watch.block("Drop 1,000 notes", partial(drop, [Path(vault)]))
    (entry,) = player.library.named("note", "Map 7")
    watch.block("Open a picture’s note", partial(open_target, player.document, entry.id))
    (key,) = keys_in(player.library.get(entry.id).notes)
    watch.block(
        "Look closely",
        partial(open_picture, player.document, player.window, key),
        lambda: player.front.findChild(PictureView).picture_size.width() > 640,
    )
    watch.block("Zoom in", partial(player.front.findChild(PictureView).zoom_by, 3))
    watch.close_dialogs()
    thread = Thread(target=back_up, args=(player.library.folder, "automatic"))
    watch.block("An automatic backup", thread.start, lambda: not thread.is_alive())
    print(json.dumps(watch.blocks))
    player.quit()


if __name__ == "__main__":
    main(*sys.argv[1:])
