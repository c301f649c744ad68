"""Every target, and every choice of a turn by hand, can be reached with buttons alone."""

import re
from random import Random

import pytest

from bot.games.registry import presenter_for
from bot.games.seeker.choices import code
from bot.host.desk import Act, Move, Replan
from bot.host.game_runner import GameRunner
from bot.refusal import Refusal
from engine.contract import Habits
from engine.seeker.actions import Cast
from engine.seeker.content import SPELL_NAMES
from engine.seeker.forecast import targets
from tests.bot.games.seeker.evening import ANN, BOB, FACING, NAMES, Evening, rules
from tests.conformance.limits import buttons, check_message, choices

TABLE = {"pace": "table"}


def reachable(presenter, desk):
    """Every choice, other than the turn of a page, that some page offers."""
    pages, seen, found = [""], {""}, set()
    while pages:
        message = presenter.panel(desk, pages.pop())
        check_message(message)
        for choice in choices(message):
            if not choice.startswith("page:"):
                found.add(choice)
            elif (page := presenter.press(desk, choice).page) not in seen:
                seen.add(page)
                pages.append(page)
    return found


def actions_reachable(presenter, desk):
    moves = [presenter.press(desk, choice) for choice in reachable(presenter, desk)]
    return {action for move in moves if isinstance(move, Act) for action in move.actions}


def test_the_best_targets_come_first_and_one_tap_queues_them():
    evening = Evening(hands=[["blink"]], books={"C4": "blue", "F3": "green"})
    evening.tap(ANN, "East", "Blink")
    assert evening.labels(ANN)[0].endswith("4: +6") and len(evening.labels(ANN)) == 6
    evening.tap(ANN, "Wizard")
    assert "East (casts Blink): +6" in evening.labels(ANN)


def test_any_square_can_be_chosen_by_wizard_column_and_row():
    evening = Evening(hands=[["blink"]])
    notice = evening.tap(
        ANN, "East", "Blink", "Any other square", "Wizard 2", "F", "Back", "C", "Wizard 2 to C5"
    )
    assert notice.startswith("Queued **Blink** (wizard 2 to C5)")


def test_the_moment_of_a_queued_spell_can_be_changed_by_button():
    evening = Evening(hands=[["hex"]], stacks=[["red"], []])
    evening.tap(ANN, "Hex", "To Bob", "Hex", "After wizard 2 moves")
    assert "Queued: **Hex** (to Bob) after wizard 2 moves." in evening.panel(ANN).text


@pytest.mark.parametrize("layout", rules().option_specs[0].choices)
def test_every_square_of_every_layout_is_within_reach_of_blink(layout):
    game = rules(layout=layout)
    table = GameRunner.start(game, 2, "layout")
    table.state.hands[ANN] = ["blink"]
    table.state.books = [None] * len(table.state.books)
    table.play_on({ANN: Habits(), BOB: Habits()})
    presenter = presenter_for(game, NAMES[:2])
    table.take(ANN, presenter.press(table.desk(ANN, Habits()), "pick:0"), {})
    desk = table.desk(ANN, Habits())
    queueing = [choice for choice in reachable(presenter, desk) if choice.startswith("queue:")]
    assert len(queueing) == len(targets(game.rules, desk.view, "blink")) == 120


@pytest.mark.parametrize("options", [{}, TABLE], ids=["planned", "by hand"])
def test_any_switch_is_four_buttons_from_the_front_page(options):
    colours = ["red", "green", "green", "purple", "blue", "gold", "green"]
    books = {f"{column}{row}": colours[(ord(column) * 2 + row) % 7] for column in "BCDE" for row in (1, 3, 4)}
    evening = Evening(options=options, hands=[["leap", "switch", "beckon"]], books=books | {"A3": "blue"})
    if options:
        evening.go("east", "north")
    desk, pages, found = evening.desk(ANN), {""}, set()
    for _ in range(4):
        offered = {each.choice for page in pages for each in buttons(evening.presenter.panel(desk, page))}
        found |= {choice.split(":")[1] for choice in offered if ":switch." in choice}
        pages = {choice.removeprefix("page:") for choice in offered if re.match("page:.*switch", choice)}
    assert found == set(map(code, targets(evening.game.rules, desk.view, "switch")))


def test_more_books_of_a_colour_than_buttons_are_offered_in_menus():
    books = {f"{column}{row}": "green" for column in "BCDEFG" for row in (1, 3, 4, 7, 8)} | {"A3": "red"}
    evening = Evening(hands=[["switch"]], books=books)
    evening.tap(ANN, "East", "Switch", "red ↔ green", "A3")
    assert len([choice for choice in choices(evening.panel(ANN)) if choice.startswith("queue:")]) == 30


