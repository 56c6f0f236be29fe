-- A real game is one in which either player fired ten shots. `score` orders the leaderboard: it is the
-- whole rating, raised above every provisional one once the player has five real rated games.
DROP VIEW all_standings;
ALTER TABLE standings ADD COLUMN real_games integer NOT NULL DEFAULT 0;
ALTER TABLE other_standings ADD COLUMN real_games integer NOT NULL DEFAULT 0;

-- Who fired a shot is not stored, so a short game is replayed. Shots ahead that were never played are gone.
CREATE FUNCTION was_real(game games) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    is_hosts boolean := game.first_side = 'host';
    hosts integer := 0;
    cell integer;
    target bytea;
BEGIN
    IF length(game.shots) >= 19 THEN
        RETURN true;
    END IF;
    FOR place IN 0 .. length(game.shots) - 1 LOOP
        hosts := hosts + is_hosts::integer;
        cell := get_byte(game.shots, place) % 128;
        target := CASE WHEN is_hosts THEN game.visitor_placement ELSE game.host_placement END;
        IF game.rules = 'five_ships' OR length(target) < 16 OR get_bit(target, (15 - cell / 8) * 8 + cell % 8) = 0 THEN
            is_hosts := NOT is_hosts;
        END IF;
    END LOOP;
    RETURN greatest(hosts, length(game.shots) - hosts) >= 10;
END
$$;
WITH past AS (
    SELECT player_id, rules, count(*) AS real_games
    FROM games, unnest(ARRAY[host_id, visitor_id]) player_id
    WHERE rated AND winner IS NOT NULL AND was_real(games) GROUP BY player_id, rules
), classic AS (
    UPDATE standings SET real_games = past.real_games FROM past
    WHERE (past.player_id, past.rules) = (standings.player_id, 'classic')
)
UPDATE other_standings SET real_games = past.real_games FROM past
WHERE (past.player_id, past.rules) = (other_standings.player_id, other_standings.rules);
DROP FUNCTION was_real;

ALTER TABLE standings ADD COLUMN score integer NOT NULL
    GENERATED ALWAYS AS (floor(rating + 0.5) + CASE WHEN real_games >= 5 THEN 1000000 ELSE 0 END) STORED;
ALTER TABLE other_standings ADD COLUMN score integer NOT NULL
    GENERATED ALWAYS AS (floor(rating + 0.5) + CASE WHEN real_games >= 5 THEN 1000000 ELSE 0 END) STORED;
DROP INDEX standings_by_rating, other_standings_by_rating;
CREATE INDEX standings_by_score ON standings (score, player_id) WHERE rated_at IS NOT NULL;
CREATE INDEX other_standings_by_score ON other_standings (rules, score, player_id) WHERE rated_at IS NOT NULL;

CREATE VIEW all_standings AS
SELECT player_id, wins, losses, shots, hits, rated_games, rated_wins, rated_losses, real_games, rating, deviation, score,
    'classic'::text AS rules
FROM standings
UNION ALL
SELECT player_id, wins, losses, shots, hits, rated_games, rated_wins, rated_losses, real_games, rating, deviation, score, rules
FROM other_standings;
