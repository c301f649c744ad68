import asyncio
from unittest.mock import patch

import pytest

from bot.host import admin, bans, privacy, seats
from bot.refusal import Refusal
from bot.tournaments import entries, organising, topics
from data import matches
from data.database import Database
from data.match_model import Player
from tests.bot.host.rig import DAY, GUILD, kinds
from tests.bot.tournaments.cup import ADMIN, member


def points(report):
    return {row.player: row.points for row in report.rows}


def table_of(report, player):
    return next(table for table in report.tournament.tables if player in table.players)


async def test_the_heats_are_played_at_once_and_the_best_fill_a_final_that_decides_the_title(cup):
    report = await cup.start(9, table_size=3, heats=3)
    assert [report.matches[table.match_id].user_ids for table in report.heats] == [
        table.players for table in report.heats
    ]
    assert len(report.matches) == 9 and all(match.status == "live" for match in report.matches.values())
    report = await cup.play_round()
    best = [row.player for row in report.rows[:3]]
    assert sorted(report.tournament.final.players) == sorted(best) and not await cup.titles(1)
    report = await cup.play_round(merit=lambda user_id: user_id)
    assert (report.tournament.status, report.champions) == ("finished", [max(best)])
    assert await cup.titles(max(best)) == ["Cup"] and not await cup.titles(1)
    [announcement] = await cup.posts(topics.CHAMPION)
    assert f"**P{max(best)}** is champion" in announcement.text and announcement.mentions == [max(best)]


async def test_a_field_that_fits_one_table_plays_only_the_final_and_a_tie_shares_the_title(cup):
    report = await cup.start(4, heats=3)
    assert not report.heats and sorted(report.tournament.final.players) == [1, 2, 3, 4]
    report = await cup.play_round(merit=lambda user_id: int(user_id <= 2))
    assert sorted(report.champions) == [1, 2] and await cup.titles(2) == ["Cup"]
    assert "share the title" in (await cup.posts(topics.CHAMPION))[0].text


async def test_with_under_four_it_is_cancelled_and_they_are_told(cup):
    await cup.create(3)
    with pytest.raises(Refusal, match="has 3 players, and needs 4"):
        await organising.start(cup.host, cup.id)
    report = await cup.wait(DAY)
    [notice] = await cup.posts(topics.CANCELLED)
    assert not report.tournament.open and notice.mentions == [1, 2, 3] and "fewer than 4" in notice.text


async def test_a_voided_or_cancelled_heat_scores_three_each_and_never_redraws_the_final(cup):
    first, second = (await cup.start(8)).heats
    await admin.cancel(cup.host, GUILD, first.match_id)
    report = await cup.play_round()
    assert [points(report)[player] for player in first.players] == [3] * 4
    final = report.tournament.final
    await admin.void(cup.host, GUILD, second.match_id)
    report = await cup.wait()
    assert set(points(report).values()) == {3} and report.tournament.final == final


async def test_a_voided_final_leaves_no_champion(cup):
    await cup.start(4)
    await cup.play_round()
    assert await cup.titles(1)
    await admin.void(cup.host, GUILD, 1)
    await cup.wait()
    [announcement] = await cup.posts(topics.CHAMPION)
    assert not await cup.titles(1) and "no champion" in announcement.text and not announcement.art


async def withdraw(cup, user_id):
    await entries.withdraw(cup.host, cup.id, user_id, confirmed=True)


async def ban(cup, user_id):
    await bans.ban(cup.host, member(user_id), ADMIN)


async def forget(cup, user_id):
    await entries.forget(cup.host, user_id)
    await privacy.forget(cup.host, user_id)


@pytest.mark.parametrize("leave", [withdraw, ban, forget])
async def test_a_finalist_who_has_gone_keeps_their_points_and_gives_way_to_the_next(cup, leave):
    report = await cup.start(8)
    await cup.decide(table_of(report, 1).match_id)
    await leave(cup, 1)
    report = await cup.play_round()
    assert points(report)[1] == 6 and 1 not in report.tournament.final.players
    assert sorted(points(report)[player] for player in report.tournament.final.players) == [2, 4, 4, 6]
    name = {withdraw: "P1", ban: "A removed player", forget: "A former player"}[leave]
    assert f"**{name}** · 6 points" in (await cup.posts(topics.POST))[0].text


