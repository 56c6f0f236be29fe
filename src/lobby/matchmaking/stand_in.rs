//! The bot that a player asks for, in case no person comes.

use std::ops::RangeInclusive;

use chrono::TimeDelta;

use crate::bots::Bot;
use crate::games::latest_results;
use crate::ids::PlayerId;
use crate::lobby::{DAY, Lobby, LobbyError};
use crate::play::StandIn;
use crate::rules::RuleSet;

pub const BOT_AFTER_SECONDS: RangeInclusive<i32> = 1..=7 * DAY;

const GAMES_THAT_SET_THE_LEVEL: i64 = 10;

#[derive(Clone, Copy)]
pub struct BotWish {
    pub after_seconds: i32,
    /// With none, it follows the player's latest games.
    pub level: Option<Bot>,
}

impl Lobby {
    /// Drawn before the round, so that the queue is not locked while a bot places its ships.
    pub(super) async fn stand_in(
        &self,
        player: PlayerId,
        rules: RuleSet,
        wish: BotWish,
    ) -> Result<StandIn, LobbyError> {
        let level = match wish.level {
            Some(level) => level,
            None => {
                let read = async |conn: &mut _| {
                    latest_results(conn, player, GAMES_THAT_SET_THE_LEVEL).await
                };
                level_after(&self.db.run(read).await?)
            }
        };
        let fleet = self.games.draw_bot_fleet(level, rules).await?;
        Ok(StandIn { fleet, after: TimeDelta::seconds(wish.after_seconds.into()) })
    }
}

/// From `easy`, each win is a level up and each loss a level down.
fn level_after(wins_latest_first: &[bool]) -> Bot {
    let step = |level: usize, &won: &bool| match won {
        true => (level + 1).min(Bot::ALL.len() - 1),
        false => level.saturating_sub(1),
    };
    Bot::ALL[wins_latest_first.iter().rev().fold(0, step)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_is_a_level_up_and_a_loss_a_level_down() {
        for (in_order, level) in [
            ("", Bot::Easy),
            ("W", Bot::Medium),
            ("WW", Bot::Hard),
            ("WWWWWL", Bot::Medium),
            ("LLLLLW", Bot::Medium),
            ("WWLL", Bot::Easy),
        ] {
            let latest_first: Vec<bool> = in_order.chars().rev().map(|it| it == 'W').collect();
            assert_eq!(level_after(&latest_first), level, "{in_order}");
        }
    }
}
