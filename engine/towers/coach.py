"""How a finished game of Towers is judged: a line at a time, by level 8's search and fitted model."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from engine.coach import Choice, Coach, Step
from engine.towers.actions import Action
from engine.towers.agents.lines import chance_after, essence, imagine, likely_lines
from engine.towers.agents.win_model import WinModel
from engine.towers.forecast import Line, foresee, peeks, reveals
from engine.towers.state import State, View
from engine.towers.views import buried, view_of

MOST_ALTERNATIVES = 4
TURNS_AHEAD = 3
"""The player's own and two more, so that six players take no longer to review than two."""


class TowersCoach(Coach[State, Action, View]):
    screening = 12
    measuring = 120
    """Multiples of six, so that a roll shows each face as often."""

    def __init__(self, model: WinModel) -> None:
        self.model, self.rules = model, model.rules

    def chance(self, view: View, seat: int) -> float:
        return self.model.chance(view, seat, view.hand)

    def choices(self, steps: Iterable[Step[State, Action]], seat: int) -> Iterator[Choice[View, Action]]:
        """A line that the game's end cut short, as by a resignation, is left out."""
        line: list[Step[State, Action]] = []
        for step in steps:
            if step.seat != seat:
                continue
            line.append(step)
            first, played = line[0], tuple(each.action for each in line)
            view = view_of(self.rules, first.state, seat)
            if reveals(self.rules, step.action) or foresee(self.rules, view, played)[0].ending:
                yield Choice(first.at, first.board, view, played)
                line = []

    def alternatives(self, choice: Choice[View, Action]) -> Sequence[Line]:
        """With `memory`, a look under a tower is not judged: the player may remember what the view hides."""
        rules, view, last = self.rules, choice.view, choice.played[-1]
        if peeks(rules, last) and any(buried(rules, view)):
            return []
        reached = essence(foresee(rules, view, choice.played)[0])
        others = (
            line
            for line in likely_lines(self.model, view, Random(choice.at))
            if line[-1] != last or essence(foresee(rules, view, line)[0]) != reached
        )
        return list(islice(others, MOST_ALTERNATIVES))

    def futures(self, view: View, lines: Sequence[Line], count: int, rng: Random) -> list[list[float]]:
        deals = list(islice(imagine(self.rules, view, rng), count))
        return [[chance_after(self.model, state, line, TURNS_AHEAD) for state in deals] for line in lines]
