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
        recovery_hash -> Nullable<Bytea>,
        suspended -> Bool,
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
        push_token -> Nullable<Text>,
        platform -> Nullable<Text>,
        locale -> Nullable<Text>,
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
        rated -> Bool,
        unseen -> Bool,
        rematch_id -> Nullable<Uuid>,
        host_rating_change -> Nullable<Int2>,
        visitor_rating_change -> Nullable<Int2>,
        deadline -> Nullable<Timestamptz>,
        credited_to -> Nullable<Timestamptz>,
        warned -> Bool,
        check_at -> Nullable<Timestamptz>,
        bot_version -> Nullable<Int2>,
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

diesel::table! {
    blocks (player_id, blocked_id) {
        player_id -> Uuid,
        blocked_id -> Uuid,
    }
}

diesel::table! {
    outages (started_at) {
        started_at -> Timestamptz,
        ended_at -> Timestamptz,
    }
}

diesel::table! {
    standings (player_id) {
        player_id -> Uuid,
        wins -> Int4,
        losses -> Int4,
        shots -> Int4,
        hits -> Int4,
        rated_games -> Int4,
        rating -> Float8,
        deviation -> Float8,
        volatility -> Float8,
        rated_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    rated_pairings (player_id, game_id) {
        player_id -> Uuid,
        game_id -> Uuid,
        opponent_id -> Uuid,
        paired_at -> Timestamptz,
    }
}

diesel::table! {
    departures (player_id, game_id) {
        player_id -> Uuid,
        game_id -> Uuid,
        left_at -> Timestamptz,
    }
}

diesel::table! {
    outbox (id) {
        id -> Uuid,
        player_id -> Uuid,
        payload -> Text,
        created_at -> Timestamptz,
        send_at -> Timestamptz,
    }
}

diesel::joinable!(standings -> players (player_id));
diesel::joinable!(sessions -> players (player_id));
diesel::joinable!(seats -> games (game_id));

diesel::allow_tables_to_appear_in_same_query!(players, sessions, games, seats, blocks, standings);
