import gc

import pytest

from support.window import Player


@pytest.fixture
def player(qtbot, home):
    """A user at a window on an empty library."""
    user = Player()
    yield user
    user.quit()
    gc.enable()  # The window had taken the collector over.
