"""Judges a seat's picks, turns and answers on what it knew.

A record does not say who sealed a plan and who was asked on their turn. So, unless everyone is asked (table
pace), advice must hold for both: on the board as the round began, and on the board as the turn found it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random
from statistics import fmean

from engine.coach import Choice, Coach, Step
from engine.seeker.actions import PASS, Action, Cast, Pick
from engine.seeker.agents.hard import Future
from engine.seeker.agents.lookahead import Lookahead
from engine.seeker.agents.odds import Odds
from engine.seeker.agents.turn_search import Breadth, TurnSearch
from engine.seeker.defence import best_defence
from engine.seeker.flight import about_to_rob
from engine.seeker.forecast import PartialTurn, imagine_turn
from engine.seeker.reasons import reasons
from engine.seeker.rules import Rules
from engine.seeker.sketch import sketch
from engine.seeker.spells import castable
from engine.seeker.state import WINDOWS, State, View
from engine.seeker.views import view_of

BREADTH = Breadth(targets=2, stops=2, doubles=2, lines=12)
MOST_OTHER_TURNS = 3
FORESEEN = 0.5
"""The share of a better turn's gain that must have been in sight when plans were sealed."""

Line = tuple[Action, ...]
SeekerStep = Step[State, Action]


@dataclass(frozen=True, slots=True)
class Planned(Choice[View, Action]):
    """A turn or an answer that a sealed plan may have made for its owner."""

    opening: View
    """All that they knew when they planned."""
    pick: Line
    """Their early casts, and their direction."""


