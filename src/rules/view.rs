//! A game as one side may see it: the one way out of a [`Game`].

use serde::Serialize;
use utoipa::ToSchema;

use super::{CancelReason, Cells, Chart, Ending, Fleet, Game, Shot, Side, Status};

/// What a game needs from a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Accept,
    Place,
    Shoot,
}

/// Of the opponent's fleet a view holds only a [`Chart`], which has no room for a hidden ship.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub side: Side,
    pub status: Status,
    pub joined: bool,
    /// Whether this side fires the first shot.
    pub starts: bool,
    pub action: Option<Action>,
    pub own_fleet: Option<Fleet>,
    pub own_waters: Chart,
    pub opponent_ready: bool,
    pub opponent_waters: Chart,
    pub shots: Vec<Shot>,
    pub ending: Option<Ending>,
}

impl Game {
    pub fn view(&self, side: Side) -> View {
        View {
            side,
            status: self.status(),
            joined: self.joined,
            starts: self.first == side,
            action: self.action(side),
            own_fleet: self.placements[side].map(|placement| placement.fleet),
            own_waters: self.charts[side],
            opponent_ready: self.is_ready(!side),
            opponent_waters: self.charts[!side],
            shots: self.shots.clone(),
            ending: self.ending,
        }
    }

    pub fn action(&self, side: Side) -> Option<Action> {
        match self.status() {
            Status::Waiting if side == Side::Visitor => Some(Action::Accept),
            Status::Placing if !self.is_ready(side) => Some(Action::Place),
            Status::Playing if self.turn() == Some(side) => Some(Action::Shoot),
            _ => None,
        }
    }
}

/// A step in a game's life. A side's list of them only ever grows at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Joined,
    /// The opponent's fleet is in.
    Ready,
    Started,
    Shot(Shot),
    Finished,
    Cancelled,
}

impl View {
    pub fn has_started(&self) -> bool {
        self.joined && self.opponent_ready && self.own_fleet.is_some()
    }

    pub fn events(&self) -> impl Iterator<Item = Event> {
        let opening = [
            (self.joined, Event::Joined),
            (self.joined && self.opponent_ready, Event::Ready),
            (self.has_started(), Event::Started),
        ];
        let closing = self.ending.map(|ending| {
            if matches!(ending, Ending::Won(_)) { Event::Finished } else { Event::Cancelled }
        });
        let opening = opening.into_iter().filter_map(|(happened, event)| happened.then_some(event));
        opening.chain(self.shots.iter().copied().map(Event::Shot)).chain(closing)
    }

    pub fn cancel_reason(&self) -> Option<CancelReason> {
        match self.ending? {
            Ending::Cancelled(reason) => Some(reason),
            Ending::Won(_) => None,
        }
    }

    pub fn own_grid(&self) -> Vec<String> {
        self.own_waters.grid_over(self.own_fleet.map_or(Cells::NONE, |fleet| fleet.cells()))
    }
}
