"""What the GM can do with a whole campaign, from buttons, menus, Ctrl+K and `bedroll do`."""

from collections.abc import Sequence
from functools import partial

from bedroll.core.audience import TABLE
from bedroll.core.base.amounts import Amount
from bedroll.core.campaign import (
    damage,
    entries,
    fights,
    foes,
    party,
    plans,
    sessions,
    spoils,
    treasure,
)
from bedroll.core.campaign.game_rules import Who
from bedroll.core.campaign.reader import CampaignReader
from bedroll.core.campaign.records import Fight
from bedroll.core.campaign.view import loot, next_damage
from bedroll.core.campaign.view.rows import foe_rows, party_rows
from bedroll.core.commands.command import Command
from bedroll.core.views.dialogs import (
    AsPlayersSee,
    CampaignDialog,
    Focus,
    ForTheParty,
    HandOver,
    NewEntry,
    PrintCampaign,
    Request,
    ShowEntry,
)
from bedroll.core.views.house_rules import house_rules_form
from bedroll.core.views.offers import (
    HP_UNITS,
    MONEY_UNITS,
    TICKED,
    Ask,
    Menu,
    Offer,
    OpenDialog,
    ShortCommand,
)
from bedroll.core.views.sheet_dialogs import Export

_BLANK = Amount()


def replacement(reader: CampaignReader, fallen: str) -> Offer:
    command = Command.of(party.replacement, reader, fallen)
    return Offer("Bring in a replacement", command, icon="user-plus", style="primary")


def adding(reader: CampaignReader) -> list[Offer]:
    """The ways to add someone to the party."""
    return [
        Offer("Make a character for the party…", OpenDialog(CampaignDialog.WIZARD), gm_tool=True),
        Offer("Add from the library…", OpenDialog(CampaignDialog.JOIN), gm_tool=True),
        Offer(
            "Add a random character to match the party",
            Command.of(party.replacement, reader),
            gm_tool=True,
        ),
    ]


def encounter_offers(reader: CampaignReader) -> list[tuple[Offer, Offer]]:
    """For each encounter that is ready: to start it, and to start it with its foes revealed."""
    found = []
    for plan, one in plans.ready(reader):
        command = Command.of(plans.start_encounter, reader, plan.id, one.id)
        start = Offer(
            f"Start: {one.name}{' (survivors)' if one.survivors else ''}",
            command,
            icon="play",
            style="plain",
            tooltip="Its foes stay hidden until you reveal them.",
            keywords="encounter fight",
            gm_tool=True,
        )
        reveal = start._replace(
            label="and reveal",
            action=command.given(reveal=True),
            icon="eye",
            tooltip="Start it, with its foes on the phones and the table screen.",
            accessible_name=f"Start and reveal: {one.name}",
        )
        found.append((start, reveal))
    return found


def _encounters_by_name(reader: CampaignReader) -> list[Offer]:
    """Typing only an encounter's name looks it up, so that comes before starting it."""
    look_ups = [
        Offer(
            f"{one.name}: look it up",
            OpenDialog(ShowEntry(plan.id, one.id)),
            icon="notebook-pen",
            gm_tool=True,
        )
        for plan, one in plans.ready(reader)
    ]
    return [*look_ups, *(one for pair in encounter_offers(reader) for one in pair)]


def reveal_offer(reader: CampaignReader, fight: Fight) -> Offer:
    """To reveal all the foes or, if they all are, to hide them."""
    hide = all(foe.revealed for foe in fight.foes)
    command = Command.of(fights.reveal, reader, [foe.id for foe in fight.foes], not hide)
    verb, icon = ("Hide", "eye-off") if hide else ("Reveal", "eye")
    about = "Revealed foes show on phones and the table screen, and are named in the recap."
    return Offer(
        verb,
        command,
        icon=icon,
        style="link",
        tooltip=about,
        accessible_name=f"{verb} the foes",
        gm_tool=True,
    )


def _revealing(reader: CampaignReader) -> list[Offer]:
    """`reveal` always reveals, even while the button would hide."""
    if not reader.fight.foes:
        return []
    everyone = Command.of(fights.reveal_named, reader, "")
    reveal = Offer("Reveal the foes", everyone, icon="eye", short_names=("reveal",), gm_tool=True)
    if all(foe.revealed for foe in reader.fight.foes):
        return [reveal, reveal_offer(reader, reader.fight)]
    return [reveal]


def campaign_menu(reader: CampaignReader) -> Menu:
    return [
        Offer("Start a new game session", Command.of(sessions.start, reader), gm_tool=True),
        *adding(reader),
        Offer("House rules…", Ask.new(house_rules_form, reader.id, reader.id), gm_tool=True),
        Offer("Open the table to phones…", OpenDialog(CampaignDialog.OPEN_TABLE), gm_tool=True),
        Offer("About the campaign", OpenDialog(ShowEntry())),
        Offer("See it as the players will…", OpenDialog(AsPlayersSee()), gm_tool=True),
        None,
        Offer("Print the party sheet…", OpenDialog(PrintCampaign("party"))),
        Offer("Print everyone’s sheets…", OpenDialog(PrintCampaign("sheets"))),
        Offer("Print the chronicle…", OpenDialog(PrintCampaign("chronicle"))),
        Offer("Save the chronicle as Markdown…", OpenDialog(CampaignDialog.SAVE_CHRONICLE)),
        Offer("Export, for the GM or for players…", OpenDialog(Export()), gm_tool=True),
        None,
        Offer("Delete the campaign", Command.of(party.delete, reader)),
    ]


