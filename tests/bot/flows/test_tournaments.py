import json
from dataclasses import replace

import discord
import pytest

from bot.games.seeker import plan_page
from bot.messages import posts
from bot.tournaments import waves
from tests.bot.harness import HOUR, RETRY, buttons, labels, text

NAMES = ("Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
WAVE_EVERY = 100


@pytest.fixture(autouse=True)
def _slow_waves(monkeypatch):
    """simcord would wait for the next in earnest."""
    monkeypatch.setattr(waves, "WAVE_EVERY", WAVE_EVERY)


def post_of(club):
    return club.fresh(next(each for each in club.channel.history() if each.content.startswith("## 🏆")))


async def sign_up(club, count, **options):
    mod, players = club.admin(), [club.player(name) for name in NAMES[:count]]
    await mod.slash("tournament create", game="seeker", name="Winter Cup", **options)
    for player in players:
        await player.slash("preferences", text_only=True)
        assert "You are in **Winter Cup" in text(await player.click(post_of(club), "Sign up"))
    return mod, players


def panel_for(player, match_id):
    def is_panel(message):
        return any(each["custom_id"].startswith(f"1:p:{match_id}.") for each in buttons(message))

    sent = player.club.env.backend.messages[player.user.dm_channel.id].values()
    return player.club.fresh(next(filter(is_panel, reversed(sent))))


async def play(club, players, match_id, until_stage=None):
    by_id = {player.id: player for player in players}
    while (match := await club.match(match_id)).open and match.stage != until_stage:
        player = by_id[match.seats[match.waiting[0]].user_id]
        await player.pick(panel_for(player, match_id))


async def test_twelve_play_from_sign_up_to_champion_with_a_drop_out_and_a_restart(opening, monkeypatch):
    board = posts.board  # The boards' pictures and the spells' hints would be most of this test's time.
    monkeypatch.setattr(plan_page, "hints", lambda player: {})
    monkeypatch.setattr(posts, "board", lambda *args, **options: replace(board(*args, **options), art=None))
    async with opening() as club:
        mod, players = await sign_up(club, 12, heats=1, starts_in="2h")
        assert "Signed up (12)" in text(post_of(club))
        await club.env.advance_time(2 * HOUR + 1)
        await club.env.advance_time(2 * WAVE_EVERY)
        assert len(club.channel.threads) == 3 and "Sign up" not in labels(post_of(club))
        await play(club, players, 1, until_stage=2)
        quitter = players[0]
        await quitter.click(await quitter.click(post_of(club), "Withdraw"), "Withdraw")
        await club.restart()
        for match_id in (1, 2, 3):
            await play(club, players, match_id)
        await club.env.advance_time(WAVE_EVERY)
        await play(club, players, 4)
        final, announcement = await club.match(4), club.channel.history()[-1]
        champion = next(each for each in players if each.id == final.user_ids[final.outcome.winners[0]])
        assert quitter.id not in final.named_ids
        assert f"<@{champion.id}>" in announcement.content and announcement.attachments
        assert "Champion of **Winter Cup**" in text(await champion.slash("profile"))
        standings = text(post_of(club))
        assert "**Ada** · 0 points · withdrew" in standings and standings.count("finalist") == 3
        assert all(f"/{thread.id}>" in standings for thread in club.channel.threads)
        assert "Your tables" in text(await champion.click(champion.dms[-1], "Standings"))
        data = json.loads(await (await champion.slash("forget-me")).attachments[0].read())
        assert data["tournaments"][0]["champion"]
        assert "is not open" in text(await mod.slash("tournament cancel", name="winter cup"))


async def test_only_an_organiser_creates_starts_or_cancels_and_a_start_pings_once(opening):
    async with opening() as club:
        _, players = await sign_up(club, 5, heats=2)
        ada = players[0]
        role = club.guild.create_role("Hosts", permissions=discord.Permissions(manage_events=True))
        organiser = club.player("Org", roles=[role])
        for command, options in (
            ("create", {"game": "seeker", "name": "Mine"}),
            ("start", {}),
            ("cancel", {}),
        ):
            assert "Manage Events" in text(await ada.slash(f"tournament {command}", **options))
        assert "already has" in text(
            await organiser.slash("tournament create", game="towers", name="winter cup")
        )
        await organiser.slash("tournament create", game="towers", name="@everyone *Shield*")
        assert "Which one?" in text(await organiser.slash("tournament start"))
        assert len(await ada.suggest("tournament standings", "name", "shi")) == 1
        assert "has started" in text(await organiser.slash("tournament start", name="Winter Cup"))
        for player in players:
            assert [dm.flags.suppress_notifications for dm in player.dms] in ([False, True], [True, False])
        assert labels(await ada.click(club.boards[-1], "More"))[:3] == [
            "Board in words",
            "Rules",
            "Standings",
        ]
        assert "(being played)" in text(await ada.click(post_of(club), "Tables"))
        await organiser.click(await organiser.slash("tournament cancel", name="Winter Cup"), "Cancel it")
        assert "Cancelled by an organiser" in text(post_of(club)) and not (await club.match()).open
        assert not any("@everyone" in each.content for each in club.channel.history())


async def test_a_name_that_automod_blocks_does_not_freeze_the_post(opening):
    async with opening() as club:
        await sign_up(club, 0)
        club.fail("PATCH", f"/channels/{club.channel.id}/messages/{post_of(club).id}", 200000, 400, times=2)
        await (rude := club.player("Rude")).click(post_of(club), "Sign up")
        await club.env.advance_time(4 * RETRY)
        assert f"<@{rude.id}>" in text(post_of(club)) and "Rude" not in text(post_of(club))
        club.errors.clear()


async def test_a_deleted_post_comes_back(opening):
    async with opening() as club:
        _, (ada,) = await sign_up(club, 1)
        page = await ada.slash("tournament standings")
        club.env.backend.delete_message(club.channel.id, post_of(club).id)
        await ada.click(page, "Withdraw")
        assert "Nobody has signed up" in text(post_of(club))
