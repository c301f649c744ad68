"""The public account of a round, with the standings."""

from bot.games.contract import Scene
from bot.games.fitting import with_story_cut
from bot.games.ranking import badge
from bot.games.seeker.narration import Narration
from bot.games.seeker.wording import points, top_of
from bot.ui.message import Art, Message
from bot.ui.text import Names, counted, listed
from engine.seeker.events import (
    LastRound,
    RoundEnded,
    SeekerEvent,
)
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.seeker.board import board_picture

FEW_BOOKS = 3


def post(game: Seeker, names: Names, scene: Scene[SeekerEvent, View]) -> Message:
    view, events = scene.view, scene.events
    art = Art(lambda: board_picture(game, names.drawn, view, events))
    ended = next((event for event in events if isinstance(event, RoundEnded)), None)
    if not events and view.round == 1 and not any(view.stacks):
        return Message(_opening(game, names, view), art=art)
    heading = [f"**Round {ended.round}**"] if ended else []
    story = heading + Narration(game.rules.scoring, names, view, events).lines()
    ahead = [_last_round(game, names, view, event) for event in events if isinstance(event, LastRound)]
    if view.phase == "pick":
        returned = " Everyone has all four directions again." if ended and ended.directions_returned else ""
        ahead += [
            f"{names[view.first]} moves first in round {view.round}.{returned}",
            nearing_end(game, view),
        ]
    return Message(with_story_cut(story, standings(game, names, view), ahead), art=art)


def standings(game: Seeker, names: Names, view: View) -> list[str]:
    scores, limit = game.scores(view), game.content.end.full_stack(view.seats)
    return [
        f"{badge(names, seat)}: {points(scores[seat])} · {top_of(view.stacks[seat], limit)}"
        + (f" · {counted(view.held[seat], 'spell')}" if view.held[seat] else "")
        for seat in sorted(range(view.seats), key=lambda seat: -scores[seat])
    ]


def nearing_end(game: Seeker, view: View) -> str:
    """A warning, once the round to be played could well be the last."""
    end, reds = game.content.end, view.books.count("red")
    to_go = end.full_stack(view.seats) - max(map(len, view.stacks))
    if view.ending or view.round >= end.last_round:
        return "⏳ This is the last round."
    if to_go <= FEW_BOOKS:
        return f"⏳ The end is near: a stack is {counted(to_go, 'book')} short of full."
    if reds <= FEW_BOOKS:
        return f"⏳ The end is near: {reds} red books are left, and the game ends at 1."
    return ""


def _opening(game: Seeker, names: Names, view: View) -> str:
    starts = [
        f"{badge(names, seat)}: wizards on {listed([view.board.name(at) for at in view.wizards_of(seat)])}"
        for seat in view.turn_order()
    ]
    limit = game.content.end.full_stack(view.seats)
    return with_story_cut(
        ["**The wizards enter the forest.**", *starts],
        [
            f"Everyone picks a direction in secret, and {names[view.first]} moves first. "
            f"The game ends when a stack reaches {limit} books or one red book is left."
        ],
    )


def _last_round(game: Seeker, names: Names, view: View, event: LastRound) -> str:
    if event.ending == "red_books":
        return f"{names[event.seat]} left no more than one red book on the board, which ends the game."
    limit = game.content.end.full_stack(view.seats)
    return f"{names[event.seat]}'s stack reached {limit} books, which ends the game."
