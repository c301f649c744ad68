"""A match shown again: how its scores went, and its boards one by one. All of it is from public frames."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from bot.games.fitting import lines, paragraphs
from bot.games.registry import presenter_for
from bot.games.replay import replay_chart, replay_film
from bot.host.match_view import MatchView
from bot.messages import copies, posts, wording
from bot.ui.message import MAX_ENTRIES, Art, Button, Entry, Menu, Message, Row
from bot.ui.routes import Verb, route
from data.match_model import RESIGNED, Match
from engine.record import Frame, Record
from words import headed, tr, tr_context

POINTS_LISTED = 12


def in_pictures(view: MatchView, record: Record, *, postable: bool) -> list[Message]:
    """The film, and then the scores with their chart. `postable` adds `Post to channel`."""
    record = _under_shown_names(view, record)
    return [
        Message(_heading(view.match), art=Art(partial(replay_film, record))),
        Message(_scores(view, record.frames), _rows(view, postable), Art(partial(replay_chart, record))),
    ]


def in_words(view: MatchView, frames: Sequence[Frame], *, postable: bool) -> Message:
    """The replay for a reader of text only."""
    return Message(lines(_heading(view.match), _scores(view, frames)), _rows(view, postable))


def public_copy(view: MatchView, record: Record) -> Message:
    """The scores and the film, as one message for a channel."""
    film = Art(partial(replay_film, _under_shown_names(view, record)))
    return replace(in_words(view, record.frames, postable=False), art=film)


def _under_shown_names(view: MatchView, record: Record) -> Record:
    return structs.replace(record, names=list(wording.names(view.match, view.place).drawn))


def _heading(match: Match) -> str:
    if match.open:
        return tr("**{match}**, from first move to the latest", match=wording.title(match))
    return tr("**{match}**, from first move to last", match=wording.title(match))


def _scores(view: MatchView, frames: Sequence[Frame]) -> str:
    names, game = wording.names(view.match, view.place), view.game
    rows = [game.scores(frames[stage].read(game)[0]) for stage in _spread(len(frames), POINTS_LISTED + 1)]
    told = (
        headed(f"**{names[seat]}**", " → ".join(str(row[seat]) for row in rows)) for seat in range(len(names))
    )
    # Translators: Heads each player's scores through a match.
    heading = tr("How the scores went")
    return lines(f"**{heading}**", *told)


def _rows(view: MatchView, postable: bool) -> list[Row]:
    post = copies.button(route(Verb.POST_REPLAY, view.match.key))
    return [ways_in(view), [post]] if postable else [ways_in(view)]


def ways_in(view: MatchView) -> list[Button]:
    """The buttons that lead to the match's boards and, once it is over, to its review."""
    match = view.match
    # Translators: a button that steps through the picture of the board after each turn or round.
    buttons = [Button(tr("Board by board"), route(Verb.BOARDS, match.key, 0), "primary")]
    if not match.open and wording.presenter(view).has_review:
        buttons.append(wording.review(match))
    return buttons


def board_page(
    view: MatchView, frames: Sequence[Frame], stage: int, *, in_words: bool, text_only: bool, postable: bool
) -> Message:
    """One stage, with the ways to the others. A reader who is not `text_only` can switch `in_words`."""
    key, buttons = view.match.key, []
    if not text_only:
        switch = tr_context("button: show the board as one", "Picture") if in_words else str(wording.IN_WORDS)
        buttons.append(Button(switch, route(Verb.STEP, key, stage, int(not in_words))))
    if not view.match.open and (stage < len(frames) - 1 or not _played_out(view.match)):
        buttons.append(play_from_here(route(Verb.FROM_BOARD, key, stage)))
    if postable:
        buttons.append(copies.button(route(Verb.POST_BOARD, key, stage)))
    rows = _steps(view, frames, stage, in_words=in_words)
    page = _board(view, frames, stage, in_words=in_words or text_only)
    return replace(page, rows=[*rows, buttons] if buttons else rows)


def play_from_here(choice: str) -> Button:
    # Translators: a button that starts a private game against the computer from the position shown.
    return Button(tr("Play from here"), choice, "success")


def _played_out(match: Match) -> bool:
    return match.outcome is not None and match.outcome.reason != RESIGNED


def public_board(view: MatchView, frames: Sequence[Frame], stage: int) -> Message:
    """One stage, for a channel."""
    # Translators: a button under one board of a replay, which opens the following boards.
    onward = Button(tr("Step on from here"), route(Verb.BOARDS, view.match.key, stage))
    return replace(_board(view, frames, stage, in_words=False), rows=[[onward]])


def _board(view: MatchView, frames: Sequence[Frame], stage: int, *, in_words: bool) -> Message:
    """One stage as it was posted, under the names of that time. No buttons."""
    presenter = presenter_for(view.game, wording.names(view.match, view.place, stage))
    shown = posts.scene(view.game, frames[: stage + 1])
    post = presenter.post(shown)
    text = lines(_board_heading(view.match, stage, len(frames) - 1), post.text)
    if in_words:
        return Message(paragraphs(text, presenter.describe(shown.view)))
    # A picture's key tells it apart only within one decision.
    return Message(text, art=post.art and replace(post.art, key=""))


def _board_heading(match: Match, stage: int, last: int) -> str:
    title = wording.title(match)
    if not stage and match.retry:
        return tr("**{match}** · the starting position", match=title)
    if not stage:
        return tr("**{match}** · the set-up", match=title)
    if match.open:
        return tr("**{match}** · board {number} of {total} so far", match=title, number=stage, total=last)
    return tr("**{match}** · board {number} of {total}", match=title, number=stage, total=last)


def _steps(view: MatchView, frames: Sequence[Frame], stage: int, *, in_words: bool) -> list[Row]:
    """The ways to the other boards. After the last comes the result, or the match as it stands."""
    match, last = view.match, len(frames) - 1

    def to(other: int) -> str:
        return route(Verb.STEP, match.key, other, int(in_words))

    buttons = [Button(tr_context("board of a replay", "Previous"), to(stage - 1))] if stage else []
    if stage < last:
        buttons.append(Button(tr_context("board of a replay", "Next"), to(stage + 1), "primary"))
    elif match.open:
        # Translators: a button that leads from a replay to the match's present position.
        buttons.append(Button(tr("As it stands"), route(Verb.BOARD, match.key)))
    else:
        buttons.append(Button(tr_context("of a match", "Result"), route(Verb.BOARD, match.key)))
    others = [other for other in _spread(len(frames), MAX_ENTRIES) if other != stage]
    entries = [Entry(_label(view, frames, other), to(other)) for other in others]
    return [buttons, Menu(tr("Jump to a board"), entries)] if entries else [buttons]


def _label(view: MatchView, frames: Sequence[Frame], stage: int) -> str:
    if not stage and view.match.retry:
        # Translators: the first board of a game that began in the middle of another.
        return tr("The starting position")
    if not stage:
        # Translators: the board before the first move.
        return tr("The set-up")
    moment = wording.presenter(view).moment(frames[stage - 1].read(view.game)[0])
    # Translators: one picture of a replay. {moment} reads like "Round 3".
    return tr("Board {number} · {moment}", number=stage, moment=moment)


def _spread(count: int, most: int) -> list[int]:
    """At most `most` numbers of `range(count)`, evenly spaced, with the first and the last among them."""
    return sorted({round(step * (count - 1) / (most - 1)) for step in range(most)})
