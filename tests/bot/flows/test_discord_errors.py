"""What the bot does about each of Discord's errors, and about its own disk."""

from itertools import pairwise
from unittest import mock

import discord
import pytest

from bot.delivery import dispatcher
from bot.delivery.sender import Sender
from bot.host import servers
from bot.messages import panels
from data import outbox
from data.errors import Fault, StoreError
from tests.bot.harness import HOUR, RETRY, directions, labels, text


async def match_at_last_pick(club, **options):
    ada, bo = club.players(2)
    await club.start([ada, bo], **options)
    await ada.pick()
    return ada, bo, f"/channels/{club.thread.id}/messages"


@pytest.mark.parametrize("code", [50007, 50278, 20026])
async def test_a_player_who_cannot_be_dmed_is_mentioned_instead(opening, code):
    async with opening() as club:
        ada, bo, _ = await match_at_last_pick(club)
        club.fail("POST", f"/channels/{ada.user.dm_channel.id}/messages", code)
        await bo.pick()
        mention = club.thread.history()[-1]
        assert mention.content == f"<@{ada.id}> Your move: Seeker of Spells #1, Round 2"
        assert directions(await ada.click(mention, "My turn"))


@pytest.mark.parametrize("code", [40333, 50001, 0])
async def test_a_dm_refused_for_another_reason_is_tried_again(opening, code):
    async with opening() as club:
        ada, bo, _ = await match_at_last_pick(club)
        club.fail("POST", f"/channels/{ada.user.dm_channel.id}/messages", code)
        await bo.pick()
        await club.env.advance_time(RETRY + 1)
        assert "Round 2" in text(ada.panel) and directions(ada.panel)
        assert not any("Your move" in each.content for each in club.thread.history())


@pytest.mark.parametrize("code", [40333, 0])
async def test_a_dm_that_is_refused_again_and_again_becomes_a_mention_and_closes_no_dms(opening, code):
    async with opening() as club:
        ada, bo, _ = await match_at_last_pick(club)
        dms = f"/channels/{ada.user.dm_channel.id}/messages"
        club.fail("POST", dms, code, times=None)
        await bo.pick()
        await club.env.advance_time(10 * RETRY)
        assert club.thread.history()[-1].content.startswith(f"<@{ada.id}> Your move")
        tries = len(club.requests("POST", dms))
        await club.env.advance_time(HOUR)
        assert len(club.requests("POST", dms)) == tries
        assert "DMs: on" in text(await ada.slash("preferences"))


async def test_a_refused_dm_is_tried_for_longer_in_a_match_that_has_no_thread(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        club.fail("POST", f"/channels/{ada.user.dm_channel.id}/messages", 0, times=8)
        await ada.slash("play seeker", "dm")
        await club.env.advance_time(HOUR)
        assert directions(ada.panel)


async def test_a_board_that_cloudflare_blocks_is_sent_again_and_blamed_on_no_permission(opening):
    async with opening() as club:
        _, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 40333)
        await bo.pick()
        await club.env.advance_time(RETRY + 1)
        assert len(club.boards) == 2
        assert "40333" not in text(await club.admin().slash("admin status"))


async def test_while_dms_open_too_fast_a_player_is_mentioned_once_and_then_gets_the_dm(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        club.fail("POST", "/users/@me/channels", 40003, status=400, times=12)
        await club.start([ada], computers=1, time_limit="1h")
        deadline = (await club.match()).deadline
        await club.env.advance_time(HOUR - 60)
        assert sum(each.content.startswith(f"<@{ada.id}> Your move") for each in club.thread.history()) == 1
        assert directions(ada.dms[0]) and (await club.match()).deadline == deadline


@pytest.mark.parametrize("code", [50001, 50013])
async def test_a_lost_permission_holds_the_post_and_stops_the_clock(opening, code):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club, time_limit="1h")
        club.fail("POST", posts, code, times=None)
        await bo.pick()
        assert "/admin status" in ada.panel.content
        await club.env.advance_time(5 * HOUR)
        club.mend()
        assert "Send Messages" in text(await club.admin().slash("admin status"))
        match = await club.match()
        assert (match.stage, len(club.boards)) == (1, 2)
        assert match.deadline - club.host.clock.now() == pytest.approx(HOUR, abs=30)


