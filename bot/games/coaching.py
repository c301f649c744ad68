"""The pages of a review, as far as they are the same in every game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.games.fitting import lines, paragraphs
from bot.ui.message import Art, Message
from engine.coach import Action, View
from engine.review import Moment, Review
from render.kit.chance_graph import chance_graph
from words import tr, tr_plural


@dataclass(frozen=True, slots=True)
class MomentPage(Message):
    """A page about one choice. The bot adds `Play from here` to it."""

    at: int = 0
    """The place of the choice in the record's actions."""


def review_pages(
    review: Review[View, Action],
    seat: int,
    verdict: str,
    where: Callable[[Moment[View, Action]], str],
    advice: Callable[[Moment[View, Action]], Message],
) -> list[Message]:
    """The graph with the `verdict` on the game, and then a page for each moment.

    `where` names a moment, as in "Round 3". `advice` says what was played, what was better and why,
    and draws the better move.
    """
    marked = [moment.choice.board for moment in review.moments]
    graph = Art(partial(chance_graph, review.chances, review.rounds, marked, seat), "chances")
    pages: list[Message] = [Message(paragraphs(verdict, _findings(review)), art=graph)]
    for number, moment in enumerate(review.moments, 1):
        page = advice(moment)
        text = lines(f"**{number}. {where(moment)}**", page.text, _stakes(moment))
        pages.append(MomentPage(text, art=page.art, at=moment.choice.at))
    return pages


def _findings(review: Review[View, Action]) -> str:
    if review.moments:
        return tr_plural(
            "Of your {count} real choice, the graph marks what cost most.",
            "Of your {count} real choices, the graph marks what cost most.",
            review.examined,
        )
    if not review.examined:
        return tr("You had no real choice to make, so there is nothing to advise.")
    return tr_plural(
        "I tried other moves at your {count} real choice, and found none that was clearly better.",
        "I tried other moves at all {count} of your real choices, and found none that was clearly better.",
        review.examined,
    )


def _stakes(moment: Moment[View, Action]) -> str:
    return tr(
        "Chance of winning, on what you knew: **{better}%** instead of {played}%.",
        better=_percent(moment.chance_better),
        played=_percent(moment.chance_played),
    )


def _percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
