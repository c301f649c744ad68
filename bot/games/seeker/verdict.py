"""A review's first sentences: the result, the books that made it, and the round in which it turned."""

from collections.abc import Sequence

from bot.games.fitting import sentences
from bot.games.seeker.wording import book_tally, points
from bot.ui.text import Names
from engine.record import Record
from engine.review import LEAST_SETBACK, Review, followed
from engine.seeker.actions import Action
from engine.seeker.content import COLOURS
from engine.seeker.events import Revealed, Score
from engine.seeker.game import Seeker
from engine.seeker.scoring import places
from engine.seeker.state import View
from words import figure, signed, tr

LUCKS_SHARE = 0.5
"""How much of a swing the rivals' secret picks must account for, for it to be called luck."""


def verdict(game: Seeker, names: Names, record: Record, review: Review[View, Action], seat: int) -> str:
    """The seat is compared with the best of its rivals, on the last board that was posted."""
    last: View = record.frames[-1].read(game)[0]
    scores = list(map(game.rules.scoring.score, last.stacks, last.final_hands or ((),) * last.seats))
    ranks = places(scores)
    rival = min(last.rivals(seat), key=ranks.__getitem__)
    name, own, other = names[rival], scores[seat], scores[rival]
    if last.phase != "over":
        result = tr(
            "The game stopped in round {round}, with you on {own} from books and {name} on {other}.",
            round=last.round,
            own=points(own.total),
            name=name,
            other=figure(other.total),
        )
    else:
        result = _result(name, own, other, ranks[seat] - ranks[rival])
    board = _breakthrough(review.chances) if ranks[seat] < ranks[rival] else review.setback
    turn = "" if board is None else _turning_point(game, names, record, review.chances, seat, board)
    return sentences(result, _difference(name, own, other), turn)


def _result(name: str, own: Score, other: Score, places_behind: int) -> str:
    blanks = {"name": name, "own": figure(own.total), "other": figure(other.total)}
    if not places_behind:
        return tr("You and {name} finished level, on {points}.", name=name, points=points(own.total))
    if own.total == other.total:
        # Translators: {yours} and {theirs} are numbers of red books.
        return tr(
            "You and {name} both scored {own}, and red books broke the tie: your {yours} to their {theirs}.",
            name=name,
            own=figure(own.total),
            yours=own.counts["red"],
            theirs=other.counts["red"],
        )
    if places_behind > 0:
        # Translators: {other} and {own} are scores.
        return tr("{name} beat you, {other} to {own}.", **blanks)
    # Translators: {own} and {other} are scores.
    return tr("You beat {name}, {own} to {other}.", **blanks)


def _difference(name: str, own: Score, other: Score) -> str:
    """The colour, or the unplayed spells, that did most for whoever is ahead."""
    sign = 1 if own.total >= other.total else -1
    colour = max(COLOURS, key=lambda each: sign * (own.points[each] - other.points[each]))
    gap = sign * (own.points[colour] - other.points[colour])
    if sign * (own.spell_points - other.spell_points) > gap:
        # Translators: {own} is "5 points", and {other} a number of points.
        return tr(
            "Unplayed spells counted most: {own} for you, and {other} for {name}.",
            own=points(own.spell_points),
            other=figure(other.spell_points),
            name=name,
        )
    if gap <= 0:
        return ""
    if sign > 0:
        # Translators: {books} is "9 gold", {other} a number of books, and {points} "12 points".
        return tr(
            "You had {books} to their {other}, which put you {points} up.",
            books=book_tally(own.counts[colour], colour),
            other=other.counts[colour],
            points=points(gap),
        )
    # Translators: {books} is "9 gold", {own} a number of books, and {points} "12 points".
    return tr(
        "They had {books} to your {own}, which cost you {points}.",
        books=book_tally(other.counts[colour], colour),
        own=own.counts[colour],
        points=points(gap),
    )


def _breakthrough(chances: Sequence[float]) -> int | None:
    """The board at which the chance rose most, if it ever rose by much."""
    rises = {board: chances[board] - chances[board - 1] for board in range(1, len(chances))}
    return max(
        (board for board in rises if rises[board] >= LEAST_SETBACK), key=rises.__getitem__, default=None
    )


def _turning_point(
    game: Seeker, names: Names, record: Record, chances: Sequence[float], seat: int, board: int
) -> str:
    (before, _), (after, events) = (frame.read(game) for frame in record.frames[board - 1 : board + 1])
    books = game.rules.scoring.books
    gains = [books(now) - books(then) for now, then in zip(after.stacks, before.stacks, strict=True)]
    rival, swing = max(before.rivals(seat), key=gains.__getitem__), chances[board] - chances[board - 1]
    blanks = {
        "round": before.round,
        "before": round(100 * chances[board - 1]),
        "after": round(100 * chances[board]),
    }
    if (gains[seat] - gains[rival]) * swing <= 0:
        told = tr("Round {round} took your chance from {before}% to {after}%.", **blanks)
    else:
        # Translators: {own} and {other} are points, such as "+4".
        told = tr(
            "Round {round} took your chance from {before}% to {after}%: you scored {own} and {name} {other}.",
            own=signed(gains[seat]),
            name=names[rival],
            other=signed(gains[rival]),
            **blanks,
        )
    picks = next((event.directions for event in events if isinstance(event, Revealed)), None)
    if swing > 0 or picks is None:
        return told
    opening = next(step.state for step in followed(game, record)[0] if step.board == board - 1)
    if game.coach().luck_of_picks(game.view(opening, seat), picks) > LUCKS_SHARE * swing:
        return told
    return sentences(told, tr("That was mostly bad luck in how the secret picks fell."))
