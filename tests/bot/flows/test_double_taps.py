"""Two taps in one place make one move, whatever the first has put under the finger."""

import pytest

from bot.host.loaded_match import load
from bot.puzzle import tries
from tests.bot.flows.mishaps import buttons_by_place, in_words, place_of, sql
from tests.bot.flows.test_looking_back import resign
from tests.bot.guide import way_on_in
from tests.bot.harness import directions, labels, text

pytestmark = pytest.mark.usefixtures("no_pictures")
at_both_speeds = pytest.mark.parametrize("gap", [0.25, 0.6])
READING = 2.0


async def tap(player, message, place, after):
    """Whatever is there after so many seconds. Gives the answer, or None if no button is."""
    await player.club.env.advance_time(after)
    message = player.club.fresh(message)
    button = buttons_by_place(message).get(place)
    return button and await player.click(message, custom_id=button["custom_id"])


def stored(club):
    return [
        sql(club, f"SELECT * FROM {table}") for table in ("matches", "puzzle_progress", "lesson_progress")
    ]


async def double_tap(player, message, place, gap):
    """Checks that the second changes nothing. True if it landed on a button."""
    club = player.club
    await tap(player, message, place, READING)
    after_one = stored(club), text(club.fresh(message)), labels(club.fresh(message))
    landed = await tap(player, message, place, gap)
    assert (stored(club), text(club.fresh(message)), labels(club.fresh(message))) == after_one
    return bool(landed)


def place_of_choice(message, choice):
    found = buttons_by_place(message).items()
    return next((place for place, each in found if each["custom_id"].split(":", 4)[-1] == choice), None)


@at_both_speeds
@pytest.mark.parametrize("game", ["seeker", "towers", "horizon"])
async def test_a_double_tap_makes_one_move_in_a_match(opening, game, gap):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        await club.start([ada], game, computers=1)
        landed, page = 0, ""
        while landed < 5:
            loaded = await load(club.host, 1)
            version, panel = loaded.match.version, ada.panel
            choices, page = way_on_in(loaded, loaded.match.waiting[0], page)
            for choice in choices:
                if place := place_of_choice(club.fresh(panel), choice):
                    landed += await double_tap(ada, panel, place, gap)
                else:
                    await ada.press(club.fresh(panel), choice)
            assert (await club.match()).version > version, "the first tap counts"


@at_both_speeds
async def test_a_double_tap_takes_one_step_in_the_puzzle(opening, gap):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        page = await ada.slash("puzzle")
        for label in ("East", "Move wizard 1", "Move wizard 2"):
            assert await double_tap(ada, page, place_of(club.fresh(page), label), gap)
        progress, _ = await tries.progress_and_streaks(club.host, ada.id, tries.today(club.host))
        assert len(progress.tries) == 1 and not progress.steps and "Try 1 scored" in text(club.fresh(page))


@at_both_speeds
async def test_a_double_tap_does_not_skip_a_lessons_verdict(opening, gap):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        lesson = await ada.slash("learn", game="seeker")
        assert await double_tap(ada, lesson, place_of(lesson, "North"), gap)
        assert "Not quite" in text(club.fresh(lesson))
        assert await double_tap(ada, lesson, place_of(club.fresh(lesson), "Try again"), gap)
        assert len(directions(club.fresh(lesson))) == 4


@at_both_speeds
async def test_a_quick_press_on_another_button_that_was_already_there_counts(opening, gap):
    async with opening() as club:
        ada, bo = await in_words(*club.players(2))
        await club.start([ada, bo])
        north, south = place_of(ada.panel, "North"), place_of(ada.panel, "South")
        await tap(ada, ada.panel, north, READING)
        assert "You picked **South**" in text(await tap(ada, ada.panel, south, gap))
        assert "You picked **North**" in text(await tap(bo, bo.panel, north, gap)), "nor is it Bo's second"


async def test_a_press_in_the_same_place_counts_once_there_was_time_to_look(opening):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        await club.start([ada], computers=1)
        for _ in range(2):
            await tap(ada, ada.panel, (0, 0), 0.8)
        assert (await club.match()).stage == 2


async def test_a_replay_can_be_leafed_through_quickly(opening):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        await club.start([ada], computers=1)
        for _ in range(4):
            await ada.pick()
        await resign(ada)
        replay = await ada.slash("replay", match="1")
        replay = await ada.click(replay, labels(replay)[0])
        for _ in range(3):
            replay = await tap(ada, replay, place_of(replay, "Next"), 0.4)
        assert "Round 3" in text(replay)


@pytest.mark.parametrize("gap", [0.0, 0.25, READING])
async def test_play_the_easy_computer_twice_opens_one_match_and_leads_to_it(opening, gap):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        contents = await ada.click(await ada.slash("learn", game="seeker"), "Lessons")
        place = place_of(contents, "Play the easy computer")
        first, second = await tap(ada, contents, place, READING), await tap(ada, contents, place, gap)
        assert sql(club, "SELECT id FROM matches") == [(1,)]
        assert "Your move: Seeker of Spells #1" in text(first) and directions(first)
        assert bool(directions(second)) == (gap != 0.25), "half of a double tap needs no answer"
