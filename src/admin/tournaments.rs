//! What a key can do with tournaments.

use super::audit::Action;
use super::{AdminError, Backend};
use crate::games::Tx;
use crate::ids::TournamentId;
use crate::lobby::IdempotencyKey;
use crate::tournaments::{self, Terms};

impl Backend<'_> {
    pub async fn schedule(
        self,
        terms: &Terms,
        key: Option<&IdempotencyKey>,
    ) -> Result<TournamentId, AdminError> {
        let schedule = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            let (id, is_new) = tournaments::schedule(tx, terms, key).await?;
            if is_new {
                self.actor.record_of_tournament(tx.conn, Action::ScheduleTournament, id).await?;
            }
            Ok(id)
        };
        self.games.transaction(schedule).await
    }

    pub async fn cancel_tournament(self, id: TournamentId) -> Result<(), AdminError> {
        let cancel = async |tx: &mut Tx<'_>| -> Result<_, AdminError> {
            if tournaments::call_off(tx, id).await? {
                self.actor.record_of_tournament(tx.conn, Action::CancelTournament, id).await?;
            }
            Ok(())
        };
        self.games.transaction(cancel).await
    }
}
