"""A picture as a list of what is laid on it, so that an animation redraws only what has changed."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL.Image import Image

from render.kit.blending import blend
from render.kit.palette import Colour

Area = tuple[int, int, int, int]


class _Layer(NamedTuple):
    source: Image | Colour
    area: Area
    mask: Image | None


class Sketch:
    """Stands in for an RGB canvas that begins as `ground`, and draws nothing until asked."""

    def __init__(self, ground: Image) -> None:
        self.ground, self.width, self.height = ground, ground.width, ground.height
        self._layers: list[_Layer] = []

    def paste(self, source: Image | Colour, box: tuple[int, ...], mask: Image | None = None) -> None:
        """As Pillow's: an image at a corner, or a colour over a box."""
        left, top, *far = box
        right, bottom = (left + source.width, top + source.height) if isinstance(source, Image) else far
        self._layers.append(_Layer(source, (left, top, right, bottom), mask))

    def changes_since(self, earlier: "Sketch") -> list[Area]:
        """Where a layer has come, gone or been replaced."""
        now, then = self._by_area(), earlier._by_area()
        return [area for area in now | then if now.get(area) != then.get(area)]

    def redraw(self, canvas: Image, area: Area) -> None:
        left, top, right, bottom = area
        patch = self.ground.crop(area).convert("RGB")
        for source, (west, north, east, south), mask in self._layers:
            if west < right and left < east and north < bottom and top < south:
                if mask is source:
                    blend(patch, mask, (west - left, north - top))
                else:
                    patch.paste(source, (west - left, north - top, east - left, south - top), mask)
        canvas.paste(patch, area)

    def _by_area(self) -> dict[Area, list[_Layer]]:
        found: dict[Area, list[_Layer]] = {}
        for layer in self._layers:
            found.setdefault(layer.area, []).append(layer)
        return found


Canvas = Image | Sketch


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
