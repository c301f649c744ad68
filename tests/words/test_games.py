"""Every game and lesson in the pseudo-language: no English, no cut, no limit broken, and the same choices."""

import pickle
from itertools import islice

import pytest
from msgspec import structs

from bot.games.contract import TEXT_LIMIT
from bot.games.registry import game_commands, presenter_for
from bot.games.replay import replay_chart, replay_film
from bot.host.game_runner import GameRunner
from bot.refusal import Refusal
from bot.ui.message import Menu
from engine.contract import Outcome
from render.kit.picture import ALT_LIMIT
from tests.bot.lessons.pupil import LESSONS, Pupil
from tests.conformance.cases import KEYS, cases_of, every_game
from tests.conformance.limits import choices
from tests.conformance.panels import looks, only_turns_the_page, people_at, record_for, runner_at, scenes_of
from tests.words.proofreader import NAMES
from tests.words.pseudo import PSEUDO
from words import ENGLISH, speaking

# The plainest variant with fewest seats, and the fullest with most, both at random and played well.
CASES = [cases_of(key)[index] for key in KEYS for index in (0, -3, -1)]
some_cases = pytest.mark.parametrize("case", CASES, ids=str)
TYPED_BY_MISTAKE = ("", "7", "яя")


@pytest.fixture(autouse=True)
def _in_the_pseudo_language(pseudo_folder):
    with speaking(PSEUDO):
        yield


def read(proofreader, message, draw=False):
    proofreader.read(message.text, TEXT_LIMIT)
    proofreader.read(message.title, 100)
    for row in message.rows:
        if isinstance(row, Menu):
            proofreader.read(row.placeholder, 150)
            read_entries(proofreader, row.entries)
        else:
            for button in row:
                proofreader.read(button.label, 80)
                proofreader.read(button.bare_label, 80)
    if draw and message.art:
        proofreader.read(message.art.draw().alt, ALT_LIMIT)


def read_entries(proofreader, entries):
    for entry in entries:
        proofreader.read(entry.label, 100)
        proofreader.read(entry.description or "", 100)


def read_outcome(proofreader, make_move, *facts):
    """Read the notice of a move, or its refusal. Gives the move, if there is one."""
    try:
        move = make_move(*facts)
    except Refusal as refusal:
        proofreader.read(str(refusal), TEXT_LIMIT)
        return None
    proofreader.read(move.notice)
    return move


def presenter_of(case):
    return presenter_for(case.game, NAMES[: case.seats])


@some_cases
def test_the_rules_the_posts_and_the_finale(case, proofreader):
    presenter, shown = presenter_of(case), scenes_of(case)
    proofreader.read(str(presenter.pitch))
    proofreader.read(presenter.introduction())
    for topic in presenter.topics().values():
        assert topic.title
        read(proofreader, topic, draw=case.level == "random")
    busiest = max(shown, key=lambda scene: len(scene.events))
    for scene in shown:
        read(
            proofreader,
            presenter.post(scene),
            draw=any(scene is each for each in (shown[0], busiest, shown[-1])),
        )
        proofreader.read(presenter.moment(scene.view))
    for scene in shown[::5]:
        proofreader.read(presenter.describe(scene.view), TEXT_LIMIT)
    if case.level != "random" and (animation := presenter.animation(busiest)):
        proofreader.read(animation.draw().alt, ALT_LIMIT)
    scores, view = tuple(case.game.scores(shown[-1].view)), shown[-1].view
    walkover = Outcome((*[2] * (case.seats - 1), 1), scores, "resigned", 0)
    for outcome in (record_for(case).outcome, walkover, Outcome((1,) * case.seats, scores, "", 9)):
        read(proofreader, presenter.finale(view, outcome), draw=True)
    assert proofreader.lines_drawn and not proofreader.faults, proofreader.faults


