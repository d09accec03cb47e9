"""Restoring a backup while phones are at the table."""

from bedroll.core.commands.command import Command
from bedroll.core.commands.editing import set_field
from bedroll.core.storage import backups


def test_a_phone_follows_a_restore_and_what_it_does_next_is_kept(opened, library):
    opening = opened()
    table, phone = opening.table, opening.phone("Fen")
    fen = table.id_of("Fen")
    backup = backups.back_up(library.folder)
    assert phone.do(Command.of(set_field, fen, "Silver", "silver", 7777))["saved"]
    with phone.listen() as events:
        assert events.next() == "sections"
        assert "7777" in phone.heard[-1].replace(",", "")
        backups.restore(library.folder, backup, library)
        assert "7777" not in phone.ask().text.replace(",", "")
        assert not phone.do(history="undo")["saved"]
        assert phone.do(Command.of(set_field, fen, "Silver", "silver", 31))["saved"]
    assert table["Fen"].silver == 31
