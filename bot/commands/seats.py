"""A player's part in a match: `More`, pausing, `/resign` and taking over a seat."""

import discord
from discord import app_commands

from bot.commands import match_lookup, moves
from bot.commands.reply import Reply, answering
from bot.host import pauses, seats, views
from bot.host.match_view import MatchView, require_live, require_seat
from bot.messages import panels, warnings, wording
from bot.ui.message import Button, Message, in_rows
from bot.ui.routes import Verb, route
from bot.ui.text import listed
from data.match_model import Player
from words import duration


async def more(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id)
    require_live(view.match)
    await reply.show(_menu(reply, view))


def _menu(reply: Reply, view: MatchView) -> Message:
    match, names = view.match, wording.names(view.match)
    seat = match.seat_of(reply.user_id)
    votes = match.standing_votes(view.now)
    lines = [
        panels.heading(view),
        f"{'Rated' if match.rated else 'Unrated'}, with {duration(match.time_limit)} a move.",
    ]
    if event := wording.event(view):
        lines.insert(1, event)
    if votes:
        lines.append(f"In favour of a pause: {listed([names[voter] for voter in votes])}.")
    buttons = [
        Button("Board in words", route(Verb.DESCRIBE, match.key)),
        wording.rules(match),
        *wording.standings(match),
    ]
    if seat is not None:
        by_admin = match.pause is not None and match.pause.by_admin
        buttons += [_pause_button(view, seat)] * (match.table_rules.pause_by_vote and not by_admin)
        buttons.append(Button("Resign", route(Verb.RESIGN, match.key), "danger"))
    elif not match.bars(reply.user_id):
        empty = [
            index
            for index, chair in enumerate(match.seats)
            if match.can_be_taken_over(index) and chair.offered_to in (None, reply.user_id)
        ]
        buttons += [
            Button(f"Take over from {names.plain[index]}", route(Verb.TAKE_OVER, match.key, index))
            for index in empty
        ]
    return Message("\n".join(lines), in_rows(buttons, 2), footer=wording.status_line(view))


def _pause_button(view: MatchView, seat: int) -> Button:
    match, votes = view.match, view.match.standing_votes(view.now)
    if match.pause:
        return Button("Resume", route(Verb.RESUME, match.key), "success")
    if seat in votes:
        return Button("Withdraw my pause", route(Verb.PAUSE, match.key, 0))
    return Button("Agree to pause" if votes else "Ask to pause", route(Verb.PAUSE, match.key, 1))


async def _show_menu_again(reply: Reply, match_id: int) -> None:
    view = await views.view_of(reply.host, match_id)
    await reply.turn_page(_menu(reply, view))


async def pause(reply: Reply, match_id: int, in_favour: int) -> None:
    await reply.saving(pauses.vote(reply.host, match_id, reply.user_id, in_favour=bool(in_favour)))
    await _show_menu_again(reply, match_id)


async def resume(reply: Reply, match_id: int) -> None:
    await reply.saving(pauses.resume_by_player(reply.host, match_id, reply.user_id))
    await _show_menu_again(reply, match_id)


@app_commands.command(description="Give up a match; it asks first")
@app_commands.describe(match=match_lookup.MATCH_HELP)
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
    cost = warnings.cost_of_resigning(view, seat)
    buttons = [
        Button("Resign", route(Verb.RESIGN_CONFIRMED, view.match.key), "danger"),
        Button("Keep playing", route(Verb.NEVER_MIND)),
    ]
    await reply.turn_page(
        Message(f"Resign from **{wording.title(view.match)}**? {cost}. It cannot be undone.", [buttons])
    )


async def confirm_resign(reply: Reply, match_id: int) -> None:
    await reply.saving(seats.resign(reply.host, match_id, reply.user_id))
    await reply.turn_page(Message("You have resigned. `/play` starts a new match."))


async def never_mind(reply: Reply) -> None:
    await reply.turn_page(Message("Nothing has changed."))


async def take_over(reply: Reply, match_id: int, seat: int, player: Player) -> None:
    await reply.saving(seats.take_over(reply.host, match_id, seat, player))
    await moves.my_turn(reply, match_id)
