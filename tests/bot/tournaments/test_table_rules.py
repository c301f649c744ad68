import pytest

from bot.host import admin, holidays, pauses, seats, views
from bot.host.lobby import rematches
from bot.messages import lobby, notices, posts
from bot.refusal import Refusal
from data import history
from data.letters import Notice
from data.match_model import Player
from tests.bot.host.rig import DAY, EVE, GUILD, HOUR, kinds, offers
from tests.bot.tournaments.cup import ADMIN

PLAYERS = [Player(number, f"P{number}") for number in range(1, 5)]


async def finale(cup, seat=None):
    view = await views.view_of(cup.host, 1)
    async with cup.rig.db.read() as session:
        last = (await history.frames(session, 1, view.match.stage, view.match.stage))[-1]
    return posts.finale(view, last, view.match.outcome, seat)


async def test_there_is_no_pause_by_vote_no_take_over_and_no_rematch(cup):
    await cup.start(4)
    with pytest.raises(Refusal, match="only an admin can pause"):
        await pauses.vote(cup.host, 1, 1, in_favour=True)
    with pytest.raises(Refusal, match="leave `successor` out"):
        await admin.replace(cup.host, GUILD, 1, user_id=1, admin_id=ADMIN, successor_id=EVE.id)
    seat = (await cup.rig.match()).seat_of(1)
    await seats.resign(cup.host, 1, 1)
    with pytest.raises(Refusal, match="Nobody can take over"):
        await seats.take_over(cup.host, 1, seat, EVE)
    view = await views.view_of(cup.host, 1)
    for news in ("resigned", "replaced", "missed_out", "away", "never_came"):
        for message in (
            notices.for_table(view, Notice(news, seat=seat)),
            notices.for_player(view, Notice(news)),
        ):
            assert "someone" not in message.text and all(each.label == "My turn" for each in offers(message))
    await cup.decide(1)
    assert [each.label for each in offers(await finale(cup))] == ["Standings", "Replay", "Review"]
    with pytest.raises(Refusal, match="no rematch"):
        await rematches.rematch(cup.host, 1, PLAYERS[1])


async def test_a_table_that_everyone_has_left_still_yields_a_result(cup):
    await cup.start(4)
    while (await cup.rig.match()).open:
        await cup.rig.miss()
    report = await cup.wait()
    assert (report.matches[1].status, report.matches[1].rated) == ("finished", False)
    assert report.tournament.status == "finished" and not report.champions
    assert {row.points for row in report.rows} == {0}
    assert "Nobody wins" in (text := (await finale(cup, 0)).text) and "1st" not in text
    assert "nobody won" in lobby.card(await views.view_of(cup.host, 1)).text


async def test_the_last_player_wins_with_one_move_when_an_admin_empties_the_other_seat(cup):
    stays, goes = (await cup.start(4, table_size=2)).heats[0].players
    assert (await admin.replace(cup.host, GUILD, 1, user_id=goes, admin_id=ADMIN, successor_id=None)).open
    await cup.rig.handle_due()
    assert "walkover" in kinds(await cup.rig.deliver(), stays)
    match = (await cup.rig.pick(Player(stays, ""))).view.match
    assert match.outcome.winners == [match.seat_of(stays)]
    assert "Everyone else has left" in (await finale(cup)).text


async def test_a_table_waits_two_days_for_a_holiday(cup):
    before = (await cup.start(4)).matches[1].deadline
    await holidays.take(cup.host, 1, 10)
    await cup.rig.handle_due()
    assert (await cup.rig.match()).deadline == before + 2 * DAY


@pytest.mark.parametrize(("limit", "shortened"), [(DAY, 12 * HOUR), (8 * HOUR, 6 * HOUR), (600, 300)])
async def test_a_table_that_runs_far_past_the_usual_length_gets_a_shorter_limit_with_notice(
    cup, limit, shortened
):
    rig, usual_rounds = cup.rig, 8
    await cup.start(4, time_limit=limit)
    for waited, expected in ((usual_rounds * limit - 1, limit), (1, shortened), (99 * limit, shortened)):
        before = (await rig.match()).time_limit
        rig.time += waited
        for player in PLAYERS:
            await rig.pick(player)
        match, letters = await rig.match(), await rig.deliver()
        assert (match.time_limit, match.deadline) == (expected, cup.host.clock.now() + expected)
        assert ("hurried" in kinds(letters)) == ("hurried" in kinds(letters, 1)) == (expected != before)
