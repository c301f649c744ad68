"""A server's own posts and times outlast what a match's do: deletions, refusals, outages, wrong clocks."""

import re

import pytest

from bot.delivery.sender import Sender
from tests.bot.flows.mishaps import (
    delete_channel,
    in_words,
    new_channel,
    play_a_rated_game,
    public,
    set_clock,
    stay_down,
)
from tests.bot.flows.test_looking_back import resign
from tests.bot.flows.test_puzzle import past_midnight, solve
from tests.bot.flows.test_tournaments import panel_for, post_of, sign_up
from tests.bot.harness import HOUR, labels, text
from tests.bot.host.rig import DAY

pytestmark = pytest.mark.usefixtures("no_pictures", "slow_waves")


def starts_in(club):
    """The seconds until the start that the sign-up shows."""
    return int(re.search(r"It starts <t:(\d+)", text(post_of(club)))[1]) - club.host.clock.wall()


@pytest.mark.parametrize("started", [False, True])
async def test_a_tournament_follows_its_deleted_channel_and_can_be_cancelled_there(opening, started):
    async with opening() as club:
        mod, (ada, *_) = await sign_up(club, 4)
        if started:
            await mod.slash("tournament start")
        old, club.channel = club.channel, await new_channel(club, "new")
        await delete_channel(club, old)
        await mod.slash("admin channel", channel=club.channel)
        assert "Winter Cup" in text(post_of(club)) and len(club.channel.threads) == started
        assert "Winter Cup" in text(await ada.slash("tournament standings"))
        await mod.click(await mod.slash("tournament cancel"), "Cancel it")
        assert "Cancelled by an organiser" in text(post_of(club))
        assert "is open" in text(await mod.slash("tournament create", game="seeker", name="Winter Cup"))


async def test_a_tournament_with_no_channel_to_go_to_waits_and_can_still_be_cancelled(opening):
    async with opening() as club:
        mod, _ = await sign_up(club, 2, starts_in="2h")
        old, club.channel = club.channel, await new_channel(club, "new")
        await delete_channel(club, old)
        await club.env.advance_time(5 * HOUR)
        assert "`/admin channel`" in text(mod.dms[-1])
        await mod.click(await mod.slash("tournament cancel"), "Cancel it")
        assert "is open" in text(await mod.slash("tournament create", game="seeker", name="Winter Cup"))


async def test_the_live_leaderboard_the_puzzle_and_podiums_follow_a_deleted_channel(opening):
    async with opening() as club:
        (ada, bo), mod, old = await in_words(*club.players(2)), club.admin(), await new_channel(club, "old")
        await play_a_rated_game(club, ada, bo)
        await mod.slash("admin leaderboard", old)
        await mod.slash("admin puzzle", channel=old)
        await mod.slash("admin monthly-seasons", old, on=True)
        await delete_channel(club, old)
        await mod.slash("admin channel", channel=club.channel)
        (board,), (_,) = public(club.channel, "(live)"), public(club.channel, "Puzzle for")
        assert "`1st` Bo" in board.content
        await past_midnight(club)
        assert len(public(club.channel, "Puzzle for")) == 2
        await stay_down(club, 31 * DAY)
        assert len(public(club.channel, "Season 1 is over")) == 1
        assert "February 2026" in text(club.fresh(board))


async def test_a_podium_follows_a_channel_in_which_nothing_else_stood(opening):
    async with opening() as club:
        (ada, bo), mod, old = await in_words(*club.players(2)), club.admin(), await new_channel(club, "old")
        await play_a_rated_game(club, ada, bo)
        await mod.slash("admin monthly-seasons", old, on=True)
        await delete_channel(club, old)
        await stay_down(club, 31 * DAY)
        await club.env.advance_time(2 * HOUR)
        await mod.slash("admin channel", channel=club.channel)
        assert len(public(club.channel, "Season 1 is over")) == 1


async def test_a_deleted_sign_up_or_puzzle_comes_back_though_nobody_does_anything(opening):
    async with opening() as club:
        mod, _ = await sign_up(club, 1)
        await mod.slash("admin puzzle", channel=club.channel)
        for wait in (6 * 60, 6 * 60):
            for post in (post_of(club), *public(club.channel, "Puzzle for")):
                club.env.backend.delete_message(club.channel.id, post.id)
            await club.env.advance_time(wait)
            assert len(public(club.channel, "Signed up (1)")) == len(public(club.channel, "Puzzle for")) == 1
        await club.player("Bo").click(post_of(club), "Sign up")
        assert "Signed up (2)" in text(post_of(club))


async def test_a_champion_is_announced_once_posting_is_allowed_again(opening):
    async with opening() as club:
        mod, (ada, *others) = await sign_up(club, 4)
        await mod.slash("tournament start")
        await club.play_a_round([ada, *others])
        club.fail("POST", f"/channels/{club.channel.id}/messages", 50013, times=None)
        for player in others:
            await resign(player)
        await club.env.advance_time(DAY)
        await club.restart()
        await club.env.advance_time(DAY)
        assert not public(club.channel, f"<@{ada.id}>")
        assert len(club.requests("POST", f"/channels/{club.channel.id}/messages")) < 70
        club.mend()
        await club.env.advance_time(HOUR + 1)
        (announcement,) = public(club.channel, f"<@{ada.id}>")
        assert "champion" in announcement.content.lower()


async def test_a_tournament_that_may_not_make_threads_backs_off_and_then_goes_on(opening):
    async with opening() as club:
        mod, _ = await sign_up(club, 6, table_size=2, heats=2)
        club.fail("POST", "/channels/*/threads", 50013, times=None)
        await mod.slash("tournament start")
        await club.env.advance_time(3 * HOUR)
        before = len(club.requests("POST"))
        await club.env.advance_time(3 * HOUR)
        assert len(club.requests("POST")) - before == 3 * 4, "once an hour for each of the first four tables"
        assert "Create Public Threads" in text(mod.dms[-1])
        club.mend()
        await club.env.advance_time(HOUR + 600)
        assert len(club.channel.threads) == 6


