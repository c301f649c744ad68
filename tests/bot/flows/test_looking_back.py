"""`/replay`, Review and `/board`, for players and spectators, during a match and after it."""

import discord

from bot.messages import replays
from bot.ui import render_pool
from tests.bot.flows.test_sharing import POST, copies
from tests.bot.harness import labels, menus, text


async def resign(player, where=None):
    await player.click(await player.slash("resign", where), "Resign")


async def press_made_up(club, player, custom_id):
    """The match's number in the id is given its tag."""
    backend, (form, verb, number, *rest) = club.env.backend, custom_id.split(":")
    custom_id = ":".join([form, verb, str((await club.match(int(number))).key), *rest])
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": custom_id}]}
    posted = backend.create_message(club.channel.id, backend.bot_user.id, "Old", components=[row])
    return text(await player.click(club.fresh(posted), "Old"))


async def test_a_spectator_steps_through_a_live_match_and_sees_only_what_was_posted(opening, real_pictures):
    async with opening() as club:
        ada, bo, eve = club.players(3)
        await club.start([ada, bo])
        for _ in range(2):
            await club.play_a_round([ada, bo])
        assert [each["value"] for each in await eve.suggest("replay", "match")] == ["1"]
        overview = await eve.slash("replay", match="1")
        assert labels(overview) == ["Board by board", POST]
        page = await eve.click(overview, "Board by board")
        assert "the set-up" in page.content and "Previous" not in labels(page)
        for posted in club.boards[1:]:
            turned = await eve.click(page, "Next")
            assert turned.id == page.id
            page = turned
            assert page.content.partition("\n")[2] in posted.content
            assert await page.attachments[0].read() == await posted.attachments[0].read()
        assert "board 2 of 2 so far" in page.content and "Next" not in labels(page)
        before = text(page := await eve.click(page, "In words"))
        assert "Books, row by row" in before and not page.attachments
        await ada.pick()
        page = await eve.choose(page, "The set-up")
        assert text(await eve.choose(page, "Board 2 · Round 2")) == before
        assert "board 2 of 2" in await press_made_up(club, eve, "1:step:1:3:0")
        assert "board 1 of 2" in text(await bo.click(await bo.slash("board"), "Earlier boards"))
        for custom_id in ("1:review:1", "1:review-of:1:0", "1:post-review:1:0:0"):
            assert "no advice while" in await press_made_up(club, bo, custom_id)


async def test_anyone_reads_anyones_review_and_is_told_who_you_is(opening, real_pictures):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        for player in (ada, bo, cy):
            await player.slash("preferences", text_only=True)
        await club.start([ada, bo])
        for _ in range(3):
            await club.play_a_round([ada, bo])
        await resign(bo)
        final = next(post for post in club.thread.history() if "Review" in labels(post))
        own = await ada.click(final, "Review")
        assert "Chance of winning" in text(own) and "advice to" not in text(own)
        question = await cy.click(final, "Review")
        assert labels(question) == ["Ada", "Bo"]
        seen = await cy.click(question, "Ada")
        assert "advice to **Ada**" in text(seen) and "“You” is Ada" in text(seen)
        assert all(f"> {line}" in text(seen) for line in text(own).splitlines())
        assert "advice to **Bo**" in text(await ada.choose(own, "Bo"))
        await ada.click(own, POST)
        (copy,) = copies(club.thread)
        assert copy.content == f"{seen.content}\n-# Posted by Ada"
        assert copy.attachments[0].description.startswith("Review for Ada, who is “you”. ")
        for custom_id in ("1:review-of:1:2", "1:review-of:1:-1", "1:post-review:1:0:9"):
            assert "has changed" in await press_made_up(club, cy, custom_id)


