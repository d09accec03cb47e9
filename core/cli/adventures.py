"""`bedroll import --campaign` and `bedroll export --markdown`."""

from argparse import Namespace

from bedroll.core.adventures.exporting import export_folder
from bedroll.core.adventures.importing import QUESTIONS, import_adventures, told
from bedroll.core.adventures.reading import read_adventure
from bedroll.core.adventures.writings import writings
from bedroll.core.audience import GM, TABLE
from bedroll.core.base.errors import Refused
from bedroll.core.base.text import counted
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.cli.choosing import changing, find
from bedroll.core.cli.output import tell
from bedroll.core.cli.parser import Misused
from bedroll.core.storage.library import Library


def bring_in(options: Namespace) -> None:
    if options.keep == "combined":
        raise Misused("For Markdown, --keep is theirs, mine or both.")
    with changing() as library:
        reader = CampaignReader(library, find(library, "campaign", options.campaign).id)
        adventures = [read_adventure(path) for path in dict.fromkeys(options.files)]
        for notice in (notice for one in adventures for notice in one.notices):
            tell(notice)
        imported = import_adventures(reader, adventures, {}, options.keep, is_trial=options.dry_run)
    for one in imported.unanswered:
        print(f"{one.source}: {QUESTIONS[one.status]}")
    if options.dry_run:
        print(f"Nothing was changed. It would be: {told(adventures, imported)}")
    elif imported.unanswered:
        raise Refused(
            f"Nothing was imported, since {counted(len(imported.unanswered), 'note')} would be "
            "written over. Add --keep theirs, --keep mine or --keep both."
        )
    else:
        print(told(adventures, imported))


def send_out(options: Namespace) -> None:
    with Library() as library:
        reader = CampaignReader(library, find(library, "campaign", options.campaign).id)
        audience = TABLE if options.players or options.reader is not None else GM
        if (
            audience == GM
            and not options.secrets
            and writings(reader, GM) != writings(reader, TABLE)
        ):
            raise Refused(
                "That holds secrets, so say whom the folder is for: "
                "--players leaves them out, and --secrets keeps them."
            )
        held = export_folder(reader, audience, options.output, options.adventure or "")
    print(f"Wrote {held} to {options.output}")
