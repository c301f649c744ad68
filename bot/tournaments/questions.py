"""The questions that are asked before someone withdraws from a tournament, or cancels it."""

from bot.games.fitting import sentences
from bot.tournaments import wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.tournament_model import Tournament
from words import tr, tr_context


def withdraw(tournament: Tournament) -> Message:
    if tournament.final:
        cost = tr("If you are in the final, that resigns it.")
    else:
        cost = tr(
            "That resigns your unfinished tables, and any seat of yours in the final goes to the next "
            "player. You keep the points that you have. It cannot be undone."
        )
    buttons = [
        Button(wording.withdraw_label(), route(Verb.WITHDRAW_CONFIRMED, tournament.key), "danger"),
        Button(tr("Keep playing"), route(Verb.NEVER_MIND)),
    ]
    question = tr("Withdraw from {tournament}?", tournament=wording.title(tournament))
    return Message(f"{question} {cost}", [buttons])


def cancel(tournament: Tournament) -> Message:
    if tournament.status == "playing":
        cost = sentences(
            # Translators: of a tournament, if it is cancelled.
            tr("Its unfinished tables close with no result, and it has no champion."),
            # Translators: of a monthly tournament, if it is cancelled.
            tr("Its league goes on, unless you cancel next month's too.") if tournament.league else "",
        )
    else:
        # Translators: what cancelling a tournament does.
        cost = tr("That ends its league.") if tournament.league else tr("Those who have signed up are told.")
    buttons = [
        Button(tr_context("a tournament", "Cancel it"), route(Verb.CALL_OFF, tournament.key), "danger"),
        Button(tr_context("a tournament", "Keep it"), route(Verb.NEVER_MIND)),
    ]
    question = tr("Cancel {tournament}?", tournament=wording.title(tournament))
    return Message(sentences(question, cost, tr("It cannot be undone.")), [buttons])
