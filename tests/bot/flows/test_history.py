"""No everyday cost grows with the matches that have been played before."""

from benchmarks.history import measure
from bot.commands import match_lookup

LATEST_200 = "/leaderboard"
"""It looks through so many matches for the last game played, so it grows until there are as many."""


async def test_nothing_takes_more_sqlite_steps_with_five_times_the_history(
    tmp_path, nothing_drawn, monkeypatch
):
    monkeypatch.setattr(match_lookup, "PAST_SEARCHED", 10)
    few, many = await measure(tmp_path / "history.db", (20, 100))
    grown = {name: (few[name], many[name]) for name in few if many[name] > 1.3 * few[name]}
    assert all(few.values()) and grown.keys() <= {LATEST_200}, grown
