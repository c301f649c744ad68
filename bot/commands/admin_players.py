"""What `/admin` can do about one person: ban them, let them back, or void all their matches."""

import discord
from discord import app_commands

from bot.commands import match_lookup, membership
from bot.commands.admission import admins_server
from bot.commands.building import Choices, described
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.host import admin, bans
from bot.refusal import Refusal
from bot.tournaments import void_pages
from bot.ui.job import Job
from bot.ui.message import Entry
from data import ladder, matches, tournaments
from words import tr

SEARCHED = 200


@app_commands.command(
    description=described("Keep a person out of this server's games and ladder, and empty their seats")
)
@app_commands.describe(player=described("Which person"))
async def ban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        member = membership.named(player, admins_server(interaction), 0.0)
        await reply.saving(bans.ban(reply.host, member, reply.user_id))
        await reply.say(
            tr(
                "{name} is out of this server's games and off its ladder, and new posts leave out "
                "their name. Their results still count, but `/admin void player:` takes their wins away.",
                name=player.mention,
            )
        )


@app_commands.command(description=described("Let a banned person play again"))
@app_commands.describe(player=described("Which person"))
async def unban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        await reply.saving(bans.unban(reply.host, admins_server(interaction), player.id))
        await reply.say(
            tr("{name} can play again, and is back on the ladder. Lost seats stay lost.", name=player.mention)
        )


async def suggest_finished(interaction: discord.Interaction, typed: str) -> Choices:
    async def entries() -> list[Entry]:
        async with context_of(interaction).host.db.read() as session:
            match_ids = await ladder.voidable(session, admins_server(interaction), limit=SEARCHED)
            found = await matches.find_many(session, match_ids)
        return match_lookup.match_entries(found, typed)

    return await match_lookup.suggestions(entries())


async def ask_to_void(reply: Reply, user: str) -> None:
    guild_id, user_id = admins_server(reply.interaction), int(user)
    async with reply.host.db.read() as session:
        played = await ladder.voidable(session, guild_id, user_id)
        won = await ladder.unbeaten(session, guild_id, user_id)
        voided = [each for each in won if not await ladder.has_other_contest(session, guild_id, each)]
        entered = await tournaments.entered_by(session, user_id)
    if not played:
        raise Refusal(tr("{name} has no result here to void.", name=f"<@{user_id}>"))
    await reply.show(Job(void_pages.question, user_id, void_pages.Results(played, won, voided, entered)))


async def void_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_all_of(reply.host, admins_server(reply.interaction), int(user)))
    await reply.turn_page(Job(void_pages.matches_voided, count))


async def void_wins_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_wins_of(reply.host, admins_server(reply.interaction), int(user)))
    await reply.turn_page(Job(void_pages.wins_voided, count))
