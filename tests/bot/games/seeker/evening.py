"""People at a real table, who can only press what their panels offer and type commands."""

import re
from functools import cache

import pytest
from msgspec import json

from bot.games.contract import Scene as Stage
from bot.games.registry import presenter_for
from bot.host.game_runner import GameRunner
from bot.refusal import Refusal
from data.content import load_game
from engine.contract import Habits
from engine.seeker.content import SPELL_NAMES
from engine.seeker.events import SpellCast
from tests.conformance.limits import buttons, check_message
from tests.engine.seeker.scenes import Scene

NAMES = ("Ann", "Bob", "Cy", "Dee")
ANN, BOB, CY = 0, 1, 2
APART = (("A2", "A8"), ("H5", "G6"))
FACING = (("A2", "A8"), ("D2", "G6"))
"""Going East, Ann's wizard 1 runs into Bob's."""


@cache
def rules(**options):
    return load_game("seeker", options)


class Evening:
    """A round about to be picked on a bare 8x8 board, with Ann to move first unless told otherwise."""

    def __init__(self, wizards=APART, *, first=ANN, options=None, habits=None, names=NAMES, **position):
        self.game = rules(**options or {})
        self.presenter = presenter_for(self.game, names[: len(wizards)])
        self.people = {seat: (habits or {}).get(seat, Habits()) for seat in range(len(wizards))}
        self.table = GameRunner.start(self.game, len(wizards), "evening")
        state = self.table.state = Scene(wizards, direction=None, **position).state
        state.first = state.mover = state.asked = first
        self.frames, self.pages = [], {}
        self.play_on()

    def play_on(self):
        """As the bot does, reopen the table from its snapshot after every move."""
        self.table.play_on(self.people, {})
        self.frames += self.table.new_frames
        self.table = GameRunner(self.game, self.table.snapshot())

    def desk(self, seat):
        return self.table.desk(seat, self.people[seat])

    def panel(self, seat):
        message = self.presenter.panel(self.desk(seat), self.pages.get(seat, ""))
        check_message(message)
        return message

    def recap(self, seat):
        return self.presenter.recap(self.desk(seat))

    def labels(self, seat):
        return [button.label for button in buttons(self.panel(seat))]

    def tap(self, seat, *starts):
        """Press the first button whose label starts each way, in turn. Gives the last notice.

        A spell or an `Ask me` that has no button in view is looked for in the hand. A target's label may be
        given without its spell.
        """
        for start in starts:
            in_hand = start.split()[0].lower() in SPELL_NAMES or start.startswith("Ask me")
            if in_hand and not self._starting(seat, start):
                self.press(seat, "page:hand")
            found = self._starting(seat, start)
            assert found, (start, self.labels(seat))
            notice = self.press(seat, found[0].choice)
        return notice

    def _starting(self, seat, start):
        spells = "|".join(SPELL_NAMES)
        target = re.escape(start).replace(r"Wizard\ ", "(?:wizard |#)").replace("Wizard", "(?:wizard|#)")
        starts = re.compile(rf"(?:(?:{spells}) )?{target}", re.IGNORECASE).match
        return [button for button in buttons(self.panel(seat)) if starts(button.label)]

    def press(self, seat, choice):
        return self._take(seat, self.presenter.press(self.desk(seat), choice))

    def cast(self, seat, spell, target=None, **fields):
        fields |= {"spell": spell} | ({} if target is None else {"target": target})
        return self._take(seat, self.presenter.command(self.desk(seat), "cast", fields))

    def pick(self, seat, direction):
        return self._take(seat, self.presenter.command(self.desk(seat), "pick", {"direction": direction}))

    def go(self, *directions):
        for seat, direction in enumerate(directions):
            self.pick(seat, direction)
        return self

    def suggest(self, seat, field, **typed):
        name = "pick" if field == "direction" else "cast"
        return list(self.presenter.suggest(self.desk(seat), name, field, {field: "", **typed}))

    def refusal(self, attempt, *args, **fields):
        before = self.table.snapshot()
        with pytest.raises(Refusal) as refused:
            attempt(*args, **fields)
        assert self.table.snapshot() == before
        return str(refused.value)

    def miss_deadline(self):
        self.table.overdue.update(self.table.waiting)
        self.play_on()

    def _take(self, seat, move):
        self.pages[seat] = move.page
        self.table.take(seat, move, self.people)
        self.play_on()
        return move.notice

    @property
    def state(self):
        return self.table.state

    @property
    def waiting(self):
        return list(self.table.waiting)

    def where(self, seat):
        return [self.state.board.name(square) for square in self.state.wizards_of(seat)]

    def told(self, kind):
        """The public events of that kind in the last finished round."""
        return [event for event in self.frames[-1].read(self.game)[1] if isinstance(event, kind)]

    def spells_cast(self):
        return [(event.seat, event.cast.spell) for event in self.told(SpellCast)]

    def post(self):
        return self.presenter.post(Stage(*self.frames[-1].read(self.game))).text

    def public(self):
        return json.encode([self.game.view(self.state, None), self.waiting, self.frames])
