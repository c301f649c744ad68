"""The computer's level follows a person: up after a win, and down after two losses."""

import pytest

from bot.host import own_level, privacy, seats
from bot.host.loaded_match import edit
from bot.host.lobby import lobbies
from bot.host.own_level import OwnLevel, following
from data import computer_results
from engine.levels import EIGHT_LEVELS
from tests.bot.host.rig import ADA, GUILD


def after(games):
    """Games written as "1W 2L": the level, and whether it was won."""
    return following((EIGHT_LEVELS[int(number) - 1], result == "W") for number, result in games.split())


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("", OwnLevel(1)),
        ("1W", OwnLevel(2, "win")),
        ("1W 2L", OwnLevel(2, "loss")),
        ("1W 2L 2L", OwnLevel(1, "losses")),
        ("1W 2L 2W 3L", OwnLevel(3, "loss")),
        ("3W 4L 4L 3L", OwnLevel(3, "loss")),
        ("3W 4L 4L 3L 3L", OwnLevel(2, "losses")),
        ("1L 1L 1L", OwnLevel(1)),
        ("8W 8W", OwnLevel(8)),
        ("8W 8L 8L", OwnLevel(7, "losses")),
        ("5W", OwnLevel(6, "win")),
        ("5W 1W", OwnLevel(6, "win")),
        ("1W 5L 5L 5L", OwnLevel(2, "win")),
    ],
)
def test_a_win_goes_up_and_two_losses_down_but_not_against_a_level_that_proves_nothing(games, expected):
    assert after(games) == expected


@pytest.mark.parametrize(("stage", "losses"), [(1, 0), (5, 1)])
async def test_resigning_is_a_loss_once_the_game_is_under_way(rig, stage, losses):
    await rig.start([ADA], ["level3"])
    async with edit(rig.host, 1) as loaded:
        loaded.match.stage = stage
    await seats.resign(rig.host, 1, ADA.id)
    async with rig.db.read() as session:
        assert await computer_results.in_order(session, ADA.id, "seeker") == [("level3", False)] * losses


async def test_the_stored_level_and_record_follow_each_result_and_its_removal(rig):
    async def stored():
        async with rig.db.read() as session:
            record = await computer_results.of(session, ADA.id, GUILD)
            return await own_level.of(session, ADA.id, "seeker"), [each[1:] for each in record]

    for won in (True, False, False):
        match = await rig.match(await rig.start([ADA], ["level3"]))
        async with rig.db.write() as session:
            for _ in range(2):
                await own_level.record(session, match, ADA.id, won)
    assert await stored() == (OwnLevel(3, "losses"), [("level3", 1, 3)])
    async with rig.db.write() as session:
        await computer_results.void(session, match.id)
    assert await stored() == (OwnLevel(4, "loss"), [("level3", 1, 2)])
    await privacy.forget(rig.host, ADA.id)
    assert await stored() == (OwnLevel(), [])


async def test_a_level_is_stored_under_one_name(rig):
    await rig.lobby()
    for name in ("level5", "normal"):
        await lobbies.add_computer(rig.host, 1, ADA.id, name)
    assert [seat.level for seat in (await rig.match()).seats] == [None, "normal", "normal"]
