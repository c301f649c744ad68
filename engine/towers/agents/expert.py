"""Level 8: it searches its whole turn, and judges what follows by the fitted chance of winning."""

from collections.abc import Sequence
from random import Random

from engine.heats import Heat, best_by_heats
from engine.towers.actions import Action
from engine.towers.agents.lines import chance_after, imagine, likely_lines
from engine.towers.agents.win_model import WinModel
from engine.towers.forecast import Line
from engine.towers.state import State, View

HEATS = (Heat(6, places=10), Heat(12, places=4), Heat(18, places=2))
HOPELESS = 0.12
"""A line whose chance looks this much worse than the best is not tried."""
FIRST_LOOK = 0.5
"""The weight of the first look, which steadies an average over so few deals."""
EXTRA = 1


def expert(model: WinModel, view: View, legal: Sequence[Action], rng: Random) -> Action:
    if len(legal) == 1:
        return legal[0]
    looks = likely_lines(model, view, rng)
    best = max(looks.values())
    field = [line for line, look in looks.items() if look > best - HOPELESS]
    totals = dict.fromkeys(field, 0.0)
    deals = imagine(model.rules, view, rng)

    def run(line: Line, state: State) -> None:
        totals[line] += chance_after(model, state, line, view.seats + EXTRA) + FIRST_LOOK * looks[line]

    def settled(lines: Sequence[Line]) -> bool:
        return best == 1 or all(line[0] == lines[0][0] for line in lines)

    return best_by_heats(
        field, HEATS, deal=deals.__next__, run=run, standing=totals.__getitem__, settled=settled
    )[0]
