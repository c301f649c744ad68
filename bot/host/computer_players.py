"""Plays the computers' turns off the event loop: searches in a worker process, the rest on a thread."""

import asyncio
import os
from collections.abc import Mapping
from functools import lru_cache, partial

from msgspec import json

from bot.host.game_runner import GameRunner
from bot.host.workers import Workers
from engine.contract import AnyGame, Habits
from engine.levels import searches
from engine.record import Frame, bind

Played = tuple[bytes, list[tuple[int, bytes]], bytes]


class ComputerPlayers:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = Workers(workers or min(4, max(1, (os.cpu_count() or 2) - 1)))

    async def play(
        self, runner: GameRunner, people: Mapping[int, Habits], computers: Mapping[int, str]
    ) -> GameRunner:
        """The game after the computers have played, up to a person's decision or the end of the stage."""
        if not any(map(searches, computers.values())):
            await asyncio.to_thread(runner.play_on, people, computers, one_stage=True)
            return runner
        game = runner.game
        rules = (game.key, json.encode(game.content), json.encode(game.options))
        search = partial(_play, rules, runner.snapshot(), dict(people), dict(computers))
        snapshot, actions, frames = await self._workers.run(search)
        after = GameRunner(game, snapshot)
        after.new_actions = runner.new_actions + actions
        after.new_frames = runner.new_frames + json.decode(frames, type=list[Frame])
        return after

    def close(self) -> None:
        self._workers.close()


@lru_cache(maxsize=8)
def _game(key: str, content: bytes, options: bytes) -> AnyGame:
    return bind(key, content, json.decode(options))


def _play(
    rules: tuple[str, bytes, bytes], snapshot: bytes, people: dict[int, Habits], levels: dict[int, str]
) -> Played:
    runner = GameRunner(_game(*rules), snapshot)
    runner.play_on(people, levels, one_stage=True)
    return runner.snapshot(), runner.new_actions, json.encode(runner.new_frames)
