"""Pictures for the rules pages, drawn from the game's own pieces and positions."""

from collections.abc import Sequence

from engine.horizon.actions import Explore, Sail
from engine.horizon.events import HorizonEvent
from engine.horizon.game import Horizon
from engine.horizon.goods import GOODS
from engine.horizon.quests import grade
from render.horizon import alt_text, amounts, bars, icons
from render.horizon.board import whole_chart
from render.horizon.cards import above_cards, titled
from render.horizon.colours import CHART_INK, WATER
from render.horizon.islands import Wares, island
from render.horizon.market import price_tracks
from render.horizon.marks import Marks
from render.horizon.names import good_name, member_name
from render.horizon.port_names import distance_mark
from render.horizon.skills import skill_key
from render.horizon.window import WIDTH
from render.kit.encoding import encode
from render.kit.lettering import wrap, write, write_whole
from render.kit.palette import GOLD, INK, MUTED, PANEL, RULE
from render.kit.picture import Picture
from render.kit.sprites import stamp
from render.kit.strip import plate
from words import Phrase, series, tr, tr_context

_SEED = "rules"
_MOST_CARDS = 3
_ENDINGS = {
    "poor": (Phrase.in_context("a quest's ending", "poor"), MUTED),
    "fair": (Phrase.in_context("a quest's ending", "fair"), INK),
    "great": (Phrase.in_context("a quest's ending", "great"), GOLD),
}


def key() -> Picture:
    at_sea = [
        (icons.pawn(0, 112), tr_context("a sign on the sea chart", "a ship")),
        (island(Wares(True, (), 0), 0, 108), tr_context("a sign on the sea chart", "a town")),
        (island(Wares(False, (), 1), 0, 108), tr_context("a sign on the sea chart", "a quest")),
        (icons.heading("N", 96), tr_context("a sign on the sea chart", "explore here")),
        *((island(Wares(False, ((good, 1),), 0), 0, 108), good_name(good)) for good in GOODS),
        (island(Wares(False, (("fish", 2),), 0), 0, 108), amounts.cubes("fish", 2)),
        (
            island(Wares(False, (("fish", 0),), 0), 0, 108),
            tr_context("a sign on the sea chart", "no fish left"),
        ),
        (distance_mark(2, 84), tr("sailings away")),
        (distance_mark(4, 84, far=True), tr("out of reach")),
    ]
    signs = [
        *at_sea,
        (icons.point(104), tr_context("a sign on the sea chart", "points")),
        (icons.coin(100), tr_context("a sign on the sea chart", "coins")),
        (icons.reputation(106), tr_context("a sign on the sea chart", "reputation")),
        (icons.slot(None, 100), tr_context("a sign on the sea chart", "free hold")),
    ]
    canvas = titled(tr("Reading the chart"), 72 + 4 * 188 + 4)
    for index, (sprite, meaning) in enumerate(signs):
        x, y = 136 + 256 * (index % 4), 72 + 188 * (index // 4)
        fill, ink = (WATER, CHART_INK) if index < len(at_sea) else (PANEL, INK)
        stamp(canvas, plate((246, 178), fill), (x, y), "mt")
        stamp(canvas, sprite, (x, y + 68))
        write_whole(canvas, (x, y + 148), meaning, 34, ink, width=230, bold=True, anchor="mm")
    return encode(
        canvas, tr("The signs on the chart: {signs}.", signs=series(meaning for _, meaning in signs))
    )


def sailing(game: Horizon) -> Picture:
    """A first turn, really played: two tiles are explored, and the ship sails to one of them."""
    state = game.setup(2, _SEED)
    events: list[HorizonEvent] = []
    for side in ("E", "N"):
        if Explore(side) in game.legal(state, 0):
            events += game.play(state, 0, Explore(side))
            events += game.play(state, 0, game.legal(state, 0)[0])
    for action in [action for action in game.legal(state, 0) if isinstance(action, Sail)][:1]:
        events += game.play(state, 0, action)
    view = game.view(state, None)
    canvas = whole_chart(game.rules, view, Marks(events))
    bars.title_bar(canvas, tr("A first turn: explore, explore, sail"))
    names = tr("The first player"), tr("The second player")
    return encode(canvas, alt_text.board_picture(game.rules, view, names, events))


def price_list(game: Horizon) -> Picture:
    view = game.view(game.setup(2, _SEED), None)
    view.market.update({"wood": 4, "fish": 7, "iron": 2, "gems": 6})
    view.ships[0].trackers["wood"] = game.rules.trades["wood"].lot - 1
    alt = tr("The market board: a row of rising prices for each good, with a coin on the present one.")
    return encode(price_tracks(game.rules, view, 0), alt)


def cards(game: Horizon, members: Sequence[int]) -> Picture:
    costs = {card: game.rules.cards[card].cost for card in members[:_MOST_CARDS]}
    alt = tr("Crew cards: {members}.", members=series(member_name(game.rules, card) for card in costs))
    return encode(above_cards(titled(tr("Crew cards"), 72), game.rules, costs), alt)


def quest_score() -> Picture:
    """A table of a quest's endings, by reputation across and by tested skills down."""
    canvas = titled(tr("How a quest ends"), 560)
    skill_key(canvas, 446)
    for row, words in enumerate(wrap(tr("Tested skills in your crew"), 34, 230)):
        write_whole(canvas, (260, 218 + 42 * row), words, 34, MUTED, width=248, anchor="rm")
    ranges = (
        # Translators: A range of reputation, such as "3 to 6".
        tr("{least} to {most}", least=0, most=2),
        tr("{least} to {most}", least=3, most=6),
        # Translators: A range of reputation, such as "7 or more".
        tr("{least} or more", least=7),
    )
    for standing, reputation in enumerate(ranges):
        x = 460 + 226 * standing
        stamp(canvas, icons.reputation(44), (x - 104, 110), "lm")
        write_whole(canvas, (x - 56, 110), reputation, 32, width=172, bold=True)
        for known in range(3):
            y, ending = 190 + 96 * known, grade(known + standing)
            name, colour = _ENDINGS[ending]
            stamp(canvas, plate((214, 86), PANEL, GOLD if ending == "great" else RULE), (x, y))
            write_whole(canvas, (x, y), str(name), 38, colour, width=196, bold=True, anchor="mm")
            write(canvas, (WIDTH * 0.3, y), str(known), 44, bold=True, anchor="mm")
    alt = tr(
        "A table of endings. Poor: no tested skill, and reputation under 3. "
        "Great: both skills and reputation 3, or one and 7. Anything else is fair."
    )
    return encode(canvas, alt)
