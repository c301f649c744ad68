"""`/preferences`: one person's switches, quiet hours, time zone and language."""

import asyncio
from collections.abc import Sequence

import discord
from msgspec import structs

from bot.commands import match_lookup
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.language import save_own
from bot.commands.reply import Reply, answering
from bot.games.contract import Preference
from bot.games.registry import offered
from bot.messages import language_page
from bot.messages.language_page import Setting
from bot.ui.durations import quiet_hours_label, read_quiet_hours
from bot.ui.job import Job
from bot.ui.message import MAX_ENTRIES, Button, Entry, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from bot.ui.time_zones import read_zone, suggest_zones, zone_label
from data import matches, people
from data.people import Person
from words import Phrase, tr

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
    await reply.turn_page(Job(_summary, person, reply.interaction.locale.value, _switches()))


def _summary(person: Person, locale: str, switches: Sequence[Preference]) -> Message:
    """The page of someone's preferences, with a button to flip each switch."""
    title = tr("Your preferences")
    advice = tr(
        "Set them with `/preferences quiet_hours:22-7 time_zone:Paris`. "
        "Nothing pings you then, and deadlines allow for them."
    )
    lines = [f"## {title}", *(_switch_line(each, person.is_on(each.key)) for each in switches)]
    lines += [
        language_page.own_line(Setting(person.language, locale)),
        _quiet_hours_line(person),
        f"-# {advice}",
    ]
    if person.dms and person.dms_closed:
        refused = tr("Discord refused the last DM. Allow DMs from the server, then turn them on here.")
        lines.append(f"-# {refused}")
    buttons = [_switch_button(each, person.is_on(each.key)) for each in switches]
    return Message("\n".join(lines), in_rows([*buttons, language_page.button()], 2))


def _switch_line(preference: Preference, is_on: bool) -> str:
    name = preference.title
    # Translators: The state of a switch, as in "Reminders: on".
    state = tr("{preference}: on", preference=name) if is_on else tr("{preference}: off", preference=name)
    return f"**{state}** · {preference.when_on if is_on else preference.when_off}"


def _switch_button(preference: Preference, is_on: bool) -> Button:
    if is_on:
        # Translators: A button, as in "Reminders: turn off".
        label = tr("{preference}: turn off", preference=preference.title)
    else:
        # Translators: A button, as in "Reminders: turn on".
        label = tr("{preference}: turn on", preference=preference.title)
    return Button(label, route(Verb.PREFERENCE, preference.key, int(not is_on)))


def _quiet_hours_line(person: Person) -> str:
    if person.quiet_hours:
        # Translators: The blank is such as "22:00 to 07:00".
        quiet = tr("Quiet hours: {hours}", hours=quiet_hours_label(person.quiet_hours))
    else:
        quiet = tr("Quiet hours: none")
    # Translators: A label that follows the quiet hours. The blank is such as "Europe/Paris" or "UTC+2".
    zone = tr("time zone {zone}", zone=escape(zone_label(person.time_zone)))
    return f"**{quiet}** · {zone}"
