SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.count_active_player() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.count_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.index_names() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM name_words WHERE player_id = NEW.id;
    END IF;
    INSERT INTO name_words SELECT * FROM words_of(NEW);
    RETURN NULL;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.sessions (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    generation bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    refreshed_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone,
    push_token text,
    platform text,
    locale text,
    is_suspended boolean DEFAULT false NOT NULL,
    refresh_id uuid,
    provider text,
    push_service text,
    push_keys bytea,
    push_tournaments boolean DEFAULT false NOT NULL,
    CONSTRAINT devices_end_with_sessions CHECK (((push_token IS NULL) OR (ended_at IS NULL))),
    CONSTRAINT sessions_generation_check CHECK ((generation >= 0))
);
CREATE FUNCTION public.is_a_visit(public.sessions) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $_$
    -- The session that a guest gets when a suspension is lifted is none, until it is refreshed.
    SELECT $1.refresh_id IS NULL OR $1.refreshed_at > $1.created_at
$_$;
CREATE TABLE public.rule_sets (
    name text NOT NULL,
    ships integer NOT NULL,
    ship_cells integer NOT NULL,
    cells bytea NOT NULL,
    board bit(128) NOT NULL,
    placement_bytes integer NOT NULL,
    first_bot_version smallint NOT NULL
);
CREATE FUNCTION public.is_placement_under(public.rule_sets, bytea) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $_$
    SELECT length($2) = $1.placement_bytes
        AND bit_count(substr($2, 1, 16)) = $1.ship_cells
        AND bit_count(('x' || encode(substr($2, 1, 16), 'hex'))::bit(128) & $1.board) = $1.ship_cells
