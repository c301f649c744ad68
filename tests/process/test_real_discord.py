"""Where real Discord differs from simcord: rate limits, flags, mentions and error codes."""

import asyncio
import os
import sqlite3
import ssl
from contextlib import closing
from unittest import mock

import aiohttp
import pytest

from bot.delivery import discord_errors
from bot.process import CHECKED_UP_TO, StartupError, Unreachable, _connect
from data.backup import copy_database
from data.outbox import THREAD
from data.schema import migrate
from tests.loopback.faults import CHANNEL_BAN, GLOBAL_BAN, LOST, RESET
from tests.loopback.party import Party
from tests.loopback.people import offers
from tests.loopback.world import SILENT
from tests.process.test_interruptions import everyone_is_asked, play_round


async def test_a_second_match_in_a_channel_gets_its_thread_at_once(discord, bot, party):
    await bot.start()
    await party.start()
    second = Party(party.people[::-1], party.channel)
    await asyncio.wait_for(second.start(), 25)
    assert second.thread is not party.thread and discord.routes.refused == 0


async def test_thread_posts_are_silent_and_keep_their_mentions_and_alt_text(bot, party):
    await bot.start()
    await party.start()
    await play_round(party)
    await party.world.until(lambda: "Waiting for" not in party.boards[0].content)
    assert all(post.flags & SILENT for post in party.thread.seen_by())
    assert party.boards[0].mentions == [person.user.id for person in party.people]
    assert party.boards[1].embeds[0]["image"]["description"] == party.boards[1].attachments[0]["description"]


async def test_an_invitation_from_a_thread_is_loud_and_outlives_an_edit(discord, bot, party):
    ada, bo = party.people
    friend = party.world.add_user("Cy")
    await bot.start()
    await party.start()
    await ada.answer_to(await ada.slash(party.thread, "play seeker", friend=friend))
    card = await party.world.until(
        lambda: next((each for each in party.channel.seen_by() if each.mentions), None)
    )
    await bo.press(card, "Join")
    await party.world.until(lambda: "2. Bo" in card.content)
    assert card.mentions == [friend.id] and not card.flags & SILENT
    assert discord.count("follow_up") == 0, "a deferred command is answered by an edit"


async def test_an_edit_that_must_wait_neither_repeats_the_board_nor_holds_up_the_next(discord, bot, party):
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    discord.faults.plan(30046, "PATCH", f"/messages/{party.boards[0].id}", times=9)
    await party.move(party.people[0])
    await party.world.until(lambda: discord.faults.dealt[30046])
    await party.move(party.people[1])
    await party.world.until(lambda: len(party.boards) > 1)
    assert [board.content.startswith("**Round 1**") for board in party.boards] == [False, True]
    assert "Ada" in party.boards[0].content.partition("Waiting for")[2], "the edit got through"


async def test_a_panel_that_may_not_be_edited_does_not_hold_up_the_next_turns_dm(discord, bot, party):
    ada, bo = party.people
    await bot.start()
    await party.start()
    for next_round, limit, way in ((2, 30046, "south"), (3, CHANNEL_BAN, "east")):
        await everyone_is_asked(party)
        await lane_is_empty(bot, ada.user.id)
        discord.faults.plan(limit, "PATCH", f"/messages/{party.panel(ada).id}")
        typed = await ada.slash(party.thread, "pick", direction=way)
        await ada.answer_to(typed)
        await party.world.until(lambda limit=limit: discord.faults.dealt[limit])
        # She dismisses the answer, which would otherwise follow the game and put her DM off.
        discord.faults.plan(10008, "PATCH", f"/{typed.token}/messages/@original")
        await party.move(bo)
        await party.world.until(lambda n=next_round: f"Round {n}" in ada.dms.seen_by()[-1].content, 10)


async def test_play_is_answered_and_its_lobby_posted_once_whatever_befalls_the_first_response(
    discord, bot, party
):
    ada, guild = party.people[0], party.channel.guild
    faults = {fault: party.world.add_channel(guild) for fault in (400001, 200000, RESET, LOST)}
    await bot.start()
    for fault, channel in faults.items():
        discord.faults.plan(fault, "POST", "/callback")
        answer = await ada.answer_to(await ada.slash(channel, "play seeker"))
        assert answer, fault
        await party.world.until(channel.seen_by, 5)
        await lane_is_empty(bot, THREAD)
        (card,) = channel.seen_by()
        assert "Join" in card.labels and bool(card.attachments) == (fault != 400001)
        assert answer is card if fault in (400001, LOST) else "Your lobby is open" in answer.content
    assert [card.id for channel in faults.values() for card in channel.seen_by()] == [
        card_id for (card_id,) in bot.query("SELECT card_id FROM places ORDER BY match_id")
    ]


