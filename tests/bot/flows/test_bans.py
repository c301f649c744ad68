import json

from tests.bot.harness import text


async def club_with_a_result(club):
    players = club.players(3)
    await club.start(players[:2])
    await club.play_a_round(players[:2])
    await players[0].click(await players[0].slash("resign"), "Resign")
    return *players, club.admin()


async def test_a_ban_empties_seats_and_takes_the_name_off_and_unban_undoes_what_it_can(opening):
    async with opening() as club:
        ada, bo, cy, mod = await club_with_a_result(club)
        await club.start([ada, bo, cy])
        lobby = await ada.slash("play towers")
        await bo.click(lobby, "Join")
        ladder = text(await cy.slash("leaderboard"))
        assert "Manage Server" not in text(await mod.slash("admin ban", player=bo.member))
        assert (await club.match(2)).user_ids == [ada.id, cy.id] and (await club.match(3)).user_ids == [
            ada.id
        ]
        await club.play_a_round([ada, cy])
        pages = [
            *club.thread.history()[1:],
            ada.panel,
            await ada.slash("leaderboard"),
            await ada.slash("profile"),
        ]
        pages.append(await ada.slash("replay", match="1"))
        assert not [page for page in pages if "Bo" in text(page).replace("Book", "")]
        assert "A removed player" in text(club.boards[-1])
        for refused in (await bo.click(lobby, "Join"), await bo.slash("play seeker")):
            assert "barred" in text(refused)
        await mod.slash("admin unban", player=bo.member)
        assert text(await cy.slash("leaderboard")) == ladder
        await bo.click(lobby, "Join")
        assert "Bo" in text(club.fresh(lobby))


async def test_erasure_covers_the_new_data_but_lifts_no_ban(opening):
    async with opening() as club:
        _, bo, _, mod = await club_with_a_result(club)
        await bo.slash("holiday", days=2)
        await mod.slash("admin ban", player=bo.member)
        offer = await bo.slash("forget-me")
        data = json.loads(await offer.attachments[0].read())
        assert data["turns"][0]["on_time"] == 1 and data["banned_in"] and data["preferences"]["holidays"]
        await bo.click(offer, "Erase me")
        data = json.loads(await (await bo.slash("forget-me")).attachments[0].read())
        assert not (data["turns"] or data["preferences"]["holidays"] or data["servers"])
        assert "barred" in text(await bo.slash("play seeker"))


async def test_void_suggests_matches_and_takes_all_of_one_players_after_asking(opening):
    async with opening() as club:
        ada, bo, cy, mod = await club_with_a_result(club)
        assert [each["name"] for each in await mod.suggest("admin void", "match", "bo")] == [
            "Seeker of Spells #1 · Ada, Bo"
        ]
        assert "no result" in text(await mod.slash("admin void", player=cy.member))
        question = await mod.slash("admin void", player=bo.member)
        assert "Bo" in text(await ada.slash("leaderboard"))
        await mod.click(question, "Void 1 match")
        assert "Nobody is on this ladder" in text(await ada.slash("leaderboard"))
        assert not await mod.suggest("admin void", "match")
