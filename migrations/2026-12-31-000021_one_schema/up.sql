-- Two schemas never serve at once any more, so all that let version 0.1 run beside a later one can go.

DROP FUNCTION note_first_release, count_rated_result CASCADE;
ALTER TABLE heartbeat DROP COLUMN beats, DROP COLUMN first_release_beat_at;

-- The server deletes a player's data itself.
DROP FUNCTION forget_names, forget_external_id, forget_reports, forget_identities, end_shares, forget_wishes,
    forget_other_standings, count_new_player CASCADE;

-- One table of standings for all rule sets.
DROP VIEW all_standings;
DROP INDEX standings_by_score;
ALTER TABLE standings
    ADD COLUMN rules text NOT NULL DEFAULT 'classic',
    DROP CONSTRAINT standings_pkey,
    ADD PRIMARY KEY (player_id, rules);
INSERT INTO standings (player_id, rules, wins, losses, shots, hits, rated_games, rated_wins, rated_losses, real_games,
    rating, deviation, volatility, rated_at)
SELECT player_id, rules, wins, losses, shots, hits, rated_games, rated_wins, rated_losses, real_games,
    rating, deviation, volatility, rated_at
FROM other_standings;
DROP TABLE other_standings;
CREATE INDEX standings_by_score ON standings (rules, score, player_id) WHERE rated_at IS NOT NULL;

-- An account with no password has no hash. A player whom the team manages has no recovery code.
ALTER TABLE players DROP CONSTRAINT accounts_have_passwords;
UPDATE players SET password_hash = NULL WHERE password_hash = '';
UPDATE players SET recovery_hash = NULL WHERE external_id IS NOT NULL AND recovery_hash IS NOT NULL;
ALTER TABLE players ADD CONSTRAINT only_accounts_have_passwords CHECK (kind = 'account' OR password_hash IS NULL);

-- Version 0.1 kept no hash of the request, so its keys go with any request until they expire.
UPDATE idempotency_keys SET request = 'any request' WHERE request IS NULL;
ALTER TABLE idempotency_keys ALTER COLUMN request SET NOT NULL;

-- No trigger fires for these updates, so a game that is damaged does not stop the upgrade.
DROP FUNCTION refuse_illegal_game, is_placement_under CASCADE;
UPDATE games SET origin = 'arranged', tag = nullif(tag, '') WHERE tag IS NOT NULL;
-- The game in which the players go on: a finished game's rematch, or the match of a wait that ended as `matched`.
ALTER TABLE games RENAME COLUMN rematch_id TO next_game_id;
UPDATE games SET end_reason = 'matched' WHERE status = 'cancelled' AND next_game_id IS NOT NULL;

ALTER TABLE rule_sets
    -- A classic placement has 33 bytes. Under other rules it ends with one more for each ship.
    ADD COLUMN placement_bytes   integer,
    ADD COLUMN first_bot_version smallint NOT NULL DEFAULT 2;
UPDATE rule_sets SET placement_bytes = 33 + ships;
INSERT INTO rule_sets SELECT 'classic', 10, 20, cells, board, 33, 1 FROM rule_sets WHERE name = 'five_ships';
ALTER TABLE rule_sets ALTER COLUMN placement_bytes SET NOT NULL, ALTER COLUMN first_bot_version DROP DEFAULT;

CREATE FUNCTION is_placement_under(rule_sets, bytea) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT length($2) = $1.placement_bytes
        AND bit_count(substr($2, 1, 16)) = $1.ship_cells
        AND bit_count(('x' || encode(substr($2, 1, 16), 'hex'))::bit(128) & $1.board) = $1.ship_cells
$$;

-- The rules that a game's row must keep. They are a trigger, which a session compiles once, because
-- PostgreSQL parses every CHECK again for each statement. As in a CHECK, what is null passes.
CREATE FUNCTION refuse_illegal_game() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    rule_set rule_sets;
BEGIN
    SELECT * INTO rule_set FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        FOUND AND NEW.origin IN ('invite', 'challenge', 'matchmaking', 'arranged', 'bot', 'rematch')
        AND (NEW.origin = 'bot') = (NEW.bot_version IS NOT NULL) AND NEW.bot_version >= rule_set.first_bot_version
        AND (NEW.origin = 'arranged' OR NEW.tag IS NULL)
        AND NEW.first_side IN ('host', 'visitor') AND NEW.turn_seconds > 0 AND NEW.version > 0
        AND NEW.host_id <> NEW.visitor_id AND (NEW.visitor_id IS NOT NULL OR NOT NEW.joined)
        -- Each fleet is whole. A shot changes neither, and so skips the check.
        AND CASE WHEN (NEW.rules, NEW.host_placement, NEW.visitor_placement) = (OLD.rules, OLD.host_placement, OLD.visitor_placement)
            THEN true
            ELSE is_placement_under(rule_set, NEW.host_placement) AND is_placement_under(rule_set, NEW.visitor_placement) END
        -- The shots fit the board. Unchanged ones are not checked, so a damaged game can still be ended.
        AND length(NEW.shots) < 2 * length(rule_set.cells)
        AND (TG_OP = 'UPDATE' AND (NEW.rules, NEW.shots) = (OLD.rules, OLD.shots) OR btrim(NEW.shots, rule_set.cells) = '')
        AND length(NEW.shot_gaps) >= length(NEW.shots)
        -- A battle needs both fleets.
        AND (NEW.winner IS NULL AND length(NEW.shots) = 0
            OR NEW.joined AND NEW.host_placement IS NOT NULL AND NEW.visitor_placement IS NOT NULL)
        AND CASE WHEN NEW.winner IS NULL THEN NEW.end_reason IN ('resigned', 'declined', 'expired', 'timeout', 'matched')
            ELSE NEW.winner IN ('host', 'visitor')
                AND coalesce(NEW.end_reason, '') IN ('all_sunk', 'resigned', 'timeout') END
        AND NEW.status = CASE
            WHEN NEW.winner IS NOT NULL THEN 'finished'
            WHEN NEW.end_reason IS NOT NULL THEN 'cancelled'
            WHEN NOT NEW.joined THEN 'waiting'
            WHEN NEW.host_placement IS NULL OR NEW.visitor_placement IS NULL THEN 'placing'
            ELSE 'playing' END
        -- An open game has a clock, and an ended one has none.
        AND num_nonnulls(NEW.deadline, NEW.credited_to, NEW.check_at)
            = CASE WHEN NEW.end_reason IS NULL THEN 3 ELSE 0 END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
CREATE CONSTRAINT TRIGGER games_are_legal AFTER INSERT OR UPDATE ON games
    FOR EACH ROW EXECUTE FUNCTION refuse_illegal_game();
