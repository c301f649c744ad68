from dataclasses import replace

import pytest

from bot.games.seeker import plan_page
from bot.messages import posts
from bot.tournaments import waves
from tests.bot import harness
from tests.bot.harness import open_club


@pytest.fixture
def opening(tmp_path, blank_pictures):
    """simcord must be entered and left in one task, so each test does that itself."""
    return lambda **settings: open_club(tmp_path / "test.db", **settings)


@pytest.fixture
def no_pictures(monkeypatch):
    """Boards are posted in words, and spells get no hints. Both would be most of a short test's time."""
    board = posts.board
    monkeypatch.setattr(plan_page, "hints", lambda player: {})
    monkeypatch.setattr(posts, "board", lambda *args, **options: replace(board(*args, **options), art=None))


@pytest.fixture
def only_words(no_pictures, nothing_drawn):
    """No message has a picture, and spells get no hints."""


@pytest.fixture
def slow_waves(monkeypatch):
    """simcord would wait in earnest for a tournament's next wave of tables."""
    monkeypatch.setattr(waves, "WAVE_EVERY", 100)


@pytest.fixture
def often(monkeypatch):
    """The bot reads its clock after this many seconds, often enough to notice a step of an hour."""
    monkeypatch.setattr(harness, "TIMING", replace(harness.TIMING, heartbeat=600))
    return 600
