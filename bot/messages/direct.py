"""What one player is sent besides their panel: by DM, or by a mention in the thread if DMs fail."""

from dataclasses import replace

from bot.host.match_view import MatchView
from bot.messages import notices, panels, posts, wording
from bot.ui.message import Message
from data.letters import Letter, Notice, Prompt, Reminder
from engine.contract import Outcome
from engine.record import Frame
from words import tr


def result(view: MatchView, last: Frame, outcome: Outcome, user_id: int) -> Message:
    """The DM that tells a player how their match ended."""
    return replace(posts.finale(view, last, outcome, user_id), footer=panels.footer(view))


def notice(view: MatchView, news: Notice) -> Message:
    return _headed(view, notices.for_player(view, news), None)


def reminder(view: MatchView, seat: int | None) -> Message:
    return _headed(view, notices.reminder(view), seat)


def mention(view: MatchView, letter: Letter, user_id: int) -> Message:
    """The public post that stands in for a DM. It never shows a panel."""
    if isinstance(letter, Prompt):
        headline = panels.headline(view) if view.readers_desk else tr("It is your move.")
        news = Message(headline, [[wording.my_turn(view.match)]])
    elif isinstance(letter, Reminder):
        news = notices.reminder(view)
    elif isinstance(letter, Notice):
        news = notices.for_player(view, letter)
    else:
        news = Message(tr("The match is over."))
    return replace(news, text=f"<@{user_id}> {news.text}", mentions=[user_id])


def _headed(view: MatchView, news: Message, seat: int | None) -> Message:
    return replace(news, text=f"{wording.title(view.match)}\n{news.text}", footer=panels.footer(view, seat))
