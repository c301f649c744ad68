"""What any release stored opens whole in this one."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from msgspec import json

from bot.games.replay import scenes
from bot.host import holidays, languages, views
from bot.host.loaded_match import load
from bot.host.lobby import lobbies
from bot.messages import posts
from bot.puzzle import tries
from data import archives, history, matches, outbox
from data.errors import StoreError
from data.ladder import update_person
from data.letters import Board
from engine.record import Record
from engine.review import followed
from tests.bot.host.rig import ADA, BO, CY, DAY, DI, GUILD, HOUR, open_rig
from tests.bot.kept_puzzle import ANSWER
from tests.bot.ladder.messages import leaderboard
from tests.bot.tournaments.cup import Cup
from tests.upgrades.keep import ENTRANTS, ON_HOLIDAY, learn, play_until, solve

KEPT = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sqlite"))
IN_PLAY = {"seeker": 3, "towers": 4, "horizon": 5}
each_release = pytest.mark.parametrize("kept", KEPT, ids=lambda folder: folder.name)
since_the_second = pytest.mark.parametrize("kept", KEPT[1:], ids=lambda folder: folder.name)


@asynccontextmanager
async def upgraded(kept, tmp_path):
    async with open_rig(Path(shutil.copy(kept / "database.sqlite", tmp_path))) as rig:
        yield rig


async def test_the_first_format_is_kept_and_so_is_the_present_layout(tmp_path):
    async with open_rig(tmp_path / "new.db") as rig, rig.db.read() as session:
        present = await session.value("PRAGMA user_version")
    with closing(sqlite3.connect(shutil.copy(KEPT[-1] / "database.sqlite", tmp_path))) as latest:
        assert (KEPT[0].name, latest.execute("PRAGMA user_version").fetchone()) == ("format-1", (present,))


@each_release
@pytest.mark.parametrize("game", IN_PLAY)
async def test_a_match_in_mid_play_is_finished(kept, tmp_path, game):
    async with upgraded(kept, tmp_path) as rig:
        match = await rig.match(IN_PLAY[game])
        assert (match.game, match.status) == (game, "live")
        await play_until(rig, match.id)
        assert (await rig.match(match.id)).status == "finished"


@each_release
async def test_unsent_boards_are_put_into_words(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        for match_id in IN_PLAY.values():
            loaded = await load(rig.host, match_id)
            async with rig.db.read() as session:
                owed = await outbox.owed_by(session, match_id)
                stages = [entry.letter.stage for entry in owed if isinstance(entry.letter, Board)]
                frames = await history.frames(session, match_id, stages[-1] - 1, stages[-1])
            assert posts.board(loaded.view(), stages[-1], frames).art.draw().data


@each_release
async def test_the_ladder_the_lobby_and_preferences_are_kept(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        page = await leaderboard(rig.db, GUILD, ADA.id, game="seeker")
        assert all(str(change.after) in page.text for change in (await rig.match(1)).ratings)
        assert "Bo" in page.text
        assert (await rig.match(2)).status == "lobby"
        assert (await load(rig.host, 3)).persons[BO.id].time_zone == "Europe/Paris"


@each_release
async def test_languages_are_kept_and_are_english_where_none_was_stored(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        spoken = [await languages.of_person(rig.host, each.id) for each in (CY, DI)]
        spoken.append(await languages.of_server(rig.host, GUILD))
    assert spoken == (["ja", "fr", "de"] if kept in KEPT[5:] else ["en"] * 3)


async def test_the_first_releases_standings_are_migrated_to_what_this_one_works_out(tmp_path):
    async with upgraded(KEPT[0], tmp_path) as rig, rig.db.write() as session:
        migrated = await session.all("SELECT * FROM ladder_standings")
        for player in (ADA, BO):
            await update_person(session, GUILD, player.id)
        assert len(migrated) == 4 and await session.all("SELECT * FROM ladder_standings") == migrated


async def test_the_first_releases_lobby_and_matches_take_up_the_new_rules_gently(tmp_path):
    async with upgraded(KEPT[0], tmp_path) as rig:
        await lobbies.join(rig.host, 2, BO)
        await holidays.take(rig.host, ADA.id, 3)
        await rig.wait(12 * HOUR)
        await lobbies.start(rig.host, 2, BO.id)
        old, new = await rig.match(3), await rig.match(2)
        assert new.status == "live" and all(seat.moved and not seat.misses_in_all for seat in old.seats)
        assert old.seats[0].holiday_until and old.deadline - rig.host.clock.now() > 3 * DAY


@since_the_second
async def test_a_packed_match_is_read_back_whole(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        async with rig.db.read() as session:
            assert await archives.load(session, 1)
        record = json.decode((kept / "record.json").read_bytes(), type=Record)
        assert await views.record_of(rig.host, 1) == record


@since_the_second
async def test_a_tournament_in_its_heats_goes_on_to_a_champion(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        cup = Cup(rig)
        cup.id = 1
        assert sorted(match.open for match in (await cup.report()).matches.values()) == [False, *[True] * 3]
        await cup.wait(HOUR)
        await cup.play_round()
        await cup.play_round()
        assert [len(await cup.titles(user_id)) for user_id in ENTRANTS] == [1] + [0] * 7


@since_the_second
async def test_a_holiday_holds_its_matches_until_it_is_ended(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        async with rig.db.read() as session:
            held = max(await matches.naming(session, ON_HOLIDAY))
        assert (await rig.match(held)).deadline - rig.host.clock.now() == 3 * DAY
        await holidays.take(rig.host, ON_HOLIDAY, 0)
        await rig.handle_due()
        assert (await rig.match(held)).deadline - rig.host.clock.now() == DAY


@since_the_second
async def test_a_half_made_try_is_finished_and_adds_to_the_streak(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        await solve(rig, ANSWER[2:])
        progress, streaks = await tries.progress_and_streaks(rig.host, DI.id, tries.today(rig.host))
        assert (len(progress.tries), progress.solved, streaks.present) == (2, True, 3)


@since_the_second
async def test_lessons_carry_on_from_the_one_passed(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        assert len((await learn(rig)).passed) == 2


@pytest.mark.parametrize("kept", KEPT[4:], ids=lambda folder: folder.name)
async def test_a_game_from_a_position_is_finished_and_followed(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        async with rig.db.read() as session:
            match_id = max(await matches.naming(session, ADA.id))
        await play_until(rig, match_id)
        loaded, record = await load(rig.host, match_id), await views.record_of(rig.host, match_id)
        assert loaded.match.retry and record.start.stage == 3
        assert followed(loaded.game, record)[1] == loaded.runner.state


@each_release
def test_a_record_is_replayed(kept):
    record = json.decode((kept / "record.json").read_bytes(), type=Record)
    assert len(list(scenes(record))) == record.outcome.rounds + 1


NEWER = {
    "the match": "UPDATE matches SET match = CAST(json_set(CAST(match AS TEXT), '$.format', 2) AS BLOB)",
    "the game": "UPDATE matches SET snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.format', 2) AS BLOB)"
    " WHERE open",
    "a post": "UPDATE outbox SET format = 2",
}


@pytest.mark.parametrize("what", NEWER)
async def test_what_a_newer_version_stored_is_refused_and_left_alone(tmp_path, what):
    async with upgraded(KEPT[0], tmp_path) as rig:
        async with rig.db.write() as session:
            await session.run(NEWER[what])
        with pytest.raises(StoreError, match=f"{what} was saved by a newer Spellseeker"):
            await rig.deliver(3) if what == "a post" else await rig.press(ADA, "pick:1", 3)


@each_release
async def test_a_games_preference_is_still_on(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        loaded = await load(rig.host, 3)
        assert "arm_new_cards" in loaded.people[loaded.match.seat_of(BO.id)].on
        assert "arm_new_cards" not in loaded.people[loaded.match.seat_of(ADA.id)].on
