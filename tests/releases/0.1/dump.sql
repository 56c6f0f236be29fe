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
CREATE FUNCTION public.refuse_illegal_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT (
        NEW.origin IN ('invite', 'challenge', 'matchmaking', 'bot', 'rematch')
        AND (NEW.origin = 'bot') = (NEW.bot_version IS NOT NULL)
        AND NEW.first_side IN ('host', 'visitor') AND NEW.turn_seconds > 0 AND NEW.version > 0
        -- Two players, with twenty cells each, and shots that fit the board.
        AND NEW.host_id <> NEW.visitor_id AND (NEW.visitor_id IS NOT NULL OR NOT NEW.joined)
        AND bit_count(substr(NEW.host_placement, 1, 16)) = 20
        AND bit_count(substr(NEW.visitor_placement, 1, 16)) = 20
        AND length(NEW.shots) < 200 AND length(NEW.shot_gaps) >= length(NEW.shots)
        -- A battle needs both fleets.
        AND (NEW.winner IS NULL AND length(NEW.shots) = 0
            OR NEW.joined AND NEW.host_placement IS NOT NULL AND NEW.visitor_placement IS NOT NULL)
        AND CASE WHEN NEW.winner IS NULL THEN NEW.end_reason IN ('resigned', 'declined', 'expired', 'timeout')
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
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.blocks (
    player_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    CONSTRAINT blocks_check CHECK ((player_id <> blocked_id))
);
CREATE TABLE public.departures (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    left_at timestamp with time zone DEFAULT now() NOT NULL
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
    rematch_id uuid,
    host_rating_change smallint,
    visitor_rating_change smallint,
    deadline timestamp with time zone,
    credited_to timestamp with time zone,
    warned boolean DEFAULT false NOT NULL,
    check_at timestamp with time zone,
    bot_version smallint
)
WITH (fillfactor='85');
CREATE TABLE public.heartbeat (
    only_row boolean DEFAULT true NOT NULL,
    beat_at timestamp with time zone NOT NULL,
    CONSTRAINT heartbeat_only_row_check CHECK (only_row)
);
CREATE TABLE public.idempotency_keys (
    player_id uuid NOT NULL,
    key text NOT NULL,
    game_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    send_at timestamp with time zone DEFAULT now() NOT NULL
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
    CONSTRAINT accounts_have_passwords CHECK (((kind = 'account'::text) = (password_hash IS NOT NULL))),
    CONSTRAINT known_kind CHECK ((kind = ANY (ARRAY['guest'::text, 'account'::text, 'deleted'::text, 'bot'::text])))
);
CREATE TABLE public.rated_pairings (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    opponent_id uuid NOT NULL,
    paired_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.seats (
    player_id uuid NOT NULL,
    game_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    cancelled boolean DEFAULT false NOT NULL
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    value bytea NOT NULL,
    CONSTRAINT secrets_value_check CHECK ((length(value) >= 32))
);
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
    CONSTRAINT devices_end_with_sessions CHECK (((push_token IS NULL) OR (ended_at IS NULL))),
    CONSTRAINT sessions_generation_check CHECK ((generation >= 0))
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
    CONSTRAINT standings_check CHECK ((hits <= shots))
);
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000001', '2026-12-25 03:20:52.853553');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000002', '2026-12-25 03:20:52.853553');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000003', '2026-12-25 03:20:52.853553');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000004', '2026-12-25 03:20:52.853553');
INSERT INTO public.__diesel_schema_migrations VALUES ('20261225000005', '2026-12-25 03:20:52.853553');
INSERT INTO public.blocks VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '72487862-da33-49f7-9f7a-8394aaa21f53');
INSERT INTO public.games VALUES ('01a2ab37-3a61-73eb-a28d-1e086527ae9d', '2026-12-25 03:20:53.083134+00', 'matchmaking', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '3d777557-f776-4286-bb4a-0b9da72b019f', NULL, 259200, 'visitor', true, '\x000000027a00a021001084000e10040cd889e9dd96d351d11cbd95a6ff06fc9701', '\x00000000d8007000480200826280a88090b247b7b4b623c04775004c775e3a5f01', 'finished', 'host', 'all_sunk', 130, '2026-12-25 03:20:53.832475+00', '\x000001010203050206030704080509060a0f0709100a110b0d0e120f131317181416191b171c181d1e20191a1b1d2125202621272d272e282f29302a2b31322c332d342e352f313632373338343639373a3b3b3c3c3d40423e40434144424546434746484a4c4b4d4f504c4d4e505151525253535454555a595a5b5c5e5f', '\x000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', true, false, NULL, 162, -162, NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ab37-40ad-7197-953e-b5faf34b2dd7', '2026-12-25 03:20:54.69987+00', 'bot', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '00000000-0000-4000-8000-000000000002', NULL, 259200, 'visitor', true, '\x00000005e5004202000c1004244810042624cd299c8ec323d93568d33cf3dc6f01', '\x00000003220a9220001800140411405025d9598165c5d6b1820a25903d24cee800', 'playing', NULL, NULL, 6, '2026-12-25 03:20:54.738843+00', '\x3f002d01221802210323', '\x00000000000000000000', false, false, NULL, NULL, NULL, '2026-12-28 03:20:54.738843+00', '2026-12-25 03:20:54.738843+00', false, '2026-12-28 03:20:54.69987+00', 1);
INSERT INTO public.games VALUES ('01a2ab37-3dc7-776a-be8f-009c9b468dcd', '2026-12-25 03:20:53.958294+00', 'bot', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '00000000-0000-4000-8000-000000000003', NULL, 259200, 'visitor', true, '\x00000008e000021005ed00040013000c64da189945d014078761fffb6982aefe01', '\x000000009c0001c0094c0008020802f085bb54a9f174bc13143785f3b05fa61e00', 'finished', 'visitor', 'all_sunk', 50, '2026-12-25 03:20:54.591443+00', '\x1d0014020101035c0207034604050607090a120b600c451314511519162a17101a180f191a061b11251e22383a391f302620442e21363735495f5e5d5a223d23253233002624274b282029162a472b132f09305b31503233354c36383a593b4647484a63', '\x00000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, 1);
INSERT INTO public.games VALUES ('01a2ab37-40d7-7300-b109-16e5f85c1231', '2026-12-25 03:20:54.741903+00', 'invite', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '3d777557-f776-4286-bb4a-0b9da72b019f', 'MM8RNW543R', 259200, 'host', true, '\x000000084011c0410812f0808120080054f686590ee718090ba30ac7d9a035d101', '\x0000000b70008000c20083220000002f340f714bb2e4b3525a5c6f4440c3e2f401', 'playing', NULL, NULL, 9, '2026-12-25 03:20:54.796417+00', '\x0001020305', '\x0000000000', false, false, NULL, NULL, NULL, '2026-12-28 03:20:54.796417+00', '2026-12-25 03:20:54.796417+00', false, '2026-12-28 03:20:54.747526+00', NULL);
INSERT INTO public.games VALUES ('01a2ab37-4114-75f0-bb7f-e0863985f057', '2026-12-25 03:20:54.803404+00', 'invite', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '3d777557-f776-4286-bb4a-0b9da72b019f', '78TYFSATEZ', 259200, 'host', true, NULL, NULL, 'placing', NULL, NULL, 2, '2026-12-25 03:20:54.808416+00', '\x', '\x', false, false, NULL, NULL, NULL, '2026-12-28 03:20:54.808416+00', '2026-12-25 03:20:54.808416+00', false, '2026-12-28 03:20:54.808416+00', NULL);
INSERT INTO public.games VALUES ('01a2ab37-411e-73e9-9996-6d3501ea52a2', '2026-12-25 03:20:54.813266+00', 'invite', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', NULL, '269GS27PJ8', 259200, 'host', false, NULL, NULL, 'waiting', NULL, NULL, 1, '2026-12-25 03:20:54.813266+00', '\x', '\x', false, false, NULL, NULL, NULL, '2027-01-01 03:20:54.813266+00', '2026-12-25 03:20:54.813266+00', false, '2027-01-01 03:20:54.813266+00', NULL);
INSERT INTO public.games VALUES ('01a2ab37-4125-7076-9b1a-4f61d4ee57d3', '2026-12-25 03:20:54.818048+00', 'challenge', '72487862-da33-49f7-9f7a-8394aaa21f53', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', NULL, 259200, 'host', false, NULL, NULL, 'cancelled', NULL, 'declined', 2, '2026-12-25 03:20:54.826366+00', '\x', '\x', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.games VALUES ('01a2ab37-4137-75f7-94da-d98418b3d8c3', '2026-12-25 03:20:54.838235+00', 'invite', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '735d0438-b858-4005-ad9d-817d9622ec89', 'K8ANG7AC6Y', 259200, 'host', true, '\x0000000c80008280000d0041900000f769a1adcc41660801fb0031e57f0699f101', '\x00000003c40001a0085210240001860143d22cd3c0b6d065d70c5703341388ab01', 'finished', 'host', 'resigned', 8, '2026-12-25 03:20:54.877388+00', '\x000100', '\x000000', false, false, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL);
INSERT INTO public.heartbeat VALUES (true, '2026-12-25 03:20:54.594283+00');
INSERT INTO public.idempotency_keys VALUES ('72487862-da33-49f7-9f7a-8394aaa21f53', 'one', '01a2ab37-4125-7076-9b1a-4f61d4ee57d3', '2026-12-25 03:20:54.818048+00');
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000001', 'bot', 'Easy bot', 'easy bot', NULL, '2026-12-25 03:20:52.853553+00', NULL, false);
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000002', 'bot', 'Medium bot', 'medium bot', NULL, '2026-12-25 03:20:52.853553+00', NULL, false);
INSERT INTO public.players VALUES ('00000000-0000-4000-8000-000000000003', 'bot', 'Hard bot', 'hard bot', NULL, '2026-12-25 03:20:52.853553+00', NULL, false);
INSERT INTO public.players VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', 'account', 'Ana', 'ana', '$argon2id$v=19$m=19456,t=2,p=1$eEOZHPvqOfKF/Bkx/VPSrA$AyFJI2oW3EeyblKzHQjlxkzWuAfJ3pLAcjiOX30fef0', '2026-12-25 03:20:53.003575+00', NULL, false);
INSERT INTO public.players VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', 'account', 'Ben', 'ben', '$argon2id$v=19$m=19456,t=2,p=1$NBZIA0V58U6QPlXrhfwBOg$ynPuYybT5+ZGebRlDM4AjicAN/YoO0ZmSDl2QjFnZFc', '2026-12-25 03:20:53.054245+00', NULL, false);
INSERT INTO public.players VALUES ('72487862-da33-49f7-9f7a-8394aaa21f53', 'account', 'Muñoz', 'muñoz', '$argon2id$v=19$m=19456,t=2,p=1$8+uqFxbdWWRk1j+HglTn7A$yKZU8R2qg9nQuhyj3rxNmoVmD1oKU4qrd5drZw9nMa0', '2026-12-25 03:20:53.077579+00', NULL, false);
INSERT INTO public.players VALUES ('735d0438-b858-4005-ad9d-817d9622ec89', 'deleted', 'Anonymous player', '#735d0438-b858-4005-ad9d-817d9622ec89', NULL, '2026-12-25 03:20:54.833237+00', NULL, false);
INSERT INTO public.rated_pairings VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-3a61-73eb-a28d-1e086527ae9d', '3d777557-f776-4286-bb4a-0b9da72b019f', '2026-12-25 03:20:53.096132+00');
INSERT INTO public.rated_pairings VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', '01a2ab37-3a61-73eb-a28d-1e086527ae9d', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '2026-12-25 03:20:53.096132+00');
INSERT INTO public.seats VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', '01a2ab37-3a61-73eb-a28d-1e086527ae9d', '2026-12-25 03:20:53.832475+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-3a61-73eb-a28d-1e086527ae9d', '2026-12-25 03:20:53.832475+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-3dc7-776a-be8f-009c9b468dcd', '2026-12-25 03:20:54.591443+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-40ad-7197-953e-b5faf34b2dd7', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-40d7-7300-b109-16e5f85c1231', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', '01a2ab37-40d7-7300-b109-16e5f85c1231', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-4114-75f0-bb7f-e0863985f057', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', '01a2ab37-4114-75f0-bb7f-e0863985f057', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-411e-73e9-9996-6d3501ea52a2', '9999-12-31 00:00:00+00', false);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-4125-7076-9b1a-4f61d4ee57d3', '2026-12-25 03:20:54.826366+00', true);
INSERT INTO public.seats VALUES ('72487862-da33-49f7-9f7a-8394aaa21f53', '01a2ab37-4125-7076-9b1a-4f61d4ee57d3', '2026-12-25 03:20:54.826366+00', true);
INSERT INTO public.seats VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', '01a2ab37-4137-75f7-94da-d98418b3d8c3', '2026-12-25 03:20:54.877388+00', false);
INSERT INTO public.sessions VALUES ('01a2ab37-3a3f-70c0-b521-93a623c52b6d', '3d777557-f776-4286-bb4a-0b9da72b019f', 0, '2026-12-25 03:20:53.054245+00', '2026-12-25 03:20:53.054245+00', NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a2ab37-3a56-7141-b48f-409ffee04ad4', '72487862-da33-49f7-9f7a-8394aaa21f53', 0, '2026-12-25 03:20:53.077579+00', '2026-12-25 03:20:53.077579+00', NULL, NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a2ab37-4133-7273-a2a7-a46f2b1c62f4', '735d0438-b858-4005-ad9d-817d9622ec89', 0, '2026-12-25 03:20:54.833237+00', '2026-12-25 03:20:54.833237+00', '2026-12-25 03:20:54.882591+00', NULL, NULL, NULL);
INSERT INTO public.sessions VALUES ('01a2ab37-3a0e-7078-93aa-e4139f63c746', '513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', 0, '2026-12-25 03:20:53.003575+00', '2026-12-25 03:20:53.003575+00', NULL, 'example', 'ios', NULL);
INSERT INTO public.standings VALUES ('3d777557-f776-4286-bb4a-0b9da72b019f', 0, 1, 61, 15, 1, 1337.6891060937023, 290.3189637179804, 0.05999967537233814, '2026-12-25 03:20:53.832475+00');
INSERT INTO public.standings VALUES ('513032ef-c6f4-4f4e-8249-2bfbb2e6ac25', 2, 0, 67, 21, 1, 1662.3108939062977, 290.3189637179804, 0.05999967537233814, '2026-12-25 03:20:53.832475+00');
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, blocked_id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (player_id, key);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (started_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_username_key_key UNIQUE (username_key);
ALTER TABLE ONLY public.rated_pairings
    ADD CONSTRAINT rated_pairings_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, ended_at, game_id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player_id);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);
CREATE INDEX games_by_check ON public.games USING btree (check_at) WHERE (check_at IS NOT NULL);
CREATE UNIQUE INDEX games_by_invite_code ON public.games USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX games_seeking ON public.games USING btree (turn_seconds, rated, id) WHERE ((end_reason IS NULL) AND (visitor_id IS NULL) AND (invite_code IS NULL));
CREATE INDEX games_unseen ON public.games USING btree (visitor_id) WHERE (unseen AND (end_reason IS NULL));
CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);
CREATE INDEX outbox_by_turn ON public.outbox USING btree (send_at);
CREATE INDEX sessions_by_end ON public.sessions USING btree (ended_at) WHERE (ended_at IS NOT NULL);
CREATE INDEX sessions_by_player ON public.sessions USING btree (player_id, id);
CREATE INDEX sessions_by_push_token ON public.sessions USING hash (push_token);
CREATE INDEX standings_by_rating ON public.standings USING btree (rating, player_id) WHERE (rated_at IS NOT NULL);
CREATE CONSTRAINT TRIGGER games_are_legal AFTER INSERT OR UPDATE ON public.games NOT DEFERRABLE INITIALLY IMMEDIATE FOR EACH ROW EXECUTE FUNCTION public.refuse_illegal_game();
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_host_id_fkey FOREIGN KEY (host_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_visitor_id_fkey FOREIGN KEY (visitor_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rated_pairings
    ADD CONSTRAINT rated_pairings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
