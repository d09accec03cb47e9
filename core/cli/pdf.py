"""`bedroll pdf`."""

from argparse import Namespace

from bedroll.core.base.games import game_id
from bedroll.core.cli.choosing import characters, find
from bedroll.core.cli.output import progress, save, tell
from bedroll.core.cli.parser import Misused
from bedroll.core.files.user_files import check_folder
from bedroll.core.pdf.documents.sheets import blank_sheet, character_sheets
from bedroll.core.pdf.printout import Options, Printout, default_paper
from bedroll.core.storage.library import Library


def run(options: Namespace) -> int:
    if (options.party_sheet or options.chronicle) and options.campaign is None:
        raise Misused("--party-sheet and --chronicle go with --campaign NAME.")
    check_folder(options.output)
    wanted = Options(
        paper=options.paper or default_paper(),
        fillable=options.fillable,
        reference=not options.no_reference,
        cards=options.cards,
        two_sided=not options.one_sided,
        secrets=options.secrets,
        journal=options.journal,
        notebook=options.notebook,
    )
    status = 0
    if options.blank is not None:
        printout = blank_sheet(game_id(options.blank), wanted)
    elif options.party_sheet or options.chronicle:
        printout = _of_campaign(options, wanted)
    else:
        with Library() as library:
            chosen = characters(library, options)
            with progress(len(chosen.ids), "Printing") as show:
                printout = character_sheets(library, chosen.ids, wanted, show)
        status = chosen.status
    save(options.output, printout.data)
    if warning := printout.warning():
        tell(warning)
    return status


def _of_campaign(options: Namespace, wanted: Options) -> Printout:
    from bedroll.core.campaign.chronicle import chronicle, markdown
    from bedroll.core.pdf.documents.campaign import chronicle_pdf, party_sheet

    with Library() as library:
        id = find(library, "campaign", options.campaign).id
        if options.party_sheet:
            return party_sheet(library, id, wanted)
        if options.output.suffix.lower() == ".md":
            text = markdown(chronicle(library, id, secrets=wanted.secrets))
            return Printout(text.encode(), pages=0, missing="")
        return chronicle_pdf(library, id, wanted)
