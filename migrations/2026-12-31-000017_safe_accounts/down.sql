DROP TABLE retired_names;
ALTER TABLE players DROP COLUMN known_addresses;
ALTER TABLE sessions DROP COLUMN is_suspended, DROP COLUMN refresh_id, DROP COLUMN provider;
DELETE FROM identities WHERE voided_at IS NOT NULL;
DROP INDEX identities_by_player;
ALTER TABLE identities DROP COLUMN voided_at, ADD UNIQUE (player_id, provider);
