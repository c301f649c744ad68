"""Tables that fill and start."""

import asyncio

import pytest

from bot.host.lobby import lobbies, quick_play
from bot.refusal import Refusal
from data import bulletins, computer_results, guilds, punctuality
from data.match_model import LOBBY_LIFE
from tests.bot.host.rig import ADA, BO, CHANNEL, CY, DAY, DI, EVE, GUILD, HOUR, kinds


async def status(rig):
    return (await rig.match()).status


async def test_a_lobby_starts_when_its_seats_are_taken_and_all_are_told(rig):
    await rig.lobby(game="towers", terms={"seats_wanted": 3})
    await lobbies.join(rig.host, 1, BO)
    await rig.wait(DAY)
    await rig.deliver()
    await lobbies.join(rig.host, 1, CY)
    letters = await rig.deliver()
    assert [kinds(letters, each.id) for each in (ADA, BO, CY)] == [["Prompt"], ["started"], []]


async def test_people_fill_a_lobby_and_computers_only_if_a_number_was_asked_for(rig):
    await rig.lobby()
    for _ in range(3):
        await lobbies.add_computer(rig.host, 1, ADA.id)
    await rig.wait(HOUR)
    assert await status(rig) == "lobby"
    await lobbies.remove_computers(rig.host, 1, ADA.id)
    for player in (BO, CY, DI):
        await lobbies.join(rig.host, 1, player)
    await rig.lobby(terms={"seats_wanted": 2})
    await lobbies.add_computer(rig.host, 2, ADA.id)
    assert (await status(rig), (await rig.match(2)).status) == ("live", "live")


async def test_a_computer_with_no_level_named_is_of_the_creators_own(rig):
    won = await rig.match(await rig.start([ADA], ["level3"]))
    async with rig.db.write() as session:
        await computer_results.record(session, won, ADA.id, won=True)
    for creator, level in ((ADA, "level4"), (BO, "easy")):
        await lobbies.add_computer(rig.host, match_id := await rig.lobby(creator), creator.id)
        assert (await rig.match(match_id)).seats[1].level == level


async def test_two_who_take_the_last_seat_at_once_get_one_seat_and_one_answer(rig):
    await rig.lobby(terms={"seats_wanted": 2})
    done = await asyncio.gather(
        *(lobbies.join(rig.host, 1, each) for each in (BO, CY)), return_exceptions=True
    )
    assert done[0] is None and "has started" in str(done[1])
    assert (await rig.match()).user_ids == [ADA.id, BO.id]


async def test_anyone_seated_may_start_once_the_creator_has_been_silent_and_is_told_once(rig):
    await rig.lobby()
    await lobbies.join(rig.host, 1, BO)
    await rig.wait(12 * HOUR - 1)
    with pytest.raises(Refusal, match="12 hours"):
        await lobbies.start(rig.host, 1, BO.id)
    await rig.crash()
    for _ in range(4):
        await rig.wait(3 * HOUR)
    assert kinds(await rig.deliver(), BO.id) == ["may_start"]
    with pytest.raises(Refusal, match="creator"):
        await lobbies.start(rig.host, 1, CY.id)
    await lobbies.start(rig.host, 1, BO.id)
    assert await status(rig) == "live"


async def test_a_fast_table_starts_only_when_all_have_pressed_lately(rig):
    await rig.lobby(limit=600, terms={"seats_wanted": 2})
    await rig.wait(601)
    await lobbies.join(rig.host, 1, BO)
    await lobbies.say_ready(rig.host, 1, BO.id)
    await rig.wait(HOUR)
    letters = await rig.deliver()
    assert (kinds(letters, ADA.id), kinds(letters, BO.id)) == (["ready"], [])
    await lobbies.say_ready(rig.host, 1, ADA.id)
    assert (await status(rig), kinds(await rig.deliver(), BO.id)) == ("lobby", ["ready"])
    await rig.wait(599)
    await lobbies.say_ready(rig.host, 1, BO.id)
    assert await status(rig) == "live"


