"""In text, labels, alt text and pictures, a name is current, distinct, visible and keeps its place."""

import re

import pytest

from tests.bot.flows.scenes import (
    cup_post,
    decide_tables,
    final_post,
    play,
    post_with,
    rename,
    resign,
    sign_up,
    start_cup,
)
from tests.bot.flows.test_puzzle import past_midnight, solve
from tests.bot.harness import labels, menus, text

pytestmark = pytest.mark.usefixtures("slow_waves")
UNDRAWABLE = {"aoki": "გიორგი", "dana": "Dana অ", "minjun": "🎲🎲", "noor": "நூர்"}
PERSIAN = "علی\u200cرضا"


def entries(message):
    return [entry["label"] for menu in menus(message) for entry in menu["options"]]


async def picture(message):
    (attachment,) = message.attachments
    return await attachment.read(), attachment.description


@pytest.mark.usefixtures("only_words")
@pytest.mark.parametrize(
    ("nick", "told"),
    [
        ("Wren", "Wren (ada) and Wren (bo)"),
        ("Wren of the Woods", "ada (Wren of the Woods) and bo (Wren of the Woods)"),
    ],
)
async def test_namesakes_who_solve_the_puzzle_are_told_apart(opening, nick, told):
    async with opening() as club:
        await club.admin().slash("admin puzzle", channel=club.channel)
        for username in ("ada", "bo"):
            player = club.player(username, nick=nick)
            await solve(player, await player.slash("puzzle"))
        await past_midnight(club)
        assert f"1st try: {told}\n" in text(post_with(club, "Puzzle for"))


@pytest.mark.usefixtures("only_words")
async def test_namesakes_are_told_apart_in_a_profile_a_menu_and_on_the_podium(opening):
    async with opening() as club:
        ada, bo = (club.player(name, nick="Wren") for name in ("ada", "bo"))
        await play(club, ada, bo)
        profile = text(await ada.slash("profile"))
        assert profile.startswith("### Wren (ada)") and "Against Wren (bo)" in profile
        assert entries(await ada.slash("leaderboard"))[-2:] == ["Wren (ada)", "Wren (bo)"]
        await club.admin().slash("admin season")
        assert re.search(r"🥇 \*\*Wren \(ada\).*\n🥈 \*\*Wren \(bo\)", text(post_with(club, "is over")))


@pytest.mark.usefixtures("only_words")
async def test_every_post_that_updates_itself_follows_a_new_nickname(opening):
    async with opening() as club:
        (ada, bo), mod = club.players(2), club.admin()
        await play(club, ada, bo)
        await mod.slash("admin season")
        await play(club, ada, bo)
        await mod.slash("admin leaderboard")
        await sign_up(club, mod, [ada])
        lobby = await ada.slash("play towers")
        await club.start([ada, bo])
        await bo.pick()
        posts = [post_with(club, "(live)"), post_with(club, "is over"), cup_post(club), lobby]
        posts += [post_with(club, "## Seeker of Spells #4"), club.boards[-1], bo.panel]
        rename(ada, "Wren")
        await ada.slash("help")
        for shown in (text(club.fresh(post)) for post in posts):
            assert "Wren" in shown and "Ada" not in shown


async def test_the_ladders_and_a_leagues_pictures_have_usernames_for_names_that_the_font_lacks(
    opening, real_pictures
):
    async with opening() as club:
        players, mod = [club.player(name, nick=nick) for name, nick in UNDRAWABLE.items()], club.admin()
        await start_cup(club, mod, players, repeat="monthly")
        await decide_tables(club, *players)
        await mod.slash("admin season")
        await play(club, *players[:2])

        async def pages():
            own = [await players[0].slash(command) for command in ("leaderboard", "profile")]
            champion = post_with(club, "👑")
            year = await players[0].click(champion, "The year")
            return [*own, cup_post(club), champion, year, post_with(club, "Season 1 is over")]

        before = await pages()
        assert all("გიორგი" in text(page) for page in before)
        drawn = [await picture(page) for page in before]
        assert all("aoki" in alt for _, alt in drawn)
        for player in players:
            rename(player, None)
            await player.slash("games")
        assert [await picture(page) for page in await pages()] == drawn


async def test_a_replay_and_a_review_draw_usernames_for_names_that_the_font_lacks(opening, real_pictures):
    async with opening() as club:
        aoki, dana = (club.player(name, nick=UNDRAWABLE[name]) for name in ("aoki", "dana"))
        await club.start([aoki, dana])
        for _ in range(3):
            await club.play_a_round([aoki, dana])
        await resign(dana)

        async def pictures():
            replay = await aoki.member.slash(club.channel, "replay", match="1")
            own = await dana.click(final_post(club), "Review")
            rivals = await dana.choose(own, entries(own)[0])
            return [await picture(page) for page in (replay.response, *replay.followups, own, rivals)]

        drawn = await pictures()
        for player in (aoki, dana):
            rename(player, None)
            await player.slash("games")
        assert len(drawn) == 4 and await pictures() == drawn


@pytest.mark.usefixtures("only_words")
async def test_a_right_to_left_name_is_isolated_from_the_figures_beside_it(opening):
    async with opening() as club:
        dana, noor = club.player("dana", nick="דנה"), club.player("noor", nick="نور")
        players = [dana, noor, *club.players(2)]
        await start_cup(club, club.admin(), players, repeat="monthly")
        await decide_tables(club, *players)
        assert "`1` **\u2068דנה\u2069** · 6 points" in text(cup_post(club))
        pages = [await dana.slash(command) for command in ("leaderboard", "profile", "replay")]
        pages += [await dana.click(cup_post(club), label) for label in ("Tables", "The year")]
        pages += [await club.player("Eve").click(final_post(club), "Review"), *club.channel.history()]
        pages += [*club.thread.history(), *dana.dms]
        shown = [words for page in pages for words in (text(page), *labels(page), *entries(page))]
        shown += [choice["name"] for choice in await dana.suggest("replay", "match")]
        outside = re.sub("\u2068[^\u2069\n]*\u2069", "", "\n".join(shown))
        assert sum("נה" in words for words in shown) > 10 and not re.search("[\u0590-\u06ff]", outside)


@pytest.mark.usefixtures("only_words")
@pytest.mark.parametrize(
    ("nick", "shown"),
    [
        ("\u3164", "ada"),
        ("\u2800\u200d\u2800", "ada"),
        ("\u202e\ufe0f", "ada"),
        (PERSIAN, f"\u2068{PERSIAN}\u2069"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
async def test_a_blank_nickname_gives_way_to_the_username_and_a_joiner_is_kept(opening, nick, shown):
    async with opening() as club:
        ada, bo = club.player("ada", nick=nick), club.player("Bo")
        await club.start([ada, bo])
        await bo.pick()
        assert f"Waiting for **{shown}**" in text(club.boards[-1])
        await ada.pick()
        await resign(bo)
        ladder = await bo.slash("leaderboard")
        assert f"`1st` {shown} ·" in text(ladder) and shown in entries(ladder)
