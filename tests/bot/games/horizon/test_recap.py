"""What happened is told, in order and with its cause."""

from dataclasses import replace

import pytest

from bot.games.registry import presenter_for
from data.content import load_game
from tests.bot.games.horizon.test_crew_on_the_panel import crewed
from tests.bot.games.horizon.test_errands import asked_a_quest, with_iron_next_door
from tests.bot.games.horizon.test_panel import carrying
from tests.bot.games.horizon.voyages import GAME, RULES, Voyage
from tests.conformance.accounts.horizon import untold
from tests.conformance.reading import read_game


def test_a_rivals_deeds_are_told_in_order_with_every_score():
    voyage = Voyage()
    port = with_iron_next_door(voyage, 3)
    carrying(voyage, "gems", "gems")
    assert voyage.press("sell:all", f"fetch:{port}", "end").text.startswith(
        "🔶 **Ada**: Sold 2 gems for 6 coins. Filled the gems tracker (**+1 point**, a bigger hold). "
        "Sailed to Timberlost. Loaded 2 iron.\n"
    )
    assert "💧 You **0**/14 · 🔶 Ada **1**" in voyage.panel().text


def test_in_a_crowd_a_long_turn_is_summed_up_and_the_thread_has_it_whole():
    voyage = Voyage(4)
    carrying(voyage, "gems", "gems")
    card = voyage.state.offer[0]
    member = RULES.cards[card]
    told = voyage.press("sell:all", f"hire:{card}", "end").text.splitlines()[0]
    assert told == f"🔶 **Ada** (**+1 point**, +{6 - member.cost} coins): Hired {member.name}."
    assert "Sold 2 gems for 6 coins." in voyage.posts()[-1].text


def test_new_ports_are_named_to_their_finder_and_to_every_rival():
    voyage = Voyage(4)
    voyage.state.stack.sort(key=lambda tile: (len(RULES.tile_ports[tile]), len(RULES.lays[tile])))
    found = [RULES.ports[port].name for port in RULES.tile_ports[voyage.state.stack[-1]]]
    voyage.state.turn.movement, voyage.state.ship.coins = 1, 0
    news = voyage.press("explore:N", "lay:0:end").text
    assert len(found) == 2 and all(name in news and name in voyage.notice for name in found)


def test_the_winning_quest_is_told_to_everybody():
    voyage = crewed("The Late Captain Marrow", reputation=8)
    voyage.state.ship.points = 13
    asked_a_quest(voyage)
    voyage.press("choose:0:end")
    for seat, who in enumerate(("Your last turn", "🔶 **Ada**")):
        told = voyage.presenter.recap(voyage.desk(seat))
        title = RULES.quests[0].title
        assert told.startswith(f"{who}: Sailed to Timberlost. Took on *{title}* (**+1 point**")
        assert RULES.quests[0].choices[0].great.text in told


def test_a_quest_that_a_deadline_finished_is_told_to_its_player():
    voyage = Voyage()
    asked_a_quest(voyage, movement=1)
    voyage.table.overdue.add(0)
    voyage.table.play_on(voyage.people)
    assert voyage.press("end").text.startswith(f"Your turn's end: Took on *{RULES.quests[0].title}* (")


def test_a_quest_with_no_skills_warns_that_it_must_end_poorly():
    asked = asked_a_quest(Voyage()).text
    assert "the ending must be poor" in asked and "✓" not in asked
    renowned = asked_a_quest(crewed(reputation=3)).text
    assert (
        "You score 1 for reputation." in renowned and "a **fair** ending" in renowned and "✓" not in renowned
    )


def test_the_lock_that_the_panel_explains_is_the_one_on_its_buttons():
    panel = Voyage().panel()
    assert "🔒 cannot be taken back" in panel.text
    assert [(button.emoji, button.label) for button in panel.rows[-1][:1]] == [("🔒", "End turn")]


def test_the_short_game_says_that_it_is_a_house_rule():
    short = presenter_for(load_game("horizon", {"length": "short"}))
    assert "**7 explorer points** wins this short game (a house rule)" in short.introduction()
    assert short.introduction() in short.topics()["overview"].text
    assert presenter_for(GAME).introduction() == str(short.primer) != short.introduction()


@pytest.fixture(scope="module")
def seats():
    return read_game(load_game("horizon", {"length": "short"}), 2, "accounts")


@pytest.mark.parametrize("kind", ["opening", "answer"])
@pytest.mark.parametrize(("true", "false"), [(" coin", "1 coin"), ("1 point", "2 point"), ("ire", "eed")])
def test_the_account_catches_a_wrong_figure_or_a_missing_deed(seats, kind, true, false):
    def falsified(each):
        return replace(each, message=replace(each.message, text=each.message.text.replace(true, false)))

    assert not any(untold(GAME, sent) for sent in seats)
    assert any(
        untold(GAME, [falsified(each) if each.kind == kind else each for each in sent]) for sent in seats
    )
