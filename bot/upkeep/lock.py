"""The lock that a running bot holds on its database. The system releases it however the process ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from data.errors import StoreError
from data.files import real


def lock_file(database: Path) -> Path:
    return Path(f"{real(database)}.lock")


@contextmanager
def sole_use(database: Path, if_taken: str) -> Iterator[None]:
    """Hold the lock. Raises `StoreError`, with the sentence `if_taken` if a bot is using the database."""
    lock = FileLock(lock_file(database))
    try:
        lock.acquire(timeout=0.5)  # `is_in_use` takes it for an instant.
    except Timeout:
        raise StoreError(if_taken) from None
    except OSError as error:
        raise StoreError(
            f"Cannot write beside {database} ({error.strerror}): change DATABASE_PATH."
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_in_use(database: Path) -> bool:
    """Whether a running bot holds the lock on this database."""
    if not lock_file(database).exists():
        return False
    try:
        with FileLock(lock_file(database), timeout=0.1):
            return False
    except Timeout:
        return True
