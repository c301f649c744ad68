"""One person's matches: the list of `/games`, and the choice of which one a command was for."""

from collections.abc import Sequence

from bot.games.contract import LABEL_LIMIT
from bot.games.fitting import lines
from bot.messages import tables, wording
from bot.messages.tournament_names import full_title
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message, Row, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data.match_model import Match
from data.places import Place
from data.tournament_model import Tournament
from words import headed, tr, tr_context

BUTTONS_UP_TO = 4

Choices = Sequence[tuple[Match, str]]
"""Matches to choose from, each with the route that choosing it follows."""


def listing(
    user_id: int,
    seated: Sequence[tuple[Match, Place]],
    invited: Sequence[tuple[Match, Place]],
    entered: Sequence[Tournament],
    downtime: float,
) -> Message:
    """The answer to `/games`. Adding `downtime` turns match time into the time that people see."""
    if not (seated or invited or entered):
        return Message(tr("You are in no match."), [[wording.play()]])
    heading, invitation = tr("Your matches"), tr_context("after a match's title", "you are invited")
    text = lines(
        f"## {heading}",
        *(_match_line(match, place, user_id, downtime) for match, place in seated),
        *(headed(f"- {wording.linked_title(match, place)}", f"**{invitation}**") for match, place in invited),
        *(_tournament_line(tournament, downtime) for tournament in entered),
    )
    live = [(match, route(Verb.MY_TURN, match.key)) for match, _ in seated if match.status == "live"]
    rows = chooser(live, user_id)
    if invited:
        rows.append([tables.join(match) for match, _ in invited])
    return Message(text, rows)


def _match_line(match: Match, place: Place, user_id: int, downtime: float) -> str:
    if match.awaits(user_id):
        # Translators: after a match's title. {when} reads like "in 2 hours".
        state = tr("**your move**, due {when}", when=wording.timestamp(match.deadline + downtime))
    elif match.status == "lobby":
        state = tr_context("how a match stands", "in the lobby")
    elif match.seats[match.seat_of(user_id) or 0].standing == "away":
        state = tr_context("after a match's title", "the computer has your seat: open it to come back")
    elif match.pause:
        state = tr_context("how a match stands", "paused")
    else:
        state = tr_context("after a match's title", "waiting for others")
    title = wording.linked_title(match, place)
    if rivals := escape(wording.rivals(match, user_id, 30)):
        # Translators: {names} are the reader's rivals in that match.
        title = tr("{match} with {names}", match=title, names=rivals)
    return headed(f"- {title}", state)


def _tournament_line(tournament: Tournament, downtime: float) -> str:
    if tournament.status == "sign_up":
        starts = wording.timestamp(tournament.closes_at + downtime)
        # Translators: after a tournament's title. {when} reads like "in 2 days".
        state = tr("you are signed up, and it starts {when}", when=starts)
    else:
        state = tr_context("after a tournament's title", "under way")
    channel = f"<#{tournament.channel_id}>"
    title = tr("{tournament} in {channel}", tournament=escape(full_title(tournament)), channel=channel)
    return headed(f"- 🏆 {title}", state)


def which_match(choices: Choices, user_id: int) -> Message:
    """The question for a command that could mean several matches."""
    return Message(tr("Which match do you mean?"), chooser(choices, user_id))


def chooser(choices: Choices, user_id: int) -> list[Row]:
    """A button for each match or, if there are many, a menu."""
    if len(choices) > BUTTONS_UP_TO:
        entries = [Entry(wording.title_and_rivals(match, user_id), to) for match, to in choices[:MAX_ENTRIES]]
        return [Menu(tr("Choose a match"), entries)]
    buttons = [
        Button(
            wording.title_and_rivals(match, user_id, LABEL_LIMIT),
            to,
            "primary" if match.awaits(user_id) else "plain",
        )
        for match, to in choices
    ]
    return in_rows(buttons, 1)
