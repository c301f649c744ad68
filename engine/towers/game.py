"""Wandering Towers behind the game contract."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain
from random import Random
from typing import Any

from engine.contract import Agent, Game, NoPlan, Option, Outcome, random_agent
from engine.towers import forecast, scoring, views
from engine.towers.actions import Action
from engine.towers.agents.easy import easy
from engine.towers.agents.expert import expert
from engine.towers.agents.hard import hard
from engine.towers.agents.normal import normal
from engine.towers.agents.win_model import WinModel
from engine.towers.coach import TowersCoach
from engine.towers.content import SEATS, Content
from engine.towers.events import SpellCast, TowersEvent
from engine.towers.judge import TOWERS, judge
from engine.towers.pace import TowersPace
from engine.towers.play import EFFECTS, legal_actions
from engine.towers.rules import Rules
from engine.towers.setup import set_up
from engine.towers.spells import TYPED_NAMES
from engine.towers.state import State, View
from engine.towers.track import SPACES


class Towers(Game[Content, State, Action, TowersEvent, View]):
    key = "towers"
    title = "Wandering Towers"
    seats = SEATS
    option_specs = (
        Option("rules", ("race", "published"), "The short race, or the boxed game with bottles and dice"),
        Option("spells", ("basic", "all"), "The two basic spells, or all eight"),
        Option("memory", ("false", "true"), "Hide buried wizards, as at the table"),
    )
    content_type = Content
    state_type = State
    action_type = Action
    event_type = TowersEvent
    view_type = View
    plan_type = NoPlan

    def __init__(self, content: Content, options: Mapping[str, str] | None = None) -> None:
        super().__init__(content, options)
        self.rules = Rules(content, self.options)
        self.win_model = WinModel(self.rules)

    def setup(self, seats: int, seed: str) -> State:
        self.check_seats(seats)
        return set_up(self.rules, seats, seed)

    def to_act(self, state: State) -> Sequence[int]:
        return () if state.ending else (state.turns % len(state.hands),)

    def legal(self, state: State, seat: int) -> Sequence[Action]:
        if state.ending or seat != state.turns % len(state.hands):
            return ()
        return legal_actions(self.rules, state, seat)

    def play(self, state: State, seat: int, action: Action) -> list[TowersEvent]:
        return EFFECTS[type(action)](self.rules, state, seat, action)

    def copy(self, state: State) -> State:
        return state.copy()

    def stage(self, state: State) -> int:
        return state.turns

    def rounds_played(self, state: State) -> int:
        return state.turns // state.seats

    def can_take_back(self, before: State, action: Action, events: Sequence[TowersEvent]) -> bool:
        if forecast.reveals(self.rules, action):
            return False
        after = before.copy()
        self.play(after, before.mover, action)
        return after.ending is None

    def view(self, state: State, seat: int | None) -> View:
        return views.view_of(self.rules, state, seat)

    def deal(self, view: View, rng: Random) -> State:
        return views.deal(self.rules, view, rng)

    def scores(self, view: View) -> Sequence[int]:
        return scoring.scores(self.rules, view)

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(self.rules, state)

    def components(self, state: State) -> Mapping[str, int]:
        track = state.track
        counts = Counter(f"card {card}" for card in chain(state.deck, state.discards, *state.hands))
        counts.update(f"wizard {owner}" for owner in chain(*track.visible, *track.under))
        counts.update({f"wizard {seat}": inside for seat, inside in enumerate(state.inside)})
        counts.update(TOWERS[tower] for space in range(SPACES) for tower in track.pile(space))
        return counts

    def agent(self, level: str) -> Agent[View, Action]:
        if level == "random":
            return random_agent
        return partial({"easy": easy, "normal": normal, "hard": hard}[level], self.rules)

    def expert(self) -> Agent[View, Action]:
        return partial(expert, self.win_model)

    def care(self) -> Mapping[str, float]:
        return {"level2": 0.14, "level3": 0.33, "level4": 0.6, "level6": 0.45}

    def coach(self) -> TowersCoach:
        return TowersCoach(self.win_model)

    def pace(self) -> TowersPace:
        return TowersPace(self.rules)

    def usage(self, event: TowersEvent) -> tuple[int, str] | None:
        return (event.seat, TYPED_NAMES[event.spell]) if isinstance(event, SpellCast) else None

    def judge(self, position: Mapping[str, Any]) -> dict[str, Any]:
        return judge(self.content, self.options, position)
