//! Giving up a username, by a rename or a deletion. It is held for a while, so that nobody can step into it.

use chrono::TimeDelta;
use diesel::prelude::*;
use diesel::result::{DatabaseErrorKind, Error};
use diesel::upsert::excluded;
use diesel_async::RunQueryDsl;
use sha2::{Digest, Sha256};

use super::{AccountError, Accounts, Player, PlayerRef, Screen, Username};
use crate::db::schema::{held_names as held, players, retired_names as retired};
use crate::db::{Conn, Db, DbError, Time, delete_oldest, now};
use crate::ids::PlayerId;

const HELD_FOR: TimeDelta = TimeDelta::days(30);

#[derive(Clone, Copy, PartialEq)]
pub enum Renamer {
    Player,
    Team,
}

/// The player's row must be locked. Whoever has a name keeps it, even one that the screen refuses.
pub(super) async fn rename(
    conn: &mut Conn,
    screen: &Screen,
    player: PlayerId,
    new: &Username,
    by: Renamer,
) -> Result<(), AccountError> {
    let row = players::table.find(player);
    let old = row.select((players::username, players::username_key));
    let (old_name, old_key): (String, String) = old.first(conn).await?;
    let could_be_chosen = could_be_chosen(screen, &old_name);
    if could_be_chosen || old_key != new.key() {
        screen.check_username(new)?;
    }
    let name = (players::username.eq(new.as_str()), players::username_key.eq(new.key()));
    match diesel::update(row).set(name).execute(conn).await {
        Err(Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _)) => {
            return Err(AccountError::UsernameTaken);
        }
        updated => updated?,
    };
    if old_key == new.key() {
        return Ok(());
    }
    claim(conn, player, new, by).await?;
    if could_be_chosen {
        let hold = (
            held::username_key.eq(old_key),
            held::username.eq(old_name),
            held::player_id.eq(player),
            held::may_return.eq(by == Renamer::Player),
        );
        let anew = (
            held::username.eq(excluded(held::username)),
            held::player_id.eq(player),
            held::may_return.eq(excluded(held::may_return)),
            held::given_up_at.eq(now()),
        );
        let insert = diesel::insert_into(held::table).values(hold);
        insert.on_conflict(held::username_key).do_update().set(anew).execute(conn).await?;
    }
    Ok(())
}

fn could_be_chosen(screen: &Screen, name: &str) -> bool {
    Username::new(name).is_ok_and(|name| screen.check_username(&name).is_ok())
}

/// Holds the names of a player who is about to be deleted, each for the rest of its 30 days. Only a
/// hash is kept, which names no player.
pub(super) async fn retire_names(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    let former = held::table.filter(held::player_id.eq(player));
    let mut names: Vec<(String, String, Time)> =
        former.select((held::username, held::username_key, held::given_up_at)).load(conn).await?;
    let present = players::table.find(player);
    names
        .push(present.select((players::username, players::username_key, now())).first(conn).await?);
    for (name, key, since) in names {
        // A guest's made-up name needs no hold.
        if could_be_chosen(&Screen::default(), &name) {
            let since = retired::retired_at.eq(since);
            let insert = diesel::insert_into(retired::table);
            let insert = insert.values((retired::key_hash.eq(key_hash(&key)), since));
            insert.on_conflict(retired::key_hash).do_update().set(since).execute(conn).await?;
        }
    }
    Ok(())
}

fn key_hash(username_key: &str) -> Vec<u8> {
    Sha256::digest(username_key).to_vec()
}

/// Ends the hold on a name that the player has just been given, or fails if it keeps them out. It
/// comes after the write, which waits for anyone who is giving the name up.
pub(super) async fn claim(
    conn: &mut Conn,
    player: PlayerId,
    name: &Username,
    by: Renamer,
) -> Result<(), AccountError> {
    let hold = diesel::delete(held::table.find(name.key())).returning((
        held::player_id,
        held::may_return,
        held::given_up_at,
        now(),
    ));
    let hold: Option<(PlayerId, bool, Time, Time)> = hold.get_result(conn).await.optional()?;
    let keeps_out = hold.is_some_and(|(holder, may_return, since, time)| {
        time - since < HELD_FOR && !(holder == player && (may_return || by == Renamer::Team))
    });
    let retirement =
        retired::table.find(key_hash(&name.key())).select((retired::retired_at, now()));
    let retirement: Option<(Time, Time)> = retirement.first(conn).await.optional()?;
    let is_retired = retirement.is_some_and(|(since, time)| time - since < HELD_FOR);
    if keeps_out || is_retired { Err(AccountError::UsernameHeld) } else { Ok(()) }
}

impl Accounts {
    /// Whoever gave this name up, while it is held.
    pub async fn formerly_called(
        &self,
        name: Option<&Username>,
    ) -> Result<Option<Player>, DbError> {
        let Some(name) = name else { return Ok(None) };
        let query = held::table.find(name.key()).select(held::player_id);
        let holder = self.db.run(async |conn| query.first(conn).await.optional()).await?;
        self.find(holder.map(PlayerRef::Id).as_ref()).await
    }

    /// The names that are still held after this player gave them up, oldest first.
    pub async fn former_names(&self, player: PlayerId) -> Result<Vec<String>, DbError> {
        let query = held::table.filter(held::player_id.eq(player)).order(held::given_up_at);
        self.db.run(async |conn| query.select(held::username).load(conn).await).await
    }
}

pub async fn free_old_names(db: &Db, time: Time) -> Result<(), DbError> {
    delete_oldest(db, "held_names", "given_up_at", time - HELD_FOR).await?;
    delete_oldest(db, "retired_names", "retired_at", time - HELD_FOR).await
}