$_$;
CREATE FUNCTION public.parts_words(sign text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE octet_length(sign)
        WHEN 1 THEN ascii(sign) < 128 AND ascii(sign) NOT BETWEEN 48 AND 57 AND ascii(sign) NOT BETWEEN 97 AND 122
        ELSE ascii(sign) <@ '{[160,192), [8192,11264), [12288,12352), [126976,129792)}'::int4multirange END
$$;
CREATE FUNCTION public.refuse_illegal_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    rule_set rule_sets;
BEGIN
    SELECT * INTO rule_set FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        FOUND AND NEW.origin IN ('invite', 'challenge', 'matchmaking', 'arranged', 'bot', 'rematch',
            'arranged_round', 'private_round', 'public_round', 'arena')
        AND (NEW.origin = 'matchmaking' OR (NEW.origin = 'bot') = (NEW.bot_version IS NOT NULL))
        -- A bot has its fleet from the start, and is never in a rated game.
        AND (NEW.bot_version IS NULL OR NEW.bot_version >= rule_set.first_bot_version
            AND num_nonnulls(NEW.visitor_id, NEW.visitor_placement) = 2 AND NOT (NEW.rated AND NEW.joined))
        AND CASE WHEN NEW.origin IN ('private_round', 'public_round', 'arena') THEN NEW.tag IS NOT NULL AND NOT NEW.rated
            ELSE NEW.origin IN ('arranged', 'arranged_round') OR NEW.tag IS NULL END
        AND NEW.first_side IN ('host', 'visitor') AND NEW.turn_seconds > 0
        AND NEW.host_id <> NEW.visitor_id AND (NEW.visitor_id IS NOT NULL OR NOT NEW.joined)
        -- Each fleet is whole. Unchanged ones are not checked.
        AND CASE WHEN (NEW.rules, NEW.host_placement, NEW.visitor_placement) = (OLD.rules, OLD.host_placement, OLD.visitor_placement)
            THEN true
            ELSE is_placement_under(rule_set, NEW.host_placement) AND is_placement_under(rule_set, NEW.visitor_placement) END
        AND CASE WHEN NEW.winner IS NULL THEN NEW.end_reason IN ('resigned', 'declined', 'expired', 'timeout', 'matched')
            ELSE NEW.winner IN ('host', 'visitor')
                AND coalesce(NEW.end_reason, '') IN ('all_sunk', 'resigned', 'timeout') END
        AND NEW.status = CASE
            WHEN NEW.winner IS NOT NULL THEN 'finished'
            WHEN NEW.end_reason IS NOT NULL THEN 'cancelled'
            WHEN NOT NEW.joined THEN 'waiting'
            WHEN NEW.host_placement IS NULL OR NEW.visitor_placement IS NULL THEN 'placing'
            ELSE 'playing' END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.refuse_illegal_shots() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    board bytea;
BEGIN
    SELECT cells INTO board FROM rule_sets WHERE name = NEW.rules;
    IF NOT (
        NEW.version > 0
        -- The shots fit the board. Unchanged ones are not checked, so a damaged game can still be ended.
        AND length(NEW.shots) < 2 * length(board)
        AND (TG_OP = 'UPDATE' AND (NEW.rules, NEW.shots) = (OLD.rules, OLD.shots) OR btrim(NEW.shots, board) = '')
        AND length(NEW.shot_gaps) >= length(NEW.shots)
        -- A battle needs both fleets.
        AND (NEW.winner IS NULL AND length(NEW.shots) = 0
            OR NEW.joined AND NEW.host_placement IS NOT NULL AND NEW.visitor_placement IS NOT NULL)
        -- An open game has a clock, and an ended one has none.
        AND num_nonnulls(NEW.deadline, NEW.credited_to, NEW.check_at)
            = CASE WHEN NEW.end_reason IS NULL THEN 3 ELSE 0 END
    ) THEN
        RAISE check_violation USING MESSAGE = format('game %s would break the rules', NEW.id);
    END IF;
    RETURN NULL;
END
$$;
CREATE TABLE public.name_words (
    player_id uuid NOT NULL,
    is_display_name boolean NOT NULL,
    words text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    kind text NOT NULL,
    username text NOT NULL,
    username_key text NOT NULL,
    password_hash text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    recovery_hash bytea,
    suspended boolean DEFAULT false NOT NULL,
    display_name text,
    display_key text COLLATE pg_catalog."C",
    avatar text,
    challenges text DEFAULT 'anyone'::text NOT NULL,
    external_id text,
    known_addresses bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    muted text[] DEFAULT '{}'::text[] NOT NULL,
    hidden boolean DEFAULT false NOT NULL,
    suspended_until timestamp with time zone,
    CONSTRAINT known_kind CHECK ((kind = ANY (ARRAY['guest'::text, 'account'::text, 'deleted'::text, 'bot'::text]))),
    CONSTRAINT only_accounts_have_passwords CHECK (((kind = 'account'::text) OR (password_hash IS NULL)))
);
CREATE FUNCTION public.words_of(player public.players) RETURNS SETOF public.name_words
    LANGUAGE sql STABLE
    AS $$
    SELECT player.id, is_display_name, replace(substr(key, place), '’', '''') COLLATE "C"
    FROM (VALUES (false, player.username, player.username_key COLLATE "C"), (true, player.display_name, player.display_key))
            names (is_display_name, name, key),
        generate_series(1, length(key)) place
    WHERE player.kind IN ('guest', 'account') AND (place = 1
        OR parts_words(substr(key, place - 1, 1)) AND NOT parts_words(substr(key, place, 1))
        OR ascii(substr(name, place, 1)) BETWEEN 65 AND 90 AND ascii(substr(name, place - 1, 1)) BETWEEN 97 AND 122
            AND substr(key, place - 1, 2) = lower(substr(name, place - 1, 2) COLLATE "C"))
$$;
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.arrangement_keys (
    key text NOT NULL,
    request bytea NOT NULL,
    game_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.audit_entries (
    id uuid NOT NULL,
    done_at timestamp with time zone DEFAULT now() NOT NULL,
    via text NOT NULL,
    action text NOT NULL,
    player_id uuid NOT NULL,
    game_id uuid,
    tournament_id uuid,
    done_by text,
    reason text,
    until timestamp with time zone,
    staff text
);
CREATE TABLE public.blocks (
    player_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    CONSTRAINT blocks_check CHECK ((player_id <> blocked_id))
);
CREATE TABLE public.board_rows (
    player_id uuid NOT NULL,
    period text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    wins integer NOT NULL,
    losses integer NOT NULL,
    is_listed boolean NOT NULL
);
CREATE TABLE public.board_scores (
    period text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    wins integer NOT NULL,
    losses integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.board_wins (
    period text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    wins integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.counted_wins (
    winner_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    game_id uuid NOT NULL,
    loser_id uuid NOT NULL,
    loser_was_new boolean NOT NULL
);
CREATE TABLE public.daily_counts (
    day date NOT NULL,
    what text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public.daily_fleets (
    day date NOT NULL,
    cells bytea NOT NULL,
    salt bytea NOT NULL,
    par integer NOT NULL,
    CONSTRAINT daily_fleets_cells_check CHECK ((length(cells) = 16)),
    CONSTRAINT daily_fleets_salt_check CHECK ((length(salt) = 16))
);
CREATE TABLE public.daily_scores (
    day date NOT NULL,
    misses integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='50');
CREATE TABLE public.daily_tries (
    player_id uuid NOT NULL,
    day date NOT NULL,
    shots bytea NOT NULL,
    misses integer,
    streak integer,
    skill double precision,
    best_streak integer NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.departures (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    left_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.entries (
    player_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    seed integer NOT NULL,
    score integer DEFAULT 0 NOT NULL,
    tiebreak integer DEFAULT 0 NOT NULL,
    is_out boolean DEFAULT false NOT NULL,
    fleet bytea,
    game_id uuid,
    is_waiting boolean DEFAULT false NOT NULL,
    last_opponent_id uuid,
    fleet_request bytea
)
WITH (fillfactor='70', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE public.friend_requests (
    player_id uuid NOT NULL,
    other_id uuid NOT NULL,
    sent_at timestamp with time zone NOT NULL
);
CREATE TABLE public.friendships (
    player_id uuid NOT NULL,
    other_id uuid NOT NULL,
    state text NOT NULL,
    CONSTRAINT friendships_check CHECK ((player_id <> other_id)),
    CONSTRAINT friendships_state_check CHECK ((state = ANY (ARRAY['sent'::text, 'received'::text, 'friends'::text])))
);
CREATE TABLE public.games (
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    origin text NOT NULL,
    host_id uuid NOT NULL,
    visitor_id uuid,
    invite_code text,
    turn_seconds integer NOT NULL,
    first_side text NOT NULL,
    joined boolean NOT NULL,
    host_placement bytea,
    visitor_placement bytea,
    status text NOT NULL,
    winner text,
    end_reason text,
    version integer NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    shots bytea NOT NULL,
    shot_gaps bytea NOT NULL,
    rated boolean DEFAULT false NOT NULL,
    unseen boolean DEFAULT false NOT NULL,
    next_game_id uuid,
    host_rating_change smallint,
    visitor_rating_change smallint,
    deadline timestamp with time zone,
    credited_to timestamp with time zone,
    warned boolean DEFAULT false NOT NULL,
    check_at timestamp with time zone,
    bot_version smallint,
    tag text,
    quitter text,
    shots_ahead bytea DEFAULT '\x'::bytea NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL
)
WITH (fillfactor='85');
CREATE TABLE public.heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_only_row_check CHECK (only_row)
);
CREATE TABLE public.held_names (
    username_key text NOT NULL,
    username text NOT NULL,
    player_id uuid NOT NULL,
    may_return boolean NOT NULL,
    given_up_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key text NOT NULL,
    game_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    request bytea NOT NULL
);
CREATE TABLE public.identities (
    issuer text NOT NULL,
    subject text NOT NULL,
    player_id uuid NOT NULL,
    provider text NOT NULL,
    linked_at timestamp with time zone DEFAULT now() NOT NULL,
    voided_at timestamp with time zone
);
CREATE TABLE public.outages (
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    CONSTRAINT outages_check CHECK ((ended_at > started_at))
);
CREATE TABLE public.outbox (
    id uuid NOT NULL,
    player_id uuid NOT NULL,
    payload text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    send_at timestamp with time zone DEFAULT now() NOT NULL,
    opponent_id uuid,
    seconds_retried integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.own_data (
    player_id uuid NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    value bytea NOT NULL
);
CREATE TABLE public.pairings (
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    place integer NOT NULL,
    first_id uuid NOT NULL,
    second_id uuid,
    game_id uuid,
    is_decided boolean NOT NULL,
    winner_id uuid
);
CREATE TABLE public.pending_counts (
    day date DEFAULT ((now() AT TIME ZONE 'UTC'::text))::date NOT NULL,
    what text NOT NULL
);
ALTER TABLE ONLY public.pending_counts REPLICA IDENTITY FULL;
CREATE TABLE public.presence (
    player_id uuid NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    period integer GENERATED ALWAYS AS (floor((EXTRACT(epoch FROM (seen_at - '1970-01-01 00:00:00+00'::timestamp with time zone)) / (600)::numeric))) STORED
)
WITH (fillfactor='50');
CREATE TABLE public.push_outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    player_id uuid NOT NULL,
    device bytea NOT NULL,
    service text NOT NULL,
    kind text NOT NULL,
    subject uuid NOT NULL,
    shot_count integer NOT NULL,
    send_at timestamp with time zone NOT NULL,
    seconds_retried integer DEFAULT 0 NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE public.rated_pairings (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    opponent_id uuid NOT NULL,
    paired_at timestamp with time zone DEFAULT now() NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL
);
CREATE TABLE public.reactions (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    reaction text NOT NULL,
    unseen boolean NOT NULL,
    retry_key bytea,
    after_end boolean DEFAULT false NOT NULL
);
CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid NOT NULL,
    player_id uuid NOT NULL,
    username text NOT NULL,
    display_name text,
    avatar text,
    reason text NOT NULL,
    game_id uuid,
    note text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    resolved_at timestamp with time zone
);
CREATE TABLE public.retired_names (
    key_hash bytea NOT NULL,
    retired_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.seats (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    cancelled boolean DEFAULT false NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL,
    in_tournament boolean DEFAULT false NOT NULL
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    value bytea NOT NULL,
    CONSTRAINT secrets_value_check CHECK ((length(value) >= 32))
);
CREATE TABLE public.service_days (
    day timestamp with time zone NOT NULL
);
CREATE TABLE public.shares (
    code text NOT NULL,
    player_id uuid NOT NULL,
    game_id uuid NOT NULL
);
CREATE TABLE public.staff (
    name_key text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    key_hash bytea NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.standings (
    player_id uuid NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    shots integer NOT NULL,
    hits integer NOT NULL,
    rated_games integer DEFAULT 0 NOT NULL,
    rating double precision DEFAULT 1500 NOT NULL,
    deviation double precision DEFAULT 350 NOT NULL,
    volatility double precision DEFAULT 0.06 NOT NULL,
    rated_at timestamp with time zone,
    rated_wins integer DEFAULT 0 NOT NULL,
    rated_losses integer DEFAULT 0 NOT NULL,
    real_games integer DEFAULT 0 NOT NULL,
    score integer GENERATED ALWAYS AS ((floor((rating + (0.5)::double precision)) + (
CASE
    WHEN (real_games >= 5) THEN 1000000
    ELSE 0
END)::double precision)) STORED NOT NULL,
    rules text DEFAULT 'classic'::text NOT NULL,
    CONSTRAINT standings_check CHECK ((hits <= shots))
);
CREATE TABLE public.tournament_results (
    tournament_id uuid NOT NULL,
    game_id uuid NOT NULL,
    winner_id uuid NOT NULL,
    loser_id uuid NOT NULL,
    is_real boolean NOT NULL,
    was_absent boolean NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    name text,
    maker_id uuid,
    invite_code text,
    format text NOT NULL,
    rules text NOT NULL,
    starts_at timestamp with time zone,
    round_seconds integer NOT NULL,
    rounds integer,
    max_players integer NOT NULL,
    accounts_only boolean NOT NULL,
    repeat_days integer,
    retry_key bytea,
    request bytea,
    status text NOT NULL,
    player_count integer NOT NULL,
    round integer NOT NULL,
    last_round integer,
    round_ends_at timestamp with time zone,
    winner_id uuid,
    look_at timestamp with time zone,
    last_seed integer DEFAULT 0 NOT NULL,
    CONSTRAINT tournaments_format_check CHECK ((format = ANY (ARRAY['knockout'::text, 'swiss'::text, 'arena'::text]))),
    CONSTRAINT tournaments_round_seconds_check CHECK ((round_seconds > 0)),
    CONSTRAINT tournaments_status_check CHECK ((status = ANY (ARRAY['open'::text, 'running'::text, 'finished'::text, 'cancelled'::text])))
);
CREATE TABLE public.uncounted_results (
    game_id uuid NOT NULL,
    rules text NOT NULL,
    winner_id uuid NOT NULL,
    loser_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');
CREATE TABLE public.unwatchable_games (
    game_id uuid NOT NULL
);
CREATE TABLE public.webhook_setting (
    only_row boolean DEFAULT true NOT NULL,
    are_sent boolean NOT NULL,
    types text[] DEFAULT '{}'::text[] NOT NULL,
    push_services text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT webhook_setting_only_row_check CHECK (only_row)
);
CREATE TABLE public.wishes (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    rating_range integer,
    new_opponent boolean NOT NULL,
    since timestamp with time zone NOT NULL,
    look_at timestamp with time zone NOT NULL
);
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000001', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000002', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000003', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000004', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000005', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000006', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000007', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000008', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000009', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000010', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000011', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000012', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000013', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000014', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000015', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000016', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000017', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000018', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000019', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000020', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000021', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000022', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000023', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000024', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000025', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000026', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000027', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000028', '2027-01-01 01:42:04.707459');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261231000029', '2027-01-01 01:42:04.707459');
INSERT INTO public.arrangement_keys VALUES ('final', '\x39e00adb2060f5873aba6c8c533b4f9bdb509138771bae2b82a6cf7cf01f91cc', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', '2027-01-01 01:42:08.326165+00');
INSERT INTO public.audit_entries VALUES ('01a2cee9-4d3b-76c7-8f22-b302433390a3', '2027-01-01 01:42:05.878782+00', 'key', 'session', 'c67c0dea-235f-4a93-b0cc-8ce40f76ec47', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_entries VALUES ('01a2cee9-4f23-73f6-a3a6-58401b1d89f5', '2027-01-01 01:42:06.365912+00', 'command_line', 'add_staff', '00000000-0000-0000-0000-000000000000', NULL, NULL, NULL, NULL, NULL, 'Sam');
INSERT INTO public.audit_entries VALUES ('01a2cee9-5324-779f-adaa-264094d30f42', '2027-01-01 01:42:07.394605+00', 'key', 'schedule_tournament', '00000000-0000-0000-0000-000000000000', NULL, '01a2cee9-5323-73a1-8075-394a92351338', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_entries VALUES ('01a2cee9-5566-7747-b6c7-902c035062aa', '2027-01-01 01:42:07.972437+00', 'key', 'schedule_tournament', '00000000-0000-0000-0000-000000000000', NULL, '01a2cee9-5565-703d-b0b7-892781518598', NULL, NULL, NULL, NULL);
INSERT INTO public.audit_entries VALUES ('01a2cee9-56cf-7769-be2e-4ee1f90cbd96', '2027-01-01 01:42:08.326165+00', 'key', 'arrange_game', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.audit_entries VALUES ('01a2cee9-56cf-7769-be2e-4ee2b48595c9', '2027-01-01 01:42:08.326165+00', 'key', 'arrange_game', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.blocks VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '35c290d6-a5c3-4b3f-944d-766817acb0b8');
INSERT INTO public.board_rows VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '2027-01', 'classic', 0, 1, true);
INSERT INTO public.board_rows VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01', 'classic', 1, 0, true);
INSERT INTO public.board_rows VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '2026-W53', 'classic', 1, 0, true);
INSERT INTO public.board_rows VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '2026-W53', 'classic', 0, 1, true);
INSERT INTO public.board_scores VALUES ('2026-W53', 'classic', 0, 1, 1);
INSERT INTO public.board_scores VALUES ('2027-01', 'classic', 1, 0, 1);
INSERT INTO public.board_scores VALUES ('2027-01', 'classic', 0, 1, 1);
INSERT INTO public.board_scores VALUES ('2026-W53', 'classic', 1, 0, 1);
INSERT INTO public.board_wins VALUES ('2026-W53', 'classic', 0, 1);
INSERT INTO public.board_wins VALUES ('2026-W53', 'classic', 1, 1);
INSERT INTO public.board_wins VALUES ('2027-01', 'classic', 0, 1);
INSERT INTO public.board_wins VALUES ('2027-01', 'classic', 1, 1);
INSERT INTO public.counted_wins VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01 01:42:06.629717+00', '01a2cee9-4f7f-76d3-b270-ab0f849e8d23', '5488f732-d35d-44c4-8cd4-394a819c1a12', true);
INSERT INTO public.daily_fleets VALUES ('2027-01-01', '\x00000000000000001000ab001b7000ef', '\x7369787465656e206279746573212121', 30);
INSERT INTO public.daily_scores VALUES ('2027-01-01', 3, 1);
INSERT INTO public.daily_tries VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01', '\x5051520001020305060714151618191b1c28292b2d2f3c', 3, 1, 0.9225591677503254, 1);
INSERT INTO public.daily_tries VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '2027-01-01', '\x00', NULL, NULL, NULL, 0);
INSERT INTO public.entries VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5323-73a1-8075-394a92351338', 2, 0, 0, true, NULL, '01a2cee9-5446-76b2-afa3-faac41d39519', false, NULL, NULL);
INSERT INTO public.entries VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5323-73a1-8075-394a92351338', 1, 1, 0, true, NULL, '01a2cee9-5446-76b2-afa3-faac41d39519', false, NULL, NULL);
INSERT INTO public.entries VALUES ('e50081cd-2f86-4894-b299-809c3f615421', '01a2cee9-5565-703d-b0b7-892781518598', 3, 1, 0, false, '\x00000000000000001000ab001b7000ef76b42db1287a786ef1cba6b5b07e972900', NULL, false, NULL, NULL);
INSERT INTO public.entries VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5565-703d-b0b7-892781518598', 2, 0, 0, false, NULL, '01a2cee9-5665-7589-a28c-1e4318ea29d9', false, NULL, NULL);
INSERT INTO public.entries VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5565-703d-b0b7-892781518598', 1, 0, 0, false, NULL, '01a2cee9-5665-7589-a28c-1e4318ea29d9', false, NULL, NULL);
INSERT INTO public.entries VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5694-72c2-b931-649c31f49b12', 1, 0, 0, false, NULL, NULL, false, NULL, NULL);
INSERT INTO public.friend_requests VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '5488f732-d35d-44c4-8cd4-394a819c1a12', '2027-01-01 01:42:06.426342+00');
INSERT INTO public.friendships VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'friends');
INSERT INTO public.friendships VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '5488f732-d35d-44c4-8cd4-394a819c1a12', 'friends');
INSERT INTO public.friendships VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '5488f732-d35d-44c4-8cd4-394a819c1a12', 'sent');
INSERT INTO public.friendships VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 'received');
INSERT INTO public.games VALUES ('01a2cee9-4dac-712b-9fdf-26b65e6e58b8', '2027-01-01 01:42:05.995593+00', 'matchmaking', '35c290d6-a5c3-4b3f-944d-766817acb0b8', NULL, NULL, 86400, 'visitor', false, NULL, NULL, 'waiting', NULL, NULL, 1, '2027-01-01 01:42:05.995593+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-08 01:42:05.995593+00', '2027-01-01 01:42:05.995593+00', false, '2027-01-08 01:42:05.995593+00', NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-4dda-7026-a6b3-cf89f4f95561', '2027-01-01 01:42:06.042579+00', 'invite', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c67c0dea-235f-4a93-b0cc-8ce40f76ec47', 'Q1W42Q9C6Q', 259200, 'host', true, '\x00000000000000001000ab001b7000efde8da9b5aa729580c43b9191a33fe92800', '\x00000000000000001000ab001b7000efc2c8fa26f40a46f9e4ccb19a4473c0f700', 'finished', 'host', 'resigned', 6, '2027-01-01 01:42:06.113534+00', '\x00', '\x00', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-4f7f-76d3-b270-ab0f849e8d23', '2027-01-01 01:42:06.462838+00', 'matchmaking', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '5488f732-d35d-44c4-8cd4-394a819c1a12', NULL, 259200, 'host', true, '\x00000000000000001000ab001b7000ef5c13a5121eaa2f7a09234569a59f698600', '\x00000000000000001000ab001b7000ef4835f7c981ebea2f3b68db32fff8322600', 'finished', 'host', 'resigned', 15, '2027-01-01 01:42:06.629717+00', '\x00010203050607141516', '\x00000000000000000000', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-5446-76b2-afa3-faac41d39519', '2027-01-01 01:42:07.685831+00', 'public_round', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '5488f732-d35d-44c4-8cd4-394a819c1a12', NULL, 86400, 'visitor', true, '\x00000000000000001000ab001b7000ef1de77bb639f23bb4905e2fd0047067d600', '\x00000000000000001000ab001b7000ef88ed523aa819d1697b1cff2be9911c0100', 'finished', 'host', 'resigned', 2, '2027-01-01 01:42:07.721629+00', '\x', '\x', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, '01a2cee9-5323-73a1-8075-394a92351338', NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-5665-7589-a28c-1e4318ea29d9', '2027-01-01 01:42:08.229153+00', 'public_round', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '5488f732-d35d-44c4-8cd4-394a819c1a12', NULL, 86400, 'visitor', true, '\x00000000000000001000ab001b7000ef6d9e96b3d4ce537ab353f8ea4a53622600', '\x00000000000000001000ab001b7000ef50e6d9fade4f811bf6cdf792036df39400', 'playing', NULL, NULL, 1, '2027-01-01 01:42:08.229153+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-02 01:42:08.227187+00', '2027-01-01 01:42:08.229153+00', false, '2027-01-01 20:54:08.227187+00', NULL, '01a2cee9-5565-703d-b0b7-892781518598', NULL, '\x00', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-56b0-773f-b790-c420e00fc3d0', '2027-01-01 01:42:08.304017+00', 'matchmaking', 'e50081cd-2f86-4894-b299-809c3f615421', '00000000-0000-4000-8000-000000000001', NULL, 86400, 'host', false, NULL, '\x000000000000000f70000b020e800832bcd3411af9d39618e1b428f281f914da004097193c810428', 'waiting', NULL, NULL, 1, '2027-01-01 01:42:08.304017+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-01 02:42:08.304017+00', '2027-01-01 01:42:08.304017+00', false, '2027-01-01 02:42:08.304017+00', 2, NULL, NULL, '\x', 'quick');
INSERT INTO public.games VALUES ('01a2cee9-56bc-701c-88ca-cf0bbd17363f', '2027-01-01 01:42:08.31644+00', 'invite', 'c7a008db-56d7-4044-86da-af6bfbe04d46', NULL, '9510XZHX9M', 259200, 'host', false, NULL, NULL, 'waiting', NULL, NULL, 1, '2027-01-01 01:42:08.31644+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-08 01:42:08.31644+00', '2027-01-01 01:42:08.31644+00', false, '2027-01-08 01:42:08.31644+00', NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-56ca-709f-805c-b7fa4e0aacdd', '2027-01-01 01:42:08.329865+00', 'arranged', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', NULL, 259200, 'host', true, NULL, '\x00000000000000001000ab001b7000efe0b44addb562de9cb258549bb03af8ff00', 'placing', NULL, NULL, 2, '2027-01-01 01:42:08.350411+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-04 01:42:08.329865+00', '2027-01-01 01:42:08.329865+00', false, '2027-01-03 11:18:08.329865+00', NULL, 'cup/final', NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-58da-772f-8c1e-6988fe210f2c', '2027-01-01 01:42:08.858125+00', 'bot', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '00000000-0000-4000-8000-000000000003', NULL, 259200, 'host', true, '\x00000000000000001000ab001b7000ef05b460271646bc4656a7d707a634df3800', '\x00000001bf001c700001010042100200a501233dec7a42c1742a73d48792ea4200', 'playing', NULL, NULL, 3, '2027-01-01 01:42:08.931108+00', '\x00020304', '\x00000000', false, false, NULL, NULL, NULL, '2027-01-04 01:42:08.931108+00', '2027-01-01 01:42:08.931108+00', false, '2027-01-03 11:18:08.858125+00', 2, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-592d-7709-8f01-8ecc48c07974', '2027-01-01 01:42:08.941337+00', 'invite', 'c7a008db-56d7-4044-86da-af6bfbe04d46', NULL, 'HNVKCDDJ3E', 259200, 'host', false, NULL, NULL, 'cancelled', NULL, 'resigned', 2, '2027-01-01 01:42:08.951695+00', '\x', '\x', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-56e8-769e-ad05-0777e8957ef4', '2027-01-01 01:42:08.360154+00', 'invite', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'N6VTXN4NWP', 259200, 'host', true, '\x00000000000000001000ab001b7000efb42b2a81ddbc6bbb711eb3f68492b89200', '\x00000000000000001000ab001b7000ef05ab9dee69afc8bc2bb42cd7bfe4138f00', 'playing', NULL, NULL, 5, '2027-01-01 01:42:08.403097+00', '\x00', '\x00', false, false, NULL, NULL, NULL, '2027-01-04 01:42:08.403097+00', '2027-01-01 01:42:08.403097+00', false, '2027-01-03 11:18:08.372443+00', NULL, NULL, NULL, '\xcd8081', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-594a-7572-9a6e-9de12ed696d8', '2027-01-01 01:42:08.970174+00', 'matchmaking', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', NULL, 259200, 'host', true, '\x00000000000000001000ab001b7000efd695a0d7a7c2004a0e39faf43ac380c900', '\x00000000000000001000ab001b7000effcee3b5fe084fbc141231ae535751d4e00', 'finished', 'host', 'resigned', 16, '2027-01-01 01:42:09.194613+00', '\x46464747484849494a4a4b4b4c4c4d4d', '\x01000000000000000000000000000000', true, false, NULL, 0, -162, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-5738-7209-af3d-a8920af880dd', '2027-01-01 01:42:08.440256+00', 'invite', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '4NG4P4MXQ0', 259200, 'host', true, '\x00000000000000000000000401707c7f4371eb99ce9bb477c1c84988bde185d100000a8e1405', '\x00000000000000000000000401707c7f90b4c5e2dc8f671d3ecbd1803177086300000a8e1405', 'playing', NULL, NULL, 6, '2027-01-01 01:42:08.503389+00', '\x004d', '\x0000', false, false, NULL, NULL, NULL, '2027-01-04 01:42:08.503389+00', '2027-01-01 01:42:08.503389+00', false, '2027-01-03 11:18:08.452966+00', NULL, NULL, NULL, '\x8081', 'five_ships');
INSERT INTO public.games VALUES ('01a2cee9-5a3a-7255-8d62-802efc068834', '2027-01-01 01:42:09.21068+00', 'matchmaking', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', NULL, 259200, 'host', true, '\x00000000000000000000000401707c7f5f2cbe2e9b68a67e2668755fc20fbdc400000a8e1405', '\x00000000000000000000000401707c7faa16ea07473e4cb6d8fb05be635e2fde00000a8e1405', 'finished', 'host', 'resigned', 18, '2027-01-01 01:42:09.402745+00', '\x46464747484849494a4a4b4b4c4c4d4d', '\x00000000000000000000000000000000', true, false, NULL, 0, -162, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'five_ships');
INSERT INTO public.games VALUES ('01a2cee9-5797-76a2-b642-e34f9ea38ea7', '2027-01-01 01:42:08.535201+00', 'invite', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'N514FB1G5M', 259200, 'host', true, '\x000000000000000030001b00077000efd2f53295b09da954bb48c7a858b918df0000051418282b3c', '\x000000000000000030001b00077000ef90065c94dffc3f132cd58a8966da6d0b0000051418282b3c', 'playing', NULL, NULL, 5, '2027-01-01 01:42:08.589672+00', '\x00', '\x00', false, false, NULL, NULL, NULL, '2027-01-04 01:42:08.589672+00', '2027-01-01 01:42:08.589672+00', false, '2027-01-03 11:18:08.55087+00', NULL, NULL, NULL, '\xcd8081', 'quick');
INSERT INTO public.games VALUES ('01a2cee9-5b0d-72f3-bac8-1054759f4632', '2027-01-01 01:42:09.421141+00', 'matchmaking', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', NULL, 259200, 'host', true, '\x000000000000000030001b00077000ef1a4c342c3d00438b58f81146b81de6200000051418282b3c', '\x000000000000000030001b00077000ef3c6699a1fddb704fd9251284aa5b82360000051418282b3c', 'finished', 'host', 'resigned', 17, '2027-01-01 01:42:09.608897+00', '\x46464747484849494a4a4b4b4c4c4d4d', '\x00000000000000000000000000000000', true, false, NULL, 0, -162, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'quick');
INSERT INTO public.games VALUES ('01a2cee9-5d3e-743a-b0f2-611984618d03', '2027-01-01 01:42:09.9822+00', 'bot', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '00000000-0000-4000-8000-000000000003', NULL, 259200, 'visitor', true, '\x00000001340080a00002b8a020200078585e575f452cf798ce2db799c85a8dc701', '\x000000082200b02001424080248003708c430964e08b31ae9238d6f744a77f9f00', 'finished', 'visitor', 'all_sunk', 60, '2027-01-01 01:42:11.317873+00', '\x61001d2713013107020304050609030004050608090a1b0b454f630c5a321446155c5d14160b17195f1a1c3d1d1e481f56264b27284329182a232b2e2c392d402e2f35302a31321f33173438352236383c2d413d2b2c283e49442f250845461947624801490a4a164b15294c4d4f504733515752555360', '\x0100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000000000', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, 2, NULL, NULL, '\x', 'classic');
INSERT INTO public.games VALUES ('01a2cee9-5bd5-767d-ba63-7f448abb67b5', '2027-01-01 01:42:09.621304+00', 'invite', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '6XX82WX4KW', 259200, 'host', true, '\x00000000000000001000ab001b7000ef61c9ac82a7f78b06c3f54d2ea5782e6e00', '\x00000000000000001000ab001b7000efde32fcce3a6b5d04555416b0b9ce0a2500', 'finished', 'host', 'all_sunk', 24, '2027-01-01 01:42:09.824959+00', '\x0001020305060714151618191b1c28292b2d2f3c', '\x0000000000000000000000000000000000000000', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, '\x', 'classic');
INSERT INTO public.heartbeat VALUES (true, '2027-01-01 01:42:11.304425+00');
INSERT INTO public.held_names VALUES ('munoz', 'Munoz', '35c290d6-a5c3-4b3f-944d-766817acb0b8', true, '2027-01-01 01:42:05.958691+00');
INSERT INTO public.idempotency_keys VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 'first', '01a2cee9-58da-772f-8c1e-6988fe210f2c', '2027-01-01 01:42:08.855718+00', '\x3c8a38bb63edb13285ddee9a74a6e4e77ecd7c302017f9d1003d588cf3e3cdf8');
INSERT INTO public.identities VALUES ('http://127.0.0.1:34317/', 'ana', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 'ours', '2027-01-01 01:42:05.791413+00', NULL);
INSERT INTO public.name_words VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', false, 'ben');
INSERT INTO public.name_words VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', false, 'ana');
INSERT INTO public.name_words VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', true, 'ana 李');
INSERT INTO public.name_words VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', true, '李');
INSERT INTO public.name_words VALUES ('4399136d-d1c9-4177-98ea-e3487c2a6992', false, 'guest-04130766');
INSERT INTO public.name_words VALUES ('4399136d-d1c9-4177-98ea-e3487c2a6992', false, '04130766');
INSERT INTO public.name_words VALUES ('35c290d6-a5c3-4b3f-944d-766817acb0b8', false, 'muñeca');
INSERT INTO public.name_words VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', false, 'cleo');
INSERT INTO public.name_words VALUES ('e50081cd-2f86-4894-b299-809c3f615421', false, 'dora');
INSERT INTO public.outbox VALUES ('01a2cee9-4deb-7294-9230-e7107dde7704', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:06Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-4dda-7026-a6b3-cf89f4f95561","version":2,"status":"placing","your_turn":false,"action":"place","origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:06Z","opponent":{"player":{"id":"c67c0dea-235f-4a93-b0cc-8ce40f76ec47","username":"Anonymous player","deleted":true}}},"devices":[]}}', '2027-01-01 01:42:06.055963+00', '2027-01-01 01:42:12.526216+00', 'c67c0dea-235f-4a93-b0cc-8ce40f76ec47', 8);
INSERT INTO public.outbox VALUES ('01a2cee9-4e23-72e7-b7de-c63b81c4eedf', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:06Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-4dda-7026-a6b3-cf89f4f95561","version":6,"status":"finished","your_turn":false,"origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":1,"opponent":{"player":{"id":"c67c0dea-235f-4a93-b0cc-8ce40f76ec47","username":"Anonymous player","deleted":true}},"outcome":{"winner":"you","reason":"resigned"}},"devices":[]}}', '2027-01-01 01:42:06.113104+00', '2027-01-01 01:42:12.591896+00', 'c67c0dea-235f-4a93-b0cc-8ce40f76ec47', 8);
INSERT INTO public.outbox VALUES ('01a2cee9-546b-75b8-9e11-421ac6c9554d', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:07Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5446-76b2-afa3-faac41d39519","version":2,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":86400,"shot_count":0,"tournament_id":"01a2cee9-5323-73a1-8075-394a92351338","opponent":{"player":{"id":"5488f732-d35d-44c4-8cd4-394a819c1a12","username":"Cleo"}},"outcome":{"winner":"you","reason":"resigned"}},"devices":[]}}', '2027-01-01 01:42:07.720838+00', '2027-01-01 01:42:12.046513+00', '5488f732-d35d-44c4-8cd4-394a819c1a12', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-4f95-7073-8815-c05146189c62', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:06Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-4f7f-76d3-b270-ab0f849e8d23","version":2,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:06Z","opponent":{"player":{"id":"5488f732-d35d-44c4-8cd4-394a819c1a12","username":"Cleo"}}},"devices":[]}}', '2027-01-01 01:42:06.478803+00', '2027-01-01 01:42:12.977833+00', '5488f732-d35d-44c4-8cd4-394a819c1a12', 8);
INSERT INTO public.outbox VALUES ('01a2cee9-5027-725a-99e5-52d6f90eb957', '5488f732-d35d-44c4-8cd4-394a819c1a12', '{"type":"game.finished","timestamp":"2027-01-01T01:42:06Z","data":{"player":{"id":"5488f732-d35d-44c4-8cd4-394a819c1a12","username":"Cleo"},"game":{"id":"01a2cee9-4f7f-76d3-b270-ab0f849e8d23","version":15,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":10,"opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"resigned"}},"devices":[]}}', '2027-01-01 01:42:06.629155+00', '2027-01-01 01:42:13.072469+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 8);
INSERT INTO public.outbox VALUES ('01a2cee9-5026-7356-9eca-c67260697bca', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:06Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-4f7f-76d3-b270-ab0f849e8d23","version":15,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":10,"opponent":{"player":{"id":"5488f732-d35d-44c4-8cd4-394a819c1a12","username":"Cleo"}},"outcome":{"winner":"you","reason":"resigned"}},"devices":[]}}', '2027-01-01 01:42:06.629155+00', '2027-01-01 01:42:13.580845+00', '5488f732-d35d-44c4-8cd4-394a819c1a12', 8);
INSERT INTO public.outbox VALUES ('01a2cee9-56ca-709f-805c-b7fb8ba135f8', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-56ca-709f-805c-b7fa4e0aacdd","version":1,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":0,"tag":"cup/final","deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}}},"devices":[]}}', '2027-01-01 01:42:08.326165+00', '2027-01-01 01:42:12.735658+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-546b-75b8-9e11-421b94926133', '5488f732-d35d-44c4-8cd4-394a819c1a12', '{"type":"game.finished","timestamp":"2027-01-01T01:42:07Z","data":{"player":{"id":"5488f732-d35d-44c4-8cd4-394a819c1a12","username":"Cleo"},"game":{"id":"01a2cee9-5446-76b2-afa3-faac41d39519","version":2,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":86400,"shot_count":0,"tournament_id":"01a2cee9-5323-73a1-8075-394a92351338","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"resigned"}},"devices":[]}}', '2027-01-01 01:42:07.720838+00', '2027-01-01 01:42:12.351293+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-5a48-72c0-a106-0dd280a283c4', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5a3a-7255-8d62-802efc068834","version":2,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"five_ships","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:09Z","opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}}},"devices":[]}}', '2027-01-01 01:42:09.217813+00', '2027-01-01 01:42:12.374278+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5937-7513-afa4-716bdb1fb397', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.cancelled","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-592d-7709-8f01-8ecc48c07974","version":2,"status":"cancelled","your_turn":false,"origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":0,"cancel_reason":"resigned"},"devices":[]}}', '2027-01-01 01:42:08.951293+00', '2027-01-01 01:42:12.041286+00', NULL, 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5958-7118-afc8-79499ccc57e5', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-594a-7572-9a6e-9de12ed696d8","version":2,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}}},"devices":[]}}', '2027-01-01 01:42:08.978043+00', '2027-01-01 01:42:12.087499+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-56ca-709f-805c-b7fc60728827', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-56ca-709f-805c-b7fa4e0aacdd","version":1,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":0,"tag":"cup/final","deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}}},"devices":[]}}', '2027-01-01 01:42:08.326165+00', '2027-01-01 01:42:12.761493+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-5745-7417-9f2f-c8bf135fb5a0', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5738-7209-af3d-a8920af880dd","version":2,"status":"placing","your_turn":false,"action":"place","origin":"invite","rules":"five_ships","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}}},"devices":[]}}', '2027-01-01 01:42:08.451254+00', '2027-01-01 01:42:12.785964+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-5a30-768f-864b-ae907236b502', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-594a-7572-9a6e-9de12ed696d8","version":16,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"resigned"},"rating_change":-162},"devices":[]}}', '2027-01-01 01:42:09.193312+00', '2027-01-01 01:42:12.404549+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5a30-768f-864b-ae8f54a58918', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-594a-7572-9a6e-9de12ed696d8","version":16,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"classic","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}},"outcome":{"winner":"you","reason":"resigned"},"rating_change":0},"devices":[]}}', '2027-01-01 01:42:09.193312+00', '2027-01-01 01:42:12.391137+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5afc-744f-89ec-f2a850ee67de', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5a3a-7255-8d62-802efc068834","version":18,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"five_ships","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}},"outcome":{"winner":"you","reason":"resigned"},"rating_change":0},"devices":[]}}', '2027-01-01 01:42:09.402352+00', '2027-01-01 01:42:12.333441+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5afc-744f-89ec-f2a99d1aab21', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5a3a-7255-8d62-802efc068834","version":18,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"five_ships","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"resigned"},"rating_change":-162},"devices":[]}}', '2027-01-01 01:42:09.402352+00', '2027-01-01 01:42:12.360523+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5bca-72b7-975a-cf8f9197f1b3', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5b0d-72f3-bac8-1054759f4632","version":17,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"quick","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}},"outcome":{"winner":"you","reason":"resigned"},"rating_change":0},"devices":[]}}', '2027-01-01 01:42:09.608506+00', '2027-01-01 01:42:12.597366+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5bca-72b7-975a-cf90c5e6f6a9', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5b0d-72f3-bac8-1054759f4632","version":17,"status":"finished","your_turn":false,"origin":"matchmaking","rules":"quick","turn_seconds":259200,"shot_count":16,"opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"resigned"},"rating_change":-162},"devices":[]}}', '2027-01-01 01:42:09.608506+00', '2027-01-01 01:42:12.666892+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5be0-756e-8971-619bf4d04abd', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5bd5-767d-ba63-7f448abb67b5","version":2,"status":"placing","your_turn":false,"action":"place","origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:09Z","opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}}},"devices":[]}}', '2027-01-01 01:42:09.630776+00', '2027-01-01 01:42:12.502469+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5b1c-76da-b719-60a95c68f953', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.joined","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5b0d-72f3-bac8-1054759f4632","version":2,"status":"placing","your_turn":false,"action":"place","origin":"matchmaking","rules":"quick","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:09Z","opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}}},"devices":[]}}', '2027-01-01 01:42:09.430123+00', '2027-01-01 01:42:12.222629+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-56f4-761f-874a-e672ecd38581', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-56e8-769e-ad05-0777e8957ef4","version":2,"status":"placing","your_turn":false,"action":"place","origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}}},"devices":[]}}', '2027-01-01 01:42:08.370817+00', '2027-01-01 01:42:12.857858+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-577a-7486-b655-37875c0da117', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.your_turn","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5738-7209-af3d-a8920af880dd","version":6,"status":"playing","your_turn":true,"action":"shoot","origin":"invite","rules":"five_ships","turn_seconds":259200,"shot_count":2,"deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}}},"devices":[]}}', '2027-01-01 01:42:08.507543+00', '2027-01-01 01:42:12.725913+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.outbox VALUES ('01a2cee9-5ca2-7478-a216-c0b994b85c33', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5bd5-767d-ba63-7f448abb67b5","version":24,"status":"finished","your_turn":false,"origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":20,"opponent":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"}},"outcome":{"winner":"you","reason":"all_sunk"}},"devices":[]}}', '2027-01-01 01:42:09.824468+00', '2027-01-01 01:42:12.94439+00', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-5ca2-7478-a216-c0bab710fef3', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.finished","timestamp":"2027-01-01T01:42:09Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5bd5-767d-ba63-7f448abb67b5","version":24,"status":"finished","your_turn":false,"origin":"invite","rules":"classic","turn_seconds":259200,"shot_count":20,"opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}},"outcome":{"winner":"opponent","reason":"all_sunk"}},"devices":[]}}', '2027-01-01 01:42:09.824468+00', '2027-01-01 01:42:12.726841+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 4);
INSERT INTO public.outbox VALUES ('01a2cee9-6276-773d-84c0-60351cb7c1a0', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '{"type":"game.finished","timestamp":"2027-01-01T01:42:11Z","data":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"},"game":{"id":"01a2cee9-5d3e-743a-b0f2-611984618d03","version":60,"status":"finished","your_turn":false,"origin":"bot","rules":"classic","turn_seconds":259200,"shot_count":119,"bot":"hard","opponent":{"player":{"id":"00000000-0000-4000-8000-000000000003","username":"Hard bot"}},"outcome":{"winner":"opponent","reason":"all_sunk"}},"devices":[]}}', '2027-01-01 01:42:11.317444+00', '2027-01-01 01:42:12.912209+00', '00000000-0000-4000-8000-000000000003', 2);
INSERT INTO public.outbox VALUES ('01a2cee9-57a7-700b-ab86-061239d2fbdc', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '{"type":"game.joined","timestamp":"2027-01-01T01:42:08Z","data":{"player":{"id":"c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1","username":"Ben"},"game":{"id":"01a2cee9-5797-76a2-b642-e34f9ea38ea7","version":2,"status":"placing","your_turn":false,"action":"place","origin":"invite","rules":"quick","turn_seconds":259200,"shot_count":0,"deadline":"2027-01-04T01:42:08Z","opponent":{"player":{"id":"c7a008db-56d7-4044-86da-af6bfbe04d46","username":"Ana","display_name":"Ana 李","avatar":"gull"}}},"devices":[]}}', '2027-01-01 01:42:08.547945+00', '2027-01-01 01:42:12.743361+00', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 6);
INSERT INTO public.own_data VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 'settings', '\x736f756e64096f6666');
INSERT INTO public.pairings VALUES ('01a2cee9-5323-73a1-8075-394a92351338', 1, 0, 'c7a008db-56d7-4044-86da-af6bfbe04d46', '5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5446-76b2-afa3-faac41d39519', true, 'c7a008db-56d7-4044-86da-af6bfbe04d46');
INSERT INTO public.pairings VALUES ('01a2cee9-5565-703d-b0b7-892781518598', 1, 1, 'e50081cd-2f86-4894-b299-809c3f615421', NULL, NULL, true, 'e50081cd-2f86-4894-b299-809c3f615421');
INSERT INTO public.pairings VALUES ('01a2cee9-5565-703d-b0b7-892781518598', 1, 0, 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5665-7589-a28c-1e4318ea29d9', false, NULL);
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'new_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'active_players');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_met_a_person');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_within_5');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_cancelled');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_met_a_person');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_within_5');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_met_a_person');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_within_5');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_met_a_person');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'waits_within_5');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_started');
INSERT INTO public.pending_counts VALUES ('2027-01-01', 'games_finished');
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000001', 'bot', 'Easy bot', 'easy bot', NULL, '2027-01-01 01:42:04.707459+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000002', 'bot', 'Medium bot', 'medium bot', NULL, '2027-01-01 01:42:04.707459+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000003', 'bot', 'Hard bot', 'hard bot', NULL, '2027-01-01 01:42:04.707459+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 'account', 'Ben', 'ben', '$argon2id$v=19$m=19456,t=2,p=1$SKKgWhOovVaxccD8ls/7Cg$QyjVDtHVp706X25x26eC8U9z8VUSLKfbvw/GOwzxDxE', '2027-01-01 01:42:05.743181+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 'account', 'Ana', 'ana', '$argon2id$v=19$m=19456,t=2,p=1$BbCQsfGtSlTC7HZ0E5VUKQ$7UOSO3Eismqi3K9hYYbMMeBXaQgqcwPpQsMDsZP5m5Y', '2027-01-01 01:42:05.694709+00', NULL, false, 'Ana 李', 'ana 李', 'gull', 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('4399136d-d1c9-4177-98ea-e3487c2a6992', 'guest', 'guest-04130766', 'guest-04130766', NULL, '2027-01-01 01:42:05.888622+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('35c290d6-a5c3-4b3f-944d-766817acb0b8', 'account', 'Muñeca', 'muñeca', '$argon2id$v=19$m=19456,t=2,p=1$mXCvbKv3OELSDG/mKxo40A$iZaoDGL6Mhx1TRu5lL8QwfcwVPYlz/DlFq9VPtjUMbI', '2027-01-01 01:42:05.866743+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('c67c0dea-235f-4a93-b0cc-8ce40f76ec47', 'deleted', 'Anonymous player', '#c67c0dea-235f-4a93-b0cc-8ce40f76ec47', NULL, '2027-01-01 01:42:05.878782+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', 'account', 'Cleo', 'cleo', '$argon2id$v=19$m=19456,t=2,p=1$AwGu/vl76oyV7xZ05TwIVQ$8TOC4xU11nTYpfo05Ry9ReZGafszZjZiwuqtNjwF7lE', '2027-01-01 01:42:06.205752+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.players VALUES ('e50081cd-2f86-4894-b299-809c3f615421', 'account', 'Dora', 'dora', '$argon2id$v=19$m=19456,t=2,p=1$GOKkU3syLREBquCVdi9nfw$nFqMaK+f2RO2xI6v55xoRPW2pYHXaRyA2+sjhsH9tUw', '2027-01-01 01:42:06.243498+00', NULL, false, NULL, NULL, NULL, 'anyone', NULL, '{}', '{}', false, NULL);
INSERT INTO public.presence VALUES ('35c290d6-a5c3-4b3f-944d-766817acb0b8', '2027-01-01 01:42:05.986395+00', DEFAULT);
INSERT INTO public.presence VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '2027-01-01 01:42:06.627643+00', DEFAULT);
INSERT INTO public.presence VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '2027-01-01 01:42:06.422874+00', DEFAULT);
INSERT INTO public.presence VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01 01:42:06.619172+00', DEFAULT);
INSERT INTO public.presence VALUES ('e50081cd-2f86-4894-b299-809c3f615421', '2027-01-01 01:42:08.290755+00', DEFAULT);
INSERT INTO public.push_outbox VALUES ('739bcb94-201d-478b-a520-ddda18499466', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.joined', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', 0, '2027-01-01 02:42:08.326165+00', 0);
INSERT INTO public.push_outbox VALUES ('73523b7a-162a-4db4-8644-41b8d9a7591e', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.joined', '01a2cee9-56e8-769e-ad05-0777e8957ef4', 0, '2027-01-01 02:42:08.370817+00', 0);
INSERT INTO public.push_outbox VALUES ('f95af0a6-d749-4060-91bd-65b6869cb5a6', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-56e8-769e-ad05-0777e8957ef4', 0, '2027-01-01 02:42:08.393704+00', 0);
INSERT INTO public.push_outbox VALUES ('21d6da1d-759f-4f10-964b-765a18d2121a', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.joined', '01a2cee9-5738-7209-af3d-a8920af880dd', 0, '2027-01-01 02:42:08.451254+00', 0);
INSERT INTO public.push_outbox VALUES ('d667232a-d02a-49a2-a614-0e66099da0c3', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5738-7209-af3d-a8920af880dd', 0, '2027-01-01 02:42:08.481882+00', 0);
INSERT INTO public.push_outbox VALUES ('e5283f1f-fff9-4c83-93fd-09cfc919c7a6', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5738-7209-af3d-a8920af880dd', 2, '2027-01-01 02:42:08.507543+00', 0);
INSERT INTO public.push_outbox VALUES ('6c8c2db3-f5fe-4e76-9b3b-60418165f8de', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.joined', '01a2cee9-5797-76a2-b642-e34f9ea38ea7', 0, '2027-01-01 02:42:08.547945+00', 0);
INSERT INTO public.push_outbox VALUES ('1be83023-42f9-4c82-a98b-4ba1702e7309', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5797-76a2-b642-e34f9ea38ea7', 0, '2027-01-01 02:42:08.578271+00', 0);
INSERT INTO public.push_outbox VALUES ('3d8a358a-b9c3-403d-b389-1c0cdeb11a1f', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-594a-7572-9a6e-9de12ed696d8', 3, '2027-01-01 02:42:09.049476+00', 0);
INSERT INTO public.push_outbox VALUES ('8aa694c1-1ddd-4f18-a502-0561b3a49d68', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-594a-7572-9a6e-9de12ed696d8', 9, '2027-01-01 02:42:09.11161+00', 0);
INSERT INTO public.push_outbox VALUES ('7636df8c-a7bb-4dbe-bf29-95924b804ff9', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-594a-7572-9a6e-9de12ed696d8', 13, '2027-01-01 02:42:09.151418+00', 0);
INSERT INTO public.push_outbox VALUES ('04a8a555-32d8-4efa-839e-d75d07b1f64b', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5a3a-7255-8d62-802efc068834', 3, '2027-01-01 02:42:09.277787+00', 0);
INSERT INTO public.push_outbox VALUES ('da71b7a3-6041-4d51-8e12-662a63b1ff3e', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5a3a-7255-8d62-802efc068834', 7, '2027-01-01 02:42:09.315523+00', 0);
INSERT INTO public.push_outbox VALUES ('d46ce453-8554-46b7-b6bd-e3e6b3be152d', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5a3a-7255-8d62-802efc068834', 9, '2027-01-01 02:42:09.327844+00', 0);
INSERT INTO public.push_outbox VALUES ('e4e27734-f91b-446f-9c23-60013c399e33', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5a3a-7255-8d62-802efc068834', 11, '2027-01-01 02:42:09.346334+00', 0);
INSERT INTO public.push_outbox VALUES ('5508afe9-7b55-47d8-a0ba-10470107751d', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5a3a-7255-8d62-802efc068834', 15, '2027-01-01 02:42:09.386861+00', 0);
INSERT INTO public.push_outbox VALUES ('3feef381-a378-412e-bd6d-dcc1739cbddf', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 3, '2027-01-01 02:42:09.492816+00', 0);
INSERT INTO public.push_outbox VALUES ('ef34eed8-d33b-4c8b-9bff-bbbe6db65870', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 7, '2027-01-01 02:42:09.52617+00', 0);
INSERT INTO public.push_outbox VALUES ('3a89d8d6-8598-4222-849a-3f05fb6e4d21', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 11, '2027-01-01 02:42:09.563145+00', 0);
INSERT INTO public.push_outbox VALUES ('fc778cb3-d3ec-426b-b9be-9c3a9ed094e4', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '\x87bc2b02de97181d1a906840f8124760cee85e5129411c2b5ddbfda7ca42acd2', 'web_other', 'game.your_turn', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 15, '2027-01-01 02:42:09.591262+00', 0);
INSERT INTO public.rated_pairings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-594a-7572-9a6e-9de12ed696d8', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '2027-01-01 01:42:08.978043+00', 'classic');
INSERT INTO public.rated_pairings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-594a-7572-9a6e-9de12ed696d8', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01 01:42:08.978043+00', 'classic');
INSERT INTO public.rated_pairings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5a3a-7255-8d62-802efc068834', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '2027-01-01 01:42:09.217813+00', 'five_ships');
INSERT INTO public.rated_pairings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5a3a-7255-8d62-802efc068834', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01 01:42:09.217813+00', 'five_ships');
INSERT INTO public.rated_pairings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '2027-01-01 01:42:09.430123+00', 'quick');
INSERT INTO public.rated_pairings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5b0d-72f3-bac8-1054759f4632', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '2027-01-01 01:42:09.430123+00', 'quick');
INSERT INTO public.reactions VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5bd5-767d-ba63-7f448abb67b5', '2027-01-01 01:42:11.336712+00', 'good_game', false, NULL, true);
INSERT INTO public.reports VALUES ('01a2cee9-4dc7-70e8-a4c0-01ea74e9c353', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '35c290d6-a5c3-4b3f-944d-766817acb0b8', 'Muñeca', NULL, NULL, 'name', NULL, 'Tab	here', '2027-01-01 01:42:06.021008+00', NULL);
INSERT INTO public.rule_sets VALUES ('five_ships', 5, 17, '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f60616263', B'00000000000000000000000000001111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111', 38, 2);
INSERT INTO public.rule_sets VALUES ('quick', 7, 19, '\x00010203040506070a0b0c0d0e0f10111415161718191a1b1e1f20212223242528292a2b2c2d2e2f32333435363738393c3d3e3f40414243464748494a4b4c4d', B'00000000000000000000000000000000000000000000000000111111110011111111001111111100111111110011111111001111111100111111110011111111', 40, 2);
INSERT INTO public.rule_sets VALUES ('classic', 10, 20, '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f60616263', B'00000000000000000000000000001111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111', 33, 1);
INSERT INTO public.seats VALUES ('35c290d6-a5c3-4b3f-944d-766817acb0b8', '01a2cee9-4dac-712b-9fdf-26b65e6e58b8', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-4dda-7026-a6b3-cf89f4f95561', '2027-01-01 01:42:06.113534+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-4f7f-76d3-b270-ab0f849e8d23', '2027-01-01 01:42:06.629717+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-4f7f-76d3-b270-ab0f849e8d23', '2027-01-01 01:42:06.629717+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5446-76b2-afa3-faac41d39519', '2027-01-01 01:42:07.721629+00', false, 'classic', true);
INSERT INTO public.seats VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5446-76b2-afa3-faac41d39519', '2027-01-01 01:42:07.721629+00', false, 'classic', true);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5665-7589-a28c-1e4318ea29d9', '9999-12-31 00:00:00+00', false, 'classic', true);
INSERT INTO public.seats VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', '01a2cee9-5665-7589-a28c-1e4318ea29d9', '9999-12-31 00:00:00+00', false, 'classic', true);
INSERT INTO public.seats VALUES ('e50081cd-2f86-4894-b299-809c3f615421', '01a2cee9-56b0-773f-b790-c420e00fc3d0', '9999-12-31 00:00:00+00', false, 'quick', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-56bc-701c-88ca-cf0bbd17363f', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-56ca-709f-805c-b7fa4e0aacdd', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-56e8-769e-ad05-0777e8957ef4', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-56e8-769e-ad05-0777e8957ef4', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5738-7209-af3d-a8920af880dd', '9999-12-31 00:00:00+00', false, 'five_ships', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5738-7209-af3d-a8920af880dd', '9999-12-31 00:00:00+00', false, 'five_ships', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5797-76a2-b642-e34f9ea38ea7', '9999-12-31 00:00:00+00', false, 'quick', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5797-76a2-b642-e34f9ea38ea7', '9999-12-31 00:00:00+00', false, 'quick', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-58da-772f-8c1e-6988fe210f2c', '9999-12-31 00:00:00+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-592d-7709-8f01-8ecc48c07974', '2027-01-01 01:42:08.951695+00', true, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-594a-7572-9a6e-9de12ed696d8', '2027-01-01 01:42:09.194613+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-594a-7572-9a6e-9de12ed696d8', '2027-01-01 01:42:09.194613+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5a3a-7255-8d62-802efc068834', '2027-01-01 01:42:09.402745+00', false, 'five_ships', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5a3a-7255-8d62-802efc068834', '2027-01-01 01:42:09.402745+00', false, 'five_ships', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5b0d-72f3-bac8-1054759f4632', '2027-01-01 01:42:09.608897+00', false, 'quick', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5b0d-72f3-bac8-1054759f4632', '2027-01-01 01:42:09.608897+00', false, 'quick', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5bd5-767d-ba63-7f448abb67b5', '2027-01-01 01:42:09.824959+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', '01a2cee9-5bd5-767d-ba63-7f448abb67b5', '2027-01-01 01:42:09.824959+00', false, 'classic', false);
INSERT INTO public.seats VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5d3e-743a-b0f2-611984618d03', '2027-01-01 01:42:11.317873+00', false, 'classic', false);
INSERT INTO public.service_days VALUES ('2027-01-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-31 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-05 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-04 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-03 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-02 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-12-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-05 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-04 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-03 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-02 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-11-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-31 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-05 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-04 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-03 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-02 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-10-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-05 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-04 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-03 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-02 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-09-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-31 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-05 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-04 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-03 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-02 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-08-01 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-31 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-30 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-29 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-28 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-27 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-26 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-25 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-24 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-23 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-22 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-21 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-20 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-19 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-18 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-17 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-16 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-15 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-14 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-13 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-12 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-11 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-10 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-09 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-08 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-07 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-06 00:00:00+00');
INSERT INTO public.service_days VALUES ('2026-07-05 00:00:00+00');
INSERT INTO public.sessions VALUES ('01a2cee9-4c88-765d-abe4-35af0ab10527', 'c7a008db-56d7-4044-86da-af6bfbe04d46', 0, '2027-01-01 01:42:05.694709+00', '2027-01-01 01:42:05.694709+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4cb2-766f-9e7a-53f6e1b052eb', 'c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 0, '2027-01-01 01:42:05.743181+00', '2027-01-01 01:42:05.743181+00', NULL, 'http://127.0.0.1:45095/push/browser', 'phone', 'es', false, NULL, NULL, 'web_other', '\x041e18532fd4754c02f3041d9c75ceb33b83ffd81ac7ce4fe882ccb1c98bc5896ea46c311c4e2ff40dd96a3653e6e45445d32dfe486eced75c7a90c6a18881c0a3fbfbfbfbfbfbfbfbfbfbfbfbfbfbfbfb', false);
INSERT INTO public.sessions VALUES ('01a2cee9-4d44-7102-bc72-259d5a530586', '4399136d-d1c9-4177-98ea-e3487c2a6992', 0, '2027-01-01 01:42:05.888622+00', '2027-01-01 01:42:05.888622+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4d2e-773d-8da5-5692ed8b26ef', '35c290d6-a5c3-4b3f-944d-766817acb0b8', 0, '2027-01-01 01:42:05.866743+00', '2027-01-01 01:42:05.866743+00', '2027-01-01 01:42:05.958691+00', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4d9a-77c7-9570-ac0ce92b18be', '35c290d6-a5c3-4b3f-944d-766817acb0b8', 0, '2027-01-01 01:42:05.958691+00', '2027-01-01 01:42:05.958691+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4d3b-76c7-8f22-b301ce250159', 'c67c0dea-235f-4a93-b0cc-8ce40f76ec47', 0, '2027-01-01 01:42:05.878782+00', '2027-01-01 01:42:05.878782+00', '2027-01-01 01:42:06.123671+00', NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4e81-77b7-aa5e-25c55fc9d177', '5488f732-d35d-44c4-8cd4-394a819c1a12', 0, '2027-01-01 01:42:06.205752+00', '2027-01-01 01:42:06.205752+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.sessions VALUES ('01a2cee9-4ea7-763d-a3a8-eb1cc3cb52c0', 'e50081cd-2f86-4894-b299-809c3f615421', 0, '2027-01-01 01:42:06.243498+00', '2027-01-01 01:42:06.243498+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, false);
INSERT INTO public.shares VALUES ('2f73315a6394b45e8c4fed326563ca76', 'c7a008db-56d7-4044-86da-af6bfbe04d46', '01a2cee9-5bd5-767d-ba63-7f448abb67b5');
INSERT INTO public.staff VALUES ('sam', 'Sam', 'support', '\x974dcd90223d2d6659e2d147e19362a8920cfa4d1487b3a0ae974a3c4cbd9e84', '2027-01-01 01:42:06.365912+00');
INSERT INTO public.standings VALUES ('5488f732-d35d-44c4-8cd4-394a819c1a12', 0, 2, 0, 0, 0, 1500, 350, 0.06, NULL, 0, 0, 0, DEFAULT, 'classic');
INSERT INTO public.standings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 0, 1, 8, 0, 1, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '2027-01-01 01:42:09.402745+00', 0, 1, 0, DEFAULT, 'five_ships');
INSERT INTO public.standings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 1, 0, 8, 0, 1, 1500, 350, 0.06, '2027-01-01 01:42:09.402745+00', 1, 0, 0, DEFAULT, 'five_ships');
INSERT INTO public.standings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 0, 1, 8, 0, 1, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '2027-01-01 01:42:09.608897+00', 0, 1, 0, DEFAULT, 'quick');
INSERT INTO public.standings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 1, 0, 8, 0, 1, 1500, 350, 0.06, '2027-01-01 01:42:09.608897+00', 1, 0, 0, DEFAULT, 'quick');
INSERT INTO public.standings VALUES ('c0dbb9c1-513d-4fbc-bbc6-82b7c2842bd1', 0, 2, 8, 0, 1, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '2027-01-01 01:42:09.194613+00', 0, 1, 0, DEFAULT, 'classic');
INSERT INTO public.standings VALUES ('c7a008db-56d7-4044-86da-af6bfbe04d46', 5, 0, 39, 31, 1, 1500, 350, 0.06, '2027-01-01 01:42:09.194613+00', 1, 0, 0, DEFAULT, 'classic');
INSERT INTO public.tournaments VALUES ('01a2cee9-5323-73a1-8075-394a92351338', '2027-01-01 01:42:07.394991+00', 'Cup', NULL, NULL, 'knockout', 'classic', '2027-01-01 01:42:07.453286+00', 86400, NULL, 10000, false, NULL, NULL, NULL, 'finished', 2, 1, 1, NULL, 'c7a008db-56d7-4044-86da-af6bfbe04d46', NULL, 2);
INSERT INTO public.tournaments VALUES ('01a2cee9-5565-703d-b0b7-892781518598', '2027-01-01 01:42:07.972881+00', 'Cup', NULL, NULL, 'swiss', 'classic', '2027-01-01 01:42:08.030976+00', 86400, NULL, 10000, false, NULL, NULL, NULL, 'running', 3, 1, 2, '2027-01-02 01:42:08.227187+00', NULL, NULL, 3);
INSERT INTO public.tournaments VALUES ('01a2cee9-5694-72c2-b931-649c31f49b12', '2027-01-01 01:42:08.276582+00', NULL, '5488f732-d35d-44c4-8cd4-394a819c1a12', '9ZV4FRE3DW', 'knockout', 'classic', NULL, 86400, NULL, 64, false, NULL, NULL, NULL, 'open', 1, 0, NULL, NULL, NULL, '2027-01-08 01:42:08.276582+00', 1);
INSERT INTO public.webhook_setting VALUES (true, true, '{game.challenged,game.joined,game.your_turn,game.deadline_near,game.finished,game.cancelled}', '{fcm,apns,apns_sandbox,web_google,web_mozilla,web_apple,web_microsoft,web_other}');
INSERT INTO public.wishes VALUES ('35c290d6-a5c3-4b3f-944d-766817acb0b8', '01a2cee9-4dac-712b-9fdf-26b65e6e58b8', 50, true, '2027-01-01 01:42:05.988235+00', '2027-01-01 01:43:05.995593+00');
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.arrangement_keys
    ADD CONSTRAINT arrangement_keys_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.board_rows
    ADD CONSTRAINT board_rows_pkey PRIMARY KEY (player_id, period, rules);
ALTER TABLE ONLY public.board_scores
    ADD CONSTRAINT board_scores_pkey PRIMARY KEY (period, rules, wins, losses);
ALTER TABLE ONLY public.board_wins
    ADD CONSTRAINT board_wins_pkey PRIMARY KEY (period, rules, wins);
ALTER TABLE ONLY public.counted_wins
    ADD CONSTRAINT counted_wins_pkey PRIMARY KEY (winner_id, ended_at, game_id);
ALTER TABLE ONLY public.daily_counts
    ADD CONSTRAINT daily_counts_pkey PRIMARY KEY (day, what);
ALTER TABLE ONLY public.daily_fleets
    ADD CONSTRAINT daily_fleets_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.daily_scores
    ADD CONSTRAINT daily_scores_pkey PRIMARY KEY (day, misses);
ALTER TABLE ONLY public.daily_tries
    ADD CONSTRAINT daily_tries_pkey PRIMARY KEY (player_id, day);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (player_id, tournament_id);
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_pkey PRIMARY KEY (player_id, other_id, sent_at);
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.held_names
    ADD CONSTRAINT held_names_pkey PRIMARY KEY (username_key);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);
ALTER TABLE ONLY public.name_words
    ADD CONSTRAINT name_words_pkey PRIMARY KEY (player_id, is_display_name, words);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (started_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.own_data
    ADD CONSTRAINT own_data_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (tournament_id, round, place);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_username_key_key UNIQUE (username_key);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.push_outbox
    ADD CONSTRAINT push_outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rated_pairings
    ADD CONSTRAINT rated_pairings_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.reactions
    ADD CONSTRAINT reactions_pkey PRIMARY KEY (player_id, game_id, sent_at);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.retired_names
    ADD CONSTRAINT retired_names_pkey PRIMARY KEY (key_hash);
ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, ended_at, game_id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.service_days
    ADD CONSTRAINT service_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_player_id_game_id_key UNIQUE (player_id, game_id);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_key_hash_key UNIQUE (key_hash);
ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player_id, rules);
ALTER TABLE ONLY public.tournament_results
    ADD CONSTRAINT tournament_results_pkey PRIMARY KEY (tournament_id, game_id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_retry_key_key UNIQUE (retry_key);
ALTER TABLE ONLY public.uncounted_results
    ADD CONSTRAINT uncounted_results_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.unwatchable_games
    ADD CONSTRAINT unwatchable_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.webhook_setting
    ADD CONSTRAINT webhook_setting_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.wishes
    ADD CONSTRAINT wishes_pkey PRIMARY KEY (player_id, game_id);
CREATE INDEX arrangement_keys_by_age ON public.arrangement_keys USING btree (created_at);
CREATE INDEX audit_entries_by_age ON public.audit_entries USING btree (done_at);
CREATE INDEX audit_entries_by_player ON public.audit_entries USING btree (player_id, id);
CREATE INDEX audit_entries_of_staff ON public.audit_entries USING btree (id) WHERE (done_by IS NOT NULL);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX board_rows_in_order ON public.board_rows USING btree (period, rules, ((- wins)), losses, player_id) WHERE is_listed;
CREATE INDEX counted_wins_by_age ON public.counted_wins USING btree (ended_at);
CREATE INDEX departures_by_age ON public.departures USING btree (left_at);
CREATE INDEX entries_in_order ON public.entries USING btree (tournament_id, ((- score)), ((- tiebreak)), seed, player_id);
CREATE INDEX entries_waiting ON public.entries USING btree (tournament_id) WHERE is_waiting;
CREATE INDEX friend_requests_by_age ON public.friend_requests USING btree (sent_at);
CREATE INDEX friend_requests_by_other ON public.friend_requests USING btree (other_id);
CREATE INDEX friendships_by_other ON public.friendships USING btree (other_id);
CREATE INDEX games_by_check ON public.games USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE UNIQUE INDEX games_by_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX games_by_pair ON public.games USING btree (host_id, visitor_id, created_at) WHERE ((visitor_id IS NOT NULL) AND (bot_version IS NULL));
CREATE INDEX games_by_tag ON public.games USING btree (tag, id) WHERE (tag IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (turn_seconds, rated, id) WHERE ((end_reason IS NULL) AND (origin = 'matchmaking'::text) AND (NOT joined));
CREATE INDEX games_unseen ON public.games USING btree (visitor_id) WHERE (unseen AND (end_reason IS NULL));
CREATE INDEX held_names_by_age ON public.held_names USING btree (given_up_at);
CREATE INDEX held_names_by_player ON public.held_names USING btree (player_id);
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX identities_by_player ON public.identities USING btree (player_id);
CREATE UNIQUE INDEX identities_one_per_provider ON public.identities USING btree (player_id, provider) WHERE (voided_at IS NULL);
CREATE INDEX name_words_in_order ON public.name_words USING btree (is_display_name, words, player_id);
CREATE INDEX outbox_by_opponent ON public.outbox USING btree (opponent_id);
CREATE INDEX outbox_by_player ON public.outbox USING btree (player_id);
CREATE INDEX outbox_by_turn ON public.outbox USING btree (send_at);
CREATE INDEX pairings_undecided ON public.pairings USING btree (tournament_id, game_id) WHERE (NOT is_decided);
CREATE INDEX players_by_age ON public.players USING btree (created_at, id) WHERE (kind = ANY (ARRAY['guest'::text, 'account'::text]));
CREATE UNIQUE INDEX players_by_external_id ON public.players USING btree (external_id) WHERE (external_id IS NOT NULL);
CREATE INDEX players_by_suspension_end ON public.players USING btree (suspended_until) WHERE (suspended_until IS NOT NULL);
CREATE INDEX players_suspended ON public.players USING btree (id) WHERE suspended;
CREATE INDEX presence_by_period ON public.presence USING btree (period);
CREATE INDEX push_outbox_by_turn ON public.push_outbox USING btree (service, send_at);
CREATE INDEX rated_pairings_by_age ON public.rated_pairings USING btree (paired_at);
CREATE INDEX reactions_by_age ON public.reactions USING btree (sent_at);
CREATE INDEX reports_by_player ON public.reports USING btree (player_id, id);
CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id, id);
CREATE INDEX reports_open ON public.reports USING btree (id) WHERE (resolved_at IS NULL);
CREATE UNIQUE INDEX reports_open_once ON public.reports USING btree (reporter_id, player_id, reason, game_id) NULLS NOT DISTINCT WHERE (resolved_at IS NULL);
CREATE INDEX reports_resolved ON public.reports USING btree (id) WHERE (resolved_at IS NOT NULL);
CREATE INDEX retired_names_by_age ON public.retired_names USING btree (retired_at);
CREATE INDEX sessions_by_end ON public.sessions USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX sessions_by_player ON public.sessions USING btree (player_id, id);
CREATE INDEX sessions_by_push_token ON public.sessions USING hash (push_token);
CREATE INDEX sessions_by_refresh ON public.sessions USING btree (refreshed_at) WHERE (ended_at IS NULL);
CREATE INDEX sessions_by_refresh_id ON public.sessions USING btree (refresh_id) WHERE (refresh_id IS NOT NULL);
CREATE INDEX standings_by_score ON public.standings USING btree (rules, score, player_id) WHERE (rated_at IS NOT NULL);
CREATE INDEX tournaments_by_look ON public.tournaments USING btree (look_at) WHERE (look_at IS NOT NULL);
CREATE INDEX tournaments_by_maker ON public.tournaments USING btree (maker_id, id) WHERE (maker_id IS NOT NULL);
CREATE INDEX tournaments_public ON public.tournaments USING btree (status, id) WHERE (maker_id IS NULL);
CREATE INDEX uncounted_results_by_age ON public.uncounted_results USING btree (ended_at);
CREATE INDEX wishes_by_look ON public.wishes USING btree (look_at);
CREATE TRIGGER active_players_count BEFORE INSERT OR UPDATE OF refreshed_at ON public.sessions FOR EACH ROW WHEN ((new.refreshed_at = now())) EXECUTE FUNCTION public.count_active_player();
CREATE CONSTRAINT TRIGGER games_are_legal AFTER INSERT OR UPDATE OF rules, origin, tag, rated, first_side, turn_seconds, host_id, visitor_id, joined, bot_version, host_placement, visitor_placement, status, winner, end_reason ON public.games NOT DEFERRABLE INITIALLY IMMEDIATE FOR EACH ROW EXECUTE FUNCTION public.refuse_illegal_game();
CREATE TRIGGER games_count AFTER UPDATE OF status ON public.games FOR EACH ROW WHEN ((new.status <> old.status)) EXECUTE FUNCTION public.count_game();
CREATE TRIGGER names_are_indexed AFTER INSERT OR UPDATE OF kind, username, username_key, display_name, display_key ON public.players FOR EACH ROW EXECUTE FUNCTION public.index_names();
CREATE TRIGGER rounds_count AFTER INSERT ON public.games FOR EACH ROW WHEN (((new.status = 'playing'::text) AND (new.created_at >= now()))) EXECUTE FUNCTION public.count_game();
CREATE CONSTRAINT TRIGGER shots_are_legal AFTER INSERT OR UPDATE ON public.games NOT DEFERRABLE INITIALLY IMMEDIATE FOR EACH ROW EXECUTE FUNCTION public.refuse_illegal_shots();
ALTER TABLE ONLY public.arrangement_keys
    ADD CONSTRAINT arrangement_keys_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.daily_scores
    ADD CONSTRAINT daily_scores_day_fkey FOREIGN KEY (day) REFERENCES public.daily_fleets(day);
ALTER TABLE ONLY public.daily_tries
    ADD CONSTRAINT daily_tries_day_fkey FOREIGN KEY (day) REFERENCES public.daily_fleets(day);
ALTER TABLE ONLY public.daily_tries
    ADD CONSTRAINT daily_tries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.friend_requests
    ADD CONSTRAINT friend_requests_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_other_id_fkey FOREIGN KEY (other_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_visitor_id_fkey FOREIGN KEY (visitor_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.held_names
    ADD CONSTRAINT held_names_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.own_data
    ADD CONSTRAINT own_data_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.rated_pairings
    ADD CONSTRAINT rated_pairings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reactions
    ADD CONSTRAINT reactions_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.reactions
    ADD CONSTRAINT reactions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.shares
    ADD CONSTRAINT shares_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_maker_id_fkey FOREIGN KEY (maker_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_rules_fkey FOREIGN KEY (rules) REFERENCES public.rule_sets(name);
ALTER TABLE ONLY public.unwatchable_games
    ADD CONSTRAINT unwatchable_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.wishes
    ADD CONSTRAINT wishes_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.wishes
    ADD CONSTRAINT wishes_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
