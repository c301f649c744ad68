from io import BytesIO

from PIL import Image

from bot.ladder.podiums import announcement
from data.ladder.podiums import read_podium
from data.ladder.seasons import Season
from tests.bot.ladder.messages import check_limits, leaderboard, profile, store
from tests.data.ladder.results import ANN, BO, CY, DI, GUILD, random_results, result


async def announced(db, results):
    await store(db, results)
    async with db.read() as session:
        podium = await read_podium(session, GUILD, 1)
    message = announcement(Season(1, "*Winter*", 0), Season(2, "Spring", 0), podium)
    check_limits(message)
    return message


async def test_the_podium_is_the_top_three_and_each_game_has_its_best(db):
    results = [result(number, ANN, BO, CY, DI) for number in (1, 2, 3)] + [result(4, DI, CY, game="towers")]
    lines = (await announced(db, results)).text.splitlines()
    assert lines[0] == r"## 🏆 \*Winter\* is over"
    assert [line.split(" · ")[0] for line in lines[1:6]] == [
        *("🥇 **Ann**", "🥈 **Bo**", "🥉 **Cy**"),
        *("Best at Seeker of Spells: **Ann**", "Best at Wandering Towers: **Di**"),
    ]
    assert lines[6] == "-# 4 players · 4 rated matches"


async def test_a_shared_step_counts_everyone_on_it_even_past_a_page(db):
    message = await announced(db, [result(number, 100 + number, 200 + number) for number in range(1, 13)])
    assert "🥇 **Player 101**, **Player 102** and 10 others · rating 1056 each" in message.text
    assert "🥈" not in message.text and "Best at" not in message.text


async def test_it_says_why_a_higher_rating_stands_on_a_lower_step(db):
    text = (await announced(db, [*(result(number, ANN, BO) for number in (1, 2, 3)), result(4, CY, DI)])).text
    assert "🥈 **Bo** · rating 9" in text and "🥉 **Cy** · rating 1056" in text
    assert "-# **Cy**: under 3 games" in text


async def test_no_ladder_picture_is_taller_than_wide(db):
    results = [*random_results(1, 80, 24), result(81, ANN, BO, game="horizon"), result(82, ANN, 99)]
    podium, page = await announced(db, results), await leaderboard(db, GUILD, 99, game=None)
    assert page.text.count("\n`") == 11 and podium.text.count("Best at") == 3
    for message in (podium, page, await profile(db, GUILD, ANN, ANN, "Ann")):
        image = Image.open(BytesIO(message.art.draw().data))
        assert image.height <= image.width
