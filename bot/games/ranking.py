"""Players in a list: their emblems, their places, and who won."""

from collections.abc import Callable

from bot.ui.text import Names
from engine.contract import Outcome
from render.kit.palette import SEATS
from words import all_of, ordinal, tr


def badge(names: Names, seat: int) -> str:
    """The name, with the emblem that the seat's pieces wear."""
    return f"{SEATS[seat].emoji} **{names[seat]}**"


def places(outcome: Outcome, line: Callable[[int], str]) -> list[str]:
    """Each seat's line, the winner's first, after its place."""
    return [f"{ordinal(outcome.ranks[seat])} {line(seat)}" for seat in outcome.order]


def winners(outcome: Outcome, name: Callable[[int], str]) -> str:
    return all_of(map(name, outcome.winners))


def verdict(outcome: Outcome, name: Callable[[int], str]) -> str:
    """Who won, such as "Ada wins". Games copied from an earlier Acorns call it; prefer `headline`."""
    if len(outcome.winners) == 1:
        return tr("{name} wins", name=winners(outcome, name))
    return tr("{names} share the win", names=winners(outcome, name))


def headline(outcome: Outcome, name: Callable[[int], str]) -> str:
    """The first line of a finale, such as "🏆 **Ada wins!**"."""
    if len(outcome.winners) == 1:
        return tr("🏆 **{name} wins!**", name=winners(outcome, name))
    return tr("🏆 **{names} share the win!**", names=winners(outcome, name))
