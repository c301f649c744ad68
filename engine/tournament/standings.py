"""What each table scores, who is ahead and why, and who plays the final."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from engine.chance import Chance
from engine.contract import rank

PLACE_POINTS = {1: (6,), 2: (6, 0), 3: (6, 3, 0), 4: (6, 4, 2, 0)}
AVERAGE = 3

TieBreak = Literal["wins", "staying", "opponents"]


@dataclass(frozen=True, slots=True)
class TableResult:
    players: Sequence[int]
    over: bool = False
    ranks: Sequence[int] | None = None
    """By seat. A table that is over and has none was voided or cancelled, or was a lenient bye."""
    left: Collection[int] = ()
    lenient: bool = False
    """Leaving it costs no more than coming last."""

    def is_forfeited_by(self, player: int) -> bool:
        return player in self.left and not self.lenient

    @property
    def places(self) -> dict[int, int]:
        """Of those who stayed to the end, among themselves."""
        ranked = zip(self.players, self.ranks or (), strict=False)
        stayed = {player: -place for player, place in ranked if player not in self.left}
        return dict(zip(stayed, rank(list(stayed.values())), strict=True))

    @property
    def winners(self) -> list[int]:
        return [player for player, place in self.places.items() if place == 1]

    def points(self, player: int) -> float:
        """Always a whole number or a half, so sums are exact."""
        if self.ranks is None:
            return AVERAGE if self.over and not self.is_forfeited_by(player) else 0
        places = self.places
        if player not in places:
            return 0
        first, sharing = places[player] - 1, list(places.values()).count(places[player])
        return sum(PLACE_POINTS[len(self.players)][first : first + sharing]) / sharing


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    points: float
    wins: int
    opponents: Fraction
    """The mean points of those met at tables with a result."""
    played: int
    left: bool
    forfeits: int = 0
    rank: int = 0
    ahead_on: TieBreak | None = None
    """What puts them above the next rank, if it has the same points."""

    @property
    def merit(self) -> tuple[float, int, int, Fraction]:
        return self.points, self.wins, -self.forfeits, self.opponents


class Finalists(NamedTuple):
    players: list[int]
    """In seat order."""
    by_lot: list[int]
    """Those of them who were level with someone left out."""


def standings(players: Sequence[int], tables: Sequence[TableResult]) -> list[Standing]:
    """Best first."""
    own: dict[int, list[TableResult]] = {player: [] for player in players}
    for table in tables:
        for player in table.players:
            own[player].append(table)
    points = {player: sum(table.points(player) for table in own[player]) for player in players}
    rows = [_standing(player, own[player], points) for player in players]
    rows.sort(key=lambda row: row.merit, reverse=True)
    ranks = rank([row.merit for row in rows])
    return [
        replace(row, rank=place, ahead_on=_tie_break(row, rows[place:]))
        for row, place in zip(rows, ranks, strict=True)
    ]


def finalists(rows: Sequence[Standing], seats: int, gone: Collection[int], seed: str) -> Finalists:
    """The best who are not gone and have left no heat. There may be fewer than the seats."""
    chance, able = Chance(f"{seed}:final"), [row for row in rows if not row.left and row.player not in gone]
    chance.shuffle(able)
    able.sort(key=lambda row: row.rank)
    chosen, passed_over = able[:seats], {row.rank for row in able[seats:]}
    chance.shuffle(chosen)
    return Finalists(
        [row.player for row in chosen], [row.player for row in chosen if row.rank in passed_over]
    )


def leaders(rows: Sequence[Standing], barred: Collection[int]) -> list[int]:
    """Whoever is first of those who have scored and are not barred."""
    scorers = [row for row in rows if row.points and row.player not in barred]
    return [row.player for row in scorers if row.rank == scorers[0].rank]


def _standing(player: int, tables: Sequence[TableResult], points: dict[int, float]) -> Standing:
    met = [points[other] for table in tables if table.ranks for other in table.players if other != player]
    return Standing(
        player,
        points[player],
        wins=sum(player in table.winners for table in tables),
        opponents=Fraction(sum(met)) / max(1, len(met)),
        played=sum(table.over for table in tables),
        left=any(player in table.left for table in tables),
        forfeits=sum(table.is_forfeited_by(player) for table in tables),
    )


def _tie_break(row: Standing, below: Sequence[Standing]) -> TieBreak | None:
    behind = next((other for other in below if other.merit != row.merit), None)
    if behind is None or behind.points != row.points or not behind.played:
        return None
    return (
        "wins" if behind.wins != row.wins else "staying" if behind.forfeits != row.forfeits else "opponents"
    )
