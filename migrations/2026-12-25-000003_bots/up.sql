-- A bot is a player whose name nobody can register, since it has a space. Its id is its level.
ALTER TABLE players
    DROP CONSTRAINT known_kind,
    ADD CONSTRAINT known_kind CHECK (kind IN ('guest', 'account', 'deleted', 'bot'));
INSERT INTO players (id, kind, username, username_key) VALUES
    ('00000000-0000-4000-8000-000000000001', 'bot', 'Easy bot', 'easy bot'),
    ('00000000-0000-4000-8000-000000000002', 'bot', 'Medium bot', 'medium bot'),
    ('00000000-0000-4000-8000-000000000003', 'bot', 'Hard bot', 'hard bot');

-- The version of the bot that the game began with, which its record names.
ALTER TABLE games ADD COLUMN bot_version smallint;
