import pytest

from bot.host import admin, holiday_budget, holidays
from bot.host.lobby import lobbies
from bot.refusal import Refusal
from data import people, punctuality
from tests.bot.host.rig import ADA, BO, CY, DAY, GUILD, HOUR, kinds


async def take(rig, days, player=BO):
    person = await holidays.take(rig.host, player.id, days)
    await rig.handle_due()
    return holiday_budget.time_left(person, rig.time) / DAY


async def time_left(rig, match_id=1):
    return rig.host.clock.to_wall((await rig.match(match_id)).deadline) - rig.time


async def days_pass(rig, days):
    letters = []
    for _ in range(days * 4):
        letters += await rig.deliver()
        await rig.wait(6 * HOUR)
    return letters + await rig.deliver()


async def test_a_week_away_from_five_matches_costs_nothing(rig):
    for match_id in range(1, 6):
        await rig.start()
        await rig.pick(ADA, match_id)
    await rig.wait(20 * HOUR)
    await holidays.take(rig.host, BO.id, 7)
    await rig.crash()
    await rig.handle_due()
    assert "StatusLine" in kinds(await rig.deliver())
    assert kinds(await days_pass(rig, 7), BO.id) == ["Prompt"]
    for match_id in range(1, 6):
        assert await time_left(rig, match_id) == pytest.approx(4 * HOUR)
        assert (await rig.match(match_id)).seats[1].holiday_until is None


@pytest.mark.parametrize("ending", ["zero", "move", "join"])
async def test_coming_back_early_gives_the_time_that_was_left_and_spends_only_the_time_used(rig, ending):
    await rig.start()
    await rig.start()
    await rig.wait(10 * HOUR)
    await take(rig, 10)
    await rig.wait(2 * DAY + 1)
    if ending == "zero":
        await take(rig, 0)
    elif ending == "move":
        await rig.pick(BO, 2)
    else:
        await lobbies.join(rig.host, await rig.lobby(CY), BO)
    await rig.handle_due()
    assert await time_left(rig) == pytest.approx(14 * HOUR)
    async with rig.db.read() as session:
        person = await people.load(session, BO.id)
    assert (person.holiday_until(rig.time), holiday_budget.time_left(person, rig.time) / DAY) == (
        None,
        pytest.approx(12, abs=0.001),
    )


async def test_a_match_waits_only_while_it_awaits_the_one_who_is_away(rig):
    await rig.start()
    await rig.pick(BO)
    await take(rig, 3)
    assert await time_left(rig) == DAY
    await rig.wait(12 * HOUR)
    await rig.pick(ADA)
    assert await time_left(rig) == pytest.approx(3.5 * DAY)


async def test_after_seven_days_safe_moves_are_played_and_count_as_no_miss(rig):
    await rig.start()
    await take(rig, 14)
    await rig.pick(ADA)
    assert await time_left(rig) == pytest.approx(8 * DAY)
    for _ in range(6):
        letters = await rig.miss()
        assert "on_holiday" in kinds(letters) and kinds(letters, BO.id) == ["Prompt"]
        await rig.pick(ADA)
    chair = (await rig.match()).seats[1]
    assert (chair.standing, chair.misses_in_all) == ("playing", 0)
    async with rig.db.read() as session:
        assert (await punctuality.of(session, GUILD, BO.id, rig.time)).missed == 0


async def test_two_holidays_at_once_are_waited_for_once_and_a_pause_uses_none(rig):
    await rig.start()
    await take(rig, 2, ADA)
    await take(rig, 5)
    assert await time_left(rig) == pytest.approx(6 * DAY)
    await admin.pause(rig.host, GUILD, 1)
    await rig.wait(4 * DAY)
    await admin.resume(rig.host, GUILD, 1)
    assert await time_left(rig) == pytest.approx(2 * DAY)
    assert [seat.waited for seat in (await rig.match()).seats] == pytest.approx([0, DAY], abs=1)


async def test_a_fast_match_is_not_covered(rig):
    await rig.start(limit=6 * HOUR - 60)
    await take(rig, 3)
    await rig.pick(ADA)
    assert await time_left(rig) == 6 * HOUR - 60 and "missed" in kinds(await rig.miss())


async def test_there_are_fourteen_days_in_any_ninety(rig):
    with pytest.raises(Refusal, match="not on holiday"):
        await take(rig, 0)
    assert await take(rig, 6) == 8
    await rig.wait(DAY / 2)
    assert await take(rig, 9) == 4.5
    await rig.wait(90 * DAY)
    with pytest.raises(Refusal, match="5 left"):
        await take(rig, 6)
    await rig.wait(11 * DAY)
    assert await take(rig, 14) == 0
