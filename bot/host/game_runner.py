"""One game in progress, as a pure value: the state, the seats' plans and the unsent turn."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import Raw, Struct, json

from bot.host.desk import Act, AnyDesk, Desk, Move, Replan, TakeBack
from bot.refusal import Refusal
from data.errors import check_format
from engine.contract import AnyGame, Habits, IllegalAction, seen_by
from engine.levels import computer
from engine.record import Frame, Start
from words import tr

FORMAT = 1


class _Stage(Struct):
    actors: list[int]
    events: Raw


class _Snapshot(Struct, omit_defaults=True):
    format: int
    seed: str
    state: Raw
    plans: list[Raw]
    stages: list[_Stage]
    unsent: list[list[Raw]]
    overdue: list[int]
    waiting: list[int]
    decision: int
    logged: int
    start: Start | None = None


class GameRunner:
    """Takes players' moves and plays on until a person must be asked.

    What it has played since it was loaded is in `new_actions` and `new_frames`, for the caller to store.
    """

    def __init__(self, game: AnyGame, snapshot: bytes) -> None:
        saved = json.decode(snapshot, type=_Snapshot)
        check_format("the game", saved.format, FORMAT)  # not shown
        self.game = game
        self.seed = saved.seed
        self.state = json.decode(saved.state, type=game.state_type)
        self.plans = [json.decode(plan, type=game.plan_type) for plan in saved.plans]
        self.overdue = set(saved.overdue)
        """Seats that get the safe move for the rest of this stage."""
        self.waiting = saved.waiting
        """The people who must be asked. If nobody is and the game is not over, a computer is to act."""
        self.decision = saved.decision
        """Changes with every action, and so dates a button. Plans leave it alone."""
        self.logged = saved.logged
        self.began_from = saved.start
        self.new_actions: list[tuple[int, bytes]] = []
        self.new_frames: list[Frame] = []
        self._past = saved.stages[:-1]
        self._actors = set(saved.stages[-1].actors)
        self._events = self._read_events(saved.stages[-1])
        self._unsent = [[json.decode(raw, type=game.action_type) for raw in act] for act in saved.unsent]

    @classmethod
    def start(cls, game: AnyGame, seats: int, seed: str) -> "GameRunner":
        state = game.setup(seats, seed)
        return cls._at(game, state, seed, Frame.of(game, state, []), [])

    @classmethod
    def resume(cls, game: AnyGame, state: Any, seed: str, board: Frame, since: Sequence[Any]) -> "GameRunner":
        """A game that begins from a position, given the last public board and the events since that."""
        runner = cls._at(game, state, seed, Frame(board.view, _raw([])), since)
        runner.began_from = Start(_raw(state), game.stage(state), _raw(since))
        return runner

    @classmethod
    def _at(cls, game: AnyGame, state: Any, seed: str, board: Frame, since: Sequence[Any]) -> "GameRunner":
        plans = [_raw(game.pace().blank_plan())] * len(game.scores(game.view(state, None)))
        saved = _Snapshot(FORMAT, seed, _raw(state), plans, [_Stage([], _raw(since))], [], [], [], 0, 0)
        runner = cls(game, json.encode(saved))
        runner.new_frames.append(board)
        return runner

    def snapshot(self) -> bytes:
        return json.encode(
            _Snapshot(
                format=FORMAT,
                seed=self.seed,
                state=_raw(self.state),
                plans=[_raw(plan) for plan in self.plans],
                stages=[*self._past, self._current_stage()],
                unsent=[[_raw(action) for action in act] for act in self._unsent],
                overdue=sorted(self.overdue),
                waiting=self.waiting,
                decision=self.decision,
                logged=self.logged,
                start=self.began_from,
            )
        )

    @property
    def stage(self) -> int:
        """The number of this match's latest public board."""
        return self.game.stage(self.state) - (self.began_from.stage if self.began_from else 0)

    @property
    def over(self) -> bool:
        return not self.game.to_act(self.state)

    def desk(self, seat: int, habits: Habits) -> AnyDesk:
        mine = seat in self.game.to_act(self.state)
        state, unsent_events = self._with_unsent(seat) if mine else (self.state, [])
        recap = [
            event for stage in self._past[self._recap_from(seat) :] for event in self._read_events(stage)
        ]
        return Desk(
            seat=seat,
            view=self.game.view(state, seat),
            legal=self.game.legal(state, seat),
            plan=self.plans[seat],
            habits=habits,
            recap=seen_by(recap, seat),
            events=seen_by([*self._events, *unsent_events], seat),
            unsent=len(self._unsent) if mine else 0,
            waiting=self.waiting,
        )

    def in_public(self) -> tuple[Any, list[Any]]:
        """A spectator's view, and what they have seen of this stage so far."""
        return self.game.view(self.state, None), seen_by(self._events, None)

    def take(self, seat: int, move: Move, habits: Mapping[int, Habits]) -> None:
        """Make a player's move. Call `play_on` next."""
        if isinstance(move, Replan):
            self.plans[seat] = move.plan
        elif isinstance(move, Act):
            self._act(seat, move.actions, habits)
        elif isinstance(move, TakeBack):
            if not self._unsent or seat not in self.game.to_act(self.state):
                raise Refusal(tr("There is nothing to take back: what you have played so far is final."))
            self._unsent.pop()
            self.decision += 1

    def play_on(
        self,
        people: Mapping[int, Habits],
        computers: Mapping[int, str] | None = None,
        *,
        one_stage: bool = False,
    ) -> None:
        """Follow the people's plans until one must be asked or, unless given its level, a computer acts.

        With `one_stage`, computers act only in this stage, so that its post need not wait for the next.
        """
        pace, stage = self.game.pace(), self.stage
        while actors := self.game.to_act(self.state):
            if self._unsent:
                if actors[0] in people and actors[0] not in self.overdue:
                    break
                self._send(actors[0], people)
            steps = {seat: self._step(pace, seat, people[seat]) for seat in actors if seat in people}
            self.waiting = [seat for seat, step in steps.items() if step is None]
            if self.waiting:
                return
            # Computers choose before any plan is played, so that they see only what the people saw.
            seat = next((seat for seat in actors if seat not in people), actors[0])
            if step := steps.get(seat):
                action, self.plans[seat] = step
            elif computers is None or (one_stage and self.stage != stage):
                return
            else:
                action = self._think(seat, computers[seat])
            self._commit(seat, action, people)
        self.waiting = list(actors)

    def change_hands(self, seat: int) -> None:
        """A seat's owner has left, and their plan goes with them."""
        self.plans[seat] = self.game.pace().blank_plan()
        self.overdue.discard(seat)

    def _step(self, pace: Any, seat: int, habits: Habits) -> tuple[Any, Any] | None:
        view, legal, plan = (
            self.game.view(self.state, seat),
            self.game.legal(self.state, seat),
            self.plans[seat],
        )
        step: tuple[Any, Any] | None = pace.step(view, legal, plan, habits)
        if step is None and seat in self.overdue:
            return pace.safe_move(view, legal, plan), plan
        return step

    def _think(self, seat: int, level: str) -> Any:
        legal = self.game.legal(self.state, seat)
        if len(legal) == 1:
            return legal[0]
        rng = Random(f"{self.seed}:agent:{self.logged}")
        return computer(self.game, level)(self.game.view(self.state, seat), legal, rng)

    def _act(self, seat: int, actions: Sequence[object], people: Mapping[int, Habits]) -> None:
        final = False
        try:
            state, _ = self._with_unsent(seat)
            for action in actions:
                after, events = self.game.apply(state, seat, action)
                final = final or not self.game.can_take_back(state, action, events)
                state = after
        except IllegalAction:
            raise Refusal(tr("That move is not open to you now. Press **My turn** to see what is.")) from None
        self._unsent.append(list(actions))
        self.decision += 1
        if final:
            self._send(seat, people)

    def _with_unsent(self, seat: int) -> tuple[Any, list[Any]]:
        state, events = self.state, []
        for act in self._unsent:
            for action in act:
                state, happened = self.game.apply(state, seat, action)
                events += happened
        return state, events

    def _send(self, seat: int, people: Mapping[int, Habits]) -> None:
        unsent, self._unsent = self._unsent, []
        for act in unsent:
            for action in act:
                self._commit(seat, action, people)

    def _commit(self, seat: int, action: object, people: Mapping[int, Habits]) -> None:
        stage = self.stage
        self.state, events = self.game.apply(self.state, seat, action)
        self.new_actions.append((seat, json.encode(action)))
        self.logged += 1
        self.decision += 1
        self._actors.add(seat)
        self._events += events
        if self.stage != stage:
            self._end_stage(people)

    def _end_stage(self, people: Mapping[int, Habits]) -> None:
        self.new_frames.append(Frame.of(self.game, self.state, self._events))
        self._past.append(self._current_stage())
        seats = range(len(self.plans))
        self._past = self._past[min(self._recap_from(seat) for seat in seats) :]
        self._actors, self._events = set(), []
        self.overdue.clear()
        pace = self.game.pace()
        for seat in seats:
            view = self.game.view(self.state, seat)
            self.plans[seat] = pace.next_stage(view, self.plans[seat], people.get(seat, Habits()))

    def _recap_from(self, seat: int) -> int:
        return max((index for index, stage in enumerate(self._past) if seat in stage.actors), default=0)

    def _current_stage(self) -> _Stage:
        return _Stage(sorted(self._actors), _raw(self._events))

    def _read_events(self, stage: _Stage) -> list[Any]:
        return json.decode(stage.events, type=list[self.game.event_type])  # type: ignore[name-defined]


def _raw(value: object) -> Raw:
    return Raw(json.encode(value))
