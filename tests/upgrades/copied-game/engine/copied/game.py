"""Each player holds one hidden card. Store it, or challenge the next player: the higher card takes both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import chain
from random import Random

from msgspec import Struct

from engine.chance import Chance
from engine.contract import Agent, Event, Game, NoPlan, Outcome, UnplannedPace, random_agent, rank


class Content(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: int
    deck: tuple[int, ...]


class Play(Struct, frozen=True, tag="Play"):
    challenge: bool


class Took(Event, frozen=True, tag="Took"):
    seat: int
    cards: tuple[int, ...]


class Drew(Event, frozen=True, tag="Drew"):
    card: int


class State(Struct):
    turns: int
    stores: list[list[int]]
    hands: list[int]
    deck: list[int]


class View(Struct):
    turns: int
    stores: list[list[int]]
    seat: int | None
    card: int | None


class AcornsPace(UnplannedPace[Play, View]):
    def safe_move(self, view: View, legal: Sequence[Play], plan: NoPlan) -> Play:
        return Play(challenge=False)


class Acorns(Game[Content, State, Play, Took | Drew, View]):
    key, title, seats = "copied", "Acorns", range(2, 4)
    content_type, state_type, view_type, plan_type = Content, State, View, NoPlan
    action_type, event_type = Play, Took | Drew

    def setup(self, seats: int, seed: str) -> State:
        self.check_seats(seats)
        Chance(seed).shuffle(deck := list(self.content.deck))
        return State(0, [[] for _ in range(seats)], deck[:seats], deck[seats:])

    def to_act(self, state: State) -> Sequence[int]:
        return () if self.rounds_played(state) == self.content.rounds else (state.turns % len(state.hands),)

    def legal(self, state: State, seat: int) -> Sequence[Play]:
        return (Play(False), Play(True)) if seat in self.to_act(state) else ()

    def play(self, state: State, seat: int, action: Play) -> list[Took | Drew]:
        shown = [(seat + 1) % len(state.hands), seat] if action.challenge else [seat]
        taker = max(shown, key=state.hands.__getitem__)  # A tie goes to the one challenged.
        cards = tuple(state.hands[each] for each in shown)
        state.stores[taker] += cards
        for each in shown:
            state.hands[each] = state.deck.pop()
        state.turns += 1
        return [Took(taker, cards), *(Drew(state.hands[each], only=each) for each in shown)]

    def copy(self, state: State) -> State:
        return deepcopy(state)

    def stage(self, state: State) -> int:
        return state.turns

    def rounds_played(self, state: State) -> int:
        return state.turns // len(state.hands)

    def view(self, state: State, seat: int | None) -> View:
        return View(state.turns, deepcopy(state.stores), seat, None if seat is None else state.hands[seat])

    def deal(self, view: View, rng: Random) -> State:
        own = [] if view.card is None else [view.card]
        unseen = list((Counter(self.content.deck) - Counter(chain(own, *view.stores))).elements())
        rng.shuffle(unseen)
        hands = [own[0] if seat == view.seat else unseen.pop() for seat in range(len(view.stores))]
        return State(view.turns, deepcopy(view.stores), hands, unseen)

    def scores(self, view: View) -> Sequence[int]:
        return [sum(store) for store in view.stores]

    def outcome(self, state: State) -> Outcome | None:
        scores = tuple(map(sum, state.stores))
        return None if self.to_act(state) else Outcome(rank(scores), scores, "rounds", self.content.rounds)

    def components(self, state: State) -> Mapping[str, int]:
        return Counter(map(str, chain(state.hands, state.deck, *state.stores)))

    def agent(self, level: str) -> Agent[View, Play]:
        def bold(view: View, legal: Sequence[Play], rng: Random) -> Play:
            return Play(challenge=(view.card or 0) > sum(self.content.deck) / len(self.content.deck))

        return random_agent if level in ("random", "easy") else bold

    def pace(self) -> AcornsPace:
        return AcornsPace()
