import asyncio
import threading

import pytest

from bot.host import privacy
from bot.host.appointments import run_due
from bot.puzzle import daily_post, puzzle_posts, tries
from bot.puzzle.of_the_day import puzzle_of
from bot.refusal import Refusal
from bot.scheduled_work import APPOINTMENTS
from data import appointments, bans, bulletins, memberships
from data import puzzles as stored
from data.memberships import Membership
from engine.contract import NoPuzzle
from tests.bot.host.rig import ADA, BO, CHANNEL, CY, DAY, DI, GUILD
from tests.bot.kept_puzzle import ANOTHER_ANSWER, ANSWER, MISS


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
    asked = await asyncio.gather(*(tries.of_day(rig.host, day, "seeker", make) for _ in range(3)))
    await rig.crash()
    asked.append(await tries.of_day(rig.host, day, "seeker", make))
    assert {each.puzzle for each in asked} == {b"2026-01-01 1"}
    assert threads != [threading.current_thread()]


async def test_figures_that_allow_no_puzzle_are_explained(rig):
    def make(game, day):
        raise NoPuzzle("every book scores nothing")

    with pytest.raises(Refusal, match="own figures"):
        await tries.of_day(rig.host, 1, "seeker", make)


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
