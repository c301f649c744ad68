from bot.host import bans
from bot.tournaments import leagues
from tests.bot.host.rig import DAY, GUILD
from tests.bot.tournaments.cup import ADMIN, member
from tests.bot.tournaments.test_leagues import next_month, year


async def test_a_month_that_is_played_forgives_the_lapses_before_it(cup):
    await cup.create(0, monthly=True)
    await cup.wait(DAY)
    statuses = []
    for players in [0] * (leagues.MOST_LAPSES - 2) + [4] + [0] * (leagues.MOST_LAPSES - 1):
        await next_month(cup)
        await cup.sign_up(*range(1, players + 1))
        statuses.append((await cup.wait(7 * DAY)).tournament.status)
    assert statuses == ["too_few", "playing", "too_few", "too_few"]
    assert (await next_month(cup)).status == "sign_up"


async def test_the_banned_are_out_of_a_leagues_year_until_they_are_let_back(cup):
    await cup.start(4, monthly=True)
    await cup.play_round()
    whole = await year(cup)
    await bans.ban(cup.host, member(2), ADMIN)
    await cup.wait()
    assert [user_id for user_id, *_ in await year(cup)] == [1, 3, 4]
    await bans.unban(cup.host, GUILD, 2)
    await cup.wait()
    assert await year(cup) == whole
