"""The public account of a round, with the standings."""

from functools import partial

from bot.games.contract import Scene
from bot.games.fitting import sentences
from bot.games.ranking import badge
from bot.games.seeker.layout import story_then
from bot.games.seeker.narration import Narration
from bot.games.seeker.wording import points, spell_count, top_of
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.seeker.events import LastRound, RoundEnded, SeekerEvent
from engine.seeker.game import Seeker
from engine.seeker.state import View
from render.caption import round_title
from render.seeker.board import board_picture
from words import all_of, headed, tr, tr_plural

FEW_BOOKS = 3


def post(game: Seeker, names: Names, scene: Scene[SeekerEvent, View]) -> Message:
    view, events = scene.view, scene.events
    art = Art(partial(board_picture, game, names.drawn, view, events))
    ended = next((event for event in events if isinstance(event, RoundEnded)), None)
    if not events and view.round == 1 and not any(view.stacks):
        return Message(_opening(game, names, view), art=art)
    heading = [f"**{round_title(ended.round)}**"] if ended else []
    story = heading + Narration(game.rules.scoring, names, view, events).lines()
    ahead = [_last_round(game, names, view, event) for event in events if isinstance(event, LastRound)]
    if view.phase == "pick":
        returned = (
            tr("Everyone has all four directions again.") if ended and ended.directions_returned else ""
        )
        first = tr("{name} moves first in round {number}.", name=names[view.first], number=view.round)
        ahead += [sentences(first, returned), nearing_end(game, view)]
    return Message(story_then(story, standings(game, names, view), ahead), art=art)


def standings(game: Seeker, names: Names, view: View) -> list[str]:
    scores, limit = game.scores(view), game.content.end.full_stack(view.seats)
    return [
        headed(badge(names, seat), f"{points(scores[seat])} · {top_of(view.stacks[seat], limit)}")
        + (f" · {spell_count(view.held[seat])}" if view.held[seat] else "")
        for seat in sorted(range(view.seats), key=lambda seat: -scores[seat])
    ]


def nearing_end(game: Seeker, view: View, *, in_brief: bool = False) -> str:
    """A warning, once the round to be played could well be the last."""
    end, reds = game.content.end, view.books.count("red")
    to_go = end.full_stack(view.seats) - max(map(len, view.stacks))
    if view.ending or view.round >= end.last_round:
        return tr("⏳ This is the last round.")
    if in_brief and min(to_go, reds) <= FEW_BOOKS:
        return tr("⏳ The end is near.")
    if to_go <= FEW_BOOKS:
        return tr_plural(
            "⏳ The end is near: a stack is {count} book short of full.",
            "⏳ The end is near: a stack is {count} books short of full.",
            to_go,
        )
    if reds <= FEW_BOOKS:
        return tr_plural(
            "⏳ The end is near: {count} red book is left, and the game ends at 1.",
            "⏳ The end is near: {count} red books are left, and the game ends at 1.",
            reds,
        )
    return ""


def _opening(game: Seeker, names: Names, view: View) -> str:
    starts = [
        tr(
            "{name}: wizards on {squares}",
            name=badge(names, seat),
            squares=all_of(map(view.board.name, view.wizards_of(seat))),
        )
        for seat in view.turn_order()
    ]
    limit = game.content.end.full_stack(view.seats)
    first = tr("Everyone picks a direction in secret, and {name} moves first.", name=names[view.first])
    end = tr_plural(
        "The game ends when a stack reaches {count} book or one red book is left.",
        "The game ends when a stack reaches {count} books or one red book is left.",
        limit,
    )
    return story_then([tr("**The wizards enter the forest.**"), *starts], [sentences(first, end)])


def _last_round(game: Seeker, names: Names, view: View, event: LastRound) -> str:
    if event.ending == "red_books":
        return tr(
            "{name} left no more than one red book on the board, which ends the game.", name=names[event.seat]
        )
    limit = game.content.end.full_stack(view.seats)
    return tr_plural(
        "{name}'s stack reached {count} book, which ends the game.",
        "{name}'s stack reached {count} books, which ends the game.",
        limit,
        name=names[event.seat],
    )
