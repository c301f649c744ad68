"""A panel, a warning or an offer says only what is so."""

import re
from datetime import UTC, datetime

import pytest

from tests.bot.flows.scenes import latest_match, miss, resign
from tests.bot.harness import HOUR, directions, labels, text

pytestmark = pytest.mark.usefixtures("only_words")
DAY = 24 * HOUR


def due(message):
    return int(re.search(r"[Dd]ue <t:(\d+):R>", text(message))[1])


async def deadline(club):
    return int(club.host.clock.to_wall((await club.match()).deadline))


async def waiting_for_ada(club, **options):
    ada, bo = club.players(2)
    await club.start([ada, bo], **options)
    await club.play_a_round([ada, bo])
    await bo.pick()
    return ada, bo


async def test_every_panel_shows_a_holiday_and_its_end(opening):
    async with opening() as club:
        ada, bo = await waiting_for_ada(club)
        before, dms = due(bo.panel), len(bo.dms)
        await ada.slash("holiday", days=3)
        for page in (bo.panel, ada.panel, club.boards[-1]):
            assert due(page) == before + 3 * DAY and "Ada is away until" in text(page)
        await club.env.advance_time(DAY)
        await ada.slash("holiday", days=0)
        for page in (bo.panel, ada.panel, club.boards[-1]):
            assert due(page) == before + DAY and "away" not in text(page)
        assert len(bo.dms) == dms


async def test_every_panel_shows_an_extension_a_pause_and_its_end(opening):
    async with opening() as club:
        (ada, bo), mod = await waiting_for_ada(club), club.admin()
        before = due(bo.panel)
        await mod.slash("admin extend", by="2 days", match="1")
        assert {due(page) for page in (bo.panel, ada.panel, club.boards[-1])} == {before + 2 * DAY}
        await mod.slash("admin pause", match="1")
        for panel in (ada.panel, bo.panel):
            assert text(panel).startswith("Paused: ") and "Paused by an admin" in text(panel)
            assert labels(panel) == ["More", "Rules"] and "due <t:" not in text(panel).lower()
        await club.env.advance_time(5 * HOUR)
        await mod.slash("admin resume", match="1")
        for panel in (ada.panel, bo.panel):
            assert due(panel) == before + 5 * HOUR and directions(panel) and "Paused" not in text(panel)


async def test_quiet_hours_that_cover_the_present_deadline_put_it_back(opening):
    async with opening() as club:
        ada, bo = await waiting_for_ada(club, time_limit="12h")
        before = await deadline(club)
        hour = datetime.fromtimestamp(before, UTC).hour
        reply = await ada.slash("preferences", quiet_hours=f"{(hour - 4) % 24}-{(hour + 4) % 24}")
        assert "deadlines allow for them" in text(reply)
        assert await deadline(club) == due(ada.panel) == due(bo.panel) == before + 8 * HOUR
        await club.env.advance_time(19 * HOUR)
        assert "reminder" in text(ada.panel) and not ada.dms[-1].flags.silent
        assert not any("missed" in text(dm) for dm in ada.dms)


async def told_of_a_miss(club, late, *keen):
    """The notices, which are the DMs that are not panels or reminders."""
    seen = len(late.dms)
    for player in keen:
        await player.pick(await player.click(club.boards[-1], "My turn"))
    await miss(club)
    return [text(dm) for dm in late.dms[seen:] if not directions(dm) and "reminder" not in text(dm)]


@pytest.mark.parametrize(("time_limit", "advises_a_holiday"), [("24h", True), ("1h", False)])
async def test_a_fourth_miss_brings_one_warning_which_comes_true(opening, time_limit, advises_a_holiday):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo], time_limit=time_limit)
        notices = []
        for _ in range(2):
            for player in (ada, bo):
                await player.pick(await player.click(club.boards[-1], "My turn"))
            for _ in range(2):
                notices += await told_of_a_miss(club, ada, bo)
        assert [notice.splitlines()[2].partition(" If you are away")[0] for notice in notices] == [
            "If you miss the next 2 too, the computer takes your seat.",
            "If you miss the next one too, the computer takes your seat.",
            "Missing 2 more in this match resigns your seat.",
            "⚠️ One more missed deadline in this match resigns your seat.",
        ]
        assert ("/holiday" in "".join(notices)) == advises_a_holiday
        assert "which resigns your seat" in (await told_of_a_miss(club, ada, bo))[0]


