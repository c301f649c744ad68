"""Reads one person's profile in one server, and gives the job that words it."""

from collections.abc import Callable
from dataclasses import replace

from bot.ladder import profile_page
from bot.ladder.profile_page import Profile
from bot.ladder.wording import ladder_key
from bot.ui.job import Job
from data import bans, computer_results, memberships, punctuality, tournaments
from data.database import Database
from data.ladder.careers import Career, read_career
from data.match_model import Player


async def profile(
    db: Database,
    guild_id: int,
    viewer_id: int | None,
    user_id: int,
    name: str,
    *,
    game: str | None = None,
    now: float = 0.0,
    postable: bool = False,
    may_show: Callable[[int], bool] = lambda channel_id: True,
) -> Job:
    """Someone's profile for one viewer or, with none, for a whole channel.

    An empty `name` stands for the one under which the server last knew them. The profile names matches
    only from channels that it `may_show`.
    """
    key, own = ladder_key(game), viewer_id == user_id
    async with db.read() as session:
        if await bans.is_banned(session, guild_id, user_id):
            return Job(profile_page.barred, own=own)
        member = await memberships.load(session, user_id, guild_id)
        career = await read_career(session, guild_id, user_id, key)
        turns = await punctuality.of(session, guild_id, user_id, now)
        levels = await computer_results.of(session, user_id, guild_id, private=own)
        titles = await tournaments.won_by(session, guild_id, user_id)
    facts = Profile(
        player=Player(user_id, name or member.name, member.username) if member else Player(user_id, name),
        game=key,
        career=career and _without_hidden(career, may_show),
        has_played=bool(career and career.recent),
        turns=turns,
        levels=levels,
        titles=titles,
    )
    return Job(profile_page.page, facts, viewer_id, postable=postable)


def _without_hidden(career: Career, may_show: Callable[[int], bool]) -> Career:
    """The career without hidden channels' matches. A best score is public, and loses only its match."""
    best = [
        each if may_show(each.channel_id) else each._replace(match_id=0)
        for each in career.records.best_scores
    ]
    recent = [game for game in career.recent if may_show(game.channel_id)]
    return replace(career, records=career.records._replace(best_scores=best), recent=recent)
