-- A player who has no name of their own to show gets a code from data/name_codes.py, in place of English.
UPDATE memberships SET name = char(1) || 'erased'
WHERE name = 'A former player' AND username = ''
  AND CAST(user_id AS TEXT) IN (SELECT subject FROM appointments WHERE topic = 'erasure');

CREATE TEMP TABLE computers (words TEXT, code TEXT);
INSERT INTO computers VALUES
    ('Bramblebot', char(1) || 'computer1'), ('Fernbot', char(1) || 'computer2'),
    ('Thistlebot', char(1) || 'computer3'), ('Mossbot', char(1) || 'computer4'),
    ('Emberbot', char(1) || 'computer5');
CREATE TEMP TABLE stand_ins (words TEXT, code TEXT);
INSERT INTO stand_ins VALUES ('A former player', char(1) || 'erased'), ('A removed player', char(1) || 'banned');

-- For these members the words can only have been a stand-in. Anyone else with an id is really called so.
CREATE TEMP TABLE hidden AS
SELECT guild_id, user_id, words, code FROM memberships JOIN stand_ins ON words != name;

CREATE TEMP TABLE seats AS
SELECT matches.id AS match_id, guild_id, seat.key AS number, seat.value AS seat,
       json_extract(seat.value, '$.name') AS name,
       coalesce(json_extract(seat.value, '$.user_id'), json_extract(seat.value, '$.left_by')) AS holder,
       json_extract(seat.value, '$.starter.name') AS starter_name,
       json_extract(seat.value, '$.starter.id') AS starter
FROM matches, json_each(CAST(match AS TEXT), '$.seats') AS seat;
CREATE INDEX temp.seats_by_match ON seats (match_id, number);
CREATE INDEX temp.hidden_by_user ON hidden (guild_id, user_id);

-- A notice that names someone carries their id, so that erasing them finds it. If the id of an old one
-- cannot be told from its seat, it loses the name.
CREATE TEMP TABLE notices AS
SELECT id, guild_id, who, coalesce(user_id, (
    SELECT iif(name = who AND holder NOT NULL, holder, iif(starter_name = who, starter, NULL))
    FROM seats WHERE (seats.match_id, number) = (notice.match_id, notice.seat))) AS user_id
FROM (SELECT id, guild_id, match_id, json_extract(CAST(letter AS TEXT), '$.who') AS who,
             json_extract(CAST(letter AS TEXT), '$.user_id') AS user_id,
             json_extract(CAST(letter AS TEXT), '$.seat') AS seat
      FROM outbox) AS notice
WHERE who != '';
UPDATE outbox SET letter = CAST(json_set(CAST(letter AS TEXT), '$.user_id', notices.user_id, '$.who', iif(
    notices.user_id IS NULL,
    coalesce((SELECT code FROM stand_ins WHERE words = who), ''),
    coalesce((SELECT code FROM hidden
              WHERE (hidden.guild_id, hidden.user_id, words) = (notices.guild_id, notices.user_id, who)), who)
)) AS BLOB)
FROM notices WHERE notices.id = outbox.id;

UPDATE seats SET seat = json_replace(seat,
    '$.name', coalesce(CASE
        WHEN json_extract(seat, '$.level') NOT NULL THEN (SELECT code FROM computers WHERE words = name)
        WHEN holder IS NULL THEN (
            SELECT code FROM stand_ins WHERE words = name AND coalesce(json_extract(seat, '$.username'), '') = '')
        ELSE (SELECT code FROM hidden WHERE (hidden.guild_id, user_id, words) = (seats.guild_id, holder, name))
    END, name),
    '$.starter.name', coalesce(
        (SELECT code FROM hidden WHERE (hidden.guild_id, user_id, words) = (seats.guild_id, starter, starter_name)),
        starter_name));

-- Every match now limits a player's misses in all. One that began without that limit counts from here.
UPDATE seats SET seat = json_replace(seat, '$.misses_in_all', 0)
WHERE match_id IN (SELECT id FROM matches WHERE json_extract(CAST(match AS TEXT), '$.most_misses') IS NULL);

