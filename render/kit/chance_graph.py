"""A review's graph: one player's chance of winning, from the set-up to the end."""

from collections.abc import Sequence

from render.kit.chart import Line, line_chart
from render.kit.picture import Picture
from words import tr


def chance_graph(chances: Sequence[float], marked: Sequence[int], seat: int) -> Picture:
    title = tr("Your chance of winning")
    return line_chart(title, [Line(title, [round(100 * chance) for chance in chances], seat)], title)
