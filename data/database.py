"""The SQLite connection, and whole transactions on it."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from data import files
from data.backup import LINEAGE, copy_database
from data.errors import Fault, StoreError, from_sqlite, is_damage
from data.file_watch import FileWatch, Loss
from data.schema import migrate

BUSY_SECONDS = 5.0
SCRUB_WAITS = (0.0, 0.01, 0.05)
"""Long enough for the bot's own reads to end. After these, a scrub is tried again in the background."""
SCRUB_AGAIN_SECONDS = 1.0


Statement = tuple[str, Sequence[object]]


class Session:
    """One transaction. The query functions in this package take it as their first argument.

    A trip to the connection's thread costs more than most statements. So those that give no rows wait, in
    order, to go with the next that does or with the commit, and that is where their errors are raised.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._unsent: list[Statement] = []
        self.made_due = False
        """Set by a change after which the timer and the dispatcher must look for work."""

    async def all(self, sql: str, *values: object) -> list[Any]:
        statements, self._unsent = [*self._unsent, (sql, values)], []
        # aiosqlite has no public way to run several statements with values in one trip.
        rows: list[Any] = await self._connection._execute(_run_all, self._connection._conn, statements)  # type: ignore[no-untyped-call]
        return rows

    async def one(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, *values)
        return None if row is None else row[0]

    async def run(self, sql: str, *values: object) -> None:
        self._unsent.append((sql, values))

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._unsent += [(sql, row) for row in rows]


def _run_all(connection: sqlite3.Connection, statements: list[Statement]) -> list[Any]:
    """The rows of the last statement."""
    for sql, values in statements:
        rows = connection.execute(sql, values).fetchall()
    return rows


class _LookUp(Session):
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def all(self, sql: str, *values: object) -> list[Any]:
        return self._direct.execute(sql, values).fetchall()


class Database:
    """One connection writes and two read, so that a read never waits for the disk to sync."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        direct: sqlite3.Connection,
    ) -> None:
        self._writer, self._write_lock = writer, asyncio.Lock()
        self._unhurried_lock = asyncio.Lock()
        self._reader, self._read_lock = reader, asyncio.Lock()
        self._direct, self._look_up_lock = direct, asyncio.Lock()
        self.listeners: list[Callable[[], None]] = []
        """Told after a transaction that has made something due."""
        self.damaged = asyncio.Event()
        """Set once a query has met a damaged page. Carrying on could lose more."""
        self.loss: Loss | None = None
        """What has happened to the files while they were open. Once it is set, every write is refused."""
        self._closed = False
        self.lineage = ""
        """Chosen at random when the database was made, and shared by all its copies."""
        with suppress(StoreError), self._explaining():  # The first read also opens the log.
            (self.lineage,) = direct.execute(LINEAGE).fetchone()
        self._path, self._watch = files.real(path), FileWatch(path)
        self._next_scrub: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, busy_seconds: float = BUSY_SECONDS) -> "Database":
        """Open the file, creating or upgrading it as needed. Raises `StoreError`."""
        await asyncio.to_thread(migrate, path)
        writer, reader = await _connect(path, busy_seconds), await _connect(path, busy_seconds)
        db = cls(path, writer, reader, files.connect(path, "mode=ro", busy_seconds))
        with suppress(StoreError):
            async with db.write() as session:
                await session.run(f"INSERT OR IGNORE INTO meta VALUES ('lineage', ({LINEAGE}))")
        await db.scrub()  # The last run may have ended before its own scrub succeeded.
        return db

    async def close(self) -> None:
        async with self._write_lock, self._read_lock, self._look_up_lock:
            if self._next_scrub:
                self._next_scrub.cancel()
            loss, self._closed = self._look_for_loss(), True
            if loss is None:
                self._direct.close()
            elif loss.still_readable:
                await self._empty_log()  # Into the file that it belongs to, wherever that now is.
            await self._reader.close()
            await self._writer.close()
            # The last connection to close folds the log into the file, unless it is read-only like this one.
            self._direct.close()
            if loss is Loss.OVERWRITTEN:
                with suppress(OSError):
                    files.displace(self._path, ("-wal",))  # It would damage whatever the file now holds.

    async def rescue(self, target: Path) -> None:
        """Copy a database that is lost but `still_readable`, through a connection that has it open."""
        async with self._look_up_lock:
            await asyncio.to_thread(copy_database, self._path, target, through=self._direct, spare=0)

    async def look_for_loss(self) -> Loss | None:
        """Check that the files are still the ones that were opened, as every write does."""
        async with self._write_lock:
            return self._look_for_loss()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Session]:
        """A transaction that is all on disk when the block ends, or not at all. Raises `StoreError`."""
        async with self._write_lock:
            self._refuse_if_lost()
            async with self._transaction(self._writer, "BEGIN IMMEDIATE") as session:
                yield session
            self._refuse_if_lost()
        if session.made_due:
            for listener in self.listeners:
                listener()

    @asynccontextmanager
    async def write_unhurried(self) -> AsyncIterator[Session]:
        """As `write`, for what nobody is waiting to see. At most one of these is ahead of a move."""
        async with self._unhurried_lock, self.write() as session:
            yield session

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Session]:
        async with self._read_lock, self._transaction(self._reader, "BEGIN") as session:
            yield session

    @asynccontextmanager
    async def look_up(self) -> AsyncIterator[Session]:
        """As `read`, for a few rows by their keys. It runs on the event loop, so it must never search.

        A trip to another thread and back takes many times as long as such a query.
        """
        async with self._look_up_lock:
            with self._explaining():
                self._direct.execute("BEGIN")
                try:
                    yield _LookUp(self._direct)
                finally:
                    self._direct.rollback()

    async def scrub(self) -> None:
        """Empty the write-ahead log, where what has been erased would otherwise stay readable.

        A reader, such as a backup, prevents that. No write waits for it: the scrub follows when it can.
        """
        for wait in SCRUB_WAITS:
            await asyncio.sleep(wait)
            if await self._try_scrub():
                return
        if self._next_scrub is None or self._next_scrub.done():
            self._next_scrub = asyncio.create_task(self._scrub_when_possible())

    async def _scrub_when_possible(self) -> None:
        while not (self.loss or self._closed or await self._try_scrub()):  # noqa: ASYNC110
            await asyncio.sleep(SCRUB_AGAIN_SECONDS)

    async def _try_scrub(self) -> bool:
        async with self._write_lock:
            return not (self._closed or self._look_for_loss()) and await self._empty_log()

    async def _empty_log(self) -> bool:
        session = Session(self._writer)
        patience = await session.value("PRAGMA busy_timeout")
        try:
            await session.run("PRAGMA busy_timeout = 0")
            return not await session.value("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.DatabaseError:
            return False
        finally:
            await session.all(f"PRAGMA busy_timeout = {patience}")

    def _look_for_loss(self) -> Loss | None:
        if not (self.loss or self._closed):
            with suppress(OSError):  # A disk that cannot be asked will refuse the write itself.
                self.loss = self._watch.look()
        return self.loss

    def _refuse_if_lost(self) -> None:
        if loss := self._look_for_loss():
            raise StoreError(loss.value, Fault.FILES_LOST)

    @asynccontextmanager
    async def _transaction(self, connection: aiosqlite.Connection, begin: str) -> AsyncIterator[Session]:
        with self._explaining():
            try:
                session = Session(connection)
                await session.run(begin)
                yield session
                await session.all("COMMIT")
            except BaseException:
                with suppress(sqlite3.Error):
                    await connection.rollback()
                raise

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        if self._closed:
            raise StoreError("the bot is stopping", Fault.STOPPING)
        try:
            yield
        except sqlite3.Error as error:
            if damaged := is_damage(error):
                self.damaged.set()
            if damaged or isinstance(error, sqlite3.OperationalError):
                raise from_sqlite(error) from error
            raise


async def _connect(path: Path, busy_seconds: float) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(path, isolation_level=None, timeout=busy_seconds)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        await connection.execute_fetchall(f"PRAGMA {pragma}")
    return connection
