"""The answer to `/board`: a match as it stands, or as it ended, drawn or in words."""

from collections.abc import Sequence

from bot.games.contract import Scene
from bot.games.fitting import lines, paragraphs
from bot.host.match_view import MatchView
from bot.messages import panels, posts, wording
from bot.ui.message import Button, Message, in_rows
from bot.ui.routes import Verb, route
from data.match_model import Match
from engine.record import Frame
from words import tr


def drawn(view: MatchView, frames: Sequence[Frame]) -> Message:
    """The board as a picture, with any moves made since its last post. `frames` are the last two."""
    match, presenter = view.match, wording.presenter(view)
    last = posts.scene(view.game, frames)
    position, events = view.in_public
    if events:
        # Translators: over a board on which play is under way. {moment} reads like "Round 3".
        text = tr("{moment}, as it stands.", moment=presenter.moment(position))
        post = Message(text, art=presenter.post(Scene(position, events, last.view)).art)
    else:
        post = presenter.post(last)
    more = [*_look_back(match), Button(str(wording.IN_WORDS), route(Verb.DESCRIBE, match.key))]
    top = _in_play(view, post.text) if match.open else _result(view, frames[-1])
    return Message(top.text, [*top.rows, more], post.art, footer=wording.status_line(view))


def in_words(view: MatchView, frames: Sequence[Frame]) -> Message:
    """All that the board's picture says, as text."""
    words, more = wording.presenter(view).describe(view.in_public[0]), in_rows(_look_back(view.match))
    top = _in_play(view, words) if view.match.open else _result(view, frames[-1])
    text = top.text if view.match.open else paragraphs(top.text, words)
    return Message(text, [*top.rows, *more], footer=wording.status_line(view))


def _in_play(view: MatchView, text: str) -> Message:
    return Message(
        lines(panels.heading(view), text), [[wording.my_turn(view.match), wording.more(view.match)]]
    )


def _result(view: MatchView, last: Frame) -> Message:
    title = panels.heading(view)
    if view.match.outcome is None:
        return Message(tr("{match} was closed with no result. This is how it stood.", match=title))
    finale = posts.finale(view, last, view.match.outcome)
    return Message(lines(tr("{match} is over.", match=title), finale.text.strip()), finale.rows)


def _look_back(match: Match) -> list[Button]:
    return (
        # Translators: A button that shows how the board looked after earlier turns.
        [Button(tr("Earlier boards"), route(Verb.BOARDS, match.key, match.stage - 1))] if match.stage else []
    )
