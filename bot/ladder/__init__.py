"""The leaderboard and profiles, as jobs."""

from collections.abc import Callable

from bot.ladder.choices import BoardChoice, ProfileChoice, read_choice
from bot.ladder.leaderboards import leaderboard, season_called, season_entries
from bot.ladder.profiles import profile
from bot.refusal import Refusal
from bot.ui.job import Job
from data.database import Database
from words import tr

__all__ = ["leaderboard", "press", "profile", "public_copy", "season_called", "season_entries"]


async def press(
    db: Database,
    guild_id: int,
    viewer_id: int | None,
    choice: str,
    now: float = 0.0,
    postable: bool = False,
    may_show: Callable[[int], bool] = lambda channel_id: True,
) -> Job:
    """The page that a button or menu entry of a leaderboard or a profile leads to."""
    match read_choice(choice):
        case BoardChoice(game, sort, season, page):
            return await leaderboard(
                *(db, guild_id, viewer_id),
                game=game or None,
                sort=sort,
                season=season or None,
                page=page,
                postable=postable,
            )
        case ProfileChoice(user_id, game):
            return await profile(
                *(db, guild_id, viewer_id, user_id, ""),
                game=game or None,
                now=now,
                postable=postable,
                may_show=may_show,
            )
    raise Refusal(tr("That button no longer works. Use `/leaderboard` or `/profile` for a fresh one."))


async def public_copy(
    db: Database, guild_id: int, choice: str, now: float, may_show: Callable[[int], bool]
) -> Job:
    """A choice's page for a whole channel, naming only the matches of the channels that it `may_show`."""
    return await press(db, guild_id, None, choice, now, may_show=may_show)
