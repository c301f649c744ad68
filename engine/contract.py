"""What every game offers. The host, the command line and the conformance suite use nothing else."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct, json

from engine.coach import Coach

LEVELS = ("random", "easy", "normal", "hard")
"""The computer players that every game provides. `engine/levels.py` makes its eight levels from them."""
ROUND_LIMIT = "round_limit"


class IllegalAction(Exception):
    """The action is well formed, but that seat may not take it now."""


class BadOption(ValueError):
    """An option, or a number of seats, that the game does not have. The message is fit for a user."""


class BadPosition(ValueError):
    """A position given to `judge` cannot be read. The message names the cause."""


class NoPuzzle(Exception):
    """No puzzle can be made with this content. The message names the cause."""


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """Something that happened. Everyone may see it, unless `only` names the one seat that may.

    Give each kind a `tag="..."`. It is what is stored, and by default would follow the class's name.
    """

    only: int | None = None


class Outcome(Struct, frozen=True):
    """How a game ended, by seat. Rank 1 wins, and equal ranks share a place."""

    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str
    rounds: int

    @property
    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1]

    @property
    def order(self) -> list[int]:
        """The seats, from first place to last."""
        return sorted(range(len(self.ranks)), key=self.ranks.__getitem__)


class Option(Struct, frozen=True):
    """A variant, offered by `/play` and `simulate --option`. The first choice is the default."""

    name: str
    choices: tuple[str, ...]
    help: str


class Habits(Struct, frozen=True):
    """A person's standing preferences, as far as a pace policy needs them."""

    on: frozenset[str] = frozenset()
    """The keys of the games' preferences that the person has turned on."""

    @classmethod
    def of(cls, on: Iterable[str]) -> "Habits":
        return cls(frozenset(on))


Content = TypeVar("Content")
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Plan = TypeVar("Plan")
AnEvent = TypeVar("AnEvent", bound=Event)
SeenView = TypeVar("SeenView", contravariant=True)


class Agent(Protocol[SeenView, Action]):
    """A computer player. It keeps nothing between calls: the same view and `rng` give the same action."""

    def __call__(self, view: SeenView, legal: Sequence[Action], rng: Random, /) -> Action: ...


def random_agent(view: object, legal: Sequence[Action], rng: Random, /) -> Action:
    return rng.choice(legal)


class Pace(ABC, Generic[Action, View, Plan]):
    """Decides which of the engine's choices a person is asked about. Sees only that seat's view and plan.

    A plan is an immutable value that the host stores for each seat, outside the action log.
    """

    @abstractmethod
    def blank_plan(self) -> Plan: ...

    @abstractmethod
    def step(
        self, view: View, legal: Sequence[Action], plan: Plan, habits: Habits
    ) -> tuple[Action, Plan] | None:
        """The action to take for the person and their plan after it, or None to ask them.

        Where several seats act at once the host takes nobody's step until all have one, so it may call
        this and discard the answer. Whether it asks is public, so must not depend on a hidden card.
        """

    @abstractmethod
    def safe_move(self, view: View, legal: Sequence[Action], plan: Plan) -> Action:
        """What to do for someone who missed the deadline. Repeated, it soon ends their turn."""

    def next_stage(self, view: View, plan: Plan, habits: Habits) -> Plan:
        """The plan with which a seat begins a new stage."""
        return plan


class NoPlan(Struct, frozen=True):
    """The plan of a game in which nothing is decided ahead."""


class UnplannedPace(Pace[Action, View, NoPlan]):
    """Asks about everything, even a forced end of turn, so that no turn is ever sent unawares."""

    def blank_plan(self) -> NoPlan:
        return NoPlan()

    def step(
        self, view: View, legal: Sequence[Action], plan: NoPlan, habits: Habits
    ) -> tuple[Action, NoPlan] | None:
        return None


