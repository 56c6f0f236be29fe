-- Keys that the first instance makes, so that all instances agree on them.
CREATE TABLE secrets (
    name  text PRIMARY KEY,
    value bytea NOT NULL CHECK (length(value) >= 32)
);

CREATE TABLE players (
    id            uuid PRIMARY KEY,
    kind          text NOT NULL CONSTRAINT known_kind CHECK (kind IN ('guest', 'account')),
    username      text NOT NULL,
    -- The username without case or accents.
    username_key  text NOT NULL UNIQUE,
    password_hash text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    CONSTRAINT accounts_have_passwords CHECK ((kind = 'account') = (password_hash IS NOT NULL))
);

CREATE TABLE sessions (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL REFERENCES players,
    -- Of the newest refresh token. Tokens are derived from it and never stored.
    generation   bigint NOT NULL DEFAULT 0 CHECK (generation >= 0),
    created_at   timestamptz NOT NULL DEFAULT now(),
    refreshed_at timestamptz NOT NULL DEFAULT now(),
    ended_at     timestamptz
);
CREATE INDEX sessions_by_player ON sessions (player_id, id);

-- A game is one row. A shot changes no indexed column, and the fill factor leaves room, so that
-- PostgreSQL updates it within its page.
CREATE TABLE games (
    id                uuid PRIMARY KEY,
    created_at        timestamptz NOT NULL,
    origin            text NOT NULL,
    host_id           uuid NOT NULL REFERENCES players,
    visitor_id        uuid REFERENCES players,
    invite_code       text,
    turn_seconds      integer NOT NULL,
    first_side        text NOT NULL,
    joined            boolean NOT NULL,
    -- 16 bytes of cells, big-endian with A-1 as bit 0; 16 of salt; and 1 if placed at random.
    host_placement    bytea,
    visitor_placement bytea,
    status            text NOT NULL,
    winner            text,
    end_reason        text,
    version           integer NOT NULL,
    updated_at        timestamptz NOT NULL,
    -- One byte a shot: the cell's index in reading order.
    shots             bytea NOT NULL,
    -- One LEB128 number a shot: the seconds since the shot before it, or since created_at.
    shot_gaps         bytea NOT NULL
) WITH (fillfactor = 85);
CREATE UNIQUE INDEX games_by_invite_code ON games (invite_code) WHERE invite_code IS NOT NULL;

-- A player's games in list order. Written when a player joins and when the game ends.
CREATE TABLE seats (
    player_id uuid NOT NULL REFERENCES players,
    game_id   uuid NOT NULL REFERENCES games,
    -- An open game has the last day of the year 9999, so that one key orders and pages the list.
    ended_at  timestamptz NOT NULL,
    cancelled boolean NOT NULL DEFAULT false,
    PRIMARY KEY (player_id, ended_at, game_id)
);

CREATE TABLE idempotency_keys (
    player_id  uuid NOT NULL REFERENCES players,
    key        text NOT NULL,
    game_id    uuid NOT NULL REFERENCES games,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (player_id, key)
);