def _everyone(reader: CampaignReader) -> list[tuple[str, Who]]:
    """The names of the party, their companions and the foes."""
    rows = (*party_rows(reader, TABLE), *foe_rows(reader))
    return [(one.row.name, one.row.who) for one in rows]


def _short_commands(reader: CampaignReader, ticked: Sequence[Who]) -> list[ShortCommand]:
    money, deal = reader.rules.items.money, next_damage.command(reader, ticked)
    heal = Command.of(damage.heal, reader, ticked, _BLANK)
    names = partial(_everyone, reader)
    reveal = Command.of(fights.reveal_named, reader, "")
    find = Command.of(treasure.find_money, reader, reader.id, _BLANK)
    split = Command.of(treasure.split, reader, reader.party_ids(), _BLANK, found=True)
    add = Command.of(treasure.find_named, reader, reader.id, "")
    spend = Command.of(treasure.spend, reader, _BLANK)
    note = Command.of(entries.add_to_notes, reader, "")
    day = Command.of(party.set_day, reader, _BLANK)
    return [
        ShortCommand(
            ("dmg", "damage", "hit"),
            f"Deal {{}} damage to {TICKED}",
            deal,
            "sword",
            units=HP_UNITS,
            targets=names,
        ),
        ShortCommand(
            ("heal",), f"Heal {TICKED} by {{}}", heal, "heart-plus", units=HP_UNITS, targets=names
        ),
        ShortCommand(("reveal",), "Reveal {}", reveal, "eye", "name"),
        ShortCommand(
            ("loot", money, "gain"),
            f"Add {{}} {money} to the treasure",
            find,
            "coins",
            units=MONEY_UNITS,
        ),
        ShortCommand(
            ("split", "share"),
            f"Split {{}} found {money} among the party",
            split,
            "split",
            units=MONEY_UNITS,
        ),
        ShortCommand(
            ("add",),
            "Add {} to the treasure",
            add,
            "gem",
            "name",
            reads=lambda text: treasure.read_loot(reader, text).reading,
        ),
        ShortCommand(
            ("give",), f"Give {money}", Command.of(treasure.give_money, reader, _BLANK), thing=money
        ),
        ShortCommand(
            ("foe",),
            "Add {} to the fight",
            Command.of(fights.add_foes, reader, ""),
            "swords",
            "name",
            reads=lambda text: foes.reading(reader, foes.read(reader, text)),
        ),
        ShortCommand(
            ("spend",), f"Spend {{}} {money} of the treasure", spend, "coins", units=MONEY_UNITS
        ),
        ShortCommand(("note",), "Add “{}” to the campaign’s notes", note, "feather", "text"),
        ShortCommand(("day",), "Set the day to {}", day, "sunrise", current=reader.campaign.day),
        *(
            ShortCommand(
                ("give",),
                f"Give {item.name}",
                Command.of(treasure.give, reader, item.id, ""),
                argument="to",
                thing=item.name,
            )
            for item in reader.campaign.items
        ),
    ]


def campaign_offers(
    reader: CampaignReader, ticked: Sequence[Who] = ()
) -> list[Offer | ShortCommand]:
    """All that Ctrl+K and `bedroll do` can do with the campaign."""
    game = reader.rules

    def dialog(label: str, request: Request, icon: str, words: str) -> Offer:
        return Offer(label, OpenDialog(request), icon=icon, keywords=words)

    new_goal, new_note = Command.of(entries.add_goal, reader), Command.of(entries.add_note, reader)
    award = Command.of(party.award, reader, reader.party_ids(), next(iter(game.characters.aims)))
    end = Offer("End fight", Command.of(spoils.end_fight, reader), icon="flag")
    return [
        *_short_commands(reader, ticked),
        Offer(
            "Rest the party…",
            OpenDialog(ForTheParty("rest"), otherwise=game.offers.rest(reader)),
            icon="moon",
        ),
        Offer(
            "New day",
            Command.of(party.new_day, reader),
            icon="sunrise",
            keywords="wages",
            gm_tool=True,
        ),
        Offer(
            f"Award a {game.characters.advance}…",
            OpenDialog(ForTheParty("award"), otherwise=award),
            icon="chevrons-up",
            keywords="level advance",
            gm_tool=True,
        ),
        dialog("Add loot…", CampaignDialog.LOOT, "gem", "treasure")._replace(gm_tool=True),
        loot.selling(reader),
        dialog("Hand over…", HandOver(), "arrow-right-left", "give trade"),
        dialog(f"Split {game.items.money}…", ForTheParty("split"), "split", "share loot"),
        dialog("Add a foe", Focus.ADD_FOE, "swords", "start fight")._replace(gm_tool=True),
        dialog("Search the journal", Focus.SEARCH, "search", ""),
        Offer(
            "New goal",
            OpenDialog(NewEntry("goal"), otherwise=new_goal),
            icon="target",
            keywords="quest grudge",
        ),
        Offer(
            "New note",
            OpenDialog(NewEntry("note"), otherwise=new_note),
            icon="feather",
            keywords="person place",
        ),
        *([end] if reader.fighting() else []),
        Offer(
            "Plan a session",
            OpenDialog(NewEntry("plan"), otherwise=Command.of(plans.add_plan, reader)),
            icon="notebook-pen",
            keywords="prep",
            gm_tool=True,
        ),
        *_encounters_by_name(reader),
        *_revealing(reader),
        *game.offers.fight(reader),
        *filter(None, campaign_menu(reader)),
    ]
