"""A game joins the bot by one line in the registry."""

from pathlib import Path
from shutil import copytree

import pytest

import engine
import render
from bot import games
from bot.games import example
from bot.games.contract import Command, Field, GameDefinition, Preference
from bot.games.registry import load_games
from data import content
from engine import registry
from tests.bot import harness
from tests.bot.harness import open_club, text

COPIED_GAME = Path(__file__).parents[2] / "upgrades" / "copied-game"
"""Acorns as version 0.2.0 had it, under another key. It is never changed."""


@pytest.fixture(autouse=True)
def example_is_offered(monkeypatch):
    monkeypatch.setattr(registry, "GAME_KEYS", (*registry.GAME_KEYS, "example"))
    monkeypatch.setattr(harness, "_games", load_games)


async def play_to_the_end(club, game="example"):
    players = club.players(2)
    await club.start(players, game)
    assert "Your card is" in text(players[0].panel) or "Your card is" in text(players[1].panel)
    assert (await club.play_out(players, restart_at=3)).outcome.rounds == 4
    assert len(club.boards) == 9 and not any("Your card" in text(board) for board in club.boards)
    assert "Acorns" in text(await players[0].slash("leaderboard", game=game))
    assert "Challenge" in text(await players[0].slash("rules", game=game))


async def test_the_example_plays_to_its_end_and_has_rules_and_a_ladder(tmp_path):
    async with open_club(tmp_path / "bot.db") as club:
        await play_to_the_end(club)


async def test_a_game_copied_from_the_example_before_it_had_a_catalogue_still_plays(tmp_path, monkeypatch):
    for package in (engine, render, games):
        folder = COPIED_GAME.joinpath(*package.__name__.split("."))
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
    monkeypatch.setattr(registry, "_packages", registry._packages.__wrapped__)
    monkeypatch.setattr(registry, "GAME_KEYS", ("seeker", "copied"))
    copytree(
        COPIED_GAME / "data" / "content", copytree(content.BUILT_IN, tmp_path / "content"), dirs_exist_ok=True
    )
    monkeypatch.setattr(content, "BUILT_IN", tmp_path / "content")
    async with open_club(tmp_path / "bot.db") as club:
        await play_to_the_end(club, "copied")
        assert all(board.attachments for board in club.boards)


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
