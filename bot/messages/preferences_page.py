"""The page that shows a person their preferences."""

from collections.abc import Sequence

from bot.games.contract import Preference
from bot.messages import language_page
from bot.messages.language_page import Setting
from bot.ui.durations import quiet_hours_label
from bot.ui.message import Button, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import escape
from bot.ui.time_zones import zone_label
from data.people import Person
from words import tr


def page(person: Person, locale: str, switches: Sequence[Preference]) -> Message:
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
