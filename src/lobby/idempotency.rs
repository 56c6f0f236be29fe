//! `Idempotency-Key`: a player who sends the same key again gets the same game.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use crate::db::Conn;
use crate::db::schema::idempotency_keys as keys;

pub struct IdempotencyKey(String);

impl IdempotencyKey {
    /// One to 255 printable ASCII characters.
    pub fn new(text: &str) -> Option<Self> {
        let printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        (printable && (1..=255).contains(&text.len())).then(|| Self(text.to_owned()))
    }

    pub(super) async fn recall(&self, conn: &mut Conn, player: Uuid) -> QueryResult<Option<Uuid>> {
        keys::table.find((player, &self.0)).select(keys::game_id).first(conn).await.optional()
    }

    pub(super) async fn remember(
        &self,
        conn: &mut Conn,
        player: Uuid,
        game: Uuid,
    ) -> QueryResult<()> {
        let row = (keys::player_id.eq(player), keys::key.eq(&self.0), keys::game_id.eq(game));
        diesel::insert_into(keys::table).values(row).execute(conn).await.map(drop)
    }
}
