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

impl View {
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
