"""Every game and lesson in the pseudo-language: no English, no cut, no limit broken, and the same choices."""

import pickle

import pytest

from bot.games.registry import presenter_for
from tests.bot.lessons.pupil import LESSONS
from tests.conformance.cases import KEYS, cases_of, every_game
from tests.words.playthrough import Playthrough, desks, presenter_of
from tests.words.proofreader import NAMES
from tests.words.pseudo import PSEUDO
from words import speaking

# The plainest variant with fewest seats, at random, and the fullest with most, played well.
CASES = [cases_of(key)[index] for key in KEYS for index in (0, -1)]
some_cases = pytest.mark.parametrize("case", CASES, ids=str)


@pytest.fixture
def show(proofreader):
    with speaking(PSEUDO):
        yield Playthrough(proofreader)


@some_cases
def test_the_rules_the_posts_and_the_finale(case, show, proofreader):
    show.rules(case, draw=case.level == "random")
    show.posts(case)
    assert proofreader.lines_drawn and not proofreader.faults, proofreader.faults


@some_cases
def test_every_page_of_the_panel(case, show, proofreader):
    show.panels(case, desks(case))
    assert not proofreader.faults, proofreader.faults


@some_cases
def test_typed_commands_and_their_suggestions(case, show, proofreader):
    show.typed_commands(case, desks(case))
    assert not proofreader.faults, proofreader.faults


@some_cases
def test_a_game_and_a_desk_give_the_same_panel_after_pickling(case, show):
    desk = desks(case)[0]
    game, copied = pickle.loads(pickle.dumps((case.game, desk)))
    here, there = presenter_of(case).panel(desk), presenter_for(game, NAMES[: case.seats]).panel(copied)
    assert (here.text, here.rows, here.art.draw()) == (there.text, there.rows, there.art.draw())


@every_game
def test_the_review_and_the_replay(key, show, proofreader):
    show.review_and_replay(cases_of(key)[0])
    assert not proofreader.faults, proofreader.faults


@pytest.mark.parametrize(("game", "key"), LESSONS)
def test_each_lesson_is_failed_and_passed(game, key, show, proofreader):
    show.lesson(game, key)
    assert not proofreader.faults, proofreader.faults
