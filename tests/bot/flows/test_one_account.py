"""The final post, DMs, `/board`, profiles, the ladder and a tournament all tell one story of a result."""

import re

import pytest

from tests.bot.flows.scenes import (
    cup_post,
    decide,
    decide_tables,
    erase,
    final_post,
    play,
    post_with,
    resign,
    start_cup,
)
from tests.bot.flows.test_puzzle import in_words, miss, past_midnight, solve
from tests.bot.harness import labels, text

pytestmark = pytest.mark.usefixtures("only_words", "slow_waves")


async def ladder(reader):
    """Each name's rating, best first."""
    page = text(await reader.slash("leaderboard")).replace("*", "").replace(" (you)", "")
    return {name: int(rating) for name, rating in re.findall(r"` (\w+) · rating (\d+)", page)}


async def test_resigning_against_three_people_tops_neither_the_ladder_nor_the_podium(opening):
    async with opening() as club:
        ash, mod, (_, bo, cy, di) = club.player("Ash"), club.admin(), club.players(4)
        for rival in (bo, cy, di):
            await club.start([ash, rival])
            await club.play_a_round([ash, rival])
            await resign(ash)
        for rival in (cy, di):
            await play(club, bo, rival)
        order = list(await ladder(bo))
        assert (order[0], order[-1]) == ("Bo", "Ash")
        await mod.slash("admin season")
        podium = text(post_with(club, "is over"))
        assert "🥇 **Bo**" in podium and "Ash" not in podium


async def taken_over(club):
    ada, bo, cy, di = players = club.players(4)
    await club.start([ada, bo, cy])
    await club.play_a_round([ada, bo, cy])
    await resign(cy)
    await di.click(club.thread.history()[-1], "Take over the seat")
    return players


async def test_a_win_in_a_seat_taken_over_is_told_the_same_way_to_everyone(opening):
    async with opening() as club:
        ada, bo, cy, di = await taken_over(club)
        await decide(club, di, bo, ada)
        for page in (final_post(club), await ada.slash("board", match="1"), cy.panel):
            assert "Di wins" in text(page) and "2nd 💧 **Bo**" in text(page)
            assert "Di took over from Cy, unrated" in text(page)
            assert "The ladder ranks only those who started" in text(page)
        assert "You won!" in text(di.panel) and "You came 2nd" in text(bo.panel)
        assert "You left it, so you rank last" in text(cy.panel)
        assert "2nd of 3 with 20 points, and 1st of those who started" in text(await bo.slash("profile"))
        assert "**won** with 30 points · unrated, in a seat taken over" in text(await di.slash("profile"))
        assert "left the game" in text(await cy.slash("profile"))
        assert list(await ladder(di)) == ["Bo", "Ada", "Cy"]


async def test_a_takeover_is_explained_even_if_the_successor_leaves_too(opening):
    async with opening() as club:
        ada, bo, _, di = await taken_over(club)
        await resign(di)
        await decide(club, bo, ada)
        post = text(final_post(club))
        assert "Di left the match" in post and "Di took over from Cy" in post and "\nCy 1000 → " in post


@pytest.mark.parametrize("in_words", [False, True])
async def test_after_a_void_the_board_shows_it_and_later_matches_show_present_ratings(opening, in_words):
    async with opening() as club:
        (ada, bo), mod = club.players(2), club.admin()
        await ada.slash("preferences", text_only=in_words)
        for _ in range(2):
            await play(club, bo, ada)
        assert "Bo 1056 → " in text(await ada.slash("board", match="2"))
        await mod.slash("admin void", match="1")
        voided = text(await ada.slash("board", match="1"))
        assert "An admin has voided this match" in voided
        assert "wins" not in voided and "Ratings" not in voided
        assert "Bo 1000 → **1056** (+56)" in text(await ada.slash("board", match="2"))
        assert "from 1000 to 1056" in text(await bo.slash("profile"))
        assert "Voided by an admin" in text(post_with(club, "## Seeker of Spells #1"))
        for player in (ada, bo):
            assert text(player.panel).startswith("Seeker of Spells #1\n🛑 An admin has voided")


async def cup_won_by_bo_against_ada(club):
    (ada, bo, cy, di), mod = club.players(4), club.admin()
    await start_cup(club, mod, [ada, bo, cy, di], table_size=2, heats=3)
    await decide_tables(club, bo, ada, cy, di)
    await decide_tables(club, bo, ada)
    return ada, bo, mod


async def test_a_banned_champion_has_no_name_or_profile_until_the_ban_is_lifted(opening):
    async with opening() as club:
        ada, bo, mod = await cup_won_by_bo_against_ada(club)

        async def pages():
            profile = await ada.slash("profile", player=bo.member)
            return [text(each) for each in (post_with(club, "is over"), cup_post(club), profile)]

        before = await pages()
        assert "**Bo** is champion!" in before[0] and "Champion of **Cup**" in before[2]
        await mod.slash("admin ban", player=bo.member)
        *posts, profile = await pages()
        assert all(
            "A removed player" in post and "Bo" not in post and str(bo.id) not in post for post in posts
        )
        assert profile == "An admin has barred this player from this server's games, so there is no profile."
        await mod.slash("admin unban", player=bo.member)
        assert await pages() == before


