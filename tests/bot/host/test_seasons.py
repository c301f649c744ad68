from datetime import UTC, datetime

from bot.host.appointments import run_due
from bot.ladder import seasons
from bot.ladder.season_names import season_name
from bot.scheduled_work import APPOINTMENTS
from data import appointments, bulletins
from data.ladder.posts import PODIUM
from data.ladder.seasons import seasons as read_seasons
from tests.bot.host.rig import CHANNEL, DAY, GUILD
from tests.bot.ladder.messages import store
from tests.data.ladder.results import ANN, BO, result


def day(month, number, year=2026):
    return datetime(year, month, number, tzinfo=UTC).timestamp()


async def monthly(rig):
    await store(rig.db, [result(1, ANN, BO, ended_at=rig.time)])
    return await seasons.make_monthly(rig.host, GUILD, CHANNEL)


async def names_on(rig, when):
    """The seasons, oldest first, after being down until then."""
    await rig.crash(down_for=when - rig.time)
    for _ in range(3):
        async with rig.db.read() as session:
            ready, _ = await appointments.due(session, rig.host.clock.now(), rig.time)
        for each in ready:
            await run_due(rig.host, APPOINTMENTS, each)
    async with rig.db.read() as session:
        return [season_name(season) for season in reversed(await read_seasons(session, GUILD))]


async def test_a_season_turns_as_each_month_begins_and_only_one_with_players_has_a_podium(rig):
    assert await monthly(rig) == day(2, 1)
    assert await names_on(rig, day(2, 1) - 1) == ["Season 1"]
    assert await names_on(rig, day(2, 1)) == ["Season 1", "February 2026"]
    for month in range(3, 13):
        assert len(await names_on(rig, day(month, 1) - 1)) == month - 1
        assert len(await names_on(rig, day(month, 1))) == month
    assert (await names_on(rig, day(1, 1, 2027)))[-2:] == ["December 2026", "January 2027"]
    async with rig.db.read() as session:
        assert [each.subject for each in await bulletins.on_topic(session, GUILD, PODIUM)] == ["1"]


async def test_months_of_downtime_turn_one_season_which_is_not_ended_the_next_day(rig):
    await monthly(rig)
    assert await names_on(rig, day(4, 30)) == ["Season 1", "May 2026"]
    assert await names_on(rig, day(5, 31)) == ["Season 1", "May 2026"]
    assert await names_on(rig, day(6, 1)) == ["Season 1", "May 2026", "June 2026"]


async def test_an_appointment_kept_twice_turns_one_season(rig):
    rig.time = await monthly(rig)
    async with rig.db.read() as session:
        (appointment,), _ = await appointments.due(session, rig.host.clock.now(), rig.time)
    for _ in range(2):
        await seasons.turn_monthly(rig.host, appointment)
    assert await names_on(rig, rig.time + DAY) == ["Season 1", "February 2026"]


async def test_a_season_begun_by_hand_late_in_a_month_runs_through_the_next(rig):
    await monthly(rig)
    rig.time = day(1, 29)
    assert (await seasons.turn(rig.host, GUILD, "Thaw", CHANNEL)).ends_at == day(3, 1)
    assert await names_on(rig, day(2, 28)) == ["Season 1", "Thaw"]


async def test_turning_it_off_keeps_the_season(rig):
    await monthly(rig)
    assert await seasons.make_monthly(rig.host, GUILD, None) is None
    assert await names_on(rig, day(6, 1)) == ["Season 1"]


async def test_a_season_takes_the_name_given_or_its_number(rig):
    for name in ("  Winter\n cup ", " ", "Winter cup", "season 5", "", "W" * 32, "W" * 32):
        await seasons.turn(rig.host, GUILD, name, None)
    assert await names_on(rig, rig.time) == [
        *("Winter cup", "Season 2", "Winter cup (2)", "season 5", "Season 5 (2)"),
        *("W" * 32, "W" * 26 + " (2)"),
    ]


async def test_a_month_whose_name_an_organiser_has_used_is_told_apart_and_stored_as_a_month(rig):
    await monthly(rig)
    await seasons.turn(rig.host, GUILD, "February 2026", None)
    assert await names_on(rig, day(2, 1)) == ["Season 1", "February 2026", "February 2026 (2)"]
    async with rig.db.read() as session:
        stored = [(each.name, each.month) for each in await read_seasons(session, GUILD)]
    assert stored == [("", (2026, 2)), ("February 2026", None), ("", None)]
