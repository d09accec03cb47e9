from typing import NamedTuple

import pytest

from bedroll.__main__ import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def bedroll(capsys, tmp_path, monkeypatch):
    """Runs a command in a scratch folder. Unless it is expected to fail, it must not."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, fails=False):
        result = Result(main([str(one) for one in arguments]), *capsys.readouterr())
        assert bool(result.status) == fails, result
        return result

    return run
