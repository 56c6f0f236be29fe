//! The end of a game, and what follows it.

use super::{Change, Draft};
use crate::ids::GameId;
use crate::play::{Effect, GameResult, Meeting, Notice, Performance, Phase, Refused};
use crate::rules::{Ahead, BySide, Ending, ShotResult, Side, Status};

/// A game is real once either player has fired so many shots, those ahead included.
const SHOTS_OF_A_REAL_GAME: usize = 10;

impl Draft {
    pub(super) fn resign(&mut self, side: Side) {
        self.count_departure(side);
        if let Meeting::Arranged { quitter, .. } = &mut self.game.overview.meeting
            && self.game.battle.status().is_open()
        {
            *quitter = Some(side);
        }
        self.game.battle.resign(side);
        self.close_if_ended();
    }

    pub(super) fn cancel(
        &mut self,
        side: Side,
        expected_version: Option<i32>,
    ) -> Result<(), Refused> {
        // A retry. A wait that was matched is cancelled too, but its player is now in another game.
        if matches!(self.overview().phase, Phase::Cancelled { matched_in: None, .. }) {
            return Ok(());
        }
        self.expect(expected_version)?;
        if matches!(self.game.battle.status(), Status::Playing | Status::Finished) {
            return Err(Refused::BattleBegun);
        }
        self.resign(side);
        Ok(())
    }

    pub(super) fn run_out_of_time(&mut self) {
        for side in Side::BOTH {
            if !self.game.battle.is_ready(side) {
                self.count_departure(side);
            }
        }
        self.game.battle.run_out_of_time();
        self.close_if_ended();
    }

    pub(super) fn link_rematch(
        &mut self,
        next: GameId,
        replacing: Option<GameId>,
    ) -> Result<(), Refused> {
        let Phase::Finished { rematch, .. } = &mut self.game.overview.phase else {
            return Err(Refused::NotFinished);
        };
        if *rematch == replacing {
            *rematch = Some(next);
            self.note(Change::Visible);
        }
        Ok(())
    }

    /// The one way out of [`Phase::Open`], so a game ends once.
    pub(super) fn close_if_ended(&mut self) {
        let (Phase::Open(_), Some(ending)) = (self.overview().phase, self.game.battle.ending())
        else {
            return;
        };
        self.game.overview.phase = ending.into();
        self.note(Change::Visible);
        let notice = match ending {
            Ending::Won(outcome) => {
                self.effects.extend(self.result(outcome.winner).map(Effect::CountResult));
                Notice::Finished
            }
            Ending::Cancelled(_) => Notice::Cancelled,
        };
        self.game.ahead = Ahead::default();
        self.game.stand_in = None;
        for side in Side::BOTH {
            self.effects.extend(self.overview().seated()[side].map(Effect::CloseSeat));
            self.notify(side, notice);
        }
    }

    /// Leaving counts only against a stranger who waits for the battle.
    fn count_departure(&mut self, side: Side) {
        if matches!(self.overview().meeting, Meeting::Matchmaking { .. })
            && self.game.battle.status() == Status::Placing
        {
            self.effects.extend(self.overview().seated()[side].map(Effect::CountDeparture));
        }
    }

    /// A game against a bot has none.
    fn result(&self, winner: Side) -> Option<GameResult> {
        let seated = self.overview().seated();
        let players = BySide { host: seated.host?, visitor: seated.visitor? };
        let sides = BySide::from_fn(|side| {
            let shots = || self.game.battle.shots().iter().filter(|shot| shot.by == side);
            Performance {
                player: players[side],
                shots: shots().count() as i32,
                hits: shots().filter(|shot| shot.result != ShotResult::Miss).count() as i32,
            }
        });
        let fired = |side| sides[side].shots as usize + self.game.ahead.of(side).len();
        Some(GameResult {
            rules: self.overview().rules,
            winner,
            rated: self.overview().meeting.is_rated(),
            is_real: Side::BOTH.into_iter().any(|side| fired(side) >= SHOTS_OF_A_REAL_GAME),
            sides,
        })
    }
}
