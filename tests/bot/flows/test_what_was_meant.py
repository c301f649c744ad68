"""What is typed goes to the match, season or moment that the person had in mind, or else they are asked."""

import pytest

from bot.commands import practice, reply
from tests.bot.flows.mishaps import in_words, play_a_rated_game
from tests.bot.flows.test_puzzle import solve
from tests.bot.harness import directions, labels, text

pytestmark = pytest.mark.usefixtures("no_pictures")
PRACTICE = {"puzzle": ("puzzle", {}), "lesson": ("learn", {"game": "seeker"})}


async def in_a_match(club):
    (ada,) = await in_words(club.player("Ada"))
    await club.start([ada], computers=1)
    return ada


@pytest.mark.parametrize("where", ["dm", None])
@pytest.mark.parametrize("kind", PRACTICE)
async def test_a_pick_typed_during_practice_asks_before_it_plays_a_match(opening, kind, where):
    async with opening() as club:
        ada, (command, options) = await in_a_match(club), PRACTICE[kind]
        await ada.slash(command, where, **options)
        await club.restart()
        question = await ada.slash("pick", where, direction="north")
        assert "Was `/pick` for your match?" in text(question) and (await club.match()).stage == 0
        assert directions(await ada.click(question, f"Back to the {kind}"))
        question = await ada.slash("pick", where, direction="north")
        assert "You picked **North**" in text(await ada.click(question, labels(question)[0]))
        await ada.slash("pick", where, direction="east")
        assert (await club.match()).stage == 2, "she has gone back to her match, and is not asked again"


async def test_a_pick_is_not_questioned_once_practice_is_over_or_if_it_names_its_match(opening):
    async with opening() as club:
        ada = await in_a_match(club)
        await ada.slash("puzzle")
        await ada.slash("pick", direction="north", match="1")
        await ada.slash("puzzle")
        await club.env.advance_time(practice.REMEMBERED + 1)
        await ada.slash("pick", direction="east")
        await solve(ada, await ada.slash("puzzle"))
        await ada.slash("pick", direction="south")
        assert (await club.match()).stage == 3


async def test_a_pick_typed_during_the_puzzle_by_someone_in_no_match_leads_back_to_it(opening):
    async with opening() as club:
        (ada,) = await in_words(club.player("Ada"))
        await ada.slash("puzzle")
        answer = await ada.slash("pick", direction="north")
        assert "its own buttons" in text(answer) and labels(answer) == ["Back to the puzzle"]


@pytest.mark.parametrize("typed", ["Spring", " spring "])
async def test_a_seasons_name_that_is_taken_is_asked_about_and_made_its_own(opening, typed):
    async with opening() as club:
        mod = club.admin()
        await mod.slash("admin season", name="Spring")
        question, twin = [await mod.slash("admin season", name=typed) for _ in range(2)]
        assert "End **Spring** and begin **Spring (2)**?" in text(question)
        assert len(await mod.suggest("leaderboard", "season")) == 1
        assert "**Spring (2)** has begun" in text(await mod.click(question, "Begin it"))
        assert "has begun since" in text(await mod.click(twin, "Begin it"))
        assert "**Spring** (ended)" in text(await mod.slash("leaderboard", season="Spring"))
        assert "**Spring (2)**" in text(await mod.slash("leaderboard", season="spring (2)"))


@pytest.mark.parametrize("name", ["1", "#1", "3"])
async def test_each_season_in_the_list_opens_whatever_another_is_called(opening, name):
    async with opening() as club:
        (ada, bo), mod = await in_words(*club.players(2)), club.admin()
        await play_a_rated_game(club, ada, bo)
        for each in (name, "Autumn"):
            await mod.slash("admin season", name=each)
        listed = await ada.suggest("leaderboard", "season")
        assert [each["name"] for each in listed] == ["Autumn (now)", name, "Season 1"]
        for choice in listed:
            page = text(await ada.slash("leaderboard", season=choice["value"])).replace("\\", "")
            assert f"**{choice['name'].removesuffix(' (now)')}**" in page


@pytest.mark.parametrize(
    ("typed", "first"), [("2 hours", "2 hours"), ("2h", "2 hours"), ("2 d", "2 days"), ("1 hour", "1 hour")]
)
async def test_the_duration_that_is_typed_is_the_first_suggestion(opening, typed, first):
    async with opening() as club:
        mod = club.admin()
        for command, option in (("play seeker", "time_limit"), ("tournament create", "starts_in")):
            names = [each["name"] for each in await mod.suggest(command, option, typed)]
            assert names[0] == first and names.count(first) == 1


async def test_someone_with_too_many_unanswered_presses_is_told_so_once_and_nothing_is_played(opening):
    async with opening() as club:
        ada = await in_a_match(club)
        club.env.bot.context.unanswered[ada.id] = reply.MOST_UNANSWERED
        for answer in (await ada.pick(), await ada.slash("pick", direction="north")):
            assert "too fast" in text(answer)
        assert (await club.match()).stage == 0
