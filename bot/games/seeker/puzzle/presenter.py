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
from words import Phrase

_GENTLE = Phrase.in_context("a puzzle's difficulty, 1 of 5", "gentle")
_FAIR = Phrase.in_context("a puzzle's difficulty, 2 of 5", "fair")
_TRICKY = Phrase.in_context("a puzzle's difficulty, 3 of 5", "tricky")
_HARD = Phrase.in_context("a puzzle's difficulty, 4 of 5", "hard")
_HARDEST = Phrase.in_context("a puzzle's difficulty, 5 of 5", "hardest")
DIFFICULTIES = (_GENTLE, _GENTLE, _FAIR, _FAIR, _TRICKY, _HARD, _HARDEST)
"""What each weekday's puzzle is called, from Monday."""
_NOT_OPEN = Phrase("That cannot be done now. `/puzzle` shows what can.")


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
            raise Refusal(str(_NOT_OPEN))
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
    raise Refusal(str(_NOT_OPEN))
