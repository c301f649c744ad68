"""A press is honoured only for the match that it was made for, from someone who belongs in its server."""

import discord

from bot.commands import membership
from bot.commands.reply import Reply
from bot.host.match_view import NOT_KEPT
from bot.refusal import Refusal
from bot.tournaments import entries, locking
from data import matches
from data.keys import Key
from data.match_model import Match, Player
from words import tr


async def admit(reply: Reply, key: Key, *, leaving: bool = False) -> None:
    """Refuse a press that is not for this match or from its server, unless it is only `leaving`."""
    match = await _meant(reply, key)
    if reply.interaction.guild_id != match.guild_id and reply.user_id not in match.named_ids:
        raise Refusal(tr("You have no part in that match. `/games` lists yours."))
    if not leaving:
        await membership.require(reply.interaction, match.guild_id)


async def admit_to_a_seat(reply: Reply, key: Key) -> Player:
    return await membership.taking_a_seat(reply.interaction, (await _meant(reply, key)).guild_id)


async def admit_to_tournament(reply: Reply, key: Key) -> None:
    """Refuse a press that is not for this tournament or, outside its server, not from an entrant."""
    interaction, tournament = reply.interaction, await locking.load(reply.host, key.id)
    if tournament.key != key:
        raise Refusal(str(locking.NOT_KEPT))
    if interaction.guild_id != tournament.guild_id:
        async with reply.host.db.read() as session:
            entry = await entries.entry_of(session, tournament, reply.user_id)
        if entry is None or not reply.on_private_message:
            raise Refusal(tr("You have no part in that tournament. `/games` lists your matches."))
        await membership.require(interaction, tournament.guild_id)


async def _meant(reply: Reply, key: Key) -> Match:
    """The match that a button was made for. After a restore, its number may belong to another."""
    reply.match_id = key.id
    async with reply.host.db.look_up() as session:
        match = await matches.find(session, key.id)
    if match is None or match.key != key or not _reaches(reply, match):
        raise Refusal(str(NOT_KEPT))
    reply.guild_id = match.guild_id
    return match


def _reaches(reply: Reply, match: Match) -> bool:
    """Whether a press here may act on the match. `/games` leads players to their own in other servers."""
    if reply.interaction.guild_id in (None, match.guild_id):
        return True
    return reply.on_private_message and reply.user_id in match.user_ids


def is_admin(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_organiser(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_events or is_admin(interaction)


def organisers_server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None or not is_organiser(interaction):
        raise Refusal(tr("That needs Manage Server or Manage Events: ask one of this server's admins."))
    return interaction.guild_id


def admins_server(interaction: discord.Interaction) -> int:
    """The server's id, if the person may manage it. A server can open any command to anyone."""
    if interaction.guild_id is None or not is_admin(interaction):
        raise Refusal(tr("That needs the Manage Server permission: ask one of this server's admins."))
    return interaction.guild_id
