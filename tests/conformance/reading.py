"""Whole games as their players read them: every message that each seat is sent, in order."""

from dataclasses import dataclass
from random import Random

from bot.games.registry import presenter_for
from bot.host.game_runner import GameRunner
from bot.ui.message import Button, Menu, Message
from engine.contract import Habits
from tests.bot.guide import way_on

NAMES = ("Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir")


@dataclass(frozen=True)
class Sent:
    """One message, less the lines that the bot puts around it."""

    kind: str
    """An "opening" panel, the "answer" to a press, the "receipt" for one that ends a stage, or the "last"."""
    desk: object
    message: Message
    pressed: str = ""
    """The label of what was pressed."""
    notice: str = ""
    page: str = ""
    taps: int = 0
    """What the press took: one for a button, and two for a menu, which has to be opened."""

    @property
    def text(self):
        return f"{self.notice}\n{self.message.text}".strip()


def offers(message):
    return [item for row in message.rows for item in (row.entries if isinstance(row, Menu) else row)]


def read_game(game, seats, seed, whims=0.0, presenter=None):
    """By seat. Players press what leads to `normal`'s move or, that share of the time, anything."""
    presenter, rng = presenter or presenter_for(game, NAMES[:seats]), Random(seed)
    people, runner = dict.fromkeys(range(seats), Habits()), GameRunner.start(game, seats, seed)
    sent, showing = [[] for _ in people], {}

    def desk(seat):
        return runner.desk(seat, people[seat])

    def press(seat, choice):
        same = [offer for offer in offers(sent[seat][-1].message) if offer.choice == choice]
        label, taps = same[0].label, 1 if any(isinstance(offer, Button) for offer in same) else 2
        move, stage = presenter.press(desk(seat), choice), runner.stage
        runner.take(seat, move, people)
        runner.play_on(people)
        if runner.stage != stage:
            showing.clear()
            sent[seat].append(Sent("receipt", desk(seat), Message(""), label, move.notice, taps=taps))
            return
        if showing[seat][1] != runner.decision:
            showing.clear()
        showing[seat] = move.page, runner.decision
        answer = presenter.panel(desk(seat), move.page)
        sent[seat].append(Sent("answer", desk(seat), answer, label, move.notice, move.page, taps))

    runner.play_on(people)
    while not runner.over:
        seat = runner.waiting[0]
        if seat not in showing:
            showing[seat] = "", runner.decision
            sent[seat].append(Sent("opening", desk(seat), presenter.panel(desk(seat))))
        if rng.random() < whims:
            choices = [rng.choice(offers(sent[seat][-1].message)).choice]
        else:
            choices, _ = way_on(game, presenter, desk(seat), showing[seat][0])
        for choice in choices:
            press(seat, choice)
    for seat in people:
        finale = presenter.finale(game.view(runner.state, None), game.outcome(runner.state))
        sent[seat].append(Sent("last", desk(seat), finale, notice=presenter.recap(desk(seat))))
    return sent
