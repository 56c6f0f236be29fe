-- After fill.sql: what the team's API reads. There come to be as many players as games, each with an
-- outside id, a display name, a session, an identity and an audit entry, and one in ten is reported.
SET session_replication_role = replica;

INSERT INTO players (id, kind, username, username_key, created_at, display_name, display_key, external_id)
SELECT md5('member' || n)::uuid, 'account', 'member' || n, 'member' || n, now() - n * interval '1 second',
    'Name ' || n, 'name ' || n, 'user-' || n
FROM generate_series(1, :games - :games / 10) n;

CREATE TEMPORARY VIEW members AS
SELECT id, external_id, created_at, substr(external_id, 6)::int AS n FROM players WHERE external_id LIKE 'user-%';

INSERT INTO name_words SELECT found.* FROM players, words_of(players) found ON CONFLICT DO NOTHING;
INSERT INTO sessions (id, player_id, push_token, platform, push_service, push_keys)
SELECT id, id, external_id, 'ios', 'fcm', '' FROM members;
INSERT INTO identities SELECT 'https://id.example.com', external_id, id, 'example' FROM members;
INSERT INTO audit_entries (id, via, action, player_id)
SELECT (lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid, 'key', 'session', id FROM members;
INSERT INTO reports (id, reporter_id, player_id, username, reason, resolved_at)
SELECT (lpad(to_hex(n), 12, '0') || left(md5(n::text), 20))::uuid, id, md5('member' || n - 1)::uuid, 'rude', 'name',
    CASE WHEN n > 1000 THEN now() END
FROM members WHERE n % 10 = 0;

-- The oldest games are those of cups, with a hundred each.
UPDATE games SET origin = 'arranged', tag = 'cup-' || invite_code::int / 100
WHERE invite_code ~ '^[0-9]+$' AND invite_code < lpad((:games / 10)::text, 10, '0');
INSERT INTO arrangement_keys SELECT id, '', id FROM games WHERE tag IS NOT NULL;

INSERT INTO daily_counts SELECT current_date - n, what, 1000
FROM generate_series(2, 1000) n,
    unnest('{new_players,active_players,games_started,games_finished,back_on_day_1,back_on_day_7,back_on_day_30}'::text[]) what;

RESET session_replication_role;