@some_cases
def test_every_page_of_the_panel(case, proofreader):
    presenter, drawn = presenter_of(case), set()
    for desk in desks(case):
        read(proofreader, presenter.hand(desk), draw="hand" not in drawn)
        proofreader.read(presenter.recap(desk))
        proofreader.read(presenter.describe(desk.view), TEXT_LIMIT)
        drawn.add("hand")
        pages = [""]
        for page in islice(pages, 12):
            panel = presenter.panel(desk, page)
            read(proofreader, panel, draw=page[:4] not in drawn)
            drawn.add(page[:4])
            with speaking(ENGLISH):
                assert choices(panel) == choices(presenter_of(case).panel(desk, page)), (
                    "words changed what is offered"
                )
            for choice in [*case.rng().sample(offered := choices(panel), min(len(offered), 6)), "7"]:
                move = read_outcome(proofreader, presenter.press, desk, choice)
                if move and only_turns_the_page(move) and move.page not in pages:
                    pages.append(move.page)
    assert not proofreader.faults, proofreader.faults


@some_cases
def test_typed_commands_and_their_suggestions(case, proofreader):
    presenter, rng = presenter_of(case), case.rng()
    for desk in desks(case):
        for name, command in game_commands().items():
            typed = {}
            for field in (each.name for each in command.fields):
                entries = presenter.suggest(desk, name, field, typed | {field: ""})
                read_entries(proofreader, entries)
                read_outcome(
                    proofreader, presenter.command, desk, name, typed | {field: rng.choice(TYPED_BY_MISTAKE)}
                )
                typed |= {field: rng.choice(entries).choice} if entries else {}
                move = read_outcome(proofreader, presenter.command, desk, name, typed)
                with speaking(ENGLISH):
                    in_english = read_outcome(Unread, presenter.command, desk, name, typed)
                assert type(move) is type(in_english), f"words changed what {typed} does"
    assert not proofreader.faults, proofreader.faults


@some_cases
def test_a_game_and_a_desk_give_the_same_panel_after_pickling(case):
    desk = desks(case)[0]
    game, copied = pickle.loads(pickle.dumps((case.game, desk)))
    here, there = presenter_of(case).panel(desk), presenter_for(game, NAMES[: case.seats]).panel(copied)
    assert (here.text, here.rows, here.art.draw()) == (there.text, there.rows, there.art.draw())


class Unread:
    """Stands in for a proofreader where English is expected."""

    @staticmethod
    def read(text, limit=None):
        pass


def desks(case):
    """Those of players who are to act, of one who waits, and of one at the end."""
    with speaking(ENGLISH):  # The conformance suite shares these.
        seen, people = looks(case), people_at(case)
    waiting = GameRunner(case.game, seen[-1].snapshot).desk((seen[-1].desk.seat + 1) % case.seats, people[0])
    over = runner_at(case, case.steps[-1].after).desk(0, people[0])
    return [*(look.desk for look in seen[::-2]), waiting, over]


@every_game
def test_the_review_and_the_replay(key, proofreader):
    case = cases_of(key)[0]
    record = structs.replace(record_for(case), names=list(NAMES[: case.seats]))
    for page in presenter_of(case).review(record, 0):
        read(proofreader, page, draw=True)
    for picture in (replay_chart(record), replay_film(structs.replace(record, frames=record.frames[:2]))):
        proofreader.read(picture.alt, ALT_LIMIT)
    assert not proofreader.faults, proofreader.faults


@pytest.mark.parametrize(("game", "key"), LESSONS)
def test_each_lesson_is_failed_and_passed(game, key, proofreader):
    pupil = Pupil(game, key, NAMES[0])
    read(proofreader, pupil.shown, draw=True)
    read(proofreader, Pupil(game, key, NAMES[0], text_only=True).shown)
    for ending in islice(pupil.endings(), 4):
        read(proofreader, ending.shown)
    for choice in pupil.lesson.solution:
        read(proofreader, pupil.press(choice).shown)
    assert pupil.view.verdict.passed and not proofreader.faults, proofreader.faults
