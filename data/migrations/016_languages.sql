-- The locale of a person's Discord, as of their last interaction. No row means en-US.
CREATE TABLE locales (
    user_id INTEGER PRIMARY KEY,
    locale  TEXT NOT NULL
);

-- A lobby's picture is sent again only when the server's language has changed.
ALTER TABLE places ADD COLUMN card_language TEXT NOT NULL DEFAULT 'en';
