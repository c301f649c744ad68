-- Every due_at and removed_at is now match time, unless an appointment says that it is for a date.
CREATE TEMP TABLE clock AS SELECT coalesce((SELECT value FROM meta WHERE key = 'downtime'), 0) AS downtime;
UPDATE guilds SET removed_at = removed_at - (SELECT downtime FROM clock);
INSERT INTO meta SELECT 'downtime_shown', downtime FROM clock;

-- Set on an appointment for a date: due_at is then Unix time, and this is the Unix time at which it was made.
ALTER TABLE appointments ADD COLUMN dated_at REAL;
UPDATE appointments SET dated_at = 0 WHERE topic IN ('season', 'puzzle');
UPDATE appointments SET due_at = 0 WHERE dated_at IS NULL;
DROP INDEX appointments_by_due;

UPDATE tournaments SET tournament = CAST(json_set(
    CAST(tournament AS TEXT),
    '$.closes_at', json_extract(CAST(tournament AS TEXT), '$.starts_at') - (SELECT downtime FROM clock),
    '$.tables', json((
        SELECT json_group_array(json_set(
            value, '$.opened_at', max(0, json_extract(value, '$.opened_at') - (SELECT downtime FROM clock))))
        FROM json_each(CAST(tournament AS TEXT), '$.tables')))
) AS BLOB) WHERE open;

-- Whether they had Manage Server when they last used the bot there.
ALTER TABLE memberships ADD COLUMN admin INTEGER NOT NULL DEFAULT 0;

-- How long the bot was down on each day, counted from 1970 in UTC.
CREATE TABLE outages (
    day     INTEGER PRIMARY KEY,
    seconds REAL NOT NULL
);

-- A bulletin now only says where its message is. What it is owed is in the outbox, like a match's letters.
ALTER TABLE bulletins RENAME TO old_bulletins;
CREATE TABLE bulletins (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    topic      TEXT NOT NULL,
    subject    TEXT NOT NULL,
    upkeep     TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    user_id    INTEGER,
    message_id INTEGER,
    created_at REAL NOT NULL,
    shown      TEXT NOT NULL DEFAULT '',
    shown_at   REAL NOT NULL DEFAULT 0,
    nameless   INTEGER NOT NULL DEFAULT 0,
    moves      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, topic, subject)
);
INSERT INTO sqlite_sequence SELECT 'bulletins', seq FROM sqlite_sequence WHERE name = 'old_bulletins';
INSERT INTO bulletins (id, guild_id, topic, subject, upkeep, channel_id, message_id, created_at)
SELECT id, guild_id, topic, subject, CASE
    WHEN topic = 'puzzle' THEN 'watched'
    WHEN topic = 'tournament' AND CAST(subject AS INTEGER) IN (SELECT id FROM tournaments WHERE open) THEN 'watched'
    WHEN topic = 'leaderboard' THEN 'live'
    WHEN topic IN ('tournament', 'champion', 'podium') THEN 'corrected'
    ELSE 'once' END, channel_id, message_id, created_at
FROM old_bulletins;

ALTER TABLE outbox RENAME TO old_outbox;
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    format      INTEGER NOT NULL,
    match_id    INTEGER REFERENCES matches ON DELETE CASCADE,
    bulletin_id INTEGER REFERENCES bulletins ON DELETE CASCADE,
    guild_id    INTEGER NOT NULL,
    lane        INTEGER NOT NULL,
    slot        TEXT,
    letter      BLOB NOT NULL,
    created_at  REAL NOT NULL,  -- Unix time, to compare with the dates of Discord's messages
    due_at      REAL NOT NULL,
    attempts    INTEGER NOT NULL DEFAULT 0,
    held_since  REAL,           -- these two are set while it waits for a person to mend something
    held_by     TEXT,
    UNIQUE (match_id, slot),
    CHECK ((match_id IS NULL) != (bulletin_id IS NULL))
);
INSERT INTO sqlite_sequence SELECT 'outbox', seq FROM sqlite_sequence WHERE name = 'old_outbox';
INSERT INTO outbox (id, format, match_id, guild_id, lane, slot, letter, created_at, due_at, attempts)
SELECT id, format, match_id, guild_id, lane, slot, letter, created_at, iif(lane = -2, due_at, 0), attempts
FROM old_outbox;
INSERT INTO outbox (format, bulletin_id, guild_id, lane, slot, letter, created_at, due_at, attempts)
SELECT 1, id, guild_id, 0, 'Update:0', CAST('{"type":"Update"}' AS BLOB),
       coalesce((SELECT value FROM meta WHERE key = 'alive_at'), 0), 0, attempts
FROM old_bulletins AS old JOIN bulletins USING (id, guild_id)
WHERE due_at IS NOT NULL OR upkeep IN ('watched', 'live');
DROP TABLE old_outbox;
DROP TABLE old_bulletins;
CREATE INDEX outbox_by_due ON outbox (due_at);
CREATE UNIQUE INDEX outbox_by_bulletin ON outbox (bulletin_id, slot) WHERE bulletin_id IS NOT NULL;
DROP TABLE clock;
