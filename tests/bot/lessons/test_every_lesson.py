"""Every lesson of every game, played on the real engine through the real presenter."""

from itertools import islice
from random import Random

import pytest

from bot.games.contract import LABEL_LIMIT
from bot.games.registry import offered
from bot.games.seeker.keywords import DIRECTION_WORDS
from bot.lessons.attempt import built_in
from bot.lessons.pages import courses, presenter
from bot.ui.message import CONTENT_LIMIT, FOOTER_LIMIT, MAX_BUTTONS, MAX_ROWS, Menu
from bot.ui.routes import Verb, parse, route
from render.towers.names import card_name
from tests.bot.lessons.pupil import LESSONS, Pupil
from tests.conformance.limits import HOSTILE_NAMES, buttons, check_picture, check_text, choices

every_lesson = pytest.mark.parametrize(("game", "key"), LESSONS)
OPENING_LIMIT = 280
"""About as much text as a phone shows above a board and its buttons."""


def labels(message):
    return [button.label for button in buttons(message)]


def solved(game, key, **who):
    pupil = Pupil(game, key, **who)
    for choice in pupil.lesson.solution:
        pupil.press(choice)
    return pupil


@pytest.mark.parametrize("game", offered())
def test_each_game_has_six_to_ten_lessons_and_ends_by_offering_easy(game):
    course = courses()[game]
    assert 6 <= len(course.lessons) <= 10
    *earlier, final = (lesson.key for lesson in course.lessons)
    last = solved(game, final, passed=earlier).shown
    assert course.farewell in last.text
    assert choices(last)[0] == route(Verb.WITH_COMPUTER, game, "easy")


@pytest.mark.parametrize("game", offered())
def test_the_farewell_waits_until_every_lesson_is_passed_in_whatever_order(game):
    course = courses()[game]
    first, *later = course.lessons
    skipped = solved(game, later[-1].key).shown
    assert course.farewell not in skipped.text and f"{len(later)} lessons still to pass" in skipped.text
    assert labels(skipped)[0] == f"Next: {first.title}"
    assert course.farewell in solved(game, first.key, passed=[each.key for each in later]).shown.text


@pytest.mark.parametrize(
    ("game", "key", "presses", "true", "untrue"),
    [
        ("seeker", "theft", "pick:0", "Count what Rival loses", "biggest number"),
        ("seeker", "theft", "pick:2", "That was the biggest number", "Count what Rival loses"),
        ("seeker", "queue", "page:spell:leap queue:leap.0 pick:0", "going North", "not +7"),
        (
            "towers",
            "spell",
            "wizard.4.10 to.spells to.spell.advance_tower cast.advance_tower.8 wizard.4.1 send",
            "Cast a spell**:",
            "A second five carries it past",
        ),
        ("horizon", "town", "page:town sell:iron page: fetch:5 end", "Sell both iron", "Sell while"),
        ("horizon", "win", "fetch:5 trade:0 end", "Then buy a point", "pays for a point"),
    ],
)
def test_a_wrong_move_is_told_what_it_lacked_and_nothing_that_it_did_not_do(game, key, presses, true, untrue):
    pupil = Pupil(game, key)
    for choice in presses.split():
        pupil.press(choice)
    assert not pupil.view.verdict.passed
    assert true in pupil.shown.text and untrue not in pupil.shown.text


@every_lesson
def test_the_solution_is_on_the_buttons_and_passes_at_its_last_press(game, key):
    pupil = Pupil(game, key)
    assert pupil.lesson.idea in pupil.shown.text and len(pupil.shown.text) <= OPENING_LIMIT
    check_picture(pupil.shown.art.draw())
    for choice in pupil.lesson.solution:
        assert pupil.view.verdict is None and pupil.lesson.task in pupil.shown.text
        pupil.press(choice)
    assert pupil.view.passed == {key} and pupil.lesson.praise in pupil.shown.text
    assert all(len(label) <= LABEL_LIMIT for label in labels(pupil.shown))


@every_lesson
def test_a_wrong_move_is_shown_and_every_foreseen_mistake_can_be_made(game, key):
    pupil = Pupil(game, key)
    unmade, wrong = {mistake.say for mistake in pupil.lesson.mistakes}, None
    for ending in islice(pupil.endings(), 200):
        if not ending.view.verdict.passed:
            wrong = ending
            unmade.discard(ending.view.verdict.reason)
            verdict, told = ending.shown.text.split("\n\n", 1)
            assert "Not quite" in verdict and ending.view.verdict.reason in verdict
            assert "You" in told or "Ada" in told
            assert labels(ending.shown)[0] == "Try again" and not ending.view.passed
            if not unmade:
                break
    assert wrong and not unmade
    check_picture(wrong.shown.art.draw())


