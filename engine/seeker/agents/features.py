"""The measures of a position, as a round begins, from which each seat's final score is foretold."""

from collections.abc import Mapping, Sequence

from engine.seeker.agents.evaluation import BOOKS_A_ROUND, GOLD_LEFT_A_ROUND, expected_gold
from engine.seeker.agents.rollout_model import SHIELDS, WORTH_A_SHIELD, RolloutModel
from engine.seeker.content import SPELL_NAMES, Colour, SpellName
from engine.seeker.rounds import hand_without
from engine.seeker.rules import Rules
from engine.seeker.squares import DIRECTIONS

NEXT_ROUND = 0.6
"""How much the haul of the round after counts, beside that of the coming one."""
ROUNDS_A_RED = 2
USUAL_BOOK_POINTS = 11
"""For one book of each colour but gold, whatever their signs, with the built-in figures."""
_EARLY_NAMES = [f"{spell}, early" for spell in SPELL_NAMES]

Mix = Mapping[SpellName, float]
"""For each spell, the chance that a card which nobody has looked at is that one."""
_Reach = tuple[float, int]
"""What the book that a wizard would collect is worth, and where the wizard would end."""


class Features:
    """Every feature is in points, so that a host's own figures need no new fit."""

    def __init__(self, rules: Rules) -> None:
        self.scoring, self.last_round = rules.scoring, rules.end.last_round
        self.unit = max(1, sum(map(abs, self.scoring.per_book.values()))) / USUAL_BOOK_POINTS

    def rounds_left(self, model: RolloutModel) -> float:
        """At least 1, unless the game is over."""
        if model.ending:
            return 0.0
        by_stack = (model.prices.full_stack - max(map(len, model.stacks))) / BOOKS_A_ROUND + 0.3
        by_clock = self.last_round + 1 - model.prices.view.round
        return max(1.0, min(by_stack, ROUNDS_A_RED * model.reds - 1, by_clock))

    def points(self, model: RolloutModel, seat: int, mix: Mix) -> float:
        """The seat's score if the game ended here."""
        per_spell = self.scoring.per_spell
        points: float = self.scoring.books(model.stacks[seat]) + sum(
            map(per_spell.__getitem__, model.hands[seat])
        )
        if unseen := model.unseen[seat]:
            points += unseen * sum([chance * per_spell[spell] for spell, chance in mix.items()])
        return points

    def of(self, model: RolloutModel, seat: int, mix: Mix, rounds: float) -> dict[str, float]:
        """What may yet add to the seat's points, with so many rounds left. `late` and `early` add up to 1."""
        stack, unit, first = model.stacks[seat], self.unit, model.first == seat
        late, early = 1 / rounds, 1 - 1 / rounds
        held = _holding(model, seat, mix)
        cards, shield = sum(held.values()), min(1.0, sum(map(held.__getitem__, SHIELDS)))
        golds = stack.count("gold")
        gold_odds = (1 - GOLD_LEFT_A_ROUND**rounds) / len(model.stacks)
        gold = expected_gold(self.scoring.gold, model.golds, gold_odds)[golds] - self.scoring.gold[golds]
        next_gold = model.worths[seat]["gold"] if model.golds else 0.0
        tops = [model.prices.top_book(each) if each else 0.0 for each in model.stacks]
        exposed = max(0.0, tops.pop(seat) - WORTH_A_SHIELD * unit)
        ways = _Pickings(model, seat)
        raid = max([model.haul(seat, way) for way in model.directions[seat]]) - ways.best
        return {
            "gold to come": gold,
            "gold to come, early": gold * early,
            "books held, early": len(stack) * early * unit,
            "moves first, late": first * late * unit,
            "best haul": ways.best,
            "best haul, late": ways.best * late,
            "best two hauls, early": ways.best_over_two_rounds() * early,
            "theft in reach": raid,
            "theft in reach, moving first": raid * first,
            "top book": exposed,
            "top book, unshielded": exposed * (1 - shield),
            "top book, moving later": exposed * (not first),
            "top book, late": exposed * late,
            "gain by veer": held["veer"] and min(1.0, held["veer"]) * ways.gain_by_veer(),
            "gain by beckon": held["beckon"] and min(1.0, held["beckon"]) * ways.best_beside(),
            "gain by blink": min(1.0, held["blink"]) * max(next_gold, *tops),
            "gain by switch": min(1.0, held["switch"]) * (next_gold - ways.lesser_book),
            "gain by hex": min(held["hex"], stack.count("red")) * unit,
            "any shield, early": shield * early * unit,
            "cards, crowded": cards * cards * late * unit,
            "cards, by rounds left": cards * min(1.0, rounds / 10) * unit,
            **{spell: count * unit for spell, count in held.items()},
            **{name: count * early * unit for name, count in zip(_EARLY_NAMES, held.values(), strict=True)},
        }


def _holding(model: RolloutModel, seat: int, mix: Mix) -> dict[SpellName, float]:
    unseen = model.unseen[seat]
    held = {spell: unseen * mix[spell] for spell in SPELL_NAMES}
    for spell in model.hands[seat]:
        held[spell] += 1
    return held


class _Pickings:
    """What a seat's wizards could collect from the board, with no rival in the way."""

    def __init__(self, model: RolloutModel, seat: int) -> None:
        self.routes, self.worths, self.hand = model.routes, model.worths[seat], model.directions[seat]
        self.books: list[Colour | None] = model.books[:]
        self.own = model.wizards[seat * 2 : seat * 2 + 2]
        self.moves = {way: self._both(self.own, way) for way in self.hand}
        self.hauls = {way: one[0] + other[0] for way, (one, other) in self.moves.items()}
        one, other = self.moves[max(self.hauls, key=self.hauls.__getitem__)]
        self.best, self.lesser_book, self.ends = one[0] + other[0], min(one[0], other[0]), (one[1], other[1])

    def best_over_two_rounds(self) -> float:
        books, totals = self.books, []
        for way, ((_, one), (_, other)) in self.moves.items():
            taken = books[one], books[other]
            books[one] = books[other] = None
            following = hand_without(self.hand, way) if len(self.hand) > 2 else DIRECTIONS
            moves = [self._both((one, other), then) for then in following]
            totals.append(self.hauls[way] + NEXT_ROUND * max([move[0][0] + move[1][0] for move in moves]))
            books[one], books[other] = taken
        return max(totals)

    def gain_by_veer(self) -> float:
        free = [max([self._reach(square, way)[0] for way in DIRECTIONS]) for square in self.own]
        hauls = [max(free[0] + other[0], one[0] + free[1]) for one, other in self.moves.values()]
        return max(hauls) - self.best

    def best_beside(self) -> float:
        """The best book for a Beckon, before or after the best haul."""
        near = [there for square in (*self.own, *self.ends) for there in self.routes.board.beside(square)]
        worths = [
            self.worths[book] for there in near if (book := self.books[there]) and there not in self.ends
        ]
        return max(worths, default=0.0)

    def _both(self, squares: Sequence[int], heading: int) -> tuple[_Reach, _Reach]:
        one, other = self._reach(squares[0], heading), self._reach(squares[1], heading)
        if one[1] == other[1]:
            book, self.books[one[1]] = self.books[one[1]], None
            other = self._reach(squares[1], heading)
            self.books[one[1]] = book
        return one, other

    def _reach(self, square: int, heading: int) -> _Reach:
        books, best = self.books, None
        for entered, rest in self.routes[square * 4 + heading]:
            for there in entered:
                if book := books[there]:
                    found = self.worths[book], there
                    break
            else:
                found = 0.0, rest
            if best is None or found > best:
                best = found
        assert best is not None
        return best
