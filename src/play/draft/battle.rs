//! Placing and firing. A retry is answered before `expected_version` is looked at.

use super::{Change, Draft};
use crate::ids::PlayerId;
use crate::play::Refused;
use crate::rules::{Coord, Placement, Refusal, Side};

impl Draft {
    pub(super) fn place(
        &mut self,
        player: PlayerId,
        placement: Placement,
        expected_version: Option<i32>,
    ) -> Result<(), Refused> {
        let side = self.overview().side_of(player)?;
        if self.game.battle.holds(side, &placement) {
            return Ok(());
        }
        self.expect(expected_version)?;
        self.game.battle.place(side, placement)?;
        let begins_battle = self.game.battle.turn().is_some();
        self.note(if begins_battle { Change::Advanced } else { Change::Visible });
        Ok(())
    }

    pub(super) fn fire(
        &mut self,
        player: PlayerId,
        at: Coord,
        expected_version: Option<i32>,
    ) -> Result<(), Refused> {
        let side = self.shooter_at(player, at)?;
        if self.game.battle.shot_at(side, at).is_some() {
            return Ok(());
        }
        self.expect(expected_version)?;
        self.play_shot(side, at)
    }

    pub(super) fn fire_ahead(
        &mut self,
        player: PlayerId,
        at: Coord,
        expected_version: Option<i32>,
    ) -> Result<(), Refused> {
        let side = self.shooter_at(player, at)?;
        let waits = self
            .game
            .ahead
            .foresee(&self.game.battle, side)
            .shots
            .iter()
            .any(|&(cell, _)| cell == at);
        if self.game.battle.shot_at(side, at).is_some() || waits {
            return Ok(());
        }
        self.expect(expected_version)?;
        self.game.ahead.add(&self.game.battle, side, at)?;
        self.note(Change::Hidden);
        self.play_shots_ahead();
        Ok(())
    }

    fn play_shots_ahead(&mut self) {
        if self.game.ahead.play(&mut self.game.battle) {
            self.note(Change::Advanced);
        }
        self.close_if_ended();
    }

    pub fn is_bots_turn(&self) -> bool {
        self.overview().meeting.bot().is_some() && self.game.battle.turn() == Some(Side::Visitor)
    }

    /// Plays the bot's turn, if it has one. That can take many milliseconds.
    pub fn with_bot_reply(mut self) -> Result<Self, Refused> {
        while let Some(bot) = self.overview().meeting.bot().filter(|_| self.is_bots_turn()) {
            let shoot = bot.shooter(self.overview().rules).ok_or(Refused::UnknownBot)?;
            let battle = &self.game.battle;
            let salt = battle.placement(Side::Visitor).ok_or(Refusal::NotPlaying)?.salt;
            let at = shoot(&battle.view(Side::Visitor), salt).ok_or(Refusal::KnownWater)?;
            self.play_shot(Side::Visitor, at)?;
        }
        Ok(self)
    }

    fn play_shot(&mut self, side: Side, at: Coord) -> Result<(), Refused> {
        self.game.battle.fire(side, at)?;
        self.note(Change::Advanced);
        self.play_shots_ahead();
        Ok(())
    }

    fn shooter_at(&self, player: PlayerId, at: Coord) -> Result<Side, Refused> {
        let (side, rules) = (self.overview().side_of(player)?, self.overview().rules);
        rules.has(at).then_some(side).ok_or(Refused::OffBoard(rules))
    }
}
