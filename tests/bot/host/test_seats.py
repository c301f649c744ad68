import asyncio

import pytest

from bot.host import admin, privacy, seats
from bot.host.host import Limits
from bot.host.lobby import lobbies, rematches
from bot.refusal import Refusal
from data.match_model import Player
from tests.bot.host.rig import ADA, BO, CY, DI, EVE, GUILD, open_rig


async def play_out(rig, players, match_id=1):
    while (await rig.match(match_id)).open:
        for player in players:
            await rig.pick(player, match_id)
    return await rig.match(match_id)


def gains(match):
    return {change.user_id: change.after - change.before for change in match.ratings}


async def test_the_rest_play_on_after_a_resignation_and_the_resigner_ranks_last(rig):
    await rig.start((ADA, BO, CY))
    await seats.resign(rig.host, 1, BO.id)
    match = await play_out(rig, (ADA, CY))
    assert match.rated
    assert match.outcome.ranks[1] == 3
    assert gains(match)[BO.id] < 0


async def test_resigning_the_last_pick_plays_the_round(rig):
    await rig.start((ADA, BO, CY))
    await rig.pick(ADA)
    await rig.pick(CY)
    await seats.resign(rig.host, 1, BO.id)
    await rig.handle_due()
    assert (await rig.match()).stage == 1


async def test_the_last_player_left_wins_at_once(rig):
    await rig.start()
    await seats.resign(rig.host, 1, ADA.id)
    match = await rig.match()
    assert (match.status, match.outcome.ranks) == ("finished", (2, 1))


async def test_whoever_takes_over_a_seat_is_not_rated_and_its_starter_still_loses(rig):
    await rig.start((ADA, BO, CY))
    await seats.resign(rig.host, 1, BO.id)
    with pytest.raises(Refusal, match="already had a part"):
        await seats.take_over(rig.host, 1, 1, BO)
    with pytest.raises(Refusal, match="already have a seat"):
        await seats.take_over(rig.host, 1, 1, ADA)
    await seats.take_over(rig.host, 1, 1, DI)
    with pytest.raises(Refusal, match="being played"):
        await seats.take_over(rig.host, 1, 1, EVE)
    match = await play_out(rig, (ADA, DI, CY))
    assert set(gains(match)) == {ADA.id, BO.id, CY.id}
    assert gains(match)[BO.id] < 0


async def test_a_match_with_a_computer_seat_is_unrated(rig):
    await rig.start((ADA, BO), ["easy"])
    match = await play_out(rig, (ADA, BO))
    assert not match.rated
    assert not match.ratings


async def test_an_admin_cannot_reach_a_hand_by_taking_a_seat(rig):
    await rig.start()
    with pytest.raises(Refusal, match="yourself"):
        await admin.replace(rig.host, GUILD, 1, user_id=BO.id, admin_id=EVE.id, successor_id=EVE.id)
    await admin.replace(rig.host, GUILD, 1, user_id=BO.id, admin_id=EVE.id, successor_id=CY.id)
    for outsider in (EVE, DI):
        with pytest.raises(Refusal):
            await seats.take_over(rig.host, 1, 1, outsider)
    await seats.take_over(rig.host, 1, 1, CY)
    assert (await rig.match()).user_ids == [ADA.id, CY.id]


async def test_an_admin_cannot_touch_another_servers_match(rig):
    await rig.start()
    with pytest.raises(Refusal, match="no match with that number"):
        await admin.cancel(rig.host, GUILD + 1, 1)


async def test_open_matches_are_limited_for_a_person_and_for_a_server(tmp_path):
    async with open_rig(tmp_path / "test.db", Limits(per_person=1, per_server=2)) as rig:
        await rig.lobby(ADA)
        await rig.lobby(BO)
        with pytest.raises(Refusal, match="the most allowed: finish"):
            await lobbies.join(rig.host, 2, ADA)
        with pytest.raises(Refusal, match="This server has 2"):
            await rig.lobby(CY)
        await lobbies.leave(rig.host, 1, ADA.id)
        await lobbies.join(rig.host, 2, ADA)


async def test_a_full_lobby_seats_no_more_however_many_press_at_once(rig):
    await rig.lobby()
    tries = await asyncio.gather(
        *(lobbies.join(rig.host, 1, p) for p in (BO, CY, DI, EVE)), return_exceptions=True
    )
    assert [type(outcome) for outcome in tries].count(Refusal) == 1
    assert len((await rig.match()).seats) == 4


async def test_two_rematch_taps_at_once_make_one_match_of_only_those_who_tapped(rig):
    await rig.start((ADA, BO, CY))
    await play_out(rig, (ADA, BO, CY))
    first, second = await asyncio.gather(
        rematches.rematch(rig.host, 1, BO), rematches.rematch(rig.host, 1, CY)
    )
    assert first.match.id == second.match.id
    assert (second.match.status, second.match.user_ids) == ("lobby", [BO.id, CY.id])
    assert (await rematches.rematch(rig.host, 1, ADA)).match.status == "live"


async def test_forgetting_leaves_no_trace_in_the_file_and_the_others_whole(rig):
    gone = Player(7_777_777_777, "Zebedee")
    await rig.start((gone, BO))
    finished = await play_out(rig, (gone, BO))
    await rig.start((ADA, gone, CY))
    await rig.lobby(gone)
    exported = await privacy.export(rig.host, gone.id)
    assert [len(entry.get("moves", ())) > 0 for entry in exported["matches"]] == [True, False, False]
    await privacy.forget(rig.host, gone.id)
    assert gains(await rig.match(1)) == {BO.id: gains(finished)[BO.id]}
    assert (await play_out(rig, (ADA, CY), 2)).outcome.ranks[1] == 3
    await rig.crash()
    stored = rig.path.read_bytes()
    assert b"Zebedee" not in stored
    assert str(gone.id).encode() not in stored
    assert gone.id.to_bytes(6, "big") not in stored


async def test_forgetting_one_holder_of_a_seat_leaves_the_next_their_name(rig):
    await rig.start((ADA, BO, CY))
    await seats.resign(rig.host, 1, BO.id)
    await seats.take_over(rig.host, 1, 1, DI)
    await privacy.forget(rig.host, BO.id)
    told = {
        letter.news: letter.who
        for lane, letter in await rig.deliver()
        if hasattr(letter, "news") and not lane
    }
    assert told == {"resigned": privacy.ERASED, "took_over": "Di"}


async def test_a_forgotten_name_is_in_no_file_while_the_bot_runs(rig):
    gone = Player(77, "Zebedee")
    await rig.start((gone, BO))
    await privacy.forget(rig.host, gone.id)
    files = list(rig.path.parent.glob(f"{rig.path.name}*"))
    assert len(files) == 3 and not any(b"Zebedee" in file.read_bytes() for file in files)
