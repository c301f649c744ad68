"""Drawing with clean edges: Pillow does not smooth its shapes, so we draw large and shrink."""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageDraw

from render.kit.lettering import drawable, font, is_simple, line_mask

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Paint = tuple[int, ...]
"""RGB, or RGBA to blend with what is beneath."""


class Pen:
    """A transparent sheet of `width` by `height` units, each `scale` pixels in the finished sprite.

    An outline is `edge` units wide and lies outside its shape.
    """

    def __init__(self, width: float, height: float, scale: float = 1, oversample: int = 3) -> None:
        self._oversample = oversample
        self._unit = scale * oversample
        size = max(1, round(width * scale)) * oversample, max(1, round(height * scale)) * oversample
        # Four plain channels, holding premultiplied RGBA, which Pillow then need not convert to shrink it.
        self._sheet = Image.new("RGBX", size, (0, 0, 0, 0))
        self._draw = ImageDraw.Draw(self._sheet)

    def finish(self) -> Image.Image:
        small = self._sheet.reduce(self._oversample)
        return Image.frombytes("RGBA", small.size, small.tobytes(), "raw", "RGBa")

    def box(
        self, box: Box, fill: Paint, radius: float = 0, outline: Paint | None = None, edge: float = 2
    ) -> None:
        if outline:
            self.box(grown(box, edge), outline, radius + edge)
        self._paint(fill, lambda draw, ink: draw.rounded_rectangle(self._box(box), radius * self._unit, ink))

    def oval(self, box: Box, fill: Paint, outline: Paint | None = None, edge: float = 2) -> None:
        if outline:
            self.oval(grown(box, edge), outline)
        self._paint(fill, lambda draw, ink: draw.ellipse(self._box(box), ink))

    def disc(
        self, centre: Point, radius: float, fill: Paint, outline: Paint | None = None, edge: float = 2
    ) -> None:
        self.oval(grown((*centre, *centre), radius), fill, outline, edge)

    def polygon(
        self, points: Sequence[Point], fill: Paint, outline: Paint | None = None, edge: float = 2
    ) -> None:
        if outline:
            self.line([*points, points[0]], outline, 2 * edge)
        self._paint(fill, lambda draw, ink: draw.polygon(self._points(points), ink))

    def line(
        self,
        points: Sequence[Point],
        fill: Paint,
        width: float,
        outline: Paint | None = None,
        edge: float = 2,
    ) -> None:
        """A line with round ends and corners."""
        if outline:
            self.line(points, outline, width + 2 * edge)
        scaled, reach = self._points(points), width * self._unit / 2

        def trace(draw: ImageDraw.ImageDraw, ink: Paint) -> None:
            draw.line(scaled, ink, max(1, round(2 * reach)))
            if reach > 1:
                for x, y in scaled:
                    draw.ellipse((x - reach + 0.5, y - reach + 0.5, x + reach - 0.5, y + reach - 0.5), ink)

        self._paint(fill, trace)

    def text(self, at: Point, words: str, size: float, fill: Paint, anchor: str = "mm") -> None:
        """Bold lettering of our own, anchored at l, m or r, then m. Players' names go through `lettering`."""
        words, pixels, (x, y) = drawable(words), max(1, round(size * self._unit)), self._points([at])[0]
        if is_simple(words):
            self._paint(fill, lambda draw, ink: draw.text((x, y), words, ink, font(pixels, True), anchor))
            return
        mask = line_mask(words, pixels)
        corner = round(x - mask.width * "lmr".index(anchor[0]) / 2), round(y - mask.height / 2 + pixels / 32)
        self._paint(fill, lambda draw, ink: draw.bitmap(corner, mask, ink))

    def _paint(self, fill: Paint, trace: Callable[[ImageDraw.ImageDraw, Paint], None]) -> None:
        if len(fill) == 3:
            trace(self._draw, fill)
            return
        cover = Image.new("L", self._sheet.size)
        trace(ImageDraw.Draw(cover), fill[3:])
        if touched := cover.getbbox():
            self._sheet.paste(fill[:3], touched, cover.crop(touched))

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (round(side * self._unit) for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)


def paint(canvas: Image.Image, colour: Paint, corner: tuple[int, int], mask: Image.Image) -> None:
    """Colour a canvas through a mask. Pillow blends an image in half the time that it takes for a colour."""
    canvas.paste(Image.new(canvas.mode, mask.size, colour), corner, mask)


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


def arc(centre: Point, across: float, down: float, start: float = 0, end: float = 360) -> list[Point]:
    """Points along an ellipse with those two radii, in degrees clockwise from east."""
    steps = max(2, round(abs(end - start) / 9))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + across * math.cos(angle), centre[1] + down * math.sin(angle)) for angle in angles]


def curve(start: Point, pull: Point, end: Point, steps: int = 12) -> list[Point]:
    """Points along a quadratic Bézier curve."""

    def along(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(0, step / steps), along(1, step / steps)) for step in range(steps + 1)]
