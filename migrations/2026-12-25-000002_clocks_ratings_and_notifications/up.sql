-- A deleted player stays as a nameless row, so that opponents keep their games.
ALTER TABLE players
    DROP CONSTRAINT known_kind,
    ADD CONSTRAINT known_kind CHECK (kind IN ('guest', 'account', 'deleted')),
    -- The SHA-256 of the recovery code, which is too random to need a slow hash.
    ADD COLUMN recovery_hash bytea;

ALTER TABLE sessions
    ADD COLUMN push_token text,
    ADD COLUMN platform   text,
    ADD COLUMN locale     text,
    ADD CONSTRAINT devices_end_with_sessions CHECK (push_token IS NULL OR ended_at IS NULL);
CREATE INDEX sessions_by_end ON sessions (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX sessions_by_push_token ON sessions USING hash (push_token);

CREATE TABLE blocks (
    player_id  uuid NOT NULL REFERENCES players,
    blocked_id uuid NOT NULL REFERENCES players,
    PRIMARY KEY (player_id, blocked_id),
    CHECK (player_id <> blocked_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

ALTER TABLE games
    ADD COLUMN rated         boolean NOT NULL DEFAULT false,
    -- A challenge from someone whom the visitor has blocked, which the visitor never sees.
    ADD COLUMN unseen        boolean NOT NULL DEFAULT false,
    ADD COLUMN rematch_id    uuid,
    ADD COLUMN host_rating_change    smallint,
    ADD COLUMN visitor_rating_change smallint,
    -- Not indexed, since every shot moves it.
    ADD COLUMN deadline      timestamptz,
    -- Outages before this time are already in the deadline.
    ADD COLUMN credited_to   timestamptz,
    -- Whether the players were told that this deadline is near.
    ADD COLUMN warned        boolean NOT NULL DEFAULT false,
    -- When a sweeper must next look. It trails the deadline.
    ADD COLUMN check_at      timestamptz;
UPDATE games SET deadline = now() + interval '14 days', credited_to = now(), check_at = now() WHERE end_reason IS NULL;
CREATE INDEX games_by_check ON games (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX games_unseen ON games (visitor_id) WHERE unseen AND end_reason IS NULL;
-- The matchmaking queue: open games with neither an opponent nor an invite.
CREATE INDEX games_seeking ON games (turn_seconds, rated, id)
    WHERE end_reason IS NULL AND visitor_id IS NULL AND invite_code IS NULL;

CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

-- The last time that any sweeper ran. A gap in it is an outage.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_at  timestamptz NOT NULL
);
INSERT INTO heartbeat (beat_at) VALUES (now());

CREATE TABLE outages (
    started_at timestamptz PRIMARY KEY,
    ended_at   timestamptz NOT NULL CHECK (ended_at > started_at)
);

CREATE TABLE standings (
    player_id   uuid PRIMARY KEY REFERENCES players,
    wins        integer NOT NULL,
    losses      integer NOT NULL,
    shots       integer NOT NULL,
    hits        integer NOT NULL CHECK (hits <= shots),
    rated_games integer NOT NULL DEFAULT 0,
    rating      double precision NOT NULL DEFAULT 1500,
    deviation   double precision NOT NULL DEFAULT 350,
    volatility  double precision NOT NULL DEFAULT 0.06,
    rated_at    timestamptz
);
CREATE INDEX standings_by_rating ON standings (rating, player_id) WHERE rated_at IS NOT NULL;

-- One row for each player of a rated game that began within the last day.
CREATE TABLE rated_pairings (
    player_id   uuid NOT NULL REFERENCES players,
    game_id     uuid NOT NULL,
    opponent_id uuid NOT NULL,
    paired_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, game_id)
);

-- Matchmade games that a player left before the battle.
CREATE TABLE departures (
    player_id uuid NOT NULL REFERENCES players,
    game_id   uuid NOT NULL,
    left_at   timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, game_id)
);

-- Webhook events that the receiver has not yet acknowledged.
CREATE TABLE outbox (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL,
    payload    text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    send_at    timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX outbox_by_turn ON outbox (send_at);
