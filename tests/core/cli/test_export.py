"""`bedroll export` lets a secret out only when it is told to."""

import json
from pathlib import Path

import pytest

from bedroll.core.campaign import party
from bedroll.core.character import NotebookPage
from bedroll.core.games.barrows.items import Item
from bedroll.core.storage.library import Library

from support.library import BNB, add, campaign_in, tell

SECRETS = {
    "gm_notes": "SECRET",
    "true_name": "SECRET",
    "items": (Item(name="Scroll", kind="scroll", spell="SECRET"),),
}
FILE = Path("out.bedroll")


def check_asks(bedroll, *whom):
    refusal = bedroll("export", *whom, "-o", FILE, fails=True)
    assert (refusal.status, FILE.exists()) == (1, False)
    assert "--players" in refusal.err
    assert "--secrets" in refusal.err
    for flag in ("--players", "--secrets"):
        assert bedroll("export", *whom, flag, "-o", FILE).err == ""
        assert (b"SECRET" in FILE.read_bytes()) == (flag == "--secrets")


@pytest.mark.parametrize("field", SECRETS)
def test_a_character_with_any_secret_needs_a_flag(bedroll, field):
    with Library() as library:
        add(library, name="Wren", **{field: SECRETS[field]})
        add(library, name="Plain")
    check_asks(bedroll, "Plain", "Wren")


def test_a_campaign_with_secrets_needs_a_flag(bedroll):
    with Library() as library:
        campaign_in(library)
    check_asks(bedroll, "--campaign", "The Road")


def test_a_secret_line_counts_only_if_the_journal_goes_too(bedroll):
    with Library() as library:
        tell(library, add(library, name="Wren").id, "SECRET roll", secret=True)
    assert json.loads(bedroll("export", "Wren", "-o", "-").out)["format"] == 3
    check_asks(bedroll, "Wren", "--journal")


def test_a_notebook_alone_needs_no_flag_and_goes_only_with_its_own_character(bedroll):
    with Library() as library:
        heroes = [
            add(library, name=name, notebook=(NotebookPage(name=f"{name}’s"),)) for name in "AB"
        ]
        library.commit(lambda: party.found(library, BNB, "Road", [one.id for one in heroes]))

    def notebooks(*whom):
        records = json.loads(bedroll("export", *whom, "-o", "-").out)["records"]
        return [page["name"] for one in records for page in one["data"].get("notebook", ())]

    assert notebooks("A") == notebooks("--campaign", "Road", "--for", "A") == ["A’s"]
    assert (
        notebooks("A", "--players") == notebooks("A", "B") == notebooks("--campaign", "Road") == []
    )
    assert notebooks("--campaign", "Road", "--secrets") == ["A’s", "B’s"]


def test_everything_is_a_whole_copy_and_says_so(bedroll):
    with Library() as library:
        campaign_in(library)
    whole = bedroll("export", "--all", "-o", "-")
    assert "SECRET" in whole.out
    assert "whole copy" in whole.err
    assert "SECRET" not in bedroll("export", "--all", "--players", "-o", "-").out
    assert bedroll("export", "--all", "--players", "--secrets", "-o", "-", fails=True).status == 2
