"""`spellseeker simulate`: lets computers play each other, and reports who wins."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click
from msgspec import json

from bot.cli.balance import Report, report
from bot.cli.context import BadInput, Failure, counted, make_folder, settings_in_force, write_file
from bot.cli.selfplay import Crash, Played, Series, play_series
from bot.cli.variants import read_variants, variants
from data.content import load_game
from engine.contract import LEVELS, AnyGame, BadOption
from engine.levels import level_called
from engine.registry import GAME_KEYS
from words import all_of, ordinal

AGENTS = (*LEVELS, "level1 to level8")
POSITIVE = click.IntRange(min=1)


@click.command()
@click.argument("key", metavar="GAME", type=click.Choice(GAME_KEYS, case_sensitive=False))
@click.option("--agents", default="normal,normal", metavar="A,B", help=f"One a seat: {', '.join(AGENTS)}.")
@click.option("--games", default=100, type=POSITIVE, metavar="N", help="How many games (100).")
@click.option("--seed", default="1", metavar="S", help="The same seed gives the same games (1).")
@click.option("--first", default=1, type=POSITIVE, metavar="N", help="Begin at this game of the seed (1).")
@variants
@click.option("--jobs", type=POSITIVE, metavar="N", help="How many processes (one a core).")
@click.option("--record", "folder", type=Path, metavar="DIR", help="Write each game there, for replay.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def simulate(
    key: str,
    agents: str,
    games: int,
    seed: str,
    first: int,
    options: Sequence[str],
    jobs: int | None,
    folder: Path | None,
    as_json: bool,
) -> None:
    """Let computers play each other, and report who wins and how."""
    game = load_game(key, read_variants(key, options), settings_in_force().content_path)
    series = Series(key, json.encode(game.content), game.options, _levels(game, agents), seed, bool(folder))
    played = play_series(series, range(first, first + games), jobs or _cores())
    if folder:
        make_folder(folder)
        played = _saved(played, folder, key)
    try:
        summary = report(series, list(_with_progress(played, games)))
    except Crash as crash:
        number, trace = crash.args
        again = f"--seed {seed} --first {number} --games 1"
        raise Failure(
            f"{trace}\nGame {number} (seed {series.seed_of(number)}) crashed. To play it alone, use {again}."
        ) from None
    click.echo(json.encode(summary).decode() if as_json else "\n".join(_lines(game.title, summary)))


def _levels(game: AnyGame, agents: str) -> tuple[str, ...]:
    levels = tuple(agents.lower().replace(",", " ").split())
    for level in levels:
        if not level_called(level):
            raise BadInput(f"There is no agent '{level}'. Choose from {all_of(AGENTS)}.")
    if len(levels) not in game.seats:
        seats = f"{game.seats[0]} to {game.seats[-1]}"
        raise BadInput(f"{game.title} seats {seats}, but --agents names {len(levels)}.")
    try:
        game.setup(len(levels), "")
    except BadOption as error:
        raise BadInput(str(error)) from None
    return levels


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _saved(games: Iterable[Played], folder: Path, key: str) -> Iterator[Played]:
    for played in games:
        write_file(folder / f"{key}-{played.number:04}.json", played.record or b"")
        yield replace(played, record=None)


def _with_progress(games: Iterable[Played], total: int) -> Iterator[Played]:
    """Pass the games on, with a progress bar on standard error if that is a terminal."""
    with click.progressbar(games, total, "Playing", hidden=not sys.stderr.isatty(), file=sys.stderr) as bar:
        yield from bar


def _lines(title: str, summary: Report) -> Iterator[str]:
    games = summary.games
    variant = "".join(f", {name}={value}" for name, value in summary.options.items())
    yield f"{title}{variant}: {counted(games, 'game')}, seed {summary.seed}"
    yield f"{summary.decisions:,} decisions in {summary.seconds:.2f} s of processor time"
    yield f"Median length: {summary.median_rounds:g} rounds"
    yield "Endings: " + ", ".join(f"{reason} {count}" for reason, count in summary.endings.items())
    agents = [
        [
            level,
            f"{summary.wins[place]:.1f}",
            *_share(summary.wins[place] / games, summary.win_intervals[place]),
            f"{summary.mean_scores[place]:.1f}",
            f"{summary.mean_thinking_seconds[place] * 1000:.2f}",
            f"{summary.longest_thinking_seconds[place] * 1000:.0f}",
        ]
        for place, level in enumerate(summary.agents)
    ]
    yield from _table(["Agent", "Wins", "Share", "95%", "Score", "Mean ms", "Longest ms"], agents)
    order = [
        [ordinal(place + 1), f"{wins:.1f}", *_share(wins / games, summary.turn_order_intervals[place])]
        for place, wins in enumerate(summary.turn_order_wins)
    ]
    yield from _table(["Turn order", "Wins", "Share", "95%"], order)
    usage = [
        [name, f"{use.uses / games:.2f}", str(use.users), *_share(use.win_share, use.interval)]
        for name, use in summary.usage.items()
    ]
    if usage:
        yield from _table(["Used", "A game", "Users", "Their wins", "95%"], usage)


def _share(share: float, interval: tuple[float, float]) -> list[str]:
    return [f"{share:.1%}", f"{interval[0] * 100:.1f}-{interval[1]:.1%}"]


def _table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    yield ""
    for name, *figures in (head, *rows):
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
