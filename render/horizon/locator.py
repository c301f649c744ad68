"""Where a region lies: marked out on the whole chart, and as a small map above the region's own picture."""

from collections.abc import Sequence

from PIL import Image

from engine.horizon.chart import STEPS, Square, beside
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import bars
from render.horizon.captions import square_of
from render.horizon.colours import CHART_INK, NIGHT, WATER
from render.horizon.label_placement import Berth, Room
from render.horizon.regions import Region
from render.horizon.window import WIDTH, Window, extent
from render.kit.legend import tag
from render.kit.lettering import size_to_fit, write_whole
from render.kit.palette import GOLD, RULE, lighter, mix
from render.kit.shapes import emblem
from render.kit.sprites import stamp

HEIGHT = 132
_MAP = 230, HEIGHT - 16
_BORDER = 4


def mark_out(canvas: Image.Image, window: Window, regions: Sequence[Region]) -> None:
    """A border round each region."""
    for region in regions:
        for square in region.squares:
            for side in STEPS:
                if beside(square, side) not in region.squares:
                    left, top, right, bottom = window.edge(square, side)
                    canvas.paste(
                        CHART_INK, (left - _BORDER, top - _BORDER, right + _BORDER, bottom + _BORDER)
                    )


def name_regions(canvas: Image.Image, window: Window, room: Room, regions: Sequence[Region]) -> None:
    """Each region's name, as near to its middle as there is room."""
    for region in regions:
        name = tag(region.name, NIGHT, GOLD, size_to_fit(region.name, 34, 260, bold=True))
        centres = [window.at(square, (50, 50)) for square in region.squares]
        middle = complex(*(sum(axis) / len(centres) for axis in zip(*centres, strict=True)))
        steps = [(across, down) for across in (25, 50, 75) for down in (18, 34, 50, 66, 82)]
        places = [window.at(square, step) for square in region.squares for step in steps]
        places = [(max(name.width // 2, min(WIDTH - name.width // 2, x)), y) for x, y in places]
        places.sort(key=lambda place: abs(complex(*place) - middle))
        berth = min((Berth(place, name.size) for place in places), key=room.hidden_by)
        room.keep_clear(berth)
        stamp(canvas, name, berth.centre)


def region_bar(canvas: Image.Image, rules: Rules, view: View, seat: int, region: Region) -> None:
    """The region's name, the key to distances, and a small map that shows the region and the ship."""
    canvas.paste(NIGHT, (0, 0, WIDTH, HEIGHT))
    write_whole(canvas, (18, 38), region.name, 46, GOLD, width=WIDTH - _MAP[0] - 60, bold=True)
    canvas.paste(bars.range_key(), (16, 76))
    columns, rows = extent(view.chart.squares)
    side = min(_MAP[0] // len(columns), _MAP[1] // len(rows))

    def corner(square: Square) -> tuple[int, int]:
        return (
            WIDTH - 20 - side * (columns.stop - square[0]),
            (HEIGHT - side * len(rows)) // 2 + side * (square[1] - rows.start),
        )

    for square in view.chart.squares:
        left, top = corner(square)
        fill = lighter(WATER, 0.3) if square in region.squares else mix(RULE, NIGHT, 0.1)
        canvas.paste(fill, (left, top, left + side - 1, top + side - 1))
    left, top = corner(square_of(rules, view, view.ships[seat].port))
    stamp(canvas, emblem(seat, 32), (left + side / 2, top + side / 2))