@pytest.mark.parametrize("step", [3 * HOUR, -3 * HOUR, "down"])
async def test_a_two_hour_sign_up_lasts_two_hours_whatever_the_clock_does(opening, often, step):
    async with opening() as club:
        await sign_up(club, 4, starts_in="2h")
        if step == "down":
            await stay_down(club, 3 * HOUR)
        else:
            set_clock(club, step)
        await club.env.advance_time(HOUR)
        assert starts_in(club) == pytest.approx(HOUR, abs=often + 1)
        await club.env.advance_time(HOUR - 1)
        assert "Sign up" in labels(post_of(club))
        await club.env.advance_time(often + 2)
        assert len(club.channel.threads) == 1


async def test_a_clock_that_is_set_back_over_midnight_posts_no_puzzle_twice(opening, often):
    async with opening() as club:
        await stay_down(club, DAY - HOUR)
        await club.admin().slash("admin puzzle", channel=club.channel)
        await club.env.advance_time(HOUR + 60)
        posts = [text(each) for each in public(club.channel, "Puzzle for")]
        set_clock(club, -HOUR)
        await club.env.advance_time(2 * HOUR)
        assert len(posts) == 2 and [text(each) for each in public(club.channel, "Puzzle for")] == posts


@pytest.mark.parametrize(("down", "streak"), [(True, 2), (False, 1)])
async def test_a_puzzle_streak_outlasts_a_day_that_the_bot_missed_and_no_other(opening, down, streak):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        await club.admin().slash("admin puzzle", channel=club.channel)
        await solve(ada, await ada.slash("puzzle"))
        await club.env.advance_time(23 * HOUR)
        await (stay_down(club, 26 * HOUR) if down else club.env.advance_time(26 * HOUR))
        assert f"Streak {streak}" in text(await solve(ada, await ada.slash("puzzle")))
        await past_midnight(club)
        assert f"**{streak} day" in text(public(club.channel, "Puzzle for")[-1])


@pytest.mark.parametrize("by_hand", [False, True])
async def test_an_entrant_who_has_left_the_server_is_withdrawn_at_the_draw(opening, by_hand):
    async with opening() as club:
        mod, (gone, *others) = await sign_up(club, 5, starts_in="2h")
        club.guild.remove_member(gone.member)
        await (mod.slash("tournament start") if by_hand else club.env.advance_time(2 * HOUR + 1))
        assert sorted((await club.match()).user_ids) == [each.id for each in others]
        assert not gone.dms and "Ada" not in text(post_of(club))


@pytest.mark.parametrize(("load", "refused"), [(0.0, True), (0.6, False)])
async def test_a_move_by_dm_days_after_leaving_is_refused_unless_requests_are_short(
    opening, monkeypatch, load, refused
):
    async with opening() as club:
        ada, bo = await in_words(*club.players(2))
        await club.start([ada, bo], time_limit="7 days")
        await club.play_a_round([bo, ada])
        club.guild.remove_member(bo.member)
        await club.env.advance_time(5 * DAY)
        monkeypatch.setattr(Sender, "load", load)
        assert ("no longer in that server" in text(await bo.pick())) == refused
        assert (await club.match()).awaits(bo.id) == refused


async def test_an_idle_server_is_sent_nothing(opening):
    async with opening() as club:
        mod, (ada, bo) = await sign_up(club, 2, starts_in="7 days")
        await play_a_rated_game(club, ada, bo)
        await mod.slash("admin leaderboard")
        await mod.slash("admin season")
        before = len(club.env.http_requests)
        await club.env.advance_time(3 * DAY)
        await club.restart()
        await club.env.advance_time(3 * DAY)
        made = [each.method for each in club.env.http_requests[before:] if "/channels/" in each.path]
        assert set(made) == {"GET"} and len(made) <= 6 * 4 + 8, "only a look at the sign-up, every six hours"


async def test_an_hours_hold_tells_an_admin_and_the_waiting_players_once_what_to_mend(opening):
    def warnings(person):
        return [dm.content for dm in person.dms if "have been held" in dm.content]

    async with opening() as club:
        (ada, bo, cy), mod = await in_words(*club.players(3)), club.admin()
        await mod.slash("admin status")
        await club.start([cy], computers=1, time_limit="7 days")
        await club.start([ada, bo])
        club.fail("POST", f"/channels/{club.thread.id}/messages", 50013, times=None)
        await club.play_a_round([ada, bo])
        await club.env.advance_time(HOUR - 60)
        assert not any(map(warnings, (ada, bo, mod)))
        await club.env.advance_time(120)
        assert all(map(warnings, (ada, bo, mod)))
        await club.restart()
        await mod.slash("admin status")
        await club.env.advance_time(8 * HOUR)
        assert [len(warnings(each)) for each in (ada, bo, cy, mod)] == [1, 1, 0, 1]
        assert "Ask an admin" in warnings(ada)[0] and "To mend it" in warnings(mod)[0]
        for person in (ada, mod):
            assert all(words in warnings(person)[0] for words in ("**Club**", "Send Messages", "<#"))
        club.mend()
        await mod.slash("admin status")
        club.fail("POST", f"/channels/{club.thread.id}/messages", 50013, times=None)
        for player in (ada, bo):
            await player.pick(panel_for(player, 2))
        await club.env.advance_time(HOUR + 60)
        assert len(warnings(mod)) == 2, "a new hold is news"
