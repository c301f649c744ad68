"""Looking at matches: `/board` and `/games`."""

from collections.abc import Callable, Sequence

import discord
from discord import app_commands

from bot.commands import match_lookup
from bot.commands.building import described, for_discord
from bot.commands.reply import Reply, answering
from bot.host import views
from bot.host.lobby import lobbies, lobby_terms
from bot.host.match_view import MatchView
from bot.messages import boards, own_matches
from bot.tournaments import entries
from bot.ui.job import Job
from bot.ui.message import Message
from bot.ui.routes import Verb, route
from data import history, matches, places
from engine.record import Frame

INVITATIONS_LISTED = 3


@app_commands.command(description=described("See a match's board, privately"))
@app_commands.describe(match=for_discord(match_lookup.MATCH_HELP))
@app_commands.autocomplete(match=match_lookup.suggest_open)
async def board(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(
            reply, match, lambda found: route(Verb.BOARD, found.key), ended="last_resort"
        ):
            await show_board(reply, match_id)


async def show_board(reply: Reply, match_id: int) -> None:
    await _show(reply, match_id, boards.in_words if await reply.text_only() else boards.drawn)


async def describe(reply: Reply, match_id: int) -> None:
    await _show(reply, match_id, boards.in_words)


async def _show(reply: Reply, match_id: int, write: Callable[[MatchView, Sequence[Frame]], Message]) -> None:
    view = await views.view_of(reply.host, match_id, reply.user_id)
    async with reply.host.db.read() as session:
        frames = await history.frames(session, match_id, view.match.stage - 1, view.match.stage)
    await reply.show(Job(write, view, frames))


@app_commands.command(description=described("List your matches, those waiting for you first"))
async def games(interaction: discord.Interaction) -> None:
    async with answering(interaction) as reply:
        user_id = reply.user_id
        async with reply.host.db.read() as session:
            mine = await matches.seating(session, user_id, open=True)
            mine.sort(key=lambda match: (not match.awaits(user_id), match.status == "lobby", match.deadline))
            seated = [(match, await places.load(session, match.id)) for match in mine]
            invited_to = await matches.inviting(session, user_id)
            joinable = [match for match in invited_to if lobby_terms.has_a_seat_for(match, user_id)]
            invited = [
                (match, await places.load(session, match.id)) for match in joinable[:INVITATIONS_LISTED]
            ]
            entered = await entries.still_in(session, user_id)
        for match in mine:
            if match.status == "lobby":
                await lobbies.show_again(reply.host, match.id)
        downtime = reply.host.clock.to_wall(0.0)
        await reply.show(Job(own_matches.listing, user_id, seated, invited, entered, downtime))
