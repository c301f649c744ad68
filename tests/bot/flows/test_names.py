"""A person has one present name in a server, and no two names on a page look alike."""

from unittest import mock

import pytest

from bot.ladder import leaderboard_page
from bot.ui.text import Names
from data import memberships
from data.errors import Fault, StoreError
from render.kit.lettering import seat_label
from tests.bot.harness import text


async def finish(club, players):
    await club.start(players)
    await club.play_a_round(players)
    await players[0].click(await players[0].slash("resign"), "Resign")


async def test_a_rematch_from_a_dm_uses_todays_nickname_and_tells_the_others(opening):
    async with opening() as club:
        ada, bo = club.player("ada", nick="Robin"), club.player("Bo")
        await finish(club, [ada, bo])
        club.env.backend.edit_member(club.guild.id, ada.id, {"nick": "Wren"})
        await ada.click(ada.panel, "Rematch")
        assert "1. Wren" in club.channel.history()[-1].content
        assert "**Wren** would like a rematch" in bo.panel.content and not bo.dms[-1].flags.silent
        await bo.click(bo.panel, "Rematch")
        assert "Wren" in club.boards[-1].content
        ladder = text(await bo.slash("leaderboard"))
        assert "Wren" in ladder and "Robin" not in ladder


async def test_a_new_nickname_reaches_a_match_under_way(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        club.env.backend.edit_member(club.guild.id, ada.id, {"nick": "Wren"})
        await ada.slash("games")
        assert "with Wren" in text(await bo.slash("games"))


async def test_two_players_of_one_name_are_told_apart_in_a_match_and_on_the_ladder(opening):
    async with opening() as club:
        wrens = [club.player(name, nick="Wren") for name in ("ada", "bo")]
        await club.start(wrens)
        await club.play_a_round(wrens)
        await wrens[0].pick()
        assert "Waiting for **Wren (bo)**" in club.boards[-1].content
        await wrens[0].click(await wrens[0].slash("resign"), "Resign")
        for page in (club.thread.history()[-1], await wrens[1].slash("leaderboard")):
            assert "Wren (ada)" in text(page) and "Wren (bo)" in text(page)


async def test_names_that_the_font_lacks_are_drawn_as_usernames(opening, real_pictures):
    async with opening() as club:
        players = [club.player("aoki", nick="გიორგი"), club.player("morikawa", nick="🌲🌊")]
        await finish(club, players)
        with mock.patch.object(
            leaderboard_page, "draw_leaderboard", wraps=leaderboard_page.draw_leaderboard
        ) as draw:
            assert "🌲🌊" in text(await players[0].slash("leaderboard"))
        assert [row.name for row in draw.call_args.args[4][0]] == ["morikawa", "aoki"]


@pytest.mark.parametrize(
    "names",
    [
        ["Wren", "wren", "Ｗｒｅｎ"],
        ["Wren🐦", "Wren🌸"],
        ["Bo", "Во"],
        ["გიორგი", "#1"],
        ["ღWren", "Wren"],
        ["森川", "森川"],
        ["Christopher Alder", "Christopher Birch"],
        ["Wren", "Wren", "1·Wren"],
        ["", "Player 1"],
    ],
)
def test_no_two_names_look_alike_in_text_on_a_button_or_in_a_picture(names):
    plain = Names(names).plain
    assert plain != tuple(names) and Names(plain).plain == plain
    assert len({name[:11].casefold() for name in plain}) == len(names)
    assert len({seat_label(name, seat).casefold() for seat, name in enumerate(plain)}) == len(names)


def test_names_that_differ_are_left_alone():
    assert Names(["Ada", "Adam", "森川", "青木"]).plain == ("Ada", "Adam", "森川", "青木")


async def test_nobody_is_seated_unless_their_name_was_stored(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        lobby = await ada.slash("play seeker")
        with mock.patch.object(
            memberships, "save", side_effect=StoreError("the disk is full", Fault.DISK_FULL)
        ):
            await bo.click(lobby, "Join")
        assert (await club.match()).user_ids == [ada.id]
        club.errors.clear()
