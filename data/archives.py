"""Packs what was played in a finished match. Frames are much alike, so they shrink best together."""

import lzma

from msgspec import Raw, Struct, json

from data.database import Session
from data.errors import check_format
from engine.record import Frame

FORMAT = 1
_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**18}]
"""The preset's own dictionary would take 94 MB to pack with."""


class Archive(Struct, frozen=True):
    actions: list[tuple[int, Raw]]
    frames: list[Frame]
    format: int = FORMAT


def pack(archive: Archive) -> bytes:
    return lzma.compress(json.encode(archive), filters=_FILTERS)


async def load(session: Session, match_id: int) -> Archive | None:
    packed = await session.value("SELECT packed FROM archives WHERE match_id = ?", match_id)
    if packed is None:
        return None
    archive = json.decode(lzma.decompress(packed), type=Archive)
    check_format("the match's record", archive.format, FORMAT)
    return archive


async def await_packing(session: Session, match_id: int) -> None:
    """Leave an ended match or a closed lobby for the sweep, unless it has an archive."""
    await session.run(
        "INSERT OR IGNORE INTO unpacked (match_id) SELECT ?1"
        " WHERE NOT EXISTS (SELECT 1 FROM archives WHERE match_id = ?1)",
        match_id,
    )


async def unpacked(session: Session, now: float, after: int, limit: int) -> list[int]:
    """The ended matches and closed lobbies that are due to be put away, in order."""
    sql = "SELECT match_id FROM unpacked WHERE due_at <= ? AND match_id > ? ORDER BY match_id LIMIT ?"
    return [row[0] for row in await session.all(sql, now, after, limit)]


async def postpone(session: Session, match_id: int, due_at: float) -> None:
    await session.run("UPDATE unpacked SET due_at = ? WHERE match_id = ?", due_at, match_id)


async def keep(session: Session, match_id: int, packed: bytes) -> None:
    """Store a match's archive in place of its actions and frames, unless the match has been erased."""
    await session.run(
        "INSERT OR IGNORE INTO archives SELECT id, ? FROM matches WHERE id = ?", packed, match_id
    )
    for table in ("actions", "frames", "prompts", "unpacked"):
        await session.run(f"DELETE FROM {table} WHERE match_id = ?", match_id)
