"""A press is honoured only for the match that it was made for, from someone who belongs in its server."""

import discord

from bot.commands import membership
from bot.commands.reply import Reply
from bot.host.desk import Refusal
from data import matches
from data.match_model import Match, Player


async def admit(reply: Reply, match_id: int, *, leaving: bool = False) -> None:
    """Someone who is `leaving` a match may do so though they have left its server."""
    match = await _meant(reply, match_id)
    if reply.interaction.guild_id != match.guild_id and reply.user_id not in match.named_ids:
        raise Refusal("You have no part in that match. `/games` lists yours.")
    if not leaving:
        await membership.require(reply.interaction, match.guild_id)


async def admit_to_a_seat(reply: Reply, match_id: int) -> Player:
    return await membership.taking_a_seat(reply.interaction, (await _meant(reply, match_id)).guild_id)


async def _meant(reply: Reply, match_id: int) -> Match:
    """After a backup is restored, a lost match's number is given out again, while its buttons live on."""
    interaction, reply.match_id = reply.interaction, match_id
    async with reply.host.db.look_up() as session:
        match = await matches.find(session, match_id)
    if (
        match is None
        or not _reaches(reply, match)
        or (interaction.message or interaction).id < match.opened_by
    ):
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
