DROP TABLE outbox, departures, rated_pairings, standings, outages, heartbeat, blocks;
DROP INDEX idempotency_keys_by_age, sessions_by_end;
ALTER TABLE games
    DROP COLUMN rated, DROP COLUMN unseen, DROP COLUMN rematch_id,
    DROP COLUMN host_rating_change, DROP COLUMN visitor_rating_change,
    DROP COLUMN deadline, DROP COLUMN credited_to, DROP COLUMN warned, DROP COLUMN check_at;
ALTER TABLE sessions DROP COLUMN push_token, DROP COLUMN platform, DROP COLUMN locale;
UPDATE players SET kind = 'guest' WHERE kind = 'deleted';
ALTER TABLE players
    DROP COLUMN recovery_hash,
    DROP CONSTRAINT known_kind,
    ADD CONSTRAINT known_kind CHECK (kind IN ('guest', 'account'));
