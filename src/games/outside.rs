//! Games as the team sees them: from outside, with no fleet.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::list::{self, Filter};
use super::schema::games;
use super::{GameError, Games, Position, store};
use crate::db::Conn;
use crate::db::page::Page;
use crate::ids::{GameId, PlayerId};
use crate::play::{GameState, OutsideView};

impl Games {
    pub async fn outside_view(&self, id: GameId) -> Result<OutsideView, GameError> {
        Ok(self.read(id).await?.row.game()?.into_outside_view())
    }

    /// In the order of the player's own list.
    pub async fn outside_list(
        &self,
        player: PlayerId,
        filter: Filter,
        after: Option<Position>,
        limit: usize,
    ) -> Result<Page<OutsideView, Position>, GameError> {
        let show = |game: GameState| Ok(game.into_outside_view());
        list::page(&self.db, player, filter, after, limit, show).await
    }

    /// The games with a tag, or all games, newest first. A damaged one is left out.
    pub async fn newest(
        &self,
        tag: Option<&str>,
        after: Option<GameId>,
        limit: usize,
    ) -> Result<Page<OutsideView, GameId>, GameError> {
        let ids = games::table
            .filter(games::id.lt(after.unwrap_or(GameId(Uuid::max()))))
            .order(games::id.desc())
            .select(games::id)
            .limit(limit as i64 + 1);
        let read = async |conn: &mut Conn| -> QueryResult<_> {
            let ids: Vec<GameId> = match tag {
                Some(tag) => ids.filter(games::tag.eq(tag)).load(conn).await?,
                None => ids.load(conn).await?,
            };
            let Page { items, next } = Page::by_key(ids, limit, |&id| id);
            let games = store::read_sound(conn, &items).await?.into_iter().flatten();
            Ok(Page { items: games.map(GameState::into_outside_view).collect(), next })
        };
        Ok(self.db.run(read).await?)
    }
}
