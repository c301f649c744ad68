"""A Seeker match as its players meet it."""

import pytest

from bot.commands.moves import STALE
from tests.bot.harness import DIRECTIONS, HOUR, buttons, directions, labels, text


async def test_a_lobby_invites_seats_and_starts(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        lobby = await ada.slash("play seeker", friend=bo.member, time_limit="90 min")
        assert labels(lobby) == ["Join", "Leave", "Add computer", "Rules"]
        assert not lobby.ephemeral
        assert "1 hour 30 minutes" in text(lobby)
        assert [user.id for user in lobby.message.mentions] == [bo.id]
        assert "Bo" in text(await bo.click(lobby, "Join"))
        assert "creator" in text(await bo.click(lobby, "Start"))
        assert "hard" in text(await ada.choose(lobby, "+ Level 7"))
        assert "Unrated" not in text(await ada.choose(lobby, "Remove"))
        assert not labels(await ada.click(lobby, "Start"))
        assert len(club.channel.threads) == len(club.boards) == 1
        assert str(club.thread.id) in ada.panel.content


async def test_the_primer_is_for_a_first_timers_first_dm(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        await club.start([ada, bo])
        assert "5. " in text(ada.panel)
        await club.start([ada, cy])
        assert "5. " not in text(ada.panel)
        assert "5. " in text(cy.panel)


async def test_a_first_match_under_the_other_rule_set_opens_with_the_difference(opening):
    async with opening() as club:
        ada, bo = club.players(2)

        async def first_panel(rules):
            await club.start([ada, bo], "towers", rules=rules)
            return text(await ada.click(club.boards[-1], "My turn"))

        assert "Unlike" not in await first_panel("race")
        assert "Unlike the race" in await first_panel("published")
        assert "Unlike" not in await first_panel("published") + await first_panel("race")


async def test_the_thread_shows_who_is_awaited_and_never_what_was_picked(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        assert "North" in (await ada.pick()).content
        (board,) = club.thread.history()
        waiting = board.content.splitlines()[-1]
        assert "Bo" in waiting
        assert "Ada" not in waiting
        assert "<t:" in waiting
        seen = [board, await bo.slash("board"), await club.player("Eve").slash("board", club.thread)]
        assert not any(word in text(message) for message in seen for word in DIRECTIONS)


async def test_a_pick_can_be_changed_by_command_until_the_last_is_in(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await ada.pick()
        assert len(await ada.suggest("pick", "direction")) == 4
        await ada.slash("pick", "dm", direction=" west ")
        await bo.pick()
        assert "**Ada** went West" in text(club.boards[-1])
        assert "West last round" in text(await ada.slash("pick", direction="West"))


async def test_an_old_button_changes_nothing_and_leads_to_the_present_panel(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        old = ada.panel
        await ada.pick()
        await bo.pick()
        before = await club.match()
        answer = await ada.pick(old, 1)
        assert answer.ephemeral
        assert str(STALE) in answer.content
        assert await club.match() == before
        await ada.pick(answer)
        assert (await club.match()).waiting == [1]


async def test_buttons_work_after_fifteen_minutes_and_after_a_restart(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        private = await ada.click(club.boards[-1], "My turn")
        await club.env.advance_time(HOUR)
        await ada.pick(private)
        await club.restart()
        await bo.pick()
        assert len(club.boards) == 2
        assert len(club.requests("PUT", "/commands")) == 1


async def test_posted_buttons_keep_their_format(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        key = f"1.{(await club.match()).tag}"
        assert [button["custom_id"] for button in buttons(club.boards[0])] == [
            f"1:turn:{key}",
            f"1:more:{key}",
        ]
        assert buttons(ada.panel)[0]["custom_id"] == f"1:p:{key}:0:pick:0"


async def test_mistakes_get_one_private_sentence_and_change_nothing(opening):
    async with opening() as club:
        ada, bo, eve = club.players(3)
        await club.start([ada, bo])
        before = await club.match()
        answers = [
            await eve.click(club.boards[0], "My turn"),
            await eve.slash("pick", direction="north"),
            await eve.slash("hand", club.thread),
            await ada.slash("cast", spell="Blink", target="c4"),
            await ada.slash("pick", direction="@everyone"),
            await ada.slash("hand", match="9" * 40),
            await ada.slash("board", match="77"),
            await ada.slash("play seeker", time_limit="1 minute"),
            await ada.slash("rules", topic="zzzz"),
            await eve.slash("replay"),
        ]
        for answer in answers:
            assert answer.ephemeral
            assert "\n" not in answer.content
            assert len(answer.content) < 160
            assert "@everyone" not in answer.content
        assert await eve.suggest("cast", "spell", "", club.thread) == []
        assert await club.match() == before


async def test_a_command_finds_its_match_by_thread_or_asks(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        await club.start([ada, bo])
        first = club.thread
        await club.start([ada, cy])
        await ada.slash("pick", first, direction="east")
        assert "#2" in labels(await ada.slash("games"))[0]
        choice = await ada.slash("pick", "dm", direction="south")
        assert len((await club.match(2)).waiting) == 2
        assert "South" in (await ada.click(choice, labels(choice)[0])).content
        assert (await club.match(1)).waiting == (await club.match(2)).waiting == [1]


async def test_another_server_sees_neither_the_match_nor_its_ladder(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        await club.play_a_round([ada, bo])
        await ada.click(await ada.slash("resign"), "Resign")
        elsewhere = club.env.create_guild("Elsewhere")
        hall, eve = elsewhere.create_text_channel("hall"), club.player("Eve", elsewhere)
        await club.env.settle()
        assert "no match with that number" in text(await eve.slash("replay", hall, match="1"))
        assert "Bo" not in text(await eve.slash("leaderboard", hall))
        assert "Bo" in text(await ada.slash("leaderboard"))


async def test_ask_me_keeps_the_last_picker_on_the_same_panel(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        await club.start([ada], computers=1)
        await ada.click(await ada.click(ada.panel, "My hand…"), "Ask me again when my turn comes")
        assert labels(await ada.pick())
        assert len(ada.dms) == len(club.boards) == 1


async def test_a_text_only_player_gets_the_board_in_words(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await ada.slash("preferences", text_only=True)
        await club.start([ada, bo])
        assert bo.panel.attachments
        assert not ada.panel.attachments
        assert "portal" in text(ada.panel).lower()
        assert directions(ada.panel)


@pytest.mark.parametrize("name", ["@everyone", "**x**", "[a](https://b.example)", "<@&1>", "# big"])
async def test_a_name_pings_and_formats_nothing(opening, name):
    async with opening() as club:
        odd, bo = club.player("odd", nick=name), club.player("Bo")
        await club.start([odd, bo])
        await odd.pick()
        await bo.pick()
        shown = [await bo.slash("games"), await bo.slash("board"), await club.admin().slash("admin list")]
        await odd.click(await odd.slash("resign"), "Resign")
        shown += [await bo.slash("leaderboard"), *club.channel.history(), *club.thread.history(), *bo.dms]
        for message in shown:
            assert name not in text(message).replace("\\" + name, "")
        for request in club.requests("POST", "/messages") + club.requests("PATCH"):
            assert request.json["allowed_mentions"]["parse"] == []


async def test_review_and_rematch_follow_a_game_against_the_computer(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        await club.start([ada], computers=1)
        while (await club.match()).open:
            await ada.pick()
        result = ada.panel
        assert "Unrated" in text(result)
        assert (await ada.click(result, "Review")).ephemeral
        await ada.click(result, "Rematch")
        assert "#2" in ada.panel.content
        assert directions(ada.panel)
