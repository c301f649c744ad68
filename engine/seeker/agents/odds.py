"""The chance of winning as a round begins, by the weights that `scripts/fit_seeker.py` fits."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import sqrt

from engine.linear_model import shares, weighted_sum
from engine.seeker.agents import weights
from engine.seeker.agents.evaluation import Evaluation
from engine.seeker.agents.features import Features, Mix
from engine.seeker.agents.rollout_model import RolloutModel
from engine.seeker.content import SPELL_NAMES, SpellName
from engine.seeker.rules import Rules
from engine.seeker.state import View
from engine.seeker.views import unseen_cards

DOUBT_AT_THE_END = 2.0
"""In points. Even in a game imagined to its end the score is a guess, since rivals' turns are rough."""


class Odds:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.features = rules, Features(rules)
        self.fresh = _mix(Counter(rules.content.deck()))

    def of_view(self, view: View) -> float:
        return self.chance(*self.as_seen(view))

    def as_seen(self, view: View) -> tuple[RolloutModel, Mix]:
        """The view as a model, and what a rival's card may be. Cards that are slow to find a use pile up."""
        model = RolloutModel.of(Evaluation(self.rules, view), view)
        model.hands = [list(view.hand) if seat == view.seat else [] for seat in range(view.seats)]
        model.unseen = [0 if seat == view.seat else held for seat, held in enumerate(view.held)]
        hidden = Counter(unseen_cards(self.rules, view))
        return model, _mix({spell: count * weights.LINGERING[spell] for spell, count in hidden.items()})

    def chance(self, model: RolloutModel, mix: Mix | None = None) -> float:
        """For the seat whose prices the model has. Without a `mix`, its unseen cards were just drawn."""
        rounds, unit = self.features.rounds_left(model), self.features.unit
        trust = weights.TRUST_WITH_TWO if len(model.stacks) == 2 else weights.TRUST_WITH_MORE
        scale = weighted_sum(trust.values(), nearness(rounds).values()) if rounds else 1 / DOUBT_AT_THE_END
        scores = self.final_scores(model, mix or self.fresh, rounds)
        return shares([score * scale / unit for score in scores])[model.prices.seat]

    def final_scores(self, model: RolloutModel, mix: Mix, rounds: float) -> Sequence[float]:
        """Each seat's expected score, apart from what all of them can expect alike."""
        features, seats = self.features, range(len(model.stacks))
        fitted = (weights.SCORE_WITH_TWO if len(seats) == 2 else weights.SCORE_WITH_MORE).values()
        return [
            features.points(model, seat, mix)
            + (weighted_sum(fitted, features.of(model, seat, mix, rounds).values()) if rounds else 0.0)
            for seat in seats
        ]


def nearness(rounds: float) -> dict[str, float]:
    """Measures of how near the end is, which decides how much a lead settles."""
    return {"by the root of the rounds left": 1 / sqrt(rounds), "by the rounds left": 1 / rounds}


def _mix(counts: Mapping[SpellName, float]) -> Mix:
    total = sum(counts.values()) or 1
    return {spell: counts.get(spell, 0) / total for spell in SPELL_NAMES}
