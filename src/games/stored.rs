//! A game with all that is kept beside its rules: who plays, since when, and on what terms.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr};
use utoipa::ToSchema;
use uuid::Uuid;

use super::GameError;
use crate::db::Time;
use crate::rules::{BySide, Game, Side, View};

/// How the players met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, EnumString, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Origin {
    Invite,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Participant {
    pub id: Uuid,
    pub username: String,
}

/// What both players may know of a game, apart from the battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    pub id: Uuid,
    pub version: i32,
    pub origin: Origin,
    pub host: Participant,
    pub visitor: Option<Participant>,
    pub invite_code: Option<String>,
    pub turn_seconds: i32,
    pub created_at: Time,
    pub updated_at: Time,
    /// One for each shot, in seconds since the epoch.
    pub(super) shot_times: Vec<i64>,
}

impl Facts {
    pub fn players(&self) -> BySide<Option<&Participant>> {
        BySide { host: Some(&self.host), visitor: self.visitor.as_ref() }
    }

    /// When the shot of this number was fired.
    pub fn fired_at(&self, number: usize) -> Time {
        let seconds = self.shot_times.get(number - 1);
        seconds.and_then(|&seconds| Time::from_timestamp(seconds, 0)).unwrap_or(self.updated_at)
    }
}

/// A game as one player may see it.
pub struct GameView {
    pub facts: Facts,
    pub view: View,
}

impl GameView {
    pub fn you(&self) -> &Participant {
        self.facts.players()[self.view.side].unwrap_or(&self.facts.host)
    }

    pub fn opponent(&self) -> Option<&Participant> {
        self.facts.players()[!self.view.side]
    }
}

/// The whole truth of a game, as it was read at `now` by the database's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub facts: Facts,
    pub game: Game,
    pub now: Time,
}

pub struct NewGame {
    pub origin: Origin,
    pub host: Participant,
    pub invite_code: Option<String>,
    pub turn_seconds: i32,
    pub first: Side,
}

impl StoredGame {
    pub(super) fn new(new: NewGame, now: Time) -> Self {
        let NewGame { origin, host, invite_code, turn_seconds, first } = new;
        let facts = Facts {
            id: Uuid::now_v7(),
            version: 1,
            origin,
            host,
            visitor: None,
            invite_code,
            turn_seconds,
            created_at: now,
            updated_at: now,
            shot_times: Vec::new(),
        };
        Self { facts, game: Game::new(first), now }
    }

    /// To anyone who is not in it, a game does not exist.
    pub fn side_of(&self, player: Uuid) -> Result<Side, GameError> {
        let players = self.facts.players();
        let sits_at = |&side: &Side| players[side].is_some_and(|seated| seated.id == player);
        Side::BOTH.into_iter().find(sits_at).ok_or(GameError::NotFound)
    }

    pub fn view_of(self, player: Uuid) -> Result<GameView, GameError> {
        let view = self.game.view(self.side_of(player)?);
        Ok(GameView { facts: self.facts, view })
    }

    pub fn seat_visitor(&mut self, visitor: Participant) {
        self.facts.visitor = Some(visitor);
        self.game.join();
    }

    /// Dates a change and gives it the next version. Time never runs back within a game.
    pub(super) fn stamp(&mut self) {
        let facts = &mut self.facts;
        facts.version += 1;
        facts.updated_at = facts.updated_at.max(self.now);
        facts.shot_times.resize(self.game.shots().len(), facts.updated_at.timestamp());
    }
}
