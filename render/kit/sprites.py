"""Small images that are drawn once, kept in a bounded cache, and stamped on to pictures."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

from render.kit.sketch import Canvas
from words.reader import language, times_asked

CACHE_BYTES, BRIEF_CACHE_BYTES = 56 * 2**20, 4 * 2**20
_ENTRY_BYTES = 1024
"""What an entry costs beyond its pixels, so that tiny sprites cannot pile up without limit."""

Arguments = ParamSpec("Arguments")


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
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            asked = times_asked()
            image = draw(*args, **kwargs)  # Outside the lock, since sprites are made of other sprites.
            if times_asked() != asked:
                has_words, key = True, (language(), call)
            return self._keep(key, image)

        return fetch

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.held = 0

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.held += _weight(image)
            while self.held > self.limit:
                self.held -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image) -> int:
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _ENTRY_BYTES


cached = SpriteCache(CACHE_BYTES)
briefly_cached = SpriteCache(BRIEF_CACHE_BYTES)
"""For what is quick to make and endless in variety, such as names, so that it pushes out nothing dear."""


def stamp(canvas: Canvas, sprite: Image, at: tuple[float, float], anchor: str = "mm") -> None:
    """Lay an RGBA sprite on an RGB or RGBA canvas. The anchor is l, m or r, then t, m or b."""
    left = round(at[0] - sprite.width * "lmr".index(anchor[0]) / 2)
    top = round(at[1] - sprite.height * "tmb".index(anchor[1]) / 2)
    if isinstance(canvas, Image) and canvas.mode == "RGBA":
        canvas.alpha_composite(sprite, (left, top))
    else:
        canvas.paste(sprite, (left, top), sprite)
