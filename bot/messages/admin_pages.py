"""What admins are shown of a server's matches: public facts only."""

from bot.host.host import Host
from bot.messages import wording
from bot.ui.message import Button, Message
from bot.ui.routes import Verb, route
from bot.ui.text import escape, listed
from data import guilds, matches, memberships, outbox, places
from data.bulletins import Bulletin
from data.match_model import Match
from words import duration

PAGE, CAUSES_TOLD = 8, 5


async def open_matches(host: Host, guild_id: int, page: int) -> Message:
    async with host.db.read() as session:
        count = await matches.count_in_guild(session, guild_id)
        page = max(0, min(page, (count - 1) // PAGE))
        found = await matches.open_in_guild(session, guild_id, PAGE, page * PAGE)
        links = [wording.linked_title(match, await places.load(session, match.id)) for match in found]
    if not found:
        return Message("This server has no open matches.")
    lines = [f"- {link}: {_state(host, match)}" for match, link in zip(found, links, strict=True)]
    turns = [("Newer", page - 1)] * (page > 0) + [("Older", page + 1)] * ((page + 1) * PAGE < count)
    buttons = [Button(label, route(Verb.ADMIN_LIST, to)) for label, to in turns]
    return Message("\n".join([f"## Open matches: {count}", *lines]), [buttons] if buttons else [])


def _state(host: Host, match: Match) -> str:
    names = wording.names(match)
    everyone = ", ".join(names[seat] for seat in range(len(names)))
    if match.status == "lobby" or match.pause or not match.waiting:
        state = "in the lobby" if match.status == "lobby" else "paused" if match.pause else "under way"
        return f"{everyone} · {state}"
    due = wording.timestamp(host.clock.to_wall(match.deadline))
    return f"{everyone} · waiting for {listed([names[seat] for seat in match.waiting])}, due {due}"


async def held_posts(host: Host, bulletin: Bulletin) -> Message | None:
    """The DM about a server's held posts. An admin is told every cause, and a player their own."""
    guild_id, user_id = bulletin.guild_id, bulletin.user_id or 0
    async with host.db.read() as session:
        member = await memberships.load(session, user_id, guild_id)
        holds, own = await outbox.holds(session, guild_id), await matches.naming(session, user_id)
    is_admin = member is not None and member.admin
    holds = [hold for hold in holds if is_admin or hold.match_id in own]
    if not holds:
        return None
    since, server = wording.timestamp(host.clock.to_wall(holds[0].since), "f"), host.discord.name_of(guild_id)
    where = f"**{escape(server)}**" if server else "one of your servers"
    what = "Posts" if is_admin else "Your match's posts"
    ask = "To mend it" if is_admin else "Ask an admin there to mend this"
    lines = [f"⚠️ {what} in {where} have been held since {since}. {ask}:"]
    lines += [f"- {cause}" for cause in dict.fromkeys(hold.cause for hold in holds)][:CAUSES_TOLD]
    lines.append("-# Nothing is lost, and no deadline passes unseen. `/admin status` tries again.")
    return Message("\n".join(lines))


async def status(host: Host, guild_id: int, started_at: float) -> Message:
    async with host.db.read() as session:
        count, unsent = (
            await matches.count_in_guild(session, guild_id),
            await outbox.count_in_guild(session, guild_id),
        )
        settings, problems = (
            await guilds.settings(session, guild_id),
            await guilds.problems(session, guild_id),
        )
    lines = [
        "## Status",
        f"**Uptime:** {duration(int(host.clock.wall() - started_at)) or 'under a minute'}",
        f"**Open matches:** {count} of {host.limits.per_server}",
        f"**Undelivered posts:** {unsent}",
        f"**Games channel:** {f'<#{settings.channel_id}>' if settings.channel_id else 'any'}",
        f"**Role to ping:** {f'<@&{settings.ping_role_id}>' if settings.ping_role_id else 'nobody'}",
        f"**Recent errors:** {'' if problems else 'none'}",
    ]
    for problem in problems:
        about = f", match #{problem.match_id}" if problem.match_id else ""
        lines.append(f"- {wording.timestamp(problem.at)}{about}: {problem.cause}")
    return Message("\n".join(lines))
