from datetime import UTC, datetime

from bot.messages.tournament_names import full_title
from bot.tournaments import leagues, organising, topics
from tests.bot.host.rig import DAY


async def next_month(cup):
    cup.id += 1
    planned = (await cup.report()).tournament
    assert planned.status == "planned" and not (await cup.report()).entrants
    return (await cup.wait(planned.opens_at - cup.rig.time)).tournament


async def year(cup):
    tournament = (await cup.report()).tournament
    async with cup.rig.db.read() as session:
        return [(row.user_id, row.points, row.titles) for row in await leagues.year_of(session, tournament)]


async def test_the_next_sign_up_opens_by_itself_and_the_year_adds_up(cup):
    await cup.start(4, monthly=True)
    await cup.play_round()
    assert len(await cup.posts(topics.POST)) == 1
    assert full_title(await next_month(cup)) == "Cup, February 2026"
    assert "Nobody has signed up" in (await cup.posts(topics.POST))[1].text
    await cup.sign_up(2, 3, 4, 5)
    await cup.wait(7 * DAY)
    await cup.play_round()
    assert await year(cup) == [(2, 10, 1), (1, 6, 1), (3, 6, 0), (4, 2, 0), (5, 0, 0)]


async def test_a_new_year_starts_from_nothing_and_a_short_month_does_not_move_the_day(cup):
    cup.rig.time = datetime(2026, 12, 30, tzinfo=UTC).timestamp()
    await cup.start(4, monthly=True)
    await cup.play_round()
    days = []
    for _ in range(leagues.MOST_LAPSES):
        days.append(f"{datetime.fromtimestamp((await next_month(cup)).starts_at, UTC):%m-%d}")
        assert not await year(cup)
        await cup.wait(7 * DAY)
    assert days == ["01-31", "02-28", "03-31"]
    await cup.wait(90 * DAY)
    assert len(await cup.posts(topics.POST)) == 4, "three months with too few players end it"


async def test_cancelling_the_next_one_ends_the_league_without_a_post(cup):
    await cup.start(4, monthly=True)
    await organising.cancel(cup.host, cup.id + 1)
    await cup.wait(90 * DAY)
    assert len(await cup.posts(topics.POST)) == 1


async def test_after_a_long_outage_there_is_still_a_day_to_sign_up(cup):
    await cup.start(4, monthly=True)
    cup.id += 1
    tournament = (await cup.wait(100 * DAY)).tournament
    assert (tournament.status, tournament.closes_at) == ("sign_up", cup.rig.time + DAY)
    await cup.wait(DAY)
    assert full_title(await next_month(cup)) == "Cup, May 2026"
