"""Seeker of Spells, behind the contract that every game offers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from engine.contract import Agent, Game, Option, Outcome, random_agent
from engine.seeker import views
from engine.seeker.actions import Action
from engine.seeker.agents.easy import Easy
from engine.seeker.agents.expert import Expert
from engine.seeker.agents.hard import Hard
from engine.seeker.agents.normal import Normal
from engine.seeker.coach import SeekerCoach
from engine.seeker.content import Content
from engine.seeker.events import Drew, GameEnded, Score, SeekerEvent, SpellCast
from engine.seeker.judge import judge
from engine.seeker.pace import Plan, SeekerPace
from engine.seeker.play import legal_actions, take_action
from engine.seeker.rules import Rules
from engine.seeker.scoring import places
from engine.seeker.setup import LAYOUTS, set_up
from engine.seeker.state import State, View


class Seeker(Game[Content, State, Action, SeekerEvent, View]):
    key = "seeker"
    title = "Seeker of Spells"
    seats = range(2, 5)
    option_specs = (
        Option("layout", tuple(LAYOUTS), "How the 16 tiles are laid: across by down"),
        Option("pace", ("planned", "table"), "planned: one tap a round. table: every turn by hand"),
        Option(
            "windows",
            ("robbed", "all"),
            "At table pace, be asked for a spell only before a theft, or at every chance",
        ),
    )
    content_type = Content
    state_type = State
    action_type = Action
    event_type = SeekerEvent
    view_type = View
    plan_type = Plan

    def __init__(self, content: Content, options: Mapping[str, str] | None = None) -> None:
        super().__init__(content, options)
        self.rules = Rules(content, self.options)

    def setup(self, seats: int, seed: str) -> State:
        self.check_seats(seats)
        return set_up(self.rules, seats, seed)

    def to_act(self, state: State) -> Sequence[int]:
        if state.phase == "pick":
            picks = state.picks
            return [seat for seat in state.turn_order() if picks[seat] is None]
        return () if state.phase == "over" else (state.asked,)

    def legal(self, state: State, seat: int) -> Sequence[Action]:
        return legal_actions(state, seat)

    def play(self, state: State, seat: int, action: Action) -> list[SeekerEvent]:
        events: list[SeekerEvent] = []
        take_action(state, self.rules.end, seat, action, events)
        if state.phase == "over" and state.ending:
            scores = self._final_scores(state)
            events.append(GameEnded(state.ending, scores, places(scores)))
        return events

    def copy(self, state: State) -> State:
        return state.copy()

    def stage(self, state: State) -> int:
        return state.round if state.phase == "over" else state.round - 1

    def rounds_played(self, state: State) -> int:
        return self.stage(state)

    def can_take_back(self, before: State, action: Action, events: Sequence[SeekerEvent]) -> bool:
        """A step can be taken back only within one's own turn, since any other cast is seen at once."""
        if before.phase == "pick" or before.asked != before.mover:
            return False
        if any(isinstance(event, Drew) for event in events):
            return False
        after = before.copy()
        self.play(after, before.mover, action)
        return after.phase not in ("pick", "over") and after.asked == before.mover

    def view(self, state: State, seat: int | None) -> View:
        return views.view_of(state, seat)

    def deal(self, view: View, rng: Random) -> State:
        return views.deal(self.rules, view, rng)

    def scores(self, view: View) -> Sequence[int]:
        """Each seat's points from books, and from unplayed spells once the game is over."""
        hands = view.final_hands or ((),) * view.seats
        return [
            self.rules.scoring.score(stack, hand).total
            for stack, hand in zip(view.stacks, hands, strict=True)
        ]

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over" or state.ending is None:
            return None
        scores = self._final_scores(state)
        return Outcome(places(scores), tuple(score.total for score in scores), state.ending, state.round)

    def components(self, state: State) -> Mapping[str, int]:
        found: Counter[str] = Counter(f"{book} book" for book in state.books if book)
        found.update(f"{book} book" for stack in state.stacks for book in stack)
        found.update(spell for pile in (state.deck, state.discards, *state.hands) for spell in pile)
        found.update(barrier.kind for barrier in state.board.barriers)
        return {**found, "portal": len(state.board.twins), "wizard": len(state.wizards)}

    def agent(self, level: str) -> Agent[View, Action]:
        if level == "random":
            return random_agent
        return {"easy": Easy, "normal": Normal, "hard": Hard}[level](self.rules)

    def expert(self) -> Expert:
        return Expert(self.rules)

    def care(self) -> Mapping[str, float]:
        return {"level2": 0.15, "level3": 0.35, "level4": 0.63, "level6": 0.5}

    def coach(self) -> SeekerCoach:
        return SeekerCoach(self.rules)

    def pace(self) -> SeekerPace:
        return SeekerPace(self.rules)

    def usage(self, event: SeekerEvent) -> tuple[int, str] | None:
        return (event.seat, event.cast.spell.capitalize()) if isinstance(event, SpellCast) else None

    def judge(self, position: Mapping[str, Any]) -> dict[str, Any]:
        return judge(position)

    def _final_scores(self, state: State) -> tuple[Score, ...]:
        return tuple(map(self.rules.scoring.score, state.stacks, state.hands))
