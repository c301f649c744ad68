"""The market board, with the crew who are for hire beneath it."""

from PIL import Image

from engine.horizon.goods import CUBES, GOODS, Good
from engine.horizon.rules import Rules
from engine.horizon.state import View
from engine.horizon.town import hire_cost, price
from render.horizon import icons
from render.horizon.captions import prices, trackers
from render.horizon.cards import MARGIN, above_cards, titled
from render.horizon.colours import NIGHT
from render.horizon.names import good_name, member_name
from render.horizon.window import WIDTH
from render.kit.encoding import encode, shared_palette
from render.kit.lettering import text, write, write_whole
from render.kit.palette import MUTED, PANEL, RULE
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.kit.strip import lay_plate, plate
from words import series, tr

_ROW, _TOP = 62, 66
_LONGEST_NAME, _LAST_PRICE = 170, 748
"""In pixels. A long name for a good moves its prices closer together."""
MOST_CARDS, _FEW_CARDS = 5, 3
_STRIP = 140


def market_board(rules: Rules, view: View) -> Picture:
    """The market as the ship whose turn it is finds it, surcharges and discounts included."""
    return _with_offer(price_tracks(rules, view, view.turn.seat), rules, view, flavour=True)


def town_board(rules: Rules, view: View) -> Picture:
    """The market in brief, which leaves a phone room for a town's buttons."""
    few = len(view.offer + view.ship.reserved) <= _FEW_CARDS
    return _with_offer(_price_strip(rules, view), rules, view, flavour=few)


def _with_offer(top: Image.Image, rules: Rules, view: View, flavour: bool) -> Picture:
    ship, seat = view.ship, view.turn.seat
    costs = {card: hire_cost(rules, view, card) for card in (view.offer + ship.reserved)[:MOST_CARDS]}
    offer = series(
        # Translators: a crew member for hire, and their price in coins.
        tr("{member} for {cost}", member=member_name(rules, card), cost=cost)
        for card, cost in costs.items()
    )
    sentences = (
        tr("The market: {prices}.", prices=prices(rules, view)),
        tr("Sold so far: {sales}.", sales=trackers(rules, view, seat)),
        tr("For hire: {members}.", members=offer) if offer else tr("For hire: nobody."),
    )
    alt = " ".join(sentences)
    return encode(above_cards(top, rules, costs, flavour), alt, shared_palette("horizon-market"))


def _price_strip(rules: Rules, view: View) -> Image.Image:
    """Each good's present price, above the ship's sales towards a point."""
    canvas = Image.new("RGB", (WIDTH, _STRIP), NIGHT)
    pitch = (WIDTH - 2 * MARGIN + 8) // len(GOODS)
    for place, good in enumerate(GOODS):
        left = MARGIN + pitch * place
        right = left + pitch - 8
        lay_plate(canvas, (left, 8, right, _STRIP - 8), PANEL)
        stamp(canvas, icons.slot(good, 54), (left + 8, 42), "lm")
        write_whole(canvas, (left + 68, 42), good_name(good), 32, width=pitch - 146, bold=True)
        stamp(canvas, icons.coin(62, str(price(rules, view, good))), (right - 6, 42), "rm")
        tracker(canvas, (right - 14, 102), good, view.ship.trackers[good], rules.trades[good].lot)
    return canvas


def price_tracks(rules: Rules, view: View, seat: int) -> Image.Image:
    """Each good's prices, with a coin on the present one, and the seat's sales towards a point."""
    canvas = titled(tr("Market"), _TOP + _ROW * len(GOODS) + 4, width=200)
    # Translators: the coin marks a good's price on a row of prices.
    write_whole(canvas, (480, 38), tr("each sale moves the coin left"), 28, MUTED, width=490, anchor="mm")
    # Translators: heads the spaces that count a player's sales until they earn a point.
    write_whole(canvas, (WIDTH - 24, 38), tr("sales to a point"), 28, MUTED, width=270, anchor="rm")
    longest = min(_LONGEST_NAME, max(text(good_name(good), 32, bold=True).width for good in GOODS))
    first_price = max(226, 136 + longest)
    pitch = (_LAST_PRICE - first_price) // (CUBES - 1)
    for row, good in enumerate(GOODS):
        middle = _TOP + _ROW * row + 29
        lay_plate(canvas, (MARGIN, middle - 29, WIDTH - MARGIN, middle + 29), PANEL)
        stamp(canvas, icons.slot(good, 54), (20, middle), "lm")
        write_whole(canvas, (88, middle), good_name(good), 32, width=_LONGEST_NAME, bold=True)
        now = max(0, CUBES - 1 - view.market[good])
        for step, coins in enumerate(rules.trades[good].prices):
            at = first_price + pitch * step, middle
            if step == now:
                stamp(canvas, icons.coin(62, str(coins)), at)
            else:
                write(canvas, at, str(coins), 30, MUTED, anchor="mm")
        tracker(canvas, (WIDTH - 22, middle), good, view.ships[seat].trackers[good], rules.trades[good].lot)
    return canvas


def tracker(canvas: Image.Image, end: tuple[int, int], good: Good, sold: int, lot: int) -> None:
    """A space for each sale, ending at `end` with the point that they earn."""
    stamp(canvas, icons.point(46), end, "rm")
    pitch = min(54, 162 // lot)
    for sale in range(lot):
        at = end[0] - 50 - pitch * (lot - 1 - sale), end[1]
        stamp(
            canvas,
            icons.slot(good, pitch - 4) if sale < sold else plate((pitch - 4,) * 2, PANEL, RULE, 8),
            at,
            "rm",
        )
