"""A player's part in a match: `More`, pausing, `/resign` and taking over a seat."""

import discord
from discord import app_commands

from bot.commands import match_lookup, moves
from bot.commands.building import described, for_discord
from bot.commands.reply import Reply, answering
from bot.host import pauses, seats, views
from bot.host.match_view import require_live, require_seat
from bot.messages import seat_controls
from bot.ui.job import Job
from bot.ui.message import Message
from bot.ui.routes import Verb, route
from data.match_model import Player
from words import tr


async def more(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id)
    require_live(view.match)
    await reply.show(Job(seat_controls.menu, view, reply.user_id))


async def _show_menu_again(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id)
    await reply.turn_page(Job(seat_controls.menu, view, reply.user_id))


async def pause(reply: Reply, match_id: int, in_favour: int) -> None:
    await reply.saving(pauses.vote(reply.host, match_id, reply.user_id, in_favour=bool(in_favour)))
    await _show_menu_again(reply, match_id)


async def resume(reply: Reply, match_id: int) -> None:
    await reply.saving(pauses.resume_by_player(reply.host, match_id, reply.user_id))
    await _show_menu_again(reply, match_id)


@app_commands.command(description=described("Give up a match; it asks first"))
@app_commands.describe(match=for_discord(match_lookup.MATCH_HELP))
@app_commands.autocomplete(match=match_lookup.suggest_open)
async def resign(interaction: discord.Interaction, match: str | None = None) -> None:
    async with answering(interaction) as reply:
        if match_id := await match_lookup.find(
            reply, match, lambda found: route(Verb.RESIGN, found.key), leaving=True
        ):
            await ask_to_resign(reply, match_id)


async def ask_to_resign(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id)
    require_live(view.match)
    seat = require_seat(view.match, reply.user_id)
    await reply.turn_page(Job(seat_controls.confirm_resigning, view, seat))


async def confirm_resign(reply: Reply, match_id: int) -> None:
    await reply.saving(seats.resign(reply.host, match_id, reply.user_id))
    await reply.turn_page(Job(seat_controls.resigned, await views.view_of(reply.host, match_id)))


async def never_mind(reply: Reply) -> None:
    await reply.turn_page(Job(Message, tr("Nothing has changed.")))


async def take_over(reply: Reply, match_id: int, seat: int, player: Player) -> None:
    await reply.saving(seats.take_over(reply.host, match_id, seat, player))
    await moves.my_turn(reply, match_id)
