"""What was stored with a clock and an outbox of its own goes on, on time, under those that matches have."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from unittest.mock import patch

from msgspec import json

from tests.bot.flows.mishaps import public, restarted_after, sql
from tests.bot.harness import HOUR, labels, open_club, text
from tests.bot.host.rig import CHANNEL, DAY, GUILD

KEPT = Path(__file__).parent / "format-2" / "database.sqlite"
STOPPED_AT = 1_767_225_600 - HOUR
"""An hour before simcord's clock begins."""
DOWNTIME, GONE = 5 * DAY, 950
STANDING = {"tournament": ("3", 7001), "leaderboard": ("", 7002)}


def write_as_the_second_release(path, marked_at):
    """A bot that has been down for five days in all, with two hours of a sign-up left."""
    with closing(sqlite3.connect(shutil.copy(KEPT, path))) as db, db:
        (stored,) = db.execute("SELECT tournament FROM tournaments WHERE id = 2").fetchone()
        terms = {"id": 3, "name": "Shield", "status": "sign_up", "league": None}
        sign_up = json.decode(stored) | terms | {"opens_at": 0.0, "starts_at": STOPPED_AT + 2 * HOUR}
        db.execute("UPDATE meta SET value = ? WHERE key = 'alive_at'", [STOPPED_AT])
        db.execute("UPDATE meta SET value = ? WHERE key = 'downtime'", [DOWNTIME])
        db.execute("DELETE FROM outbox WHERE match_id != 2")
        db.execute("INSERT INTO tournaments VALUES (3, ?, 1, NULL, ?)", [GUILD, json.encode(sign_up)])
        db.execute(
            "INSERT INTO appointments VALUES (NULL, ?, 'tournament', '3', ?)", [GUILD, sign_up["starts_at"]]
        )
        db.execute("UPDATE guilds SET removed_at = ?", [marked_at])
        db.execute("INSERT INTO guilds VALUES (?, '{}', ?)", [GONE, STOPPED_AT - 28 * DAY])
        db.execute("INSERT INTO ladder_seasons VALUES (?, 2, 'Spring', ?)", [GUILD, STOPPED_AT])
        bulletin = "INSERT INTO bulletins VALUES (NULL, ?, ?, ?, ?, ?, 1, ?, ?, ?)"
        for topic, (subject, message_id) in STANDING.items():
            db.execute(bulletin, [GUILD, topic, subject, CHANNEL, message_id, STOPPED_AT, None, 0])
        db.execute(bulletin, [GUILD, "podium", "1", CHANNEL, None, STOPPED_AT, STOPPED_AT + HOUR, 7])


@asynccontextmanager
async def upgraded(tmp_path, marked_at=None):
    """Discord is set up as the old release left it, and then the bot starts on that release's file."""
    async with open_club(path := tmp_path / "test.db", guild_id=GUILD, channel_id=CHANNEL) as club:
        backend = club.env.backend
        for _, message_id in STANDING.values():
            with patch.object(backend, "snowflake", lambda message_id=message_id: message_id):
                backend.create_message(CHANNEL, backend.bot_user.id, "As it was")
        club.fail("GET", f"/guilds/{GONE}", 10004, 404, times=None)
        async with restarted_after(club, lambda: write_as_the_second_release(path, marked_at)):
            yield club


async def test_posts_that_stood_are_edited_those_owed_are_sent_and_a_wrong_mark_erases_nothing(tmp_path):
    async with upgraded(tmp_path, marked_at=STOPPED_AT - 40 * DAY) as club:
        assert sql(club, "SELECT id FROM guilds WHERE removed_at IS NOT NULL") == [(GONE,)]
        assert len(sql(club, "SELECT id FROM matches")) == 9
        for words, message_id in (("Shield", 7001), ("(live)", 7002)):
            assert [each.id for each in public(club.channel, words)] == [message_id]
        for words in ("Season 1 is over", "## 🏆 Cup, January 2026"):
            assert len(public(club.channel, words)) == 1, words
        assert any("Join" in labels(each) for each in public(club.channel)), "the lobby's card was owed"
        assert not sql(club, "SELECT * FROM outbox WHERE attempts")


async def test_a_sign_up_and_a_removal_have_the_time_left_that_they_had(tmp_path):
    async with upgraded(tmp_path) as club:
        (post,) = public(club.channel, "Shield")
        assert f"It starts <t:{STOPPED_AT + 3 * HOUR}:R>" in text(post)
        await club.env.advance_time(2 * HOUR - 60)
        assert "You are in" in text(await club.player("Gus").click(post, custom_id="1:signup:3"))
        await club.env.advance_time(120)
        assert "Sign up" not in labels(club.fresh(post))
        await club.env.advance_time(DAY)
        assert sql(club, "SELECT 1 FROM guilds WHERE id = ?", GONE)
        await club.env.advance_time(2 * DAY)
        assert sql(club, "SELECT id FROM guilds") == [(GUILD,)]