async def test_when_everyone_keeps_missing_they_are_warned_that_the_match_closes(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        for _ in range(2):
            (warning,) = await told_of_a_miss(club, ada)
            assert "or the match closes if nobody else is playing" in warning
        (last,) = await told_of_a_miss(club, ada)
        assert "the match is closed without a result" in last and "computer" not in last


@pytest.mark.parametrize(
    ("seats", "moved", "gone", "cost", "rated"),
    [
        (2, [], [], "Since you have not moved, the match will be unrated", False),
        (2, [0], [], "Since someone has not moved, the match will be unrated", False),
        (2, [0, 1], [], "You will rank last, and lose rating.", True),
        (4, [0, 1, 2], [3], "Since someone has not moved, the match will be unrated", False),
        (3, [0, 1], [], "lose rating if everyone makes a move", False),
    ],
)
async def test_resigning_costs_what_the_question_says(opening, seats, moved, gone, cost, rated):
    async with opening() as club:
        players = club.players(seats)
        await club.start(players)
        for seat in moved:
            await players[seat].pick()
        for seat in gone:
            await resign(players[seat])
        question = await players[0].slash("resign")
        assert cost in text(question)
        await players[0].click(question, "Resign")
        if (await club.match()).open:
            await resign(players[1])
        assert ("rating −" in text(await players[0].slash("profile"))) == rated


async def test_a_holiday_costs_the_time_used(opening):
    async with opening() as club:
        (ada,) = club.players(1)
        for _ in range(2):
            assert "11 days left" in text(await ada.slash("holiday", days=3))
            await club.env.advance_time(2)
        await club.env.advance_time(2 * DAY + 6)
        assert "12 days left" in text(await ada.slash("holiday", days=0))
        assert "you have 12 left" in text(await ada.slash("holiday", days=13))
        assert "on holiday until" in text(await ada.slash("holiday", days=12))


async def press_play(player):
    games = await player.click(await player.slash("help"), "Play")
    return await player.click(games, "Seeker of Spells with people")


async def test_play_seats_nobody_with_someone_on_holiday(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        await press_play(ada)
        await ada.slash("holiday", days=7)
        assert "Seeker of Spells #2" in text(await press_play(bo))
        assert "someone is on holiday" in text(await cy.slash("tables"))
        assert due(await press_play(cy)) == int(club.host.clock.wall()) + DAY
        assert (await latest_match(club)).user_ids == [bo.id, cy.id]


async def test_an_empty_seat_at_a_table_by_invitation_is_offered_only_to_a_named_successor(opening):
    async with opening() as club:
        (ada, bo, cy, di, eli), mod = club.players(5), club.admin()
        friends = {"friend": bo.member, "friend2": cy.member, "friend3": di.member}
        await club.start([ada, bo, cy, di], invite_only=True, **friends)
        await resign(cy)
        news = club.thread.history()[-1]
        assert "The computer plays the seat from here on" in text(news) and not labels(news)
        assert "Take over" not in " ".join(labels(await eli.click(club.boards[-1], "More")))
        await mod.slash("admin replace", match="1", player=di.member, successor=eli.member)
        assert directions(await eli.click(club.thread.history()[-1], "Take over the seat"))


async def test_the_creator_of_a_table_by_invitation_may_leave_and_join_again(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        lobby = await ada.slash("play seeker", invite_only=True, friend=bo.member, friend2=cy.member)
        await bo.click(lobby, "Join")
        assert "or when Ada presses **Start**" in text(club.fresh(lobby))
        assert "or when Bo presses **Start**" in text(await ada.click(lobby, "Leave"))
        for player in (ada, cy):
            await player.click(lobby, "Join")
        assert (await club.match()).status == "live"


async def test_a_table_by_invitation_waits_for_nobody_who_cannot_come(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        refusal = await ada.slash("play seeker", invite_only=True, friend=bo.member, seats=3)
        assert "3 seats could never fill" in text(refusal)
        lobby = await ada.slash("play seeker", invite_only=True, friend=bo.member, friend2=cy.member)
        assert "It starts when 2 are seated." in text(await cy.click(lobby, "Leave"))
        alone = await bo.click(lobby, "Leave")
        assert "Nobody else is invited" in text(alone) and labels(alone) == ["Leave", "Add computer", "Rules"]


@pytest.mark.parametrize("declines", [False, True])
async def test_a_friends_seat_is_kept_until_they_take_or_decline_it(opening, declines):
    async with opening() as club:
        ada, bo, cy, di = club.players(4)
        lobby = await ada.slash("play seeker", friend=bo.member, seats=2)
        assert "kept for those invited" in text(await cy.click(lobby, "Join"))
        assert "Join Seeker of Spells #1" not in labels(await cy.slash("tables"))
        assert "Seeker of Spells #2" in text(await press_play(di))
        if declines:
            await bo.click(lobby, "Leave")
        await (taker := cy if declines else bo).click(lobby, "Join")
        assert (await club.match()).user_ids == [ada.id, taker.id]


async def test_friends_are_told_when_there_is_not_a_seat_for_each(opening):
    async with opening() as club:
        ada, bo, cy = club.players(3)
        lobby = await ada.slash("play seeker", friend=bo.member, friend2=cy.member, seats=2)
        assert "you are invited: first come, first seated" in text(lobby)


async def test_next_game_leads_from_an_older_dm_to_a_match_begun_since(opening):
    async with opening() as club:
        ada, bo = club.players(2)
        await club.start([ada, bo])
        older = ada.panel
        await club.env.advance_time(HOUR)
        await club.start([ada, bo])
        following = await ada.click(await ada.pick(older), "Next game")
        assert text(following).startswith("Your move: Seeker of Spells #2") and directions(following)