@every_lesson
def test_a_text_only_player_is_told_the_position_and_gets_no_picture(game, key):
    pupil = Pupil(game, key, text_only=True)
    with_picture, in_words = Pupil(game, key).shown, pupil.shown
    assert in_words.art is None and in_words.rows == with_picture.rows
    assert all(line in in_words.text for line in with_picture.text.splitlines())
    views = pupil.view.desk.view, pupil.view.public
    assert any(presenter(pupil.view, "Ada").describe(view) in in_words.text for view in views)
    assert len(in_words.text) <= CONTENT_LIMIT - FOOTER_LIMIT
    end = solved(game, key, text_only=True)
    assert end.view.verdict.passed and end.shown.art is None


@every_lesson
def test_wandering_through_a_lesson_meets_no_refusal_and_keeps_within_discords_limits(game, key):
    rng = Random(key)
    for name in HOSTILE_NAMES[:2]:
        pupil = Pupil(game, key, name)
        for _ in range(12):
            shown = pupil.shown
            check_text(shown.text)
            assert len(shown.text) <= CONTENT_LIMIT - FOOTER_LIMIT
            assert len(shown.rows) <= MAX_ROWS
            assert all(isinstance(row, Menu) or 0 < len(row) <= MAX_BUTTONS for row in shown.rows)
            assert all(len(choice) <= 96 and parse(choice) for choice in choices(shown))
            if pupil.view.verdict:
                break
            pupil.press(rng.choice(pupil.offered))


@pytest.mark.parametrize("key", [lesson.key for lesson in courses()["seeker"].lessons])
def test_a_seeker_lesson_has_one_right_direction_or_needs_its_spell(key):
    pupil = Pupil("seeker", key)
    picks = [choice for choice in pupil.offered if choice.startswith("pick:")]
    right = [choice for choice in picks if pupil.after(choice).view.verdict.passed]
    assert len(picks) > 1 and right == ([] if pupil.view.desk.view.hand else list(pupil.lesson.solution))
    assert "The end is near" not in Pupil("seeker", key, text_only=True).shown.text


def test_without_previews_neither_buttons_nor_picture_nor_words_give_the_answer():
    previewed, bare = Pupil("seeker", "slide"), Pupil("seeker", "wrap")
    assert labels(previewed.shown)[1] == "East (final): +6"
    assert labels(bare.shown)[:4] == list(DIRECTION_WORDS)
    assert "East" in previewed.shown.art.draw().alt and "East" not in bare.shown.art.draw().alt
    assert "would stop on" in Pupil("seeker", "slide", text_only=True).shown.text
    assert "would stop on" not in Pupil("seeker", "wrap", text_only=True).shown.text


def test_a_move_taken_back_does_not_count_towards_the_limit():
    pupil = Pupil("towers", "two-cards")
    for choice in ("to.card.2", "wizard.2.10", "take-back", *pupil.lesson.solution):
        pupil.press(choice)
    assert pupil.view.verdict.passed


def test_another_way_to_the_goal_passes_too():
    pupil = Pupil("horizon", "load").press("fetch:5").press("fetch:3:end")
    assert pupil.lesson.solution == ("fetch:3", "fetch:5") and pupil.view.verdict.passed


def test_the_names_in_the_files_are_those_of_the_content():
    board, towers, horizon = Pupil("seeker", "slide").view.public.board, *map(built_in, ("towers", "horizon"))
    named = {
        ("seeker", "squares"): map(board.name, range(board.columns * board.rows)),
        ("seeker", "directions"): DIRECTION_WORDS,
        ("towers", "cards"): map(card_name, towers.rules.cards),
        ("horizon", "ports"): [port.name for port in horizon.rules.ports],
        ("horizon", "crew"): [card.name for card in horizon.rules.cards],
        ("horizon", "quests"): [quest.title for quest in horizon.rules.quests],
    }
    for (game, group), real in named.items():
        names = courses()[game].names[group]
        assert names == list(real)[: len(names)]


@pytest.mark.parametrize(("game", "key"), [each for each in LESSONS if each[0] != "seeker"])
def test_a_position_has_all_of_the_games_wizards_and_cubes(game, key):
    attempt = Pupil(game, key).attempt
    real, here = map(attempt.game.components, (attempt.game.setup(2, ""), attempt._runner.state))
    pieces = [name for name in real if "wizard" in name or name.startswith(("wood", "fish", "iron", "gems"))]
    assert pieces and [here[name] for name in pieces] == [real[name] for name in pieces]
