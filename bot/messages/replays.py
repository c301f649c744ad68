"""A match shown again: how its scores went, and its boards one by one. All of it is from public frames."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.fitting import lines, paragraphs
from bot.games.registry import presenter_for
from bot.host.match_view import MatchView
from bot.messages import posts, wording
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message, Row
from bot.ui.routes import Verb, route
from data.match_model import Match
from engine.record import Frame

POINTS_LISTED = 12


def heading(match: Match) -> str:
    return f"**{wording.title(match)}**, from first move to {'the latest' if match.open else 'last'}"


def scores(view: MatchView, frames: Sequence[Frame]) -> str:
    names, game = wording.names(view.match, view.place), view.game
    rows = [game.scores(frames[stage].read(game)[0]) for stage in _spread(len(frames), POINTS_LISTED + 1)]
    told = (f"**{names[seat]}**: {' → '.join(str(row[seat]) for row in rows)}" for seat in range(len(names)))
    return lines("**How the scores went**", *told)


def ways_in(view: MatchView) -> list[Button]:
    """To the boards and, once the match is over, to its review."""
    match = view.match
    buttons = [Button("Board by board", route(Verb.BOARDS, match.key, 0), "primary")]
    if not match.open and wording.presenter(view).has_review:
        buttons.append(Button("Review", route(Verb.REVIEW, match.key)))
    return buttons


def board(view: MatchView, frames: Sequence[Frame], stage: int, *, in_words: bool = False) -> Message:
    """One stage as it was posted, under the names of that time. No buttons."""
    presenter = presenter_for(view.game, wording.names(view.match, view.place, stage))
    shown = posts.scene(view.game, frames[: stage + 1])
    post = presenter.post(shown)
    so_far = " so far" if view.match.open else ""
    where = f"board {stage} of {len(frames) - 1}{so_far}" if stage else "the set-up"
    text = lines(f"**{wording.title(view.match)}** · {where}", post.text)
    if in_words:
        return Message(paragraphs(text, presenter.describe(shown.view)))
    # A picture's key tells it apart only within one decision.
    return Message(text, art=post.art and replace(post.art, key=""))


def steps(view: MatchView, frames: Sequence[Frame], stage: int, *, in_words: bool) -> list[Row]:
    """The ways to the other boards. After the last comes the result, or the match as it stands."""
    match, last = view.match, len(frames) - 1

    def to(other: int) -> str:
        return route(Verb.STEP, match.key, other, int(in_words))

    buttons = [Button("Previous", to(stage - 1))] if stage else []
    if stage < last:
        buttons.append(Button("Next", to(stage + 1), "primary"))
    else:
        buttons.append(Button("As it stands" if match.open else "Result", route(Verb.BOARD, match.key)))
    others = [other for other in _spread(len(frames), MAX_ENTRIES) if other != stage]
    entries = [Entry(_label(view, frames, other), to(other)) for other in others]
    return [buttons, Menu("Jump to a board", entries)] if entries else [buttons]


def _label(view: MatchView, frames: Sequence[Frame], stage: int) -> str:
    if not stage:
        return "The set-up"
    return f"Board {stage} · {wording.presenter(view).moment(frames[stage - 1].read(view.game)[0])}"


def _spread(count: int, most: int) -> list[int]:
    """So many of `range(count)` at most, evenly spaced, with the first and the last."""
    return sorted({round(step * (count - 1) / (most - 1)) for step in range(most)})
