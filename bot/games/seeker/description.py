"""The whole position in words, for those who do not see the picture."""

from collections.abc import Mapping
from itertools import groupby

from bot.games.fitting import sentences
from bot.games.seeker.layout import story_then
from bot.games.seeker.player import Player
from bot.games.seeker.wording import book_count, book_tally, haul, in_order, points, spell_count, titles
from bot.ui.text import Names
from engine.seeker.board import BarrierKind
from engine.seeker.content import COLOURS
from engine.seeker.events import Moved, Revealed
from engine.seeker.forecast import Forecast, best_turn
from engine.seeker.game import Seeker
from engine.seeker.pace.plan import takes
from engine.seeker.state import View
from render.caption import round_title
from render.kit.palette import SEATS
from render.seeker.barriers import PORTAL_LETTERS
from render.seeker.names import colour_name, direction_name
from words import Phrase, all_of, series, tr, tr_plural, with_full_stop

_SIDES = (
    # Translators: Where a wall or a mirror is, in a list of them.
    Phrase("north of {square}"),
    # Translators: Where a wall or a mirror is, in a list of them.
    Phrase("east of {square}"),
    # Translators: Where a wall or a mirror is, in a list of them.
    Phrase("south of {square}"),
    # Translators: Where a wall or a mirror is, in a list of them.
    Phrase("west of {square}"),
)


def describe(game: Seeker, names: Names, view: View, *more: str) -> str:
    discards = series(titles(view.discards))
    return story_then(
        [_outline(game, view)],
        [tr("Players, in turn order:"), *(_player(game, names, view, seat) for seat in view.turn_order())],
        *board_in_words(view),
        [tr("Discarded spells: {spells}.", spells=discards) if discards else ""],
        [_landings(game, view), *more],
    )


def describe_desk(player: Player) -> str:
    """The position, with the marks of the player's own picture: their plan's end, and the last moves."""
    return describe(player.game, player.names, player.view, _planned_landings(player), *_last_moves(player))


def board_in_words(view: View) -> tuple[list[str], list[str]]:
    """The lines on the books, and those on the barriers and portals."""
    walls, mirrors, portals = _barriers(view, "wall"), _barriers(view, "mirror"), _portals(view)
    return (
        [tr("Books, row by row:"), *_rows(view)],
        [
            tr("Walls: {places}.", places=walls) if walls else tr("Walls: none."),
            tr("Mirrors: {places}.", places=mirrors) if mirrors else tr("Mirrors: none."),
            tr("Portals: {pairs}.", pairs=portals) if portals else tr("Portals: none."),
        ],
    )


def _outline(game: Seeker, view: View) -> str:
    return sentences(
        with_full_stop(round_title(view.round)),
        tr(
            "The board runs from A1 in the north-west to {square} in the south-east, and its edges wrap.",
            square=view.board.name(len(view.books) - 1),
        ),
        tr_plural(
            "{count} red book left; a full stack is {limit}.",
            "{count} red books left; a full stack is {limit}.",
            view.books.count("red"),
            limit=game.content.end.full_stack(view.seats),
        ),
    )


def _landings(game: Seeker, view: View) -> str:
    """Where each direction would take the viewer's wizards, as the arrows of their own picture show."""
    if view.seat is not None and view.phase == "pick":
        turns = {way: best_turn(game.rules, view, way) for way in view.directions[view.seat]}
    elif view.seat == view.mover and view.phase == "turn" and any(view.orders):
        turns = {view.revealed[view.mover]: best_turn(game.rules, view)}
    else:
        return ""
    # Translators: {squares} is such as "North A1, C4 (green + gold) · East B2, H8 (no book)".
    return tr("With no spell, your wizards would stop on: {squares}.", squares=_ends(view, turns))


def _planned_landings(player: Player) -> str:
    if not (player.picking and player.plan.casts()):
        return ""
    turns = {way: seen.turn for way, seen in player.outlooks.items()}
    # Translators: {squares} is such as "North A1, C4 (green + gold) · East B2, H8 (no book)".
    return tr("With your plan, they would stop on: {squares}.", squares=_ends(player.view, turns))


