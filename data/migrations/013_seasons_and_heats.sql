-- A season's name is only what an organiser typed. The bot words any other from its month or its number.
-- `repeat` is 2 for the second season that would have the same name, and so on.
ALTER TABLE ladder_seasons ADD COLUMN year INTEGER;
ALTER TABLE ladder_seasons ADD COLUMN month INTEGER;
ALTER TABLE ladder_seasons ADD COLUMN repeat INTEGER NOT NULL DEFAULT 1;

-- The two names that the bot could have given each season. A monthly one was named for a week after it began.
CREATE TEMP TABLE given AS
WITH dated AS (
    SELECT guild_id, number, name,
           CAST(strftime('%Y', started_at, 'unixepoch', '+7 days') AS INTEGER) AS year,
           CAST(strftime('%m', started_at, 'unixepoch', '+7 days') AS INTEGER) AS month
    FROM ladder_seasons),
named AS (
    SELECT guild_id, number, name, NULL AS year, NULL AS month, 'Season ' || number AS ours FROM dated
    UNION ALL
    SELECT *, json_extract(
        json_array('January', 'February', 'March', 'April', 'May', 'June', 'July', 'August', 'September',
                   'October', 'November', 'December'), '$[' || (month - 1) || ']') || ' ' || year
    FROM dated)
SELECT *, max(1, CAST(substr(name, length(ours) + 3) AS INTEGER)) AS repeat FROM named;
UPDATE ladder_seasons SET name = '', year = given.year, month = given.month, repeat = given.repeat
FROM given
WHERE (given.guild_id, given.number) = (ladder_seasons.guild_id, ladder_seasons.number)
  AND given.name = ours || iif(given.repeat > 1, ' (' || given.repeat || ')', '');
DROP TABLE given;

-- A table's title, such as "Cup, January 2026 · Heat 2", becomes the tournament's name, its month and the heat.
CREATE TEMP TABLE held AS
SELECT id, json_extract(plan, '$.name') AS name,
       date(json_extract(plan, '$.league.first_start'), 'unixepoch', 'start of month',
            json_extract(plan, '$.league.month') || ' months') AS month
FROM (SELECT id, CAST(tournament AS TEXT) AS plan FROM tournaments);
UPDATE matches SET match = CAST(json_set(
    CAST(match AS TEXT),
    '$.table_rules.event.title', held.name,
    -- The title ends in the heat's one digit, or in the "l" of "Final", which casts to the final's number, 0.
    '$.table_rules.event.heat',
        CAST(substr(json_extract(CAST(match AS TEXT), '$.table_rules.event.title'), -1) AS INTEGER),
    '$.table_rules.event.month', json(iif(held.month IS NULL, NULL, json_array(
        CAST(strftime('%Y', held.month) AS INTEGER), CAST(strftime('%m', held.month) AS INTEGER))))
) AS BLOB)
FROM held WHERE held.id = CAST(json_extract(CAST(match AS TEXT), '$.table_rules.event.subject') AS INTEGER);
DROP TABLE held;
