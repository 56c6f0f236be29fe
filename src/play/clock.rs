//! An open game's clock. Only a sweeper ends a game on time, so a shot that beats it counts.

use chrono::TimeDelta;

use super::Origin;
use crate::rules::Status;
use crate::time::Time;

/// The matchmaking clock for players who stay at their screens.
pub const LIVE_TURN_SECONDS: i32 = 30;

/// How far ahead the team can move a deadline.
pub const MOST_DAYS_TO_A_DEADLINE: i64 = 366;

const LIVE_WAIT: TimeDelta = TimeDelta::minutes(1);
const WAIT: TimeDelta = TimeDelta::days(7);
const LEAST_TO_PLACE: TimeDelta = TimeDelta::minutes(1);

/// Longer than a move waits for a bot's reply when the most that may wait are ahead of it.
const BOT_WAIT: TimeDelta = TimeDelta::seconds(15);

/// Players see the deadline alone, so a change to the rest leaves the game's version as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub deadline: Time,
    /// Outages before this time are already in the deadline.
    pub credited_to: Time,
    /// Whether the players have been told that this deadline is near.
    pub warned: bool,
    /// When a sweeper must next look at the game.
    pub check_at: Time,
}

/// A time in which no instance took requests.
#[derive(Clone, Copy, Debug)]
pub struct Outage {
    pub start: Time,
    pub end: Time,
}

/// The time that one stage of a game gets: the wait, the placing, or a shot.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    time: TimeDelta,
    /// How long before the deadline the players are warned, if they are.
    warning: Option<TimeDelta>,
}

impl Allowance {
    pub fn of(status: Status, origin: Origin, turn_seconds: i32) -> Self {
        let turn = TimeDelta::seconds(turn_seconds.into());
        let with_warning = |time| Self { time, warning: Some(time / 5) };
        match status {
            Status::Waiting if is_live_match(origin, turn_seconds) => {
                Self { time: LIVE_WAIT, warning: None }
            }
            Status::Waiting => Self { time: WAIT, warning: None },
            Status::Placing => with_warning(turn.max(LEAST_TO_PLACE)),
            _ => with_warning(turn),
        }
    }
}

pub(super) fn is_live_match(origin: Origin, turn_seconds: i32) -> bool {
    origin == Origin::Matchmaking && turn_seconds == LIVE_TURN_SECONDS
}

/// What a sweeper finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Running,
    /// For the first time, the deadline is near.
    NearlyOut,
    Out,
}

impl Clock {
    pub(super) fn start(now: Time, allowance: Allowance) -> Self {
        Self::until(now + allowance.time, now, allowance)
    }

    pub(super) fn until(deadline: Time, now: Time, allowance: Allowance) -> Self {
        let check_at = deadline - allowance.warning.unwrap_or_default();
        Self { deadline, credited_to: now, warned: false, check_at }
    }

    /// `check_at` is indexed, so it moves only when it would otherwise come too late. That way a shot
    /// touches no index.
    pub(super) fn restart(&mut self, now: Time, allowance: Allowance) {
        let fresh = Self::start(now, allowance);
        *self = Self { check_at: self.check_at.min(fresh.check_at), ..fresh };
    }

    /// Brings the clock up to `time`, by which all of these outages had ended, in this order.
    pub(super) fn check(
        &mut self,
        time: Time,
        outages: &[Outage],
        allowance: Allowance,
    ) -> Reading {
        for outage in outages.iter().filter(|outage| outage.end > self.credited_to) {
            if outage.start < self.deadline {
                self.deadline += outage.end - outage.start.max(self.credited_to);
            }
        }
        self.credited_to = self.credited_to.max(time);
        self.check_at = self.deadline;
        match allowance.warning.filter(|_| !self.warned).map(|before| self.deadline - before) {
            _ if self.deadline <= time => Reading::Out,
            Some(warn_at) if warn_at <= time => {
                self.warned = true;
                Reading::NearlyOut
            }
            warn_at => {
                self.check_at = warn_at.unwrap_or(self.deadline);
                Reading::Running
            }
        }
    }

    /// Whether a sweeper could end the game while a move made now waits for a bot's reply.
    pub fn could_run_out_on_bot(&self, now: Time) -> bool {
        self.deadline < now + BOT_WAIT && self.check_at < self.deadline + BOT_WAIT
    }

    /// Keeps sweepers away for as long as that wait can take. Doing so again adds nothing.
    pub(super) fn hold_for_bot(&mut self) {
        self.check_at = self.deadline + BOT_WAIT;
    }
}
