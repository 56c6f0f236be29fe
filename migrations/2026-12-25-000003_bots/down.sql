ALTER TABLE games DROP COLUMN bot_version;
-- It fails, and changes nothing, if a bot has played.
DELETE FROM players WHERE kind = 'bot';
ALTER TABLE players
    DROP CONSTRAINT known_kind,
    ADD CONSTRAINT known_kind CHECK (kind IN ('guest', 'account', 'deleted'));
