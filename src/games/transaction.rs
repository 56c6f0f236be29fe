//! Work that changes games and other tables together.

use std::collections::{HashMap, HashSet};

use super::store::Snapshot;
use super::writer::{AfterCommit, Writer};
use super::{GameError, Games, LockedGame, OpenGame, seats, store, unless_damaged};
use crate::db::{Conn, DbClock, Failure, Lock, Time, Work, lock, try_lock};
use crate::feed::Signal;
use crate::ids::{GameId, PlayerId};
use crate::notices::Subscription;
use crate::play::{Command, GameState, NewGame, Overview, Transition};
use crate::ratings;
use crate::rules::Side;

impl Games {
    pub async fn transaction<T, E: Failure>(
        &self,
        work: impl AsyncFnOnce(&mut Tx<'_>) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        self.transaction_as(Work::Lobby, work).await
    }

    pub(super) async fn transaction_as<T, E: Failure>(
        &self,
        kind: Work,
        work: impl AsyncFnOnce(&mut Tx<'_>) -> Result<T, E>,
    ) -> Result<T, E::Lifted> {
        let writer = &self.writer;
        let in_transaction = async |conn: &mut Conn, after: &mut AfterCommit| {
            work(&mut Tx { conn, writer, after, clock: None }).await
        };
        writer.transaction(kind, in_transaction).await
    }
}

pub struct Tx<'a> {
    pub conn: &'a mut Conn,
    writer: &'a Writer,
    after: &'a mut AfterCommit,
    clock: Option<DbClock>,
}

fn seats_key(player: &PlayerId) -> i32 {
    player.0.as_u128() as i32
}

impl Tx<'_> {
    pub fn subscription(&self) -> &Subscription {
        &self.writer.subscription
    }

    pub fn signal_after_commit(&mut self, signals: Vec<Signal>) {
        self.after.signals.extend(signals);
    }

    pub async fn now(&mut self) -> Result<Time, GameError> {
        if let Some(clock) = self.clock {
            return Ok(clock.now());
        }
        Ok(self.clock.insert(DbClock::read(self.conn).await?).now())
    }

    pub async fn create(&mut self, new: NewGame) -> Result<LockedGame, GameError> {
        let mut game = LockedGame::start(new, self.now().await?);
        let meeting = &game.overview().meeting;
        if let Some(visitor) = meeting.visitor().filter(|_| meeting.bot().is_none()) {
            let known = ratings::Known::of(self.conn, &[visitor.id]).await?;
            game.show_rating(Side::Visitor, known.rating(visitor.id, game.overview().rules));
        }
        Ok(LockedGame::as_saved(self.save_one(game.0).await?.next))
    }

    /// Loads a game, applies a command and saves it.
    pub async fn change(
        &mut self,
        id: GameId,
        command: Command<'_>,
    ) -> Result<LockedGame, GameError> {
        let mut game = self.load(id).await?;
        game.apply(command, self.now().await?)?;
        Ok(LockedGame::as_saved(self.save_one(game.0).await?.next))
    }

    pub async fn load(&mut self, id: GameId) -> Result<LockedGame, GameError> {
        // Locked first and read after, so that the names are those of the newest row's players.
        self.lock(id).await?;
        self.read(&[id]).await?.pop().map(LockedGame::as_saved).ok_or(GameError::NotFound)
    }

    /// Without a lock, so it suits a game that may be a stranger's.
    pub async fn peek(&mut self, id: GameId) -> Result<Overview, GameError> {
        self.read(&[id]).await?.pop().map(|game| game.overview).ok_or(GameError::NotFound)
    }

    /// Those of these games that nobody else has locked. A damaged one is `None`.
    pub async fn try_load(
        &mut self,
        ids: &[GameId],
    ) -> Result<HashMap<GameId, Option<LockedGame>>, GameError> {
        if ids.is_empty() {
            return Ok(HashMap::new());
        }
        let locked = store::try_lock(self.conn, ids).await?;
        let games = store::read_sound(self.conn, &locked).await?;
        Ok(locked
            .into_iter()
            .zip(games.into_iter().map(|game| game.map(LockedGame::as_saved)))
            .collect())
    }

    pub async fn save_all(
        &mut self,
        games: impl IntoIterator<Item = LockedGame>,
    ) -> Result<(), GameError> {
        self.save(&mut games.into_iter().map(|game| game.0).collect::<Vec<_>>()).await
    }

    /// Until the transaction ends, no other can put these players into a game.
    pub async fn lock_seats(&mut self, players: &[PlayerId]) -> Result<(), GameError> {
        let mut keys: Vec<i32> = players.iter().map(seats_key).collect();
        keys.sort_unstable();
        for key in keys {
            lock(self.conn, Lock::Seats, key).await?;
        }
        Ok(())
    }

    /// As [`Tx::lock_seats`], but it waits for nobody, and gives the players whose seats it got.
    pub async fn try_lock_seats(
        &mut self,
        players: &[PlayerId],
    ) -> Result<HashSet<PlayerId>, GameError> {
        let got = try_lock(self.conn, Lock::Seats, players.iter().map(seats_key).collect()).await?;
        Ok(players.iter().copied().filter(|player| got.contains(&seats_key(player))).collect())
    }

    pub async fn open_games(&mut self, player: PlayerId) -> Result<Vec<OpenGame>, GameError> {
        Ok(seats::open_games(self.conn, &[player]).await?)
    }

    /// The player's seats must be locked. Challenges that the player never saw are declined as the
    /// others are, or their senders would learn of the block.
    pub async fn resign_all(&mut self, player: PlayerId) -> Result<(), GameError> {
        for game in self.open_games(player).await? {
            unless_damaged(self.change(game.id, Command::Resign(player)).await)?;
        }
        for id in store::unseen_challenges(self.conn, player).await? {
            unless_damaged(self.change(id, Command::DeclineUnseen).await)?;
        }
        Ok(())
    }

    /// Empties the player's list, and withdraws their share codes.
    pub async fn forget_player(&mut self, player: PlayerId) -> Result<(), GameError> {
        self.withdraw_shares(player).await?;
        Ok(seats::remove_all(self.conn, player).await?)
    }

    pub(super) async fn lock(&mut self, id: GameId) -> Result<(), GameError> {
        self.clock = Some(store::lock(self.conn, id).await?.ok_or(GameError::NotFound)?);
        Ok(())
    }

    pub(super) async fn read(&mut self, ids: &[GameId]) -> Result<Vec<GameState>, GameError> {
        let mut games = Vec::with_capacity(ids.len());
        for Snapshot { row, clock, .. } in
            store::read_each(self.conn, ids).await?.into_iter().flatten()
        {
            self.clock = Some(clock);
            games.push(row.game()?);
        }
        Ok(games)
    }

    /// The games must be locked, or new.
    pub(super) async fn save(&mut self, transitions: &mut [Transition]) -> Result<(), GameError> {
        self.writer.save(self.conn, transitions, self.after).await
    }

    pub(super) async fn save_one(
        &mut self,
        mut transition: Transition,
    ) -> Result<Transition, GameError> {
        self.save(std::slice::from_mut(&mut transition)).await?;
        Ok(transition)
    }
}
