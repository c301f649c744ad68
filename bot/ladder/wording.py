"""The words that leaderboards and profiles share."""

from collections.abc import Callable, Iterable

from bot.games.registry import offered
from bot.refusal import Refusal
from bot.ui.message import Entry, Menu
from bot.ui.roster import Roster
from bot.ui.text import clean, listed, quote
from data.ladder.pages import LadderRow
from data.ladder.rating import PROVISIONAL_GAMES
from data.ladder.seasons import Season
from data.ladder.standings import OVERALL, PROVEN_AFTER
from engine.registry import title_of
from render.kit.chart import figure

PROVISIONAL_NOTE = (
    f"-# A rating is new for {PROVISIONAL_GAMES} games, and listed last "
    f"until {PROVEN_AFTER} have been played to the end."
)
HOW_TO_JOIN = "Finish a `/play` game with friends and no computer seats to get a rating."


def ladder_key(game: str | None) -> str:
    if game is not None and game not in offered():
        titles = listed([ladder_title(key) for key in offered()], "or")
        raise Refusal(f"There is no game called {quote(game)}. Choose {titles}.")
    return game or OVERALL


def ladder_title(key: str) -> str:
    return "All games" if key == OVERALL else title_of(key)


def season_name(season: Season) -> str:
    return clean(season.name, f"Season {season.number}")


def roster(places: Iterable[LadderRow], *, by_mention: bool = False) -> Roster:
    return Roster({place.user_id: place for place in places}, by_mention=by_mention)


def shown_rating(place: LadderRow) -> str:
    return figure(place.rating) + (" (new)" if place.provisional else "")


def game_menu(present: str, choice: Callable[[str], object]) -> Menu:
    others = [key for key in (OVERALL, *offered()) if key != present]
    return Menu("Change game", [Entry(ladder_title(key), str(choice(key))) for key in others])
