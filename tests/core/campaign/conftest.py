import pytest

from bedroll.core.games import GAMES
from bedroll.core.library.store import Library

from support.campaign import seated


@pytest.fixture
def library(home):
    with Library(home) as opened:
        yield opened


@pytest.fixture(params=GAMES)
def table(request, library):
    """A campaign of each game, with Brakka, Fen, Marta and Ysolde."""
    return seated(library, request.param)
