"""A turn is understood at a glance, and nothing is left untold."""

from importlib import import_module
from io import BytesIO
from pkgutil import iter_modules
from random import Random

import pytest
from PIL import Image

from bot.games.contract import LABEL_LIMIT
from bot.games.registry import presenter_for
from bot.ui.message import MAX_ROWS
from engine.contract import Habits
from tests.conformance import accounts
from tests.conformance.cases import DEPTH, SEED, cases_of
from tests.conformance.panels import hostile_presenter, looks, runner_at
from tests.conformance.reading import NAMES, offers, read_game
from tests.conformance.test_messages import every_kind_of_picture

KEYS = [module.name for module in iter_modules(accounts.__path__)]
CASES = [case for key in KEYS for case in cases_of(key)]
every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_game = pytest.mark.parametrize("key", KEYS)


def untold(case, seed, presenter=None):
    audit = import_module(f"tests.conformance.accounts.{case.game.key}").untold
    read = read_game(case.game, case.seats, seed, whims=0.3, presenter=presenter)
    return [problem for sent in read for problem in audit(case.game, sent)]


def some_cases(key):
    """Reading whole games is slow, so only two cases are drawn, besides the two with sensible play."""
    *random, fewest, most = cases_of(key)
    return [*Random(SEED).sample(random, min(len(random), 2 * DEPTH)), fewest, most]


@pytest.mark.parametrize("case", [case for key in KEYS for case in some_cases(key)], ids=str)
def test_every_change_in_what_a_seat_has_is_told(case):
    for number in range(case.share(6)):
        assert untold(case, f"{case.seed}:{number}") == []


@every_game
def test_a_recap_that_says_nothing_is_caught(key):
    case = cases_of(key)[0]
    presenter = presenter_for(case.game, NAMES[: case.seats])
    presenter.recap = lambda desk: ""
    assert any(untold(case, f"silent {number}", presenter) for number in range(3))


@every_case
def test_labels_fit_a_phone_and_a_front_page_leaves_a_row_for_the_bot(case):
    for look in looks(case):
        assert [offer.label for offer in offers(look.panel) if len(offer.label) > LABEL_LIMIT] == []
        assert look.page or len(look.panel.rows) < MAX_ROWS


@every_game
def test_no_picture_is_much_taller_than_it_is_wide(key):
    for picture in every_kind_of_picture(key):
        with Image.open(BytesIO(picture.data)) as image:
            assert image.height <= 1.15 * image.width, picture.alt


@pytest.mark.parametrize("key", [key for key in KEYS if key != "example"])
def test_a_players_picture_is_marked_as_theirs(key):
    case = cases_of(key)[0]
    runner, presenter = runner_at(case, case.steps[0].before), hostile_presenter(case)
    drawn = {presenter.panel(runner.desk(seat, Habits())).art.draw().data for seat in range(case.seats)}
    assert len(drawn) == case.seats
