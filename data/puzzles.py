"""The daily puzzles, and everyone's tries at them. A day is counted from 1970, in UTC."""

from collections.abc import Collection
from datetime import date, timedelta
from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec import Struct, json, to_builtins

from data import guilds, meta, outages
from data.database import Session

DAY = 24 * 3600
TRIES = 3
VISITS_KEPT = 30
"""Every visit to so many of the latest puzzles is kept. Days are not counted, as a clock may be wrong."""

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


class Streaks(NamedTuple):
    present: int
    longest: int
    solved: int
    """How many puzzles in all."""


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


async def any_between(session: Session, first: int, last: int) -> bool:
    return bool(await session.value("SELECT 1 FROM puzzles WHERE day BETWEEN ? AND ? LIMIT 1", first, last))


async def add(session: Session, puzzle: StoredPuzzle) -> None:
    await session.run("INSERT INTO puzzles VALUES (?, ?, ?)", *puzzle)


async def progress(session: Session, user_id: int, day: int) -> Progress:
    row = await session.one("SELECT * FROM puzzle_progress WHERE user_id = ? AND day = ?", user_id, day)
    return _progress(*row) if row else Progress(user_id, day)


def _progress(user_id: int, day: int, version: int, solved: int, steps: str, tries: str) -> Progress:
    under_way, made = json.decode(steps, type=Steps), json.decode(tries, type=tuple[Try, ...])
    return Progress(user_id, day, version, bool(solved), under_way, made)


async def save_progress(session: Session, new: Progress) -> None:
    if new.solved and not (await progress(session, new.user_id, new.day)).solved:
        await _extend_streaks(session, new.user_id, new.day)
    await session.run(
        "INSERT OR REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?, ?, ?)",
        *(new.user_id, new.day, new.version, new.solved),
        *(json.encode(new.steps).decode(), json.encode(new.tries).decode()),
    )


async def streaks(session: Session, user_id: int, last: int) -> Streaks:
    """A person's streaks, the present one being that which runs up to the day `last`."""
    excused = await outages.lost_days(session)
    sql = "SELECT day, present, longest, solved FROM puzzle_streaks WHERE user_id = ? AND day <= ?"
    if row := await session.one(sql, user_id, last):
        unbroken = all(day in excused for day in range(row[0] + 1, last + 1))
        return Streaks(row[1] if unbroken else 0, *row[2:])
    rows = await session.all("SELECT day FROM puzzle_progress WHERE user_id = ? AND solved", user_id)
    days = {day for (day,) in rows}
    return Streaks(streak(days, last, excused), longest_streak(days, excused), len(days))


async def _extend_streaks(session: Session, user_id: int, day: int) -> None:
    """Store the streaks that solving that day's puzzle gives, unless a wrong clock let them solve a later."""
    sql = "SELECT 1 FROM puzzle_progress WHERE user_id = ? AND day > ? AND solved LIMIT 1"
    if await session.value(sql, user_id, day):
        await session.run("DELETE FROM puzzle_streaks WHERE user_id = ?", user_id)
        return
    present, longest, solved = await streaks(session, user_id, day - 1)
    await session.run(
        "INSERT OR REPLACE INTO puzzle_streaks VALUES (?, ?, ?, ?, ?)",
        *(user_id, day, present + 1, max(longest, present + 1), solved + 1),
    )


async def note_visit(session: Session, guild_id: int, day: int, user_id: int) -> None:
    await guilds.ensure(session, guild_id)
    await session.run("INSERT OR IGNORE INTO puzzle_visits VALUES (?, ?, ?)", guild_id, day, user_id)


async def prune_visits(session: Session, today: int) -> bool:
    """Of one more old puzzle, drop the visits that no server's streak can need. False if none was left.

    A visit is needed if it led to a solution in the streak that still runs. So is a banned person's.
    """
    old = await session.value(
        "SELECT day FROM puzzles WHERE day <= ? ORDER BY day DESC LIMIT 1 OFFSET ?", today, VISITS_KEPT
    )
    done = await meta.get(session, "visits_pruned_to") or -1
    day = await session.value("SELECT min(day) FROM puzzles WHERE day > ? AND day <= ?", done, old)
    if day is None:
        return False
    await session.run(
        "DELETE FROM puzzle_visits AS visit WHERE guild_id IN (SELECT id FROM guilds) AND day = ?"
        " AND NOT EXISTS (SELECT 1 FROM puzzle_progress"
        "                 WHERE (user_id, day) = (visit.user_id, visit.day) AND solved)",
        day,
    )
    before, excused = day - 1, await outages.lost_days(session)
    while before in excused:
        before -= 1
    await session.run(
        "DELETE FROM puzzle_visits WHERE day < ?1 AND guild_id IN (SELECT id FROM guilds"
        " WHERE NOT EXISTS (SELECT 1 FROM puzzle_visits WHERE guild_id = guilds.id AND day = ?1))",
        before,
    )
    await meta.put(session, "visits_pruned_to", day)
    return True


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
    for table in ("puzzle_progress", "puzzle_streaks", "puzzle_visits"):
        await session.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
