"""English that earlier releases stored becomes facts. SQL adds the rarer cases to each kept database."""

import re
import shutil
import sqlite3
import zlib
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from msgspec import json

from bot.host import privacy
from bot.host.loaded_match import load
from bot.host.lobby import lobby_terms
from bot.messages import faults, notices, wording
from data import guilds, outbox
from data.causes import Cause
from data.letters import Notice
from data.match_model import LOBBY_LIFE
from data.name_codes import BANNED, COMPUTERS, ERASED
from tests.bot.host.rig import ADA, BO, GUILD, open_rig
from tests.upgrades.test_one_account import edit

FORMATS = [Path(__file__).parent / f"format-{number}" / "database.sqlite" for number in (1, 2, 3)]
each_format = pytest.mark.parametrize("kept", FORMATS, ids=lambda path: path.parent.name)
with_memberships = pytest.mark.parametrize("kept", FORMATS[1:], ids=lambda path: path.parent.name)
FINISHED, LOBBY, LIVE = 1, 2, 3
"""Ada and Bo, in that order, played the first and are playing the third, which has a computer too."""
FORMER, REMOVED = "A former player", "A removed player"
CHANNEL = 1234567890123456789
PERMISSIONS = (
    "View Channel, Send Messages, Send Messages in Threads, Create Public Threads, Attach Files, "
    "Embed Links or Read Message History"
)
SENTENCES = {
    f"The bot lacks Send Messages in <#{CHANNEL}>. Grant it, and play goes on.": Cause(
        "permission", CHANNEL, ("send_messages",)
    ),
    f"The bot lacks View Channel, Send Messages in Threads and Embed Links in <#{CHANNEL}>. "
    "Grant it, and play goes on.": Cause(
        "permission", CHANNEL, ("view_channel", "send_messages_in_threads", "embed_links")
    ),
    f"The bot lacks one of {PERMISSIONS} in <#{CHANNEL}>. Grant it, and play goes on.": Cause(
        "permission", CHANNEL
    ),
    "Discord answered 403, code 50007. Check the bot's role and the channel.": Cause(
        "refused", status=403, code=50007
    ),
    f"AutoMod blocks a post in <#{CHANNEL}>. Exempt the bot's role from it.": Cause("automod", CHANNEL),
    "Its channel is gone. Choose another with `/admin channel`.": Cause("channel_gone"),
    "No thread can be kept open for it. Check the channel's thread settings.": Cause("no_thread"),
    "Its game cannot be loaded. Tell whoever hosts the bot, or cancel it.": Cause("unplayable"),
    "Discord has quarantined the bot as spam, so players are mentioned instead of sent DMs. "
    "Whoever hosts it can appeal at https://dis.gd/app-quarantine.": Cause("quarantined"),
    "A post could not be sent. The bot's log has the cause.": Cause("post_dropped"),
    "A press failed. The bot's log has the cause.": Cause("press_failed"),
    "It could not be moved on. The bot's log has the cause.": Cause("match_stuck"),
}


@asynccontextmanager
async def upgraded(kept, tmp_path, script=""):
    path = Path(shutil.copy(kept, tmp_path))
    with closing(sqlite3.connect(path)) as old:
        old.executescript(script)
    async with open_rig(path) as rig:
        yield rig


def quoted(text):
    return "'" + text.replace("'", "''") + "'"


def seat_named(match_id, seat, name, **more):
    fields = {"name": f'"{name}"', "username": '""', **more}
    return edit(
        "matches", "match", match_id, {f"seats[{seat}].{key}": value for key, value in fields.items()}
    )


def bo_is_called(name):
    return (
        "INSERT OR REPLACE INTO memberships (user_id, guild_id, name, username, asked_at, gone)"
        f" VALUES ({BO.id}, {GUILD}, '{name}', '', 0, 0);"
    )


