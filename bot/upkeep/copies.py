"""Finds the copies of a database, in the backup folder and beside it, and tells the bot's own from others."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal

from bot.settings import Settings
from data import files
from data.backup import Summary, summarise
from data.errors import StoreError

_STAMP = r"(?P<stamp>\d{4}-\d\d-\d\d-\d{6})"
_AUTOMATIC = re.compile(rf".+-{_STAMP}-(?P<series>[0-9a-f]{{8}})-(?P<number>\d+)\.db")
_DISPLACED = rf"(?:\.schema-\d+\.backup)?\.displaced-{_STAMP}(?:-wal|-shm|-journal)?"
_UPGRADE = r"\.schema-\d+\.backup"
_HALF_WRITTEN = r"\.\w{8}\.partial(?:-wal|-shm|-journal)?"

Kind = Literal["automatic", "before an upgrade", "displaced", "by hand"]


@dataclass(frozen=True, slots=True)
class Copy:
    """A copy of the database that was found on disk."""

    path: Path
    kind: Kind
    made_at: float
    summary: Summary | None
    """What the copy holds, or None if it cannot be read."""
    series: str = ""
    number: int = 0
    """An automatic backup's place in its series, which gives their order whatever the clock has said."""


def series_of(database: Path, lineage: str) -> str:
    """An id for this bot's backups, which differs from another bot's even if one began as its copy."""
    return sha256(f"{lineage} {files.real(database).as_uri()}".encode()).hexdigest()[:8]


def backup_name(database: Path, made_at: float, series: str, number: int) -> str:
    return f"{database.stem}-{datetime.fromtimestamp(made_at, UTC):{files.STAMP}}-{series}-{number}.db"


def shown_time(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"


def find_copies(settings: Settings) -> list[Copy]:
    """Every copy, newest first. A file that cannot be read counts only if the bot gave it its name."""
    found = {copy.path: copy for copy in _in_folder(settings)}
    for database in {files.real(settings.database_path), settings.database_path.absolute()}:
        found |= {copy.path: copy for copy in _beside(database)}
    return sorted(found.values(), key=lambda copy: (copy.made_at, copy.number), reverse=True)


def is_another_bots(copy: Copy, database: Path) -> bool:
    """Whether the copy was made from some other database, which still exists."""
    if copy.kind not in ("automatic", "by hand") or not (copy.summary and copy.summary.copied_from):
        return False
    source = Path(os.fsdecode(copy.summary.copied_from))
    return source != files.real(database) and os.path.exists(source)


def remove_half_written(settings: Settings, series: str) -> None:
    """Delete the unfinished copies left when this bot was killed. Call it only while none is being made."""
    database = settings.database_path
    beside = rf"(?:{_UPGRADE}|\.restoring){_HALF_WRITTEN}|\.restoring"
    for folder, pattern in (
        (settings.backup_folder, rf".+-{series}-\d+\.db{_HALF_WRITTEN}"),
        *((each.parent, rf"{re.escape(each.name)}(?:{beside})") for each in (database, files.real(database))),
    ):
        for path in _files_in(folder):
            if re.fullmatch(pattern, path.name):
                path.unlink()


def _in_folder(settings: Settings) -> list[Copy]:
    found, live = [], files.real(settings.database_path)
    for path in _files_in(settings.backup_folder):
        if (name := _AUTOMATIC.fullmatch(path.name)) and (made_at := _time_in(name)) is not None:
            found.append(
                Copy(path, "automatic", made_at, _summary(path), name["series"], int(name["number"]))
            )
        elif _may_be_a_backup(path, live) and (summary := _summary(path)):
            with suppress(FileNotFoundError):
                found.append(Copy(path, "by hand", path.stat().st_mtime, summary))
    return found


def _may_be_a_backup(path: Path, live: Path) -> bool:
    """Whether a file is safe to open as a backup. A live database, of this bot or another, is not."""
    of_a_database = path.name.endswith((".partial", ".lock", ".status", *files.PARTS[1:]))
    return not (of_a_database or path == live or os.path.exists(f"{path}.lock"))


def _beside(database: Path) -> list[Copy]:
    found = []
    for path in _files_in(database.parent):
        if re.fullmatch(re.escape(database.name) + _UPGRADE, path.name):
            found.append(Copy(path, "before an upgrade", path.stat().st_mtime, _summary(path)))
        name = re.fullmatch(re.escape(database.name) + _DISPLACED, path.name)
        if name and (made_at := _time_in(name)) is not None:
            whole = path.with_name(path.name[: name.end("stamp")])  # There may be only its log.
            found.append(Copy(whole, "displaced", made_at, _summary(whole)))
    return found


def _files_in(folder: Path) -> list[Path]:
    """The ordinary files in a folder. The bot makes no links, so a link is somebody else's."""
    try:
        with os.scandir(files.real(folder)) as entries:
            return [Path(entry) for entry in entries if entry.is_file(follow_symlinks=False)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def _time_in(name: re.Match[str]) -> float | None:
    with suppress(ValueError):
        return datetime.strptime(name["stamp"], files.STAMP).replace(tzinfo=UTC).timestamp()
    return None


def _summary(path: Path) -> Summary | None:
    with suppress(StoreError):
        return summarise(path)
    return None
