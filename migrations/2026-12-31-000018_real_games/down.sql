DROP VIEW all_standings;
ALTER TABLE standings DROP COLUMN score, DROP COLUMN real_games;
ALTER TABLE other_standings DROP COLUMN score, DROP COLUMN real_games;
CREATE INDEX standings_by_rating ON standings (rating, player_id) WHERE rated_at IS NOT NULL;
CREATE INDEX other_standings_by_rating ON other_standings (rules, rating, player_id) WHERE rated_at IS NOT NULL;
CREATE VIEW all_standings AS
SELECT *, 'classic'::text AS rules FROM standings UNION ALL SELECT * FROM other_standings;
