"""Edits every character in a library. Takes a field and its new text."""

import sys

from bedroll.core.base.record import Change, Step
from bedroll.core.storage.library import Library

field, text = sys.argv[1:]
with Library() as library:
    everyone = [library.get(entry.id) for entry in library.listed("character")]
    changes = tuple(Change(one.but(**{field: text}), "", "edit") for one in everyone)
    library.commit(lambda: Step("Change everyone", changes))
