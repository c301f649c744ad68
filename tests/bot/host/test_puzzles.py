import asyncio
import threading

import pytest

from bot.games.seeker.puzzle.presenter import SeekerPuzzle
from bot.host import privacy, tidying, workers
from bot.host.appointments import run_due
from bot.host.workers import Urgency
from bot.puzzle import daily_post, making, puzzle_posts, tries
from bot.puzzle.of_the_day import make_ahead, must_wait, puzzle_of
from bot.refusal import Refusal
from bot.scheduled_work import APPOINTMENTS
from data import appointments, bans, bulletins, memberships, outages
from data import puzzles as stored
from data.memberships import Membership
from engine.contract import NoPuzzle
from tests.bot.host.rig import ADA, BO, CHANNEL, CY, DAY, DI, GUILD, HOUR
from tests.bot.kept_puzzle import ANOTHER_ANSWER, ANSWER, MISS, STORED


async def standing(rig, player=ADA):
    return await tries.progress_and_streaks(rig.host, player.id, tries.today(rig.host))


async def step(rig, player, version, choice):
    day = tries.today(rig.host)
    return await tries.take_step(rig.host, await puzzle_of(rig.host, day), player.id, day, version, choice)


async def play(rig, steps, player=ADA, guild=None):
    for choice in steps:
        await step(rig, player, (await standing(rig, player))[0].version, choice)
    if guild:
        async with rig.db.write() as session:
            await stored.note_visit(session, guild, tries.today(rig.host), player.id)
            await memberships.save(session, Membership(player.id, guild, player.name, ""))
    return (await standing(rig, player))[0]


async def posts(rig):
    """Keep the appointments that are due, and word the posts that then stand."""
    async with rig.db.read() as session:
        ready, _ = await appointments.due(session, rig.host.clock.now(), rig.time)
    for each in ready:
        await run_due(rig.host, APPOINTMENTS, each)
    async with rig.db.read() as session:
        owed = await bulletins.on_topic(session, GUILD, puzzle_posts.TOPIC)
    return [(await daily_post.bulletin(rig.host, each)).messages()[0].text for each in owed]


async def test_a_puzzle_is_made_once_off_the_loop_and_outlives_an_upgrade(rig):
    threads = []

    def make(game, day):
        threads.append(threading.current_thread())
        return f"{day} {len(threads)}".encode()

    day = tries.today(rig.host)
    asked = await asyncio.gather(*(making.publish(rig.host, day, "seeker", make) for _ in range(3)))
    await rig.crash()
    asked.append(await making.publish(rig.host, day, "seeker", make))
    assert {each.puzzle for each in asked} == {b"2026-01-01 1"}
    assert threads != [threading.current_thread()]


@pytest.fixture
def made(monkeypatch):
    """The day of the month and the urgency of each puzzle that a worker is asked for."""
    asked, run = [], workers.shared.run

    def note_and_run(work, urgency):
        asked.append((work.args[1].day, urgency))
        return run(work, urgency)

    monkeypatch.setattr(workers.shared, "run", note_and_run)
    return asked


async def sweep_after(rig, seconds):
    rig.time += seconds
    await make_ahead(rig.host)


async def test_tomorrows_is_made_late_in_the_day_and_only_while_the_puzzle_is_in_use(rig, made):
    await sweep_after(rig, 10 * HOUR)
    assert not made and await must_wait(rig.host, tries.today(rig.host))
    await sweep_after(rig, 12 * HOUR)
    await play(rig, MISS)
    await sweep_after(rig, HOUR)
    assert made == [(2, Urgency.LONG_ANSWER)]
    for hours in (11, 1, 2):
        await sweep_after(rig, hours * HOUR)
    assert not await must_wait(rig.host, tries.today(rig.host))
    await play(rig, MISS)
    assert made[1:] == [(3, Urgency.AHEAD)]
    await rig.crash(down_for=2 * DAY)
    await sweep_after(rig, 0)
    await sweep_after(rig, 6 * DAY)
    assert made[2:] == [(5, Urgency.LONG_ANSWER)]


async def test_tomorrows_is_out_of_reach_and_follows_a_change_of_content(rig, made, monkeypatch):
    await play(rig, MISS)
    today = tries.today(rig.host)
    await sweep_after(rig, 10 * HOUR)
    async with rig.db.read() as session:
        assert await stored.find(session, today + 1) is None
    monkeypatch.setattr(rig.host.games, "digest", lambda key: "other content")
    monkeypatch.setattr(SeekerPuzzle, "make", lambda game, day: STORED + b" ")
    await sweep_after(rig, HOUR)
    assert [day for day, _ in made] == [1, 2, 2]
    kept = [await making.publish(rig.host, day, "seeker", None) for day in (today, today + 1)]
    assert [each.puzzle for each in kept] == [STORED, STORED + b" "]


async def test_figures_that_allow_no_puzzle_are_explained_and_tried_once_a_day(rig, made, monkeypatch):
    def make(game, day):
        raise NoPuzzle("every book scores nothing")

    await play(rig, MISS)
    monkeypatch.setattr(SeekerPuzzle, "make", make)
    for hours in (10, 1, 2):
        await sweep_after(rig, hours * HOUR)
    await rig.crash()
    with pytest.raises(Refusal, match="own figures"):
        await puzzle_of(rig.host, tries.today(rig.host))
    await puzzle_posts.set_channel(rig.host, GUILD, CHANNEL)
    async with rig.db.read() as session:
        [post] = await bulletins.on_topic(session, GUILD, puzzle_posts.TOPIC)
    assert await daily_post.bulletin(rig.host, post) is None
    assert [day for day, _ in made] == [1, 2]


