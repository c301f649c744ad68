"""Adds up a series of games: who won, from where in the turn order, and with which cards."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import median

from msgspec import Struct

from bot.cli.selfplay import Played, Series


class Use(Struct):
    """How one spell or crew member fared. A user is a seat that used it at least once in a game."""

    uses: int
    users: int
    win_share: float
    interval: tuple[float, float]


class Report(Struct):
    """The totals of a series, in which a shared win is split.

    Lists are in the order of `agents`, except that `turn_order_*` go by place in the first round.
    """

    game: str
    options: dict[str, str]
    agents: Sequence[str]
    seed: str
    games: int
    decisions: int
    seconds: float
    wins: list[float]
    win_intervals: list[tuple[float, float]]
    mean_scores: list[float]
    mean_thinking_seconds: list[float]
    longest_thinking_seconds: list[float]
    turn_order_wins: list[float]
    turn_order_intervals: list[tuple[float, float]]
    median_rounds: float
    endings: dict[str, int]
    usage: dict[str, Use]


def wilson(wins: float, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    z = 1.959964
    middle = (wins + z * z / 2) / (trials + z * z)
    reach = z * sqrt(wins * max(trials - wins, 0) / trials + z * z / 4) / (trials + z * z)
    return round(max(0.0, middle - reach), 4), round(min(1.0, middle + reach), 4)


def report(series: Series, games: Sequence[Played]) -> Report:
    places = range(len(series.agents))
    seated = [[(played, played.lineup.index(agent)) for played in games] for agent in places]
    wins = [sum(_win(played, seat) for played, seat in seats) for seats in seated]
    by_order = [sum(_win(played, played.order[place]) for played in games) for place in places]
    clocks = [[played.thinking[seat] for played, seat in seats] for seats in seated]
    decisions = [sum(clock.decisions for clock in own) for own in clocks]
    return Report(
        game=series.key,
        options=series.options,
        agents=series.agents,
        seed=series.seed,
        games=len(games),
        decisions=sum(decisions),
        seconds=sum(played.seconds for played in games),
        wins=wins,
        win_intervals=[wilson(won, len(games)) for won in wins],
        mean_scores=[sum(played.outcome.scores[seat] for played, seat in own) / len(games) for own in seated],
        mean_thinking_seconds=[
            sum(clock.seconds for clock in own) / max(count, 1)
            for own, count in zip(clocks, decisions, strict=True)
        ],
        longest_thinking_seconds=[max(clock.longest for clock in own) for own in clocks],
        turn_order_wins=by_order,
        turn_order_intervals=[wilson(won, len(games)) for won in by_order],
        median_rounds=median(played.outcome.rounds for played in games),
        endings=dict(Counter(played.outcome.reason for played in games).most_common()),
        usage=_usage(games),
    )


def _win(played: Played, seat: int) -> float:
    winners = played.outcome.winners
    return 1 / len(winners) if seat in winners else 0.0


def _usage(games: Sequence[Played]) -> dict[str, Use]:
    uses: Counter[str] = Counter()
    wins: defaultdict[str, list[float]] = defaultdict(list)
    for played in games:
        for (seat, name), count in played.uses.items():
            uses[name] += count
            wins[name].append(_win(played, seat))
    return {
        name: Use(count, len(won := wins[name]), sum(won) / len(won), wilson(sum(won), len(won)))
        for name, count in uses.most_common()
    }
