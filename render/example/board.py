"""Each player's store, and the viewer's own card."""

from collections.abc import Sequence

from PIL import Image

from engine.example.game import View
from render.kit.encoding import encode
from render.kit.lettering import seat_label, write
from render.kit.palette import BACKDROP, GOLD, OUTLINE, SEATS
from render.kit.pen import Pen
from render.kit.picture import Picture
from render.kit.sprites import cached, stamp
from words import tr


@cached
def _acorn() -> Image.Image:
    pen = Pen(100, 100, 0.75)
    pen.disc((50, 50), 44, GOLD, OUTLINE, 4)
    return pen.finish()


def board_picture(names: Sequence[str], view: View, alt: str) -> Picture:
    canvas = Image.new("RGB", (1000, 170 * len(view.stores) + 30), BACKDROP)
    for seat, store in enumerate(view.stores):
        top, heading = 170 * seat, f"{seat_label(names[seat], seat)}: {sum(store)}"
        if seat == view.seat:
            # Translators: In a picture, after the reader's score. {card} is a number.
            heading += " · " + tr("your card is {card}", card=view.card)
        write(canvas, (30, top + 50), heading, 44, SEATS[seat].colour, width=940)
        for place, card in enumerate(store):
            stamp(canvas, _acorn(), at := (64 + min(78, 900 // len(store)) * place, top + 125))
            write(canvas, at, str(card), 40, OUTLINE, bold=True, anchor="mm")
    return encode(canvas, alt)
