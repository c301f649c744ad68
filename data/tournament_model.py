"""A tournament as it is stored: its terms and its draw. Results are in its matches."""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct, field

from data.keys import Key

FORMAT = 1
LONGEST_SIGN_UP = 7 * 24 * 3600
FINAL = 0
"""In place of a heat's number."""

Status = Literal["planned", "sign_up", "playing", "finished", "too_few", "cancelled"]


class Table(Struct):
    heat: int
    players: list[int]
    """Entrants' numbers, by seat. One alone has a bye."""
    match_id: int | None = None
    opened_at: float = 0.0
    """The match time at which it was opened."""
    stayed: list[int] | None = None
    """Set in place of a match, if too few were left when its time came."""

    @property
    def unopened(self) -> bool:
        return len(self.players) > 1 and self.match_id is None and self.stayed is None


class League(Struct, frozen=True):
    """A monthly tournament's place in its series."""

    id: int
    """The id of the league's first tournament."""
    first_start: float
    month: int = 0
    """How many months after the first tournament this one is."""
    lapses: int = 0
    """How many tournaments in a row before this one had too few players."""


class Tournament(Struct, kw_only=True):
    format: int = FORMAT
    id: int = 0
    tag: str = ""
    guild_id: int
    channel_id: int
    name: str
    game: str
    table_size: int
    heats: int
    time_limit: int
    seed: str
    status: Status = "sign_up"
    opens_at: float = 0.0
    starts_at: float
    """The Unix time at which it is planned to start, as `opens_at` is for its sign-up."""
    closes_at: float = 0.0
    """The match time at which sign-up closes, once it has opened."""
    league: League | None = None
    tables: list[Table] = field(default_factory=list)
    by_lot: list[int] = field(default_factory=list)
    """The finalists whose seats a lot decided."""
    lenient: bool = False
    """It was drawn when a bye scored the average, and leaving a table broke no tie. It is scored so still."""
    unopposed: list[int] = field(default_factory=list)
    """The champions, if too few were left to play a final."""

    @property
    def key(self) -> Key:
        return Key(self.id, self.tag)

    @property
    def open(self) -> bool:
        return self.status in ("planned", "sign_up", "playing")

    @property
    def sign_up_lasts(self) -> float:
        return min(self.starts_at - self.opens_at, LONGEST_SIGN_UP)

    @property
    def final(self) -> Table | None:
        return self.tables[-1] if self.tables and self.tables[-1].heat == FINAL else None

    @property
    def year_and_month(self) -> tuple[int, int]:
        """The month that it stands for in its league, however early or late it starts. January is 1."""
        first = datetime.fromtimestamp(self.league.first_start if self.league else self.starts_at, UTC)
        year, month = divmod(
            12 * first.year + first.month - 1 + (self.league.month if self.league else 0), 12
        )
        return year, month + 1

    @property
    def league_month(self) -> tuple[int, int] | None:
        """The year and month that tell it from the rest of its league, or None if it is in no league."""
        return self.year_and_month if self.league else None


class Entrant(Struct, frozen=True):
    number: int
    user_id: int | None
    """None once they have been erased."""
    name: str
    username: str
    withdrawn: bool
    banned: bool
    points: float
    champion: bool

    @property
    def gone(self) -> bool:
        return self.withdrawn or self.banned
