import pytest

from bot.delivery.open_panels import DM_AFTER
from tests.bot.harness import directions, labels, text


async def cast_something(club, player):
    """Cast the first spell and target that autocomplete offers, if any. True if it was taken."""
    for spell in await player.suggest("cast", "spell", "", club.thread):
        targets = await player.suggest("cast", "target", "", club.thread, spell=spell["value"])
        aimed = {"target": targets[0]["value"]} if targets else {}
        answer = await player.slash("cast", club.thread, spell=spell["value"], **aimed)
        if directions(answer):
            return True
    return False


@pytest.mark.parametrize("count", [2, 4])
async def test_seeker_from_lobby_to_leaderboard_with_casts_a_closed_dm_and_a_restart(
    opening, real_pictures, count
):
    async with opening() as club:
        *others, shy = players = club.players(count)
        club.close_dms(shy)
        await club.start(players)
        rounds = casts = 0
        while (await club.match()).open:
            await club.env.advance_time(DM_AFTER)
            assert f"<@{shy.id}>" in club.thread.history()[-1].content
            await shy.pick(await shy.click(club.boards[-1], "My turn"))
            if rounds == 2:
                await club.restart()
            for player in others:
                casts += await cast_something(club, player)
                await player.pick(index=-1)
            rounds += 1
        assert casts
        assert len(club.boards) == rounds + 1
        assert all(board.embeds[0].image.url for board in club.boards)
        assert not any("Waiting for" in board.content for board in club.boards)
        assert [len(player.dms) for player in players] == [rounds + 1] * (count - 2) + [2, 0]
        assert len(club.requests("POST", f"/{shy.user.dm_channel.id}/messages")) == 1
        final, mention = club.thread.history()[-2:]
        assert mention.content == f"<@{shy.id}> The match is over."
        assert "Rematch" in labels(final)
        assert text(final).count("→") == count
        ladder = text(await shy.slash("leaderboard"))
        assert all(player.user.name in ladder for player in players)


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("seeker", 2, {"pace": "table"}),
        ("towers", 2, {}),
        ("towers", 6, {"rules": "published", "memory": True, "spells": "all"}),
        ("horizon", 4, {"length": "short"}),
    ],
)
async def test_a_game_is_played_to_its_end_by_pressing_what_the_panels_offer(opening, game, count, options):
    async with opening() as club:
        players = club.players(count)
        for player in players[1:]:
            await player.slash("preferences", text_only=True)
        await club.start(players, game, **options)
        for command in ("hand", "board", "rules"):
            assert text(await players[0].slash(command, club.thread))
        match = await club.play_out(players, restart_at=3)
        assert match.status == "finished"
        assert len(club.boards) == match.stage + 1
        assert all("Rematch" in labels(player.panel) for player in players)
        assert players[1].user.name in text(await players[0].slash("leaderboard", game=game))
        assert (await players[0].slash("replay", club.thread)).attachments
        for player in players:
            await player.click(player.panel, "Rematch")
        assert (await club.match(2)).status == "live"
