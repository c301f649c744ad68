"""A game joins the bot by one line in the registry."""

import pytest

from bot.games import example
from bot.games.contract import Command, Field, GameDefinition, Preference
from bot.games.registry import load_games
from engine import registry
from tests.bot import harness
from tests.bot.harness import open_club, text


@pytest.fixture(autouse=True)
def example_is_offered(monkeypatch):
    monkeypatch.setattr(registry, "GAME_KEYS", (*registry.GAME_KEYS, "example"))
    monkeypatch.setattr(harness, "_games", load_games)


async def play_to_the_end(club):
    players = club.players(2)
    await club.start(players, "example")
    assert "Your card is" in text(players[0].panel) or "Your card is" in text(players[1].panel)
    assert (await club.play_out(players, restart_at=3)).outcome.rounds == 4
    assert len(club.boards) == 9 and not any("Your card" in text(board) for board in club.boards)
    assert "Acorns" in text(await players[0].slash("leaderboard", game="example"))
    assert "Challenge" in text(await players[0].slash("rules", game="example"))


async def test_the_example_plays_to_its_end_and_has_rules_and_a_ladder(tmp_path):
    async with open_club(tmp_path / "bot.db") as club:
        await play_to_the_end(club)


async def test_a_games_own_command_and_preference_reach_its_presenter(tmp_path, monkeypatch):
    class Presenter(example.DEFINITION.presenter):
        def command(self, desk, name, typed):
            return self.press(desk, typed["deed"] if "brave" in desk.habits.on else "")

    brave = Preference(
        key="brave", option="brave", help="Be brave", title="Brave", when_on="yes", when_off="no"
    )
    command = Command("acorn", "Play your card", [Field("deed", "Store or challenge", required=True)])
    monkeypatch.setattr(example, "DEFINITION", GameDefinition(example.GAME, Presenter, [command], [brave]))
    async with open_club(tmp_path / "bot.db") as club:
        (ada,) = club.players(1)
        await club.start([ada], "example", computers=1)
        stage = (await club.match()).stage
        assert "You cannot do that now" in text(await ada.slash("acorn", deed="store"))
        assert "Brave: on" in text(await ada.slash("preferences", brave=True))
        await ada.slash("acorn", deed="store")
        assert (await club.match()).stage > stage
