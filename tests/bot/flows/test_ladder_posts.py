"""The leaderboard that updates itself, and a season's podium."""

from tests.bot.flows.test_bans import club_with_a_result
from tests.bot.flows.test_looking_back import resign
from tests.bot.harness import text


def posts(channel, opening):
    return [message for message in channel.history() if opening in message.content.partition("\n")[0]]


async def test_a_kept_leaderboard_follows_the_ladder_until_it_is_deleted(opening):
    async with opening() as club:
        ada, bo, cy, mod = await club_with_a_result(club)
        assert "ordinary channel" in text(await mod.slash("admin leaderboard", club.thread))
        await mod.slash("admin leaderboard")
        await mod.slash("admin leaderboard")
        (post,) = posts(club.channel, "(live)")
        assert "`1st` Bo" in post.content and "you" not in post.content.lower()
        await club.restart()
        await club.start([ada, cy])
        await club.play_a_round([ada, cy])
        await resign(ada)
        assert "Cy" in text(club.fresh(post))
        await mod.slash("admin season", name="Spring")
        assert "Spring" in text(club.fresh(post)) and not club.fresh(post).attachments
        assert "(you)" not in text(await bo.click(club.fresh(post), "Open the leaderboard"))
        club.env.backend.delete_message(club.channel.id, post.id)
        for _ in range(2):
            await mod.slash("admin season")
        assert not posts(club.channel, "(live)")
        assert len(club.requests("PATCH", f"/messages/{post.id}")) == 3


async def test_a_month_ends_with_a_podium_that_stays_true(opening, real_pictures):
    async with opening() as club:
        ada, bo, _, mod = await club_with_a_result(club)
        assert "This one ends on <t:" in text(await mod.slash("admin monthly-seasons", on=True))
        await club.env.advance_time(38 * 24 * 3600 + 1)
        (podium,) = posts(club.channel, "is over")
        assert "Season 1 is over\n🥇 **Bo** · rating 1005 · won 1 of 1\n🥈 **Ada**" in podium.content
        assert podium.attachments[0].description.startswith("The podium of Season 1. Place 1: Bo")
        assert "**Season 1** (ended)" in text(await ada.click(podium, "Final standings"))
        await bo.click(await bo.slash("forget-me"), "Erase me")
        podium = club.fresh(podium)
        assert (
            "🥇 **Ada**" in podium.content and "Bo" not in podium.content + podium.attachments[0].description
        )
        await mod.slash("admin void", match="1")
        assert "Nobody is left" in text(club.fresh(podium)) and not club.fresh(podium).attachments


async def test_a_season_turns_even_where_its_podium_cannot_be_posted(opening):
    async with opening() as club:
        ada, _, _, mod = await club_with_a_result(club)
        assert "could not be posted here" in text(await mod.slash("admin season", club.thread))
        assert "Season 2" in text(await ada.slash("leaderboard"))
