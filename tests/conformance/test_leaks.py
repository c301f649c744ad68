"""No event tells a viewer what their view hides, and the host passes on no event that is another's."""

from msgspec.structs import replace

from bot.host.game_runner import GameRunner
from engine.contract import Habits
from tests.conformance.cases import every_case

REDEALS = 4
STAGES = 5


def open_to(events, viewer):
    """Not `seen_by`, which is under test."""
    return [event for event in events if event.only in (None, viewer)]


def other_pasts(case, step, viewer, rng):
    """The step with other hidden cards and, if it was another's, with other choices."""
    game = case.game
    for _ in range(REDEALS):
        dealt = game.deal(game.view(step.before, viewer), rng)
        if step.action in game.legal(dealt, step.seat):
            yield game.apply(dealt, step.seat, step.action)
    legal = list(game.legal(step.before, step.seat))
    if viewer != step.seat and any(step.seat != seat for seat in game.to_act(step.before)):
        for action in rng.sample(legal, min(len(legal), REDEALS)):
            yield game.apply(step.before, step.seat, action)


@every_case
def test_two_pasts_that_look_alike_are_told_alike(case):
    game, rng, compared = case.game, case.rng(), 0
    for step in case.varied_steps(300):
        for viewer in (None, (step.seat + 1) % case.seats):
            for after, events in other_pasts(case, step, viewer, rng):
                if game.view(after, viewer) == game.view(step.after, viewer):
                    assert open_to(events, viewer) == open_to(step.events, viewer), step.action
                    compared += 1
    assert compared


def whispering(game):
    """The game, with a copy of each event that is for the acting seat alone."""
    planted = type(game)(game.content, game.options)

    def play(state, seat, action):
        events = game.play(state, seat, action)
        return [*(replace(event, only=seat) for event in events), *events]

    planted.play = play
    return planted


@every_case
def test_the_host_shows_a_private_event_to_its_seat_alone(case):
    game, people = whispering(case.game), dict.fromkeys(range(case.seats), Habits())
    runner, shown_to_owner = GameRunner.start(game, case.seats, case.seed), 0
    for step in case.steps:
        if runner.stage == STAGES:
            break
        runner._commit(step.seat, step.action, people)
        for seat in people:
            desk = runner.desk(seat, Habits())
            events = [*desk.recap, *desk.events]
            assert events == open_to(events, seat)
            shown_to_owner += any(event.only == seat for event in events)
        assert all(event.only is None for event in runner.in_public()[1])
    assert all(event.only is None for frame in runner.new_frames for event in frame.read(game)[1])
    assert shown_to_owner
