"""What is said when a move is typed while the puzzle or a lesson is open."""

from bot.messages import own_matches
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from words import tr

PUZZLE = "puzzle"
"""What a person is practising when that is the puzzle, and not a game's lesson."""


def still_open(practising: str) -> Message:
    if practising == PUZZLE:
        text = tr("You have the puzzle open, which is played with its own buttons.")
        return Message(text, [[Button(tr("Back to the puzzle"), route(Verb.PUZZLE))]])
    text = tr("You have a lesson open, which is played with its own buttons.")
    return Message(text, [[Button(tr("Back to the lesson"), route(Verb.LEARN, practising))]])


def match_or_practice(still_open: Job, command: str, choices: own_matches.Choices, user_id: int) -> Message:
    """The note that the puzzle or a lesson is open, with the matches that the command may have been for."""
    (note,) = still_open.messages()
    if not choices:
        return note
    # Translators: Asked above a button for each match that the command may have meant.
    question = tr("Was `/{command}` for your match?", command=command)
    return Message(f"{note.text} {question}", [*own_matches.chooser(choices, user_id), *note.rows])
