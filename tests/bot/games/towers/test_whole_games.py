from random import Random

import pytest

from bot.games.contract import CHOICE_LIMIT, LABEL_LIMIT, TEXT_LIMIT, Scene
from bot.games.towers import PRESENTER
from bot.host.game_runner import GameRunner
from bot.ui.message import MAX_BUTTONS, MAX_ROWS
from bot.ui.text import Names
from engine.contract import Habits
from tests.bot.games.towers.desks import buttons
from tests.engine.towers.positions import towers

AWKWARD = [f"{seat}@everyone" + "*_" * 16 for seat in range(6)]


def check_limits(message):
    choices = [button.choice for button in buttons(message)]
    assert 0 < len(message.text) <= TEXT_LIMIT and "@everyone" not in message.text
    assert len(message.rows) <= MAX_ROWS and all(0 < len(row) <= MAX_BUTTONS for row in message.rows)
    assert len(set(choices)) == len(choices) and all(len(choice) <= CHOICE_LIMIT for choice in choices)
    assert all(len(button.label) <= LABEL_LIMIT for button in buttons(message))


@pytest.mark.parametrize("memory", ["false", "true"])
@pytest.mark.parametrize("seats", [2, 6])
@pytest.mark.parametrize("rules", ["race", "published"])
def test_a_whole_game_is_played_by_pressing_what_the_panel_offers(rules, seats, memory):
    game, rng = towers(rules, memory=memory), Random(seats)
    presenter, table = PRESENTER(game, Names(AWKWARD[:seats])), GameRunner.start(game, seats, rules)
    people, computers, page = dict.fromkeys(range(seats - 1), Habits()), {seats - 1: "normal"}, ""
    table.play_on(people, computers)
    while not table.over:
        (seat,) = table.waiting
        desk = table.desk(seat, Habits())
        panel = presenter.panel(desk, page)
        check_limits(panel)
        pressed = rng.choice(buttons(panel))
        logged, move = table.logged, presenter.press(desk, pressed.choice)
        table.take(seat, move, people)
        assert (table.logged > logged) == (pressed.label == "Send turn" or "(final)" in pressed.label)
        table.play_on(people, computers)
        page = move.page
    for frame in table.new_frames:
        view, events = frame.read(game)
        check_limits(presenter.post(Scene(view, events)))
        assert len(presenter.describe(view)) <= TEXT_LIMIT
    desk = table.desk(0, Habits())
    for message in (
        presenter.finale(view, game.outcome(table.state)),
        presenter.hand(desk),
        presenter.panel(desk),
    ):
        check_limits(message)


def test_every_rules_page_fits_a_message_and_its_picture_has_alt_text():
    pages = PRESENTER(towers(), Names([])).topics()
    for page in pages.values():
        check_limits(page)
    alts = {page.title: page.art.draw().alt for page in pages.values() if page.art}
    assert "4: T2 over Pink ×2, T3, Cyan on top" in alts["Moving a tower"]
    assert "5: T3, Ravenskeep" in alts["The published rules"]


@pytest.mark.parametrize(
    ("rules", "true", "false"),
    [("race", "Whoever is trapped is paid", "bottle"), ("published", "you fill a bottle", "is paid")],
)
def test_the_primer_and_the_first_rules_page_are_true_to_the_match(rules, true, false):
    presenter = PRESENTER(towers(rules), Names([]))
    primer, pages = presenter.introduction(), presenter.topics()
    assert true in primer and false not in primer and "hidden" not in primer
    assert primer in pages["overview"].text and list(pages)[:2] == ["overview", rules]
    assert [page.title for page in pages.values()][:2] == ["Overview", f"The {rules} rules"]
    assert "hidden" in PRESENTER(towers(rules, memory="true"), Names([])).introduction()
