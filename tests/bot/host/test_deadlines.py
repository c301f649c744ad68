import sqlite3
from contextlib import closing

import pytest
from msgspec import json

from bot.host import admin, deadlines, pauses, seats, turns
from bot.host.desk import Act
from bot.host.loaded_match import load
from bot.host.timer import Timer
from bot.refusal import Refusal
from data import guilds, history, match_model
from data.errors import StoreError
from data.match_model import LOBBY_LIFE, LONGEST_PAUSE
from tests.bot.host.rig import ADA, BO, CY, DAY, GUILD, HOUR, kinds


async def time_left(rig):
    return rig.host.clock.to_wall((await rig.match()).deadline) - rig.time


async def test_one_reminder_goes_to_those_who_have_not_moved(rig):
    await rig.start((ADA, BO, CY))
    await rig.prefer(CY, reminders=False)
    await rig.pick(ADA)
    for _ in range(23):
        await rig.wait(HOUR)
    letters = await rig.deliver()
    assert [kinds(letters, player.id) for player in (ADA, BO, CY)] == [[], ["Reminder"], []]
    await rig.wait(HOUR / 2)
    assert not await rig.deliver()


async def test_a_missed_deadline_plays_a_safe_move_and_tells_the_player_and_the_table(rig):
    await rig.start()
    await rig.pick(ADA)
    letters = await rig.miss()
    assert kinds(letters) == ["missed", "Board"]
    assert kinds(letters, BO.id) == ["missed", "Prompt"]
    assert kinds(letters, ADA.id) == ["Prompt"]
    assert await time_left(rig) == DAY


async def test_three_misses_in_a_row_pass_the_seat_to_the_computer_until_a_press(rig):
    await rig.start()
    for _ in range(3):
        await rig.pick(ADA)
        letters = await rig.miss()
    assert kinds(letters, BO.id) == ["away"]
    assert (await rig.pick(ADA)).stage_over
    await turns.open_panel(rig.host, 1, BO.id)
    assert sorted((await rig.match()).waiting) == [0, 1]
    assert "back" in kinds(await rig.deliver())


async def test_a_move_between_misses_starts_the_count_again(rig):
    await rig.start()
    for played in (False, False, True, False, False):
        await rig.pick(ADA)
        await (rig.pick(BO) if played else rig.miss())
    assert (await rig.match()).seats[1].standing == "playing"


async def test_a_match_that_everyone_has_left_is_closed(rig):
    await rig.start()
    for _ in range(3):
        letters = await rig.miss()
    assert (await rig.match()).status == "closed"
    assert "deserted" in kinds(letters)


@pytest.mark.parametrize("game", ["towers", "horizon"])
async def test_a_deadline_in_mid_turn_keeps_the_unsent_moves_and_ends_the_turn(rig, game):
    await rig.start(game=game)
    loaded = await load(rig.host, 1)
    seat, state = loaded.match.waiting[0], loaded.runner.state
    reversible = (
        a
        for a in loaded.game.legal(state, seat)
        if loaded.game.can_take_back(state, a, loaded.game.apply(state, seat, a)[1])
    )
    action = next(reversible, None) or loaded.game.legal(state, seat)[0]
    await turns.press(rig.host, 1, (ADA, BO)[seat].id, None, lambda *_: Act([action]))
    await rig.miss()
    async with rig.db.read() as session:
        assert bytes((await history.actions(session, 1))[0][1]) == json.encode(action)
    assert (await rig.match()).waiting == [1 - seat]
    assert await rig.replays_to_its_snapshot()


async def test_an_idle_lobby_expires(rig):
    await rig.lobby()
    await rig.wait(LOBBY_LIFE - 1)
    assert (await rig.match()).open
    await rig.wait(1)
    assert (await rig.match()).status == "closed"


async def test_downtime_is_given_back(rig):
    await rig.start()
    await rig.wait(HOUR)
    await rig.crash(down_for=5 * DAY)
    await rig.handle_due()
    assert (await rig.match()).stage == 0
    assert await time_left(rig) == DAY - HOUR


async def test_time_without_the_gateway_is_given_back(rig):
    await rig.start()
    rig.host.clock.stop()
    await rig.wait(3 * DAY)
    rig.host.clock.start()
    assert await time_left(rig) == DAY


async def test_nobody_misses_a_deadline_for_a_board_that_was_never_posted(rig):
    await rig.start()
    await rig.pick(ADA)
    await rig.pick(BO)
    await rig.wait(3 * DAY)
    match = await rig.match()
    assert (match.stage, match.seats[0].misses) == (1, 0)


