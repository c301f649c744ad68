from random import Random

import pytest

from bot.ladder import season_entries
from bot.refusal import Refusal
from tests.bot.ladder.messages import check_limits, choice, controls, leaderboard, press, store
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    DI,
    GUILD,
    OTHER_GUILD,
    random_results,
    result,
    start_season,
)


def rows(message):
    return [line for line in message.text.splitlines() if line.startswith(("`", "…"))]


async def store_crowd(db):
    """Players 1 to 46, whose best scores fall as their numbers rise."""
    await store(db, (result(n, 2 * n - 1, 2 * n, scores=[101 - 2 * n, 100 - 2 * n]) for n in range(1, 24)))


async def start_seasons(db, *names):
    async with db.write() as session:
        for name in names:
            await start_season(session, GUILD, name, 86400 * 40)


async def test_a_row_gives_rank_name_rating_games_wins_and_best_score(db):
    await store(db, [result(1, ANN, BO, scores=[41, -3])])
    message = await leaderboard(db, GUILD, BO, game="seeker")
    assert message.text.splitlines() == [
        "### 🏆 Leaderboard: Seeker of Spells",
        "**Season 1** · 2 players · by rating",
        "`1st` Ann · **rating 1056 (new)** · 1 game · 1 win · best 41",
        "`2nd` **Bo (you)** · **rating 956 (new)** · 1 game · 0 wins · best −3",
        "-# A rating is new for 5 games, and listed last until 3 have been played to the end.",
    ]
    assert message.art.draw().alt.endswith("1st Ann, rating 1056 (new); 2nd Bo (you), rating 956 (new).")


async def test_an_empty_ladder_says_how_to_get_on_it(db):
    await store(db, [result(1, ANN, None), result(2, ANN, BO, guild_id=OTHER_GUILD)])
    for guild_id in (GUILD, 5):
        message = await leaderboard(db, guild_id, ANN, game=None)
        assert "Nobody is on this ladder yet. Finish a `/play` game" in message.text
        assert message.art is None
        check_limits(message)


async def test_a_viewer_without_a_rating_is_told_how_to_get_one(db):
    await store(db, [result(1, ANN, BO)])
    assert "You aren't on it yet. Finish a" in (await leaderboard(db, GUILD, CY, game=None)).text


@pytest.mark.parametrize(("page", "index", "length"), [(0, 11, 12), (2, 4, 10), (4, 0, 8)])
async def test_the_viewers_row_is_shown_once_below_on_or_above_any_page(db, page, index, length):
    await store_crowd(db)
    shown = rows(await leaderboard(db, GUILD, 25, game=None, sort="best", page=page))
    assert [n for n, row in enumerate(shown) if "(you)" in row] == [index]
    assert shown[index].startswith("`25th` **Player 25 (you)**")
    assert len(shown) == length


async def test_buttons_turn_the_pages_and_keep_the_sort(db):
    await store_crowd(db)
    message = await leaderboard(db, GUILD, 25, game=None)
    for label, page in [("By best score", 1), ("Next", 2), ("Last", 5), ("My place", 3), ("Previous", 2)]:
        message = await press(db, GUILD, 25, choice(message, label))
        assert f"by best score · page {page} of 5" in message.text


async def test_each_sort_has_its_own_leader(db):
    await store(db, [result(n, ANN, BO) for n in range(1, 8)])
    await store(
        db,
        [result(n, CY, n) for n in range(8, 13)] + [result(n, DI, n, scores=[99, 1]) for n in range(13, 16)],
    )
    tops = [
        rows(await leaderboard(db, GUILD, 0, game=None, sort=sort))[0] for sort in ("rating", "wins", "best")
    ]
    assert [top.split()[1] for top in tops] == ["Cy", "Ann", "Di"]


async def test_spare_accounts_that_resign_put_nobody_on_top(db):
    await store(db, [result(n, ANN, 7, 8, 9, left=[7, 8, 9], scores=[99, 0, 0, 0]) for n in range(1, 6)])
    await store(db, [result(n, BO, CY) for n in range(6, 9)])
    for sort in ("rating", "wins", "best"):
        first, second, third, *_ = rows(await leaderboard(db, GUILD, 0, game=None, sort=sort))
        assert "Bo" in first and "Cy" in second and "Ann" in third and "5 wins" in third


async def test_a_past_season_stays_readable(db):
    await store(db, [result(1, ANN, BO)])
    await start_seasons(db, "*Winter* <@1>")
    now = await leaderboard(db, GUILD, ANN, game=None)
    assert "**\\*Winter\\* \\<@\u200b1\\>**\nNobody" in now.text
    past = await press(db, GUILD, ANN, choice(now, "Season 1"))
    assert "**Season 1** (ended) · 2 players" in past.text
    assert [(entry.label, entry.choice, entry.description) for entry in await season_entries(db, GUILD)] == [
        ("*Winter* <@1> (now)", "#2", "Season 2, from 10 February 1970"),
        ("Season 1", "#1", "Season 1, from 3 January 1970"),
    ]


async def test_with_more_seasons_than_a_menu_holds_it_offers_the_nearest_and_the_present(db):
    await start_seasons(db, *[""] * 60)
    message = await leaderboard(db, GUILD, ANN, game=None, season=2)
    assert {"Season 1", "Season 3", "Season 60 (now)"} <= {control.label for control in controls(message)}
    check_limits(message)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"game": "chess"}, "no game called “chess”. Choose Seeker of Spells, "),
        ({"game": None, "sort": "luck"}, "sorted by “luck”. Choose rating, wins or best score."),
        ({"game": None, "season": 2}, "no season 2. It is still in its first."),
        ({"game": None, "season": -(10**30)}, "no season -1"),
    ],
)
async def test_bad_input_is_refused_with_what_to_choose(db, asked, said):
    with pytest.raises(Refusal, match=said):
        await leaderboard(db, GUILD, ANN, **asked)


@pytest.mark.parametrize(
    "pressed",
    ["", "board", "board::rating:1:-1", "board:go:rating:1:0", "board::luck:1:0", f"profile:{'9' * 19}:"],
)
async def test_a_malformed_choice_is_refused(db, pressed):
    with pytest.raises(Refusal):
        await press(db, GUILD, ANN, pressed)


async def test_buttons_already_posted_keep_their_meaning(db):
    await store_crowd(db)
    board = await press(db, GUILD, ANN, "board:seeker:wins:1:2")
    assert "Seeker of Spells\n**Season 1** · 46 players · by wins · page 3 of 5" in board.text
    assert (await press(db, GUILD, ANN, "profile:2:seeker")).text.startswith("### Bo: Seeker of Spells")


async def test_every_message_reached_by_pressing_fits_discord_with_the_longest_names(db):
    rng, names = Random(3), dict.fromkeys(range(1, 36), "*_" * 40)
    await start_seasons(db, "*" * 200, "\u202e")
    await store(db, random_results(3, 60, 35))
    await store(db, (result(60 + n, n, None, names=names) for n in names))
    message = await leaderboard(db, GUILD, 20, game=None)
    for _ in range(150):
        check_limits(message)
        assert "*_" not in message.text
        message = await press(db, GUILD, 20, rng.choice(controls(message)).choice)