def _ends(view: View, turns: Mapping[int, Forecast]) -> str:
    assert view.seat is not None
    return " · ".join(
        f"{direction_name(way)} {series(map(view.board.name, turn.position.wizards_of(view.seat)))}"
        f" ({haul(takes(turn.events, view.seat))})"
        for way, turn in turns.items()
    )


def _last_moves(player: Player) -> list[str]:
    desk, name = player.desk, player.board.name
    slides: dict[int, list[str]] = {}
    for move in desk.events if player.view.revealed else desk.recap:
        if isinstance(move, Revealed):
            slides.clear()
        elif isinstance(move, Moved) and move.steps and move.seat != player.seat:
            # Translators: A wizard's move between two squares, in a list of them.
            slide = tr("from {square} to {other}", square=name(move.start), other=name(move.end))
            slides.setdefault(move.seat, []).append(slide)
    return [
        # Translators: {moves} is such as "from A1 to A4 and from C2 to C3".
        tr("{name} last moved {moves}.", name=player.names[seat], moves=all_of(moves))
        for seat, moves in slides.items()
    ]


def _player(game: Seeker, names: Names, view: View, seat: int) -> str:
    first, second = map(view.board.name, view.wizards_of(seat))
    blanks = {"name": names[seat], "colour": SEATS[seat].name, "first": first, "second": second}
    if seat == view.seat:
        wizards = tr("{name} ({colour}, you): wizard 1 on {first}, wizard 2 on {second}.", **blanks)
    else:
        wizards = tr("{name} ({colour}): wizard 1 on {first}, wizard 2 on {second}.", **blanks)
    way = direction_name(view.revealed[seat]) if view.revealed else ""
    # Translators: Said of the player who was just named.
    going = tr("Goes {direction} this round.", direction=way) if way else ""
    # Translators: Said of the player who was just named: the direction cards in their hand.
    holds = tr("Holds {directions}.", directions=all_of(map(direction_name, view.directions[seat])))
    return sentences(wizards, _holdings(game, view, seat), going, holds)


def _holdings(game: Seeker, view: View, seat: int) -> str:
    stack = view.stacks[seat]
    counts = {
        "points": points(game.scores(view)[seat]),
        "books": book_count(len(stack)),
        "spells": spell_count(view.held[seat]),
    }
    if not stack:
        # Translators: Such as "0 points; 0 books; 1 spell."
        return tr("{points}; {books}; {spells}.", **counts)
    # Translators: Such as "5 points; 2 books (1 red, 1 blue), from the top blue, red; 1 spell."
    return tr(
        "{points}; {books} ({colours}), from the top {order}; {spells}.",
        colours=series(book_tally(stack.count(colour), colour) for colour in COLOURS if colour in stack),
        order=in_order(stack),
        **counts,
    )


def _rows(view: View) -> list[str]:
    shelved = [(square, colour) for square, colour in enumerate(view.books) if colour]
    return [
        with_full_stop(series(f"{view.board.name(at)} {colour_name(colour)}" for at, colour in row))
        for _, row in groupby(shelved, key=lambda entry: entry[0] // view.board.columns)
    ]


def _barriers(view: View, kind: BarrierKind) -> str:
    found = sorted((barrier.square, barrier.side) for barrier in view.board.barriers if barrier.kind == kind)
    return series(_SIDES[side].fill(square=view.board.name(square)) for square, side in found)


def _portals(view: View) -> str:
    return "; ".join(
        # Translators: A pair of portals, in a list of them: "X joins A1 and F6".
        tr(
            "{letter} joins {one} and {other}",
            letter=letter,
            one=view.board.name(one),
            other=view.board.name(other),
        )
        for letter, (one, other) in zip(PORTAL_LETTERS, view.board.portals, strict=False)
    )
