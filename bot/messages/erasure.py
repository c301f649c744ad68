"""What `/forget-me` asks, and what it says afterwards."""

from bot.messages import faults
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from data.errors import Fault
from words import tr


def question() -> Message:
    given = tr("Here is all that the bot has stored about you, so save the file if you want it.")
    warning = tr(
        "Erasing resigns your open matches and removes your name, ratings, titles and preferences "
        "everywhere. Messages already posted stay on Discord. It cannot be undone."
    )
    buttons = [
        Button(tr("Erase me"), route(Verb.FORGET), "danger"),
        Button(tr("Keep my data"), route(Verb.NEVER_MIND)),
    ]
    return Message(f"{given}\n{warning}", [buttons])


def erased(cut_short_by: Fault | None) -> Message:
    if cut_short_by is None:
        return Message(tr("You are erased. If you play again, you start afresh."))
    news = tr("Your name is hidden. Erasing the rest must wait, and will be finished for you.")
    return Message(f"{news} {faults.of_store(cut_short_by)}")