async def test_those_seated_are_told_when_a_lobby_closes(rig):
    await rig.lobby()
    await rig.wait(LOBBY_LIFE)
    assert (await status(rig), kinds(await rig.deliver(), ADA.id)) == ("closed", ["lobby_closed"])


async def test_only_the_invited_join_and_whoever_is_removed_stays_out(rig):
    await rig.lobby(terms={"invite_only": True, "invited": [BO.id]})
    with pytest.raises(Refusal, match="invited"):
        await lobbies.join(rig.host, 1, CY)
    await lobbies.join(rig.host, 1, BO)
    mark = (await rig.match()).mark_of
    with pytest.raises(Refusal, match="creator"):
        await lobbies.remove_player(rig.host, 1, BO.id, mark(ADA.id))
    await lobbies.remove_player(rig.host, 1, ADA.id, mark(BO.id))
    assert kinds(await rig.deliver(), BO.id) == ["removed"]
    with pytest.raises(Refusal, match="removed"):
        await lobbies.join(rig.host, 1, BO)


@pytest.mark.parametrize(
    ("on_time", "missed", "let_in"), [(0, 1, True), (17, 2, False), (18, 2, True), (0, 0, True)]
)
async def test_a_reliable_table_takes_newcomers_and_ninety_percent(rig, on_time, missed, let_in):
    async with rig.db.write() as session:
        await guilds.ensure(session, GUILD)
        for _ in range(on_time):
            await punctuality.note_turn(session, GUILD, BO.id, rig.time)
        for days in range(missed, 0, -1):
            await punctuality.note_miss(session, GUILD, BO.id, rig.time - days * DAY)
    await rig.lobby(terms={"reliable_only": True})
    [refusal] = await asyncio.gather(lobbies.join(rig.host, 1, BO), return_exceptions=True)
    assert refusal is None if let_in else "you have made 89%" in str(refusal)


async def quick(rig, player, can_see=lambda place: True):
    draft = lobbies.draft(GUILD, player, "seeker", {}, DAY)
    return (await quick_play.with_people(rig.host, draft, player, CHANNEL, can_see)).match


async def test_play_joins_the_oldest_default_table_that_it_may_or_opens_one_for_two(rig):
    await rig.lobby(pace="table")
    await rig.lobby(limit=HOUR)
    await rig.lobby(terms={"invite_only": True, "invited": [EVE.id]})
    await rig.lobby(guild=GUILD + 1)
    await rig.lobby()
    await rig.lobby()
    assert (await quick(rig, BO)).id == 5
    assert (await quick(rig, CY, lambda place: place.match_id != 5)).id == 6
    opened = await quick(rig, ADA, lambda place: place.match_id > 6)
    assert (opened.id, opened.seats_wanted, opened.status) == (7, 2, "lobby")
    assert (await quick(rig, ADA, lambda place: place.match_id > 6)).id == 7


async def test_two_who_press_play_at_once_meet(rig):
    await asyncio.gather(quick(rig, ADA), quick(rig, BO))
    assert await status(rig) == "live"


async def test_a_role_is_pinged_once_for_a_table_and_at_most_hourly(rig):
    async def pinged():
        async with rig.db.read() as session:
            return [each.subject for each in await bulletins.on_topic(session, GUILD, "seat short")]

    async with rig.db.write() as session:
        await guilds.save_settings(session, GUILD, guilds.GuildSettings(ping_role_id=5))
    for terms in ({"invite_only": True, "invited": [BO.id]}, {}, {}, {"seats_wanted": 4}):
        await rig.lobby(terms={"seats_wanted": 2} | terms)
    await rig.wait(HOUR - 1)
    assert await pinged() == ["2"]
    for _ in range(10):
        await rig.wait(HOUR)
    assert await pinged() == ["2", "3"]
