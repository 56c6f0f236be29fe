//! A player, and which players are still here.

use diesel::dsl::{And, Eq, Filter, Or};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::db::schema::players;
use crate::db::{Conn, Named, Time};
use crate::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Guest,
    Account,
    /// A nameless row, which the games of a player who left still point at.
    Deleted,
}

/// A condition in a filter, and an assignment in an insert or an update.
pub(super) fn kind_is(kind: Kind) -> KindIs {
    players::kind.eq(Named::from(kind))
}

type KindIs = Eq<players::kind, Named<Kind>>;
type IsPerson = Or<KindIs, KindIs>;
type IsPresent = And<IsPerson, Eq<players::suspended, bool>>;

/// Whose challenges reach a player. The others are not told that theirs do not.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    utoipa::ToSchema,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Challengers {
    #[default]
    Anyone,
    PlayedBefore,
    Nobody,
}

impl From<Named<Self>> for Challengers {
    /// A value that was damaged counts as the strictest choice.
    fn from(stored: Named<Self>) -> Self {
        stored.known().unwrap_or(Self::Nobody)
    }
}

#[derive(Clone, Debug, Queryable, Selectable)]
pub struct Player {
    pub id: PlayerId,
    pub username: String,
    #[diesel(select_expression = kind_is(Kind::Guest), select_expression_type = KindIs)]
    pub guest: bool,
    pub created_at: Time,
    #[diesel(select_expression = players::recovery_hash.is_not_null())]
    pub has_recovery_code: bool,
    pub suspended: bool,
    /// When the suspension ends by itself.
    pub suspended_until: Option<Time>,
    pub display_name: Option<String>,
    pub avatar: Option<String>,
    #[diesel(deserialize_as = Named<Challengers>)]
    pub challenges: Challengers,
    /// Friends do not see them online, and nobody can watch their games.
    pub hidden: bool,
    /// A player who has one is managed: only the team lets them in.
    pub external_id: Option<String>,
    #[diesel(select_expression = players::password_hash.is_not_null())]
    pub has_password: bool,
}

/// The players who are people and have not left.
pub(super) fn people() -> Filter<players::table, IsPerson> {
    players::table.filter(kind_is(Kind::Guest).or(kind_is(Kind::Account)))
}

/// Those of the [`people`] who are not suspended.
pub(super) fn present() -> Filter<players::table, IsPresent> {
    people().filter(players::suspended.eq(false))
}

impl Player {
    pub async fn with_id(conn: &mut Conn, id: PlayerId) -> QueryResult<Option<Self>> {
        present().find(id).select(Self::as_select()).first(conn).await.optional()
    }

    /// Keeps them as they are until the transaction ends. A suspended player is found too.
    pub async fn locked(conn: &mut Conn, id: PlayerId) -> QueryResult<Option<Self>> {
        people()
            .find(id)
            .select(Self::as_select())
            .for_no_key_update()
            .get_result(conn)
            .await
            .optional()
    }

    pub async fn with_ids(mut conn: &Conn, ids: &[PlayerId]) -> QueryResult<Vec<Self>> {
        present().filter(players::id.eq_any(ids)).select(Self::as_select()).load(&mut conn).await
    }

    /// Takes now, without waiting, the lock that a row which refers to each of them will need. Gives
    /// those whom another transaction holds.
    pub async fn try_hold(conn: &mut Conn, ids: &[PlayerId]) -> QueryResult<Vec<PlayerId>> {
        let among = || players::table.filter(players::id.eq_any(ids)).select(players::id);
        let (all, held): (Vec<PlayerId>, Vec<PlayerId>) = tokio::try_join!(
            among().load(&mut &*conn),
            among().for_key_share().skip_locked().load(&mut &*conn)
        )?;
        Ok(all.into_iter().filter(|id| !held.contains(id)).collect())
    }
}
