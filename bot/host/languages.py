"""Who gets which language: the one that was chosen, or else their Discord's, or else English.

What is stored is the choice and Discord's locale, so a language's file can be added or taken away.
"""

from msgspec import structs

from bot.host.host import Host
from data import corrections, guilds, locales, people
from data.database import Session
from data.guilds import GuildSettings
from words import language_for


async def of_person(host: Host, user_id: int, locale: str = "") -> str:
    """The language of someone's private answers and DMs. Give the `locale` of an interaction in hand."""
    async with host.db.look_up() as session:
        chosen = (await people.load(session, user_id)).language
        return language_for(chosen, locale or await locales.load(session, user_id))


async def of_server(host: Host, guild_id: int) -> str:
    """The language of a server's public posts."""
    async with host.db.look_up() as session:
        return _of(await guilds.settings(session, guild_id))


async def choose_for_person(session: Session, user_id: int, code: str, now: float) -> None:
    """Store a person's choice, or "" to follow their Discord, and owe an edit of their panels."""
    person = await people.load(session, user_id)
    if person.language != code:
        await people.save(session, structs.replace(person, language=code))
        await corrections.reader_changed(session, user_id, now)


async def change_server(session: Session, guild_id: int, now: float, **changes: str) -> GuildSettings:
    """Store a server's `language` or `locale`. If its language is then another, its posts are owed edits."""
    before = await guilds.settings(session, guild_id)
    after = _with(before, **changes)
    await guilds.save_settings(session, guild_id, after)
    if after.posts_in != before.posts_in:
        await corrections.server_changed(session, guild_id, now)
    return after


async def note_person(host: Host, user_id: int, locale: str, *, even_a_stranger: bool = False) -> None:
    """Remember the locale of someone's Discord. Nothing is written unless it has changed."""

    async def is_news(session: Session) -> bool:
        return locale != await locales.load(session, user_id) and (
            even_a_stranger or await locales.is_wanted_for(session, user_id)
        )

    async with host.db.look_up() as session:
        if not await is_news(session):
            return
    async with host.db.write() as session:
        if await is_news(session):  # They may have been erased meanwhile.
            await locales.save(session, user_id, locale)


async def note_server(host: Host, guild_id: int, locale: str, *, even_a_stranger: bool = False) -> None:
    """Remember a server's locale. Nothing is written unless that, or the language it gives, has changed."""
    async with host.db.look_up() as session:
        stored = await guilds.settings(session, guild_id)
        if _with(stored, locale=locale) == stored or not (
            even_a_stranger or await guilds.is_known(session, guild_id)
        ):
            return
    async with host.db.write() as session:
        await change_server(session, guild_id, host.clock.wall(), locale=locale)


def _of(settings: GuildSettings) -> str:
    return language_for(settings.language, settings.locale)


def _with(settings: GuildSettings, **changes: str) -> GuildSettings:
    changed = structs.replace(settings, **changes)
    return structs.replace(changed, posts_in=_of(changed))
