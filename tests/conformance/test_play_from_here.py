"""Any position of a game can be played on, with what its seat could not see dealt afresh."""

import pytest
from msgspec import Raw

from bot.games.contract import Scene
from bot.games.registry import presenter_for
from bot.games.replay import scenes
from bot.host.game_runner import GameRunner
from bot.host.lobby.retries import dealt_afresh
from engine.contract import Habits
from engine.record import Record
from engine.review import followed
from tests.conformance.cases import KEYS, cases_of
from tests.conformance.limits import check_message
from tests.conformance.panels import record_for
from tests.conformance.reading import NAMES

CASES = [case for key in KEYS for case in cases_of(key) if case.level == "normal"]


def starts(case, total):
    steps, _ = followed(case.game, record_for(case))
    for step in case.sample(steps, total * len(cases_of(case.game.key))):
        yield steps, step, dealt_afresh(case.game, record_for(case), steps, step)


@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_seat_is_asked_with_what_it_knew_at_that_choice_or_as_its_stage_began(case):
    presenter = presenter_for(case.game, NAMES[: case.seats])
    for steps, step, runner in starts(case, 6):
        opening = next(each for each in steps if each.board == step.board)
        runner.play_on({step.seat: Habits()})
        desk = runner.desk(step.seat, Habits())
        assert desk.view in [case.game.view(each.state, step.seat) for each in (step, opening)]
        assert runner.waiting == [step.seat] and runner.stage == 0
        assert case.game.components(runner.state) == case.game.components(step.state)
        check_message(presenter.panel(desk))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_later_position_is_not_announced_as_the_set_up(case):
    presenter, boards = presenter_for(case.game, NAMES[: case.seats]), scenes(record_for(case))
    announcement = presenter.post(boards[0]).text.splitlines()[0]
    assert announcement not in presenter.post(Scene(boards[-2].view)).text


@pytest.mark.parametrize("case", CASES, ids=str)
def test_what_was_hidden_is_dealt_afresh(case):
    steps, _ = followed(case.game, record_for(case))
    one, other = (dealt_afresh(case.game, record_for(case), steps, steps[0]).state for _ in range(2))
    assert steps[0].state != one != other


@pytest.mark.parametrize("case", CASES, ids=str)
def test_such_a_game_is_stored_told_and_followed_to_its_end(case):
    game, presenter = case.game, presenter_for(case.game, NAMES[: case.seats])
    for _, _, begun in starts(case, 2):
        runner = GameRunner(game, begun.snapshot())
        runner.play_on({}, dict.fromkeys(range(case.seats), "normal"))
        source = record_for(case)
        record = Record(
            **{name: getattr(source, name) for name in ("game", "options", "content", "names")},
            seed=runner.seed,
            actions=[(seat, Raw(action)) for seat, action in runner.new_actions],
            frames=[*begun.new_frames, *runner.new_frames],
            outcome=game.outcome(runner.state),
            start=runner.began_from,
        )
        assert followed(game, record)[1] == runner.state and runner.stage == len(record.frames) - 1
        for scene in scenes(record)[:2]:
            check_message(presenter.post(scene))