async def test_play_names_the_permission_that_is_missing(opening):
    async with opening() as club:
        bare = club.guild.create_text_channel(
            "bare", overwrites={club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
        )
        await club.env.settle()
        assert "Attach Files" in text(await club.player("Ada").slash("play seeker", bare))


async def test_a_held_match_holds_up_no_other(opening):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 50013, times=None)
        await bo.pick()
        await club.start([ada, bo])
        await ada.pick()
        await bo.pick()
        assert len(club.boards) == 2


async def test_a_deleted_thread_is_made_again_with_the_board(opening):
    async with opening() as club:
        _, bo, _ = await match_at_last_pick(club)
        old = club.thread.id
        club.env.backend.delete_channel(old)
        await club.env.settle()
        assert club.thread.id != old
        assert len(club.boards) == 1
        await bo.pick()
        assert len(club.boards) == 2
        assert str(club.thread.id) in bo.panel.content


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_match_whose_channel_is_gone_waits_for_another(opening, code):
    async with opening() as club:
        _, bo, posts = await match_at_last_pick(club)
        for path in (posts, f"/channels/{club.channel.id}/messages"):
            club.fail("POST", path, code, status=404, times=None)
        await bo.pick()
        mod, club.channel = club.admin(), club.guild.create_text_channel("new")
        await club.env.settle()
        assert "/admin channel" in text(await mod.slash("admin status"))
        await mod.slash("admin channel", channel=club.channel)
        assert len(club.boards) == 1
        assert "Round 1" in text(club.boards[0])


async def test_a_board_that_was_deleted_is_posted_afresh(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        club.fail("PATCH", f"/channels/{club.thread.id}/messages/*", 10008, status=404)
        await ada.pick()
        assert len(club.boards) == 2
        assert "Waiting for **Bo** ·" in club.boards[-1].content


async def test_an_archived_thread_is_revived(opening):
    async with opening() as club:
        _, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 50083, status=400)
        await bo.pick()
        assert club.requests("PATCH", f"/channels/{club.thread.id}")[0].json == {"archived": False}
        assert len(club.boards) == 2


async def test_a_locked_thread_gives_way_to_its_channel(opening):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 160005, times=None)
        await bo.pick()
        (board,) = [message for message in club.channel.history() if "My turn" in labels(message)]
        assert directions(await ada.click(board, "My turn"))


@pytest.mark.parametrize("code", [160006, 160007])
async def test_with_too_many_threads_the_channel_is_used(opening, code):
    async with opening() as club:
        club.fail("POST", "/channels/*/threads", code, status=400)
        await club.start(club.players(2))
        assert not club.channel.threads
        assert "My turn" in labels(club.channel.history()[-1])


@pytest.mark.parametrize("code", [10062, 40060, 50027])
async def test_a_move_whose_interaction_is_lost_is_kept_and_confirmed_by_dm(opening, code):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        club.fail("POST", "/interactions/*", code, status=404)
        club.fail("PATCH", "/webhooks/*", code, status=401 if code == 50027 else 404, times=None)
        await ada.user.click(ada.panel, label=directions(ada.panel)[0])
        assert (await club.match()).waiting == [1]
        assert "You picked **North**" in ada.panel.content


@pytest.mark.parametrize("code", [200000, 200001])
async def test_a_post_that_automod_blocks_goes_again_without_names(opening, real_pictures, code):
    async with opening() as club:
        _, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, code, status=400)
        await bo.pick()
        assert "Player 1" in text(club.boards[1])
        assert "Ada" not in text(club.boards[1]) + club.boards[1].attachments[0].description


async def test_an_invalid_body_is_logged_and_blocks_nothing(opening):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 50035, status=400)
        await bo.pick()
        assert "Match 1" in club.errors.pop().getMessage()
        await ada.pick()
        await bo.pick()
        assert "Round 2" in text(club.boards[-1])


async def test_after_an_outage_the_boards_arrive_in_order_and_once(opening):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club)
        club.fail("POST", posts, 0, status=503, times=None)
        for player in (bo, ada, bo):
            await player.pick()
        club.mend()
        await club.env.advance_time(RETRY)
        assert [text(board).split("\n")[0] for board in club.boards[1:]] == ["**Round 1**", "**Round 2**"]


async def test_a_removed_bot_stops_the_clock_until_it_is_invited_again(opening):
    async with opening() as club:
        _, bo, _ = await match_at_last_pick(club, time_limit="1h")
        await club.lose_server()
        await club.env.advance_time(10 * HOUR)
        await bo.pick()
        assert len(club.boards) == 1
        await club.regain_server()
        assert len(club.boards) == 2
        assert not any(seat.misses for seat in (await club.match()).seats)