@pytest.mark.parametrize("leave", [withdraw, ban, forget])
async def test_whoever_goes_leaves_every_table_even_one_that_has_yet_to_open(cup, leave):
    report = await cup.first_wave(16, heats=3)
    assert any(table.unopened for table in report.heats if 1 in table.players)
    await leave(cup, 1)
    report = await cup.open_all()
    assert not any(1 in match.user_ids for match in report.matches.values())
    assert leave is not forget or not any(1 in match.named_ids for match in report.matches.values())
    await cup.rig.handle_due()
    assert points(await cup.play_round())[1] == 0


@pytest.mark.parametrize("leave", [withdraw, ban, forget])
async def test_before_the_start_whoever_goes_leaves_no_trace(cup, leave):
    await cup.create(5)
    await leave(cup, 2)
    assert list((await cup.wait()).entrants) == [1, 3, 4, 5]


async def test_a_table_with_one_player_left_before_it_opens_is_won_with_a_move(cup):
    await cup.create(6, table_size=2)
    await organising.start(cup.host, cup.id)
    await withdraw(cup, 1)
    report = await cup.wait()
    table = table_of(report, 1)
    (stays,) = set(table.players) - {1}
    assert points(report)[stays] == 0
    await cup.rig.handle_due()
    await cup.rig.pick(Player(stays, ""), table.match_id)
    assert [points(await cup.wait())[player] for player in (1, stays)] == [0, 6]


async def test_if_fewer_than_two_are_left_the_leader_is_champion(cup):
    report = await cup.start(4, table_size=2)
    for table in report.heats:
        await cup.rig.pick(Player(min(table.players), ""), table.match_id)
        await seats.resign(cup.host, table.match_id, max(table.players))
    await withdraw(cup, 1)
    report = await cup.wait()
    assert report.champions == [min(table.players) for table in report.heats if 1 not in table.players]
    assert report.tournament.status == "finished" and report.tournament.final is None


async def test_cancelling_closes_every_table_and_pings_each_player_once(cup):
    await cup.first_wave(60)
    await organising.cancel(cup.host, cup.id)
    report = await cup.wait(DAY)
    assert {match.status for match in report.matches.values()} == {"closed"} and len(report.matches) == 2
    assert "called_off" in kinds(await cup.rig.deliver(1))
    assert all(seat.hushed_until > cup.rig.time for seat in report.matches[1].seats)
    assert [each for post in await cup.posts(topics.CANCELLED) for each in post.mentions] == [*range(1, 61)]


async def test_a_kill_before_any_commit_draws_nothing_twice_and_leaves_the_standings_right(cup):
    """The bot is killed after every transaction, until only the striking off of an appointment is left."""
    real, allowance = Database.write, 0

    def dying(db):
        nonlocal allowance
        if (allowance := allowance - 1) < 0:
            raise asyncio.CancelledError
        return real(db)

    async def wait_through_kills(seconds):
        nonlocal allowance
        cup.rig.time += seconds
        for tries in range(30):
            allowance = 1 if tries < 5 else tries
            try:
                with patch.object(Database, "write", dying):
                    await cup.wait(posting=False)
                return await cup.wait()
            except asyncio.CancelledError:
                await cup.rig.crash()
        raise AssertionError("it never got through")

    await cup.create(6, table_size=2, heats=2, monthly=True)
    await wait_through_kills(DAY)
    for _ in range(7):
        for match in (await cup.report()).matches.values():
            if match.open:
                await cup.decide(match.id)
        report = await wait_through_kills(100)
    async with cup.rig.db.read() as session:
        assert len(await matches.find_many(session, list(range(50)))) == 7
    assert report.champions == [1] and sum(points(report).values()) == 36
    assert len(await cup.posts(topics.CHAMPION)) == len(await cup.titles(1)) == 1
    cup.id = 3
    with pytest.raises(Refusal, match="no longer kept"):
        await cup.report()
