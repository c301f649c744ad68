"""Whoever is awaited has a working panel, or is owed one."""

from unittest import mock

import pytest

from bot.commands.reply import Reply
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.open_panels import DM_AFTER
from bot.host.loaded_match import edit, load
from tests.bot.guide import way_on_in
from tests.bot.harness import buttons, labels, miss_until_away, text

pytestmark = pytest.mark.usefixtures("nothing_drawn")


async def is_current(club, panel):
    decision = (await club.match()).decision
    return {each["custom_id"].split(":")[3] for each in buttons(panel) if ":p:" in each["custom_id"]} == {
        str(decision)
    }


async def play_a_card(club, player):
    panel = player.panel
    for choice in way_on_in(await load(club.host, 1), 0, "")[0]:
        panel = await player.press(panel, choice)


async def test_a_kill_between_the_save_and_the_answer_leaves_a_fresh_panel_owed(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], "towers")
        choices, _ = way_on_in(await load(club.host, 1), 0, "")
        for choice in choices[:-1]:
            await ada.press(ada.panel, choice)
        with (
            mock.patch.object(Reply, "_deliver", return_value=False),
            mock.patch.object(Dispatcher, "_deliver_next", return_value=False),
        ):
            await ada.press(ada.panel, choices[-1])
        assert not await is_current(club, ada.panel)
        await club.restart()
        await club.env.settle()
        assert await is_current(club, ada.panel) and len(ada.dms) == 1


async def test_a_press_that_is_answered_costs_no_further_request(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], "towers")
        await play_a_card(club, ada)
        assert await is_current(club, ada.panel)
        assert not [
            each for each in club.requests("PATCH") if f"/channels/{ada.user.dm_channel.id}" in each.path
        ]


async def test_a_move_made_elsewhere_brings_the_dm_up_to_date(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], "towers")
        async with edit(club.host, 1) as loaded:
            loaded.runner.state.potions[0] = 3
        await play_a_card(club, ada)
        target = (await ada.suggest("cast", "target", spell="Advance a tower"))[0]["value"]
        assert "Advance a tower (−1 potion)" in text(
            await ada.slash("cast", spell="Advance a tower", target=target)
        )
        assert "Turn sent" in text(await ada.click(ada.panel, "Send turn"))


async def test_a_player_with_closed_dms_is_mentioned_once_a_turn(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        club.close_dms(ada)
        await club.start([ada, bo], "towers")
        panel = await ada.click(club.boards[-1], "My turn")
        for choice in way_on_in(await load(club.host, 1), 0, "")[0]:
            panel = await ada.press(panel, choice)
        assert sum("Your move" in each.content for each in club.thread.history()) == 1


async def test_looking_at_the_board_leaves_an_absent_player_away_and_my_turn_brings_a_dm(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await miss_until_away(club, ada)
        before = await club.match()
        await bo.slash("board")
        await bo.click(club.boards[-1], "More")
        assert await club.match() == before and before.seats[1].standing == "away"
        await bo.click(club.boards[-1], "My turn")
        await club.env.advance_time(DM_AFTER + 1)
        assert (await club.match()).awaits(bo.id) and await is_current(club, bo.panel)


@pytest.mark.parametrize("sought", [False, True])
async def test_a_deleted_lobby_comes_back(opening, sought):
    async with opening() as club:
        (ada,) = club.players(1)
        lobby = await ada.slash("play seeker")
        club.env.backend.delete_message(club.channel.id, lobby.id)
        await (ada.slash("games") if sought else club.env.advance_time(301))
        assert "Join" in labels(club.channel.history()[-1])