async def test_on_a_full_disk_the_player_is_told_that_the_move_was_not_saved(opening):
    async with opening() as club:
        _, bo, _ = await match_at_last_pick(club)
        async with club.db.write() as session:
            await session.run(
                "CREATE TRIGGER ballast AFTER INSERT ON frames"
                " BEGIN INSERT INTO meta VALUES ('x', zeroblob(9e6)); END"
            )
            await session.run("PRAGMA max_page_count = 1000")
        answer = await bo.pick()
        assert "**not saved**. The disk is full." in answer.content
        assert (await club.match()).stage == 0
        async with club.db.write() as session:
            await session.run("DROP TRIGGER ballast")
        await bo.pick()
        assert len(club.boards) == 2


async def test_a_store_fault_at_start_up_does_not_leave_the_bot_mute(opening, monkeypatch):
    async with opening() as club:
        _, bo, _ = await match_at_last_pick(club)
        monkeypatch.setattr(
            servers, "reconcile", mock.AsyncMock(side_effect=StoreError("the disk is full", Fault.DISK_FULL))
        )
        await club.restart()
        await bo.pick()
        assert len(club.boards) == 2


async def test_a_quarantine_is_the_hosts_to_mend_and_closes_nobodys_dms(opening, caplog):
    async with opening() as club:
        ada, bo, _ = await match_at_last_pick(club)
        club.fail("POST", f"/channels/{ada.user.dm_channel.id}/messages", 20026)
        await bo.pick()
        assert "quarantined" in caplog.text and "quarantined" in text(
            await club.admin().slash("admin status")
        )
        assert "DMs: on" in text(await ada.slash("preferences"))


async def test_a_server_that_is_unavailable_costs_nobody_time(opening):
    async with opening() as club:
        await match_at_last_pick(club, time_limit="30m")
        await club.lose_server(unavailable=True)
        await club.env.advance_time(HOUR + 20 * 60)
        await club.regain_server()
        match = await club.match()
        assert match.stage == 0 and match.deadline - club.host.clock.now() == pytest.approx(HOUR / 2, abs=30)


async def test_a_long_pause_keeps_its_thread_from_being_archived(opening):
    async with opening() as club:
        await match_at_last_pick(club)
        await club.admin().slash("admin pause", match="1")
        await club.env.advance_time(13 * 24 * HOUR)
        times = [each.created_at for each in club.thread.history()] + [club.env.now()]
        assert max(later - earlier for earlier, later in pairwise(times)).days < 7
        assert (await club.match()).pause


async def test_a_full_disk_is_met_with_ever_longer_waits(opening):
    async with opening() as club:
        ada, bo, posts = await match_at_last_pick(club)
        with mock.patch.object(outbox, "remove", side_effect=StoreError("the disk is full", Fault.DISK_FULL)):
            await bo.pick()
            before = len(club.requests("POST", posts))
            await club.env.advance_time(30 * RETRY)
            assert len(club.requests("POST", posts)) - before <= 12
        await club.env.advance_time(3 * RETRY)
        assert "Round 2" in text(ada.panel)


async def test_a_dm_that_cannot_be_written_becomes_a_mention(opening):
    async with opening() as club:
        _, bo, _ = await match_at_last_pick(club)
        with mock.patch.object(panels, "panel", side_effect=ZeroDivisionError):
            await bo.pick()
        assert sum("Your move" in each.content for each in club.thread.history()) == 2
        assert len(club.errors) == 3
        club.errors.clear()


async def test_a_dm_whose_workers_all_die_is_tried_again(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        with mock.patch.object(panels, "panel", side_effect=ChildProcessError):
            await ada.slash("play seeker", "dm")
        await club.env.advance_time(RETRY)
        assert directions(ada.panel)


async def test_edits_give_way_while_the_bot_is_busy_and_are_made_afterwards(opening, monkeypatch):
    monkeypatch.setattr(dispatcher, "LOOK_AGAIN", RETRY)
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        for load, edits, waiting in ((0.9, 0, [2, 2]), (0.5, 1, [2, 1]), (0.1, 2, [0, 1])):
            monkeypatch.setattr(Sender, "load", load)
            if load == 0.9:
                for player in (ada, bo, ada):
                    await player.pick()
            await club.env.advance_time(RETRY + 1)
            assert (
                sum(f"/{club.thread.id}/messages/" in each.path for each in club.requests("PATCH")) == edits
            )
            statuses = [board.content.partition("Waiting for")[2] for board in club.boards]
            assert [status.count("**") // 2 for status in statuses] == waiting
