"""Whether someone belongs to a server, and what they are called there."""

import asyncio
import logging
from contextlib import nullcontext, suppress

import discord
from msgspec.structs import replace

from bot.commands import locales
from bot.commands.context import context_of
from bot.delivery import discord_errors
from bot.refusal import Refusal
from bot.ui.text import clean
from data import corrections, memberships, people
from data.errors import StoreError
from data.match_model import PRIVATE, Player
from data.memberships import Membership
from words import Phrase, tr

log = logging.getLogger(__name__)

ASK_EVERY, ASK_WHEN_BUSY = 3600, 7 * 24 * 3600
BUSY = 0.5
"""Over this share of its pace the bot is short of requests, and trusts an older answer."""
PATIENCE = 5.0
_GONE = Phrase(
    "You are no longer in that server, so that did nothing. If you have rejoined, use `/games` there first."
)


async def note_name(interaction: discord.Interaction, *, even_a_stranger: bool = False) -> None:
    """Store the person's present name in this server, since acting there shows that they belong."""
    db, user = context_of(interaction).host.db, interaction.user
    if interaction.guild_id is None:
        return
    admin = interaction.permissions.manage_guild or interaction.permissions.administrator
    with nullcontext() if even_a_stranger else suppress(StoreError):  # No seat is taken without a name.
        async with db.look_up() as session:
            stored = await memberships.load(session, user.id, interaction.guild_id)
            if not (stored or even_a_stranger or admin or await people.is_known(session, user.id)):
                return
        present = replace(named(user, interaction.guild_id, stored.asked_at if stored else 0.0), admin=admin)
        if present != stored:
            await _save(interaction, present)


async def _save(interaction: discord.Interaction, member: Membership) -> None:
    """Store it and, if their name has changed, owe a correction of all that shows it."""
    host = context_of(interaction).host
    async with host.db.write() as session:
        before = await memberships.load(session, member.user_id, member.guild_id)
        await memberships.save(session, member)
        if before and (before.name, before.username) != (member.name, member.username):
            await corrections.person_changed(session, member.guild_id, member.user_id, host.clock.wall())


async def taking_a_seat(interaction: discord.Interaction, guild_id: int) -> Player:
    """The person as that server knows them. From anywhere else, Discord is always asked."""
    if guild_id in (interaction.guild_id, PRIVATE):
        await note_name(interaction, even_a_stranger=True)
        member = named(interaction.user, guild_id, 0.0)
    elif answer := await _ask(interaction, guild_id, await _stored(interaction, guild_id)):
        member = answer
    else:
        raise Refusal(tr("Discord did not say whether you are in that server: try again, or press it there."))
    if member.gone:
        raise Refusal(str(_GONE))
    await locales.remember(interaction, even_a_stranger=True)
    return Player(member.user_id, member.name, member.username)


async def require(interaction: discord.Interaction, guild_id: int) -> None:
    """Refuse someone who has left the server.

    For a press from elsewhere, Discord is asked at most hourly. With no answer, they are taken to belong.
    """
    if guild_id in (interaction.guild_id, PRIVATE):
        return
    stored = await _stored(interaction, guild_id)
    context = context_of(interaction)
    trusted_for = ASK_WHEN_BUSY if context.dispatcher.sender.load > BUSY else ASK_EVERY
    if stored is None or not 0 <= context.host.clock.wall() - stored.asked_at < trusted_for:
        stored = await _ask(interaction, guild_id, stored) or stored
    if stored and stored.gone:
        raise Refusal(str(_GONE))


async def _stored(interaction: discord.Interaction, guild_id: int) -> Membership | None:
    async with context_of(interaction).host.db.look_up() as session:
        return await memberships.load(session, interaction.user.id, guild_id)


async def _ask(
    interaction: discord.Interaction, guild_id: int, stored: Membership | None
) -> Membership | None:
    """Ask Discord about the person in that server. None if it does not say; the asking is stored anyway."""
    context, guild = context_of(interaction), interaction.client.get_guild(guild_id)
    now, answer = context.host.clock.wall(), None
    try:
        if guild is not None:
            # Shielded, since discord.py never lifts a global limit if the request that met it is cancelled.
            request = asyncio.shield(context.dispatcher.sender.member(guild, interaction.user.id))
            answer = named(await asyncio.wait_for(request, PATIENCE), guild_id, now)
    except (discord.HTTPException, *discord_errors.NETWORK) as error:
        if isinstance(error, discord.HTTPException) and error.code in discord_errors.MEMBER_GONE:
            answer = replace(stored or named(interaction.user, guild_id, now), asked_at=now, gone=True)
        else:
            log.warning("A member could not be looked up (%s)", discord_errors.describe(error))
    if latest := answer or stored:
        await _save(interaction, replace(latest, asked_at=now, admin=bool(stored and stored.admin)))
    return answer


def named(user: discord.User | discord.Member, guild_id: int, asked_at: float) -> Membership:
    return Membership(user.id, guild_id, name_of(user), clean(user.name, ""), asked_at)


def name_of(user: discord.User | discord.Member) -> str:
    """What someone is called where they are: their username, if their display name shows nothing."""
    return clean(user.display_name, clean(user.name, ""))
