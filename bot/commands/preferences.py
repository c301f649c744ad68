"""`/preferences`."""

import asyncio

import discord
from msgspec import structs

from bot.commands import match_lookup
from bot.commands.building import Choices, Option, SlashCommand, slash_command
from bot.commands.reply import Reply, answering
from bot.games.contract import Preference
from bot.games.registry import offered
from bot.ui.durations import hours, read_quiet_hours
from bot.ui.message import Button, Entry, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from bot.ui.time_zones import read_zone, suggest_zones, zone_label
from data import matches, people
from data.people import Person

_DMS = Preference(
    key="dms",
    option="dms",
    help="Get your turns by DM",
    title="DMs",
    when_on="your turns come by DM",
    when_off="you are mentioned in the match's thread instead",
)
_REMINDERS = Preference(
    key="reminders",
    option="reminders",
    help="Get one reminder before a deadline",
    title="Reminders",
    when_on="one before each deadline",
    when_off="none",
)
_TEXT_ONLY = Preference(
    key="text_only",
    option="text_only",
    help="Describe boards in words, for a screen reader",
    title="Text only",
    when_on="boards are described in words, with no pictures",
    when_off="panels have pictures",
)


def _switches() -> list[Preference]:
    return [_DMS, _REMINDERS, *(each for game in offered().values() for each in game.preferences), _TEXT_ONLY]


async def _suggest_zone(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        return [Entry(zone_label(zone), zone) for zone in await asyncio.to_thread(suggest_zones, typed)]

    return await match_lookup.suggestions(entries())


def command() -> SlashCommand:
    options = [Option(each.option, each.help, bool) for each in _switches()]
    options[2:2] = [
        Option("time_zone", "Your nearest big city, for quiet hours", suggest=_suggest_zone),
        Option("quiet_hours", "When not to be pinged, such as 22-7; or off"),
    ]
    return slash_command(
        "preferences", "Your DMs, reminders, quiet hours, spells and text-only mode", options, _preferences
    )


async def _preferences(
    interaction: discord.Interaction,
    time_zone: str | None = None,
    quiet_hours: str | None = None,
    **switches: bool,
) -> None:
    async with answering(interaction) as reply:
        changes: dict[str, object] = {}
        if time_zone is not None:
            changes["time_zone"] = await asyncio.to_thread(read_zone, time_zone)
        if quiet_hours is not None:
            changes["quiet_hours"] = read_quiet_hours(quiet_hours)
        await _change(
            reply,
            {each.key: switches[each.option] for each in _switches() if each.option in switches},
            changes,
        )


async def switch(reply: Reply, name: str, value: int) -> None:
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
    reply.saved = bool(switches or changes)
    await reply.turn_page(_summary(person))


def _summary(person: Person) -> Message:
    lines, buttons = ["## Your preferences"], []
    for each in _switches():
        on = person.is_on(each.key)
        lines.append(f"**{each.title}: {'on' if on else 'off'}** · {each.when_on if on else each.when_off}")
        buttons.append(
            Button(
                f"{each.title}: turn {'off' if on else 'on'}", route(Verb.PREFERENCE, each.key, int(not on))
            )
        )
    quiet = hours(person.quiet_hours) if person.quiet_hours else "none"
    lines.append(f"**Quiet hours: {quiet}** · time zone {escape(zone_label(person.time_zone))}")
    lines.append(
        "-# Set them with `/preferences quiet_hours:22-7 time_zone:Paris`. "
        "Nothing pings you then, and deadlines allow for them."
    )
    if person.dms and person.dms_closed:
        lines.append("-# Discord refused the last DM. Allow DMs from the server, then turn them on here.")
    return Message("\n".join(lines), in_rows(buttons, 2))
