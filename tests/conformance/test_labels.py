"""A button says what it costs. Each offer is pressed on a copy of the game, and held to what then happens."""

from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

import pytest

from bot.games.registry import presenter_for
from bot.host.game_runner import GameRunner
from bot.ui.message import Entry
from tests.conformance import costs
from tests.conformance.cases import cases_of
from tests.conformance.panels import looks, people_at
from tests.conformance.reading import NAMES, offers

KEYS = [module.name for module in iter_modules(costs.__path__)]
LOOKS_A_GAME = 150


@dataclass(frozen=True)
class Press:
    """What a player read before a press, and what the press did."""

    label: str
    """With a button's emoji before it."""
    description: str
    """A menu entry's second line."""
    text: str
    """The page's."""
    move: object
    before: object
    after: object
    """The seat's desk after the press, before any rival or plan has played on."""
    events: list
    """Those that the press caused, as the seat sees them."""
    ends_turn: bool
    final: bool
    """Whether it took an action that cannot be taken back."""


@cache
def presses(case):
    """Every press that changes the match, on a sample of pages."""
    presenter, people, made = presenter_for(case.game, NAMES[: case.seats]), people_at(case), []
    for look in case.sample(looks(case), LOOKS_A_GAME):
        page, seat = presenter.panel(look.desk, look.page), look.desk.seat
        for offer in offers(page):
            move = presenter.press(look.desk, offer.choice)
            if not move.changes_match:
                continue
            runner = GameRunner(case.game, look.snapshot)
            stage = runner.stage
            runner.take(seat, move, people)
            after, ended = runner.desk(seat, people[seat]), runner.stage != stage
            menu = isinstance(offer, Entry)
            made.append(
                Press(
                    label=offer.label if menu else f"{offer.emoji or ''} {offer.label}".strip(),
                    description=(menu and offer.description) or "",
                    text=page.text,
                    move=move,
                    before=look.desk,
                    after=after,
                    events=list(after.recap if ended else after.events)[len(look.desk.events) :],
                    ends_turn=ended,
                    final=bool(runner.new_actions),
                )
            )
    return made


def unsaid(case, press):
    return import_module(f"tests.conformance.costs.{case.game.key}").unsaid(case.game, press)


@pytest.mark.parametrize("case", [case for key in KEYS for case in cases_of(key)], ids=str)
def test_whatever_a_press_pays_gives_up_or_makes_final_is_said_first(case):
    assert presses(case)
    assert [f"{press.label}: {fault}" for press in presses(case) for fault in unsaid(case, press)] == []


@pytest.mark.parametrize("key", KEYS)
def test_a_label_that_says_nothing_is_caught(key):
    case = cases_of(key)[-1]
    assert any(unsaid(case, replace(press, label="Go", description="", text="")) for press in presses(case))
