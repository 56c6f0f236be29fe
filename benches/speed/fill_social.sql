-- For the players of fill.sql: today's tries, friends and their own data.
CREATE TEMPORARY TABLE everyone AS
SELECT id, row_number() OVER (ORDER BY id) AS number, lead(id) OVER (ORDER BY id) AS next
FROM players WHERE kind IN ('guest', 'account');

-- The day's fleet is there already.
INSERT INTO daily_tries SELECT id, day, '', 20 + number % 40, 1, 0.8, 1 FROM everyone, daily_fleets
WHERE id <> ':regular' ON CONFLICT DO NOTHING;
INSERT INTO daily_scores SELECT day, misses, count(*) FROM daily_tries WHERE misses IS NOT NULL GROUP BY 1, 2
ON CONFLICT (day, misses) DO UPDATE SET players = excluded.players;

-- Each has a friend, and the regular has twenty.
INSERT INTO friendships
SELECT pair[side], pair[3 - side], 'friends' FROM generate_series(1, 2) side, (
    SELECT ARRAY[id, next] pair FROM everyone WHERE number % 2 = 0 AND next IS NOT NULL
    UNION ALL (SELECT ARRAY[id, ':regular'] FROM everyone WHERE id <> ':regular' ORDER BY number DESC LIMIT 20)
) pairs ON CONFLICT DO NOTHING;
-- A tenth are online, as at the peak of a day.
INSERT INTO presence SELECT id, now() - (number % 10) * interval '1 hour' FROM everyone ORDER BY id ON CONFLICT DO NOTHING;
INSERT INTO own_data SELECT id, 'settings', '{"sound":false}' FROM everyone ON CONFLICT DO NOTHING;
INSERT INTO reactions SELECT host_id, id, created_at, 'good_luck', false FROM games WHERE created_at > now() - interval '29 days'
ON CONFLICT DO NOTHING;
DROP TABLE everyone;
