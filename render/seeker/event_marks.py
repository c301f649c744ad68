"""What happened this round, marked on the board: paths beneath the pieces, loot and spells above them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PIL import Image

from engine.seeker.content import Colour as BookColour
from engine.seeker.content import Content, SpellName
from engine.seeker.events import Collected, Moved, SeekerEvent, SpellCast, Stole
from engine.seeker.state import Position
from render.kit.legend import tag
from render.kit.palette import BACKDROP, OUTLINE, SEATS, WHITE, Colour, lighter
from render.kit.pen import Pen, arc
from render.kit.sketch import Canvas
from render.kit.sprites import cached, stamp
from render.seeker.books import cover_mark, marked_book
from render.seeker.icons import spell_icon
from render.seeker.layout import CELL, Layout
from render.seeker.trails import draw_trail, route
from words import tr_context

LANES = (-7, 7, -21, 21)
_LOOT_SCALE = 0.36


def draw_paths(canvas: Canvas, layout: Layout, events: Sequence[SeekerEvent]) -> None:
    draw_twists(canvas, layout, events)
    for event in events:
        if isinstance(event, Moved):
            draw_trail(canvas, route(layout, event, LANES[event.seat]), SEATS[event.seat].colour)
    for event in events:
        if isinstance(event, Moved | SpellCast):
            draw_signposts(canvas, layout, event, SEATS[event.seat].colour)


def draw_twists(canvas: Canvas, layout: Layout, events: Sequence[SeekerEvent]) -> None:
    for event in events:
        if isinstance(event, SpellCast) and event.cast.spell == "twist" and event.origin is not None:
            stamp(canvas, _whirl(SEATS[event.seat].colour), layout.tile_centre(event.origin))


def draw_signposts(canvas: Canvas, layout: Layout, event: SeekerEvent, colour: Colour) -> None:
    for start, end in flights(event):
        x, y = layout.centre(start)
        sign = tr_context(
            "a small signpost on the square that a wizard left", "to {square}", square=layout.name(end)
        )
        stamp(canvas, tag(sign, lighter(colour, 0.25)), (x, y + 8))


def flights(event: SeekerEvent) -> Iterator[tuple[int, int]]:
    """The squares left and reached, by a portal or a Blink."""
    if isinstance(event, Moved):
        squares = (event.start, *(step.square for step in event.steps))
        yield from (
            (start, step.square)
            for start, step in zip(squares, event.steps, strict=False)
            if step.kind == "jump"
        )
    elif isinstance(event, SpellCast) and event.origin is not None and event.cast.square is not None:
        yield from [(event.origin, event.cast.square)] * event.cast.teleports


def draw_deeds(
    canvas: Canvas, layout: Layout, content: Content, position: Position, events: Sequence[SeekerEvent]
) -> None:
    """Mark each book taken and spell cast, in whichever corner of its square the wizards leave free."""
    crowds, spells = Counter(position.wizards), Counter[int]()
    for event in events:
        if isinstance(event, Collected | Stole):
            square = event.square if event.wizard is None else position.wizards[event.seat * 2 + event.wizard]
            # On a shared square only a theft is worth the room.
            if crowds[square] < 2 or isinstance(event, Stole):
                (x, y), inset = layout.centre(square), 36 if crowds[square] < 2 else 56
                victim = event.victim if isinstance(event, Stole) else None
                stamp(
                    canvas,
                    loot(event.colour, cover_mark(content, event.colour), victim),
                    (x + inset, y - inset),
                )
        elif isinstance(event, SpellCast) and event.cast.spell == "twist" and event.origin is not None:
            stamp(canvas, spell_token("twist", event.seat), layout.tile_centre(event.origin))
        elif isinstance(event, SpellCast):
            for square in (square for square in _cast_on(event) if crowds[square] < 2):
                x, y = layout.centre(square)
                stamp(
                    canvas,
                    spell_token(event.cast.spell, event.seat),
                    (x - 38 + 30 * (spells[square] % 3), y + 40),
                )
                spells[square] += not (crowds[square] or position.books[square])


@cached
def loot(colour: BookColour, mark: str, victim: int | None = None, scale: float = _LOOT_SCALE) -> Image.Image:
    """A collected book in a bubble, or a stolen one in a burst of its victim's colour."""
    token = (_bubble() if victim is None else _burst(SEATS[victim].colour)).copy()
    stamp(token, marked_book(colour, mark, scale), (token.width / 2, token.height / 2))
    return token


def _cast_on(event: SpellCast) -> Iterator[int]:
    named = event.cast.square if event.origin is None else event.origin
    return (square for square in (named, event.cast.other) if square is not None)


@cached
def ring(colour: Colour) -> Image.Image:
    """A frame round a square."""
    pen, near, far = Pen(CELL, CELL), 20, CELL - 20
    corners = (((far, far), 0), ((near, far), 90), ((near, near), 180), ((far, near), 270))
    points = [point for centre, start in corners for point in arc(centre, 13, 13, start, start + 90)]
    pen.line([*points, points[0]], colour, 6, OUTLINE, 2)
    return pen.finish()


@cached
def _whirl(colour: Colour) -> Image.Image:
    """A wash over a tile. It has no outline, which would be taken for a path."""
    wash = Image.new("RGBA", (2 * CELL, 2 * CELL), colour)
    wash.putalpha(_vanes())
    return wash


@cached
def _vanes() -> Image.Image:
    pen, middle = Pen(2 * CELL, 2 * CELL, oversample=2), (CELL, CELL)
    pen.box((0, 0, 2 * CELL, 2 * CELL), (0, 0, 0))
    pen.box((5, 5, 2 * CELL - 5, 2 * CELL - 5), (36, 36, 36), 14)
    for start in range(0, 360, 90):
        pen.polygon([middle, *arc(middle, CELL - 8, CELL - 8, start, start + 45)], (84, 84, 84))
    return pen.finish().convert("L")


@cached
def spell_token(spell: SpellName, seat: int) -> Image.Image:
    pen = Pen(52, 52, 46 / 52)
    pen.disc((26, 26), 24, SEATS[seat].colour, OUTLINE, 2)
    pen.disc((26, 26), 20.5, BACKDROP)
    token = pen.finish()
    stamp(token, spell_icon(spell, 32), (23, 23))
    return token


@cached
def _bubble() -> Image.Image:
    pen = Pen(52, 52, 0.92)
    pen.disc((26, 26), 22, WHITE, OUTLINE, 2)
    return pen.finish()


@cached
def _burst(colour: Colour) -> Image.Image:
    pen = Pen(62, 62)
    outer, inner = arc((31, 31), 28, 28), arc((31, 31), 20, 20)
    pen.polygon([(inner if n % 4 else outer)[n] for n in range(0, 40, 2)], colour, OUTLINE, 2.5)
    return pen.finish()
