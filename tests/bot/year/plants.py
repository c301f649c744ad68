"""For each invariant, a fault in the bot that it must catch: python benchmarks/year.py --plant"""

from itertools import count
from unittest.mock import AsyncMock, patch

from bot.commands import admission, double_taps
from bot.delivery import bulletins as bulletin_posts
from bot.delivery.failures import Failures
from bot.delivery.presence import Presence
from bot.host import deadlines, privacy, servers
from bot.host.clock import Clock
from bot.host.loaded_match import LoadedMatch
from bot.ladder import profile_page
from bot.messages import warnings
from bot.tournaments.report import Report
from bot.ui import text
from data import bulletins, corrections, ladder, matches
from data.keys import Key
from data.ladder import posts as ladder_posts
from data.match_model import Match
from tests.bot.year import invariants as rule


def _wrapped(target, name, change):
    """`change` is given the real function, and then its arguments."""
    real = getattr(target, name)
    return patch.object(target, name, lambda *given, **named: change(real, *given, **named))


def _a_new_digest_every_time():
    numbers = count()
    return (
        patch.object(bulletin_posts, "_digest", lambda rendered: str(next(numbers))),
        patch.object(servers, "erase_those_gone", _refresh_all),
    )


async def _refresh_all(host):
    async with host.db.write() as session:
        await bulletins.refresh_timed(session)


async def _in_every_server(real, session, guild_id, user_id, now):
    for (each,) in await session.all("SELECT id FROM guilds"):
        await real(session, each, user_id, now)


async def _without_the_tag(real, reply, key):
    async with reply.host.db.look_up() as session:
        match = await matches.find(session, key.id)
    return await real(reply, match.key if match else Key(key.id))


def _the_banned_score_nothing(real, report, table):
    result = real(report, table)
    banned = [
        each for each in table.players if report.entrants[each].banned or not report.entrants[each].user_id
    ]
    return type(result)(result.players, result.over, result.ranks, [*result.left, *banned])


PLANTS = {
    rule.KEPT: (
        "Discord is not asked before an erasure",
        lambda: [patch.object(Presence, "has_bot", AsyncMock(return_value=False))],
    ),
    rule.MARK_HEALS: (
        "marks are never lifted",
        lambda: [patch.object(servers, "_welcome_back", AsyncMock())],
    ),
    rule.TIME_BACK: ("downtime counts", lambda: [patch.object(Clock, "_skip", lambda *_: None)]),
    rule.CUT_OFF: (
        "deadlines pass in a lost server",
        lambda: [patch.object(deadlines, "_cut_off", AsyncMock(return_value=False))],
    ),
    rule.DELIVERED: (
        "a deleted post is not posted afresh",
        lambda: [patch.object(bulletins, "post_afresh", AsyncMock())],
    ),
    rule.BACK_OFF: (
        "every retry is after 32 s",
        lambda: [patch.object(Failures, "back_off", lambda *_: 32)],
    ),
    rule.IDLE: ("standing posts are edited at every sweep", _a_new_digest_every_time),
    rule.ONE_ACCOUNT: (
        "the live leaderboard is not told of results",
        lambda: [patch.object(ladder_posts, "refresh", AsyncMock())],
    ),
    rule.LEAVING: (
        "whoever leaves gains what they should lose",
        lambda: [
            _wrapped(
                profile_page,
                "recent_line",
                lambda real, game, titled: real(
                    game._replace(change=game.change and abs(game.change)), titled
                ),
            )
        ],
    ),
    rule.CHEATS: (
        "a cheat's losses are voided too",
        lambda: [patch.object(ladder, "unbeaten", ladder.voidable)],
    ),
    rule.NO_FREE_TITLE: ("the unmoved reach finals", lambda: [patch.object(Report, "unmoved", set())]),
    rule.STANDINGS_KEPT: (
        "a ban or an erasure takes a player's points away",
        lambda: [_wrapped(Report, "result", _the_banned_score_nothing)],
    ),
    rule.CURRENT_NAME: (
        "a change of name corrects nothing",
        lambda: [patch.object(corrections, "person_changed", AsyncMock())],
    ),
    rule.NAMESAKES: (
        "names are used as they are",
        lambda: [patch.object(text, "_told_apart", lambda names, usernames: (names, names))],
    ),
    rule.LEGIBLE: ("right-to-left names are not isolated", lambda: [patch.object(text, "_ISOLATED", "{}")]),
    rule.ERASED: (
        "an erased person stays in their matches",
        lambda: [patch.object(privacy, "_erase", lambda *_: None)],
    ),
    rule.ON_SHOW: (
        "a new deadline corrects no panel",
        lambda: [patch.object(LoadedMatch, "_correct_what_shows_the_time", lambda _: None)],
    ),
    rule.BUTTONS_WORK: (
        "a tournament's seats are offered for taking over",
        lambda: [patch.object(Match, "can_be_taken_over", lambda match, seat: match.seats[seat].abandoned)],
    ),
    rule.WARNINGS: (
        "every resignation is said to cost rating",
        lambda: [
            patch.object(warnings, "cost_of_resigning", lambda *_: "You will rank last, and lose rating.")
        ],
    ),
    rule.ONE_TAP: (
        "second taps count",
        lambda: [patch.object(double_taps.DoubleTaps, "is_second_tap", lambda *_: False)],
    ),
    rule.LOST_BUTTONS: (
        "a match is known by its number",
        lambda: [_wrapped(admission, "_meant", _without_the_tag)],
    ),
    rule.APART: (
        "a change of name is corrected in every server",
        lambda: [_wrapped(corrections, "person_changed", _in_every_server)],
    ),
    rule.NO_ERRORS: (
        "a bulletin cannot be written",
        lambda: [patch.object(bulletin_posts, "_digest", lambda rendered: 1 / 0)],
    ),
}
"""By invariant: what the fault is, and what makes the patches that plant it."""
