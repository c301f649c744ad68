import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.games.registry import load_games
from bot.host import computer_players, deadlines, restoring
from bot.host.loaded_match import load
from bot.refusal import Refusal
from data import matches
from data.backup import copy_database
from data.content import BUILT_IN
from data.errors import StoreError
from data.letters import Board
from tests.bot.host.rig import ADA, BO, CY, DAY, DI, EVE, GUILD, kinds, open_rig


def boards(letters):
    return [letter.stage for _, letter in letters if isinstance(letter, Board)]


async def test_four_players_at_planned_pace_have_one_wait_and_one_prompt_a_round(rig):
    players = (ADA, BO, CY, DI)
    await rig.start(players)
    while (match := await rig.match()).open:
        assert sorted(match.waiting) == [0, 1, 2, 3]
        for player in players:
            await rig.pick(player, decision=match.decision)
        letters = await rig.deliver()
        assert boards(letters) == [match.stage + 1]
        expected = ["Prompt"] if (await rig.match()).open else ["Finale"]
        assert all(kinds(letters, player.id) == expected for player in players)
    assert await rig.replays_to_its_snapshot()


async def test_a_rivals_pick_does_not_make_mine_stale(rig):
    await rig.start((ADA, BO, CY))
    decision = (await rig.match()).decision
    await rig.pick(BO, decision=decision)
    turn = await rig.pick(ADA, decision=decision)
    assert not turn.stale
    assert turn.view.match.waiting == [2]


async def test_a_double_tap_on_the_last_pick_plays_one_round(rig):
    await rig.start()
    decision, choice = (await rig.match()).decision, await rig.direction(BO)
    await rig.pick(ADA)
    taps = await asyncio.gather(*(rig.press(BO, choice, decision=decision) for _ in range(2)))
    assert [tap.stale for tap in taps] == [False, True]
    assert boards(await rig.deliver()) == [1]
    assert len((await rig.match()).waiting) == 2


async def test_a_double_tap_does_not_undo_a_pick(rig):
    await rig.start()
    await rig.pick(ADA)
    await rig.pick(ADA)
    assert (await rig.match()).waiting == [1]


async def test_two_last_picks_at_once_play_one_round(rig):
    await rig.start()
    decision = (await rig.match()).decision
    taps = await asyncio.gather(rig.pick(ADA, decision=decision), rig.pick(BO, decision=decision))
    assert not any(tap.stale for tap in taps)
    assert boards(await rig.deliver()) == [1]


@pytest.mark.parametrize("pick_first", [True, False])
async def test_a_pick_on_the_deadline_plays_one_round_and_says_whether_it_counted(rig, pick_first):
    await rig.start()
    await rig.pick(ADA)
    decision, choice = (await rig.match()).decision, await rig.direction(BO)
    rig.time += DAY
    jobs = [rig.press(BO, choice, decision=decision), deadlines.handle_due(rig.host, GUILD, 1)]
    done = await asyncio.gather(*(jobs if pick_first else jobs[::-1]))
    letters = await rig.deliver()
    assert boards(letters) == [1]
    assert done[0 if pick_first else 1].stale == ("missed" in kinds(letters)) == (not pick_first)


async def test_a_spectator_is_refused_and_changes_nothing(rig):
    await rig.start()
    before = await rig.match()
    with pytest.raises(Refusal, match="no seat"):
        await rig.press(EVE, await rig.direction(ADA))
    assert await rig.match() == before


async def test_a_restart_in_mid_round_keeps_the_picks_and_the_buttons(rig):
    await rig.start()
    decision = (await rig.match()).decision
    await rig.pick(ADA)
    await rig.crash(down_for=60)
    assert (await rig.pick(BO, decision=decision)).stage_over


async def test_one_person_in_two_matches_plays_each_apart(rig):
    await rig.start()
    await rig.start((ADA, CY), guild=GUILD + 1)
    await rig.pick(ADA, 2)
    assert sorted((await rig.match(1)).waiting) == [0, 1]
    assert (await rig.match(2)).waiting == [1]


async def test_a_locked_database_saves_nothing_and_recovers(rig):
    await rig.start()
    with closing(sqlite3.connect(rig.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await rig.pick(ADA)
    assert 0 in (await rig.match()).waiting
    await rig.pick(ADA)
    assert (await rig.match()).waiting == [1]


async def test_a_write_from_an_older_version_is_refused(rig):
    await rig.start()
    old = await rig.match()
    await rig.pick(ADA)
    with pytest.raises(StoreError, match="changed"):
        async with rig.db.write() as session:
            await matches.save(session, old, None, None)


async def test_a_computers_turn_survives_a_restart(rig, monkeypatch, caplog):
    await rig.start((ADA,), ["normal"])
    with monkeypatch.context() as broken:
        broken.setattr(computer_players, "play", None)
        await rig.pick(ADA)
    assert "could not play" in caplog.text
    assert (await rig.match()).stage == 0
    await rig.crash()
    await rig.handle_due()
    assert (await rig.match()).stage == 1


async def test_a_match_keeps_the_content_it_began_with(rig, tmp_path):
    await rig.start()
    before = (await load(rig.host, 1)).game.content
    folder = tmp_path / "own" / "seeker"
    folder.mkdir(parents=True)
    for source in (BUILT_IN / "seeker").glob("*.toml"):
        (folder / source.name).write_text(source.read_text().replace("points = 2", "points = 5"))
    rig.host.games = load_games(folder.parent)
    await rig.start()
    assert (await load(rig.host, 1)).game.content == before != (await load(rig.host, 2)).game.content


async def test_real_matches_have_long_seeds_of_their_own(rig, monkeypatch):
    monkeypatch.undo()
    seeds = {(await load(rig.host, await rig.start())).runner.seed for _ in range(2)}
    assert [len(seed) for seed in seeds] == [32, 32]


async def test_after_a_restore_the_awaited_are_asked_again_and_lost_buttons_never_fit(rig, tmp_path):
    await rig.start()
    copy_database(rig.path, tmp_path / "backup.db")
    at_backup = (await rig.match()).decision
    await rig.pick(ADA)
    lost = (await rig.pick(BO)).view.match.decision
    async with open_rig(tmp_path / "backup.db") as restored:
        await restoring.recover(restored.host)
        assert kinds(await restored.deliver(), BO.id) == ["Prompt"]
        for player in (ADA, BO):
            assert not (await restored.pick(player, index=1, decision=at_backup)).stale
        assert (await restored.pick(ADA, decision=lost)).stale
        await restored.deliver()
        await restoring.recover(restored.host)
        assert await restored.deliver() == []
