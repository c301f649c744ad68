"""Everyone gets a game, nobody wins without a move, and a tournament's words fit what was played."""

import pytest

from tests.bot.flows.scenes import (
    cup_post,
    decide,
    decide_tables,
    latest_match,
    next_wave,
    post_with,
    resign,
    sign_up,
    start_cup,
)
from tests.bot.harness import HOUR, labels, text

pytestmark = pytest.mark.usefixtures("only_words", "slow_waves")


def standing(club, player):
    return next(
        line
        for line in text(cup_post(club)).splitlines()
        if line.startswith("`") and f"**{player.user.name}**" in line
    )


async def seated(club, players, match_id):
    by_id = {player.id: player for player in players}
    return [by_id[user_id] for user_id in (await club.match(match_id)).user_ids]


async def test_five_at_tables_of_two_all_get_a_game_in_their_one_heat(opening):
    async with opening() as club:
        players = club.players(5)
        await start_cup(club, club.admin(), players, table_size=2, heats=1)
        assert sorted([len(await seated(club, players, match_id)) for match_id in (1, 2)]) == [2, 3]
        assert all(text(player.panel).startswith("Your move") for player in players)


async def test_a_bye_is_announced_and_scores_as_a_win(opening):
    async with opening() as club:
        players = club.players(5)
        await start_cup(club, club.admin(), players, table_size=2, heats=2)
        told = next(each for each in club.channel.history() if "bye" in each.content)
        holders = [player for player in players if f"<@{player.id}>: you have a bye in heat" in told.content]
        assert len(holders) == len(told.mentions) == 2 and all(player.dms for player in players)
        await decide_tables(club, *[player for player in players if player not in holders], *holders)
        assert all("6 points · 1 win" in standing(club, holder) for holder in holders)


@pytest.mark.parametrize(("entrants", "table_size"), [(5, 2), (4, 4)])
async def test_nobody_is_champion_if_nobody_moves(opening, entrants, table_size):
    async with opening() as club:
        players = club.players(entrants)
        await start_cup(club, club.admin(), players, table_size=table_size, heats=2)
        await club.env.advance_time(4 * 24 * HOUR)
        assert "there is no champion" in text(post_with(club, "is over"))
        for player in players:
            assert standing(club, player).endswith("0 points · never moved")
            assert "Champion" not in text(await player.slash("profile"))


@pytest.mark.parametrize("moves", [True, False])
async def test_the_last_one_left_in_a_final_must_make_a_move_to_win_it(opening, moves):
    async with opening() as club:
        ada, *others = players = club.players(4)
        await start_cup(club, club.admin(), players)
        for player in others:
            await resign(player)
        assert "Make one move, and you win it" in text(ada.panel) and (await club.match()).open
        if moves:
            await ada.pick(await ada.click(ada.panel, "My turn"))
        await club.env.advance_time(4 * 24 * HOUR)
        assert ("**Ada** is champion!" if moves else "no champion") in text(post_with(club, "is over"))


async def test_a_no_show_ranks_below_someone_who_played_out_a_loss(opening):
    async with opening() as club:
        players = club.players(4)
        await start_cup(club, club.admin(), players, table_size=2, heats=1)
        (winner, loser), (keen, no_show) = [await seated(club, players, match_id) for match_id in (1, 2)]
        await decide(club, winner, loser, match_id=1)
        await keen.pick()
        await club.env.advance_time(25 * HOUR)
        await decide(club, no_show, keen, match_id=2)
        assert standing(club, loser).startswith("`3`")
        assert standing(club, no_show).startswith("`4`") and "never moved" in standing(club, no_show)
        await next_wave(club)
        assert set((await latest_match(club)).user_ids) == {winner.id, keen.id}


async def test_an_entry_is_listed_among_your_games_until_you_withdraw(opening):
    async with opening() as club:
        (ada, *_), mod = (players := club.players(4)), club.admin()
        await sign_up(club, mod, players)
        for where in (None, "dm"):
            assert "Cup in <#" in (page := text(await ada.slash("games", where)))
            assert "you are signed up, and it starts <t:" in page
        await ada.click(cup_post(club), "Withdraw")
        assert text(await ada.slash("games")) == "You are in no match."


async def test_four_who_sign_up_for_three_heats_are_told_that_they_play_one_game(opening):
    async with opening() as club:
        mod = club.admin()
        await sign_up(club, mod, club.players(4), heats=3)
        assert "If only 4 sign up, the final is their one game" in text(cup_post(club))
        await mod.slash("tournament start")
        assert "there are no heats" in text(cup_post(club))


async def test_a_champion_who_was_second_in_the_heats_is_shown_to_have_won_the_final(opening):
    async with opening() as club:
        ada, bo, *_ = players = club.players(4)
        await start_cup(club, club.admin(), players, table_size=2, heats=3)
        await decide_tables(club, *players)
        await decide_tables(club, bo, ada)
        for page in map(text, (cup_post(club), own := await bo.slash("tournament standings"))):
            assert (
                page.index("**Bo** is champion!") < page.index("Bo 6 · Ada 0") < page.index("**The heats**")
            )
            assert "`2` **Bo** · 12 points · 2 wins · champion" in page
        assert "2nd of 4 in the heats" in text(own)


@pytest.mark.parametrize(
    ("entrants", "table_size", "only_the_match"), [(4, 4, False), (4, 4, True), (5, 2, False)]
)
async def test_nobody_has_points_or_a_tick_for_what_was_cancelled(
    opening, entrants, table_size, only_the_match
):
    async with opening() as club:
        (ada, *_), mod = (players := club.players(entrants)), club.admin()
        await start_cup(club, mod, players, table_size=table_size, heats=3)
        if only_the_match:
            await mod.slash("admin cancel", match="1")
        else:
            await mod.click(await mod.slash("tournament cancel"), "Cancel it")
        post = cup_post(club)
        assert "no champion" in text(post) and "Withdraw" not in labels(post)
        tables = await ada.click(post, "Tables")
        assert "(no result)" in text(tables)
        for page in (post, tables, await ada.click(post, "Standings")):
            assert not any(words in text(page) for words in ("✓", "point", "3 each", "scores"))
