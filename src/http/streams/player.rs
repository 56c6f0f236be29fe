//! The changes to all of a player's games. An event's id is a time by the database's clock, up to
//! which the client has had every game that ended.

use std::collections::{HashMap, VecDeque};

use super::{Next, Piece, Source};
use crate::accounts::Caller;
use crate::app::App;
use crate::db::Time;
use crate::games::{GameError, Known, WakeUp};
use crate::http::problem::Problem;
use crate::ids::GameId;
use crate::play::Overview;
use crate::wire::Game;

const GAMES_PER_PIECE: usize = 10;

pub struct PlayerEvents {
    known: Known,
    /// The time of the last listing whose games have all been sent.
    sent_to: Option<Time>,
    listed_at: Time,
    versions: HashMap<GameId, i32>,
    /// In the last listing.
    open: Vec<GameId>,
    unsent: VecDeque<GameId>,
}

impl PlayerEvents {
    pub fn new(known: Known, since: Option<Time>) -> Self {
        Self {
            known,
            sent_to: since,
            listed_at: Time::default(),
            versions: HashMap::new(),
            open: Vec::new(),
            unsent: VecDeque::new(),
        }
    }

    /// Sends the changes to open games with no listing, and says whether that was all of them. A new
    /// game takes a listing, and so does an end, which moves the id on.
    async fn send_moves(
        &mut self,
        app: &App,
        caller: Caller,
        changes: Vec<WakeUp>,
        piece: &mut Piece,
    ) -> Result<bool, Problem> {
        for wake_up in changes {
            if self.versions.get(&wake_up.game).is_some_and(|&sent| wake_up.is_covered_by(sent)) {
                continue;
            }
            let game = match app.games.view_of(wake_up, caller).await {
                // The listing passes over a game that is gone or damaged.
                Err(GameError::NotFound | GameError::Refused(_) | GameError::Damaged(_)) => {
                    return Ok(false);
                }
                game => game?,
            };
            let Overview { id, version, .. } = game.overview;
            if !self.known.has(&game.overview)
                || self.versions.get(&id).is_some_and(|&sent| sent >= version)
            {
                continue;
            }
            if !game.view.status.is_open() || !self.versions.contains_key(&id) {
                return Ok(false);
            }
            piece.add(self.listed_at.timestamp_micros(), "game", &Game::for_list(&game))?;
            self.versions.insert(id, version);
        }
        Ok(true)
    }

    async fn list_changes(&mut self, app: &App, caller: Caller) -> Result<(), Problem> {
        let (time, games) = app.games.versions(caller.id(), self.known, self.sent_to).await?;
        let is_new_client = self.sent_to.is_none();
        let changed = games
            .iter()
            .filter(|game| self.versions.get(&game.id).is_none_or(|&sent| sent < game.version));
        self.unsent =
            changed.filter(|game| game.is_open || !is_new_client).map(|game| game.id).collect();
        self.versions = games.iter().map(|game| (game.id, game.version)).collect();
        // A game that ended while the database's clock was set back bears too early a time to be listed.
        self.unsent.extend(self.open.iter().filter(|id| !self.versions.contains_key(id)));
        self.open = games.iter().filter(|game| game.is_open).map(|game| game.id).collect();
        self.listed_at = time;
        self.sent_to.get_or_insert(time);
        Ok(())
    }
}

impl Source for PlayerEvents {
    fn knows_tournaments(&self) -> bool {
        self.known.tournaments
    }

    async fn read(
        &mut self,
        app: &App,
        caller: Caller,
        changes: Option<Vec<WakeUp>>,
        piece: &mut Piece,
    ) -> Result<Next, Problem> {
        if let Some(changes) = changes
            && self.send_moves(app, caller, changes, piece).await?
        {
            return Ok(Next::WhenWoken);
        }
        let is_new_client = self.sent_to.is_none();
        if self.unsent.is_empty() {
            self.list_changes(app, caller).await?;
            if is_new_client && self.unsent.is_empty() {
                piece.add_id(self.listed_at.timestamp_micros());
            }
        }
        let ids: Vec<GameId> = self.unsent.iter().copied().take(GAMES_PER_PIECE).collect();
        let games = if ids.is_empty() { Vec::new() } else { app.games.views(&ids, caller).await? };
        self.unsent.drain(..ids.len());
        for (index, game) in games.iter().enumerate() {
            // Only the last moves the id on, so a client that drops halfway misses nothing.
            let is_last = self.unsent.is_empty() && index + 1 == games.len();
            let id = self.sent_to.filter(|_| !is_last).unwrap_or(self.listed_at);
            piece.add(id.timestamp_micros(), "game", &Game::for_list(game))?;
            self.versions.insert(game.overview.id, game.overview.version);
        }
        if !self.unsent.is_empty() {
            return Ok(Next::AtOnce);
        }
        self.sent_to = Some(self.listed_at);
        Ok(Next::WhenWoken)
    }
}