def owed_notice(**fields):
    """SQL that owes the live match's thread a notice."""
    letter = quoted(json.encode({"type": "Notice", "news": "missed", **fields}).decode())
    return (
        "INSERT INTO outbox (format, match_id, guild_id, lane, letter, created_at, due_at)"
        f" VALUES (1, {LIVE}, {GUILD}, 0, CAST({letter} AS BLOB), 0, 0);"
    )


async def owed_notices(rig):
    async with rig.db.read() as session:
        owed = await outbox.owed_by(session, LIVE)
    return [each.letter for each in owed if isinstance(each.letter, Notice) and each.letter.news == "missed"]


async def english_left(rig):
    async with rig.db.read() as session:
        stored = await session.all(
            "SELECT match FROM matches UNION ALL SELECT letter FROM outbox"
            " UNION ALL SELECT name FROM memberships"
        )
    return re.findall(f"{FORMER}|{REMOVED}|Bramblebot|most_misses", repr(stored))


@each_format
async def test_a_computer_keeps_its_name_and_a_person_who_shares_it_keeps_theirs(kept, tmp_path):
    script = seat_named(FINISHED, 1, "Fernbot", user_id="null", starter="null")
    async with upgraded(kept, tmp_path, script) as rig:
        match = await rig.match(LIVE)
        assert [seat.name for seat in match.seats] == ["Ada", "Bo", COMPUTERS[0]]
        assert wording.names(match).plain == ("Ada", "Bo", "Bramblebot")
        assert (await rig.match(FINISHED)).seats[1].name == "Fernbot"
        assert await english_left(rig) == []


@each_format
async def test_an_erased_player_is_shown_as_before(kept, tmp_path):
    script = seat_named(LIVE, 1, FORMER, user_id="null", starter="null") + owed_notice(who=FORMER, seat=1)
    async with upgraded(kept, tmp_path, script) as rig:
        view, (notice,) = (await load(rig.host, LIVE)).view(), await owed_notices(rig)
        assert (view.match.seats[1].name, notice.who) == (ERASED, ERASED)
        assert wording.names(view.match)[1] == FORMER and FORMER in notices.for_table(view, notice).text
        assert await english_left(rig) == []


@with_memberships
@pytest.mark.parametrize(("words", "code"), [(FORMER, ERASED), (REMOVED, BANNED)])
async def test_someone_who_is_banned_or_being_erased_stays_hidden(kept, tmp_path, words, code):
    script = seat_named(LIVE, 1, words, **{"starter.name": f'"{words}"'})
    script += owed_notice(who=words, seat=1, user_id=BO.id)
    if code == BANNED:
        script += f"INSERT INTO bans VALUES ({GUILD}, {BO.id});"
    else:
        script += bo_is_called(FORMER)
        script += (
            "INSERT INTO appointments (guild_id, topic, subject, due_at)"
            f" VALUES (0, 'erasure', {BO.id}, 1e12);"
        )
    async with upgraded(kept, tmp_path, script) as rig:
        seat, (notice,) = (await rig.match(LIVE)).seats[1], await owed_notices(rig)
        assert (seat.name, seat.starter.name, notice.who) == (code, code, code)
        assert await english_left(rig) == []


