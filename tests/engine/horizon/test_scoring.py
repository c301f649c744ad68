from collections import Counter
from random import Random

from msgspec import json

from engine.horizon import events as ev
from engine.horizon.scoring import SOURCES, points_by_source
from tests.engine.horizon.sandbox import GAME, Sandbox

PAYERS = {
    ev.TrackerFilled: "trade",
    ev.QuestEnded: "quests",
    ev.BoughtPoint: "bought",
    ev.MilestoneReached: "reputation",
    ev.AbilityUsed: "crew",
}


def test_each_point_is_put_down_to_what_paid_it():
    seen = set()
    for seed in "abcd":
        state, rng, paid = GAME.setup(2, seed), Random(seed), [Counter(), Counter()]
        state.ships[0].crew = tuple(
            card for card, each in enumerate(GAME.rules.cards) if each.reaction and each.reaction.points
        )
        state.ships[0].reputation = state.ships[0].best_reputation = 8
        while not state.ending:
            seat = state.turn.seat
            for event in GAME.play(state, seat, rng.choice(GAME.legal(state, seat))):
                if type(event) in PAYERS:
                    paid[seat][PAYERS[type(event)]] += getattr(event, "points", 1)
        assert points_by_source(GAME.view(state, None)) == [dict(+each) for each in paid]
        seen.update(*(+each for each in paid))
    assert seen == set(SOURCES)


def test_a_game_stored_without_the_sources_of_its_points_has_no_split():
    stored = json.decode(json.encode(Sandbox(points=3).state))
    for ship in stored["ships"]:
        del ship["earned"]
    state = json.decode(json.encode(stored), type=GAME.state_type)
    state.ships[0].score(1, "trade")
    assert points_by_source(state) is None