-- In a lobby from before presses were noted, each person's last press is taken to be the lobby's last change,
-- which was 48 hours before its deadline.
UPDATE seats
SET seat = json_set(seat, '$.pressed_at', json_extract(CAST(match AS TEXT), '$.deadline') - 48 * 3600)
FROM matches
WHERE matches.id = match_id AND open AND snapshot IS NULL AND holder NOT NULL
  AND coalesce(json_extract(seat, '$.pressed_at'), 0) = 0;

UPDATE matches SET match = CAST(json_set(json_remove(CAST(match AS TEXT), '$.most_misses'), '$.seats', json((
    SELECT json_group_array(json(seat))
    FROM (SELECT seat FROM seats WHERE match_id = matches.id ORDER BY number)))) AS BLOB);

-- An ended match's snapshot is always compressed, and then begins with "x". JSON never does.
UPDATE matches SET snapshot = zlib_compress(CAST(snapshot AS BLOB))
WHERE NOT open AND snapshot NOT NULL AND hex(substr(snapshot, 1, 1)) != '78';

-- The cause of a problem or of a held post is a value from data/causes.py, in place of a sentence.
CREATE TEMP TABLE permissions (words TEXT, name TEXT);
INSERT INTO permissions VALUES
    ('View Channel', 'view_channel'), ('Send Messages', 'send_messages'),
    ('Send Messages in Threads', 'send_messages_in_threads'), ('Create Public Threads', 'create_public_threads'),
    ('Attach Files', 'attach_files'), ('Embed Links', 'embed_links'),
    ('Read Message History', 'read_message_history');
CREATE TEMP TABLE causes AS
SELECT sentence, CASE
    WHEN sentence LIKE 'The bot lacks one of %' THEN json_object('kind', 'permission', 'channel_id', channel_id)
    WHEN sentence LIKE 'The bot lacks %' THEN json_object(
        'kind', 'permission', 'channel_id', channel_id, 'permissions', json((
            SELECT json_group_array(name) FROM permissions
            WHERE instr(sentence, words || ',') OR instr(sentence, words || ' and ')
               OR instr(sentence, words || ' in <#'))))
    WHEN sentence LIKE '%Discord answered %, code %' THEN json_object(
        'kind', 'refused',
        'status', CAST(substr(sentence, instr(sentence, 'answered ') + length('answered ')) AS INTEGER),
        'code', CAST(substr(sentence, instr(sentence, ', code ') + length(', code ')) AS INTEGER))
    WHEN sentence LIKE 'AutoMod blocks %' THEN json_object('kind', 'automod', 'channel_id', channel_id)
    ELSE json_object('kind', CASE
        WHEN sentence LIKE 'Its channel is gone.%' THEN 'channel_gone'
        WHEN sentence LIKE 'No thread can be kept open %' THEN 'no_thread'
        WHEN sentence LIKE 'Its game cannot be loaded.%' THEN 'unplayable'
        WHEN sentence LIKE 'Discord has quarantined %' THEN 'quarantined'
        WHEN sentence LIKE 'A post could not be sent.%' OR sentence LIKE 'A post in % failed.%' THEN 'post_dropped'
        WHEN sentence LIKE 'A press failed.%' THEN 'press_failed'
        WHEN sentence LIKE 'It could not be moved on.%' THEN 'match_stuck'
        ELSE 'other' END)
    END AS facts
FROM (SELECT sentence, CAST(substr(sentence, instr(sentence, '<#') + 2) AS INTEGER) AS channel_id
      FROM (SELECT cause AS sentence FROM problems UNION SELECT held_by FROM outbox WHERE held_by NOT NULL));
UPDATE problems SET cause = facts FROM causes WHERE sentence = cause;
UPDATE outbox SET held_by = facts FROM causes WHERE sentence = held_by;

DROP TABLE temp.computers;
DROP TABLE temp.stand_ins;
DROP TABLE temp.hidden;
DROP TABLE temp.seats;
DROP TABLE temp.notices;
DROP TABLE temp.permissions;
DROP TABLE temp.causes;
