"""Seats that change hands: resigning, coming back, being replaced and taking over."""

from bot.host import endings, flow, holiday_clock, pauses
from bot.host.host import Host
from bot.host.loaded_match import LoadedMatch, edit
from bot.host.lobby import seating
from bot.host.match_view import Unplayable, require_live, require_seat
from bot.refusal import Refusal
from data.letters import Notice
from data.match_model import Player, Standing
from words import tr


async def resign(host: Host, match_id: int, user_id: int) -> None:
    async with edit(host, match_id) as loaded:
        require_live(loaded.match)
        seat = require_seat(loaded.match, user_id)
        if loaded.match.resigning_is_a_loss:
            endings.note_against_computers(loaded, user_id, won=False)
        await give_up(loaded, seat)


async def give_up(loaded: LoadedMatch, seat: int) -> None:
    try:
        empty(loaded, seat, "resigned")
    except Unplayable:
        endings.close(loaded, "deserted")
        return
    loaded.tell("resigned", seat)
    await _carry_on(loaded)


async def replace(loaded: LoadedMatch, user_id: int, admin_id: int, successor_id: int | None) -> None:
    """Hand a seat to the computer, and offer it to one person or to anyone. The admin may not have it."""
    require_live(loaded.match)
    match = loaded.match
    seat = match.seat_of(user_id)
    if seat is None:
        raise Refusal(tr("That person has no seat in this match. `/admin list` shows who has."))
    if successor_id and not match.table_rules.take_over:
        raise Refusal(tr("Nobody can take over a seat at this table: leave `successor` out."))
    if successor_id == admin_id:
        raise Refusal(tr("You cannot give yourself a seat, since you would see its hand: name someone else."))
    if successor_id and (successor_id in match.user_ids or match.bars(successor_id)):
        raise Refusal(tr("That person has already had a part in this match: name someone else."))
    loaded.send(seat, Notice("replaced"))
    try:
        empty(loaded, seat, "vacant")
    except Unplayable:
        endings.close(loaded, "cancelled")
        return
    match.seats[seat].offered_to = successor_id
    match.barred.append(admin_id)
    loaded.tell("replaced", seat)
    await _carry_on(loaded)


async def take_over(host: Host, match_id: int, seat: int, player: Player) -> None:
    async with host.locks["person", player.id], edit(host, match_id) as loaded:
        require_live(loaded.match)
        match = loaded.match
        if match.seat_of(player.id) is not None:
            raise Refusal(tr("You already have a seat in this match: press **My turn** to play it."))
        if not match.table_rules.take_over:
            raise Refusal(tr("Nobody can take over a seat at this table. Start your own with `/play`."))
        if match.bars(player.id):
            raise Refusal(tr("You have already had a part in this match. Start another with `/play`."))
        if not 0 <= seat < len(match.seats) or not match.seats[seat].abandoned:
            raise Refusal(tr("That seat is being played again. Start a match of your own with `/play`."))
        chair = match.seats[seat]
        if chair.offered_to not in (None, player.id):
            raise Refusal(tr("That seat is kept for someone else. Start a match of your own with `/play`."))
        async with host.db.read() as session:
            await seating.admit(host, session, loaded, player.id)
        if chair.user_id is not None:
            loaded.send(seat, Notice("displaced"))
        empty(loaded, seat, "playing")
        chair.taken_at, chair.username = match.stage, player.username
        chair.user_id, chair.name, chair.left_by, chair.offered_to = player.id, player.name, None, None
        seating.introduce(loaded, chair, player.id)
        loaded.tell("took_over", seat)
        await _sit_down(loaded, seat)


async def come_back(loaded: LoadedMatch, seat: int) -> None:
    chair = loaded.match.seats[seat]
    chair.standing, chair.misses = "playing", 0
    loaded.runner.overdue.discard(seat)
    loaded.tell("back", seat)
    await _sit_down(loaded, seat)


async def _sit_down(loaded: LoadedMatch, seat: int) -> None:
    if loaded.match.pause and loaded.match.pause.for_successor:
        loaded.match.pause = None
    await flow.play_on(loaded, seat)


def empty(loaded: LoadedMatch, seat: int, standing: Standing) -> None:
    match, chair = loaded.match, loaded.match.seats[seat]
    if chair.user_id is not None:
        match.barred.append(chair.user_id)
        chair.left_by = chair.user_id
    holiday_clock.wait(match, {}, loaded.clock.now())
    chair.user_id, chair.standing, chair.misses, chair.misses_in_all, chair.waited = None, standing, 0, 0, 0
    match.pause_votes = [voter for voter in match.pause_votes if voter != seat]
    loaded.runner.change_hands(seat)


async def _carry_on(loaded: LoadedMatch) -> None:
    if not endings.stop_if_deserted(loaded):
        await flow.play_on(loaded)
        pauses.count_votes(loaded)
