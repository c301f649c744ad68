"""A move leaves its player on the next thing to press."""

import pytest

from bot.delivery.open_panels import DM_AFTER, TOKEN_LIFE
from bot.host.loaded_match import load
from bot.messages import wording
from tests.bot.harness import directions, labels, menus, text

pytestmark = pytest.mark.usefixtures("nothing_drawn")


def first_line(message):
    return message.content.partition("\n")[0]


async def test_a_dm_begins_with_a_plain_line_and_links_to_its_thread(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        assert first_line(ada.panel) == "Your move: Seeker of Spells #1, Round 1"
        assert f"/{club.thread.id}>)" in ada.panel.content.splitlines()[-1]
        assert first_line(await ada.pick()) == "Seeker of Spells #1, Round 1"


async def test_whoever_picks_last_stays_on_their_panel_and_the_other_gets_a_dm(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.pick()
        await bo.pick()
        await club.env.advance_time(2 * DM_AFTER)
        assert (len(ada.dms), len(bo.dms)) == (2, 1)
        assert first_line(ada.panel) == first_line(bo.panel) == "Your move: Seeker of Spells #1, Round 2"


@pytest.mark.parametrize("game", ["seeker", "towers", "horizon"])
async def test_against_computers_one_dm_is_the_whole_game_and_the_last_tells_its_end(opening, game):
    async with opening() as club:
        (ada,) = club.players(1)
        await ada.slash("preferences", text_only=True)
        await club.start([ada], game, computers=1)
        await club.play_out([ada])
        loaded = await load(club.host, 1)
        recap = wording.presenter(loaded).recap(loaded.desk(0))
        assert len(ada.dms) == 2 and recap and recap in text(ada.panel)


async def test_two_people_play_a_fast_game_in_the_thread_at_one_tap_a_round(opening):
    async with opening() as club:
        players, club.env.settle_timeout = club.players(2), 50
        await club.start(players, time_limit="2m")
        panels = [await player.click(club.boards[0], "My turn") for player in players]
        while (await club.match()).open:
            for player, panel in zip(players, panels, strict=True):
                await player.pick(club.fresh(panel))
        assert all("Rematch" in labels(club.fresh(panel)) for panel in panels)
        assert [len(player.dms) for player in players] == [2, 2], "the first panel, and the result"


@pytest.mark.parametrize(
    ("limit", "wait", "restart"), [("1d", 600, False), ("1d", 600, True), ("4m", 120, False)]
)
async def test_the_dm_is_still_owed_to_someone_who_only_looked(opening, limit, wait, restart):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], time_limit=limit)
        panel = await ada.pick(await ada.click(club.boards[0], "My turn"))
        await bo.pick()
        assert "Round 2" in first_line(club.fresh(panel))
        if restart:
            await club.restart()
        await club.env.advance_time(wait - 5)
        assert len(ada.dms) == 1
        await club.env.advance_time(10)
        assert "Round 2" in first_line(ada.panel) and directions(ada.panel)


async def test_a_put_off_dm_holds_up_no_other_news(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.pick(await ada.click(club.boards[0], "My turn"))
        await bo.pick()
        await bo.click(await bo.click(club.boards[-1], "More"), "Ask to pause")
        assert "pause" in text(ada.panel)


async def test_a_panel_that_discord_no_longer_lets_follow_puts_off_nothing(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.pick(await ada.click(club.boards[0], "My turn"))
        await club.env.advance_time(TOKEN_LIFE + 1)
        await bo.pick()
        assert "Round 2" in first_line(ada.panel)


async def test_next_game_opens_the_match_that_is_due_soonest_in_any_server(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        for limit in ("3d", "2d"):
            await club.start([ada, bo], time_limit=limit)
        elsewhere = club.env.create_guild("Elsewhere")
        member, channel = elsewhere.add_member(ada.user), elsewhere.create_text_channel("games")
        await club.env.settle()
        lobby = club.answer(await member.slash(channel, "play seeker", time_limit="1d"))
        for label in ("Add computer", "Start"):
            await member.click(lobby, label=label)
        done = await ada.pick(await ada.click(club.channel.threads[0].history()[0], "My turn"))
        assert first_line(await ada.click(done, "Next game")) == "Your move: Seeker of Spells #3, Round 1"


async def test_next_game_is_offered_only_if_one_waits(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        assert "Next game" not in labels(await ada.pick())


async def test_rules_leaves_the_panel_and_reaches_this_matchs_primer(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], "towers", rules="published")
        rules = await ada.click(ada.panel, "Rules")
        assert rules.ephemeral and menus(rules) and "Rules" in labels(ada.panel)
        primer = wording.presenter(await load(club.host, 1)).introduction()
        assert primer in text(await ada.choose(rules, "The game in brief"))
