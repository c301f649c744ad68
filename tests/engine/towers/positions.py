"""Positions written as text, and played by the names of their cards."""

from functools import cache

from msgspec import json

from data.content import load_game
from engine.record import bind
from engine.towers.actions import Cast, MoveTower, MoveWizard
from engine.towers.judge import read_track, write_track
from render.towers.names import card_name
from words import ENGLISH, speaking


@cache
def towers(rules="race", spells="all", memory="false"):
    return load_game("towers", {"rules": rules, "spells": spells, "memory": memory})


def first_release(rules):
    """The game as a match that began under the first release has it stored."""
    stored = json.decode(json.encode(towers().content))
    del stored["race"]["extra_potions"], stored["published_costs"], stored["published_swap_distance"]
    return bind("towers", json.encode(stored), {"rules": rules, "spells": "all"})


class Play:
    """Seat 0 to move. Towers left off the track wait on space 15, and wizards left off are inside."""

    def __init__(self, track, hand=("Wizard 1", "Tower 1", "Tower 2"), seats=2, potions=0, **options):
        self.game = towers(**options)
        self.state = state = self.game.setup(seats, "a test")
        state.track = read_track({str(space): pieces for space, pieces in track.items()})
        listed = [tower for stack in state.track.stacks for tower in stack]
        self.spare = tuple(tower for tower in self.game.rules.towers if tower and tower not in listed)
        state.track.stacks[15] += self.spare
        out = sum([*state.track.visible, *state.track.under], ())
        state.inside = [
            self.game.rules.wizards(seats) - out.count(seat) if seat in out else 0 for seat in range(seats)
        ]
        state.potions = [potions] + [0] * (seats - 1)
        state.deck += state.hands[0]
        state.hands[0] = sorted(map(self.card, hand))
        for card in state.hands[0]:
            state.deck.remove(card)

    def card(self, name):
        with speaking(ENGLISH):
            return [card_name(card) for card in self.game.rules.cards].index(name)

    @property
    def legal(self):
        return self.game.legal(self.state, self.state.mover)

    @property
    def track(self):
        spaces = {int(space): pieces for space, pieces in write_track(self.state.track).items()}
        if self.spare and self.state.track.stacks[15] == self.spare:
            del spaces[15]
        return spaces

    def view(self, seat=0):
        return self.game.view(self.state, seat)

    def do(self, action):
        self.state, events = self.game.apply(self.state, self.state.mover, action)
        return events

    def wizard(self, card, space, piggyback=False):
        return self.do(MoveWizard(self.card(card), space, piggyback))

    def tower(self, card, tower):
        return self.do(MoveTower(self.card(card), tower))

    def cast(self, spell, *target):
        return self.do(Cast(spell, target))

    def targets(self, spell):
        return [action.target for action in self.legal if isinstance(action, Cast) and action.spell == spell]
