//! A player's games, a page at a time: the open ones first, then the latest ended.

use std::sync::Arc;

use futures_util::{Stream, stream};

use super::{GameError, Games, Known, Position, pairs, seats, store, view_for};
use crate::accounts::Caller;
use crate::db::page::Page;
use crate::db::{Conn, Db, Time, Work};
use crate::ids::{GameId, PlayerId};
use crate::play::{GameState, GameView};
use crate::rules::{RuleSets, Status};

const WHOLE_LIST_PAGE: usize = 20;

#[derive(Clone, Copy)]
pub struct Filter {
    pub known: Known,
    pub status: Option<Status>,
    /// Only the games that wait for something from the player.
    pub needs_you: bool,
    pub open: bool,
    /// A person, and no bot.
    pub opponent: Option<PlayerId>,
}

impl Filter {
    pub const NONE: Self = Self {
        known: Known { rules: RuleSets::ALL, tournaments: true },
        status: None,
        needs_you: false,
        open: false,
        opponent: None,
    };
}

/// A game's place in a list by deadline: whether it waits for the opponent alone, and when it runs out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Urgency(bool, Option<Time>, GameId);

/// For whom a player's games are read.
#[derive(Clone, Copy)]
pub enum Reader {
    Player(Caller),
    /// The team, which gets no fleet of an open game.
    TeamAbout(PlayerId),
}

impl Reader {
    pub fn player(self) -> PlayerId {
        match self {
            Self::Player(caller) => caller.id(),
            Self::TeamAbout(player) => player,
        }
    }

    fn view(self, game: GameState) -> Result<GameView, GameError> {
        match self {
            Self::Player(caller) => view_for(&game, caller),
            Self::TeamAbout(player) => {
                let side = game.overview.side_of(player)?;
                Ok(game.into_view_for_team(side))
            }
        }
    }
}

impl Games {
    pub async fn list(
        &self,
        caller: Caller,
        filter: Filter,
        after: Option<Position>,
        limit: usize,
    ) -> Result<Page<GameView, Position>, GameError> {
        page(&self.db, caller.id(), filter, after, limit, |game| view_for(&game, caller)).await
    }

    /// The open games: those that need the caller first, and among equals the nearest deadline.
    pub async fn list_by_deadline(
        &self,
        caller: Caller,
        filter: Filter,
        after: Option<Urgency>,
        limit: usize,
    ) -> Result<Page<GameView, Urgency>, GameError> {
        let urgency = |game: &GameView| {
            Urgency(game.view.action.is_none(), game.overview.deadline(), game.overview.id)
        };
        let mut games =
            self.list(caller, Filter { open: true, ..filter }, None, usize::MAX - 1).await?.items;
        games.retain(|game| Some(urgency(game)) > after);
        games.sort_by_key(urgency);
        Ok(Page::by_key(games, limit, urgency))
    }

    /// The whole list, with the id in place of each damaged game. A page is read only when the one
    /// before it has been taken.
    pub fn all_pages(
        self: Arc<Self>,
        reader: Reader,
    ) -> impl Stream<Item = Result<Vec<Result<GameView, GameId>>, GameError>> {
        stream::try_unfold((self, Some(Position::TOP)), move |(games, after)| async move {
            let Some(after) = after else { return Ok(None) };
            let read = async |conn: &mut Conn| {
                find(conn, reader.player(), Filter::NONE, after, WHOLE_LIST_PAGE + 1).await
            };
            let found = games.db.for_work(Work::Bulk).run(read).await?;
            let Page { items, next } = Page::by_key(found, WHOLE_LIST_PAGE, |found| found.1);
            let mut page = Vec::new();
            for (game, position) in items {
                page.push(game.map(|game| reader.view(game)).transpose()?.ok_or(position.game));
            }
            Ok(Some((page, (games, next))))
        })
    }
}

/// A damaged game is left out, so a page can be short and still have another after it.
pub(super) async fn page<T>(
    db: &Db,
    player: PlayerId,
    filter: Filter,
    after: Option<Position>,
    limit: usize,
    show: impl Fn(GameState) -> Result<T, GameError>,
) -> Result<Page<T, Position>, GameError> {
    let after = after.unwrap_or(Position::TOP);
    // One more than a page shows whether there is another.
    let found = db.run(async |conn| find(conn, player, filter, after, limit + 1).await).await?;
    let Page { items, next } = Page::cut(found, limit);
    Ok(Page { items: items.into_iter().flatten().map(show).collect::<Result<_, _>>()?, next })
}

/// A damaged game is `None`. One that is open is found whatever the filter, since it cannot be judged.
async fn find(
    conn: &mut Conn,
    player: PlayerId,
    filter: Filter,
    after: Position,
    wanted: usize,
) -> Result<Vec<(Option<GameState>, Position)>, GameError> {
    let mut found = Vec::new();
    if after.ended_at == seats::OPEN && filter.status.is_none_or(Status::is_open) {
        // Open games are few, and whose turn it is lies in no index.
        let mut ids = seats::open_ids(conn, player).await?;
        ids.retain(|&id| id < after.game);
        for (game, &id) in store::read_sound(conn, &ids).await?.into_iter().zip(&ids) {
            let position = Position { ended_at: seats::OPEN, game: id };
            let Some(game) = game else {
                found.push((None, position));
                continue;
            };
            let status_fits = filter.status.is_none_or(|status| status == game.battle.status())
                // It can have ended since its id was read.
                && (game.battle.status().is_open() || !filter.open);
            let side = game.overview.side_of(player)?;
            let is_needed = game.action(side).is_some();
            let opponent = game.overview.players()[!side].map(|opponent| opponent.id);
            if status_fits
                && filter.opponent.is_none_or(|wanted| opponent == Some(wanted))
                && filter.known.has(&game.overview)
                && (is_needed || !filter.needs_you)
            {
                found.push((Some(game), position));
            }
        }
    }
    let wants_open_alone =
        filter.open || filter.needs_you || filter.status.is_some_and(Status::is_open);
    if found.len() < wanted && !wants_open_alone {
        let Filter { status, known, .. } = filter;
        let mut positions = match filter.opponent {
            None => seats::ended(conn, player, status, known, after, wanted).await?,
            Some(other) => {
                pairs::ended(conn, [player, other], status, known, after, wanted).await?
            }
        };
        // A game can end between the two queries.
        positions.retain(|position| found.iter().all(|(_, listed)| listed.game != position.game));
        let ids: Vec<GameId> = positions.iter().map(|position| position.game).collect();
        found.extend(store::read_sound(conn, &ids).await?.into_iter().zip(positions));
    }
    Ok(found)
}
