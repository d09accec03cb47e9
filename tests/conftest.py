import os

import pytest
from hypothesis import settings

# The same with or without a display, unless the caller asks for real windows.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("BEDROLL_TEST_PLATFORM", "offscreen")
# An open table would ask the desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BEDROLL_HOME", str(folder))
    return folder
