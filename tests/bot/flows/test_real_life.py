"""Deadlines, preferences, admins and privacy, through Discord."""

import json

from tests.bot.harness import HOUR, buttons, directions, labels, text


async def test_a_reminder_then_a_safe_move_with_both_told(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], time_limit="4h")
        await club.play_a_round([bo, ada])
        await ada.pick()
        await club.env.advance_time(3.5 * HOUR)
        assert "reminder" in bo.panel.content
        assert len(ada.dms) == 1
        await club.env.advance_time(HOUR)
        assert "**Bo** missed the deadline" in club.thread.history()[2].content
        assert "You missed the deadline" in bo.dms[-2].content
        assert len(club.boards) == 3


async def test_quiet_hours_silence_a_dm_and_dms_can_be_turned_off(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        assert "Europe/Paris" in text(
            await ada.slash("preferences", quiet_hours="11pm-8am", time_zone="paris")
        )
        assert "DMs: off" in text(await cy.click(await cy.slash("preferences"), "DMs: turn off"))
        assert "time zone" in text(await bo.slash("preferences", time_zone="Narnia", dms=False))
        await club.start([ada, bo, cy])
        assert ada.panel.flags.suppress_notifications
        assert not bo.panel.flags.suppress_notifications
        assert not cy.dms
        assert [user.id for user in club.thread.history()[-1].mentions] == [cy.id]


async def test_players_pause_by_agreement(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.click(await ada.click(club.boards[0], "More"), "Ask to pause")
        await bo.click(bo.panel, "Agree to pause")
        assert "Paused" in club.boards[0].content
        await bo.click(club.thread.history()[-1], "Resume")
        assert "Waiting for" in club.boards[0].content
        assert directions(ada.panel)


async def test_resigning_asks_first_and_a_friend_takes_the_seat(opening):
    async with opening() as club:
        ada, bo, cy, di = club.players(4)
        await club.start([ada, bo, cy])
        await bo.click(await bo.slash("resign"), "Keep playing")
        assert bo.id in (await club.match()).user_ids
        await bo.click(await bo.slash("resign"), "Resign")
        await di.pick(await di.click(club.thread.history()[-1], "Take over the seat"))
        assert (await club.match()).user_ids == [ada.id, di.id, cy.id]
        assert 1 not in (await club.match()).waiting


async def test_admin_needs_manage_server_even_where_the_command_was_opened_to_all(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        club.guild.set_command_permissions(
            int(club.env.backend.find_command("admin", None)["id"]), {club.guild.default_role: True}
        )
        assert "Manage Server" in text(await ada.slash("admin cancel", club.thread))
        assert await ada.suggest("admin cancel", "match") == []
        assert (await club.match()).open


async def test_each_act_of_an_admin_is_announced_in_the_match(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        mod = club.admin()
        await club.start([ada, bo])
        deadline = (await club.match()).deadline
        await mod.slash("admin extend", by="2 hours", match="#1")
        assert (await club.match()).deadline == deadline + 2 * HOUR
        await mod.slash("admin pause", club.thread)
        await mod.slash("admin resume", club.thread)
        await mod.slash("admin replace", club.thread, player=bo.member, successor=cy.member)
        await cy.click(club.thread.history()[-1], "Take over the seat")
        assert "no seat" in text(await mod.slash("hand", club.thread))
        assert "Open matches:** 1" in text(await mod.slash("admin status"))
        await mod.slash("admin cancel", club.thread)
        told = "\n".join(message.content for message in club.thread.history())
        for act in ("added 2 hours", "paused", "resumed", "taken **Bo** out", "cancelled"):
            assert f"An admin has {act}" in told
        assert "Waiting for" not in told


async def test_an_admin_sets_the_channel_and_the_defaults(opening, real_pictures):
    async with opening() as club:
        ada, bo = club.players(2)
        mod, chat = club.admin(), club.guild.create_text_channel("chat")
        await club.env.settle()
        await mod.slash("admin channel", channel=club.channel)
        assert club.channel.mention in text(await ada.slash("play seeker", chat))
        await mod.slash("admin defaults", time_limit="3 days", animate=True)
        await club.start([ada, bo])
        assert (await club.match()).time_limit == 72 * HOUR
        await ada.pick()
        await bo.pick()
        assert club.boards[-1].attachments[0].filename.endswith(".gif")


async def test_an_admin_voids_a_match_and_starts_a_season(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        mod = club.admin()
        for _ in range(2):
            await club.start([ada, bo])
            await club.play_a_round([ada, bo])
            await ada.click(await ada.slash("resign"), "Resign")
        await mod.slash("admin void", club.thread)
        assert "1 game" in text(await bo.slash("leaderboard"))
        await mod.slash("admin season", name="Spring")
        assert "Ada" not in text(await bo.slash("leaderboard"))
        past = await bo.slash("leaderboard", season="1")
        assert "Ada" in text(await bo.click(past, labels(past)[0]))
        assert "Ada" in text(await bo.slash("profile"))


async def test_forget_me_exports_and_then_erases(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await club.play_a_round([ada, bo])
        offer = await ada.slash("forget-me")
        export = json.loads(await offer.attachments[0].read())
        assert export["matches"][0]["name"] == "Ada"
        assert "layout=4x4" in export["preferences"]["options_known"]["seeker"]
        assert (await club.match()).open
        await ada.click(offer, "Erase me")
        again = await ada.slash("forget-me")
        assert json.loads(await again.attachments[0].read())["preferences"]["options_known"] == {}
        assert "Bo" in text(await bo.slash("leaderboard"))
        assert "Ada" not in text(await bo.slash("leaderboard")) + text(await bo.slash("profile"))


async def test_play_in_a_thread_opens_the_lobby_in_its_channel(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        assert (await ada.slash("play towers", club.thread)).ephemeral
        assert "Join" in labels(club.channel.history()[-1])


async def test_whoever_resigns_gets_the_result_and_can_rematch(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await bo.click(await bo.slash("resign"), "Resign")
        assert "You came 2nd" in bo.panel.content
        await bo.click(bo.panel, "Rematch")
        await ada.click(ada.panel, "Rematch")
        assert (await club.match(2)).status == "live"


async def test_a_take_over_does_not_rename_the_rounds_before_it(opening):
    async with opening() as club:
        ada, bo, cy, di = players = club.players(4)
        await club.start([ada, bo, cy])
        for player in players[:3]:
            await player.pick()
        await bo.click(await bo.slash("resign"), "Resign")
        await di.click(club.thread.history()[-1], "Take over the seat")
        assert "**Bo** went" in club.boards[-1].content


async def test_a_pick_made_elsewhere_shows_in_the_dm_too(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.pick()
        await ada.slash("pick", direction="west")
        assert [each["label"][:4] for each in buttons(ada.panel) if each["style"] == 3] == ["West"]
        assert len(ada.dms) == 1


async def test_admin_is_not_offered_in_a_dm(opening):
    async with opening() as club:
        offered = {name.split()[0] for name in club.player("Ada").user.available_commands()}
        assert {"play", "pick", "cast", "games"} <= offered
        assert "admin" not in offered
