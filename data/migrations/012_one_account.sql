-- A person's name is kept in memberships alone.
INSERT OR IGNORE INTO memberships
SELECT user_id, guild_id, name, '', 0, 0, 0 FROM ladder_players WHERE user_id IS NOT NULL;
ALTER TABLE ladder_players DROP COLUMN name;

-- Set when a player is erased: the id of the last result that there then was.
ALTER TABLE ladder_players ADD COLUMN erased_after INTEGER;

-- A match's changes of rating are read from the ladder.
UPDATE matches SET match = CAST(json_remove(CAST(match AS TEXT), '$.ratings') AS BLOB) WHERE NOT open;

-- Where a seat came at the table, if a takeover made that differ from its rank among those who started.
ALTER TABLE ladder_seats ADD COLUMN place INTEGER;

-- Whoever finished a match in a seat that they took over. It is unrated for them.
CREATE TABLE ladder_successors (
    player_id INTEGER NOT NULL REFERENCES ladder_players,
    result_id INTEGER NOT NULL REFERENCES ladder_results ON DELETE CASCADE,
    place     INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    PRIMARY KEY (player_id, result_id)
) WITHOUT ROWID;
CREATE INDEX ladder_successors_by_result ON ladder_successors (result_id);

CREATE TEMP TABLE taken AS
SELECT result.id AS result_id, result.guild_id, json_extract(seat.value, '$.user_id') AS user_id,
       json_extract(seat.value, '$.name') AS name, CAST(match AS TEXT) AS match, seat.key AS seat
FROM ladder_results AS result JOIN matches ON matches.id = result.match_id,
     json_each(CAST(match AS TEXT), '$.seats') AS seat
WHERE json_extract(seat.value, '$.taken_at') IS NOT NULL AND json_extract(seat.value, '$.user_id') IS NOT NULL
  AND json_extract(seat.value, '$.standing') = 'playing';
INSERT OR IGNORE INTO memberships SELECT user_id, guild_id, name, '', 0, 0, 0 FROM taken;
INSERT OR IGNORE INTO ladder_players (guild_id, user_id) SELECT guild_id, user_id FROM taken;
INSERT INTO ladder_successors
SELECT player.id, result_id, json_extract(match, '$.outcome.ranks[' || seat || ']'),
       json_extract(match, '$.outcome.scores[' || seat || ']')
FROM taken JOIN ladder_players AS player USING (guild_id, user_id);
UPDATE ladder_seats SET place = (
    SELECT json_extract(match, '$.outcome.ranks[' || (
        SELECT count(*) FROM ladder_seats AS earlier
        WHERE earlier.result_id = ladder_seats.result_id AND earlier.id < ladder_seats.id) || ']')
    FROM taken WHERE taken.result_id = ladder_seats.result_id)
WHERE result_id IN (SELECT result_id FROM taken);
DROP TABLE taken;

-- The skill that a player's rivals were rated against, kept when that player's wins are voided.
CREATE TABLE ladder_pins (
    ladder_id INTEGER NOT NULL REFERENCES ladders ON DELETE CASCADE,
    result_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    mu        INTEGER NOT NULL,
    sigma     INTEGER NOT NULL,
    PRIMARY KEY (ladder_id, result_id, player_id)
) WITHOUT ROWID;

-- A game that a player left no longer counts towards `contested`.
UPDATE ladder_standings
SET by_rating = by_rating - (1 << 62), by_wins = by_wins - (1 << 62), by_best = by_best - (1 << 62)
WHERE contested < 3;
UPDATE ladder_standings SET contested = (
    SELECT count(*) FROM ladder_steps AS step
    JOIN ladder_seats AS own ON (own.player_id, own.result_id) = (step.player_id, step.result_id)
    WHERE (step.ladder_id, step.player_id) = (ladder_standings.ladder_id, ladder_standings.player_id)
      AND NOT own.abandoned AND EXISTS (
        SELECT 1 FROM ladder_seats AS rival
        WHERE rival.result_id = step.result_id AND rival.player_id != step.player_id AND NOT rival.abandoned));
UPDATE ladder_standings
SET by_rating = by_rating + (1 << 62), by_wins = by_wins + (1 << 62), by_best = by_best + (1 << 62)
WHERE contested < 3;

-- A tournament that has been drawn keeps the scoring that it began with.
UPDATE tournaments SET tournament = CAST(json_set(CAST(tournament AS TEXT), '$.lenient', json('true')) AS BLOB)
WHERE json_array_length(CAST(tournament AS TEXT), '$.tables');

-- One-way marks for those who erased their tries at a puzzle, kept until its day is over.
CREATE TABLE puzzle_marks (
    day  INTEGER NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

-- The last warning is now part of the notice of the miss.
DELETE FROM outbox WHERE json_extract(CAST(letter AS TEXT), '$.news') = 'last_warning';
