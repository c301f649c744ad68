"""Seeker's puzzle behind the contract. A step is an action's code, as on a match's panel."""

from datetime import date
from typing import cast

from msgspec import json

from bot.games.contract import DailyPuzzle
from bot.games.navigation import NAVIGATION
from bot.games.seeker.choices import code
from bot.games.seeker.puzzle import panel
from bot.games.seeker.puzzle.narration import story
from bot.refusal import Refusal
from bot.ui.message import Message
from data.puzzles import Steps
from engine.contract import AnyGame
from engine.seeker.actions import Action
from engine.seeker.game import Seeker
from engine.seeker.puzzle.maker import Puzzle, make_puzzle
from engine.seeker.puzzle.turn import Turn

DIFFICULTIES = ("gentle", "gentle", "fair", "fair", "tricky", "hard", "hardest")
"""From Monday."""
_NOT_OPEN = "That cannot be done now. `/puzzle` shows what can."


class SeekerPuzzle(DailyPuzzle):
    def __init__(self, stored: bytes) -> None:
        self._puzzle = puzzle = json.decode(stored, type=Puzzle)
        self._rules = Seeker(puzzle.content).rules
        self.best, self.difficulty = puzzle.best, DIFFICULTIES[puzzle.weekday]
        self.answer = tuple(map(code, puzzle.answer))

    @classmethod
    def make(cls, game: AnyGame, day: date) -> bytes:
        return json.encode(make_puzzle(cast(Seeker, game), day.isoformat(), day.weekday()))

    def step(self, steps: Steps, choice: str) -> Steps:
        turn = self._turn(steps)
        if choice != NAVIGATION.take_back:
            return (*steps, code(_action(turn, choice)))
        if not turn.can_take_back:
            raise Refusal(_NOT_OPEN)
        return steps[:-1]

    def score(self, steps: Steps) -> int | None:
        turn = self._turn(steps)
        return turn.points if turn.finished else None

    def poster(self) -> Message:
        return panel.poster(self._puzzle, self._turn(()))

    def panel(self, steps: Steps, page: str, *, in_words: bool) -> Message:
        return panel.page(self._puzzle, self._turn(steps), page, in_words=in_words)

    def told(self, steps: Steps) -> Message:
        turn = self._turn(steps)
        return Message(story(turn), art=panel.art(self._puzzle, turn))

    def _turn(self, steps: Steps) -> Turn:
        turn = Turn.played(self._rules, self._puzzle.start)
        for step in steps:
            turn = turn.after(_action(turn, step))
        return turn


def _action(turn: Turn, choice: str) -> Action:
    for action in turn.legal():
        if code(action) == choice:
            return action
    raise Refusal(_NOT_OPEN)
