//! A game's clock. Only a sweeper ends a game on time, so a shot that beats it counts.

use chrono::TimeDelta;

use super::{Origin, StoredGame};
use crate::db::Time;
use crate::rules::Status;

/// The matchmaking clock for players who stay at their screens.
pub const LIVE_TURN_SECONDS: i32 = 30;

const LIVE_WAIT: TimeDelta = TimeDelta::minutes(1);
const WAIT: TimeDelta = TimeDelta::days(7);
const LEAST_TO_PLACE: TimeDelta = TimeDelta::minutes(1);

/// What sweepers keep about an open game. Players do not see it, so it has no bearing on the version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Upkeep {
    pub credited_to: Option<Time>,
    pub warned: bool,
    pub check_at: Option<Time>,
}

/// A time in which nobody could play.
#[derive(Clone, Copy, diesel::Queryable)]
pub(super) struct Outage {
    pub start: Time,
    pub end: Time,
}

impl StoredGame {
    /// Keeps a wait for a live match from lapsing. Any other game stays as it is.
    pub fn renew_wait(&mut self) {
        if self.game.status() == Status::Waiting && self.is_live_match() {
            self.restart_clock();
        }
    }

    pub(super) fn restart_clock(&mut self) {
        self.facts.deadline = self.allowance().map(|allowance| self.now + allowance);
        self.upkeep = Upkeep {
            credited_to: self.facts.deadline.and(Some(self.now)),
            warned: false,
            ..self.upkeep
        };
    }

    /// `check_at` is indexed, so it moves only when it would otherwise come too late.
    pub(super) fn schedule_check(&mut self, warns: bool) {
        let needed = self.warning_time().filter(|_| warns).or(self.facts.deadline);
        self.upkeep.check_at =
            needed.map(|needed| self.upkeep.check_at.map_or(needed, |planned| planned.min(needed)));
    }

    /// Brings the clock up to `time`, by which all of these outages had ended.
    pub(super) fn check_clock(&mut self, time: Time, outages: &[Outage]) {
        let (Some(mut deadline), Some(credited_to)) =
            (self.facts.deadline, self.upkeep.credited_to)
        else {
            return;
        };
        for outage in outages.iter().filter(|outage| outage.end > credited_to) {
            if outage.start < deadline {
                deadline += outage.end - outage.start.max(credited_to);
            }
        }
        self.facts.deadline = Some(deadline);
        let warned =
            self.upkeep.warned || self.warning_time().is_some_and(|warning| warning <= time);
        self.upkeep = Upkeep { credited_to: Some(credited_to.max(time)), warned, check_at: None };
        if deadline <= time {
            self.game.run_out_of_time();
        }
    }

    /// When a fifth of the time is left, if that has yet to be told.
    fn warning_time(&self) -> Option<Time> {
        let is_due = !self.upkeep.warned && self.game.status() != Status::Waiting;
        Some(self.facts.deadline? - self.allowance()? / 5).filter(|_| is_due)
    }

    fn allowance(&self) -> Option<TimeDelta> {
        let turn = TimeDelta::seconds(self.facts.turn_seconds.into());
        match self.game.status() {
            Status::Waiting if self.is_live_match() => Some(LIVE_WAIT),
            Status::Waiting => Some(WAIT),
            Status::Placing => Some(turn.max(LEAST_TO_PLACE)),
            Status::Playing => Some(turn),
            Status::Finished | Status::Cancelled => None,
        }
    }

    fn is_live_match(&self) -> bool {
        self.facts.origin == Origin::Matchmaking && self.facts.turn_seconds == LIVE_TURN_SECONDS
    }
}
