"""Whole games played by pressing at random what the panels offer."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.games.contract import LABEL_LIMIT, Scene
from bot.games.registry import presenter_for
from bot.games.seeker.keywords import DIRECTION_WORDS
from bot.host.game_runner import GameRunner
from engine.contract import Habits
from engine.seeker.pace.plan import takes
from tests.bot.games.seeker.evening import NAMES, rules
from tests.conformance.accounts.seeker import untold
from tests.conformance.limits import HOSTILE_NAMES, buttons, check_message, check_text
from tests.conformance.reading import read_game


def pressed_through(game, presenter, seats, seed, wanted=lambda button: True):
    """Yields the table before each press. Half of the presses are of a button that moves the game on."""
    people, rng = {seat: Habits.of(["arm_new_cards"] * (seat == 1)) for seat in range(seats)}, Random(seed)
    table, pages = GameRunner.start(game, seats, str(seed)), {}
    table.play_on(people, {})
    while not table.over:
        seat = rng.choice(table.waiting)
        desk = table.desk(seat, people[seat])
        panel = presenter.panel(desk, pages.get(seat, ""))
        yield table, desk, panel
        offered = [button for button in buttons(panel) if wanted(button)]
        onward = [button for button in offered if button.style in ("primary", "success")]
        move = presenter.press(desk, rng.choice(onward if onward and rng.random() < 0.5 else offered).choice)
        pages[seat] = move.page
        table.take(seat, move, people)
        table.play_on(people, {})
    yield table, table.desk(0, people[0]), presenter.panel(table.desk(0, people[0]))


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"layout": "8x2"}, ("North", "East wind")),
        ({"pace": "table"}, HOSTILE_NAMES[:4]),
        ({"pace": "table", "layout": "2x8"}, ("South", "North", "East")),
        ({"pace": "table", "windows": "all"}, HOSTILE_NAMES[1:3]),
    ],
    ids=["planned", "four", "table", "every window"],
)
def test_a_game_can_be_played_to_its_end_by_buttons_within_discords_limits(options, names):
    game = rules(**options)
    presenter = presenter_for(game, names)
    for table, desk, panel in pressed_through(game, presenter, len(names), seed=3):  # noqa: B007
        check_message(panel)
        labels = [button.label for button in buttons(panel)]
        assert len(set(labels)) == len(labels) and max(map(len, labels), default=0) <= LABEL_LIMIT, labels
        assert not re.search(r"\d\.\d", " ".join([panel.text, *labels]))
        for button in buttons(panel):
            assert button.label.startswith(DIRECTION_WORDS) == button.choice.startswith("pick:")
            if re.search(r": .*[+−]\d|: lose |: no gain", button.label):
                assert button.bare_label and ":" not in button.bare_label, button
            assert (
                not button.choice.startswith("pick:")
                or int(button.choice[-1]) in desk.view.directions[desk.seat]
            )
    for frame in table.new_frames:
        view, events = frame.read(game)
        check_message(presenter.post(Scene(view, events)))
        check_text(presenter.describe(view))
    check_message(presenter.finale(view, game.outcome(table.state)))


def test_whoever_moves_first_gets_just_what_was_previewed_unless_a_rival_casts():
    game, checked = rules(), 0
    presenter = presenter_for(game, NAMES[:2])
    for seed in range(2):
        for _, desk, _ in pressed_through(
            game, presenter, 2, seed, lambda button: "ask" not in button.choice
        ):
            moved_first = desk.view.first != desk.seat and desk.view.phase == "pick"
            rival_cast = any(hasattr(event, "cast") and event.seat != desk.seat for event in desk.recap)
            if moved_first and desk.recap and not rival_cast:
                assert sorted(map(str, takes(desk.recap, desk.seat))) == sorted(
                    map(str, desk.plan.last_preview.takes)
                )
                checked += 1
    assert checked > 5


def test_a_spells_page_leads_with_what_its_hint_promised():
    game, hinted = rules(), set()
    presenter = presenter_for(game, NAMES[:2])
    table = GameRunner.start(game, 2, "hints")
    for _ in range(6):
        table.play_on({}, dict.fromkeys((0, 1), "normal"), one_stage=True)
        runner = GameRunner(game, table.snapshot())
        runner.state.hands[0] = ["switch", "blink", "beckon", "veer"]
        runner.play_on(dict.fromkeys((0, 1), Habits()))
        desk = runner.desk(0, Habits())
        for button in buttons(presenter.hand(desk)):
            if promise := re.search(r" \(with .*", button.label):
                page = presenter.panel(desk, presenter.press(desk, button.choice).page)
                assert buttons(page)[0].label.endswith(promise[0])
                hinted.add(button.label.split()[0])
    assert hinted == {"Switch", "Blink", "Beckon", "Veer"}


@pytest.mark.parametrize(
    ("truth", "lie"),
    [
        (r"You drew [^.]*", ""),
        (r"(You drew \*\*)\w+", r"\1Nothing"),
        (r" \+(\d+):", r" +1\1:"),
        (r"\(−\d+\)", "(+0)"),
        (r": green", ": blue"),
        (r".*\*\*Birch\*\* .* \+\d+: .*", ""),
        (r"\*\*: \d", "**: 99"),
    ],
)
def test_the_accounts_catch_a_dropped_or_wrong_line(truth, lie):
    def misworded(sent):
        return replace(sent, message=replace(sent.message, text=re.sub(truth, lie, sent.message.text)))

    assert untold(rules(), as_read()) == []
    assert untold(rules(), list(map(misworded, as_read())))


@cache
def as_read():
    return read_game(rules(), 2, "r1")[0]
