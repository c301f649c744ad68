"""Seek the Horizon behind the contract that every game offers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from engine.contract import Agent, Game, NoPlan, Option, Outcome, random_agent
from engine.horizon import setup, views
from engine.horizon.actions import Action, BuyPoint, BuyReputation, Hire, Load, Sail, Sell
from engine.horizon.agents.easy import Easy
from engine.horizon.agents.expert import Expert
from engine.horizon.agents.hard import Hard
from engine.horizon.agents.normal import Normal
from engine.horizon.coach import HorizonCoach
from engine.horizon.content import Content
from engine.horizon.events import Events, GameEnded, Hired, HorizonEvent
from engine.horizon.pace import HorizonPace
from engine.horizon.play import legal_actions, take_action
from engine.horizon.rules import WINNING_POINTS, Rules
from engine.horizon.scoring import final_outcome
from engine.horizon.state import State, View

_REVEALS_NOTHING = (Sail, Load, Sell, Hire, BuyReputation, BuyPoint)


class Horizon(Game[Content, State, Action, HorizonEvent, View]):
    key = "horizon"
    title = "Seek the Horizon"
    seats = range(2, 5)
    option_specs = (
        Option(
            "length",
            tuple(WINNING_POINTS),
            "full: the first to {full} points. short: the first to {short} (a house rule)".format_map(
                WINNING_POINTS
            ),
        ),
    )
    content_type = Content
    state_type = State
    action_type = Action
    event_type = HorizonEvent
    view_type = View
    plan_type = NoPlan

    def __init__(self, content: Content, options: Mapping[str, str] | None = None) -> None:
        super().__init__(content, options)
        self.rules = Rules(content, self.options["length"])
        normal = Normal(self.rules)
        self._agents: dict[str, Agent[View, Action]] = {
            "random": random_agent,
            "easy": Easy(normal),
            "normal": normal,
            "hard": Hard(normal),
        }

    def setup(self, seats: int, seed: str) -> State:
        self.check_seats(seats)
        return setup.set_up(self.rules, seats, seed)

    def to_act(self, state: State) -> Sequence[int]:
        return () if state.ending else (state.turn.seat,)

    def legal(self, state: State, seat: int) -> Sequence[Action]:
        return () if state.ending or seat != state.turn.seat else legal_actions(self.rules, state)

    def play(self, state: State, seat: int, action: Action) -> Events:
        return take_action(self.rules, state, action)

    def copy(self, state: State) -> State:
        return views.copy_of(state)

    def stage(self, state: State) -> int:
        return state.turns_done

    def rounds_played(self, state: State) -> int:
        return state.turns_done // len(state.ships)

    def can_take_back(self, before: State, action: Action, events: Sequence[HorizonEvent]) -> bool:
        return isinstance(action, _REVEALS_NOTHING) and not isinstance(events[-1], GameEnded)

    def view(self, state: State, seat: int | None) -> View:
        return views.view_of(state)

    def deal(self, view: View, rng: Random) -> State:
        return views.deal(self.rules, view, rng)

    def scores(self, view: View) -> Sequence[int]:
        return [ship.points for ship in view.ships]

    def outcome(self, state: State) -> Outcome | None:
        return final_outcome(state, state.ending) if state.ending else None

    def components(self, state: State) -> Mapping[str, int]:
        rules = self.rules
        count: Counter[str] = Counter(state.market)
        for cubes in (*state.cubes.values(), *(ship.hold for ship in state.ships)):
            count.update(cubes)
        tiles, cards, quests = views.face_up(state)
        count.update(f"tile {tile}" for tile in tiles + state.stack)
        count.update(f"quest {rules.quests[quest].code}" for quest in quests + state.bag)
        set_aside = [legend for legend in rules.legends.values() if legend not in cards]
        count.update(rules.cards[card].name for card in cards + state.deck + set_aside)
        return dict(count)

    def expert(self) -> Agent[View, Action]:
        return Expert(Normal(self.rules))

    def care(self) -> Mapping[str, float]:
        return {"level2": 0.25, "level3": 0.5, "level4": 0.75, "level6": 0.5}

    def agent(self, level: str) -> Agent[View, Action]:
        return self._agents[level]

    def coach(self) -> HorizonCoach:
        return HorizonCoach(self.rules)

    def pace(self) -> HorizonPace:
        return HorizonPace(self.rules)

    def usage(self, event: HorizonEvent) -> tuple[int, str] | None:
        return (event.seat, self.rules.cards[event.card].name) if isinstance(event, Hired) else None
