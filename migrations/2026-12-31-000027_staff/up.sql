CREATE TABLE staff (
    -- The name without case or accents.
    name_key text PRIMARY KEY,
    name     text NOT NULL,
    role     text NOT NULL,
    -- The key's SHA-256. A key is random, so no slow hash is needed.
    key_hash bytea NOT NULL UNIQUE,
    added_at timestamptz NOT NULL DEFAULT now()
);

ALTER TABLE audit_entries
    -- A name and no reference, since an entry outlasts its author's key.
    ADD COLUMN done_by text,
    -- Of a suspension. The reason goes when the player is deleted.
    ADD COLUMN reason  text,
    ADD COLUMN until   timestamptz,
    -- Whose key was added or removed.
    ADD COLUMN staff   text;
CREATE INDEX audit_entries_of_staff ON audit_entries (id) WHERE done_by IS NOT NULL;

ALTER TABLE players ADD COLUMN suspended_until timestamptz;
CREATE INDEX players_by_suspension_end ON players (suspended_until) WHERE suspended_until IS NOT NULL;

-- For the team's search: each name's key, from the start of each of its words. Triggers derive it from
-- `players`, so a backup leaves it out.
CREATE TABLE name_words (
    player_id       uuid NOT NULL,
    is_display_name boolean NOT NULL,
    words           text COLLATE "C" NOT NULL,
    PRIMARY KEY (player_id, is_display_name, words)
);
DROP INDEX players_by_username, players_by_display_name;

-- Whether a character is a space, a sign or an emoji. By its number, since classes depend on the locale.
-- In a database with no encoding, a byte from 160 to 191 is a part of another character.
CREATE FUNCTION parts_words(sign text) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE octet_length(sign)
        WHEN 1 THEN ascii(sign) < 128 AND ascii(sign) NOT BETWEEN 48 AND 57 AND ascii(sign) NOT BETWEEN 97 AND 122
        ELSE ascii(sign) <@ '{[160,192), [8192,11264), [12288,12352), [126976,129792)}'::int4multirange END
$$;

