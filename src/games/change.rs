//! The one way in which a game changes: read it, apply a rule, and save it if nobody else has.

use diesel_async::RunQueryDsl;
use uuid::Uuid;

use super::{GameError, Games, NewGame, StoredGame, seats, store};
use crate::db::{Conn, DbError, Failure, now};

/// Each lost attempt is another writer's success, so only a flood on one game uses these up.
const ATTEMPTS: usize = 64;

/// A game before and after a rule was applied to it.
struct Change {
    before: StoredGame,
    after: StoredGame,
}

impl Games {
    /// `act` runs again if another writer wins, and holds no connection meanwhile. If it fails or
    /// changes nothing, nothing is written.
    pub(super) async fn change<T>(
        &self,
        id: Uuid,
        act: impl AsyncFn(&mut StoredGame) -> Result<T, GameError>,
    ) -> Result<(T, StoredGame), GameError> {
        for _ in 0..ATTEMPTS {
            let mut change = Change::of(self.load(id).await?);
            let answer = act(&mut change.after).await?;
            if !change.stamp() || self.save(&change).await? {
                return Ok((answer, change.after));
            }
        }
        Err(GameError::Contended)
    }

    async fn save(&self, change: &Change) -> Result<bool, DbError> {
        if change.has_consequences() {
            self.db.transaction(async |conn| change.save(conn).await).await
        } else {
            self.db.run(async |conn| change.save(conn).await).await
        }
    }

    /// For work that must change games and other tables together.
    pub async fn transaction<T, E: Failure>(
        &self,
        work: impl AsyncFnOnce(&mut Tx<'_>) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        self.db.transaction(async |conn| work(&mut Tx { conn }).await).await
    }

    pub async fn by_invite(&self, code: &str) -> Result<StoredGame, GameError> {
        self.db.run(async |conn| store::load_by_invite(conn, code).await).await
    }
}

pub struct Tx<'a> {
    pub conn: &'a mut Conn,
}

impl Tx<'_> {
    pub async fn create(&mut self, new: NewGame) -> Result<StoredGame, GameError> {
        let game = StoredGame::new(new, diesel::select(now()).get_result(self.conn).await?);
        store::insert(self.conn, &game).await?;
        seats::add(self.conn, game.facts.id, game.facts.host.id).await?;
        Ok(game)
    }

    /// As [`Games::change`], but the row is locked, so `act` runs once.
    pub async fn change<E: From<GameError>>(
        &mut self,
        id: Uuid,
        act: impl FnOnce(&mut StoredGame) -> Result<(), E>,
    ) -> Result<StoredGame, E> {
        let mut change = Change::of(store::load_locked(self.conn, id).await?);
        act(&mut change.after)?;
        if change.stamp() && !change.save(self.conn).await.map_err(GameError::from)? {
            return Err(GameError::Contended.into());
        }
        Ok(change.after)
    }

    pub async fn load(&mut self, id: Uuid) -> Result<StoredGame, GameError> {
        store::load(self.conn, id).await
    }

    pub async fn count_open(&mut self, player: Uuid) -> Result<usize, GameError> {
        Ok(seats::open(self.conn, player).await?.len())
    }
}

impl Change {
    fn of(game: StoredGame) -> Self {
        Self { before: game.clone(), after: game }
    }

    /// Gives false if there is nothing to save.
    fn stamp(&mut self) -> bool {
        let changed = self.after != self.before;
        if changed {
            self.after.stamp();
        }
        changed
    }

    fn newcomer(&self) -> Option<Uuid> {
        let visitor = self.after.facts.visitor.as_ref();
        visitor.filter(|_| self.before.facts.visitor.is_none()).map(|visitor| visitor.id)
    }

    fn ends_game(&self) -> bool {
        self.before.game.status().is_open() && !self.after.game.status().is_open()
    }

    /// Whether saving takes more than one statement.
    fn has_consequences(&self) -> bool {
        self.newcomer().is_some() || self.ends_game()
    }

    /// Gives false if another writer won.
    async fn save(&self, conn: &mut Conn) -> Result<bool, DbError> {
        if !store::update(conn, &self.before, &self.after).await? {
            return Ok(false);
        }
        if let Some(player) = self.newcomer() {
            seats::add(conn, self.after.facts.id, player).await?;
        }
        if self.ends_game() {
            seats::close(conn, &self.after).await?;
        }
        Ok(true)
    }
}
