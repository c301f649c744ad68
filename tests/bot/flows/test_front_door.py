"""From a stranger to a first move, wherever they are."""

import discord
import pytest

from bot.games.registry import offered
from data.content import load_game
from engine.contract import LEVELS
from tests.bot.harness import HOUR, directions, labels, text
from tests.conformance.cases import Case


def hub_of(club):
    return club.channel.history()[0]


async def test_joining_a_server_posts_one_silent_hub_and_a_restart_posts_none(opening):
    async with opening() as club:
        ada = club.player("Ada")
        await club.restart()
        (hub,) = club.channel.history()
        assert labels(hub)[:2] == ["Play", "Open tables"] and hub.flags.silent and hub.attachments
        private = await ada.slash("help", "dm")
        assert private.ephemeral and private.content == hub.content and not ada.dms
        await club.admin().slash("admin hub")
        assert [each.content for each in club.channel.history()] == [hub.content] * 2
        assert club.env.bot.activity.name == "/help"


@pytest.mark.parametrize("title", [game.engine.title for game in offered().values()])
async def test_a_stranger_can_move_against_the_easy_computer_in_two_taps(opening, title):
    async with opening() as club:
        ada = club.player("Ada")
        panel = await ada.click(await ada.click(hub_of(club), "Play"), f"{title}: computer now")
        assert club.fresh(panel).content.startswith(f"Your move: {title} #1")
        assert {seat.level for seat in (await club.match()).seats} == {None, "easy"} and club.boards


async def test_two_strangers_meet_in_two_taps_each(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        for player in (ada, bo):
            answer = await player.click(
                await player.click(hub_of(club), "Play"), "Seeker of Spells with people"
            )
        assert directions(answer) and directions(ada.panel) and (await club.match()).rated


async def test_a_lobby_has_a_picture_a_length_and_its_own_rules_until_it_starts(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        lobby = await ada.slash("play towers", rules="published", seats=2, rated=False)
        assert lobby.attachments and "usually takes 5 days" in text(lobby) and "Unrated" in text(lobby)
        assert "bottle" in text(await bo.click(lobby, "Rules"))
        await bo.click(lobby, "Join")
        assert not club.fresh(lobby).attachments and not (await club.match()).rated
        assert labels(await ada.slash("rules")) == [game.engine.title for game in offered().values()]


@pytest.mark.parametrize(
    ("key", "options"), [*((key, {}) for key in offered()), ("horizon", {"length": "short"})]
)
def test_a_games_usual_length_is_about_that_of_its_computers(key, options):
    game = load_game(key, options)
    for seats in (game.seats[0], game.seats[-1]):
        lengths = [game.stage(Case(game, seats, level).steps[-1].after) for level in LEVELS[2:3]]
        assert lengths[0] == pytest.approx(offered()[key].usual_stages(game.options, seats), rel=0.5)


async def test_tables_lists_what_a_member_can_see_and_games_their_invitations(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        hidden = {cy.member: discord.PermissionOverwrite(view_channel=False)}
        staff = club.guild.create_text_channel("staff", overwrites=hidden)
        await club.start([ada, bo])
        await ada.slash("play towers", friend=bo.member, invite_only=True)
        await ada.slash("play horizon")
        await ada.slash("play seeker", staff)
        tables = await cy.click(hub_of(club), "Open tables")
        assert labels(tables) == ["Join Seek the Horizon #3", "Play"]
        assert f"/{club.thread.id}>" in text(tables) and "#4" not in text(tables)
        assert "#4" in text(await ada.slash("tables"))
        assert "You have a seat" in text(await cy.click(tables, "Join Seek the Horizon #3"))
        await bo.click(await bo.slash("games", "dm"), "Join Wandering Towers #2")
        assert (await club.match(2)).status == "live"


async def test_a_role_is_pinged_in_a_new_message_with_join(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        mod = club.admin()
        assert "mention" in text(await mod.slash("admin ping", role=club.guild.create_role("Quiet")))
        await mod.slash("admin ping", role=(role := club.guild.create_role("Players", mentionable=True)))
        await ada.slash("play seeker", seats=2)
        (ping,) = [each for each in club.channel.history() if "needs one more" in each.content]
        allowed = club.requests("POST", "/messages")[-1].json["allowed_mentions"]
        assert [*map(int, allowed["roles"])] == [role.id] and role.mention in ping.content
        assert not ping.flags.silent
        assert directions(await bo.click(ping, "Join"))


async def test_a_fast_table_asks_someone_with_closed_dms_beside_the_lobby(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        club.close_dms(ada)
        lobby = await ada.slash("play seeker", seats=2, time_limit="30m")
        await club.env.advance_time(HOUR)
        await bo.click(lobby, "Join")
        asked = club.channel.history()[-1]
        assert asked.content.startswith(f"<@{ada.id}>") and not club.channel.threads
        assert directions(await ada.click(asked, "I am here"))


async def test_play_in_dms_is_a_private_game_whose_win_suggests_the_next_level(opening):
    async with opening(max_matches_per_server=1) as club:
        ada, bo = club.players(2)
        await ada.slash("preferences", text_only=True)
        assert "in a server" in text(await ada.slash("play seeker", "dm", friend=bo.user))
        assert "Level 1 (easy)" in text(await ada.slash("play horizon", "dm"))
        await bo.slash("play seeker", "dm", seats=3)
        await club.restart()
        assert directions(await bo.pick()) and "discord.com" not in text(bo.panel)
        await club.play_out([ada])
        assert len(club.channel.history()) == 1 and "You won" in text(ada.panel)
        assert "Level 1: won 1 of 1" in text(await ada.slash("profile"))
        assert "easy" not in text(await bo.slash("profile", player=ada.member))
        assert "Level 2 (casual)" in text(await ada.click(ada.panel, "Now try level 2"))


@pytest.mark.parametrize("kind", ["forum post", "private thread"])
async def test_a_match_opened_in_a_thread_of_its_own_is_played_right_there(opening, kind):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        parent = club.guild.create_forum_channel("boards") if kind == "forum post" else club.channel
        await club.env.settle()
        made = club.env.bot.get_channel(parent.id)
        with club.env.time_context():
            if kind == "forum post":
                await made.create_thread(name="Ours", content="Shall we?")
            else:
                private = await made.create_thread(name="Ours")
                for player in (ada, bo):
                    await private.add_user(discord.Object(player.id))
        await club.env.settle()
        (thread,) = parent.threads
        if kind == "private thread":
            club.fail("GET", f"/channels/{thread.id}", 50001)
            assert "mention it here" in text(await ada.slash("play seeker", thread))
        await bo.click(await ada.slash("play seeker", thread, seats=2), "Join")
        await club.play_a_round([ada, bo])
        assert sum("More" in labels(each) for each in thread.history()) == 2 and len(parent.threads) == 1
        assert not [each for each in club.channel.history() if "#1" in each.content]
        assert ("#1" in text(await cy.slash("tables"))) == (kind == "forum post")


async def test_a_holiday_is_confirmed_and_its_date_is_under_the_board(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], time_limit="1h")
        await club.start([ada, bo])
        said = text(await bo.slash("holiday", days=3))
        assert "Not covered" in said and "#1" in said and "#2" not in said and "11 days left" in said
        assert "Bo is away until <t:" in club.boards[-1].content
        await bo.pick()
        assert "away" not in club.boards[-1].content and "ended your holiday" in text(bo.panel)
