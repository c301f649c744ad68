"""Computers play each other. A game depends only on the run's seed and its own number."""

import signal
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from string import ascii_uppercase
from time import process_time
from typing import Any

from msgspec import Raw, json

from engine.contract import AnyGame, Outcome, random_agent
from engine.levels import computer, level_called, searches
from engine.record import Frame, Record, bind

ACTION_LIMIT = 200_000


class Crash(Exception):
    """A bug in a game or an agent. The arguments are the game's number and the traceback."""


@dataclass(slots=True)
class Thinking:
    decisions: int = 0
    seconds: float = 0.0
    longest: float = 0.0


@dataclass(frozen=True, slots=True)
class Played:
    """One finished game of a series."""

    number: int
    lineup: list[int]
    """For each seat, the index of its agent in the series' list of agents."""
    order: list[int]
    """The seats in turn order at set-up."""
    outcome: Outcome
    seconds: float
    thinking: list[Thinking]
    uses: Counter[tuple[int, str]]
    record: bytes | None


@dataclass(frozen=True)
class Series:
    """Games between the same agents. It holds plain values, so that it can be sent to other processes."""

    key: str
    content: bytes
    options: dict[str, str]
    agents: tuple[str, ...]
    seed: str
    recorded: bool = False

    @cached_property
    def game(self) -> AnyGame:
        return bind(self.key, self.content, self.options)

    @cached_property
    def levels(self) -> list[str]:
        """The key of each agent's level, whichever of its names was given."""
        return [level_called(name) or name for name in self.agents]

    def seed_of(self, number: int) -> str:
        return f"{self.seed}:{number}"

    def play(self, number: int) -> Played:
        try:
            return self._play(number)
        except Exception:
            raise Crash(number, traceback.format_exc()) from None

    def _play(self, number: int) -> Played:
        game, seats, seed = self.game, len(self.agents), self.seed_of(number)
        lineup = [(seat + number - 1) % seats for seat in range(seats)]
        levels = [self.levels[agent] for agent in lineup]
        thinking = [Thinking() for _ in levels]
        began = process_time()
        state = game.setup(seats, seed)
        order = _turn_order(game.to_act(state), seats)
        moves, events = _play_out(game, state, levels, Random(f"{seed}:agents"), thinking)
        seconds = process_time() - began
        outcome = game.outcome(state)
        if outcome is None:
            raise RuntimeError(f"the game has no outcome after {len(moves)} actions")
        uses = Counter(filter(None, map(game.usage, events)))
        names = [f"{level.title()} {ascii_uppercase[seat]}" for seat, level in enumerate(levels)]
        record = json.encode(record_of(game, seed, names, moves)) if self.recorded else None
        return Played(number, lineup, order, outcome, seconds, thinking, uses, record)


def _turn_order(first: Sequence[int], seats: int) -> list[int]:
    """The seats in turn order: those that act first, and then the rest clockwise."""
    clockwise = [(first[0] + step) % seats for step in range(seats)]
    return [*first, *(seat for seat in clockwise if seat not in first)]


def _play_out(
    game: AnyGame, state: Any, levels: Sequence[str], rng: Random, thinking: Sequence[Thinking]
) -> tuple[list[tuple[int, Any]], list[Any]]:
    agents = [computer(game, level) for level in levels]
    moves: list[tuple[int, Any]] = []
    events: list[Any] = []
    while (actors := game.to_act(state)) and len(moves) < ACTION_LIMIT:
        seat = actors[0]
        legal = game.legal(state, seat)
        action = legal[0]
        if len(legal) > 1:
            clock = thinking[seat]
            clock.decisions += 1
            if agents[seat] is random_agent:
                action = rng.choice(legal)
            else:
                began = process_time()
                action = agents[seat](game.view(state, seat), legal, rng)
                spent = process_time() - began
                clock.seconds += spent
                clock.longest = max(clock.longest, spent)
                if action not in legal:
                    raise RuntimeError(f"the {levels[seat]} agent chose {action!r}, which is not legal")
        moves.append((seat, action))
        events += game.play(state, seat, action)
    return moves, events


def record_of(game: AnyGame, seed: str, names: Sequence[str], moves: Sequence[tuple[int, Any]]) -> Record:
    state = game.setup(len(names), seed)
    frames = [Frame.of(game, state, [])]
    events: list[Any] = []
    for seat, action in moves:
        events += game.play(state, seat, action)
        if game.stage(state) == len(frames):
            frames.append(Frame.of(game, state, events))
            events = []
    return Record(
        game=game.key,
        options=game.options,
        content=Raw(json.encode(game.content)),
        seed=seed,
        names=list(names),
        actions=[(seat, Raw(json.encode(action))) for seat, action in moves],
        frames=frames,
        outcome=game.outcome(state),
    )


def play_series(series: Series, numbers: range, jobs: int) -> Iterator[Played]:
    """Play the games with these numbers, and yield them in order, however many processes play."""
    jobs = min(jobs, len(numbers))
    if jobs == 1:
        yield from map(series.play, numbers)
        return
    from concurrent.futures import ProcessPoolExecutor

    batch = 1 if any(map(searches, series.levels)) else max(1, min(20, len(numbers) // (jobs * 8)))
    pool = ProcessPoolExecutor(jobs, initializer=_join_series, initargs=(series,))
    try:
        yield from pool.map(_play_joined, numbers, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


_joined: Series


def _join_series(series: Series) -> None:
    """Set up a worker process, so that it loads the game once and prints no traceback on Ctrl-C."""
    global _joined
    _joined = series
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _play_joined(number: int) -> Played:
    return _joined.play(number)
