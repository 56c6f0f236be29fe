//! Who may watch a game, and the codes that let them.

mod code;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use diesel::prelude::*;
use diesel_async::RunQueryDsl;

pub use self::code::WatchCodes;
use crate::accounts::{Caller, blocks};
use crate::db::schema::players;
use crate::db::{Batcher, Conn, Db, DbError, kept_secret};
use crate::feed::{Change, News};
use crate::games::{Battle, GameError, Games, WakeUp, battles_of};
use crate::ids::{GameId, PlayerId};
use crate::play::SpectatorView;

diesel::table! {
    unwatchable_games (game_id) {
        game_id -> Uuid,
    }
}

/// A game, and those who have joined it.
#[derive(Clone)]
pub struct Lineup {
    pub game: GameId,
    pub players: Vec<PlayerId>,
    pub is_in_public_tournament: bool,
}

impl From<&SpectatorView> for Lineup {
    fn from(view: &SpectatorView) -> Self {
        Self {
            game: view.id,
            players: view.sides.iter().map(|(player, _)| player.id).collect(),
            is_in_public_tournament: view.is_in_public_tournament,
        }
    }
}

impl From<Battle> for Lineup {
    fn from(Battle { game, players, is_in_public_tournament }: Battle) -> Self {
        Self { game, players: vec![players.0, players.1], is_in_public_tournament }
    }
}

pub struct Spectating {
    db: Db,
    games: Arc<Games>,
    codes: WatchCodes,
    checks: Batcher<Lineup, bool>,
}

impl Spectating {
    pub async fn new(db: Db, games: Arc<Games>) -> anyhow::Result<Self> {
        let codes = WatchCodes::new(&kept_secret(&db, "watch").await?)?;
        let checker = db.clone();
        let checks = Batcher::spawn(async move |lineups| {
            checker.run(async |conn| are_watchable(conn, &lineups).await).await
        });
        Ok(Self { db, games, codes, checks })
    }

    /// `None` if the game may not be watched.
    pub async fn code(&self, game: GameId, caller: Caller) -> Result<Option<String>, GameError> {
        self.games.view(game, caller).await?;
        let view = self.view(WakeUp { game, news: News::Changed }).await?;
        Ok(view.map(|_| self.codes.of(game)))
    }

    /// Nobody can watch the game from now on. Says whether it could be closed.
    pub async fn close(&self, game: GameId, caller: Caller) -> Result<bool, GameError> {
        if self.games.view(game, caller).await?.overview.meeting.is_in_public_tournament() {
            return Ok(false);
        }
        let close = diesel::insert_into(unwatchable_games::table)
            .values(unwatchable_games::game_id.eq(game))
            .on_conflict_do_nothing();
        self.db.run(async |conn| close.execute(conn).await).await?;
        // Its spectators' streams then look again, and end.
        self.games.feed().announce([(Change { game, players: [caller.id(); 2] }, None)]);
        Ok(true)
    }

    pub async fn by_code(&self, typed: &str) -> Result<SpectatorView, GameError> {
        let game = self.codes.read(typed).ok_or(GameError::NotFound)?;
        self.view(WakeUp { game, news: News::Changed }).await?.ok_or(GameError::NotFound)
    }

    /// `None` if it may not be watched. That is asked after the game is read, so no shot is shown
    /// that was fired after a player said no.
    pub async fn view(&self, wake_up: WakeUp) -> Result<Option<SpectatorView>, GameError> {
        let view = self.games.spectator_view(wake_up).await?;
        Ok(self.is_watchable((&view).into()).await?.then_some(view))
    }

    pub async fn is_watchable(&self, lineup: Lineup) -> Result<bool, DbError> {
        self.checks.call(lineup).await
    }

    /// For each of these players the code of their latest battle that a list may show the viewer. The
    /// viewer's own games are left out.
    pub async fn latest_battles(
        &self,
        conn: &mut Conn,
        players: &[PlayerId],
        viewer: PlayerId,
    ) -> QueryResult<Vec<Option<String>>> {
        let mut battles =
            Vec::from_iter(battles_of(conn, players).await?.into_iter().map(Lineup::from));
        battles.retain(|battle| !battle.players.contains(&viewer));
        let codes = self.codes_to_list(conn, &battles, Some(viewer)).await?;
        let latest = |player| {
            let mut own = battles.iter().filter(|battle| battle.players.contains(player));
            own.find_map(|battle| codes.get(&battle.game).cloned())
        };
        Ok(players.iter().map(latest).collect())
    }

    /// The codes of those of these games that may be watched, and in which nobody has blocked the viewer.
    pub async fn codes_to_list(
        &self,
        conn: &mut Conn,
        lineups: &[Lineup],
        viewer: Option<PlayerId>,
    ) -> QueryResult<HashMap<GameId, String>> {
        let everyone = Vec::from_iter(lineups.iter().flat_map(|lineup| lineup.players.clone()));
        let blockers = match viewer {
            Some(viewer) => blocks::blockers(conn, viewer, &everyone).await?,
            None => Vec::new(),
        };
        let listed = lineups.iter().zip(are_watchable(conn, lineups).await?).filter(
            |(lineup, is_watchable)| {
                *is_watchable && !lineup.players.iter().any(|player| blockers.contains(player))
            },
        );
        Ok(listed.map(|(lineup, _)| (lineup.game, self.codes.of(lineup.game))).collect())
    }
}

/// A game can be watched unless a player has closed it, or one is suspended or deleted, or outside a
/// public tournament, hidden.
async fn are_watchable(mut conn: &Conn, lineups: &[Lineup]) -> QueryResult<Vec<bool>> {
    let games = Vec::from_iter(lineups.iter().map(|lineup| lineup.game));
    let everyone = Vec::from_iter(lineups.iter().flat_map(|lineup| lineup.players.clone()));
    let closed = unwatchable_games::table
        .filter(unwatchable_games::game_id.eq_any(games))
        .select(unwatchable_games::game_id)
        .load::<GameId>(&mut conn);
    let out_of_sight = players::table
        .filter(players::id.eq_any(everyone))
        .filter(players::hidden.or(players::suspended).or(players::kind.eq("deleted")))
        .select((players::id, players::suspended.or(players::kind.eq("deleted"))))
        .load::<(PlayerId, bool)>(&mut conn);
    let (closed, out_of_sight) = tokio::try_join!(closed, out_of_sight)?;
    let (closed, out_of_sight): (HashSet<_>, HashMap<_, _>) =
        (closed.into_iter().collect(), out_of_sight.into_iter().collect());
    let is_open = |lineup: &Lineup| {
        let objects = |player| {
            out_of_sight
                .get(player)
                .is_some_and(|&is_gone| is_gone || !lineup.is_in_public_tournament)
        };
        !closed.contains(&lineup.game) && !lineup.players.iter().any(objects)
    };
    Ok(lineups.iter().map(is_open).collect())
}
