import pytest

from bot.host import bans
from bot.host.host import Limits
from bot.refusal import Refusal
from bot.tournaments import entries
from tests.bot.host.rig import ADA, DAY
from tests.bot.tournaments.cup import ADMIN, member


async def test_signing_up_twice_is_signing_up_once_and_the_129th_is_refused(cup):
    await cup.create(128)
    await cup.sign_up(1)
    with pytest.raises(Refusal, match="All 128 places"):
        await cup.sign_up(129)
    assert len((await cup.report()).entrants) == 128


async def test_sign_up_is_closed_to_the_banned_and_once_it_has_started(cup):
    await cup.create(4)
    await bans.ban(cup.host, member(5), ADMIN)
    with pytest.raises(Refusal, match="barred"):
        await cup.sign_up(5)
    await cup.wait(DAY)
    with pytest.raises(Refusal, match="sign-up is closed"):
        await cup.sign_up(6)


async def test_sign_up_counts_a_persons_matches_and_the_heats_promised_elsewhere(cup):
    cup.host.limits = Limits(per_person=6)
    await cup.rig.lobby(ADA)
    await cup.create(1, heats=3)
    with pytest.raises(Refusal, match="you would be in 7 matches"):
        await cup.create(1, heats=3, name="Shield")
    assert not (await cup.report()).entrants


async def test_sign_up_counts_the_tables_against_the_servers_limit(cup):
    cup.host.limits = Limits(per_server=6)
    await cup.create(8, heats=3)
    with pytest.raises(Refusal, match="over 6 open matches"):
        await cup.sign_up(9)


async def test_withdrawing_after_the_start_must_be_confirmed(cup):
    await cup.start(8)
    assert not await entries.withdraw(cup.host, cup.id, 1, confirmed=False)
    assert not (await cup.wait()).gone


async def test_a_persons_entries_are_exported_and_erased_and_so_are_a_servers(cup):
    await cup.start(4)
    await cup.play_round()
    [entry] = await entries.export(cup.host, 1)
    assert (entry["tournament"], entry["points"], entry["champion"]) == ("Cup", 6, True)
    await entries.forget(cup.host, 1)
    assert not await entries.export(cup.host, 1) and not await cup.titles(1)
    await cup.rig.remove_bot(days=31)
    assert not await entries.export(cup.host, 2)
