import pytest

from bedroll.core.library.store import Library


@pytest.fixture
def library(home):
    with Library(home) as opened:
        yield opened
