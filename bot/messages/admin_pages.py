"""What admins are shown of a server's matches: public facts only.

Each async function reads the facts for one page, and gives the job that words them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.host.host import Host
from bot.messages import faults, wording
from bot.ui.job import Job
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from data import guilds, matches, memberships, outbox, places
from data.bulletins import Bulletin
from data.causes import Cause
from data.guilds import GuildSettings, Problem
from data.match_model import Match
from data.places import Place
from words import all_of, duration, headed, series, tr, tr_context

PAGE, CAUSES_TOLD = 8, 5


class _Listed(NamedTuple):
    match: Match
    place: Place
    due_at: float
    """Its deadline, in Unix time."""


class _Status(NamedTuple):
    uptime: float
    open_matches: int
    most_matches: int
    undelivered: int
    settings: GuildSettings
    problems: Sequence[Problem]


async def open_matches(host: Host, guild_id: int, page: int) -> Job:
    """A page of `/admin list`. A number past either end gives the page at that end."""
    async with host.db.read() as session:
        count = await matches.count_in_guild(session, guild_id)
        page = max(0, min(page, (count - 1) // PAGE))
        listed = [
            _Listed(match, await places.load(session, match.id), host.clock.to_wall(match.deadline))
            for match in await matches.open_in_guild(session, guild_id, PAGE, page * PAGE)
        ]
    return Job(_list_page, listed, count, page, is_last=(page + 1) * PAGE >= count)


def _list_page(listed: Sequence[_Listed], count: int, page: int, *, is_last: bool) -> Message:
    if not listed:
        return Message(tr("This server has no open matches."))
    lines = ["## " + tr("Open matches: {count}", count=count), *map(_list_line, listed)]
    buttons = []
    if page > 0:
        buttons.append(Button(tr_context("a page of matches", "Newer"), route(Verb.ADMIN_LIST, page - 1)))
    if not is_last:
        buttons.append(Button(tr_context("a page of matches", "Older"), route(Verb.ADMIN_LIST, page + 1)))
    return Message("\n".join(lines), [buttons] if buttons else [])


def _list_line(listed: _Listed) -> str:
    match, names = listed.match, wording.names(listed.match)
    if match.status == "lobby":
        state = tr_context("how a match stands", "in the lobby")
    elif match.pause:
        state = tr_context("how a match stands", "paused")
    elif not match.waiting:
        state = tr_context("how a match stands", "under way")
    else:
        awaited, due = all_of(names[seat] for seat in match.waiting), wording.timestamp(listed.due_at)
        # Translators: Discord shows {when} as, say, "in 3 hours".
        state = tr_context("how a match stands", "waiting for {names}, due {when}", names=awaited, when=due)
    everyone = series(names[seat] for seat in range(len(names)))
    return headed(f"- {wording.linked_title(match, listed.place)}", f"{everyone} · {state}")


async def held_posts(host: Host, bulletin: Bulletin) -> Job | None:
    """The DM about a server's held posts. An admin is told every cause, and a player their own."""
    guild_id, user_id = bulletin.guild_id, bulletin.user_id or 0
    async with host.db.read() as session:
        member = await memberships.load(session, user_id, guild_id)
        holds, own = await outbox.holds(session, guild_id), await matches.naming(session, user_id)
    is_admin = member is not None and member.admin
    holds = [hold for hold in holds if is_admin or hold.match_id in own]
    if not holds:
        return None
    causes = list(dict.fromkeys(hold.cause for hold in holds))[:CAUSES_TOLD]
    server, since = host.discord.name_of(guild_id), host.clock.to_wall(holds[0].since)
    return Job(_held_posts_dm, server, since, causes, is_admin=is_admin)


def _held_posts_dm(server: str, since: float, causes: Sequence[Cause], *, is_admin: bool) -> Message:
    held = _what_is_held(escape(server), wording.timestamp(since, "f"), is_admin=is_admin)
    # Translators: Heads what an admin must do so that the bot can post.
    ask = tr("To mend it:") if is_admin else tr("Ask an admin there to mend this:")
    note = tr("Nothing is lost, and no deadline passes unseen. `/admin status` tries again.")
    lines = [f"⚠️ {held} {ask}", *(f"- {faults.explain(cause)}" for cause in causes), f"-# {note}"]
    return Message("\n".join(lines))


def _what_is_held(server: str, date: str, *, is_admin: bool) -> str:
    if is_admin and server:
        return tr("Posts in **{server}** have been held since {date}.", server=server, date=date)
    if is_admin:
        return tr("Posts in one of your servers have been held since {date}.", date=date)
    if server:
        return tr("Your match's posts in **{server}** have been held since {date}.", server=server, date=date)
    return tr("Your match's posts in one of your servers have been held since {date}.", date=date)


async def status(host: Host, guild_id: int, started_at: float) -> Job:
    """The page of `/admin status`."""
    async with host.db.read() as session:
        facts = _Status(
            uptime=host.clock.wall() - started_at,
            open_matches=await matches.count_in_guild(session, guild_id),
            most_matches=host.limits.per_server,
            undelivered=await outbox.count_in_guild(session, guild_id),
            settings=await guilds.settings(session, guild_id),
            problems=await guilds.problems(session, guild_id),
        )
    return Job(_status_page, facts)


def _status_page(facts: _Status) -> Message:
    uptime, channel, role = duration(facts.uptime), facts.settings.channel_id, facts.settings.ping_role_id
    lines = [
        "## " + tr_context("the heading of a report on the bot", "Status"),
        tr("**Uptime:** {time}", time=uptime) if uptime else tr("**Uptime:** under a minute"),
        tr("**Open matches:** {count} of {most}", count=facts.open_matches, most=facts.most_matches),
        tr("**Undelivered posts:** {count}", count=facts.undelivered),
        tr("**Games channel:** {channel}", channel=f"<#{channel}>")
        if channel
        else tr("**Games channel:** any"),
        tr("**Role to ping:** {role}", role=f"<@&{role}>") if role else tr("**Role to ping:** nobody"),
        tr("**Recent errors:**") if facts.problems else tr("**Recent errors:** none"),
        *map(_problem_line, facts.problems),
    ]
    return Message("\n".join(lines))


def _problem_line(problem: Problem) -> str:
    heading = wording.timestamp(problem.at)
    if problem.match_id:
        # Translators: heads an error in a list. Discord shows {when} as, say, "3 hours ago".
        heading = tr("{when}, match #{number}", when=heading, number=problem.match_id)
    return headed(f"- {heading}", faults.explain(problem.cause))
