//! The network addresses that an account has signed in from. Guesses at its password from elsewhere
//! are limited, and these addresses are exempt, so that a guesser cannot lock the owner out.

use std::net::IpAddr;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::player::people;
use super::{Accounts, PlayerRef};
use crate::db::schema::players;
use crate::db::{Conn, DbError};
use crate::ids::PlayerId;

const MOST_KNOWN_ADDRESSES: usize = 20;

impl Accounts {
    /// The player's id, and whether they have used this address. `None` if there is no such player.
    pub async fn has_used(
        &self,
        player: &PlayerRef,
        address: IpAddr,
    ) -> Result<Option<(PlayerId, bool)>, DbError> {
        let everyone = people().select((players::id, players::known_addresses)).into_boxed();
        let query = match player {
            PlayerRef::Id(id) => everyone.filter(players::id.eq(*id)),
            PlayerRef::Name(name) => everyone.filter(players::username_key.eq(name.key())),
        };
        let found: Option<(PlayerId, Vec<i64>)> =
            self.db.run(async |conn| query.first(conn).await.optional()).await?;
        Ok(found.map(|(id, known)| (id, known.contains(&self.tokens.address_hash(id, address)))))
    }

    /// Beyond the limit, the address that was used longest ago is forgotten.
    pub async fn remember_address(&self, player: PlayerId, address: IpAddr) -> Result<(), DbError> {
        let hash = self.tokens.address_hash(player, address);
        let remember = async |conn: &mut Conn| {
            let row = people().find(player).select(players::known_addresses).for_no_key_update();
            let known: Option<Vec<i64>> = row.get_result(conn).await.optional()?;
            if let Some(mut known) = known.filter(|known| known.first() != Some(&hash)) {
                known.retain(|&other| other != hash);
                known.insert(0, hash);
                known.truncate(MOST_KNOWN_ADDRESSES);
                let update = diesel::update(players::table.find(player));
                update.set(players::known_addresses.eq(known)).execute(conn).await?;
            }
            QueryResult::Ok(())
        };
        self.db.transaction(remember).await
    }
}

/// After a change of credentials, since one of the addresses may be an intruder's.
pub(super) async fn forget_all(conn: &mut Conn, player: PlayerId) -> QueryResult<()> {
    let update = diesel::update(players::table.find(player));
    update.set(players::known_addresses.eq(Vec::<i64>::new())).execute(conn).await.map(drop)
}