-- A word starts after such a character, and at a capital that follows a small letter, as in BigRat.
-- Phones type a curly apostrophe, and keyboards a straight one.
CREATE FUNCTION words_of(player players) RETURNS SETOF name_words LANGUAGE sql STABLE AS $$
    SELECT player.id, is_display_name, replace(substr(key, place), '’', '''') COLLATE "C"
    FROM (VALUES (false, player.username, player.username_key COLLATE "C"), (true, player.display_name, player.display_key))
            names (is_display_name, name, key),
        generate_series(1, length(key)) place
    WHERE player.kind IN ('guest', 'account') AND (place = 1
        OR parts_words(substr(key, place - 1, 1)) AND NOT parts_words(substr(key, place, 1))
        OR ascii(substr(name, place, 1)) BETWEEN 65 AND 90 AND ascii(substr(name, place - 1, 1)) BETWEEN 97 AND 122
            AND substr(key, place - 1, 2) = lower(substr(name, place - 1, 2) COLLATE "C"))
$$;

CREATE FUNCTION index_names() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM name_words WHERE player_id = NEW.id;
    END IF;
    INSERT INTO name_words SELECT * FROM words_of(NEW);
    RETURN NULL;
END
$$;
CREATE TRIGGER names_are_indexed AFTER INSERT OR UPDATE OF kind, username, username_key, display_name, display_key ON players
    FOR EACH ROW EXECUTE FUNCTION index_names();
INSERT INTO name_words SELECT found.* FROM players, words_of(players) found;
CREATE INDEX name_words_in_order ON name_words (is_display_name, words, player_id);

-- It finds those who are online. It changes only every ten minutes, so most sightings still write no index.
ALTER TABLE presence ADD COLUMN period integer
    GENERATED ALWAYS AS (floor(extract(epoch FROM seen_at - timestamptz '1970-01-01 00:00Z') / 600)) STORED;
CREATE INDEX presence_by_period ON presence (period);

-- A player's first visit of a day also counts for the retention of the day on which they came, so
-- retention needs no row of a player. An ended session is kept for a day, so the sessions tell whether
-- today is counted. IS TRUE keeps PostgreSQL from going by the index on the time.
CREATE FUNCTION is_a_visit(sessions) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    -- The session that a guest gets when a suspension is lifted is none, until it is refreshed.
    SELECT $1.refresh_id IS NULL OR $1.refreshed_at > $1.created_at
$$;
CREATE OR REPLACE FUNCTION count_active_player() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- Of two devices that come at once, the one that gets the lock counts. The class is that of `Lock`.
    IF NOT is_a_visit(NEW) OR NOT pg_try_advisory_xact_lock('secrets'::regclass::oid::integer # (6 << 28), hashtext(NEW.player_id::text)) THEN
        RETURN NEW;
    END IF;
    PERFORM FROM sessions
        WHERE player_id = NEW.player_id AND (refreshed_at >= date_trunc('day', now(), 'UTC') AND is_a_visit(sessions)) IS TRUE LIMIT 1;
    IF NOT FOUND THEN
        INSERT INTO pending_counts (what) VALUES ('active_players');
        INSERT INTO pending_counts
        SELECT came, 'back_on_day_' || (today - came)
        FROM (SELECT (created_at AT TIME ZONE 'UTC')::date, (now() AT TIME ZONE 'UTC')::date FROM players WHERE id = NEW.player_id)
            days (came, today)
        WHERE today - came IN (1, 7, 30);
    END IF;
    RETURN NEW;
END
$$;

-- Who came back before today is not known. A database with no player yet has no such gap.
INSERT INTO daily_counts
SELECT (now() AT TIME ZONE 'UTC')::date, 'retention_began', 1 WHERE EXISTS (SELECT FROM players WHERE kind <> 'bot');
INSERT INTO daily_counts
SELECT came, 'back_on_day_' || (today - came), count(*)
FROM (
    SELECT (created_at AT TIME ZONE 'UTC')::date, (now() AT TIME ZONE 'UTC')::date FROM players
    WHERE id IN (SELECT player_id FROM sessions WHERE refreshed_at >= date_trunc('day', now(), 'UTC') AND is_a_visit(sessions))
) days (came, today)
WHERE today - came IN (1, 7, 30) GROUP BY 1, 2;

-- Besides games, it counts how each wait in matchmaking ended, and after how long.
CREATE OR REPLACE FUNCTION count_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.status <> 'placing' THEN
        INSERT INTO pending_counts (what) VALUES ('games_' || replace(NEW.status, 'playing', 'started'));
    END IF;
    IF OLD.status = 'waiting' AND NEW.origin = 'matchmaking' THEN
        IF NEW.joined OR NEW.end_reason = 'matched' THEN
            INSERT INTO pending_counts (what) VALUES
                (CASE WHEN NEW.joined AND NEW.bot_version IS NOT NULL THEN 'waits_met_a_bot' ELSE 'waits_met_a_person' END);
            INSERT INTO pending_counts (what)
            SELECT 'waits_within_' || seconds FROM unnest('{5, 30, 300, 3600}'::integer[]) seconds
            WHERE now() - NEW.created_at <= make_interval(secs => seconds) ORDER BY seconds LIMIT 1;
        ELSE
            INSERT INTO pending_counts (what) VALUES ('waits_given_up');
        END IF;
    END IF;
    RETURN NULL;
END
$$;
CREATE OR REPLACE TRIGGER games_count AFTER UPDATE OF status ON games
    FOR EACH ROW WHEN (NEW.status <> OLD.status) EXECUTE FUNCTION count_game();
-- A round's game begins in battle. A row that is older than its transaction is being restored.
CREATE TRIGGER rounds_count AFTER INSERT ON games
    FOR EACH ROW WHEN (NEW.status = 'playing' AND NEW.created_at >= now()) EXECUTE FUNCTION count_game();
