"""What `doctor` says of the application's install settings, which decide what Discord's own link adds."""

from collections.abc import Iterator
from urllib.parse import parse_qsl, urlsplit

import discord

from bot.cli.doctor_finding import Finding
from bot.permissions import invite_link, missing
from words import all_of

_PAGE = "On the application's Installation page"


def check_install(application: discord.AppInfo) -> Iterator[Finding]:
    if application.bot_require_code_grant:
        fix = "On the application's Bot page, turn Requires OAuth2 Code Grant off."
        yield Finding("problem", f"No invite link can add the bot. {fix}")
    for_servers = application.guild_integration_config
    if application.user_integration_config and not for_servers:
        yield Finding("problem", f"The application cannot be added to a server. {_PAGE}, tick Guild Install.")
    elif application.custom_install_url:
        yield _custom_link(application.custom_install_url, application.id)
    elif defaults := (for_servers and for_servers.oauth2_install_params) or application.install_params:
        needed = all_of(missing(discord.Permissions.none()))
        fix = f"{_PAGE}, set Install Link to None, or give Guild Install the bot scope with {needed}."
        yield _judge(defaults.scopes, defaults.permissions, fix)


def _custom_link(link: str, application_id: int) -> Finding:
    parts = urlsplit(link)
    query = dict(parse_qsl(parts.query))
    if parts.hostname not in ("discord.com", "discordapp.com") or "scope" not in query:
        return Finding("note", "The application has an install link of its own, which was not checked.")
    asked = query.get("permissions", "")
    permissions = discord.Permissions(int(asked) if asked.isdecimal() else 0)
    fix = f"{_PAGE}, change the Custom URL to {invite_link(application_id)}"
    return _judge(query["scope"].split(), permissions, fix)


def _judge(scopes: list[str], permissions: discord.Permissions, fix: str) -> Finding:
    if "bot" not in scopes:
        return Finding("problem", f"The application's install link adds its commands without the bot. {fix}")
    if lacking := missing(permissions):
        return Finding("problem", f"The application's install link does not ask for {all_of(lacking)}. {fix}")
    return Finding("ok", "The application's install link adds the bot, with every permission that it needs.")
