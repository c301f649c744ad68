from contextlib import ExitStack

from tests.bot.year import invariants, machine
from tests.bot.year.plants import PLANTS
from tests.bot.year.world import Broken


async def test_every_invariant_holds_through_one_of_everything(tmp_path):
    run = await machine.run(1, sum(machine.DECK.values()), tmp_path)
    if run.failure:
        raise AssertionError(f"Step {len(run.steps)}, after {run.steps[-10:]}") from run.failure
    assert len(+run.actions) > 0.7 * len(machine.DECK)
    assert len(run.exercised) > 0.6 * len(invariants.ALL)


async def test_a_planted_fault_stops_a_run(tmp_path):
    invariant = invariants.TIME_BACK
    with ExitStack() as stack:
        for patch in PLANTS[invariant][1]():
            stack.enter_context(patch)
        run = await machine.run(1, 100, tmp_path)
    assert isinstance(run.failure, Broken) and run.failure.invariant == invariant


def test_every_invariant_has_a_fault_to_plant():
    assert list(PLANTS) == invariants.ALL
