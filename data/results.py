"""A finished match as the ladder takes it, and what the ladder gives back."""

from msgspec import Struct


class Finisher(Struct, frozen=True):
    """One seat of a finished match, credited to whoever held it at Start."""

    user_id: int | None
    """None for a computer's seat."""
    name: str
    rank: int
    """1 wins, and equal ranks share a place. Whoever abandoned a seat is already ranked last."""
    score: int
    abandoned: bool = False
    """They resigned, were replaced, or were still away at the end."""
    place: int | None = None
    """Where the seat came at the table, if a takeover made that differ from `rank`."""
    successor: tuple[int, str] | None = None
    """The id and name of whoever took the seat over, and held it to the end."""


class Result(Struct, frozen=True):
    match_id: int
    guild_id: int
    game: str
    rated: bool
    ended_at: float
    reason: str
    """The game's own, or "resigned" if all seats but one were given up."""
    rounds: int
    """How many rounds were played."""
    finishers: tuple[Finisher, ...]


class RatingChange(Struct, frozen=True):
    """Ratings as players see them."""

    user_id: int
    before: int
    after: int
    provisional: bool
