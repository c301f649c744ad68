"""The front door: the hub, and the choice of game behind its Play button."""

from functools import partial

from bot.games.covers import all_covers
from bot.games.fitting import lines
from bot.games.registry import offered
from bot.host.host import Host
from bot.messages import language_page, wording
from bot.ui.job import Job
from bot.ui.message import MAX_ROWS, Art, Button, Message
from bot.ui.routes import Verb, route
from data.bulletins import Bulletin
from words import tr, tr_context

TOPIC = "hub"


def hub() -> Message:
    """What the bot is, with the ways into a game."""
    text = lines(
        tr(
            "**Board games with friends, a move or two a day.** "
            "Your turn comes by DM, and often takes one tap."
        ),
        tr(
            "Press **Play** to find a table or take on the computer, or **Learn** if you are new. "
            "`/help` brings this back."
        ),
    )
    buttons = [
        wording.play(),
        Button(tr_context("button: list the tables that are open", "Open tables"), route(Verb.TABLES, 0)),
        Button(tr_context("button: take a lesson", "Learn"), route(Verb.LEARN, "")),
        Button(tr("Daily puzzle"), route(Verb.PUZZLE)),
    ]
    return Message(text, [[*buttons, language_page.button()]], Art(partial(all_covers, tuple(offered()))))


async def bulletin(host: Host, bulletin: Bulletin) -> Job:
    """The hub, as it is posted in a server that the bot has just joined."""
    return Job(hub)


def games(*, with_people: bool) -> Message:
    """The choice of game. In DMs there is nobody to play `with_people`, so it offers only the computer."""
    # Translators: the heading over a choice of games.
    heading = tr("What shall it be?")
    pitches, rows = [], []
    for game in list(offered().values())[:MAX_ROWS]:
        pitches.append(f"**{game.title}** · {game.presenter.pitch}")
        # Translators: a button that finds a table of that game.
        people = Button(
            tr("{game} with people", game=game.title), route(Verb.WITH_PEOPLE, game.key), "primary"
        )
        # Translators: a button that starts that game against the computer at once.
        computer = Button(
            tr("{game}: computer now", game=game.title), route(Verb.WITH_COMPUTER, game.key, "")
        )
        rows.append([people, computer] if with_people else [computer])
    note = (
        tr("`/play` has more choices.") if with_people else tr("To play with people, press Play in a server.")
    )
    return Message(lines(f"## {heading}", *pitches, f"-# {note}"), rows)
