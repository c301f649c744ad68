"""A person's place in the lessons: through restarts, old buttons, new releases and erasure."""

import asyncio

import pytest
from msgspec.structs import replace

from bot.host import privacy
from bot.lessons.attempt import Attempt, built_in
from bot.lessons.learner import Learner
from bot.lessons.pages import presenter
from data import lesson_progress
from data.content import ContentError
from data.lessons import load_course
from tests.bot.host.rig import ADA, BO

TOWERS = load_course("towers")
ENTER, TWO_CARDS, RIDE, *LATER = TOWERS.lessons
HALF_WAY = "wizard.1.10"


def learner(rig, course=TOWERS, who=ADA):
    return Learner(rig.host, who.id, "towers", course)


async def press(learner, *choices, mark=None):
    for choice in choices:
        result = await learner.press(
            mark or (await learner.look()).mark,
            lambda view, choice=choice: presenter(view, "Ada").press(view.desk, choice),
        )
    return result


async def go_to(learner, lesson):
    return await learner.open((await learner.look()).mark, lesson.key)


async def half_way_through_the_second(rig):
    ada = learner(rig)
    await press(ada, *ENTER.solution)
    await ada.resume()
    return (await press(ada, HALF_WAY)).view


async def test_a_restart_keeps_the_lesson_the_half_made_move_and_what_was_passed(rig):
    before = await half_way_through_the_second(rig)
    await rig.crash()
    view = (await learner(rig).resume()).view
    assert (view.lesson, view.passed, view.desk.unsent) == (TWO_CARDS, {ENTER.key}, 1)
    assert (await press(learner(rig), "wizard.3.12", mark=before.mark)).view.verdict.passed
    assert (await learner(rig, who=BO).resume()).view.lesson == ENTER


async def test_a_doubled_press_counts_once(rig):
    ada = learner(rig)
    mark = (await go_to(ada, TWO_CARDS)).view.mark
    results = await asyncio.gather(*(press(ada, HALF_WAY, mark=mark) for _ in range(2)))
    assert [result.stale for result in results] == [False, True]
    assert (await ada.look()).desk.unsent == 1


async def test_an_old_button_neither_moves_a_piece_nor_leaves_the_lesson(rig):
    ada = learner(rig)
    old = (await ada.look()).mark
    now = await half_way_through_the_second(rig)
    for result in await press(ada, "send", mark=old), await ada.open(old, ENTER.key):
        assert result.stale and result.view.mark == now.mark


async def test_a_try_that_is_over_takes_no_more_moves(rig):
    ada = learner(rig)
    await go_to(ada, TWO_CARDS)
    failed = (await press(ada, "wizard.2.10", "wizard.1.13")).view
    assert not failed.verdict.passed and (await press(ada, "take-back")).view.mark == failed.mark
    again = (await ada.resume()).view
    assert again.lesson == TWO_CARDS and not again.begun


async def test_after_the_last_lesson_come_those_skipped_and_then_the_ending_stays(rig):
    ada = learner(rig, replace(TOWERS, lessons=(ENTER, TWO_CARDS)))
    await go_to(ada, TWO_CARDS)
    await press(ada, *TWO_CARDS.solution)
    assert (await ada.resume()).view.lesson == ENTER
    await press(ada, *ENTER.solution)
    assert (await ada.resume()).view.verdict.passed


@pytest.mark.parametrize(
    ("lessons", "expected"),
    [
        ((ENTER, replace(TWO_CARDS, position=RIDE.position)), TWO_CARDS.key),
        ((ENTER, replace(TWO_CARDS, goal=RIDE.goal * 2)), TWO_CARDS.key),
        ((ENTER, RIDE), RIDE.key),
        ((ENTER,), ENTER.key),
    ],
    ids=["new position", "new goal", "lesson gone", "all that is left is passed"],
)
async def test_a_place_that_a_new_release_does_not_fit_gives_way_to_a_fresh_lesson(rig, lessons, expected):
    old = await half_way_through_the_second(rig)
    result = await press(learner(rig, replace(TOWERS, lessons=lessons)), "wizard.3.12", mark=old.mark)
    assert result.stale and not result.view.begun
    assert (result.view.lesson.key, result.view.passed) == (expected, {ENTER.key})


async def test_a_new_order_of_lessons_keeps_the_place(rig):
    old = await half_way_through_the_second(rig)
    view = await learner(rig, replace(TOWERS, lessons=(RIDE, *LATER, TWO_CARDS, ENTER))).look()
    assert view.mark == old.mark


@pytest.mark.parametrize(
    ("old", "new"), [(b'"format":1', b'"format":99'), (b'"track"', b'"ring"'), (b"{", b"")]
)
async def test_a_snapshot_that_cannot_be_read_begins_its_lesson_again(rig, old, new):
    await half_way_through_the_second(rig)
    async with rig.db.write() as session:
        stored = await lesson_progress.load(session, ADA.id, "towers")
        spoilt = replace(stored, snapshot=stored.snapshot.replace(old, new))
        await lesson_progress.save(session, ADA.id, "towers", spoilt)
    view = (await learner(rig).resume()).view
    assert view.lesson == TWO_CARDS and not view.begun


async def test_progress_is_exported_and_erased_and_looking_stores_none(rig):
    await learner(rig).resume()
    assert (await privacy.export(rig.host, ADA.id))["lessons"] == {}
    await half_way_through_the_second(rig)
    exported = (await privacy.export(rig.host, ADA.id))["lessons"]
    assert exported == {"towers": {"lesson": "two-cards", "passed": ["enter"]}}
    await privacy.forget(rig.host, ADA.id)
    assert (await privacy.export(rig.host, ADA.id))["lessons"] == {}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"track": {"kepe": 3}}, "position.track: 'kepe' is no field"),
        ({"track": {"visible": {"16": []}}}, "position.track.visible: '16' is no place in a list of 16"),
        ({"hands": {"you": ["Wizard 6"]}}, r"Expected `int`, got `str` - at `\$.hands"),
    ],
)
def test_a_slip_in_a_position_is_named_with_its_lesson(position, cause):
    with pytest.raises(ContentError, match=f"towers.toml, lesson 'enter': {cause}"):
        Attempt(built_in("towers"), TOWERS, replace(ENTER, position=position), frozenset())
