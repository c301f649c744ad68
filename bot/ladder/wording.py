"""The words that leaderboards, profiles and podiums share."""

from collections.abc import Callable, Iterable

from bot.games.registry import game_title, offered
from bot.refusal import Refusal
from bot.ui.message import Entry, Menu
from bot.ui.roster import Roster
from bot.ui.text import quote
from data.ladder.pages import LadderRow
from data.ladder.rating import PROVISIONAL_GAMES
from data.ladder.standings import OVERALL, PROVEN_AFTER
from data.name_codes import ERASED
from words import Phrase, any_of, figure, tr, tr_plural

# Translators: the ladder that counts every game, shown where a game's title would be.
ALL_GAMES = Phrase("All games")
HOW_TO_JOIN = Phrase("Finish a `/play` game with friends and no computer seats to get a rating.")


def ladder_key(game: str | None) -> str:
    """The key of a game's ladder or, for None, of the overall one. Refuses a game that is not offered."""
    if game is not None and game not in offered():
        titles = any_of(map(ladder_title, offered()))
        raise Refusal(tr("There is no game called {typed}. Choose {games}.", typed=quote(game), games=titles))
    return game or OVERALL


def ladder_title(key: str) -> str:
    return str(ALL_GAMES) if key == OVERALL else game_title(key)


def provisional_note() -> str:
    # Translators: {count} and {finished} are both numbers of games.
    note = tr_plural(
        "A rating is new for {count} game, and listed last until {finished} have been played to the end.",
        "A rating is new for {count} games, and listed last until {finished} have been played to the end.",
        PROVISIONAL_GAMES,
        finished=PROVEN_AFTER,
    )
    return f"-# {note}"


def roster(places: Iterable[LadderRow], *, by_mention: bool = False) -> Roster:
    """The names in those rows. Someone who is being erased has a short stand-in, which fits any picture."""
    people = {place.user_id: place for place in places}
    names = Roster(people, by_mention=by_mention)
    names.drawn |= {user_id: tr("Player") for user_id, place in people.items() if place.name == ERASED}
    return names


def player_count(players: int) -> str:
    return tr_plural("{count} player", "{count} players", players)


def shown_rating(place: LadderRow) -> str:
    # Translators: a rating, such as 1056, that rests on only a few games.
    return tr("{rating} (new)", rating=figure(place.rating)) if place.provisional else figure(place.rating)


def games_won(place: LadderRow) -> str:
    # Translators: a player's record. Both blanks are numbers of games.
    return tr("won {wins} of {games}", wins=place.wins, games=place.games)


def game_menu(present: str, choice: Callable[[str], object]) -> Menu:
    """A menu of the other ladders. `choice` makes an entry's choice from a ladder's key."""
    others = [key for key in (OVERALL, *offered()) if key != present]
    # Translators: An empty menu of games, whose ladders can be shown.
    return Menu(tr("Change game"), [Entry(ladder_title(key), str(choice(key))) for key in others])
