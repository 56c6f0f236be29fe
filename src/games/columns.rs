//! The columns of `games`. Reading and writing both follow these two lists, and a column of the table
//! that is in neither does not compile. The migrations describe each column's format.

use diesel::prelude::*;
use strum::{EnumString, IntoStaticStr};

use super::schema::games;
use crate::db::{Named, Time, Values};
use crate::ids::{GameId, PlayerId};
use crate::rules::{RuleSet, Side, Status};

macro_rules! columns {
    ($($(#[$doc:meta])* struct $group:ident { $($column:ident: $type:ty,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Queryable, Selectable)]
            #[diesel(table_name = games)]
            pub struct $group {
                $(pub $column: $type,)*
            }

            impl $group {
                /// The rows' values in each column, but for those in which every row is as it was read.
                pub fn values<'a>(
                    rows: impl Iterator<Item = (&'a Self, Option<&'a Self>)> + Clone,
                ) -> Vec<Values<'a>> {
                    let mut columns = Vec::new();
                    $(if rows.clone().any(|(row, read)| read.is_none_or(|read| read.$column != row.$column)) {
                        columns.push(Values::of(games::$column, rows.clone().map(|(row, _)| &row.$column)));
                    })*
                    columns
                }
            }
        )*

        #[expect(unused_variables, reason = "the pattern only has to match the table's width")]
        const _: () = {
            let ($($($column,)*)*) = games::all_columns;
        };
    };
}

columns! {
    /// Written once, with the new game.
    struct Fixed {
        id: GameId,
        created_at: Time,
        origin: Named<StoredOrigin>,
        host_id: PlayerId,
        invite_code: Option<String>,
        turn_seconds: i32,
        // The team's label, or the id of the game's tournament.
        tag: Option<String>,
        rules: Named<RuleSet>,
    }

    /// Written by any change in which they differ.
    struct Changing {
        visitor_id: Option<PlayerId>,
        joined: bool,
        first_side: Named<Side>,
        rated: bool,
        bot_version: Option<i16>,
        host_placement: Option<Vec<u8>>,
        visitor_placement: Option<Vec<u8>>,
        status: Named<Status>,
        winner: Option<Named<Side>>,
        end_reason: Option<Named<EndReason>>,
        version: i32,
        updated_at: Time,
        shots: Vec<u8>,
        shot_gaps: Vec<u8>,
        shots_ahead: Vec<u8>,
        unseen: bool,
        quitter: Option<Named<Side>>,
        next_game_id: Option<GameId>,
        host_rating_change: Option<i16>,
        visitor_rating_change: Option<i16>,
        deadline: Option<Time>,
        credited_to: Option<Time>,
        warned: bool,
        check_at: Option<Time>,
    }
}

/// Why a game was won or, with no winner, why it was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum EndReason {
    AllSunk,
    Resigned,
    Timeout,
    Declined,
    Expired,
    /// A wait whose player was put into the game `next_game_id`.
    Matched,
}

/// How the players met. To them, an arranged game and a tournament's are of matchmaking.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StoredOrigin {
    Invite,
    Challenge,
    Rematch,
    Matchmaking,
    Arranged,
    Bot,
    ArrangedRound,
    PrivateRound,
    PublicRound,
    Arena,
}

impl StoredOrigin {
    pub const OF_TOURNAMENTS: [Self; 3] = [Self::PrivateRound, Self::PublicRound, Self::Arena];
    pub const OF_ROUNDS: [Self; 3] = [Self::ArrangedRound, Self::PrivateRound, Self::PublicRound];
}
