//! The tables that `migrations/` makes, as diesel sees them. Those of games are in `games`.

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
        display_name -> Nullable<Text>,
        display_key -> Nullable<Text>,
        avatar -> Nullable<Text>,
        challenges -> Text,
        external_id -> Nullable<Text>,
        known_addresses -> Array<Int8>,
        muted -> Array<Text>,
        hidden -> Bool,
        suspended_until -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    retired_names (key_hash) {
        key_hash -> Bytea,
        retired_at -> Timestamptz,
    }
}

diesel::table! {
    held_names (username_key) {
        username_key -> Text,
        username -> Text,
        player_id -> Uuid,
        may_return -> Bool,
        given_up_at -> Timestamptz,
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
        is_suspended -> Bool,
        refresh_id -> Nullable<Uuid>,
        provider -> Nullable<Text>,
        push_service -> Nullable<Text>,
        push_keys -> Nullable<Bytea>,
        push_tournaments -> Bool,
    }
}

diesel::table! {
    idempotency_keys (player_id, key) {
        player_id -> Uuid,
        key -> Text,
        game_id -> Uuid,
        created_at -> Timestamptz,
        request -> Bytea,
    }
}

diesel::table! {
    blocks (player_id, blocked_id) {
        player_id -> Uuid,
        blocked_id -> Uuid,
    }
}

diesel::table! {
    standings (player_id, rules) {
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
        rated_wins -> Int4,
        rated_losses -> Int4,
        real_games -> Int4,
        score -> Int4,
        rules -> Text,
    }
}

diesel::table! {
    wishes (player_id, game_id) {
        player_id -> Uuid,
        game_id -> Uuid,
        rating_range -> Nullable<Int4>,
        new_opponent -> Bool,
        since -> Timestamptz,
        look_at -> Timestamptz,
    }
}

diesel::table! {
    rated_pairings (player_id, game_id) {
        player_id -> Uuid,
        game_id -> Uuid,
        opponent_id -> Uuid,
        paired_at -> Timestamptz,
        rules -> Text,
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
        opponent_id -> Nullable<Uuid>,
        seconds_retried -> Int4,
    }
}

diesel::table! {
    webhook_setting (only_row) {
        only_row -> Bool,
        are_sent -> Bool,
        types -> Array<Text>,
        push_services -> Array<Text>,
    }
}

diesel::table! {
    arrangement_keys (key) {
        key -> Text,
        request -> Bytea,
        game_id -> Uuid,
        created_at -> Timestamptz,
    }
}

diesel::table! {
    audit_entries (id) {
        id -> Uuid,
        done_at -> Timestamptz,
        via -> Text,
        action -> Text,
        player_id -> Uuid,
        game_id -> Nullable<Uuid>,
        tournament_id -> Nullable<Uuid>,
        done_by -> Nullable<Text>,
        reason -> Nullable<Text>,
        until -> Nullable<Timestamptz>,
        staff -> Nullable<Text>,
    }
}

diesel::table! {
    staff (name_key) {
        name_key -> Text,
        name -> Text,
        role -> Text,
        key_hash -> Bytea,
        added_at -> Timestamptz,
    }
}

diesel::table! {
    reports (id) {
        id -> Uuid,
        reporter_id -> Uuid,
        player_id -> Uuid,
        username -> Text,
        display_name -> Nullable<Text>,
        avatar -> Nullable<Text>,
        reason -> Text,
        game_id -> Nullable<Uuid>,
        note -> Nullable<Text>,
        created_at -> Timestamptz,
        resolved_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    identities (issuer, subject) {
        issuer -> Text,
        subject -> Text,
        player_id -> Uuid,
        provider -> Text,
        linked_at -> Timestamptz,
        voided_at -> Nullable<Timestamptz>,
    }
}

diesel::table! {
    pending_counts (day, what) {
        day -> Date,
        what -> Text,
    }
}

diesel::joinable!(standings -> players (player_id));
diesel::joinable!(sessions -> players (player_id));

diesel::allow_tables_to_appear_in_same_query!(players, sessions, blocks, standings);
