"""How a tournament stands, worked out afresh from its matches."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from bot.host.host import Host
from bot.refusal import Refusal
from bot.tournaments.locking import NOT_KEPT
from bot.ui.roster import Roster
from data import matches, places, tournaments
from data.bulletins import Bulletin
from data.match_model import Match
from data.places import Place
from data.tournament_model import FINAL, Entrant, Table, Tournament
from engine.tournament.standings import Standing, TableResult, standings
from words import language


@dataclass(frozen=True)
class Report:
    tournament: Tournament
    entrants: Mapping[int, Entrant]
    matches: Mapping[int, Match]
    places: Mapping[int, Place]
    closes_at: float
    """The Unix time at which sign-up closes."""
    by_mention: bool = False

    @property
    def heats(self) -> list[Table]:
        return [table for table in self.tournament.tables if table.heat != FINAL]

    @cached_property
    def rows(self) -> list[Standing]:
        """The standings from the heats or, if the field fitted one table, from the final."""
        tables = self.heats or self.tournament.tables
        rows = standings(list(self.entrants), [self.result(table) for table in tables])
        finalists = self.tournament.final.players if self.tournament.final else ()
        return sorted(rows, key=lambda row: (row.rank, row.player not in finalists))

    @property
    def has_standings(self) -> bool:
        """False if it has ended with nothing to rank the players by."""
        if self.tournament.open:
            return bool(self.tournament.tables)
        results = map(self.result, self.heats or self.tournament.tables)
        return any(result.ranks for result in results)

    @property
    def names(self) -> Roster:
        """The entrants' names by number, made once for each language, since a missing name is worded."""
        if language() not in self._rosters:
            self._rosters[language()] = Roster(self.entrants, by_mention=self.by_mention)
        return self._rosters[language()]

    @cached_property
    def _rosters(self) -> dict[str, Roster]:
        return {}

    @cached_property
    def unmoved(self) -> set[int]:
        """Those who have yet to make a move at any table."""
        moved = {
            player
            for table in self.tournament.tables
            if table.match_id
            for player, seat in zip(table.players, self.matches[table.match_id].seats, strict=True)
            if seat.moved and (seat.starter or self.entrants[player].user_id is None)
        }
        return self.entrants.keys() - moved

    @property
    def gone(self) -> set[int]:
        return {number for number, entrant in self.entrants.items() if entrant.gone}

    @property
    def champions(self) -> list[int]:
        final = self.tournament.final
        return self.result(final).winners if final else self.tournament.unopposed

    @property
    def league_points(self) -> dict[int, float]:
        """Each entrant's points towards the league's year, for which the final scores as any other table."""
        points = dict.fromkeys(self.entrants, 0.0)
        for result in map(self.result, self.tournament.tables):
            for player in result.players:
                points[player] += result.points(player)
        return points

    def number_of(self, user_id: int) -> int | None:
        return next((each.number for each in self.entrants.values() if each.user_id == user_id), None)

    def result(self, table: Table) -> TableResult:
        players, lenient = table.players, self.tournament.lenient
        if table.stayed is not None:
            return TableResult(players, True, [1] * len(players), set(players) - set(table.stayed), lenient)
        if len(players) == 1 and not lenient:
            return self._bye(players[0])
        if table.match_id is None:
            return TableResult(players, over=len(players) == 1)
        match = self.matches[table.match_id]
        ranks = match.outcome.ranks if match.outcome and not match.voided else None
        # Whoever is only away may yet come back, so they have left only if a result finds them so.
        left = [
            player
            for player, seat in zip(players, match.seats, strict=True)
            if seat.abandoned and (ranks or seat.standing != "away")
        ]
        called_off = self.tournament.status == "cancelled" and match.outcome is None
        return TableResult(players, not (match.open or called_off), ranks, left, lenient)

    def _bye(self, player: int) -> TableResult:
        """A bye's result: a win, unless its holder has made no move and can make none now."""
        own = [table for table in self.heats if player in table.players and len(table.players) > 1]
        over = [self.result(table).over for table in own]
        if self.tournament.status == "cancelled" and not any(over):
            return TableResult([player])
        never_came = player in self.unmoved and (player in self.gone or all(over))
        return TableResult([player], True, [1], [player] * never_came)


async def read_for(host: Host, owed: Bulletin) -> Report:
    return replace(await read(host, int(owed.subject)), by_mention=owed.nameless)


async def read(host: Host, tournament_id: int) -> Report:
    async with host.db.read() as session:
        tournament = await tournaments.find(session, tournament_id)
        if tournament is None:
            raise Refusal(str(NOT_KEPT))
        match_ids = [table.match_id for table in tournament.tables if table.match_id]
        return Report(
            tournament,
            await tournaments.entrants(session, tournament_id),
            {match.id: match for match in await matches.find_many(session, match_ids)},
            await places.of_matches(session, match_ids),
            round(host.clock.to_wall(tournament.closes_at)),
        )
