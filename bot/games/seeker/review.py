"""After the game: the rounds in which another direction would have done best."""

from functools import partial

from msgspec.structs import replace

from bot.games.fitting import sentences
from bot.games.seeker.layout import story_then
from bot.games.seeker.narration import Narration
from bot.games.seeker.wording import points
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.record import Record
from engine.seeker.game import Seeker
from engine.seeker.review import Regret, review
from engine.seeker.state import View
from render.seeker.board import board_picture
from render.seeker.names import direction_name
from words import figure, tr, tr_plural


def review_pages(game: Seeker, names: Names, record: Record, seat: int) -> list[Message]:
    return [_page(game, names, seat, regret) for regret in review(record, seat)]


def _page(game: Seeker, names: Names, seat: int, regret: Regret) -> Message:
    view, scoring = replace(regret.view, seat=seat), game.rules.scoring
    played = tr_plural(
        "**Round {round}**: you went {direction}, and ended it on {count} point.",
        "**Round {round}**: you went {direction}, and ended it on {count} points.",
        regret.points,
        count=figure(regret.points),
        round=regret.round,
        direction=direction_name(regret.played),
    )
    # Translators: {score} is a number of points.
    better = tr(
        "Against what was really played, **{direction}** would have left you on {score}.",
        direction=direction_name(regret.better),
        score=figure(scoring.books(view.stacks[seat])),
    )
    verdict = sentences(played, better, _gap(names, view, seat, regret.gain))
    story = Narration(scoring, names, view, regret.events).lines()
    art = Art(partial(board_picture, game, names.drawn, view, regret.events), f"review-{regret.round}")
    return Message(story_then([verdict, tr("It would have gone like this:"), *story]), art=art)


def _gap(names: Names, view: View, seat: int, gain: int) -> str:
    if view.seats > 2:
        # Translators: {points} is "3 points".
        return tr(
            "Counting spells held, the gap between you and your best rival "
            "would have moved {points} your way.",
            points=points(gain),
        )
    # Translators: {points} is "3 points".
    return tr(
        "Counting spells held, the gap between you and {name} would have moved {points} your way.",
        name=names[view.rivals(seat)[0]],
        points=points(gain),
    )
