"""A ban holds in the server that made it, and in no other."""

import pytest

from bot.host import bans
from bot.host.lobby import lobbies
from bot.refusal import Refusal
from bot.tournaments import entries
from data.memberships import Membership
from tests.bot.host.rig import ADA, BO, GUILD
from tests.bot.tournaments.cup import ADMIN, member

ELSEWHERE = GUILD + 50


async def ban_elsewhere(cup, user_id):
    await bans.ban(cup.host, Membership(user_id, ELSEWHERE, "Ada", "ada"), ADMIN)
    await cup.wait()


async def test_someone_banned_in_one_server_plays_in_another(cup):
    await cup.create(0)
    await ban_elsewhere(cup, ADA.id)
    with pytest.raises(Refusal, match="barred"):
        await cup.rig.lobby(ADA, guild=ELSEWHERE)
    await lobbies.join(cup.host, table := await cup.rig.lobby(BO), ADA)
    await cup.sign_up(ADA.id)
    assert ADA.id in (await cup.rig.match(table)).user_ids
    assert "**Signed up (1)**: P1" in (await cup.posts("tournament"))[0].text


async def test_an_unban_lifts_only_that_servers_ban(cup):
    await cup.create(0)
    await bans.ban(cup.host, member(ADA.id), ADMIN)
    await ban_elsewhere(cup, ADA.id)
    await bans.unban(cup.host, ELSEWHERE, ADA.id)
    await cup.rig.lobby(ADA, guild=ELSEWHERE)
    with pytest.raises(Refusal, match="barred"):
        await entries.sign_up(cup.host, cup.id, ADA.id)


@pytest.mark.parametrize("started", [False, True])
async def test_a_ban_withdraws_nobody_from_another_servers_tournament(cup, started):
    await (cup.start(4) if started else cup.create(4))
    await ban_elsewhere(cup, ADA.id)
    report = await cup.report()
    assert len(report.entrants) == 4 and not report.gone
    assert [ADA.id in match.user_ids for match in report.matches.values()] == [True] * started
