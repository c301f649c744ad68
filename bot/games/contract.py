"""What a game declares to the bot. Presenters are pure: they get views, and never the state or Discord."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from bot.host.desk import Desk, Move
from bot.refusal import Refusal
from bot.ui.message import Art, Entry, Message
from bot.ui.text import Names
from data.content import load_game
from data.puzzles import Steps
from engine.contract import Action, AnEvent, AnyGame, Outcome, Plan, View
from engine.record import Record
from words import Phrase, tr, tr_content

TEXT_LIMIT = 2600
"""For a message's text and for `describe`, so that both fit one message. A phone shows about 700."""
CHOICE_LIMIT = 64
LABEL_LIMIT = 34
"""What a phone shows of a button or a menu's entry."""

AGame = TypeVar("AGame", bound=AnyGame)


@dataclass(frozen=True, slots=True)
class Scene(Generic[AnEvent, View]):
    """A stage as a spectator saw it. At set-up there are no events and no view before."""

    view: View
    events: Sequence[AnEvent] = ()
    before: View | None = None


class Presenter(ABC, Generic[AGame, Action, AnEvent, View, Plan]):
    """A game's words, pictures and panel, for one match.

    Around what it returns the bot adds the match's name and link, the deadline, who is awaited, ratings,
    and the `My turn` and `Rematch` buttons. It adds `Rules` and `Next game` to a front page, which should
    leave them a row. A choice is stored in posted buttons, so its meaning is fixed.
    """

    pitch: ClassVar[Phrase | str]
    """One sentence of at most 100 characters, for the lobby and the command list."""
    primer: ClassVar[Phrase | str]
    """The game in five lines, for a first-timer's first DM."""
    has_review: ClassVar[bool] = False

    def __init__(self, game: AGame, names: Names) -> None:
        self.game = game
        self.names = names

    def introduction(self) -> str:
        """The primer for this match, where a variant changes it."""
        return str(self.primer)

    def differences(self, new_options: Sequence[str]) -> str:
        """A primer for someone who knows the game, but has not met this match's choice for those options."""
        return ""

    @abstractmethod
    def moment(self, view: View) -> str:
        """Where the match stands, such as "Round 3"."""

    @abstractmethod
    def post(self, scene: Scene[AnEvent, View]) -> Message:
        """The public account of a stage, with the standings and the board. No buttons."""

    def animation(self, scene: Scene[AnEvent, View]) -> Art | None:
        """The stage as a short GIF whose first frame is the final position, if the game has one."""
        return None

    @abstractmethod
    def finale(self, view: View, outcome: Outcome) -> Message:
        """The final score. The ranks are the last word: whoever left is last, whatever they scored."""

    @abstractmethod
    def describe(self, view: View) -> str:
        """All that the board's picture says, in words: enough to play from with a screen reader."""

    def describe_desk(self, desk: Desk[Action, AnEvent, View, Plan]) -> str:
        """`describe`, with whatever else a panel's picture shows its player, such as the last moves."""
        return self.describe(desk.view)

    def recap(self, desk: Desk[Action, AnEvent, View, Plan]) -> str:
        """What has happened since the seat last moved. The front page and the last DM open with it."""
        return ""

    @abstractmethod
    def panel(self, desk: Desk[Action, AnEvent, View, Plan], page: str = "") -> Message:
        """A page of the private panel, whether or not the seat is to act; the front for an unknown page."""

    @abstractmethod
    def press(self, desk: Desk[Action, AnEvent, View, Plan], choice: str) -> Move:
        """What a button or menu entry of the panel does. Raises `Refusal` if it cannot be done."""

    @abstractmethod
    def hand(self, desk: Desk[Action, AnEvent, View, Plan]) -> Message:
        """The answer to `/hand`. Any buttons are the panel's."""

    def command(self, desk: Desk[Action, AnEvent, View, Plan], name: str, typed: Mapping[str, str]) -> Move:
        """A slash command that some game declares. Fields left out are absent."""
        raise Refusal(
            tr(
                "{game} has no `/{command}`: press **My turn** under the board instead.",
                game=tr_content(self.game.title),
                command=name,
            )
        )

    def suggest(
        self, desk: Desk[Action, AnEvent, View, Plan], name: str, field: str, typed: Mapping[str, str]
    ) -> Sequence[Entry]:
        """Autocomplete for one field of such a command, best first. `typed[field]` is the text so far."""
        return ()

    @abstractmethod
    def topics(self) -> Mapping[str, Message]:
        """The pages of `/rules`, the overview first, each with a `title` and no buttons.

        A page's key is stored in posted buttons, so it is short, is not translated, and never changes.
        """

    def review(self, record: Record, seat: int) -> Sequence[Message]:
        """After the game, a page for each moment where the seat could have done better. No buttons."""
        return ()


