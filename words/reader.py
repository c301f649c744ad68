"""The language of whoever is being written to. Each task and thread has its own, English at first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

ENGLISH = "en"

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

_language = ContextVar("language", default=ENGLISH)
_times_asked = ContextVar("times_asked", default=0)


def language() -> str:
    """The reader's language, as a code such as "en" or "pt_BR"."""
    _times_asked.set(_times_asked.get() + 1)
    return _language.get()


def times_asked() -> int:
    """How often `language` has been called here. If it is the same after some work, that used no words."""
    return _times_asked.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Write in that language until the block ends."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def speak(code: str) -> None:
    """Write in that language for the rest of this task."""
    _language.set(code)


def cache_by_language(function: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """Remember a function's last 256 results, apart for each language. Use it for whatever holds words."""

    @lru_cache(maxsize=256)
    def remembered(code: str, /, *args: Any, **kwargs: Any) -> T:
        return function(*args, **kwargs)

    @wraps(function)
    def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> T:
        return remembered(language(), *args, **kwargs)  # type: ignore[arg-type]

    return fetch
