//! Codes that show a finished game to anyone.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

use super::schema::shares;
use super::{GameError, Games, Tx};
use crate::accounts::{Caller, Player};
use crate::db::DbError;
use crate::ids::{GameId, PlayerId};
use crate::play::{GameView, Refused};
use crate::rules::Record;

#[diesel::dsl::auto_type(no_type_alias)]
fn share_by(player: PlayerId, game: GameId) -> _ {
    shares::table.filter(shares::player_id.eq(player).and(shares::game_id.eq(game)))
}

impl Tx<'_> {
    /// The player's seats must be locked.
    pub async fn withdraw_shares(&mut self, player: PlayerId) -> Result<(), GameError> {
        diesel::delete(shares::table.filter(shares::player_id.eq(player)))
            .execute(self.conn)
            .await?;
        Ok(())
    }
}

impl Games {
    /// The same code for as long as it is not withdrawn.
    pub async fn share(&self, id: GameId, caller: Caller) -> Result<String, GameError> {
        self.record(id, caller).await?;
        let share = async |tx: &mut Tx<'_>| {
            // A deletion and a suspension take the same lock, so neither can miss this code.
            tx.lock_seats(&[caller.id()]).await?;
            Player::with_id(tx.conn, caller.id()).await?.ok_or(GameError::NotFound)?;
            let code = hex::encode(rand::random::<[u8; 16]>());
            let upsert = diesel::insert_into(shares::table)
                .values((
                    shares::code.eq(code),
                    shares::player_id.eq(caller.id()),
                    shares::game_id.eq(id),
                ))
                .on_conflict((shares::player_id, shares::game_id))
                .do_update()
                .set(shares::game_id.eq(id));
            Ok::<_, GameError>(upsert.returning(shares::code).get_result(tx.conn).await?)
        };
        self.transaction(share).await
    }

    pub async fn share_code(
        &self,
        id: GameId,
        caller: Caller,
    ) -> Result<Option<String>, GameError> {
        self.view(id, caller).await?;
        let code = share_by(caller.id(), id).select(shares::code);
        Ok(self.db.run(async |conn| code.first(conn).await.optional()).await?)
    }

    pub async fn unshare(&self, id: GameId, caller: Caller) -> Result<(), GameError> {
        self.view(id, caller).await?;
        let own = share_by(caller.id(), id);
        Ok(self.db.run(async |conn| diesel::delete(own).execute(conn).await.map(drop)).await?)
    }

    /// As the player who shared it sees it. The code can be in any letter case.
    pub async fn shared_record(&self, code: &str) -> Result<(Record, GameView), GameError> {
        let code = hex::decode(code.trim()).map(hex::encode).map_err(|_| GameError::NotFound)?;
        let query = shares::table.find(code).select((shares::game_id, shares::player_id));
        let share = self.db.run(async |conn| query.first(conn).await.optional()).await?;
        let (id, sharer): (GameId, PlayerId) = share.ok_or(GameError::NotFound)?;
        let game = self.read(id).await?.row.game()?;
        let (record, side) =
            (game.battle.record().ok_or(Refused::NotFinished)?, game.overview.side_of(sharer)?);
        Ok((record, game.view(side)))
    }

    pub async fn shares_of(&self, player: PlayerId) -> Result<Vec<(GameId, String)>, DbError> {
        let own = shares::table.filter(shares::player_id.eq(player)).order(shares::game_id);
        self.db.run(async |conn| own.select((shares::game_id, shares::code)).load(conn).await).await
    }
}