async def test_a_match_is_posted_only_where_everyone_could_have_watched_it(opening, real_pictures):
    async with opening() as club:
        role = club.guild.create_role("Staff")
        sees = {
            club.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            role: discord.PermissionOverwrite(view_channel=True),
            club.env.bot.user: discord.PermissionOverwrite(view_channel=True),
        }
        staff, annex = (club.guild.create_text_channel(name, overwrites=sees) for name in ("staff", "annex"))
        ada, bo = (club.player(name, roles=[role]) for name in ("Ada", "Bo"))
        await club.env.settle()
        with club.env.time_context():
            private = await club.env.bot.get_channel(club.channel.id).create_thread(name="Ours")
            for player in (ada, bo):
                await private.add_user(discord.Object(player.id))
        await club.env.settle()
        for where in (staff, club.thread):
            await bo.click(await ada.slash("play seeker", where, seats=2), "Join")
            await club.play_a_round([ada, bo])
            await resign(bo)
        await ada.slash("preferences", text_only=True)
        for where, match, offered in [
            *((club.channel, "1", False), (staff, "1", True), (annex, "1", True), ("dm", "1", False)),
            *((club.channel, "2", False), (staff, "2", False), (club.thread, "2", True)),
        ]:
            assert (POST in labels(await ada.slash("replay", where, match=match))) == offered
        assert "Not everyone here" in await press_made_up(club, ada, "1:post-board:2:1")
        assert not await club.player("Eve").suggest("replay", "match")
        for where in (club.channel, annex):
            await ada.click(await ada.slash("profile", where), POST)
        await ada.click(await ada.slash("replay", annex, match="1"), POST)
        (for_all,), (for_staff, film) = copies(club.channel), copies(annex)
        assert "Won 2 of 2" in text(for_all) and "match" not in text(for_all).lower()
        assert "`Match 1`" in text(for_staff) and "Match 2" not in text(for_staff)
        assert film.attachments[0].filename.endswith(".gif") and "How the scores went" in film.content


async def test_board_shows_the_last_board_and_result_of_the_match_last_played(opening, real_pictures):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        assert "You are in no match" in text(await ada.slash("board", "dm"))
        await club.start([ada, bo])
        first = club.thread
        await club.start([ada, cy])
        await club.admin().slash("admin cancel", match="2")
        assert "closed with no result" in text(await cy.slash("board"))
        await club.env.advance_time(60)
        for player in (ada, bo):
            await player.slash("pick", first, direction="east")
        await resign(bo)
        last = [post for post in first.history() if "More" in labels(post)][-1]
        for player, where in ((ada, "dm"), (bo, "dm"), (ada, club.channel), (cy, first)):
            shown = await player.slash("board", where)
            assert "#1" in shown.content and "## Ada wins" in shown.content and "1000 → " in shown.content
            assert await shown.attachments[0].read() == await last.attachments[0].read()
            assert {"Rematch", "Replay", "Review", "Earlier boards"} <= set(labels(shown))
        words = await cy.click(shown, "In words")
        assert "Ada wins" in text(words) and "Books, row by row" in text(words) and not menus(words)
        await club.start([ada, cy])
        assert "#3" in (await ada.slash("board", "dm")).content


async def test_a_copy_that_is_refused_is_not_drawn_first(opening, real_pictures, no_pictures, monkeypatch):
    films, film = [], replays.replay_film
    monkeypatch.setattr(replays, "replay_film", lambda record: films.append(record) or film(record))
    async with opening() as club:
        ada, bo = club.players(2)
        await ada.slash("preferences", text_only=True)
        await club.start([ada, bo])
        page = await ada.slash("replay")
        assert "Posted for everyone" in text(await ada.click(page, POST))
        assert "a moment ago" in text(await ada.click(page, POST))
        await club.admin().slash("admin ban", player=ada.member)
        assert "barred" in text(await ada.click(page, POST))
        assert len(films) == len(copies(club.channel)) == 1


async def test_a_busy_bot_refuses_replays_and_reviews_and_the_copy_can_be_posted_later(
    opening, no_pictures, monkeypatch
):
    async with opening() as club:
        ada, bo = club.players(2)
        await ada.slash("preferences", text_only=True)
        await club.start([ada, bo])
        await resign(bo)
        with monkeypatch.context() as busy:
            busy.setattr(render_pool, "MOST_LONG_ANSWERS", 0)
            page = await ada.slash("replay")
            assert "How the scores went" in text(page)
            for refused in (
                await bo.slash("replay"),
                await ada.click(page, "Review"),
                await ada.click(page, POST),
            ):
                assert "busy with other re" in text(refused)
        assert "Posted for everyone" in text(await ada.click(page, POST))
