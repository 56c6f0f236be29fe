//! How things stand now, over all instances.

use crate::accounts::count_online;
use crate::db::{Conn, Db, DbError};
use crate::games::Census;
use crate::notices::{Backlog, Subscription};

pub struct Status {
    pub players_online: i64,
    pub games: Census,
    /// Each is `None` if this instance sends none.
    pub webhooks: Option<Backlog>,
    pub pushes: Option<Backlog>,
}

impl Status {
    pub async fn read(db: &Db, sent: &Subscription) -> Result<Self, DbError> {
        let read = async |conn: &mut Conn| -> diesel::QueryResult<Self> {
            Ok(Self {
                players_online: count_online(conn).await?,
                games: Census::take(conn).await?,
                webhooks: Backlog::of_webhooks(conn, sent).await?,
                pushes: Backlog::of_pushes(conn, sent).await?,
            })
        };
        db.run(read).await
    }
}
