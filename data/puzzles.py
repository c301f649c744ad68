"""The daily puzzles, and everyone's tries at them. A day is counted from 1970, in UTC."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec import Struct, json, to_builtins

from data import guilds
from data.database import Session

DAY = 24 * 3600
TRIES = 3

Steps = tuple[str, ...]
"""The choices that make up a try, in its game's own words."""

_SOLVED_HERE = (
    "FROM puzzle_visits AS visit JOIN puzzle_progress USING (user_id, day)"
    " JOIN memberships USING (user_id, guild_id) WHERE visit.guild_id = ? AND solved AND NOT EXISTS"
    " (SELECT 1 FROM bans WHERE (bans.guild_id, bans.user_id) = (visit.guild_id, visit.user_id))"
)


class StoredPuzzle(NamedTuple):
    day: int
    game: str
    puzzle: bytes


class Try(Struct, frozen=True):
    steps: Steps
    score: int


class Progress(Struct, frozen=True):
    user_id: int
    day: int
    version: int = 0
    solved: bool = False
    steps: Steps = ()
    tries: tuple[Try, ...] = ()

    @property
    def over(self) -> bool:
        return self.solved or len(self.tries) >= TRIES


class Solver(NamedTuple):
    user_id: int
    name: str
    username: str
    tries: int


def day_at(unix_time: float) -> int:
    return int(unix_time // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def streak(days: Collection[int], last: int, excused: Collection[int] = ()) -> int:
    """How many of the days run unbroken up to `last`. An excused day neither counts nor breaks the run."""
    length = 0
    while last in days or last in excused:
        length += last in days
        last -= 1
    return length


def longest_streak(days: Collection[int], excused: Collection[int] = ()) -> int:
    return max((streak(days, day, excused) for day in days if day + 1 not in days), default=0)


async def find(session: Session, day: int) -> StoredPuzzle | None:
    row = await session.one("SELECT * FROM puzzles WHERE day = ?", day)
    return row and StoredPuzzle(*row)


async def add(session: Session, puzzle: StoredPuzzle) -> None:
    await session.run("INSERT INTO puzzles VALUES (?, ?, ?)", *puzzle)


async def progress(session: Session, user_id: int, day: int) -> Progress:
    row = await session.one("SELECT * FROM puzzle_progress WHERE user_id = ? AND day = ?", user_id, day)
    return _progress(*row) if row else Progress(user_id, day)


def _progress(user_id: int, day: int, version: int, solved: int, steps: str, tries: str) -> Progress:
    under_way, made = json.decode(steps, type=Steps), json.decode(tries, type=tuple[Try, ...])
    return Progress(user_id, day, version, bool(solved), under_way, made)


async def save_progress(session: Session, new: Progress) -> None:
    await session.run(
        "INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?, ?)",
        *(new.user_id, new.day, new.version, new.solved),
        *(json.encode(new.steps).decode(), json.encode(new.tries).decode()),
    )


async def days_solved(session: Session, user_id: int) -> set[int]:
    rows = await session.all("SELECT day FROM puzzle_progress WHERE user_id = ? AND solved", user_id)
    return {day for (day,) in rows}


async def note_visit(session: Session, guild_id: int, day: int, user_id: int) -> None:
    await guilds.ensure(session, guild_id)
    await session.run("INSERT OR IGNORE INTO puzzle_visits VALUES (?, ?, ?)", guild_id, day, user_id)


async def solvers(session: Session, guild_id: int, day: int) -> list[Solver]:
    """By their names in that server, the fewest tries first. Anyone banned there is left out."""
    sql = (
        f"SELECT user_id, name, username, json_array_length(tries) {_SOLVED_HERE} AND day = ?"
        " ORDER BY 4, name COLLATE NOCASE"
    )
    return [Solver(*row) for row in await session.all(sql, guild_id, day)]


async def days_solved_in(session: Session, guild_id: int) -> set[int]:
    return {day for (day,) in await session.all(f"SELECT DISTINCT day {_SOLVED_HERE}", guild_id)}


async def export(session: Session, user_id: int) -> list[dict[str, Any]]:
    found: dict[int, dict[str, Any]] = {}

    def entry(day: int) -> dict[str, Any]:
        return found.setdefault(day, {"day": date_of(day).isoformat(), "opened_in": []})

    for row in await session.all("SELECT * FROM puzzle_progress WHERE user_id = ?", user_id):
        each = _progress(*row)
        entry(each.day).update(solved=each.solved, tries=to_builtins(each.tries), under_way=each.steps)
    for day, guild_id in await session.all(
        "SELECT day, guild_id FROM puzzle_visits WHERE user_id = ?", user_id
    ):
        entry(day)["opened_in"].append(guild_id)
    return [found[day] for day in sorted(found)]


async def mark_erased_tries(session: Session, user_id: int, day: int) -> None:
    """Keep a one-way mark if they have tried that day's puzzle, so that fresh tries earn no mention."""
    if (await progress(session, user_id, day)).tries:
        await session.run("INSERT OR IGNORE INTO puzzle_marks VALUES (?, ?)", day, _mark(user_id, day))


async def has_erased_tries(session: Session, user_id: int, day: int) -> bool:
    sql = "SELECT 1 FROM puzzle_marks WHERE day = ? AND mark = ?"
    return bool(await session.value(sql, day, _mark(user_id, day)))


async def prune_marks(session: Session, today: int) -> None:
    await session.run("DELETE FROM puzzle_marks WHERE day < ?", today)


def _mark(user_id: int, day: int) -> str:
    return blake2b(f"{day}:{user_id}".encode(), digest_size=8).hexdigest()


async def forget_person(session: Session, user_id: int) -> None:
    for table in ("puzzle_progress", "puzzle_visits"):
        await session.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
