"""Puzzles that have been made and not yet shown. Nothing that a player sees is read from here."""

from typing import NamedTuple

from data import puzzles
from data.database import Session
from data.puzzles import StoredPuzzle


class Draft(NamedTuple):
    day: int
    game: str
    content: str
    """The digest of the content that it was made from."""
    puzzle: bytes | None
    """None if that content allows no puzzle that day."""


async def is_settled(session: Session, day: int, game: str, content: str) -> bool:
    """Whether that day has a puzzle, or a draft from that game and content."""
    sql = (
        "SELECT 1 FROM puzzles WHERE day = ?1"
        " UNION ALL SELECT 1 FROM puzzle_drafts WHERE day = ?1 AND game = ?2 AND content = ?3"
    )
    return bool(await session.value(sql, day, game, content))


async def save(session: Session, draft: Draft) -> None:
    """Store a draft, and drop those that are over a day from it."""
    await session.run("DELETE FROM puzzle_drafts WHERE abs(day - ?) > 1", draft.day)
    await session.run("INSERT OR REPLACE INTO puzzle_drafts VALUES (?, ?, ?, ?)", *draft)


async def publish(session: Session, day: int) -> StoredPuzzle | None:
    """Make that day's draft its puzzle. Returns the day's puzzle, if it then has one."""
    sql = "DELETE FROM puzzle_drafts WHERE day = ? AND puzzle NOT NULL RETURNING day, game, puzzle"
    if draft := await session.one(sql, day):
        await puzzles.add(session, StoredPuzzle(*draft))
    return await puzzles.find(session, day)