class Game(ABC, Generic[Content, State, Action, AnEvent, View]):
    """One game's rules, bound to its content and options. States, views and events hold neither.

    Every `*_type` is something msgspec can decode; actions and events are tagged unions of frozen structs.
    """

    key: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[range]
    option_specs: ClassVar[tuple[Option, ...]] = ()
    content_type: ClassVar[Any]
    state_type: ClassVar[Any]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    view_type: ClassVar[Any]
    plan_type: ClassVar[Any]

    def __init__(self, content: Content, options: Mapping[str, str] | None = None) -> None:
        self.content = content
        self.options = self.complete_options(options or {})

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        """A game is pickled as its content and options. A process binds those once, and shares that game."""
        return _unpickled, (type(self), self._packed_content, *self.options.items())

    @cached_property
    def _packed_content(self) -> bytes:
        return zlib.compress(json.encode(self.content))

    @classmethod
    def complete_options(cls, given: Mapping[str, str]) -> dict[str, str]:
        """Check the options given, and fill in the defaults."""
        specs = {spec.name: spec for spec in cls.option_specs}
        for name, value in given.items():
            if name not in specs:
                known = f"Its options are {', '.join(specs)}." if specs else "It has none."
                raise BadOption(f"{cls.title} has no option '{name}'. {known}")
            if value not in specs[name].choices:
                raise BadOption(f"'{name}' is one of {', '.join(specs[name].choices)}, not '{value}'.")
        return {name: given.get(name, spec.choices[0]) for name, spec in specs.items()}

    @classmethod
    def check_seats(cls, seats: int) -> None:
        if seats not in cls.seats:
            raise BadOption(f"{cls.title} is for {cls.seats[0]} to {cls.seats[-1]} players, not {seats}.")

    @abstractmethod
    def setup(self, seats: int, seed: str) -> State: ...

    @abstractmethod
    def to_act(self, state: State) -> Sequence[int]:
        """The seats that must act, in turn order. Empty when, and only when, the game is over."""

    @abstractmethod
    def legal(self, state: State, seat: int) -> Sequence[Action]:
        """Every choice that the seat has, in a fixed order. Empty if it is not to act."""

    @abstractmethod
    def play(self, state: State, seat: int, action: Action) -> list[AnEvent]:
        """Take a legal action in place, unchecked: the fast path under `apply`, for search."""

    @abstractmethod
    def copy(self, state: State) -> State: ...

    def apply(self, state: State, seat: int, action: Action) -> tuple[State, list[AnEvent]]:
        """The next state and what happened. The state given is left as it was."""
        if action not in self.legal(state, seat):
            raise IllegalAction(f"seat {seat} may not take that action now")
        after = self.copy(state)
        return after, self.play(after, seat, action)

    @abstractmethod
    def stage(self, state: State) -> int:
        """How many rounds or turns are complete, whichever the game posts a board for. 0 at set-up.

        The action that completes a stage, or ends the game, raises it by exactly one.
        """

    @abstractmethod
    def rounds_played(self, state: State) -> int:
        """How many rounds are complete. The ladder asks, to tell a match from a walkover."""

    def can_take_back(self, before: State, action: Action, events: Sequence[AnEvent]) -> bool:
        """Whether the action revealed nothing and left the same seat, alone, to act in the same stage."""
        return False

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat, or a spectator (None), may know. It shares nothing mutable with the state."""

    @abstractmethod
    def deal(self, view: View, rng: Random) -> State:
        """A state that fits the view, with all that the viewer cannot see dealt at random."""

    @abstractmethod
    def scores(self, view: View) -> Sequence[int]:
        """The public standing by seat, for charts."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def components(self, state: State) -> Mapping[str, int]:
        """How many of each piece and card there are, wherever they lie. No action may change it."""

    @abstractmethod
    def agent(self, level: str) -> Agent[View, Action]:
        """The computer player of one of `LEVELS`."""

    def expert(self) -> Agent[View, Action]:
        """The computer player of level 8, which should beat `hard`."""
        return self.agent("hard")

    def care(self) -> Mapping[str, float]:
        """For each level between two of `LEVELS`, the share of its decisions that the stronger one makes."""
        return {"level2": 0.3, "level3": 0.55, "level4": 0.8, "level6": 0.5}

    def coach(self) -> Coach[State, Action, View] | None:
        """What estimates the chance of winning and judges moves, if the game has a review."""
        return None

    @abstractmethod
    def pace(self) -> Pace[Action, View, Any]: ...

    def usage(self, event: AnEvent) -> tuple[int, str] | None:
        """The seat and the name of the spell or card whose use this event is, for balance reports."""
        return None

    def judge(self, position: Mapping[str, Any]) -> dict[str, Any]:
        """Rule on a position written as JSON."""
        raise BadPosition(f"{self.title} has no positions to judge")


AnyGame = Game[Any, Any, Any, Any, Any]


def seen_by(events: Iterable[AnEvent], seat: int | None) -> list[AnEvent]:
    """The events that a seat, or a spectator (None), may see."""
    return [event for event in events if event.only is None or event.only == seat]


def rank(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places by seat, the greatest key first. Equal keys share a place: 1, 1, 3."""
    return tuple(1 + sum(other > key for other in keys) for key in keys)


@lru_cache(maxsize=32)
def _unpickled(kind: type[AnyGame], content: bytes, *options: tuple[str, str]) -> AnyGame:
    return kind(json.decode(zlib.decompress(content), type=kind.content_type), dict(options))
