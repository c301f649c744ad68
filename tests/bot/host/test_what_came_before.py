"""A command is judged by when it was typed, and a holiday by those before it."""

import pytest

from bot.host import holidays, turns
from bot.refusal import Refusal
from tests.bot.host.rig import ADA, BO, DAY, presenter


@pytest.mark.parametrize(("lead", "stale"), [(-1, True), (1, False)])
async def test_a_pick_whose_typed_at_is_before_the_round_began_does_nothing(rig, lead, stale):
    await rig.start()
    await rig.wait(60)
    for player in (ADA, BO):
        await rig.pick(player)
    typed_at = rig.host.clock.now() + lead
    await rig.wait(5)

    def pick(view):
        return presenter(view).command(view.desk, "pick", {"direction": "south"})

    result = await turns.press(rig.host, 1, ADA.id, None, pick, typed_at=typed_at)
    assert result.stale == (await rig.match()).awaits(ADA.id) == stale


async def test_earlier_holidays_count_against_a_new_one_for_ninety_days(rig):
    for days in (5, 4, 3):
        await holidays.take(rig.host, ADA.id, days)
        await rig.wait(10 * DAY)
    with pytest.raises(Refusal, match="you have 2 left"):
        await holidays.take(rig.host, ADA.id, 3)
    await rig.wait(65 * DAY)
    with pytest.raises(Refusal, match="you have 7 left"):
        await holidays.take(rig.host, ADA.id, 8)
