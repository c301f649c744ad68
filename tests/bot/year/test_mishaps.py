"""Short stories that the state machine once came upon by chance."""

import asyncio
from itertools import repeat
from unittest.mock import patch

import pytest

from bot.host import privacy
from bot.puzzle import puzzle_posts
from data.errors import Fault, StoreError
from tests.bot.harness import HOUR
from tests.bot.year import actions, invariants, mishaps
from tests.bot.year.world import DAY, open_world


@pytest.fixture
def opening(tmp_path):
    return open_world(1, tmp_path / "year.db")


async def start(world, server, time_limit="7 days"):
    first, second, *_ = server.members
    await world.command(server, first, "play seeker", time_limit=time_limit, seats=2)
    (lobby,) = world.matches(server, "lobby")
    card = world.screen.card(server, lobby)
    await world.press(second, card, card.button("Join"))
    return world.match(lobby.id)


async def test_a_deadline_set_just_before_a_crash_is_corrected_after_it(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        await world.wait(20)
        await actions.play_everywhere(world, north)
        shown = world.screen.board(match).text
        await world.restart(crash=True, down_for=DAY)
        assert world.screen.board(match).text != shown
        invariants.all_is_on_show(world, north)


async def test_what_is_posted_between_two_jumps_that_cancel_out_is_corrected(opening):
    async with opening as world:
        north, _ = world.servers
        world.skew = 3 * DAY
        await start(world, north)
        world.skew = 0
        world.match_time()
        await world.wait(4 * HOUR)
        invariants.all_is_on_show(world, north)


async def test_a_holiday_that_ends_during_an_outage_is_no_longer_shown(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        await world.command(north, match.user_ids[0], "holiday", days=1)
        assert "is away until" in world.screen.board(match).text
        await world.restart(down_for=2 * DAY)
        assert "is away until" not in world.screen.board(match).text


@pytest.mark.parametrize("put_right", [False, True])
async def test_the_puzzle_goes_on_though_a_write_fails_as_the_clock_is_set_back(opening, put_right):
    async with opening as world:
        north, _ = world.servers
        await world.command(north, None, "admin puzzle", channel=north.channel)
        world.facts.puzzles.add(north.id)
        with patch.object(
            puzzle_posts, "_owe_todays", side_effect=StoreError("the disk is full", Fault.DISK_FULL)
        ):
            await mishaps.set_the_clock(world, -40 * DAY)
        if put_right:
            world.env.backend.delete_message(north.channel.id, world.screen.public(north, "🧩")[0].id)
            await mishaps.set_the_clock(world, 0)
        await world.wait(7 * HOUR)
        invariants.all_is_on_show(world, north)


async def test_a_channel_that_is_deleted_while_the_bot_is_down_is_followed(opening):
    async with opening as world:
        north, _ = world.servers
        match, old = await start(world, north), north.channel
        await world.command(north, None, "admin leaderboard")
        north.channel = north.guild.create_text_channel("new")
        await world.env.settle()
        await world.command(north, None, "admin channel", channel=north.channel)
        doomed = [each.id for each in (*old.threads, old)]
        await world.restart(while_down=lambda: list(map(world.env.backend.delete_channel, doomed)))
        assert world.screen.board(match) and world.screen.public(north, r"### 🏆 .*\(live\)")


async def test_a_channel_that_is_deleted_while_nothing_can_be_saved_is_followed(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        world.failing_writes = repeat(True)
        await mishaps.delete_the_channel(world, north)
        await mishaps.mend_and_settle(world, north)
        assert world.screen.board(match)


@pytest.mark.parametrize("crash", [False, True])
async def test_a_post_that_went_out_unrecorded_and_has_changed_since_is_corrected(opening, crash):
    async with opening as world:
        north, _ = world.servers
        world.failing_writes = (bool(world.screen.public(north, "## 🏆")) for _ in repeat(None))
        await world.command(north, None, "tournament create", game="seeker", name="Cup")
        (post,) = world.screen.public(north, "## 🏆")
        world.failing_writes = iter(())
        if crash:
            await world.restart(crash=True, down_for=HOUR)
        await world.press(next(iter(north.members)), post, post.button("Sign up"))
        await world.wait(300)
        (post,) = world.screen.public(north, "## 🏆")
        assert "Signed up (1)" in post.text


async def test_someone_whose_erasure_is_cut_short_is_neither_invited_nor_written_to(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        stays, leaves = match.user_ids
        await world.command(north, stays, "play towers", friend=north.members[leaves])
        world.screen.changes.clear()
        with world.env._bot_scope():
            await privacy.begin_forgetting(world.host, leaves)
        await world.env.settle()
        await world.command(north, None, "admin extend", match=str(match.id), by="1h")
        sent = [change.post for change in world.screen.changes]
        assert any("Towers" in post.text for post in sent)
        assert not [post for post in sent if post.reader == leaves]
        assert f"<@{leaves}>" not in world.screen.card(north, world.matches(north, "lobby")[0]).text


async def test_a_board_that_is_held_edits_no_panel_until_it_goes(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        north.refusal = ("POST", 403, 50013)
        await actions.play_everywhere(world, north)
        world.screen.changes.clear()
        await world.wait(5 * HOUR)
        assert not [change for change in world.screen.changes if change.before and not change.post.public]
        north.refusal = None
        await world.command(north, None, "admin status")
        assert world.when(world.match(match.id).deadline) == pytest.approx(world.now() + 7 * DAY, abs=5)
        invariants.all_is_on_show(world, north)


async def test_a_holiday_that_ends_in_a_paused_match_edits_nothing(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        await world.command(north, match.user_ids[0], "holiday", days=1)
        await world.command(north, None, "admin pause", match=str(match.id))
        world.screen.changes.clear()
        await world.wait(2 * DAY)
        assert not world.screen.changes


async def test_a_deleted_thread_leaves_its_match_one_card(opening):
    async with opening as world:
        north, _ = world.servers
        match = await start(world, north)
        await mishaps.delete_a_thread(world, north)
        (card,) = world.screen.public(north, "## Seeker of Spells #1")
        assert card.id == world.screen.board(match).channel_id


async def test_a_table_that_opens_during_a_holiday_sends_each_panel_once(opening):
    async with opening as world:
        north, _ = world.servers
        await world.command(north, None, "tournament create", game="seeker", name="Cup")
        (post,) = world.screen.public(north, "## 🏆")
        for user_id in north.members:
            await world.press(user_id, post, post.button("Sign up"))
        await world.command(north, user_id, "holiday", days=1)
        world.screen.changes.clear()
        await world.command(north, None, "tournament start")
        sent = [change for change in world.screen.changes if change.post.reader == user_id]
        assert sent and not any(change.before for change in sent)


async def test_stopping_waits_for_a_press_that_is_being_answered(opening):
    async with opening as world:
        unanswered = world.env.bot.context.unanswered
        unanswered[1] = 1
        asyncio.get_running_loop().call_later(0.1, unanswered.clear)
        await world.env.bot.shut_down()
        assert not unanswered


async def test_a_late_first_board_mentions_nobody_whose_erasure_has_begun(opening):
    async with opening as world:
        north, _ = world.servers
        north.refusal = ("POST", 503, 0)
        match = await start(world, north)
        stays, leaves = match.user_ids
        with world.env._bot_scope():
            await privacy.begin_forgetting(world.host, leaves)
        north.refusal = None
        await world.command(north, None, "admin status")
        assert world.screen.board(match).text.startswith(f"<@{stays}>\n")


async def test_the_last_starter_to_leave_is_not_told_that_it_costs_rating(opening):
    async with opening as world:
        north, _ = world.servers
        first, second, last, *_ = north.members
        await world.command(north, first, "play seeker", seats=3)
        card = world.screen.card(north, world.match(1))
        for user_id in (second, last):
            await world.press(user_id, card, card.button("Join"))
        await actions.play_everywhere(world, north)
        for user_id in (first, second):
            question = await world.command(north, user_id, "resign")
            assert "and lose rating" in question.text
            await world.press(user_id, question, question.button("Resign"))
            if user_id == first:
                await actions.take_over(world, north)
        assert "Your rating stays as it is" in (await world.command(north, last, "resign")).text
