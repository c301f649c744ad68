import json
from unittest import mock

import discord

from data import shares
from tests.bot.flows.test_bans import club_with_a_result
from tests.bot.harness import labels, menus, text

POST = "Post to channel"


async def post(player, command, where=None, /, **options):
    return text(await player.click(await player.slash(command, where, **options), POST))


def copies(channel):
    return [message for message in channel.history() if "Posted by" in message.content]


async def test_a_copy_is_signed_speaks_to_no_one_reader_and_mentions_nobody(opening, real_pictures):
    async with opening() as club:
        ada, _, _, _ = await club_with_a_result(club)
        stranger = club.player("@everyone")
        assert "(you)" in text(await ada.slash("leaderboard"))
        assert "You aren't on it" in text(await stranger.slash("leaderboard"))
        assert "Posted for everyone" in await post(ada, "leaderboard")
        await post(stranger, "leaderboard", sort="wins")
        await post(ada, "profile")
        ladder, by_wins, profile = copies(club.channel)
        assert ladder.content.endswith("-# Posted by Ada") and "`1st` Bo" in ladder.content
        assert "by wins" in by_wins.content and "@everyone" not in by_wins.content
        assert "### Ada: All games" in profile.content and "`Match 1`" in profile.content
        for copy in (ladder, by_wins, profile):
            assert "you" not in (text(copy) + copy.attachments[0].description).lower()
            assert POST not in labels(copy) and not menus(copy)
        sent = club.requests("POST", f"/channels/{club.channel.id}/messages")[-3:]
        assert [request.json["allowed_mentions"] for request in sent] == [{"parse": []}] * 3
        own = await ada.click(ladder, "Open the leaderboard")
        assert own.ephemeral and "Ada (you)" in text(own) and "(you)" not in text(club.fresh(ladder))


async def test_it_is_offered_only_where_the_member_and_the_bot_may_post(opening):
    async with opening() as club:
        ada, bo, cy, mod = await club_with_a_result(club)
        silent = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
        news = club.guild.create_text_channel("news", overwrites=silent)
        assert POST not in labels(await ada.slash("leaderboard", "dm"))
        assert POST not in labels(await ada.slash("leaderboard", news))
        assert POST not in labels(await cy.slash("profile"))
        assert POST not in labels(await ada.slash("leaderboard", game="towers"))
        page = await bo.slash("leaderboard")
        await mod.slash("admin ban", player=bo.member)
        assert "barred" in text(await bo.click(page, POST))
        club.fail("POST", f"/channels/{club.channel.id}/messages", 50013)
        assert "may not post that here" in await post(ada, "leaderboard")
        with mock.patch("bot.messages.copies.signed", side_effect=ChildProcessError):
            assert "Something went wrong" in await post(ada, "leaderboard")
        club.errors.pop()
        assert not copies(club.channel)
        assert "Posted for everyone" in await post(ada, "leaderboard")


async def test_copies_cannot_flood_a_channel_even_across_a_restart(opening):
    async with opening() as club:
        ada, bo, cy, _ = await club_with_a_result(club)
        for player, game in ((ada, "seeker"), (bo, "overall")):
            for sort in ("rating", "wins", "best"):
                await post(player, "leaderboard", game=game, sort=sort)
        await club.restart()
        assert "a moment ago" in await post(cy, "leaderboard", game="seeker")
        assert "3 times in 10 minutes" in await post(ada, "profile", club.guild.create_text_channel("hall"))
        assert "A lot has just been posted" in await post(cy, "profile", player=ada.member)
        assert len(copies(club.channel)) == shares.PER_CHANNEL
        await club.env.advance_time(shares.WINDOW + 1)
        assert "Posted for everyone" in await post(ada, "profile")
        offer = await ada.slash("forget-me")
        assert len(json.loads(await offer.attachments[0].read())["posted_to_channels"]) == 4
        await ada.click(offer, "Erase me")
        assert not json.loads(await (await ada.slash("forget-me")).attachments[0].read())[
            "posted_to_channels"
        ]
