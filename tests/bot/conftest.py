from itertools import count
from types import SimpleNamespace

import pytest

from bot.commands import tournament
from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from bot.host.lobby import starting
from tests.bot.kept_puzzle import STORED


@pytest.fixture(autouse=True)
def _repeatable_matches(monkeypatch):
    """Each test's matches are seated and dealt the same way every time."""
    numbers = count()
    monkeypatch.setattr(starting, "draw_lots", lambda seats: None)
    monkeypatch.setattr(starting, "secrets", SimpleNamespace(token_hex=lambda _: f"test {next(numbers)}"))
    monkeypatch.setattr(tournament, "secrets", SimpleNamespace(token_hex=lambda _: "test draw"))


@pytest.fixture(autouse=True)
def _same_puzzle_every_day(monkeypatch):
    """Making one can take seconds."""
    monkeypatch.setattr(SeekerPuzzle, "make", lambda game, day: STORED)
