//! The tables that `migrations/` makes, as diesel sees them.

diesel::table! {
    secrets (name) {
        name -> Text,
        value -> Bytea,
    }
}

diesel::table! {
    players (id) {
        id -> Uuid,
        kind -> Text,
        username -> Text,
        username_key -> Text,
        password_hash -> Nullable<Text>,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    sessions (id) {
        id -> Uuid,
        player_id -> Uuid,
        generation -> Int8,
        created_at -> Timestamptz,
        refreshed_at -> Timestamptz,
        ended_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    games (id) {
        id -> Uuid,
        created_at -> Timestamptz,
        origin -> Text,
        host_id -> Uuid,
        visitor_id -> Nullable<Uuid>,
        invite_code -> Nullable<Text>,
        turn_seconds -> Int4,
        first_side -> Text,
        joined -> Bool,
        host_placement -> Nullable<Bytea>,
        visitor_placement -> Nullable<Bytea>,
        status -> Text,
        winner -> Nullable<Text>,
        end_reason -> Nullable<Text>,
        version -> Int4,
        updated_at -> Timestamptz,
        shots -> Bytea,
        shot_gaps -> Bytea,
    }
}

diesel::table! {
    seats (player_id, ended_at, game_id) {
        player_id -> Uuid,
        game_id -> Uuid,
        ended_at -> Timestamptz,
        cancelled -> Bool,
    }
}

diesel::table! {
    idempotency_keys (player_id, key) {
        player_id -> Uuid,
        key -> Text,
        game_id -> Uuid,
        created_at -> Timestamptz,
    }
}

diesel::joinable!(sessions -> players (player_id));
diesel::joinable!(seats -> games (game_id));

diesel::allow_tables_to_appear_in_same_query!(players, sessions, games, seats);
