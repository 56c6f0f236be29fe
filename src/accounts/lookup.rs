//! Finding a player by what someone typed: an id or a username.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::player::people;
use super::{Accounts, BadUsername, Player, Username};
use crate::db::schema::players;
use crate::db::{Conn, DbError};
use crate::ids::PlayerId;

pub enum PlayerRef {
    Id(PlayerId),
    Name(Username),
}

impl PlayerRef {
    /// No username is long enough to be an id.
    pub fn new(typed: &str) -> Result<Self, BadUsername> {
        match typed.trim().parse() {
            Ok(id) => Ok(Self::Id(PlayerId(id))),
            Err(_) => Username::new(typed).map(Self::Name),
        }
    }

    /// A suspended player is found too. A deleted one and a bot are not.
    pub async fn find(&self, conn: &mut Conn) -> QueryResult<Option<Player>> {
        let people = people().select(Player::as_select());
        match self {
            Self::Id(id) => people.find(id).first(conn).await,
            Self::Name(name) => {
                people.filter(players::username_key.eq(name.key())).first(conn).await
            }
        }
        .optional()
    }
}

impl Accounts {
    /// A suspended player is found too.
    pub async fn find(&self, sought: Option<&PlayerRef>) -> Result<Option<Player>, DbError> {
        let Some(sought) = sought else { return Ok(None) };
        self.db.run(async |conn| sought.find(conn).await).await
    }

    /// Finds a player for other players, to whom a suspended one does not exist.
    pub async fn find_present(
        &self,
        sought: Option<&PlayerRef>,
    ) -> Result<Option<Player>, DbError> {
        Ok(self.find(sought).await?.filter(|player| !player.suspended))
    }
}
