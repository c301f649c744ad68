"""The private picture of whom each rival could rob: their paths, over a table of rivals and directions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from PIL import Image

from engine.seeker.game import Seeker
from engine.seeker.state import View
from engine.seeker.threats import Threat, open_directions, threats
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import size_to_fit, text, write_whole
from render.kit.palette import INK, MUTED, SEATS, WHITE
from render.kit.picture import Picture, whole_sentences
from render.kit.shapes import emblem
from render.kit.sprites import stamp
from render.kit.strip import plate, row_of
from render.seeker.marks import DANGER, DANGER_FLOOR, Marks, going
from render.seeker.names import direction_name
from render.seeker.pieces import draw_board
from render.seeker.story import LANES
from render.seeker.strip import (
    EDGE,
    KEY_LINE,
    ROW,
    backdrop,
    direction_card,
    draw_key,
    lay_seat_plate,
    write_name,
)
from render.seeker.trails import Trail
from words import tr, tr_context

_NAME_WIDTH = 240


def threats_picture(game: Seeker, names: Sequence[str], view: View) -> Picture:
    """Paths to the viewer's wizards are bold, and those to anybody else's are dotted."""
    found = threats(game.rules, view)
    rivals = [seat for seat in view.turn_order() if seat != view.seat]
    canvas = backdrop(view, len(rivals))
    draw_board(canvas, game.content, view, _marks(view, found))
    top = draw_key(canvas, view, tr_context("the title of a picture", "Threats"))
    if view.seat is not None:
        write_name(canvas, (230, top - KEY_LINE // 2 - 3), "", view.seat, view, 200)
    for place, rival in enumerate(rivals):
        own = [threat for threat in found if threat.rival == rival]
        _row(canvas, top + place * (ROW + 3), names[rival], view, rival, own)
    return encode(canvas, whole_sentences(_in_words(names, view, found)), shared_palette("seeker"))


def _marks(view: View, found: Sequence[Threat]) -> Marks:
    marks = Marks()
    ways: defaultdict[tuple[int, int], set[int]] = defaultdict(set)
    for threat in sorted(found, key=lambda threat: threat.victim == view.seat):
        move, colour, lane = threat.move, SEATS[threat.rival].colour, LANES[threat.rival]
        if threat.victim == view.seat:
            marks.trails.append(Trail(move, colour, lane, 10, rim=3))
            marks.floors[move.end] = DANGER_FLOOR
            # In a crowd the sign would not say whose it is.
            if view.wizards.count(move.start) == 1:
                ways[move.start, move.wizard].add(threat.direction)
        else:
            marks.trails.append(Trail(move, colour, lane, dotted=True))
    for (square, wizard), directions in ways.items():
        marks.notes[square].append(going(wizard, tuple(sorted(directions)), DANGER))
    return marks


def _row(canvas: Image.Image, top: int, name: str, view: View, rival: int, found: Sequence[Threat]) -> None:
    """A rival, and for each direction that they may play, whom it reaches."""
    middle, ways = top + ROW // 2 + 1, open_directions(view, rival)
    lay_seat_plate(canvas, (EDGE, top), (canvas.width - 2 * EDGE, ROW + 1), rival, False)
    write_name(canvas, (EDGE + 10, middle), name, rival, view, _NAME_WIDTH - 16)
    left, room = EDGE + _NAME_WIDTH, canvas.width - 2 * EDGE - _NAME_WIDTH - 4
    if not ways:
        words = tr_context("after a rival's name", "has no turn to come this round")
        write_whole(canvas, (left, middle), words, 30, MUTED, width=room)
    width = room // max(3, len(ways))
    for place, way in enumerate(ways):
        reached = [threat for threat in found if threat.direction == way]
        mine = any(threat.victim == view.seat for threat in reached)
        if mine:
            stamp(
                canvas,
                plate((width - 2, ROW - 1), DANGER, radius=9),
                (left + place * width - 4, middle),
                "lm",
            )
        others = dict.fromkeys(threat.victim for threat in reached if threat.victim != view.seat)
        words = _verdict(view, reached)
        size = size_to_fit(words, 30, width - 50, bold=mine)
        parts = [
            direction_card(way, SEATS[rival].colour),
            text(words, size, WHITE if mine else INK if reached else MUTED, mine),
            *[text("+", 30, WHITE)] * bool(mine and others),
            *(emblem(victim, 32) for victim in others),
        ]
        stamp(canvas, row_of(parts, width - 10, ROW, gap=6), (left + place * width, middle), "lm")


def _verdict(view: View, reached: Sequence[Threat]) -> str:
    if mine := [threat for threat in reached if threat.victim == view.seat]:
        if mine[0].book:
            return tr_context("after a rival's direction", "robs you")
        # Translators: The rival stops on your wizard, but you have no book to lose.
        return tr_context("after a rival's direction", "meets you")
    if not reached:
        return tr_context("after a rival's direction: it robs nobody", "nobody")
    if any(threat.book for threat in reached):
        return tr_context("between a rival's direction and the emblems of the players robbed", "robs")
    return tr_context("between a rival's direction and the emblems of players with no book to lose", "meets")


def _in_words(names: Sequence[str], view: View, found: Sequence[Threat]) -> Iterator[str]:
    yield tr("Whom each rival could reach without a spell, as the board stands.")
    if not any(threat.victim == view.seat for threat in found):
        yield tr("Nobody can reach you.")
    for threat in sorted(found, key=lambda threat: threat.victim != view.seat):
        rival, way = names[threat.rival], direction_name(threat.direction)
        square = view.board.name(threat.move.end)
        if threat.victim == view.seat:
            yield tr(
                "{name} reaches you on {square} going {direction}.", name=rival, square=square, direction=way
            )
        else:
            yield tr(
                "{name} reaches {other} on {square} going {direction}.",
                name=rival,
                other=names[threat.victim],
                square=square,
                direction=way,
            )
