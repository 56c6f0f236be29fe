//! Becoming a player, with a password or as a guest, and logging in.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{AccountError, Accounts, Caller, Password, Session, Username};
use crate::db::schema::players;

#[derive(Clone, Debug, PartialEq, Eq, Queryable, Selectable)]
pub struct Player {
    pub id: Uuid,
    pub username: String,
    #[diesel(select_expression = players::kind.eq("guest"))]
    #[diesel(select_expression_type = diesel::dsl::Eq<players::kind, &'static str>)]
    pub guest: bool,
}

impl Accounts {
    pub async fn register(
        &self,
        username: &Username,
        password: Password,
    ) -> Result<Session, AccountError> {
        let hash = self.hasher.hash(password).await?;
        self.create(username, Some(hash)).await
    }

    pub async fn admit_guest(&self) -> Result<Session, AccountError> {
        loop {
            match self.create(&Username::made_up(), None).await {
                Err(AccountError::UsernameTaken) => {}
                result => return result,
            }
        }
    }

    /// An unknown name, or one that nobody could have, looks and lasts like a wrong password.
    pub async fn log_in(
        &self,
        username: Option<&Username>,
        password: Password,
    ) -> Result<Session, AccountError> {
        let query = players::table
            .filter(players::username_key.eq(username.map(Username::key).unwrap_or_default()))
            .select((Player::as_select(), players::password_hash));
        let found: Option<(Player, Option<String>)> =
            self.db.run(async |conn| query.first(conn).await.optional()).await?;
        let (player, hash) = found.unzip();
        self.hasher.check(password, hash.flatten().as_deref()).await?;
        let player = player.ok_or(AccountError::InvalidCredentials)?;
        self.db.run(async |conn| self.start_session(conn, player).await).await
    }

    pub async fn player(&self, caller: Caller) -> Result<Player, AccountError> {
        let query = players::table.find(caller.id).select(Player::as_select());
        self.db
            .run(async |conn| query.first(conn).await.optional())
            .await?
            .ok_or(AccountError::InvalidToken)
    }

    async fn create(
        &self,
        username: &Username,
        hash: Option<String>,
    ) -> Result<Session, AccountError> {
        let insert = diesel::insert_into(players::table)
            .values((
                players::id.eq(Uuid::new_v4()),
                players::kind.eq(if hash.is_some() { "account" } else { "guest" }),
                players::username.eq(username.as_str()),
                players::username_key.eq(username.key()),
                players::password_hash.eq(hash),
            ))
            .on_conflict_do_nothing()
            .returning(Player::as_returning());
        self.db
            .transaction(async |conn| {
                let player = insert.get_result(conn).await.optional()?;
                self.start_session(conn, player.ok_or(AccountError::UsernameTaken)?).await
            })
            .await
    }
}
