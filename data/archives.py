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


async def unpacked(session: Session, after: int, limit: int) -> list[int]:
    """Ended matches and closed lobbies that have no archive, in order."""
    rows = await session.all(
        "SELECT id FROM matches INDEXED BY matches_by_guild"
        " WHERE NOT open AND id > ? AND id NOT IN (SELECT match_id FROM archives) ORDER BY id LIMIT ?",
        *(after, limit),
    )
    return [row[0] for row in rows]


async def keep(session: Session, match_id: int, packed: bytes) -> None:
    """Store a match's archive in place of its actions and frames, unless the match has been erased."""
    await session.run(
        "INSERT OR IGNORE INTO archives SELECT id, ? FROM matches WHERE id = ?", packed, match_id
    )
    for table in ("actions", "frames", "prompts"):
        await session.run(f"DELETE FROM {table} WHERE match_id = ?", match_id)
