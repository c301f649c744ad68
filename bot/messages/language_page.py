"""The choice of language: a person's own, and for an admin the server's."""

from typing import NamedTuple

from bot.games.fitting import lines
from bot.ui.message import MAX_ENTRIES, Button, Entry, Menu, Message
from bot.ui.routes import Verb, route
from words import Phrase, language_for, own_name, own_names, speaking, tr, tr_context

FOLLOW = "discord"
"""The choice that goes back to following Discord."""
_SAME_AS_DISCORD = Phrase.in_context("in a list of languages", "Same as Discord")


class Setting(NamedTuple):
    """The language of a person or of a server."""

    chosen: str
    locale: str

    @property
    def code(self) -> str:
        return language_for(self.chosen, self.locale)


def choices() -> dict[str, Phrase | str]:
    """The label of each choice, for as many languages as Discord can list."""
    every: dict[str, Phrase | str] = {FOLLOW: _SAME_AS_DISCORD, **own_names()}
    return dict(list(every.items())[:MAX_ENTRIES])


def button() -> Button:
    """The way to the page. Its globe is for someone who cannot read the label."""
    return Button(tr_context("button: choose a language", "Language"), route(Verb.LANGUAGES), emoji="🌐")


def page(own: Setting, server: Setting | None, *, is_admin: bool, server_changed: bool = False) -> Message:
    """Both languages, with a menu for each that the reader may change. In DMs there is no `server`."""
    text, rows = [own_line(own)], [_menu(tr("Change your language"), Verb.OWN_LANGUAGE)]
    if server:
        text += [server_line(server), confirmation(server) if server_changed else ""]
        if is_admin:
            rows.append(_menu(tr("Change this server's language"), Verb.SERVER_LANGUAGE))
        else:
            advice = tr("Someone with Manage Server can change the server's language.")
            text.append(f"-# {advice}")
    return Message(lines(*text), rows)


def own_line(own: Setting) -> str:
    # Translators: {language} is a language's own name, such as "Deutsch".
    state = tr("Your language: {language}", language=_name(own))
    used_for = tr_context("after 'Your language: Deutsch'", "for your panels, answers and DMs")
    return f"**{state}** · {used_for}"


def server_line(server: Setting) -> str:
    # Translators: {language} is a language's own name, such as "Deutsch".
    state = tr("This server's language: {language}", language=_name(server))
    used_for = tr_context("after 'This server's language: Deutsch'", "for public posts")
    return f"**{state}** · {used_for}"


def confirmation(server: Setting) -> str:
    """One sentence in the server's new language, whatever the admin's own is."""
    with speaking(server.code):
        # Translators: {language} is always the name of your own language, such as "Deutsch" or "français".
        return tr("Public posts here are now in {language}.", language=own_name(server.code))


def _name(setting: Setting) -> str:
    name = own_names()[setting.code]
    if setting.chosen == setting.code:
        return name
    # Translators: A language that was not chosen, but is taken from Discord's own setting.
    return tr("{language}, from Discord", language=name)


def _menu(placeholder: str, verb: Verb) -> Menu:
    return Menu(placeholder, [Entry(str(label), route(verb, code)) for code, label in choices().items()])
