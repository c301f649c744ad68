"""What `/admin` can do about one person: ban them, let them back, or void all their matches."""

from collections.abc import Collection, Sequence

import discord
from discord import app_commands

from bot.commands import match_lookup, membership
from bot.commands.admission import admins_server
from bot.commands.building import Choices
from bot.commands.context import context_of
from bot.commands.reply import Reply, answering
from bot.games.fitting import lines
from bot.host import admin, bans
from bot.refusal import Refusal
from bot.tournaments import wording
from bot.ui.message import Button, Entry, Message
from bot.ui.routes import Verb, route
from bot.ui.text import counted, listed
from data import ladder, matches, tournaments
from data.tournament_model import Tournament

SEARCHED = 200


@app_commands.command(
    description="Keep a person out of this server's games and ladder, and empty their seats"
)
@app_commands.describe(player="Who")
async def ban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        member = membership.named(player, admins_server(interaction), 0.0)
        await reply.saving(bans.ban(reply.host, member, reply.user_id))
        await reply.say(
            f"{player.mention} is out of this server's games and off its ladder, and new posts leave out "
            "their name. Their results still count, but `/admin void player:` takes their wins away."
        )


@app_commands.command(description="Let a banned person play again")
@app_commands.describe(player="Who")
async def unban(interaction: discord.Interaction, player: discord.User) -> None:
    async with answering(interaction) as reply:
        await reply.saving(bans.unban(reply.host, admins_server(interaction), player.id))
        await reply.say(f"{player.mention} can play again, and is back on the ladder. Lost seats stay lost.")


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
        raise Refusal(f"<@{user_id}> has no result here to void.")
    everything = counted(len(played), "match", "matches")
    choices, buttons = [], []
    if won:
        label = f"Void {everything}" if len(voided) == len(played) else f"Void {counted(len(won), 'win')}"
        buttons.append(Button(label, route(Verb.VOID_WINS, user_id), "danger"))
        moved_up = " Where three or more played, the others move up a place." * (len(voided) < len(won))
        choices.append(
            f"**{label}** takes away what they won.{moved_up} Whoever beat them keeps that win."
            + _titles(entered, voided)
        )
    if len(voided) < len(played):
        label = f"Void all {len(played)}" if won else f"Void {everything}"
        buttons.append(Button(label, route(Verb.VOID_PLAYER, user_id), "plain" if won else "danger"))
        choices.append(
            f"**{label}** is for thrown games: everyone who played them "
            f"loses what they gained there.{_titles(entered, played)}"
        )
    text = lines(f"Void the results of <@{user_id}>, in every season? It cannot be undone.", *choices)
    await reply.show(Message(text, [[*buttons, Button("Keep them", route(Verb.NEVER_MIND))]]))


def _titles(entered: Sequence[Tournament], match_ids: Collection[int]) -> str:
    """A warning about each tournament whose final is among those matches."""
    lost = [wording.title(each) for each in entered if each.final and each.final.match_id in match_ids]
    return f" ⚠️ {listed(lost)} would have no champion." if lost else ""


async def void_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_all_of(reply.host, admins_server(reply.interaction), int(user)))
    text = f"Voided {counted(count, 'match', 'matches')}. The ratings are as they would have been."
    await reply.turn_page(Message(text))


async def void_wins_confirmed(reply: Reply, user: str) -> None:
    count = await reply.saving(admin.void_wins_of(reply.host, admins_server(reply.interaction), int(user)))
    text = f"Voided {counted(count, 'win')}. Every other result stands."
    await reply.turn_page(Message(text))
