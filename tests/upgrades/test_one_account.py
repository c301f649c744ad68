"""Takeovers, leavers and tournaments that the second format stored. SQL adds them to its database."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.tournaments import pages
from data.ladder import update_person
from tests.bot.host.rig import ADA, BO, DI, GUILD, open_rig
from tests.bot.ladder.messages import leaderboard, profile
from tests.bot.tournaments.cup import Cup

KEPT = Path(__file__).parent / "format-2" / "database.sqlite"


@asynccontextmanager
async def upgraded(tmp_path, script):
    path = Path(shutil.copy(KEPT, tmp_path))
    with closing(sqlite3.connect(path)) as old:
        old.executescript(script)
    async with open_rig(path) as rig:
        yield rig


def edit(table, column, row, changes):
    """SQL that sets paths in a row's JSON."""
    pairs = ", ".join(f"'$.{path}', json('{value}')" for path, value in changes.items())
    changed = f"CAST(json_set(CAST({column} AS TEXT), {pairs}) AS BLOB)"
    return f"UPDATE {table} SET {column} = {changed} WHERE id = {row};"


async def test_a_takeover_gets_into_the_profiles_of_those_at_the_table(tmp_path):
    """Bo left the first match, and Di won it in his seat."""
    seat = {"seats[1].user_id": DI.id, "seats[1].name": '"Di"', "seats[1].taken_at": 3}
    script = edit("matches", "match", 1, seat) + (
        "UPDATE ladder_seats SET rank = 1 WHERE id = 1;"
        "UPDATE ladder_seats SET rank = 2, abandoned = 1 WHERE id = 2;"
    )
    async with upgraded(tmp_path, script) as rig:
        ada, bo, di = [(await profile(rig.db, GUILD, None, each.id, "")).text for each in (ADA, BO, DI)]
    assert "2nd of 2 with 59 points, and 1st of those who started" in ada
    assert "left the game" in bo
    assert di.startswith("### Di") and "**won** with 71 points · unrated, in a seat taken over" in di


async def test_a_game_that_was_left_no_longer_puts_the_leaver_above_newcomers(tmp_path):
    script = """
        UPDATE ladder_seats SET abandoned = 1 WHERE id = 1;
        UPDATE ladder_standings SET contested = 3, by_rating = by_rating - (1 << 62),
            by_wins = by_wins - (1 << 62), by_best = by_best - (1 << 62) WHERE player_id = 1;"""
    async with upgraded(tmp_path, script) as rig:
        assert "`1st` Bo" in (await leaderboard(rig.db, GUILD, None, game=None)).text
        async with rig.db.write() as session:
            sql = "SELECT contested, by_rating, by_wins FROM ladder_standings ORDER BY ladder_id, player_id"
            migrated = await session.all(sql)
            for player in (ADA, BO):
                await update_person(session, GUILD, player.id)
            assert await session.all(sql) == migrated


async def test_a_finished_tournament_keeps_its_standings_with_a_bye_and_a_no_show(tmp_path):
    """Entrants 1, 4, 7 and 8 played one table, at which 7 never came. Entrant 2 had a bye."""
    tables = """[{"heat": 1, "players": [1, 4, 7, 8], "match_id": 6, "opened_at": 1767268920},
                 {"heat": 1, "players": [2], "match_id": null, "opened_at": 0.0}]"""
    script = (
        edit("tournaments", "tournament", 1, {"status": '"finished"', "tables": tables, "unopposed": "[1]"})
        + edit("matches", "match", 6, {"seats[2].standing": '"away"', "outcome.ranks": "[1, 2, 4, 3]"})
        + "DELETE FROM entrants WHERE number IN (3, 5, 6);"
    )
    async with upgraded(tmp_path, script) as rig:
        cup = Cup(rig)
        cup.id = 1
        report = await cup.report()
    rows = [(row.rank, row.player, row.points, row.wins) for row in report.rows]
    assert rows == [(1, 1, 6, 1), (2, 4, 4, 0), (3, 2, 3, 0), (4, 8, 2, 0), (5, 7, 0, 0)]
    assert "P12 has a bye, which scores 3" in pages.tables(report, 0).text
    assert not any(row.forfeits for row in report.rows)
