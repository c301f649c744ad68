"""What holds for every message of a game that is played to its end by pressing what the panels offer."""

import re
from functools import cache

import pytest

from bot.games.contract import CHOICE_LIMIT, TEXT_LIMIT
from bot.host.desk import Act
from bot.ui.message import MAX_BUTTONS, MAX_ENTRIES, MAX_ROWS, Button, Menu
from engine.horizon.actions import END_TURN
from render.horizon.abilities import ability_text
from tests.bot.games.horizon.voyages import GAME, Voyage, choices, controls
from tests.render.horizon.names import names_drawn


@cache
def played(seats):
    voyage = Voyage(seats, f"whole {seats}")
    return voyage, [(voyage.desk(), panel) for panel in voyage.wander()]


def reachable(presenter, desk):
    """Every page that the front leads to, and every action that a press there takes, alone or to end on."""
    pages, actions, queue = {}, set(), [""]
    for page in queue:
        pages[page] = presenter.panel(desk, page)
        for choice in choices(pages[page]):
            move = presenter.press(desk, choice)
            if isinstance(move, Act):
                first, *rest = move.actions
                actions |= {first} if rest in ([], [END_TURN]) else set()
            elif move.page not in queue:
                queue.append(move.page)
    return pages.values(), actions


def assert_fits_discord(message):
    assert 0 < len(message.text) <= TEXT_LIMIT
    assert len(message.rows) <= MAX_ROWS
    for row in message.rows:
        assert 0 < len(row.entries) <= MAX_ENTRIES if isinstance(row, Menu) else 0 < len(row) <= MAX_BUTTONS
    offered = choices(message)
    assert len(set(offered)) == len(offered)
    assert all(re.fullmatch(rf"[\w:]{{1,{CHOICE_LIMIT}}}", choice, re.ASCII) for choice in offered)
    assert all(0 < len(control.label) <= 80 for control in controls(message))


@pytest.mark.parametrize("seats", [2, 4])
def test_pressing_what_is_offered_wins_the_game_within_discords_limits(seats):
    voyage, seen = played(seats)
    outcome = GAME.outcome(voyage.state)
    assert outcome.reason == "points"
    finale = voyage.presenter.finale(GAME.view(voyage.state, None), outcome)
    for message in (*(panel for _, panel in seen), *voyage.posts(), finale):
        assert_fits_discord(message)
    assert voyage.presenter.names[outcome.winners[0]] in finale.text.splitlines()[0]


def test_every_legal_action_can_be_reached_and_every_page_leads_on():
    voyage, seen = played(2)
    for desk, _ in seen[::5]:
        pages, actions = reachable(voyage.presenter, desk)
        assert actions == set(desk.legal)
        for page in pages:
            assert_fits_discord(page)
            assert {"primary", "success"} & {getattr(control, "style", "") for control in controls(page)}


def test_every_port_that_a_button_names_is_named_on_the_picture():
    voyage, seen = played(4)
    openings = [desk for desk, _ in seen if not desk.events]
    checked = set()
    for desk in openings[-12::3]:
        panel = voyage.presenter.panel(desk)
        words = [control.label for control in controls(panel) if isinstance(control, Button)]
        named = {port.name for port in GAME.rules.ports if any(port.name in each for each in words)}
        assert named <= names_drawn(panel.art.draw)
        checked |= named
    assert checked


@pytest.mark.parametrize("seats", [2, 4])
def test_the_results_sources_add_up_to_each_score(seats):
    voyage, _ = played(seats)
    text = voyage.presenter.finale(GAME.view(voyage.state, None), GAME.outcome(voyage.state)).text
    places = re.findall(r"\*\*(\d+)\*\*/14.*(?:\n-# (.*))?", text)
    assert len(places) == seats
    assert all(int(score) == sum(map(int, re.findall(r"\d+", sources))) for score, sources in places)


def test_the_chart_in_words_fits_and_leaves_out_no_port_that_has_something():
    voyage, seen = played(4)
    for desk, _ in seen[::20]:
        words = voyage.presenter.describe(desk.view)
        assert len(words) <= TEXT_LIMIT
        assert all(GAME.rules.ports[port].name in words for port in (*desk.view.cubes, *desk.view.tokens))


def test_a_finished_game_still_has_a_panel_and_a_hand():
    voyage, _ = played(2)
    assert "The voyage is over" in voyage.presenter.panel(voyage.desk(0)).text
    assert "Falcon" in voyage.presenter.hand(voyage.desk(1)).text


def test_the_rules_pages_fit_and_list_every_crew_member():
    pages = Voyage().presenter.topics()
    for page in pages.values():
        assert_fits_discord(page)
    everything = "".join(page.text for page in pages.values())
    assert next(iter(pages)) == "overview" and pages["overview"].title == "Overview"
    assert all(ability_text(card) in everything for card in GAME.rules.cards)
