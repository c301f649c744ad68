-- A person's open matches are found without reading their past ones.
ALTER TABLE members ADD COLUMN ended INTEGER NOT NULL DEFAULT 0;
UPDATE members SET ended = 1 WHERE match_id NOT IN (SELECT id FROM matches INDEXED BY matches_by_guild WHERE open);
CREATE INDEX members_of_open_matches ON members (user_id, match_id, seated) WHERE NOT ended;

-- The ended matches and closed lobbies that the sweep has yet to put away, and the match time at which it may.
CREATE TABLE unpacked (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    due_at   REAL NOT NULL DEFAULT 0
);
INSERT INTO unpacked (match_id) SELECT id FROM matches INDEXED BY matches_by_guild
    WHERE NOT open AND NOT EXISTS (SELECT 1 FROM archives WHERE match_id = id);

-- The next three tables hold running totals. Where a row is missing, it is worked out from the history.
CREATE TABLE ladder_totals (
    player_id INTEGER NOT NULL REFERENCES ladder_players ON DELETE CASCADE,
    game      TEXT NOT NULL,
    totals    BLOB NOT NULL,
    PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

CREATE TABLE puzzle_streaks (
    user_id INTEGER PRIMARY KEY,
    day     INTEGER NOT NULL,  -- the last that they solved
    present INTEGER NOT NULL,
    longest INTEGER NOT NULL,
    solved  INTEGER NOT NULL
);

CREATE TABLE own_levels (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    number  INTEGER NOT NULL,
    reason  TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;

-- Triggers keep these sums, since a result also goes when its match is erased with its server.
CREATE TABLE computer_totals (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    level    TEXT NOT NULL,
    wins     INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, level)
) WITHOUT ROWID;
INSERT INTO computer_totals
    SELECT user_id, guild_id, game, level, sum(won), count(*) FROM computer_results GROUP BY 1, 2, 3, 4;

CREATE TRIGGER computer_result_added AFTER INSERT ON computer_results BEGIN
    INSERT INTO computer_totals VALUES (new.user_id, new.guild_id, new.game, new.level, new.won, 1)
        ON CONFLICT DO UPDATE SET wins = wins + new.won, games = games + 1;
END;

CREATE TRIGGER computer_result_removed AFTER DELETE ON computer_results BEGIN
    UPDATE computer_totals SET wins = wins - old.won, games = games - 1
        WHERE (user_id, guild_id, game, level) = (old.user_id, old.guild_id, old.game, old.level);
    DELETE FROM computer_totals WHERE user_id = old.user_id AND games = 0;
    DELETE FROM own_levels WHERE user_id = old.user_id AND game = old.game;
END;

-- A puzzle that nobody has seen yet. It is NULL if none can be made for that day with that content.
CREATE TABLE puzzle_drafts (
    day     INTEGER PRIMARY KEY,
    game    TEXT NOT NULL,
    content TEXT NOT NULL,  -- a digest
    puzzle  BLOB
);