async def test_a_server_that_removed_the_bot_keeps_its_matches_for_30_days(rig):
    await rig.start()
    await rig.remove_bot(days=29.5)
    await rig.invite_bot()
    assert (await rig.match()).stage == 0
    assert await time_left(rig) == DAY
    await rig.remove_bot(days=30)
    with pytest.raises(Refusal, match="no longer kept"):
        await rig.match()


async def test_quiet_hours_lengthen_the_deadline(rig):
    await rig.prefer(BO, quiet_hours=(22 * 60, 7 * 60))
    await rig.start()
    assert await time_left(rig) == DAY + 9 * HOUR


async def test_a_pause_needs_everyone_and_stops_the_clock_and_the_moves(rig):
    await rig.start()
    await pauses.vote(rig.host, 1, ADA.id, in_favour=True)
    await pauses.vote(rig.host, 1, ADA.id, in_favour=True)
    assert (await rig.match()).pause is None
    await pauses.vote(rig.host, 1, BO.id, in_favour=True)
    await rig.deliver()
    await rig.wait(10 * DAY)
    with pytest.raises(Refusal, match="paused"):
        await rig.pick(ADA)
    await pauses.resume_by_player(rig.host, 1, BO.id)
    assert (await rig.match()).stage == 0
    assert await time_left(rig) == DAY
    assert kinds(await rig.deliver(), ADA.id) == ["Prompt"]


async def test_an_admins_pause_is_lifted_only_by_an_admin_or_by_time(rig):
    await rig.start()
    await admin.pause(rig.host, GUILD, 1)
    with pytest.raises(Refusal, match="admin"):
        await pauses.resume_by_player(rig.host, 1, ADA.id)
    await rig.wait(LONGEST_PAUSE)
    assert (await rig.match()).pause is None


async def test_a_broken_match_holds_up_no_other_and_can_be_cancelled(rig):
    await rig.start()
    await rig.start()
    async with rig.db.write() as session:
        await session.run("UPDATE matches SET snapshot = x'7b7d' WHERE id = 1")
    await rig.wait(DAY)
    assert (await rig.match(2)).stage == 1
    async with rig.db.read() as session:
        assert [problem.match_id for problem in await guilds.problems(session, GUILD)] == [1]
    await admin.cancel(rig.host, GUILD, 1)
    await deadlines.handle_due(rig.host, GUILD, 1)
    assert (await rig.match(1)).status == "closed"


async def test_time_asleep_is_given_back_even_if_the_gateway_drops_first(rig):
    await rig.start()
    timer = Timer(rig.host, heartbeat=30, handlers={})
    rig.time += 2 * DAY
    timer.go_offline()
    rig.host.clock.start()
    assert await time_left(rig) == DAY


async def test_time_in_which_nothing_could_be_saved_is_given_back(rig):
    await rig.start()
    rig.time += HOUR
    with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError):
            await rig.host.clock.beat(rig.db)
    assert await time_left(rig) == DAY


async def test_a_player_who_comes_back_does_not_shorten_an_extension(rig):
    await rig.start()
    for _ in range(3):
        await rig.pick(ADA)
        await rig.miss()
    await admin.extend(rig.host, GUILD, 1, 7 * DAY)
    assert (await turns.open_panel(rig.host, 1, BO.id)).view.match.awaits(BO.id)
    assert await time_left(rig) == 8 * DAY


async def test_a_request_to_pause_is_sent_once_and_lapses(rig):
    await rig.start(limit=7 * DAY)
    for in_favour in (True, False, True):
        await pauses.vote(rig.host, 1, ADA.id, in_favour=in_favour)
    assert kinds(await rig.deliver(), BO.id) == ["pause_asked"]
    await rig.wait(match_model.REQUEST_LIFE)
    await pauses.vote(rig.host, 1, BO.id, in_favour=True)
    assert (await rig.match()).pause is None


async def test_an_away_player_is_told_when_their_seat_is_taken(rig):
    await rig.start()
    for _ in range(3):
        await rig.pick(ADA)
        await rig.miss()
    await seats.take_over(rig.host, 1, 1, CY)
    assert kinds(await rig.deliver(), BO.id) == ["displaced"]


async def test_a_system_clock_that_is_wrong_and_then_corrected_costs_no_time(rig):
    await rig.crash(down_for=-2 * HOUR)
    rig.host.clock.longest_step = 90
    await rig.start(limit=HOUR)
    for step in (60, 2 * HOUR, 60, -3 * HOUR, 60):
        await rig.wait(step)
    assert (await rig.match()).stage == 0 and await time_left(rig) == HOUR - 180
