"""A profile's line for one recent game: how its player finished, and what that did to their rating."""

from bot.ladder.wording import ladder_title
from bot.messages.wording import timestamp
from data.ladder.careers import RecentGame
from words import figure, ordinal, signed, tr, tr_context, tr_plural


def recent_line(game: RecentGame, titled: bool) -> str:
    """One recent game's line. It names which game was played only if it is `titled`."""
    # Translators: A noun: a match's number.
    number = tr("Match {number}", number=game.match_id)
    title = [ladder_title(game.game)] if titled else []
    return " · ".join([f"`{number}`", *title, _finish(game), _stake(game), timestamp(game.ended_at)])


def _stake(game: RecentGame) -> str:
    if game.change:
        # Translators: what a game did to a rating. {change} reads like "+12" or "−7".
        return tr("rating {change}", change=signed(game.change))
    if game.change == 0:
        return tr("rating unchanged")
    if game.rank is None:
        return tr("unrated, in a seat taken over")
    return tr("unrated, with the computer") if game.computers else tr_context("a past game", "unrated")


def _finish(game: RecentGame) -> str:
    if game.abandoned:
        return tr_context("how a player finished a past game", "left the game")
    return _win(game) if game.place == 1 else _lower_place(game)


def _win(game: RecentGame) -> str:
    score = figure(game.score)
    if game.sharers:
        # Translators: how a player finished a past game.
        return tr_plural(
            "**shared the win** with {count} point",
            "**shared the win** with {count} points",
            game.score,
            count=score,
        )
    # Translators: how a player finished a past game.
    return tr_plural("**won** with {count} point", "**won** with {count} points", game.score, count=score)


def _lower_place(game: RecentGame) -> str:
    # Translators: a place that is shared with someone else, such as "joint 2nd".
    place = tr("joint {place}", place=ordinal(game.place)) if game.sharers else ordinal(game.place)
    finish = {"place": place, "players": game.seats, "count": figure(game.score)}
    if game.rank is None or game.rank == game.place:
        # Translators: how a player finished a past game. {place} reads like "2nd" or "joint 2nd".
        return tr_plural(
            "{place} of {players} with {count} point",
            "{place} of {players} with {count} points",
            game.score,
            **finish,
        )
    # Translators: {place} is at the table, and {rank} among the players who began there. Each is like "2nd".
    return tr_plural(
        "{place} of {players} with {count} point, and {rank} of those who started",
        "{place} of {players} with {count} points, and {rank} of those who started",
        game.score,
        rank=ordinal(game.rank),
        **finish,
    )
