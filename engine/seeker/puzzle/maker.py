"""Makes a day's puzzle: deals spells into positions from computer games until one is worth solving."""

from dataclasses import dataclass
from random import Random

from msgspec import Struct

from engine.contract import NoPuzzle
from engine.seeker.actions import Action
from engine.seeker.content import Content
from engine.seeker.game import Seeker
from engine.seeker.puzzle.prover import PUZZLE_SPELLS, Proof
from engine.seeker.puzzle.turn import SOLVER, posed
from engine.seeker.state import View

OVER_NO_SPELLS = 5
OVER_NEXT_BEST = 2
ROUNDS = range(3, 9)
"""The rounds that positions come from. Earlier, every slide is one square; later, the board is bare."""
GAMES_A_HAND = 4
"""Spells are kept for a while, or those that most often qualify would come nearly every day."""
MOST_GAMES = 150
"""When to give up. The built-in figures need far fewer games, but a host's own may allow no puzzle."""


@dataclass(frozen=True, slots=True)
class Difficulty:
    spells: int
    needed: int
    """The fewest spells that the best turn must cast."""
    step_by_step: bool
    """Whether adding one good spell at a time finds the best turn."""


WEEK = (
    Difficulty(spells=2, needed=1, step_by_step=True),
    Difficulty(spells=2, needed=2, step_by_step=True),
    Difficulty(spells=3, needed=2, step_by_step=True),
    Difficulty(spells=3, needed=3, step_by_step=True),
    Difficulty(spells=2, needed=2, step_by_step=False),
    Difficulty(spells=3, needed=2, step_by_step=False),
    Difficulty(spells=3, needed=3, step_by_step=False),
)
"""Each weekday's difficulty, from Monday."""


class Puzzle(Struct, frozen=True):
    """All that is needed to play it. It is stored, so add a field with a default and never rename one."""

    content: Content
    start: View
    weekday: int
    best: int
    without_spells: int
    answer: tuple[Action, ...]


def make_puzzle(game: Seeker, seed: str, weekday: int) -> Puzzle:
    """A puzzle that suits the weekday, and is the same for the same seed. Raises `NoPuzzle`."""
    rng, difficulty = Random(seed), WEEK[weekday]
    for number in range(MOST_GAMES):
        if number % GAMES_A_HAND == 0:
            spells = sorted(rng.sample(PUZZLE_SPELLS, difficulty.spells), key=PUZZLE_SPELLS.index)
        for view in positions(game, rng):
            start = posed(view, spells)
            proof = Proof(game.rules, start)
            if qualifies(proof, difficulty):
                return Puzzle(game.content, start, weekday, proof.best, proof.without_spells, proof.answer())
    raise NoPuzzle(f"no position in {MOST_GAMES} games had one turn that clearly scores most")


def qualifies(proof: Proof, difficulty: Difficulty) -> bool:
    return (
        proof.best - proof.without_spells >= OVER_NO_SPELLS
        and proof.best - proof.scores[1] >= OVER_NEXT_BEST
        and proof.spells_needed >= difficulty.needed
        and proof.step_by_step == difficulty.step_by_step
    )


def positions(game: Seeker, rng: Random) -> list[View]:
    """The solver's views at the starts of rounds in one game between `normal` players, shuffled."""
    state, player = game.setup(rng.choice((2, 3)), f"{rng.getrandbits(64):x}"), game.agent("normal")
    found: dict[int, View] = {}
    while ROUNDS[-1] not in found and (actors := game.to_act(state)):
        if state.round in ROUNDS and state.round not in found:
            found[state.round] = game.view(state, SOLVER)
        seat = actors[0]
        game.play(state, seat, player(game.view(state, seat), game.legal(state, seat), rng))
    return rng.sample(list(found.values()), len(found))
