//! Answers those who ask for a match, in one round.

use super::choice::{Choice, Search};
use super::round::{Round, try_claim};
use super::seeker::{Seek, Seeker};
use super::wish_table::Wait;
use crate::games::{GameError, Tx};
use crate::ids::{GameId, PlayerId};
use crate::lobby::seating::{MOST_OPEN_GAMES, count_own};
use crate::lobby::{LobbyError, idempotency};
use crate::play::{Command, GameView};

/// Without it, a player could take any number of strangers out of the queue, and then leave them all.
pub const MOST_PENDING_MATCHES: usize = 5;

pub type Answer = Result<GameView, LobbyError>;

pub async fn answer_all(tx: &mut Tx<'_>, seeks: &[Seek]) -> Result<Vec<Answer>, GameError> {
    let players: Vec<PlayerId> = seeks.iter().map(|seek| seek.caller.id()).collect();
    let free = Vec::from_iter(try_claim(tx, &players).await?);
    // A player has one request at a time, but one who has hung up can have left another.
    let first_of = |player| seeks.iter().find(|seek| seek.caller.id() == player);
    let sent: Vec<_> =
        free.iter().filter_map(|&player| Some((player, first_of(player)?.key.as_ref()?))).collect();
    let now = tx.now().await?;
    let mut seekers = Seeker::read_all(tx.conn, &free, &sent, now).await?;
    let admit = |seek: &Seek| {
        seekers.remove(&seek.caller.id()).map(|seeker| (seeker.asking(seek, now), seeker))
    };
    let admitted: Vec<Option<(Search, Seeker)>> = seeks.iter().map(admit).collect();

    let searches: Vec<&Search> = admitted.iter().flatten().map(|(search, _)| search).collect();
    let retried = admitted.iter().flatten().filter_map(|(_, seeker)| Some(seeker.earlier?.game));
    let mut round = Round::open(tx, &searches, retried.collect()).await?;
    let mut keys = Vec::new();
    let mut answers = Vec::new();
    for (seek, admitted) in seeks.iter().zip(admitted) {
        let answer = || {
            let (search, seeker) = admitted.ok_or(GameError::Locked)?;
            let id = match seeker.earlier {
                Some(earlier) => {
                    let id = earlier.if_retried()?;
                    round.apply(id, Command::RenewWait).map(|()| id)?
                }
                None => {
                    let id = pair_or_wait(&mut round, &search, seeker, seek)?;
                    keys.extend(seek.key.as_ref().map(|key| (seek.caller.id(), key, id)));
                    id
                }
            };
            Ok(round.game(id)?.view_for(seek.caller)?)
        };
        answers.push(answer());
    }
    round.close(tx).await?;
    idempotency::remember(tx.conn, &keys).await?;
    Ok(answers)
}

/// All that can refuse comes before the first change.
fn pair_or_wait(
    round: &mut Round,
    search: &Search,
    mut seeker: Seeker,
    seek: &Seek,
) -> Result<GameId, LobbyError> {
    let player = seeker.player.take().ok_or(LobbyError::PlayerGone)?;
    if search.queue.rated && player.guest {
        return Err(LobbyError::RatedGuest);
    }
    let own = match search.wait {
        Some(own) => round.still_waits(own).ok_or(GameError::Locked)?.then_some(own),
        None => None,
    };
    if let (None, Some(wait)) = (own, seeker.penalty) {
        return Err(LobbyError::MustWait(wait));
    }
    if own.is_none() && count_own(&seeker.open_games) >= MOST_OPEN_GAMES {
        return Err(LobbyError::TooManyGames);
    }
    let pending = seeker.open_games.iter().filter(|game| game.is_pending_match());
    if own.is_none() && pending.count() >= MOST_PENDING_MATCHES {
        return Err(LobbyError::PlaceFirst);
    }
    match (round.choose(search, seek.skips_locked), own) {
        (Choice::TryAgain, _) => Err(GameError::Locked.into()),
        (Choice::Wait, None) => Ok(round.start_waiting(search, player, seek.stand_in)),
        (Choice::Wait, Some(own)) => {
            round.wait_on(search, own);
            if search.candidate.wishing.is_none() && seeker.wishing_in(own).is_some() {
                round.spent_wishes.push(Wait { player: player.id, game: own });
            }
            Ok(round.apply(own, Command::RenewWait).map(|()| own)?)
        }
        (Choice::Join(game), own) => {
            // Both waited because a wish, a block or the cap kept them apart, and it no longer does.
            if let Some(own) = own {
                match seeker.wishing_in(own) {
                    Some(_) => round.leave_wait(Wait { player: player.id, game: own }, game)?,
                    None => round.apply(own, Command::Resign(player.id))?,
                }
            }
            Ok(round.pair(search, game, Command::Join(player.into())).map(|()| game)?)
        }
    }
}
