"""The front door: the hub, and the choice of game behind its Play button."""

from functools import partial

from bot.games.covers import all_covers
from bot.games.registry import offered
from bot.host.host import Host
from bot.ui.message import MAX_ROWS, Art, Button, Message
from bot.ui.routes import Verb, route
from data.bulletins import Bulletin

TOPIC = "hub"


def hub() -> Message:
    text = (
        "**Board games with friends, a move or two a day.** Your turn comes by DM, and often takes one tap.\n"
        "Press **Play** to find a table or take on the computer, or **Learn** if you are new. "
        "`/help` brings this back."
    )
    buttons = [
        Button("Play", route(Verb.PLAY), "primary"),
        Button("Open tables", route(Verb.TABLES, 0)),
        Button("Learn", route(Verb.LEARN, "")),
        Button("Daily puzzle", route(Verb.PUZZLE)),
    ]
    return Message(text, [buttons], Art(partial(all_covers, tuple(offered()))))


async def bulletin(host: Host, bulletin: Bulletin) -> Message:
    return hub()


def games(*, with_people: bool) -> Message:
    lines, rows = ["## What shall it be?"], []
    for game in list(offered().values())[:MAX_ROWS]:
        title = game.engine.title
        lines.append(f"**{title}** · {game.presenter.pitch}")
        people = Button(f"{title} with people", route(Verb.WITH_PEOPLE, game.key), "primary")
        computer = Button(f"{title}: computer now", route(Verb.WITH_COMPUTER, game.key, ""))
        rows.append([people, computer] if with_people else [computer])
    lines.append(
        "-# `/play` has more choices." if with_people else "-# To play with people, press Play in a server."
    )
    return Message("\n".join(lines), rows)
