"""A player's own board: points, reputation, purse, hold, trackers and crew."""

from collections.abc import Mapping

from PIL import Image

from engine.horizon import hold
from engine.horizon.cards import MOST_REPUTATION
from engine.horizon.goods import GOODS
from engine.horizon.rewards import MILESTONES
from engine.horizon.rules import Rules
from engine.horizon.state import View
from render.horizon import icons
from render.horizon.captions import crew_sentence, hold_sentence, trackers
from render.horizon.cards import MARGIN, titled
from render.horizon.colours import SEA
from render.horizon.market import tracker
from render.horizon.names import good_name, member_name, ship_name
from render.horizon.portraits import portrait
from render.horizon.skills import skill_key
from render.horizon.window import WIDTH
from render.kit.encoding import encode
from render.kit.lettering import breaks_a_word, fit, seat_label, wrap, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, OUTLINE, PANEL, RULE, Colour
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.kit.strip import plate
from words import tr, tr_context, tr_plural

_CREW_TOP, _FACE, _MOST_FACES = 716, 104, 9
_ALT_CREW = 640
"""The most characters of alt text for the crew's names."""


def ship_board(rules: Rules, view: View, seat: int, name: str) -> Picture:
    ship = view.ships[seat]
    members = ship.crew[:_MOST_FACES]
    captain, _ = fit(seat_label(name, seat), 42, 680, bold=True)
    # Translators: A ship's name, such as "Condor", and its player's.
    title = tr("The {ship} · {name}", ship=ship_name(seat), name=captain)
    canvas = titled(title, _CREW_TOP + _FACE * ((len(members) + 2) // 3))
    _deck(canvas, rules, view, seat)
    write(canvas, (18, 356), tr("Explorer points"), 30, MUTED)
    _track(canvas, 408, range(1, rules.winning_points + 1), ship.points, GOLD, {})
    write(canvas, (18, 476), tr("Reputation"), 30, MUTED)
    prizes = {
        level: [icons.point(40)] * points + [icons.coin(42, str(coins))] * bool(coins)
        for level, (coins, points) in MILESTONES.items()
        if level > ship.best_reputation
    }
    _track(canvas, 528, range(MOST_REPUTATION + 1), ship.reputation, (190, 158, 250), prizes)
    skill_key(canvas, 600, rules.totals(ship.crew).skills)
    for index, card in enumerate(members):
        _member(canvas, rules, card, MARGIN + index % 3 * 342, _CREW_TOP + index // 3 * _FACE)
    return encode(canvas, _alt(rules, view, seat))


def _alt(rules: Rules, view: View, seat: int) -> str:
    ship = view.ships[seat]
    sentences = (
        tr(
            "The {ship}. Points {points}, coins {coins}, reputation {reputation}.",
            ship=ship_name(seat),
            points=ship.points,
            coins=ship.coins,
            reputation=ship.reputation,
        ),
        hold_sentence(rules, view, seat),
        tr("Sold so far: {sales}.", sales=trackers(rules, view, seat)),
        crew_sentence(rules, ship.crew, _ALT_CREW),
    )
    return " ".join(sentences)


def _member(canvas: Image.Image, rules: Rules, card: int, left: int, top: int) -> None:
    """Draw a member's face, and their name beside it, in smaller type if it needs many lines."""
    stamp(canvas, portrait(rules.cards[card].name, _FACE - 12), (left, top), "lt")
    name = member_name(rules, card)
    for size in (32, 26, 22):
        name_lines, pitch = wrap(name, size, 230, bold=True), size + 4
        if pitch * len(name_lines) <= _FACE and not breaks_a_word(name, size, 230, bold=True):
            break
    for row, words in enumerate(name_lines):
        middle = top + 46 + pitch * (row - (len(name_lines) - 1) / 2)
        write_whole(canvas, (left + _FACE, middle), words, size, width=230, bold=True)


def _deck(canvas: Image.Image, rules: Rules, view: View, seat: int) -> None:
    ship = view.ships[seat]
    stamp(canvas, plate((250, 250), SEA, None, 20), (MARGIN, 72), "lt")
    stamp(canvas, icons.ship(seat, 220), (MARGIN + 125, 197))
    stamp(canvas, icons.coin(96, str(ship.coins)), (282, 128), "lm")
    # Translators: follows a picture of a coin that bears the number.
    write(canvas, (388, 128), tr_plural("coin", "coins", ship.coins), 32, MUTED)
    free = hold.capacity(rules, view, seat) - len(ship.hold)
    cubes = (*ship.hold, *[None] * free)
    pitch = min(104, 420 // (len(cubes) + (not ship.unlocked)))
    write(canvas, (284, 204), tr_context("a ship's cargo space", "Hold"), 30, MUTED)
    for index, cube in enumerate(cubes):
        stamp(canvas, icons.slot(cube, pitch - 8), (282 + pitch * index, 274), "lm")
    if not ship.unlocked:
        stamp(canvas, icons.padlock(pitch * 2 // 3), (278 + pitch * (len(cubes) + 0.5), 274))
    room = max(90, WIDTH - 534 - pitch * (len(cubes) + (not ship.unlocked)))
    for row, good in enumerate(GOODS):
        middle = 102 + 63 * row
        write_whole(canvas, (WIDTH - 244, middle), good_name(good), 30, MUTED, width=room, anchor="rm")
        tracker(canvas, (WIDTH - 18, middle), good, ship.trackers[good], rules.trades[good].lot)


def _track(
    canvas: Image.Image,
    middle: int,
    steps: range,
    reached: int,
    colour: Colour,
    prizes: Mapping[int, list[Image.Image]],
) -> None:
    pitch = (WIDTH - 2 * MARGIN) // len(steps)
    for index, step in enumerate(steps):
        x, passed = MARGIN + pitch * (index + 0.5), step <= reached
        stamp(
            canvas,
            plate((pitch - 6, 62), colour if passed else PANEL, INK if step == reached else RULE),
            (x, middle),
        )
        write(canvas, (x, middle), str(step), 34, OUTLINE if passed else MUTED, bold=passed, anchor="mm")
        for place, prize in enumerate(prizes.get(step, ())):
            stamp(canvas, prize, (x + 38 * place - 19 * (len(prizes[step]) - 1), middle + 42))
