"""A server's data goes only when Discord says that the bot has left it, after 30 days of running."""

import discord
import pytest

from bot.host import servers
from data import guilds
from data.errors import Fault, StoreError
from tests.bot.flows.mishaps import in_words, sql, stay_down
from tests.bot.harness import HOUR, text
from tests.bot.host.rig import DAY

pytestmark = pytest.mark.usefixtures("no_pictures")
SAMPLES = {
    discord.AppCommandOptionType.string: "1",
    discord.AppCommandOptionType.integer: 1,
    discord.AppCommandOptionType.boolean: True,
}


async def mid_game(club):
    ada, bo = await in_words(*club.players(2))
    await club.start([ada, bo], time_limit="7 days")
    await ada.pick()
    return ada, bo


def discord_answers(club, status, code):
    """To the question whether the bot is in the server."""
    club.mend()
    club.fail("GET", f"/guilds/{club.guild.id}", code, status, times=None)


def is_kept(club):
    return bool(sql(club, "SELECT 1 FROM matches") and sql(club, "SELECT 1 FROM memberships"))


def marks(club):
    return sql(club, "SELECT id FROM guilds WHERE removed_at IS NOT NULL")


async def test_a_failed_write_as_a_server_comes_back_holds_no_post_and_erases_nothing(opening, monkeypatch):
    async def fail(*_):
        raise StoreError("the disk is full", Fault.DISK_FULL)

    async with opening() as club:
        _, bo = await mid_game(club)
        await club.lose_server(unavailable=True)
        await club.env.advance_time(10 * 60)
        with monkeypatch.context() as patch:
            patch.setattr(guilds, "set_removed_at", fail)
            await club.regain_server()
            await bo.pick()
            assert marks(club) and "Round 1" in text(club.boards[-1])
        await club.env.advance_time(DAY + 1)
        assert not marks(club)


@pytest.mark.parametrize("healed_by", ["an interaction", "the sweep"])
async def test_a_wrong_mark_heals(opening, often, healed_by):
    async with opening() as club:
        ada, _ = await mid_game(club)
        sql(club, "UPDATE guilds SET removed_at = ?", club.host.clock.now() - 40 * DAY)
        await (ada.slash("games") if healed_by == "an interaction" else club.env.advance_time(HOUR + often))
        assert not marks(club) and is_kept(club) and (await club.match()).waiting == [1]


async def test_a_server_that_the_gateway_forgot_to_bring_back_works_from_its_next_interaction(opening):
    async with opening() as club:
        _, bo = await mid_game(club)
        await club.lose_server(unavailable=True)
        await club.env.advance_time(HOUR)
        assert "You picked" in text(await bo.slash("pick", direction="north"))
        assert not marks(club) and "Round 1" in text(club.boards[-1])


async def test_any_doubt_from_discord_keeps_a_servers_data(opening):
    async with opening() as club:
        await mid_game(club)
        await club.lose_server()
        await club.env.advance_time(31 * DAY)
        assert is_kept(club), "Discord says that the bot is in it"
        for status, code in ((500, 0), (503, 0), (403, 40333), (403, 0), (404, 0), (400, 50035)):
            discord_answers(club, status, code)
            asked = len(club.requests("GET", f"/guilds/{club.guild.id}"))
            await club.env.advance_time(DAY + 1)
            assert is_kept(club) and len(club.requests("GET", f"/guilds/{club.guild.id}")) > asked, code
        discord_answers(club, 404, 10004)
        await club.env.advance_time(DAY + 1)
        assert not sql(club, "SELECT 1 FROM matches UNION SELECT 1 FROM memberships")


async def test_the_thirty_days_are_days_of_running(opening):
    async with opening() as club:
        await mid_game(club)
        club.env.backend.remove_guild(club.guild.id)
        discord_answers(club, 404, 10004)
        await club.env.advance_time(10 * DAY)
        await stay_down(club, 60 * DAY)
        await club.env.advance_time(19 * DAY)
        assert is_kept(club)
        await club.env.advance_time(3 * DAY)
        assert not is_kept(club)


async def test_a_server_that_comes_back_on_its_last_day_loses_no_turn(opening):
    async with opening() as club:
        _, bo = await mid_game(club)
        await club.lose_server()
        discord_answers(club, 404, 10004)
        await club.env.advance_time(servers.KEPT_AFTER_REMOVAL - HOUR)
        club.mend()
        await club.regain_server()
        await club.env.advance_time(2 * DAY)
        assert (await club.match()).stage == 0
        await bo.pick()
        assert "Round 1" in text(club.boards[-1])


async def test_in_a_server_without_the_bot_every_command_answers_with_the_invite_link(opening):
    async with opening() as club:
        mod = club.admin()
        await club.lose_server()
        discord_answers(club, 404, 10004)
        samples = SAMPLES | {
            discord.AppCommandOptionType.user: mod.user,
            discord.AppCommandOptionType.channel: club.channel,
        }
        commands = [each for each in club.env.bot.tree.walk_commands() if hasattr(each, "parameters")]
        assert len(commands) > 30
        for command in commands:
            options = {
                each.display_name: each.choices[0].value if each.choices else samples[each.type]
                for each in command.parameters
                if each.required
            }
            answer = await mod.slash(command.qualified_name, **options)
            assert answer.ephemeral and "[add the bot](<https://discord.com/oauth2/authorize?" in text(answer)
            assert f"guild_id={club.guild.id}" in text(answer) and "scope=bot" in text(answer)
        assert not sql(club, "SELECT 1 FROM matches UNION SELECT 1 FROM tournaments")
