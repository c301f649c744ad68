"""`/preferences`: one person's switches, quiet hours, time zone and language."""

import asyncio

import discord
from msgspec import structs

from bot.commands import match_lookup
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.language import save_own
from bot.commands.reply import Reply, answering
from bot.games.contract import Preference
from bot.games.registry import offered
from bot.messages import language_page, preferences_page
from bot.ui.durations import read_quiet_hours
from bot.ui.job import Job
from bot.ui.message import MAX_ENTRIES, Entry
from bot.ui.time_zones import read_zone, suggest_zones, zone_label
from data import matches, people
from words import Phrase

_DMS = Preference(
    key="dms",
    option="dms",
    help=Phrase("Get your turns by DM"),
    title=Phrase.in_context("a preference", "DMs"),
    when_on=Phrase.in_context("after 'DMs: on'", "your turns come by DM"),
    when_off=Phrase.in_context("after 'DMs: off'", "you are mentioned in the match's thread instead"),
)
_REMINDERS = Preference(
    key="reminders",
    option="reminders",
    help=Phrase("Get one reminder before a deadline"),
    title=Phrase.in_context("a preference", "Reminders"),
    when_on=Phrase.in_context("after 'Reminders: on'", "one before each deadline"),
    when_off=Phrase.in_context("after 'Reminders: off'", "none"),
)
_TEXT_ONLY = Preference(
    key="text_only",
    option="text_only",
    help=Phrase("Describe boards in words, for a screen reader"),
    title=Phrase.in_context("a preference", "Text only"),
    when_on=Phrase.in_context("after 'Text only: on'", "boards are described in words, with no pictures"),
    when_off=Phrase.in_context("after 'Text only: off'", "panels have pictures"),
)


def _switches() -> list[Preference]:
    return [_DMS, _REMINDERS, *(each for game in offered().values() for each in game.preferences), _TEXT_ONLY]


async def _suggest_zone(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        zones = await asyncio.to_thread(suggest_zones, typed)
        return [Entry(zone_label(zone), zone) for zone in zones[:MAX_ENTRIES]]

    return await match_lookup.suggestions(entries())


def command() -> SlashCommand:
    options = [Option(each.option, each.help, bool) for each in _switches()]
    options[2:2] = [
        Option("time_zone", Phrase("Your nearest big city, for quiet hours"), suggest=_suggest_zone),
        # Translators: "22-7" and "off" are typed, so leave them as they are.
        Option("quiet_hours", Phrase("When not to be pinged, such as 22-7; or off")),
        Option(
            "language",
            Phrase("The language of your panels, answers and DMs"),
            choices=language_page.choices(),
        ),
    ]
    help = Phrase("Your language, DMs, reminders, quiet hours, spells and text-only mode")
    return slash_command("preferences", help, options, _preferences)


async def _preferences(
    interaction: discord.Interaction,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    language: str | None = None,
    **switches: bool,
) -> None:
    async with answering(interaction) as reply:
        changes: dict[str, object] = {}
        if time_zone is not None:
            changes["time_zone"] = await asyncio.to_thread(read_zone, time_zone)
        if quiet_hours is not None:
            changes["quiet_hours"] = read_quiet_hours(quiet_hours)
        if language is not None:
            await save_own(reply, language)
        await _change(
            reply,
            {each.key: switches[each.option] for each in _switches() if each.option in switches},
            changes,
        )


async def switch(reply: Reply, name: str, value: int) -> None:
    """Answer a button on the preferences page, which turns one switch on or off."""
    await _change(reply, {each.key: bool(value) for each in _switches() if each.key == name}, {})


async def _change(reply: Reply, switches: dict[str, bool], changes: dict[str, object]) -> None:
    async with reply.host.db.write() as session:
        person = structs.replace(await people.load(session, reply.user_id), **changes)
        for key, on in switches.items():
            person.switch(key, on)
        if switches or changes:
            await people.save(session, person)
        if changes:
            await matches.wake_those_of(session, person.id)
    reply.saved |= bool(switches or changes)
    await reply.turn_page(Job(preferences_page.page, person, reply.interaction.locale.value, _switches()))