class SeekerCoach(Coach[State, Action, View]):
    screening = 6

    def __init__(self, rules: Rules) -> None:
        self.rules, self.odds = rules, Odds(rules)

    def chance(self, view: View, seat: int) -> float:
        return self.odds.of_view(view)

    def choices(self, steps: Iterable[SeekerStep], seat: int) -> Iterator[Choice[View, Action]]:
        for _, steps_of_round in groupby(steps, key=lambda step: step.board):
            yield from self._choices_in(list(steps_of_round), seat)

    def alternatives(self, choice: Choice[View, Action]) -> Sequence[Line]:
        """Only lines with a reason to give. If others were tried and none has one, the line played."""
        view, played = choice.view, choice.played
        ahead = Lookahead(self.odds, view)
        if view.phase == "pick":
            others: list[Line] = [
                (Pick(way),) for way in view.directions[ahead.seat] if (Pick(way),) != played
            ]
            fair = others
        elif view.phase in WINDOWS:
            others = fair = self._other_answers(choice, ahead.seat)
        else:
            others = self._other_turns(ahead, played)
            fair = self._fair_turns(choice, ahead, others)
        if not fair:
            return [played] if others else []
        seen = sketch(ahead, played)
        return [line for line in fair if reasons(self.rules, view, seen, sketch(ahead, line))] or [played]

    def futures(self, view: View, lines: Sequence[Line], count: int, rng: Random) -> list[list[float]]:
        ahead = Lookahead(self.odds, view)
        futures = [ahead.imagine(rng) for _ in range(count)]
        return [_chances(ahead, line, futures) for line in lines]

    def luck_of_picks(self, view: View, picks: Sequence[int]) -> float:
        """What the rivals' real picks did to the seat's chance, beside all that they might have picked."""
        ahead, rng = Lookahead(self.odds, view), Random("luck")
        futures = [ahead.imagine(rng) for _ in range(self.measuring)]
        own = [Pick(picks[ahead.seat])]
        return fmean(ahead.after_picks(picks, future) - ahead.after_plan(own, future) for future in futures)

    def _choices_in(self, steps: Sequence[SeekerStep], seat: int) -> Iterator[Choice[View, Action]]:
        first, opening = steps[0], view_of(steps[0].state, seat)
        pick = tuple(step.action for step in steps if step.seat == seat and step.state.phase == "pick")
        if any(type(action) is Pick for action in pick):
            yield Choice(first.at, first.board, opening, pick)
        answers = [[step] for step in steps if step.seat == seat and step.state.phase in WINDOWS]
        stretches, asked = _stretches(steps, seat), self.rules.at_table or not pick
        for part in [*(stretches if asked else stretches[:1]), *answers]:
            view, played = view_of(part[0].state, seat), tuple(step.action for step in part)
            if asked:
                yield Choice(part[0].at, first.board, view, played)
            else:
                yield Planned(part[0].at, first.board, view, played, opening, pick)

    def _other_answers(self, choice: Choice[View, Action], seat: int) -> list[Line]:
        """A plan answers only a theft, and only with a card that was there to be armed."""
        view, played = choice.view, choice.played
        if view.phase != "entry" or not (self.rules.every_window or seat in about_to_rob(view)):
            return []
        if not isinstance(choice, Planned):
            answers: list[Action] = [PASS, *castable(view, seat, view.hand)]
            return [(answer,) for answer in answers if (answer,) != played]
        spells = [spell for spell in dict.fromkeys(choice.opening.hand) if played == (PASS,)]
        return [(cast,) for spell in spells if (cast := best_defence(self.rules, view, [spell]))]

    def _other_turns(self, ahead: Lookahead, played: Line) -> list[Line]:
        start = PartialTurn(imagine_turn(ahead.view, None))
        same = [line.state for line in ahead.search.following(start, played)]
        found = TurnSearch(self.rules, ahead.prices, BREADTH).finishes(start)
        return [(*line.actions, PASS) for line in found if line.state not in same]

    def _fair_turns(
        self, choice: Choice[View, Action], ahead: Lookahead, others: Sequence[Line]
    ) -> list[Line]:
        """The best few that beat the turn played. Against a plan, they must beat it as it was sealed too."""
        gains = self._gains(ahead, choice.played, others)
        best = sorted((line for line in others if gains[line] > 0), key=lambda line: -gains[line])
        if best and isinstance(choice, Planned):
            held = choice.opening.hand
            best = [line for line in best if all(each.spell in held for each in line if type(each) is Cast)]
            plans = {line: (*choice.pick, *line) for line in best[: 2 * MOST_OTHER_TURNS]}
            sealed = Lookahead(self.odds, choice.opening)
            foreseen = self._gains(sealed, (*choice.pick, *choice.played), plans.values())
            best = [line for line, plan in plans.items() if foreseen[plan] >= FORESEEN * gains[line]]
        return best[:MOST_OTHER_TURNS]

    def _gains(self, ahead: Lookahead, played: Line, others: Iterable[Line]) -> dict[Line, float]:
        rng = Random("gains")
        futures = [ahead.imagine(rng) for _ in range(self.screening)]
        usual = fmean(_chances(ahead, played, futures))
        return {line: fmean(_chances(ahead, line, futures)) - usual for line in others}


def _chances(ahead: Lookahead, line: Line, futures: Sequence[Future]) -> list[float]:
    if ahead.view.phase == "pick":
        return [ahead.after_plan(line, future) for future in futures]
    if ahead.view.phase in WINDOWS:
        return [ahead.after_answer(line[0], future) for future in futures]
    finishes = ahead.search.following(PartialTurn(imagine_turn(ahead.view, None)), line)
    return max(([ahead.after_turn(finish, future) for future in futures] for finish in finishes), key=sum)


def _stretches(steps: Sequence[SeekerStep], seat: int) -> list[list[SeekerStep]]:
    """The seat's turn, cut wherever it acted on news: after a rival's cast, or to cast a card just drawn."""
    stretches: list[list[SeekerStep]] = []
    known, interrupted = list[str](), True
    for step in steps:
        if step.state.phase == "pick" or step.state.mover != seat:
            continue
        cast = step.action if type(step.action) is Cast else None
        if step.seat != seat:
            interrupted = interrupted or cast is not None
            continue
        if interrupted or (cast and cast.spell not in known):
            stretches.append([])
            known, interrupted = list(step.state.hands[seat]), False
        stretches[-1].append(step)
        if cast:
            known.remove(cast.spell)
    return stretches
