"""What an interaction tells of languages: the locale of the person's Discord, and of the server."""

from contextlib import suppress

import discord

from bot.commands.context import context_of
from bot.host import languages
from data.errors import StoreError
from words import language_for, speak


async def speak_to_sender(interaction: discord.Interaction) -> None:
    """Write in the person's language for the rest of this task."""
    host, locale = context_of(interaction).host, interaction.locale.value
    try:
        speak(await languages.of_person(host, interaction.user.id, locale))
    except StoreError:
        speak(language_for(locale))


async def remember(interaction: discord.Interaction, *, even_a_stranger: bool = False) -> None:
    """Store both locales if they have changed, for the DMs and the posts that come later."""
    host, locale = context_of(interaction).host, interaction.locale.value
    with suppress(StoreError):
        await languages.note_person(host, interaction.user.id, locale, even_a_stranger=even_a_stranger)
        if interaction.guild_id and (of_server := interaction.guild_locale):
            await languages.note_server(host, interaction.guild_id, of_server.value, even_a_stranger=True)
