//! What happens to a wait while nobody asks: it is matched as its wishes loosen, or its player leaves.

use std::collections::HashSet;

use super::choice::{Choice, Search};
use super::round::{Round, try_claim};
use super::seeker::Seeker;
use super::wish_table::{self, Wait};
use crate::accounts::Player;
use crate::games::{GameError, Tx, abandoned_waits};
use crate::ids::PlayerId;
use crate::lobby::Lobby;
use crate::play::Command;

impl Lobby {
    /// For every instance to run each second. What is locked is left for the next time.
    pub async fn tend_waits(&self) -> Result<(), GameError> {
        self.end_abandoned_waits(None).await?;
        let mut looked_at = HashSet::new();
        loop {
            let due = self.db.run(async |conn| wish_table::due(conn).await).await?;
            if due.iter().all(|wait| looked_at.contains(wait)) {
                return Ok(());
            }
            self.games.transaction(async |tx| look_again(tx, &due).await).await?;
            if due.len() < wish_table::DUE_AT_ONCE {
                return Ok(());
            }
            looked_at.extend(due);
        }
    }

    /// Ends the waits of those who are suspended or have no session left, or of one of them.
    pub async fn end_abandoned_waits(&self, only_of: Option<PlayerId>) -> Result<(), GameError> {
        let waits = self.db.run(async |conn| abandoned_waits(conn, only_of).await).await?;
        if waits.is_empty() {
            return Ok(());
        }
        let end = async |tx: &mut Tx<'_>| {
            let mut games = Vec::from_iter(tx.try_load(&waits).await?.into_values().flatten());
            games.retain(|game| game.overview().ensure_joinable().is_ok());
            for game in &mut games {
                game.apply(Command::Resign(game.overview().host.id), tx.now().await?)?;
            }
            tx.save_all(games).await
        };
        self.games.transaction(end).await
    }
}

/// It is always the player with wishes who moves, since an app without them expects to keep its wait.
async fn look_again(tx: &mut Tx<'_>, due: &[Wait]) -> Result<(), GameError> {
    let players: Vec<PlayerId> = due.iter().map(|wait| wait.player).collect();
    let free = Vec::from_iter(try_claim(tx, &players).await?);
    let now = tx.now().await?;
    let seekers = Seeker::read_all(tx.conn, &free, &[], now).await?;
    let (mut waiting, mut over) = (Vec::new(), Vec::new());
    for &wait in due {
        let Some(seeker) = seekers.get(&wait.player) else { continue };
        match seeker.waiting_in(wait.game).zip(seeker.player.clone()) {
            Some((search, seeker)) => waiting.push((wait, search, seeker)),
            None => over.push(wait),
        }
    }

    let searches: Vec<&Search> = waiting.iter().map(|(_, search, _)| search).collect();
    let mut round = Round::open(tx, &searches, Vec::new()).await?;
    round.spent_wishes = over;
    for (wait, search, player) in waiting {
        match look_for(&mut round, wait, &search, player) {
            Ok(()) | Err(GameError::Locked) => {}
            Err(error) => return Err(error),
        }
    }
    round.close(tx).await
}

fn look_for(
    round: &mut Round,
    wait: Wait,
    search: &Search,
    player: Player,
) -> Result<(), GameError> {
    if !round.still_waits(wait.game).ok_or(GameError::Locked)? {
        round.spent_wishes.push(wait);
        return Ok(());
    }
    match round.choose(search, false) {
        Choice::TryAgain => Err(GameError::Locked),
        Choice::Join(game) => {
            round.leave_wait(wait, game)?;
            round.pair(search, game, Command::BeMatched(player.into()))
        }
        Choice::Wait => {
            round.wait_on(search, wait.game);
            Ok(())
        }
    }
}
