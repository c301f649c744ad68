from functools import cache

import pytest

from bot.games.registry import definition, game_commands
from bot.host.game_runner import GameRunner
from bot.refusal import Refusal
from engine.contract import Habits, Outcome
from tests.conformance.cases import cases_of, every_case, every_game
from tests.conformance.limits import (
    HOSTILE_NAMES,
    check_entries,
    check_message,
    check_picture,
    check_text,
    choices,
)
from tests.conformance.panels import (
    hostile_presenter,
    looks,
    only_turns_the_page,
    people_at,
    record_for,
    runner_at,
    scenes_of,
)

COMMANDS = {name: [field.name for field in command.fields] for name, command in game_commands().items()}
NONSENSE = ("", " ", "-1", "0", "99999", "²", "x:y:z", "9" * 5000, *HOSTILE_NAMES)


def attempt(runner, seat, make_move, people):
    """Whatever is pressed or typed makes a move or is refused in words; nothing crashes."""
    try:
        move = make_move()
        runner.take(seat, move, people)
    except Refusal as refusal:
        check_text(str(refusal))
    else:
        check_text(move.notice or "-")
        runner.play_on(people)


@every_game
def test_the_pitch_and_the_primer_are_short(key):
    presenter = definition(key).presenter
    assert 0 < len(str(presenter.pitch)) <= 100
    assert 0 < len(str(presenter.primer).strip().splitlines()) <= 6
    check_text(str(presenter.primer))


@every_case
def test_every_rules_topic_fits(case):
    topics = hostile_presenter(case).topics()
    assert 1 <= len(topics) <= 23, "the menu has 25 entries, and the bot adds two"
    for title, topic in topics.items():
        assert 0 < len(title) <= 100 and not topic.rows
        check_message(topic)


@every_case
def test_posts_fit_and_have_a_board(case):
    presenter, shown = hostile_presenter(case), scenes_of(case)
    busiest = max(shown, key=lambda scene: len(scene.events))
    for scene in (shown[0], shown[-1], busiest, *case.sample(shown, 200)):
        post = presenter.post(scene)
        check_message(post)
        assert post.art and not post.rows
        check_text(presenter.describe(scene.view))
        assert 0 < len(presenter.moment(scene.view)) <= 40


@every_case
def test_the_finale_fits_even_when_everyone_else_resigned(case):
    presenter, game = hostile_presenter(case), case.game
    last = case.steps[-1].after
    check_message(presenter.finale(game.view(last, None), game.outcome(last)))
    for step in (case.steps[0], case.steps[len(case.steps) // 2]):
        view = game.view(step.before, None)
        ranks = (*[2] * (case.seats - 1), 1)
        check_message(presenter.finale(view, Outcome(ranks, tuple(game.scores(view)), "resigned", 0)))


@every_case
def test_panels_fit_whether_or_not_the_seat_is_to_act(case):
    presenter = hostile_presenter(case)
    for look in looks(case):
        check_message(look.panel)
    tables = [GameRunner(case.game, look.snapshot) for look in case.sample(looks(case), 30)]
    for runner in (*tables, runner_at(case, case.steps[-1].after)):
        for seat in range(case.seats):
            desk = runner.desk(seat, Habits())
            check_message(presenter.panel(desk))
            check_message(presenter.hand(desk))
            check_text(presenter.describe(desk.view))


@every_case
def test_all_that_a_panel_offers_works_and_leads_to_a_page_that_fits(case):
    presenter, people = hostile_presenter(case), people_at(case)
    for look in case.sample(looks(case), 24):
        seat, pages, queue = look.desk.seat, {look.page}, [look.panel]
        for panel in queue:
            offered = choices(panel)
            for choice in case.rng().sample(offered, min(len(offered), 8 if panel is look.panel else 2)):
                move = presenter.press(look.desk, choice)
                check_text(move.notice or "-")
                if not only_turns_the_page(move):
                    GameRunner(case.game, look.snapshot).take(seat, move, people)
                elif move.page not in pages:
                    pages.add(move.page)
                    queue.append(presenter.panel(look.desk, move.page))
                    check_message(queue[-1])
                    assert choices(queue[-1]), f"a dead end on page {move.page!r}"


@every_case
def test_a_stale_or_mangled_choice_never_crashes(case):
    presenter, people, rng = hostile_presenter(case), people_at(case), case.rng()
    seen = sorted({choice for look in looks(case) for choice in choices(look.panel)})
    pages = sorted({look.page for look in looks(case)})
    for look in case.sample(looks(case), 24):
        for seat in (look.desk.seat, (look.desk.seat + 1) % case.seats):
            desk = GameRunner(case.game, look.snapshot).desk(seat, people[seat])
            stale = rng.choice(seen)
            for choice in (stale, stale[:-1], stale + "9", stale[:-1] + "-1", rng.choice(NONSENSE)):
                runner = GameRunner(case.game, look.snapshot)
                attempt(runner, seat, lambda desk=desk, choice=choice: presenter.press(desk, choice), people)
            for page in (rng.choice(pages), rng.choice(pages) + "9", rng.choice(NONSENSE)):
                check_message(presenter.panel(desk, page))


@every_case
@pytest.mark.parametrize("name", COMMANDS)
def test_suggestions_fit_and_anything_may_be_typed(case, name):
    presenter, people, rng = hostile_presenter(case), people_at(case), case.rng()
    for look in case.sample(looks(case), 36):
        desk, typed = look.desk, {}
        for field in COMMANDS[name]:
            check_entries(presenter.suggest(desk, name, field, typed | {field: rng.choice(NONSENSE)}))
            entries = presenter.suggest(desk, name, field, typed | {field: ""})
            check_entries(entries)
            typed[field] = rng.choice(entries).choice if entries else rng.choice(NONSENSE)
        for fields in (typed, typed | {rng.choice(COMMANDS[name]): rng.choice(NONSENSE)}):
            runner = GameRunner(case.game, look.snapshot)
            attempt(runner, desk.seat, lambda d=desk, f=fields: presenter.command(d, name, f), people)


@cache
def every_kind_of_picture(key):
    case = cases_of(key)[-1]
    presenter, record = hostile_presenter(case), record_for(case)
    shown = scenes_of(case)
    busiest = max(shown, key=lambda scene: len(scene.events))
    messages = [
        *(presenter.post(scene) for scene in (shown[0], busiest, shown[-1])),
        presenter.finale(shown[-1].view, record.outcome),
        presenter.hand(looks(case)[-1].desk),
        *{look.page[:1]: look.panel for look in looks(case)}.values(),
        *presenter.topics().values(),
    ]
    arts = [presenter.animation(busiest), *(message.art for message in messages)]
    return [art.draw() for art in arts if art]


@every_game
def test_every_kind_of_picture_has_alt_text_and_fits(key):
    for picture in every_kind_of_picture(key):
        check_picture(picture)


@every_game
def test_a_review_fits_and_is_there_only_if_promised(key):
    case = cases_of(key)[0]
    presenter = hostile_presenter(case)
    pages = presenter.review(record_for(case), 0)
    assert bool(pages) == presenter.has_review
    for page in pages:
        check_message(page)
        assert not page.rows
    for art in [page.art for page in pages if page.art][:1]:
        check_picture(art.draw())
