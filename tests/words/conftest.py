import pytest

from tests.bot.conftest import _repeatable_matches, _same_puzzle_every_day  # noqa: F401
from tests.words.proofreader import Proofreader


@pytest.fixture
def proofreader(pseudo_folder, monkeypatch):
    return Proofreader(monkeypatch)
