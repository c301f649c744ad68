"""The final score, colour by colour."""

from collections.abc import Sequence
from itertools import combinations

from bot.games import ranking
from bot.games.fitting import with_story_cut
from bot.games.ranking import badge
from bot.games.seeker.wording import BOOK_EMOJI, number, points, titles
from bot.ui.message import Art, Message
from bot.ui.text import Names, counted
from engine.contract import Outcome
from engine.seeker.content import COLOURS
from engine.seeker.events import Score
from engine.seeker.game import Seeker
from engine.seeker.scoring import demoted
from engine.seeker.state import View
from render.seeker.finale import final_picture

ENDINGS = {
    "red_books": "the red books ran out",
    "full_stack": "a stack was full",
    "round_limit": "time ran out",
}


def finale(game: Seeker, names: Names, view: View, outcome: Outcome) -> Message:
    hands = view.final_hands or ((),) * view.seats
    scores = [game.rules.scoring.score(stack, hand) for stack, hand in zip(view.stacks, hands, strict=True)]
    table = ranking.places(
        outcome,
        lambda seat: f"{badge(names, seat)}: {points(scores[seat].total)}\n{_breakdown(scores[seat])}",
    )
    why = f": {ENDINGS[outcome.reason]}" if outcome.reason in ENDINGS else ""
    notes = [
        *_tie_breaks(names, scores, outcome),
        f"The game ended after {counted(outcome.rounds, 'round')}{why}.",
    ]
    text = with_story_cut([_winners(names, scores, outcome)], table, notes)
    return Message(text, art=Art(lambda: final_picture(game, names.drawn, view, outcome)))


def _winners(names: Names, scores: Sequence[Score], outcome: Outcome) -> str:
    verdict, (first, *others) = ranking.verdict(outcome, names.__getitem__), outcome.winners
    return f"🏆 **{verdict}.**" if others else f"🏆 **{verdict}** with {points(scores[first].total)}."


def _breakdown(score: Score) -> str:
    parts = [
        f"{BOOK_EMOJI[colour]} {score.counts[colour]} {colour} = {number(score.points[colour])}"
        for colour in COLOURS
        if score.counts[colour]
    ]
    if score.spells:
        parts.append(f"✨ {', '.join(titles(score.spells))} = {number(score.spell_points)}")
    return " · ".join(parts) or "No books or spells"


def _tie_breaks(names: Names, scores: Sequence[Score], outcome: Outcome) -> list[str]:
    left, rulings = demoted(scores, outcome.ranks), []
    for pair in combinations([seat for seat in outcome.order if seat not in left], 2):
        ahead, behind = (scores[seat] for seat in pair)
        if ahead.total == behind.total and ahead.counts["red"] > behind.counts["red"]:
            rulings.append(
                f"Tie-break: {names[pair[0]]} beats {names[pair[1]]} with more red books, "
                f"{ahead.counts['red']} to {behind.counts['red']}."
            )
    return rulings
