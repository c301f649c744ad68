"""Levels that follow a player, and `Play from here`."""

from types import SimpleNamespace

from tests.bot.flows.scenes import decide, erase, final_post, latest_match, resign
from tests.bot.flows.test_looking_back import press_made_up
from tests.bot.harness import directions, labels, menus, text

COMPUTER = SimpleNamespace(id=None)
FROM_HERE = "Play from here"


async def a_finished_match(club, ada, bo, rounds=2):
    await club.start([ada, bo])
    for _ in range(rounds):
        await club.play_a_round([ada, bo])
    await resign(bo)


async def board(player, number, **options):
    page = await player.click(await player.slash("replay", **options), "Board by board")
    for _ in range(number):
        page = await player.click(page, "Next")
    return page


async def test_the_level_goes_up_after_a_win_and_down_after_two_losses_and_says_so(opening, only_words):
    async with opening() as club:
        (ada,) = club.players(1)
        said = []
        for winner in (ada, COMPUTER, COMPUTER, COMPUTER):
            said.append(text(await ada.slash("play seeker", "dm")))
            await decide(club, winner)
            said[-1] += f" | {labels(ada.panel)[0]}"
        for words, (level, reason, button) in zip(
            said,
            [
                ("Level 1 (easy)", "follows you", "Now try level 2"),
                ("Level 2 (casual)", "Up to level 2, after your win", "Step down to level 1"),
                ("Level 2 (casual)", "another loss down", "Step down to level 1"),
                ("Level 1 (easy)", "Down to level 1, after two losses", "Rematch"),
            ],
            strict=True,
        ):
            assert level in words and reason in words and words.endswith(button)
        assert "highest beaten: **Level 1 (easy)**" in text(await ada.slash("profile"))
        assert "Level 1" in text(await ada.slash("play towers", "dm"))


async def test_the_level_follows_matches_in_the_order_in_which_they_end(opening, only_words):
    async with opening() as club:
        (ada,) = club.players(1)
        await ada.slash("play seeker", "dm", level="level3")
        await ada.slash("play seeker", level="level3")
        await decide(club, COMPUTER, match_id=2)
        await club.env.advance_time(5)
        await decide(club, ada, match_id=1)
        assert "Up to level 4, after your win" in text(await ada.slash("play seeker", "dm"))


async def test_resigning_to_the_computer_is_a_loss_with_a_review(opening, only_words):
    async with opening() as club:
        (ada,) = club.players(1)
        await ada.slash("play seeker", "dm", level="level2")
        for _ in range(3):
            await ada.pick()
        question = await ada.slash("resign", "dm")
        assert "count as a loss" in text(question)
        assert labels(await ada.click(question, "Resign")) == ["Review"]
        assert "Level 2: won 0 of 1" in text(await ada.slash("profile"))


async def test_play_and_the_lobby_choose_any_level(opening, only_words):
    async with opening() as club:
        ada, bo = club.players(2)
        assert directions(await ada.slash("play seeker", level="level4"))
        match = await latest_match(club)
        assert [seat.level for seat in match.seats] == [None, "level4"] and not match.private
        lobby = await ada.slash("play seeker", level="level5", friend=bo.member)
        assert "Level 5 (normal)" in text(lobby) and len(menus(lobby)[0]["options"]) == 9
        await ada.choose(lobby, "+ Level 2")
        assert [seat.level for seat in (await latest_match(club)).seats] == [None, "normal", "level2"]
        crowded = await ada.slash("play seeker", level="level1", friend=bo.member, seats=2)
        assert "no seat for a computer" in text(crowded)
        await bo.click(
            await ada.slash("play seeker", level="level1", friend=bo.member, invite_only=True), "Join"
        )
        assert (await latest_match(club)).status == "live"


async def test_a_board_is_played_on_privately_through_a_restart_and_counts_for_nothing(opening, only_words):
    async with opening() as club:
        ada, bo = club.players(2)
        await a_finished_match(club, ada, bo)
        profile, posts = text(await bo.slash("profile")), len(club.channel.history())
        page = await board(bo, 1)
        panel = await bo.click(page, FROM_HERE)
        assert "#2, Round 2" in text(panel) and len(directions(panel)) == 3
        await club.env.advance_time(5)
        assert "#2, Round 2" in text(await bo.click(page, FROM_HERE))
        match = await club.match(2)
        assert match.private and not match.rated and [seat.level for seat in match.seats] == ["easy", None]
        await club.restart()
        assert "#2, Round 3" in text(await bo.pick(panel)) + text(bo.panel)
        await decide(club, bo)
        assert "position of #1, so it counts for nothing" in text(bo.panel)
        assert text(await bo.slash("profile")) == profile
        assert all(each.flags.ephemeral for each in club.channel.history()[posts:])
        final = bo.panel
        first = await bo.click(await bo.click(final, "Replay"), "Board by board")
        assert "the starting position" in text(first)
        second = await bo.click(first, "Next")
        assert "board 1 of 1" in text(second)
        assert menus(second)[0]["options"][0]["label"] == "The starting position"
        await erase(ada)
        await bo.click(final, "Try that position again")
        assert "#3, Round 2" in text(bo.panel)


async def test_a_live_match_offers_no_position_and_an_old_button_is_refused(opening, only_words):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await club.play_a_round([ada, bo])
        assert FROM_HERE not in labels(await board(ada, 0))
        for custom_id in ("1:from-board:1:0", "1:from-choice:1:0:0"):
            assert "still being played" in await press_made_up(club, ada, custom_id)
        await resign(bo)
        for custom_id in (
            "1:from-board:1:7",
            "1:from-choice:1:0:-1",
            "1:from-choice:1:0:999",
            "1:from-choice:1:2:0",
        ):
            assert "nothing left to play" in await press_made_up(club, ada, custom_id)
        assert (await latest_match(club)).id == 1


async def test_a_review_is_worked_out_in_a_process_while_it_says_so(opening, real_workers):
    async with opening() as club:
        ada, bo = club.players(2)
        await a_finished_match(club, ada, bo, rounds=1)
        await ada.click(final_post(club), "Review")
        edits = [request.json["content"] for request in club.requests("PATCH", "/@original")][-2:]
        assert "takes a few seconds" in edits[0] and "real choice" in edits[1]
