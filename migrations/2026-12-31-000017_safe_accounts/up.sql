-- A void identity signs nobody in. Its row stays, so that signing in with it makes no new player.
ALTER TABLE identities
    ADD COLUMN voided_at timestamptz,
    DROP CONSTRAINT identities_player_id_provider_key;
CREATE UNIQUE INDEX identities_one_per_provider ON identities (player_id, provider) WHERE voided_at IS NULL;
CREATE INDEX identities_by_player ON identities (player_id);

ALTER TABLE sessions
    -- True from the suspension that ended the session until that suspension is lifted.
    ADD COLUMN is_suspended boolean NOT NULL DEFAULT false,
    -- For a guest's session that replaced a suspended one: the id that the guest's refresh tokens hold.
    ADD COLUMN refresh_id   uuid,
    -- The provider whose identity signed it in, if any. Unlinking that identity ends it.
    ADD COLUMN provider     text;
-- It is not known which of the older sessions an identity signed in, so unlinking any identity ends them.
UPDATE sessions SET provider = 'any provider' WHERE player_id IN (SELECT player_id FROM identities);
CREATE INDEX sessions_by_refresh_id ON sessions (refresh_id) WHERE refresh_id IS NOT NULL;
UPDATE sessions SET is_suspended = true
WHERE ended_at IS NOT NULL AND player_id IN (SELECT id FROM players WHERE suspended);

-- Keyed hashes of the last network addresses from which the player proved who they are, newest first.
ALTER TABLE players ADD COLUMN known_addresses bigint[] NOT NULL DEFAULT '{}';

-- The usernames of deleted players, which nobody may take yet. Only a SHA-256 of each key is kept.
CREATE TABLE retired_names (
    key_hash   bytea PRIMARY KEY,
    retired_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX retired_names_by_age ON retired_names (retired_at);
