"""After the game: the rounds in which another direction would have done best."""

from msgspec.structs import replace

from bot.games.fitting import with_story_cut
from bot.games.seeker.narration import Narration
from bot.games.seeker.wording import number, points
from bot.ui.message import Art, Message
from bot.ui.text import Names
from engine.record import Record
from engine.seeker.game import Seeker
from engine.seeker.review import Regret, review
from engine.seeker.squares import DIRECTION_NAMES
from render.seeker.board import board_picture


def review_pages(game: Seeker, names: Names, record: Record, seat: int) -> list[Message]:
    return [_page(game, names, seat, regret) for regret in review(record, seat)]


def _page(game: Seeker, names: Names, seat: int, regret: Regret) -> Message:
    played, better = DIRECTION_NAMES[regret.played], DIRECTION_NAMES[regret.better]
    view, scoring = replace(regret.view, seat=seat), game.rules.scoring
    rival = names[view.rivals(seat)[0]] if view.seats == 2 else "your best rival"
    verdict = (
        f"**Round {regret.round}**: you went {played}, and ended it on {points(regret.points)}. "
        f"Against what was really played, **{better}** would have left you on "
        f"{number(scoring.books(view.stacks[seat]))}. Counting spells held, the gap between you and {rival} "
        f"would have moved {points(regret.gain)} your way."
    )
    story = Narration(scoring, names, view, regret.events).lines()
    art = Art(lambda: board_picture(game, names.drawn, view, regret.events), f"review {regret.round}")
    return Message(with_story_cut([verdict, "It would have gone like this:", *story]), art=art)