@pytest.mark.parametrize(
    ("taps", "squares", "wizards", "tiles", "chosen"),
    [
        (["Beckon"], "A3 B2", {}, {}, ""),
        (["Leap"], "", {0: "1", 1: "2"}, {}, ""),
        (["Hex"], "", {2: "Bob", 3: "Bob"}, {}, ""),
        (["Twist"], "", {}, {8: "1", 56: "2"}, ""),
        (["Blink", "Any other"], "", {0: "1", 1: "2"}, {}, ""),
        (["Blink", "Any other", "Wizard 2", "B"], "B1 B3 B4 B5 B6 B7 B8", {1: "2"}, {}, ""),
        (["Switch", "blue ↔ green"], "A3 F1", {}, {}, ""),
        (["Switch", "blue ↔ green", "F1"], "B2 E4 E6 E7", {}, {}, "F1"),
    ],
)
def test_a_page_that_asks_for_a_target_marks_its_candidates(taps, squares, wizards, tiles, chosen):
    books = {"A3": "blue", "F1": "blue", "H1": "red"} | dict.fromkeys(("B2", "E4", "E6", "E7"), "green")
    hand = ["beckon", "leap", "hex", "twist", "blink", "switch"]
    evening = Evening(hands=[hand], books=books, stacks=[["red"], []])
    evening.tap(ANN, "East", *taps)
    *_, view, on_squares, on_wizards, on_tiles, picked = evening.panel(ANN).art.draw.args
    assert on_squares == {view.board.parse(name): name for name in squares.split()}
    assert (on_wizards, on_tiles, " ".join(map(view.board.name, picked))) == (wizards, tiles, chosen)
    assert all(name in " ".join(evening.labels(ANN)) for name in on_squares.values())


def test_a_turn_by_hand_offers_every_cast_and_move_of_the_engine():
    books = {"C2": "green", "A3": "blue", "B8": "gold", "F4": "green"}
    evening = Evening(options=TABLE, hands=[SPELL_NAMES], stacks=[["red"], []], books=books).go(
        "east", "north"
    )
    desk = evening.desk(ANN)
    assert len({action.spell for action in desk.legal if isinstance(action, Cast)}) == 10
    assert actions_reachable(evening.presenter, desk) == set(desk.legal)


@pytest.mark.parametrize(
    ("phase", "position"),
    [
        ("jump", {"portals": [["A2", "C5"]]}),
        ("loop", {}),
        ("rob", {"wizards": (*FACING, ("D2", "H5")), "stacks": [[], ["red"], ["blue"]]}),
        ("gift", {"wizards": (*FACING, ("F5", "H5")), "books": {"B2": "blue"}}),
    ],
)
def test_every_small_choice_is_offered_by_hand(phase, position):
    evening = Evening(options=TABLE, **position)
    evening.go(*["east"] * len(evening.people)).tap(ANN, "Wizard 1 first")
    desk = evening.desk(ANN)
    assert desk.view.phase == phase
    assert actions_reachable(evening.presenter, desk) == set(desk.legal)


def test_a_loop_of_more_squares_than_buttons_is_offered_in_menus():
    portals = [["H2", "A3"], ["H3", "A4"], ["H4", "A2"]]
    evening = Evening((("B2", "A8"), ("H6", "G6")), options=TABLE, portals=portals).go("east", "north")
    evening.tap(ANN, "Wizard 1 first")
    desk = evening.desk(ANN)
    assert len(desk.legal) == 24
    assert actions_reachable(evening.presenter, desk) == set(desk.legal)


def test_a_window_offers_every_cast_with_what_it_would_save():
    hand, stack = ["leap", "ward", "bury", "twist", "rebound"], ["red", "blue"]
    evening = Evening(FACING, options=TABLE, hands=[[], hand], stacks=[[], stack]).go("east", "south")
    evening.tap(ANN, "Wizard 1 first")
    assert "It will steal your 🟦 blue on D2" in evening.panel(BOB).text
    answers = {"Bury (final): lose red", "Ward (final): lose nothing", "Cast nothing (final): lose blue"}
    assert answers <= set(evening.labels(BOB))
    assert actions_reachable(evening.presenter, evening.desk(BOB)) == set(evening.desk(BOB).legal)


def test_a_cast_by_hand_can_be_taken_back_until_something_is_revealed():
    evening = Evening(options=TABLE, hands=[["blink"]], books={"C4": "blue"}).go("east", "north")
    evening.tap(ANN, "Blink", "Wizard", "Take back")
    assert evening.desk(ANN).view.hand == ("blink",)


def test_any_choice_however_garbled_is_a_move_or_a_refusal():
    verbs = [
        "pick",
        "ask",
        "page",
        "page:aim",
        "page:spell",
        "queue",
        "early",
        "arm",
        "drop",
        "do",
        "auto",
        "undo",
    ]
    numbers = ["", "0", "1", "2", "9", "63", "64", "999", "-1", "x", "b0", "٣"]
    rng, outcomes = Random(1), set()
    for options in ({}, TABLE):
        evening = Evening(options=options, hands=[SPELL_NAMES], stacks=[["red"], []], books={"B2": "gold"})
        evening.pick(ANN, "east")
        if options:
            evening.pick(BOB, "north")
        desk = evening.desk(ANN)
        for _ in range(1500):
            cast = ".".join(
                [rng.choice(SPELL_NAMES), *rng.choices(numbers[:8] + [""] * 6, k=rng.randrange(7))]
            )
            parts = [rng.choice([cast, cast, rng.choice(numbers)]), rng.choice(numbers)][: rng.randrange(3)]
            try:
                outcomes.add(type(evening.presenter.press(desk, ":".join([rng.choice(verbs), *parts]))))
            except Refusal as refusal:
                assert str(refusal).endswith((".", "?"))
    assert outcomes >= {Move, Replan}
