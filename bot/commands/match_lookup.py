"""Which match a command is about: the one named, the thread's, or the player's only one."""

import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Literal

import discord
from discord import app_commands

from bot.commands import admission, venues
from bot.commands.building import Choices
from bot.commands.context import context_of
from bot.commands.reply import Reply
from bot.messages import own_matches, wording
from bot.refusal import Refusal
from bot.ui import render_pool
from bot.ui.job import Job
from bot.ui.message import MAX_ENTRIES, Entry, Menu
from bot.ui.text import as_label, quote
from bot.ui.typed import fold
from data import ladder, matches, places
from data.database import Session
from data.match_model import Match
from data.places import Place
from words import Phrase, tr

log = logging.getLogger(__name__)

MATCH_HELP = Phrase("Which match, if you are in several")
PAST_SEARCHED = 200
Ended = Literal["never", "too", "last_resort"]
"""Whether a command may mean a match that is over for the player. The last resort is their latest."""


def number(typed: str) -> int:
    """A match's number, from "12", "#12" or a suggestion's whole label."""
    text = fold(typed)
    found = re.search(r"#(\d{1,15})(?![\da-z])", text) or re.fullmatch(r"(\d{1,15})", text)
    if found is None:
        raise Refusal(
            tr(
                "{typed} is not a match's number: choose one from the list, or type it as `#12`.",
                typed=quote(typed),
            )
        )
    return int(found[1])


async def candidates(
    interaction: discord.Interaction, typed: str | None, *, ended: Ended = "never"
) -> list[Match]:
    """The matches that a command may mean, those that wait for the player first."""
    user_id = interaction.user.id
    async with context_of(interaction).host.db.read() as session:
        if typed:
            found = await matches.load(session, number(typed))
            place = found and await places.load(session, found[0].id)
            if found is None or place is None or not _may_see(interaction, found[0], place):
                raise Refusal(tr("You have no match with that number here. `/games` lists yours."))
            return [found[0]]
        here = await matches.in_thread(session, interaction.channel_id or 0)
        if len(here) == 1 and isinstance(interaction.channel, discord.Thread):
            return here
        mine = _in_reach(interaction, await matches.seating(session, user_id, open=True))
        if ended == "too":
            mine += _in_reach(interaction, await _past(session, user_id))
        elif ended == "last_resort" and not mine and not any(match.open for match in here):
            mine = _in_reach(interaction, await _past(session, user_id))[:1]
    chosen = [match for match in here if match.id in {own.id for own in mine}] or mine or here[:1]
    return sorted(chosen, key=lambda match: not match.awaits(user_id))


def _in_reach(interaction: discord.Interaction, found: Iterable[Match]) -> list[Match]:
    return [match for match in found if match.content and interaction.guild_id in (None, match.guild_id)]


async def _past(session: Session, user_id: int) -> list[Match]:
    """The matches that the person has finished or left, the one last played in first."""
    named = await matches.latest_naming(session, user_id, PAST_SEARCHED)
    past = [
        match
        for match in named
        if user_id in match.players_ever and not (match.open and user_id in match.user_ids)
    ]
    return sorted(past, key=lambda match: match.decided_at, reverse=True)


async def find(
    reply: Reply,
    typed: str | None,
    route_to: Callable[[Match], str],
    *,
    ended: Ended = "never",
    leaving: bool = False,
) -> int | None:
    """The id of the match meant. If several could be, it asks which, by `route_to`, and returns None."""
    found = await candidates(reply.interaction, typed, ended=ended)
    if not found:
        raise Refusal(
            tr("You have played no match here yet: use this in a match's thread, or give its number.")
            if ended == "too"
            else tr("You are in no match here. Start one with `/play`, or see your others with `/games`.")
        )
    if len(found) > 1:
        choices = [(match, route_to(match)) for match in found]
        await reply.show(Job(own_matches.which_match, choices, reply.user_id))
        return None
    await admission.admit(reply, found[0].key, leaving=leaving)
    return found[0].id


async def suggestions(entries: Awaitable[Iterable[Entry]]) -> Choices:
    """The entries as autocomplete's choices, or none after an error, which autocomplete cannot show."""
    try:
        found = list(await entries)[:MAX_ENTRIES]
    except Refusal:
        return []
    except Exception:
        log.exception("Autocomplete failed")
        return []
    return [app_commands.Choice(name=as_label(entry.label, 100), value=entry.choice[:100]) for entry in found]


async def entries_from(job: Job) -> list[Entry]:
    """Run a job that gives suggestions, as the one menu of a message that is never sent."""
    rows = (await render_pool.run(job)).message.rows
    return [entry for row in rows if isinstance(row, Menu) for entry in row.entries]


def matching(entries: Iterable[Entry], typed: str) -> list[Entry]:
    """The entries whose label contains what has been typed so far."""
    return [entry for entry in entries if fold(typed) in fold(entry.label)]


def match_entries(found: Iterable[Match], typed: str, user_id: int = 0) -> list[Entry]:
    """The matches that fit what has been typed so far. Each label names its players, but for `user_id`."""
    return matching(
        (Entry(wording.title_and_rivals(match, user_id), str(match.id)) for match in found), typed
    )


async def suggest_open(interaction: discord.Interaction, typed: str) -> Choices:
    return await suggestions(_entries(interaction, typed, candidates(interaction, None)))


async def suggest_played(interaction: discord.Interaction, typed: str) -> Choices:
    return await suggestions(_entries(interaction, typed, _watchable(interaction)))


async def _entries(
    interaction: discord.Interaction, typed: str, found: Awaitable[list[Match]]
) -> list[Entry]:
    return match_entries(await found, typed, interaction.user.id)


async def _watchable(interaction: discord.Interaction) -> list[Match]:
    """The person's own matches, then the server's latest that they can see."""
    found = {match.id: match for match in await candidates(interaction, None, ended="too")}
    if guild_id := interaction.guild_id:
        async with context_of(interaction).host.db.read() as session:
            others = await matches.open_in_guild(session, guild_id, MAX_ENTRIES)
            others += await matches.find_many(
                session, await ladder.voidable(session, guild_id, limit=MAX_ENTRIES)
            )
            for match in _in_reach(interaction, others):
                if _may_see(interaction, match, await places.load(session, match.id)):
                    found.setdefault(match.id, match)
    return list(found.values())


def _may_see(interaction: discord.Interaction, match: Match, place: Place) -> bool:
    """A player sees their own match from its server or a DM; anyone else, if they can see its channel."""
    if interaction.user.id in match.named_ids:
        return interaction.guild_id in (None, match.guild_id)
    return interaction.guild_id == match.guild_id and venues.can_see(interaction, place)
