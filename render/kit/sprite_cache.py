"""A store of images that is bounded by their size in memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

from words.reader import language, times_asked

_ENTRY_BYTES = 1024
"""What an entry costs beyond its pixels, so that tiny sprites cannot pile up without limit."""

Arguments = ParamSpec("Arguments")


class ById:
    """An image that never changes, as a key or a cached function's argument. Images have no hash."""

    def __init__(self, image: Image) -> None:
        self.image = image

    def __hash__(self) -> int:
        return id(self.image)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ById) and other.image is self.image


class SpriteCache:
    """Forgets the least recently used image once it holds more than `limit` bytes. Safe across threads."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.held = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[Arguments, Image]) -> Callable[Arguments, Image]:
        """Decorate a function of hashable arguments. Its images are shared: copy one to draw on it.

        Once the function is seen to translate something, its images are kept apart for each language.
        """
        has_words = False

        @wraps(draw)
        def fetch(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Image:
            nonlocal has_words
            call = (draw, args, *kwargs.items())
            key = (language(), call) if has_words else call
            if (image := self.get(key)) is not None:
                return image
            asked = times_asked()
            image = draw(*args, **kwargs)  # Outside the lock, since sprites are made of other sprites.
            if times_asked() != asked:
                has_words, key = True, (language(), call)
            return self.keep(key, image)

        return fetch

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.held = 0

    def get(self, key: Hashable) -> Image | None:
        with self._lock:
            if (image := self._images.get(key)) is not None:
                self._images.move_to_end(key)
            return image

    def keep(self, key: Hashable, image: Image) -> Image:
        """The image, now marked as read-only."""
        image.readonly = True
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.held += _weight(image)
            while self.held > self.limit:
                self.held -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _ENTRY_BYTES