AnyPresenter = Presenter[Any, Any, Any, Any, Any]


class DailyPuzzle(ABC):
    """One day's puzzle: find the best score. The bot adds the date, the tries, the streak and the sharing.

    A try is a sequence of steps, each a choice on the panel. Pages and `Take back` use `NAVIGATION`.
    """

    FRONT: ClassVar[str] = "try"
    """The page on which the try goes on, as it does on any page that the game does not know."""
    best: int
    answer: Steps
    difficulty: Phrase | str
    """How hard the puzzle is, in a word."""

    @abstractmethod
    def __init__(self, stored: bytes) -> None:
        """Open a puzzle from the bytes that `make` gave, in this release or an earlier one."""

    @classmethod
    @abstractmethod
    def make(cls, game: AnyGame, day: date) -> bytes:
        """Make that day's puzzle, as bytes to store. It runs in a worker process, and may take seconds.

        Raises `NoPuzzle`.
        """

    @abstractmethod
    def step(self, steps: Steps, choice: str) -> Steps:
        """The try after a choice. Raises `Refusal`."""

    @abstractmethod
    def score(self, steps: Steps) -> int | None:
        """The try's score, or None while it is unfinished."""

    @abstractmethod
    def poster(self) -> Message:
        """The challenge and its picture, for a server's daily post. No buttons."""

    @abstractmethod
    def panel(self, steps: Steps, page: str, *, in_words: bool) -> Message:
        """A page of an unfinished try. With `in_words`, the text alone is enough to solve it."""

    @abstractmethod
    def told(self, steps: Steps) -> Message:
        """A finished try, in words and drawn. No buttons."""


@dataclass(frozen=True, slots=True)
class Field:
    """A text option of a command. `Presenter.suggest` completes it."""

    name: str
    help: Phrase | str
    required: bool = False
    tag: str = ""
    """A shorter name, for the buttons that ask which match was meant. Once released, it is fixed."""


@dataclass(frozen=True, slots=True)
class Command:
    """A slash command that makes a move. Games that declare one name share it, with all their fields."""

    name: str
    help: Phrase | str
    fields: Sequence[Field] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Preference:
    """A switch in `/preferences`, off at first. While it is on, its key is in `Habits.on`."""

    key: str
    option: str
    """The switch's name as an option of `/preferences`."""
    help: Phrase | str
    title: Phrase | str
    when_on: Phrase | str
    when_off: Phrase | str


@dataclass(frozen=True, slots=True)
class GameDefinition:
    """All that the bot knows of a game: `DEFINITION`, in the game's package."""

    engine: type[AnyGame]
    presenter: type[AnyPresenter]
    commands: Sequence[Command] = ()
    preferences: Sequence[Preference] = ()
    usual_stages: Callable[[Mapping[str, str], int], int] | None = None
    """About how many stages a game has, given its options and seats. The lobby turns that into days."""
    puzzle: type[DailyPuzzle] | None = None

    @property
    def key(self) -> str:
        return self.engine.key

    @property
    def title(self) -> str:
        """The game's title, in the reader's language."""
        return tr_content(self.engine.title)

    def with_content(self, folder: Path | None = None) -> AnyGame:
        """The engine with its content: `data/content/KEY`, and over that a host's own `folder/KEY`."""
        return load_game(self.key, folder=folder)
