"""The final score, colour by colour."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from bot.games import ranking
from bot.games.ranking import badge
from bot.games.seeker.layout import story_then
from bot.games.seeker.wording import BOOK_EMOJI, book_tally, points, titles
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.contract import Outcome
from engine.seeker.content import COLOURS
from engine.seeker.events import Score
from engine.seeker.game import Seeker
from engine.seeker.scoring import demoted
from engine.seeker.state import View
from render.seeker.finale import final_picture
from words import figure, headed, series, tr, tr_plural


def finale(game: Seeker, names: Names, view: View, outcome: Outcome) -> Message:
    hands = view.final_hands or ((),) * view.seats
    scores = [game.rules.scoring.score(stack, hand) for stack, hand in zip(view.stacks, hands, strict=True)]
    table = ranking.places(
        outcome,
        lambda seat: headed(badge(names, seat), f"{points(scores[seat].total)}\n{_breakdown(scores[seat])}"),
    )
    notes = [*_tie_breaks(names, scores, outcome), _ending(outcome)]
    text = story_then([_winners(names, scores, outcome)], table, notes)
    return Message(text, art=Art(partial(final_picture, game, names.drawn, view, outcome)))


def _winners(names: Names, scores: Sequence[Score], outcome: Outcome) -> str:
    winners = ranking.winners(outcome, names.__getitem__)
    if len(outcome.winners) > 1:
        return tr("🏆 **{names} share the win.**", names=winners)
    total = scores[outcome.winners[0]].total
    return tr_plural(
        "🏆 **{name} wins** with {count} point.",
        "🏆 **{name} wins** with {count} points.",
        total,
        count=figure(total),
        name=winners,
    )


def _ending(outcome: Outcome) -> str:
    match outcome.reason:
        case "red_books":
            return tr_plural(
                "The game ended after {count} round: the red books ran out.",
                "The game ended after {count} rounds: the red books ran out.",
                outcome.rounds,
            )
        case "full_stack":
            return tr_plural(
                "The game ended after {count} round: a stack was full.",
                "The game ended after {count} rounds: a stack was full.",
                outcome.rounds,
            )
        case "round_limit":
            return tr_plural(
                "The game ended after {count} round: time ran out.",
                "The game ended after {count} rounds: time ran out.",
                outcome.rounds,
            )
    return tr_plural(
        "The game ended after {count} round.", "The game ended after {count} rounds.", outcome.rounds
    )


def _breakdown(score: Score) -> str:
    parts = [
        f"{BOOK_EMOJI[colour]} {book_tally(score.counts[colour], colour)} = {figure(score.points[colour])}"
        for colour in COLOURS
        if score.counts[colour]
    ]
    if score.spells:
        parts.append(f"✨ {series(titles(score.spells))} = {figure(score.spell_points)}")
    return " · ".join(parts) or tr("No books or spells")


def _tie_breaks(names: Names, scores: Sequence[Score], outcome: Outcome) -> list[str]:
    left, rulings = demoted(scores, outcome.ranks), []
    for pair in combinations([seat for seat in outcome.order if seat not in left], 2):
        ahead, behind = (scores[seat] for seat in pair)
        if ahead.total == behind.total and ahead.counts["red"] > behind.counts["red"]:
            rulings.append(
                # Translators: {more} and {fewer} are numbers of red books.
                tr(
                    "Tie-break: {winner} beats {loser} with more red books, {more} to {fewer}.",
                    winner=names[pair[0]],
                    loser=names[pair[1]],
                    more=ahead.counts["red"],
                    fewer=behind.counts["red"],
                )
            )
    return rulings
