"""`bedroll show`."""

from argparse import Namespace

from bedroll.core.base.games import game
from bedroll.core.cli.choosing import characters
from bedroll.core.cli.output import print_json
from bedroll.core.sheet_text import plain_text
from bedroll.core.storage.library import Library


def run(options: Namespace) -> int:
    with Library() as library:
        chosen = characters(library, options)
    if options.json:
        shown = {"id", "name", "game", "player", "status", "campaign"}
        print_json(
            [
                one.model_dump(
                    include=shown | one.secrets - {"notebook"} if options.secrets else shown
                )
                | game(one.game).facts(one)
                for one in chosen.records
            ]
        )
    else:
        for number, one in enumerate(chosen.records):
            sheet = game(one.game).describe(one, secrets=options.secrets)
            if number:
                print("\n")
            print(plain_text(sheet).rstrip())
    return chosen.status
