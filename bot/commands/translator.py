"""Tells Discord each command's descriptions and choices in every language. Names stay English."""

import discord
from discord import app_commands

from bot.commands.building import TEXT_LIMIT, fitting_version
from bot.ui.text import shorten
from words import ENGLISH, language_for, speaking


def discord_languages() -> dict[discord.Locale, str]:
    """The language that each of Discord's locales gets. Both es-ES and es-419 get Spanish."""
    return {locale: language_for(locale.value) for locale in discord.Locale}


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        self._languages = {locale: code for locale, code in discord_languages().items() if code != ENGLISH}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "versions" not in string.extras or locale not in self._languages:
            return None
        with speaking(self._languages[locale]):
            translated = shorten(fitting_version(string.extras["versions"]), TEXT_LIMIT)
        return None if translated == string.message else translated
