import pytest

from bot.refusal import Refusal
from tests.bot.ladder.messages import choice, press, profile, store
from tests.data.ladder.results import (
    ANN,
    BO,
    CY,
    GUILD,
    OTHER_GUILD,
    result,
    start_season,
    void,
)


async def test_a_profile_has_ratings_records_head_to_head_and_recent_games(db):
    await store(
        db,
        [
            result(1, ANN, BO, scores=[44, 20]),
            result(2, ANN, BO, CY, ranks=[1, 1, 3]),
            result(3, CY, ANN, left=[ANN], scores=[9, 80]),
            result(4, None, ANN, BO, ranks=[1, 2, 2], scores=[95, -1, -1]),
        ],
    )
    message = await profile(db, GUILD, BO, ANN, "Ann", game="seeker")
    assert message.text.splitlines() == [
        "### Ann: Seeker of Spells",
        "**Season 1**",
        "Seeker of Spells: **1042 (new)** · 1st of 3 · won 2 of 3",
        "Last 3 games: from 1000 to 1042, lowest 1000, highest 1092",
        "On time: **new**",
        "",
        "**Records** (rated games, all seasons)",
        "Won 2 of 3 (67%) · 2 in a row at best",
        "Highest rating: 1092",
        "Best score in Seeker of Spells: 44 (match 1)",
        "",
        "**Head to head**",
        "Against Cy: ahead 1, behind 1",
        "Against Bo: ahead 1, behind 0, level 1",
        "",
        "**Recent games**",
        "`Match 4` · joint 2nd of 3 with −1 point · unrated, with the computer · <t:691200:R>",
        "`Match 3` · left the game · rating −50 · <t:518400:R>",
        "`Match 2` · **shared the win** with 40 points · rating +36 · <t:345600:R>",
        "`Match 1` · **won** with 44 points · rating +56 · <t:172800:R>",
        "-# Watch one again with `/replay` and its match number.",
        "-# A rating is new for 5 games, and listed last until 3 have been played to the end.",
    ]
    assert "from 1000 to 1042 over 3 games" in message.art.draw().alt


async def test_games_with_the_computer_show_without_a_rating_or_a_chart(db):
    await store(db, [result(7, ANN, None)])
    message = await profile(db, GUILD, ANN, ANN, "Ann")
    assert "No rating yet. Finish a `/play` game with friends" in message.text
    assert "`Match 7` · Seeker of Spells · **won** with 40 points · unrated" in message.text
    assert "Records" not in message.text
    assert message.art is None


async def test_nothing_from_one_server_shows_in_another(db):
    await store(db, [result(1, ANN, BO)])
    before = await profile(db, GUILD, BO, ANN, "")
    await store(db, [result(n, ANN, BO, CY, guild_id=OTHER_GUILD, names={ANN: "Alias"}) for n in (2, 3)])
    assert (await profile(db, GUILD, BO, ANN, "")).text == before.text
    stranger = await press(db, GUILD, BO, f"profile:{CY}:")
    assert stranger.text.startswith("This player hasn't finished a game in this server yet.")


async def test_the_menu_narrows_a_profile_to_one_game(db):
    await store(db, [result(1, ANN, BO), result(2, ANN, CY, game="towers")])
    overall = await profile(db, GUILD, ANN, ANN, "Ann")
    assert "Match 2" in overall.text
    assert "Against Cy" in overall.text
    seeker = await press(db, GUILD, ANN, choice(overall, "Seeker of Spells"))
    assert "Match 1" in seeker.text
    assert not any(words in seeker.text for words in ("Match 2", "match 2", "Against Cy", "Towers"))


async def test_a_game_not_yet_played_says_so(db):
    await store(db, [result(1, ANN, BO, game="towers")])
    message = await profile(db, GUILD, ANN, ANN, "Ann", game="seeker")
    assert message.text.startswith("You haven't finished a game of Seeker of Spells in this server yet.")


async def test_records_outlast_a_season_and_a_voided_match_leaves_them(db):
    await store(db, [result(1, ANN, BO), result(2, ANN, BO, scores=[99, 0])])
    async with db.write() as session:
        await start_season(session, GUILD, "Spring", 0)
        await void(session, GUILD, 2)
    text = (await profile(db, GUILD, BO, ANN, "Ann")).text
    assert "**Spring**\nNo rating yet.\n" in text
    assert "Won 1 of 1 (100%)\nHighest rating: 1056\nBest score in Seeker of Spells: 40 (match 1)" in text
    assert "Match 2" not in text


async def test_a_long_career_charts_its_latest_games(db):
    await store(db, (result(n, ANN, 100 + n) for n in range(1, 63)))
    message = await profile(db, GUILD, ANN, ANN, "Ann")
    assert "Last 60 games: from 1108 to " in message.text
    assert message.text.count("`Match") == message.text.count("Against") == 5


async def test_an_unknown_game_is_refused(db):
    with pytest.raises(Refusal, match="no game called “go”"):
        await profile(db, GUILD, ANN, ANN, "Ann", game="go")
