"""Has the workers play the computers' turns."""

from collections.abc import Mapping
from functools import partial

from msgspec import json

from bot.host import workers
from bot.host.game_runner import GameRunner
from bot.host.workers import Urgency
from engine.contract import AnyGame, Habits
from engine.levels import searches
from engine.record import Frame

Played = tuple[bytes, list[tuple[int, bytes]], bytes]


async def play(runner: GameRunner, people: Mapping[int, Habits], computers: Mapping[int, str]) -> GameRunner:
    """The game after the computers have played, up to a person's decision or the end of the stage."""
    turns = partial(_play, runner.game, runner.snapshot(), dict(people), dict(computers))
    urgency = Urgency.THINKING if any(map(searches, computers.values())) else Urgency.BOARD
    snapshot, actions, frames = await workers.shared.run(turns, urgency)
    after = GameRunner(runner.game, snapshot)
    after.new_actions = runner.new_actions + actions
    after.new_frames = runner.new_frames + json.decode(frames, type=list[Frame])
    return after


def _play(game: AnyGame, snapshot: bytes, people: dict[int, Habits], levels: dict[int, str]) -> Played:
    runner = GameRunner(game, snapshot)
    runner.play_on(people, levels, one_stage=True)
    return runner.snapshot(), runner.new_actions, json.encode(runner.new_frames)
