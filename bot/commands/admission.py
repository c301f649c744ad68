"""A press is honoured only for the match that it was made for, from someone who belongs in its server."""

import discord

from bot.commands import membership
from bot.commands.reply import Reply
from bot.refusal import Refusal
from bot.tournaments import entries, locking
from data import matches
from data.keys import Key
from data.match_model import Match, Player


async def admit(reply: Reply, key: Key, *, leaving: bool = False) -> None:
    """Someone who is `leaving` a match may do so though they have left its server."""
    match = await _meant(reply, key)
    if reply.interaction.guild_id != match.guild_id and reply.user_id not in match.named_ids:
        raise Refusal("You have no part in that match. `/games` lists yours.")
    if not leaving:
        await membership.require(reply.interaction, match.guild_id)


async def admit_to_a_seat(reply: Reply, key: Key) -> Player:
    return await membership.taking_a_seat(reply.interaction, (await _meant(reply, key)).guild_id)


async def admit_to_tournament(reply: Reply, key: Key) -> None:
    """Outside its server, a tournament's buttons are only for its entrants."""
    interaction, tournament = reply.interaction, await locking.load(reply.host, key.id)
    if tournament.key != key:
        raise Refusal(locking.NOT_KEPT)
    if interaction.guild_id != tournament.guild_id:
        async with reply.host.db.read() as session:
            entry = await entries.entry_of(session, tournament, reply.user_id)
        if entry is None or not reply.on_private_message:
            raise Refusal("You have no part in that tournament. `/games` lists your matches.")
        await membership.require(interaction, tournament.guild_id)


async def _meant(reply: Reply, key: Key) -> Match:
    """After a backup is restored, a lost match's number is given out again, while its buttons live on."""
    reply.match_id = key.id
    async with reply.host.db.look_up() as session:
        match = await matches.find(session, key.id)
    if match is None or match.key != key or not _reaches(reply, match):
        raise Refusal("That match is no longer kept. Start a new one with `/play`.")
    reply.guild_id = match.guild_id
    return match


def _reaches(reply: Reply, match: Match) -> bool:
    """`/games` and `Next game` lead a player from one server to their own matches in another."""
    if reply.interaction.guild_id in (None, match.guild_id):
        return True
    return reply.on_private_message and reply.user_id in match.user_ids


def is_organiser(interaction: discord.Interaction) -> bool:
    granted = interaction.permissions
    return granted.manage_events or granted.manage_guild or granted.administrator


def organisers_server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None or not is_organiser(interaction):
        raise Refusal("That needs Manage Server or Manage Events: ask one of this server's admins.")
    return interaction.guild_id


def admins_server(interaction: discord.Interaction) -> int:
    """A server can open any command to anyone, so the permission is checked here too."""
    granted = interaction.permissions
    if interaction.guild_id is None or not (granted.manage_guild or granted.administrator):
        raise Refusal("That needs the Manage Server permission: ask one of this server's admins.")
    return interaction.guild_id