@with_memberships
async def test_the_export_of_someone_who_is_being_erased_has_no_code_for_a_name(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        await privacy.begin_forgetting(rig.host, BO.id)
        exported = await privacy.export(rig.host, BO.id)
    for part in ("servers", "matches", "results"):
        assert {entry["name"] for entry in exported[part]} == {""}


@with_memberships
@pytest.mark.parametrize("name", [FORMER, REMOVED])
async def test_a_person_who_is_really_called_so_is_not_taken_for_one(kept, tmp_path, name):
    script = seat_named(LIVE, 1, name) + owed_notice(who=name, seat=1)
    script += bo_is_called(name)
    script += edit("matches", "match", LOBBY, {"invited": f"[{BO.id}]"})
    script += f"INSERT OR IGNORE INTO members VALUES ({BO.id}, {LOBBY}, 0);"
    async with upgraded(kept, tmp_path, script) as rig:
        (notice,) = await owed_notices(rig)
        assert ((await rig.match(LIVE)).seats[1].name, notice.who, notice.user_id) == (name, name, BO.id)
        assert (await rig.match(LOBBY)).invited == [BO.id]


@each_format
async def test_a_notice_with_no_id_gets_one_or_loses_its_name(kept, tmp_path):
    script = owed_notice(who="Ada", seat=0) + owed_notice(who="Bo", seat=1) + owed_notice(who="Zed", seat=1)
    async with upgraded(kept, tmp_path, script) as rig:
        named = [(each.who, each.user_id) for each in await owed_notices(rig)]
        assert named == [("Ada", ADA.id), ("Bo", BO.id), ("", None)]
        await privacy.forget(rig.host, BO.id)
        assert [each.who for each in await owed_notices(rig)] == ["Ada", ERASED, ""]


@each_format
async def test_each_problem_is_worded_as_before_and_is_not_listed_twice(kept, tmp_path):
    script = "".join(
        f"INSERT INTO problems (guild_id, match_id, at, cause) VALUES ({GUILD}, 0, 0, {quoted(sentence)});"
        for sentence in ("Something that no release said.", *SENTENCES)
    )
    async with upgraded(kept, tmp_path, script) as rig, rig.db.read() as session:
        causes = [problem.cause for problem in reversed(await guilds.problems(session, GUILD))]
        stored = [cause for (cause,) in await session.all("SELECT cause FROM problems ORDER BY id")]
    assert causes == [Cause("other"), *SENTENCES.values()]
    assert [faults.explain(cause) for cause in causes[1:]] == list(SENTENCES)
    assert stored == [cause.stored() for cause in causes], "a repeat is found by its text"


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("Discord answered 403, code 50013", Cause("refused", status=403, code=50013)),
        ("ValueError", Cause("post_dropped")),
    ],
)
async def test_a_bulletin_that_failed_under_layout_10_keeps_its_cause(tmp_path, error, cause):
    sentence = quoted(f"A post in <#{CHANNEL}> failed. {error}. Check the bot's role and the channel.")
    script = f"INSERT INTO problems (guild_id, match_id, at, cause) VALUES ({GUILD}, 0, 0, {sentence});"
    async with upgraded(FORMATS[1], tmp_path, script) as rig, rig.db.read() as session:
        assert [problem.cause for problem in await guilds.problems(session, GUILD)] == [cause]


async def test_a_held_post_keeps_its_cause(tmp_path):
    sentence, cause = next(iter(SENTENCES.items()))
    script = f"UPDATE outbox SET held_since = 5, held_by = {quoted(sentence)} WHERE match_id = {LOBBY};"
    async with upgraded(FORMATS[2], tmp_path, script) as rig, rig.db.read() as session:
        assert set(await outbox.holds(session, GUILD)) == {(5, cause, LOBBY)}


@each_format
async def test_an_ended_matchs_snapshot_is_compressed_once(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        async with rig.db.read() as session:
            snapshot = await session.value("SELECT snapshot FROM matches WHERE id = ?", FINISHED)
        assert json.decode(zlib.decompress(snapshot))["seed"] == (await load(rig.host, FINISHED)).runner.seed


@each_format
@pytest.mark.parametrize(("limit", "counted"), [("null", 0), (5, 4)])
async def test_misses_from_before_a_match_had_a_limit_do_not_count(kept, tmp_path, limit, counted):
    script = edit("matches", "match", LIVE, {"most_misses": limit, "seats[1].misses_in_all": 4})
    async with upgraded(kept, tmp_path, script) as rig:
        assert (await rig.match(LIVE)).seats[1].misses_in_all == counted


@each_format
async def test_a_lobbys_creator_has_been_silent_since_its_last_change(kept, tmp_path):
    async with upgraded(kept, tmp_path) as rig:
        lobby = await rig.match(LOBBY)
    silent_since = lobby_terms.anyone_may_start_at(lobby) - lobby_terms.CREATORS_SILENCE
    assert silent_since == lobby.deadline - LOBBY_LIFE