async def test_in_a_long_global_limit_moves_are_saved_nothing_is_sent_and_the_bot_can_stop(
    discord, bot, party
):
    ada, bo = party.people
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    await party.move(ada)
    await lane_is_empty(bot, THREAD)
    discord.faults.plan(GLOBAL_BAN, "POST", f"/channels/{party.thread.id}/messages")
    assert "You picked" in (await party.move(bo)).text
    await party.world.until(lambda: discord.faults.dealt[GLOBAL_BAN])
    discord.faults.plan(10008, "PATCH", "/@original")
    await ada.slash(party.channel, "games")
    await party.world.until(lambda: "Nor did it arrive by DM" in bot.output, 10)
    assert await bot.terminate() == 0
    assert [each.outcome for each in discord.requests if each.counted][-1] == GLOBAL_BAN
    assert len(party.boards) == 1 and bot.query("SELECT 1 FROM outbox WHERE lane = ?", THREAD)


async def test_once_the_token_is_refused_nothing_more_is_asked_and_the_letters_stay_owed(discord, bot, party):
    ada, bo = party.people
    await bot.start()
    await party.start()
    await everyone_is_asked(party)
    await party.move(ada)
    await lane_is_empty(bot, THREAD)
    discord.token = "a new one"
    await bo.slash(party.thread, "pick", direction="south")
    await party.world.until(lambda: "TokenRefused" in bot.output or not bot.running, 10)
    await bot.kill()
    assert sum(each.outcome == "401" for each in discord.requests) == 1
    assert {THREAD, ada.user.id} <= {lane for (lane,) in bot.query("SELECT lane FROM outbox")}


async def lane_is_empty(bot, lane):
    async with asyncio.timeout(10):
        while bot.query("SELECT 1 FROM outbox WHERE lane = ?", lane):  # noqa: ASYNC110 (another process)
            await asyncio.sleep(0.02)


async def test_a_board_that_may_not_be_uploaded_is_posted_in_words(discord, bot, party):
    await bot.start()
    await party.start()
    discord.faults.plan(400001, "POST", f"/channels/{party.thread.id}/messages")
    (board,) = await play_round(party)
    assert "refusing uploads" in board.first_text and not board.attachments


async def test_a_replay_shows_that_the_bot_is_thinking(discord, bot, party):
    await bot.start()
    await party.start()
    more = next(data for label, _, data in offers(party.boards[0]) if label == "More")
    replay = more | {"custom_id": more["custom_id"].replace(":more:", ":replay:")}
    pressed = await party.people[0].use(party.boards[0], replay)
    await party.people[0].answer_to(pressed)
    assert pressed.original is not party.boards[0] and "from first move" in pressed.original.content


async def test_a_command_that_arrives_twice_at_once_plays_one_round(bot, party):
    ada = party.people[0]
    solo = Party([ada], party.channel, computers=1)
    await bot.start()
    await solo.start()
    both = [await ada.slash(solo.thread, "pick", direction=way) for way in ("south", "north")]
    answers = [(await ada.answer_to(each)).content for each in both]
    assert sum("did nothing" in answer for answer in answers) == 1
    assert (
        "You picked" in (await ada.answer_to(await ada.slash(solo.thread, "pick", direction="east"))).content
    )
    assert bot.query("SELECT max(stage) FROM frames") == [(2,)]


async def test_commands_are_synced_again_when_discord_has_others(discord, bot, tmp_path):
    for _ in range(2):
        await bot.start()
        await bot.terminate()
    assert discord.count("put_commands") == 1
    discord.world.commands.pop()
    await bot.start()
    assert discord.count("put_commands") == 2
    copy_database(bot.database, tmp_path / "backup.db")
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        assert not backup.execute("SELECT 1 FROM meta WHERE key = 'commands'").fetchall()


async def test_commands_that_discord_refuses_end_in_the_cause_and_status_1(discord, bot):
    discord.faults.plan(50035, "PUT", "/commands")
    await bot.launch()
    assert await bot.exit_status() == 1
    assert "refused the slash commands" in bot.lines[-1] and "50035" in bot.lines[-1]


@pytest.mark.parametrize("table", ["meta", "matches", "outbox", "ladder_steps"])
async def test_a_damaged_table_ends_in_one_sentence_and_status_1(bot, table):
    migrate(bot.database)
    overwrite_root_page(bot.database, table)
    await bot.launch()
    assert await bot.exit_status() == 1
    assert bot.lines == [f"{bot.database} is damaged. Restore a backup."]


async def test_damage_that_is_met_later_stops_the_bot_too(bot):
    migrate(bot.database)
    overwrite_root_page(bot.database, "guilds")
    os.truncate(bot.database, CHECKED_UP_TO + 4096)
    await bot.launch()
    assert await bot.exit_status() == 1
    assert bot.lines[-1].endswith("is damaged. Restore a backup.") and "Traceback" not in bot.output


def overwrite_root_page(path, table):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("platform", "cure"), [("darwin", "Install Certificates"), ("linux", "ca-certificates")]
)
async def test_a_python_without_certificates_is_told_what_to_run(monkeypatch, platform, cure):
    error = aiohttp.ClientConnectorCertificateError(mock.Mock(), ssl.SSLCertVerificationError())
    client = mock.Mock(login=mock.AsyncMock(side_effect=error))
    monkeypatch.setattr(discord_errors, "sys", mock.Mock(platform=platform))
    with pytest.raises(StartupError, match=cure) as raised:
        await _connect(client, "token")
    assert not isinstance(raised.value, Unreachable)
