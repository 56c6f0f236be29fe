//! Becoming a player, with a password or as a guest; logging in; and ceasing to be one.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::player::{Kind, kind_is};
use super::renaming::{Renamer, claim, retire_names};
use super::{AccountError, Accounts, Password, Player, Screen, Session, Username, sessions};
use crate::db::Conn;
use crate::db::schema::players;
use crate::ids::{PlayerId, SessionId};
use crate::play::Participant;

impl Accounts {
    pub async fn register(
        &self,
        username: &Username,
        password: Password,
    ) -> Result<Session, AccountError> {
        // Before the hash too, which is dear.
        self.screen.check_username(username)?;
        self.create(Some(username), Some(&self.hasher.hash(password).await?)).await
    }

    pub async fn admit_guest(&self) -> Result<Session, AccountError> {
        self.create(None, None).await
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
        username: Option<&Username>,
        hash: Option<&str>,
    ) -> Result<Session, AccountError> {
        let create = async |conn: &mut Conn| {
            let player = insert_player(conn, &self.screen, username, hash).await?;
            self.start_session(conn, player, None).await
        };
        self.db.transaction(create).await
    }
}

/// With no hash it is a guest, and with no name it gets a made-up one.
pub(super) async fn insert_player(
    conn: &mut Conn,
    screen: &Screen,
    username: Option<&Username>,
    hash: Option<&str>,
) -> Result<Player, AccountError> {
    if let Some(chosen) = username {
        screen.check_username(chosen)?;
        let player = try_insert(conn, chosen, hash).await?.ok_or(AccountError::UsernameTaken)?;
        return claim(conn, player.id, chosen, Renamer::Player).await.map(|()| player);
    }
    loop {
        if let Some(player) = try_insert(conn, &Username::made_up(hash.is_none()), hash).await? {
            return Ok(player);
        }
    }
}

/// `None` if the name is taken.
async fn try_insert(
    conn: &mut Conn,
    username: &Username,
    hash: Option<&str>,
) -> QueryResult<Option<Player>> {
    let insert = diesel::insert_into(players::table)
        .values((
            players::id.eq(PlayerId(Uuid::new_v4())),
            kind_is(if hash.is_some() { Kind::Account } else { Kind::Guest }),
            players::username.eq(username.as_str()),
            players::username_key.eq(username.key()),
            players::password_hash.eq(hash),
        ))
        .on_conflict_do_nothing()
        .returning(Player::as_returning());
    insert.get_result(conn).await.optional()
}

/// Leaves a nameless row for the player's games to point at, and gives the sessions that it ended.
/// The triggers on `kind` clear the rest.
pub async fn anonymise(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<SessionId>> {
    retire_names(conn, player).await?;
    diesel::update(players::table.find(player))
        .set((
            kind_is(Kind::Deleted),
            players::username.eq(Participant::anonymous(player).username),
            players::username_key.eq(format!("#{player}")),
            players::password_hash.eq(None::<String>),
            players::recovery_hash.eq(None::<Vec<u8>>),
            players::known_addresses.eq(Vec::<i64>::new()),
        ))
        .execute(conn)
        .await?;
    sessions::end_all(conn, player).await
}
