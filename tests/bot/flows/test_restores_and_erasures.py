"""Nothing that a restore lost, or that a person erased, reaches anyone afterwards."""

import json
import re

import pytest

from bot.host import privacy
from data import people
from data.errors import Fault, StoreError
from tests.bot.flows.mishaps import (
    back_up,
    everything_posted,
    in_words,
    play_a_rated_game,
    public,
    restored,
    sql,
    stay_down,
)
from tests.bot.flows.test_looking_back import resign
from tests.bot.flows.test_tournaments import post_of, sign_up
from tests.bot.harness import HOUR, buttons, labels, text
from tests.bot.host.rig import DAY

pytestmark = pytest.mark.usefixtures("no_pictures", "slow_waves")


async def test_a_lost_matchs_buttons_do_nothing_to_the_final_that_has_its_number(opening):
    async with opening() as club:
        mod, (ada, bo, *_) = await sign_up(club, 4)
        backup = back_up(club)
        await club.start([ada, bo])
        question, panel, board = await ada.slash("resign"), ada.panel, club.boards[-1]
        async with restored(club, backup):
            await mod.slash("tournament start")
            final = await club.match(1)
            assert final.table_rules.event and ada.id in final.user_ids
            for message in (question, panel, board):
                for button in buttons(message):
                    if ":1." in button["custom_id"]:
                        assert "no longer kept" in text(
                            await ada.click(message, custom_id=button["custom_id"])
                        )
            assert "no longer kept" in text(await ada.click(question, "Resign"))
            assert await club.match(1) == final


async def test_a_lost_tournaments_post_signs_nobody_up_to_the_one_that_has_its_number(opening):
    async with opening() as club:
        backup = back_up(club)
        mod, _ = await sign_up(club, 0)
        lost = post_of(club)
        async with restored(club, backup):
            await mod.slash("tournament create", game="towers", name="Shield")
            assert "no longer kept" in text(await club.player("Ada").click(lost, "Sign up"))
            assert "Nobody has signed up" in text(public(club.channel, "Shield")[0])


async def test_after_a_restore_a_sign_up_shows_who_is_stored(opening):
    async with opening() as club:
        await sign_up(club, 3)
        backup, late = back_up(club), [club.player(name) for name in ("Di", "Eli", "Fay")]
        for player in late:
            await player.click(post_of(club), "Sign up")
        assert "Signed up (6)" in text(post_of(club))
        async with restored(club, backup):
            assert "**Signed up (3)**: Ada, Bo, Cy\n" in text(post_of(club))
            await late[0].click(post_of(club), "Sign up")
            assert "Signed up (4)" in text(post_of(club))


async def test_after_a_restore_a_lobby_and_the_live_leaderboard_show_what_is_stored(opening):
    async with opening() as club:
        ada, bo = await in_words(*club.players(2))
        await club.admin().slash("admin leaderboard")
        lobby, backup = await ada.slash("play towers"), back_up(club)
        await bo.click(lobby, "Join")
        await play_a_rated_game(club, ada, bo)
        assert "Bo" in text(public(club.channel, "(live)")[0]) and "Bo" in text(club.fresh(lobby))
        async with restored(club, backup):
            assert "Bo" not in text(public(club.channel, "(live)")[0]) + text(club.fresh(lobby))


@pytest.mark.parametrize(("game", "seats"), [("seeker", 2), ("seeker", 3), ("towers", 2), ("horizon", 3)])
async def test_after_an_erasure_in_a_live_match_nothing_names_the_person_or_is_sent_to_them(
    opening, game, seats
):
    async with opening() as club:
        wren, *others = await in_words(club.player("Wren"), *club.players(seats - 1))
        await play_a_rated_game(club, others[0], wren)
        await club.start([wren, *others], game)
        if game == "seeker":
            await club.play_a_round([wren, *others])
        question = await wren.slash("forget-me")
        before, dms = everything_posted(club), [dm.id for dm in wren.dms]
        assert "You are erased" in text(await wren.click(question, "Erase me"))
        if seats == 3:
            await resign(others[0])
        await club.env.advance_time(2 * DAY)
        new = [words for key, words in everything_posted(club).items() if words != before.get(key)]
        assert any("A former player" in words for words in new)
        assert not [words for words in new if "Wren" in words or str(wren.id) in words]
        assert not re.search(r"A former player\W*\d{3}", "".join(new)), "their rating is shown"
        assert [dm.id for dm in wren.dms] == dms


@pytest.mark.parametrize("cut_at", [(privacy, "_withdraw"), (people, "forget")], ids=["early", "late"])
async def test_an_erasure_that_is_cut_short_is_finished(opening, monkeypatch, cut_at):
    async def fail(*_):
        raise StoreError("the disk is full", Fault.DISK_FULL)

    async with opening() as club:
        wren, bo = await in_words(club.player("Wren"), club.player("Bo"))
        await play_a_rated_game(club, bo, wren)
        await club.start([wren, bo])
        with monkeypatch.context() as patch:
            patch.setattr(*cut_at, fail)
            told = text(await wren.click(await wren.slash("forget-me"), "Erase me"))
        assert "The disk is full." in told and "will be finished" in told
        assert "Wren" not in text(await bo.slash("leaderboard"))
        await stay_down(club, HOUR)
        await club.env.advance_time(privacy.RESUME_AFTER + 1)
        assert not (await club.match(2)).open
        assert not sql(club, "SELECT 1 FROM memberships WHERE user_id = ?", wren.id)
        data = json.loads(await (await wren.slash("forget-me")).attachments[0].read())
        assert not (data["matches"] or data["results"] or data["preferences"]["text_only"])


async def test_an_old_erase_me_asks_afresh_with_a_new_file(opening):
    async with opening() as club:
        ada, bo = await in_words(*club.players(2))
        used, unused = await ada.slash("forget-me", "dm"), await ada.slash("forget-me", "dm")
        stored = club.env.backend.get_message(used.channel_id, used.id)
        shown = stored.components
        assert not labels(await ada.click(used, "Erase me"))
        stored.components = shown  # As on a second device, which missed the edit.
        await club.env.advance_time(3 * DAY)
        await club.start([ada, bo])
        for old in (used, unused):
            question = await ada.click(old, "Erase me")
            assert question.id != old.id and "Erase me" in labels(question) and (await club.match()).open
            assert json.loads(await question.attachments[0].read())["matches"][0]["match"] == 1
        await ada.click(question, "Erase me")
        assert not (await club.match()).open


async def test_any_question_that_is_answered_a_day_late_is_asked_afresh(opening):
    async with opening() as club:
        mod, (ada, bo, *_) = await sign_up(club, 4, time_limit="7 days")
        await play_a_rated_game(club, ada, bo)
        await mod.slash("admin season", name="Spring")
        await mod.slash("tournament start")
        questions = [
            (ada, await ada.slash("resign")),
            (ada, await ada.click(post_of(club), "Withdraw")),
            (mod, await mod.slash("tournament cancel")),
            (mod, await mod.slash("admin season", name="Spring")),
            (mod, await mod.slash("admin void", player=bo.member)),
        ]
        await club.env.advance_time(DAY)
        for person, question in questions:
            words, offered = text(question), labels(question)
            again = await person.click(question, offered[0])
            assert (text(again), labels(again)) == (words, offered)
        assert ada.id in (await club.match(2)).user_ids and (await club.match(2)).open