async def test_old_visits_go_unless_the_servers_streak_may_need_them(rig, monkeypatch):
    monkeypatch.setattr(stored, "VISITS_KEPT", 1)
    await puzzle_posts.set_channel(rig.host, GUILD, CHANNEL)
    first = tries.today(rig.host)
    async with rig.db.write() as session:
        await outages.add(session, {first + 3: DAY})
        await bans.add(session, GUILD, ADA.id)
    for steps in (ANSWER, (), ANSWER, (), ANSWER, ANSWER, ANSWER):
        if steps:
            await play(rig, steps, ADA, GUILD)
            await play(rig, MISS[:1], BO, GUILD)
        await tidying.tidy(rig.host)
        rig.time += DAY
    async with rig.db.write() as session:
        await bans.lift(session, GUILD, ADA.id)
        visits = await session.all("SELECT user_id, day - ? FROM puzzle_visits ORDER BY 1, 2", first)
    assert visits == [(ADA.id, 2), (ADA.id, 4), (ADA.id, 5), (ADA.id, 6), (BO.id, 6)]
    assert (await posts(rig))[0].endswith("streak: **4 days**")
    assert (await standing(rig))[1] == (4, 4, 5)
    assert len((await privacy.export(rig.host, BO.id))["puzzles"]) == 5


async def test_a_puzzle_solved_under_a_clock_that_was_ahead_joins_the_streak(rig):
    for days in (0, 2, -1, 2):
        rig.time += days * DAY
        await play(rig, ANSWER)
    assert (await standing(rig))[1] == (4, 4, 4)


async def test_any_route_to_the_best_score_solves_it(rig):
    assert (await play(rig, ANSWER, ADA)).solved and (await play(rig, ANOTHER_ANSWER, BO)).solved
    assert not (await play(rig, MISS, CY)).solved


async def test_there_are_three_tries_through_restarts(rig):
    for _ in range(3):
        await play(rig, MISS[:2])
        await rig.crash()
        await play(rig, MISS[2:])
    progress = await play(rig, ANSWER)
    assert progress.over and not progress.solved and len(progress.tries) == 3


async def test_doubled_and_old_presses_do_nothing(rig):
    for version, choice in enumerate(MISS):
        taken = await asyncio.gather(*(step(rig, ADA, version, choice) for _ in range(2)))
        assert sorted(taken) == [False, True]
    assert not [choice for version, choice in enumerate(MISS) if await step(rig, ADA, version, choice)]
    progress, _ = await standing(rig)
    assert (len(progress.tries), progress.steps) == (1, ())


async def test_a_streak_lasts_until_a_day_is_missed_or_failed(rig):
    seen = []
    for steps in (ANSWER, ANSWER, (), ANSWER, MISS * 3):
        before = (await standing(rig))[1].present
        await play(rig, steps)
        seen.append((before, (await standing(rig))[1].present))
        rig.time += DAY
    assert seen == [(0, 1), (1, 2), (2, 2), (0, 1), (1, 0)]
    assert (await standing(rig))[1] == (0, 2, 3)


async def test_the_daily_post_names_those_who_solved_it_in_that_server(rig):
    await puzzle_posts.set_channel(rig.host, GUILD, CHANNEL)
    assert "start this server's streak" in (await posts(rig))[0]
    await play(rig, ANSWER, DI, GUILD)
    rig.time += DAY
    await play(rig, ANSWER, ADA, GUILD)
    await play(rig, MISS + ANSWER, BO, GUILD)
    await play(rig, ANSWER, CY, GUILD + 1)
    await play(rig, MISS, DI, GUILD)
    await rig.crash(down_for=DAY)
    [post] = await posts(rig)
    assert post.endswith("1st try: Ada\n2nd try: Bo\n🔥 This server's streak: **2 days**")
    async with rig.db.write() as session:
        await bans.add(session, GUILD, DI.id)
    await privacy.forget(rig.host, ADA.id)
    assert (await posts(rig))[0].endswith("yesterday**\n2nd try: Bo\n🔥 This server's streak: **1 day**")
    rig.time += DAY
    assert "ends a streak of 1 day" in (await posts(rig))[0]


async def test_days_that_were_missed_are_not_posted_late(rig):
    await puzzle_posts.set_channel(rig.host, GUILD, CHANNEL)
    await rig.crash(down_for=3 * DAY)
    [post] = await posts(rig)
    assert "Sun 4 Jan" in post


async def test_tries_are_exported_and_erased(rig):
    await play(rig, MISS + ANSWER, ADA, GUILD)
    [entry] = (await privacy.export(rig.host, ADA.id))["puzzles"]
    assert (entry["day"], entry["opened_in"], entry["solved"]) == ("2026-01-01", [GUILD], True)
    assert [tuple(each["steps"]) for each in entry["tries"]] == [MISS, ANSWER]
    await rig.remove_bot(days=30)
    assert (await privacy.export(rig.host, ADA.id))["puzzles"] == [entry | {"opened_in": []}]
    await privacy.forget(rig.host, ADA.id)
    assert (await privacy.export(rig.host, ADA.id))["puzzles"] == []