async def test_voiding_a_beaten_finalists_wins_takes_nothing_from_the_champion(opening):
    async with opening() as club:
        ada, bo, mod = await cup_won_by_bo_against_ada(club)
        before = await ladder(bo)
        assert "`/admin void player:`" in text(await mod.slash("admin ban", player=ada.member))
        question = await mod.slash("admin void", player=ada.member)
        assert labels(question) == ["Void 2 wins", "Void all 4", "Keep them"]
        _, wins, everything = text(question).splitlines()
        assert "⚠️" not in wins and "⚠️ **Cup** would have no champion" in everything
        await mod.click(question, "Void 2 wins")
        after = await ladder(bo)
        assert after["Bo"] >= before["Bo"] and after["Cy"] > before["Cy"]
        profile = text(await bo.slash("profile"))
        assert "Champion of **Cup**" in profile and "Won 4 of 4" in profile
        assert "**Bo** is champion!" in text(post_with(club, "is over"))


async def test_voiding_a_champions_wins_warns_that_the_title_goes(opening):
    async with opening() as club:
        _, bo, mod = await cup_won_by_bo_against_ada(club)
        question = await mod.slash("admin void", player=bo.member)
        assert "⚠️ **Cup** would have no champion" in text(question)
        await mod.click(question, "Void 4 matches")
        assert "there is no champion" in text(post_with(club, "is over"))
        assert "Champion" not in text(await bo.slash("profile"))


async def test_a_cheat_who_won_a_table_of_four_ranks_last_everywhere_and_the_title_passes_on(opening):
    async with opening() as club:
        (ada, bo, cy, di), mod = club.players(4), club.admin()
        await start_cup(club, mod, [ada, bo, cy, di])
        await decide_tables(club, ada, bo, cy, di)
        before = await ladder(bo)
        question = await mod.slash("admin void", player=ada.member)
        assert "the others move up" in text(question).splitlines()[1]
        assert "Voided 1 win" in text(await mod.click(question, "Void 1 win"))
        after, board = await ladder(bo), text(await bo.slash("board", match="1"))
        assert next(iter(after)) == "Bo" and all(after[name] > before[name] for name in ("Bo", "Cy", "Di"))
        assert "Bo wins" in board and "disqualified Ada" in board and f"**{after['Bo']}**" in board
        assert "disqualified **Ada**" in text(bo.panel) and bo.dms[-1].flags.silent
        assert "Won by **Bo**" in text(post_with(club, "## Seeker of Spells #1"))
        assert "**Bo** is champion!" in text(post_with(club, "is over"))
        profile = text(await bo.slash("profile"))
        assert "Champion of **Cup**" in profile and "**won** with" in profile
        assert "Champion" not in text(await ada.slash("profile"))


async def test_a_loss_to_the_computer_is_not_counted_among_the_wins_to_void(opening):
    async with opening() as club:
        (ada, bo), mod = club.players(2), club.admin()
        await play(club, ada, bo)
        await club.start([ada, bo], computers=1)
        await resign(bo)
        await decide(club, ada, merit_of_others=100)
        assert labels(await mod.slash("admin void", player=ada.member))[0] == "Void 1 win"


async def test_erasing_yourself_between_thrown_games_does_not_escape_the_discount(opening):
    async with opening() as club:
        ada, bo, cy, di = club.players(4)
        for _ in range(6):
            await play(club, ada, bo)
            await play(club, cy, di)
            await erase(di)
        ratings = await ladder(ada)
        assert (ratings["Ada"], ratings["Cy"]) == (1142, 1150)


async def test_whoever_saw_the_puzzles_answer_and_erased_themself_is_not_named_for_solving_it(opening):
    async with opening() as club:
        ada, bo, mod = await in_words(club), await in_words(club, "Bo"), club.admin()
        await mod.slash("admin puzzle", channel=club.channel)
        page = await miss(ada, await ada.slash("puzzle"))
        for left in (2, 1):
            page = await miss(ada, await ada.click(page, f"Try again ({left} left)"))
        assert "The answer" in text(page)
        for player in (ada, bo):
            await erase(player)
        page = await solve(ada, await ada.slash("puzzle"))
        assert "**Solved**" in text(page) and "Post to channel" not in labels(page)
        await solve(bo, await bo.slash("puzzle"))
        await past_midnight(club)
        assert "1st try: Bo\n" in text(post_with(club, "Puzzle for"))
        await solve(ada, await ada.slash("puzzle"))
        await past_midnight(club)
        assert "1st try: Ada\n" in text(post_with(club, "Puzzle for"))


async def test_a_new_rating_has_one_mark_in_a_word_and_one_footnote(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        for games in range(1, 6):
            await play(club, ada, bo)
            for page in map(text, (await ada.slash("leaderboard"), await ada.slash("profile"))):
                assert not set("?†") & set(page)
                assert bool(re.search(r"\d (\(new\))\*\*", page)) == (games < 5)
                assert page.count("-# A rating is new") == (games < 5)
