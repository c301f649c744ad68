"""A whole game, as `simulate --record` writes it and as `replay` and Review read it."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Raw, Struct, json

from engine.contract import AnyGame, Outcome, seen_by
from engine.registry import game_class

FORMAT = 1


class Frame(Struct, frozen=True):
    """One public post: a spectator's view after a stage, and its events. Frame 0 is the set-up.

    A replay shows these and never runs the rules again, so a rules fix cannot alter an old game.
    """

    view: Raw
    events: Raw

    @classmethod
    def of(cls, game: AnyGame, state: object, events: Sequence[Any]) -> "Frame":
        return cls(Raw(json.encode(game.view(state, None))), Raw(json.encode(seen_by(events, None))))

    def read(self, game: AnyGame) -> tuple[Any, list[Any]]:
        events = json.decode(self.events, type=list[game.event_type])  # type: ignore[name-defined]
        return json.decode(self.view, type=game.view_type), events


class Start(Struct, frozen=True):
    """The position of a game that began from one, and not from its seed."""

    state: Raw
    stage: int
    events: Raw
    """What had happened in that stage so far."""


class Record(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    game: str
    options: dict[str, str]
    content: Raw
    seed: str
    names: list[str]
    actions: list[tuple[int, Raw]]
    frames: list[Frame]
    outcome: Outcome | None
    start: Start | None = None

    def rules(self) -> AnyGame:
        """The game, with the content and options that it was played with."""
        return bind(self.game, bytes(self.content), self.options)

    def opening(self, game: AnyGame) -> Any:
        """The state before the first action."""
        if self.start:
            return json.decode(self.start.state, type=game.state_type)
        return game.setup(len(self.names), self.seed)

    def moves(self, game: AnyGame) -> Iterator[tuple[int, Any]]:
        for seat, action in self.actions:
            yield seat, json.decode(action, type=game.action_type)


def bind(key: str, content: bytes, options: dict[str, str]) -> AnyGame:
    """A game from content saved as JSON."""
    cls = game_class(key)
    return cls(json.decode(content, type=cls.content_type), options)
