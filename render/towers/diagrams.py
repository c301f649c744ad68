"""Before and after, on a few spaces, for the rules pages."""

from engine.towers.rules import Rules
from engine.towers.track import Track
from render.kit.encoding import encode
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.towers.alt_text import track_alt
from render.towers.background import night
from render.towers.headings import heading
from render.towers.spaces import draw_space, stack_height
from render.towers.towers import ISLAND_DEPTH
from words import tr_context, with_full_stop

SHOWN = range(1, 6)
_HEADING = 76


def diagram(rules: Rules, before: Track, after: Track, move: str) -> Picture:
    """The spaces `SHOWN` on either side of a move, which `move` puts in words."""
    rows = [
        (title, track, max(stack_height(rules, track, space) for space in SHOWN))
        for title, track in (
            (tr_context("over a diagram of the board before a move", "Before"), before),
            (move, after),
        )
    ]
    canvas = night(sum(_HEADING + height + ISLAND_DEPTH + 16 for _, _, height in rows))
    y, alt = 0, []
    for title, track, height in rows:
        stamp(canvas, heading(title, 44, 1000), (canvas.width / 2, y + 42))
        y += _HEADING + height
        for place, space in enumerate(SHOWN):
            draw_space(canvas, rules, track, space, ((place + 0.5) * canvas.width / len(SHOWN), y))
        y += ISLAND_DEPTH + 16
        alt.append(f"{with_full_stop(title)} {with_full_stop(track_alt(rules, track, SHOWN))}")
    return encode(canvas, " ".join(alt))
