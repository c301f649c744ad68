"""Ceilings spare most forecasts, and must change no offer."""

import dataclasses
from random import Random

import pytest
from msgspec.structs import replace

from bot.games.seeker.offers import BEST_FEW, Targets
from bot.games.seeker.player import Player
from bot.ui.text import Names
from engine.seeker.actions import Cast
from engine.seeker.ceilings import SPELLS_WITH_CEILINGS
from engine.seeker.forecast import imagine_turn
from engine.seeker.spells import castable
from tests.render.matches import played


def players(seats, seed, count, spell):
    """In positions of a real match, picking or on their turn, and now holding the spell."""
    match = played("seeker", {}, seats, seed)
    desks = [desk for desk in match.desks if desk.view.phase in ("pick", "turn")]
    for desk in Random(seed + spell).sample(desks, count):
        view = replace(desk.view, hand=(spell,))
        legal = [action for action in desk.legal if not isinstance(action, Cast)]
        if view.phase == "turn":
            legal += castable(imagine_turn(view, None), desk.seat, view.hand)
        yield Player(match.game, Names("ABCD"[:seats]), dataclasses.replace(desk, view=view, legal=legal))


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("spell", SPELLS_WITH_CEILINGS)
def test_the_top_offers_are_those_found_by_weighing_every_cast(spell, seats):
    offered = 0
    for player in players(seats, "ceilings", 12, spell):
        targets = Targets(player, spell)
        every = targets.weighed(targets.casts) if targets.all_fit else targets.best()
        assert targets.top(1) == every[:1]
        assert targets.top(BEST_FEW) == every[:BEST_FEW]
        assert targets.advice() == next((offer for offer in every[:1] if targets.edge(offer) > 0), None)
        offered += bool(every)
    assert offered >= 4
