//! Becoming a player, with a password or as a guest, and logging in.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::player::{Kind, kind_is};
use super::renaming::{Renamer, claim};
use super::{AccountError, Accounts, Password, Player, Screen, Session, Username};
use crate::db::Conn;
use crate::db::schema::{pending_counts, players};
use crate::ids::PlayerId;

impl Accounts {
    pub async fn register(
        &self,
        username: &Username,
        password: Password,
    ) -> Result<Session, AccountError> {
        // Before the hash too, which is dear.
        self.screen.check_username(username)?;
        self.create(Kind::Account, Some(username), Some(&self.hasher.hash(password).await?)).await
    }

    pub async fn admit_guest(&self) -> Result<Session, AccountError> {
        self.create(Kind::Guest, None, None).await
    }

    /// An unknown name, or one that nobody could have, looks and lasts like a wrong password.
    pub async fn log_in(
        &self,
        username: Option<&Username>,
        password: Password,
    ) -> Result<Session, AccountError> {
        let named = || {
            players::table
                .filter(players::username_key.eq(username.map(Username::key).unwrap_or_default()))
        };
        let query = named().select(players::password_hash);
        let hash: Option<String> =
            self.db.run(async |conn| query.first(conn).await.optional()).await?.flatten();
        self.hasher.check(password, hash.as_deref()).await?;
        let start = async |conn: &mut Conn| {
            // Locked, so that a change of password either ends this session or refuses it.
            let unchanged = named()
                .filter(players::password_hash.eq(hash))
                .select(Player::as_select())
                .for_no_key_update();
            let player = unchanged.get_result(conn).await.optional()?;
            self.start_session(conn, player.ok_or(AccountError::InvalidCredentials)?, None).await
        };
        self.db.transaction(start).await
    }

    pub async fn player(&self, id: PlayerId) -> Result<Player, AccountError> {
        self.db
            .run(async |conn| Player::with_id(conn, id).await)
            .await?
            .ok_or(AccountError::InvalidToken)
    }

    async fn create(
        &self,
        kind: Kind,
        username: Option<&Username>,
        hash: Option<&str>,
    ) -> Result<Session, AccountError> {
        let create = async |conn: &mut Conn| {
            let player = insert_player(conn, &self.screen, kind, username, hash).await?;
            self.start_session(conn, player, None).await
        };
        self.db.transaction(create).await
    }
}

/// With no name the player gets a made-up one.
pub(super) async fn insert_player(
    conn: &mut Conn,
    screen: &Screen,
    kind: Kind,
    username: Option<&Username>,
    hash: Option<&str>,
) -> Result<Player, AccountError> {
    let count = diesel::insert_into(pending_counts::table);
    count.values(pending_counts::what.eq("new_players")).execute(conn).await?;
    if let Some(chosen) = username {
        screen.check_username(chosen)?;
        let player =
            try_insert(conn, kind, chosen, hash).await?.ok_or(AccountError::UsernameTaken)?;
        return claim(conn, player.id, chosen, Renamer::Player).await.map(|()| player);
    }
    loop {
        let made_up = Username::made_up(kind == Kind::Guest);
        if let Some(player) = try_insert(conn, kind, &made_up, hash).await? {
            return Ok(player);
        }
    }
}

/// `None` if the name is taken.
async fn try_insert(
    conn: &mut Conn,
    kind: Kind,
    username: &Username,
    hash: Option<&str>,
) -> QueryResult<Option<Player>> {
    let insert = diesel::insert_into(players::table)
        .values((
            players::id.eq(PlayerId(Uuid::new_v4())),
            kind_is(kind),
            players::username.eq(username.as_str()),
            players::username_key.eq(username.key()),
            players::password_hash.eq(hash),
        ))
        .on_conflict_do_nothing()
        .returning(Player::as_returning());
    insert.get_result(conn).await.optional()
}
