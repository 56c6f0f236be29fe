//! What a key can do with games.

use chrono::TimeDelta;

use super::audit::Action;
use super::role::Role;
use super::{AdminError, Backend};
use crate::db::{Time, whole_seconds};
use crate::games::Tx;
use crate::ids::GameId;
use crate::lobby::{Arranged, Arrangement, IdempotencyKey};
use crate::play::{Command, MOST_DAYS_TO_A_DEADLINE, OutsideView, Overview};

impl Backend<'_> {
    pub async fn arrange(
        self,
        arrangement: &Arrangement,
        key: Option<&IdempotencyKey>,
    ) -> Result<OutsideView, AdminError> {
        let arrange = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            match arrangement.make(tx, key).await? {
                Arranged::Before(game) => Ok(game),
                Arranged::Now(game) => {
                    self.actor
                        .record_in_game(tx.conn, Action::ArrangeGame, game.overview())
                        .await?;
                    Ok(game)
                }
            }
        };
        Ok(self.games.transaction(arrange).await?.into_outside_view())
    }

    pub async fn move_deadline(self, id: GameId, to: Time) -> Result<OutsideView, AdminError> {
        let change = async |tx: &mut Tx<'_>| {
            let before = tx.load(id).await?.overview().clone();
            let Overview { version, ref meeting, .. } = before;
            if meeting.is_round() && meeting.tournament().is_some() {
                return Err(AdminError::SharedDeadline);
            }
            let time = tx.now().await?;
            if to - time > TimeDelta::days(MOST_DAYS_TO_A_DEADLINE) {
                return Err(AdminError::DeadlineTooFar);
            }
            let to = match before.deadline().filter(|_| self.actor.role() < Role::Owner) {
                // An earlier deadline would let support decide a game.
                Some(deadline) if to < whole_seconds(deadline).max(time) => {
                    return Err(AdminError::EarlierDeadline);
                }
                Some(deadline) => to.max(deadline),
                None => to,
            };
            let game = tx.change(id, Command::MoveDeadline { to, time }).await?;
            if game.overview().version != version {
                self.actor.record_in_game(tx.conn, Action::MoveDeadline, game.overview()).await?;
            }
            Ok(game)
        };
        Ok(self.games.transaction(change).await?.into_outside_view())
    }
}
