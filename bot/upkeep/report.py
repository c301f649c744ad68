"""The file in which the running bot says how it is, for `spellseeker status` and for its next start."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from data.files import real

STALE_SECONDS = 60.0
LATE_SECONDS = 15 * 60
"""A post that has been owed for longer is stuck. Discord's limits hold one up for 10 minutes at most."""
_SIZE = 4096


class Troubles(msgspec.Struct, frozen=True, kw_only=True):
    """What the host should be told. A cause is None while there is no such trouble, and holds no secret."""

    backup: str | None = None
    """Why the latest backup failed, as a whole sentence."""
    store: str | None = None
    """Why nothing can be saved, as a clause to follow "since", such as "the disk is full"."""
    crashed: bool = False
    """Whether the previous run ended without a clean stop. It holds for the whole of this run."""


class Report(msgspec.Struct, kw_only=True):
    """How the bot was at its latest check."""

    version: str = ""
    written_at: float = 0.0
    """When it was written, by `time.monotonic`, which processes share and no change of the clock moves."""
    stopped_cleanly: bool = False
    connected: bool = False
    troubles: Troubles = Troubles()
    last_backup_at: float | None = None
    oldest_post_at: float | None = None
    stuck: bool = False
    """Whether a post is late, other than in a server that holds it back."""
    held_servers: list[int] = []
    heartbeat_failure: str | None = None
    told: list[str] = []
    """The troubles that the application's owner has been told of, and not yet told are over."""

    @property
    def fresh(self) -> bool:
        return 0 <= time.monotonic() - self.written_at < STALE_SECONDS

    @property
    def well(self) -> bool:
        troubled = self.troubles.store or self.troubles.backup or self.stuck
        return self.fresh and self.connected and not troubled


def report_file(database: Path) -> Path:
    return Path(f"{real(database)}.status")


def write_report(database: Path, report: Report) -> None:
    """Overwrite the report, padded to one size so that this works on a full disk. Raises `OSError`."""
    with open(os.open(report_file(database), os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
        file.write(msgspec.json.encode(report).ljust(_SIZE))
        file.truncate()


def read_report(database: Path) -> Report | None:
    """The latest report, or None if no bot has run here or what it wrote cannot be understood."""
    for _ in range(2):  # The first read may have met a write.
        with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeError):
            return msgspec.json.decode(report_file(database).read_bytes(), type=Report)
    return None
