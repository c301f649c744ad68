"""The hub's Language button, and the menus behind it."""

from bot.commands import admission, locales
from bot.commands.reply import Reply
from bot.host import languages
from bot.messages import language_page
from bot.messages.language_page import Setting
from bot.ui.job import Job
from data import guilds, people
from words import own_names


def chosen(code: str) -> str:
    """What to store for a choice. A language that is no longer offered means following Discord, too."""
    return code if code in own_names() else ""


async def show(reply: Reply) -> None:
    await reply.show(await _page(reply))


async def choose_own(reply: Reply, code: str) -> None:
    await save_own(reply, code)
    await reply.turn_page(await _page(reply))


async def save_own(reply: Reply, code: str) -> None:
    """Store the person's choice, and answer them in it from here on."""
    async with reply.host.db.write() as session:
        await languages.choose_for_person(session, reply.user_id, chosen(code), reply.host.clock.wall())
    reply.saved = True
    await locales.speak_to_sender(reply.interaction)


async def choose_for_server(reply: Reply, code: str) -> None:
    guild_id = admission.admins_server(reply.interaction)
    async with reply.host.db.write() as session:
        await languages.change_server(session, guild_id, reply.host.clock.wall(), language=chosen(code))
    reply.saved = True
    await reply.turn_page(await _page(reply, server_changed=True))


async def _page(reply: Reply, *, server_changed: bool = False) -> Job:
    interaction, server = reply.interaction, None
    async with reply.host.db.look_up() as session:
        own = Setting((await people.load(session, reply.user_id)).language, interaction.locale.value)
        if interaction.guild_id is not None:
            settings = await guilds.settings(session, interaction.guild_id)
            server = Setting(settings.language, settings.locale)
    is_admin = admission.is_admin(interaction)
    return Job(language_page.page, own, server, is_admin=is_admin, server_changed=server_changed)
