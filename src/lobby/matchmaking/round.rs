//! Many searches for a match in one transaction, each as if it had come after the one before. It
//! waits for no lock but the queues', so no one player or game can hold the others up.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::choice::{Availability, Candidate, Choice, Met, Search, Waiting};
use super::seeker::read_queue;
use super::wish_table::{self, KeptWishes, Wait};
use super::wishes::MET_LATELY;
use crate::accounts::Player;
use crate::db::{Lock, Time, lock};
use crate::games::{GameError, LockedGame, Queue, Tx, met_since};
use crate::ids::{GameId, PlayerId};
use crate::lobby::FirstShot;
use crate::lobby::idempotency::{self, Redirect};
use crate::play::{Command, NewGame, StandIn, Terms};
use crate::ratings::conduct::{self, Pairing};
use crate::rules::Side;

/// Those of these players whose seats and rows nobody else has locked.
pub async fn try_claim(
    tx: &mut Tx<'_>,
    players: &[PlayerId],
) -> Result<HashSet<PlayerId>, GameError> {
    if players.is_empty() {
        return Ok(HashSet::new());
    }
    let mut free = tx.try_lock_seats(players).await?;
    let locked = Player::try_hold(tx.conn, players).await?;
    free.retain(|player| !locked.contains(player));
    Ok(free)
}

pub struct Round {
    now: Time,
    queues: BTreeMap<Queue, Vec<Waiting>>,
    /// One that another transaction has locked is missing, and a damaged one is `None`.
    games: HashMap<GameId, Option<LockedGame>>,
    met: Met,
    rated_pairings: Vec<Pairing>,
    wishes: Vec<KeptWishes>,
    pub spent_wishes: Vec<Wait>,
    moved: Vec<Redirect>,
}

impl Round {
    /// The seekers must be claimed. Loads what they could join, their own waits, and `others`.
    pub async fn open(
        tx: &mut Tx<'_>,
        searches: &[&Search],
        mut others: Vec<GameId>,
    ) -> Result<Self, GameError> {
        let mut queues: BTreeMap<_, _> = searches.iter().map(|it| (it.queue, Vec::new())).collect();
        for (queue, waiting) in &mut queues {
            // Without it, two who ask at once on two instances would both find the queue empty.
            lock(tx.conn, Lock::Queue, queue.lock_key()).await?;
            *waiting = read_queue(tx.conn, *queue).await?;
        }
        let now = tx.now().await?;

        let (mut to_claim, mut choosy) = (BTreeMap::new(), HashSet::new());
        for search in searches {
            let seeker = &search.candidate;
            others.extend(search.wait);
            choosy.extend(seeker.wants_new_opponent().then_some(seeker.player));
            for Waiting { game, host } in
                queues[&search.queue].iter().filter(|it| search.might_join(&it.host, now))
            {
                choosy.extend(host.wants_new_opponent().then_some(host.player));
                // These depend on the pair's other games. Locking the host too keeps other rounds from adding one.
                if search.queue.rated || seeker.wants_new_opponent() || host.wants_new_opponent() {
                    to_claim.insert(*game, host.player);
                } else {
                    others.push(*game);
                }
            }
        }
        let free = try_claim(tx, &Vec::from_iter(to_claim.values().copied())).await?;
        others.extend(to_claim.keys());
        others.retain(|game| to_claim.get(game).is_none_or(|host| free.contains(host)));
        others.sort_unstable();
        others.dedup();
        let met = met_since(tx.conn, &Vec::from_iter(choosy), now - MET_LATELY).await?;
        Ok(Self {
            now,
            queues,
            games: tx.try_load(&others).await?,
            met: met.into_iter().collect(),
            rated_pairings: Vec::new(),
            wishes: Vec::new(),
            spent_wishes: Vec::new(),
            moved: Vec::new(),
        })
    }

    pub async fn close(self, tx: &mut Tx<'_>) -> Result<(), GameError> {
        tx.save_all(self.games.into_values().flatten()).await?;
        conduct::record_pairings(tx.conn, &self.rated_pairings).await?;
        idempotency::redirect(tx.conn, &self.moved).await?;
        wish_table::keep(tx.conn, &self.wishes).await?;
        Ok(wish_table::forget(tx.conn, &self.spent_wishes).await?)
    }

    /// With `skips_locked`, a game that another transaction has locked counts as gone.
    pub fn choose(&self, search: &Search, skips_locked: bool) -> Choice {
        let availability = |Waiting { game, host }: &Waiting| {
            // The pair's rated games were counted before this round paired them in another queue.
            let has_outdated_count = search.queue.rated
                && self.rated_pairings.iter().any(|Pairing { players, .. }| {
                    players.contains(&search.candidate.player) && players.contains(&host.player)
                });
            match self.still_waits(*game) {
                Some(true) if has_outdated_count => Availability::Locked,
                Some(true) => Availability::Free,
                None if !skips_locked => Availability::Locked,
                _ => Availability::Gone,
            }
        };
        search.choose(&self.queues[&search.queue], &self.met, self.now, availability)
    }

    /// `None` if another transaction has it locked.
    pub fn still_waits(&self, id: GameId) -> Option<bool> {
        let game = self.games.get(&id)?.as_ref();
        Some(game.is_some_and(|game| game.overview().ensure_joinable().is_ok()))
    }

    /// `join` is the command that seats the seeker.
    pub fn pair(
        &mut self,
        search: &Search,
        id: GameId,
        join: Command<'_>,
    ) -> Result<(), GameError> {
        let Candidate { player, rating, .. } = search.candidate;
        self.apply(id, join)?;
        let game = self.game(id)?;
        game.show_rating(Side::Visitor, rating);
        let host = game.overview().host.id;
        self.met.extend([(host, player), (player, host)]);
        let pairing = Pairing { game: id, rules: search.queue.rules, players: [host, player] };
        self.rated_pairings.extend(search.queue.rated.then_some(pairing));
        Ok(())
    }

    /// Cancels a wait that had wishes, and points it and its idempotency keys at the game that replaces it.
    pub fn leave_wait(&mut self, wait: Wait, matched_in: GameId) -> Result<(), GameError> {
        self.spent_wishes.push(wait);
        self.moved.push(Redirect { player: wait.player, from: wait.game, to: matched_in });
        self.apply(wait.game, Command::LeaveWait { matched_in })
    }

    pub fn start_waiting(
        &mut self,
        search: &Search,
        host: Player,
        stand_in: Option<StandIn>,
    ) -> GameId {
        let Queue { rules, turn_seconds, rated } = search.queue;
        let terms = Terms { rules, turn_seconds, first: FirstShot::Random.side() };
        let mut game =
            LockedGame::start(NewGame::wait(host.into(), rated, terms, stand_in), self.now);
        game.show_rating(Side::Host, search.candidate.rating);
        let id = game.overview().id;
        self.queues
            .entry(search.queue)
            .or_default()
            .push(Waiting { game: id, host: search.candidate });
        self.games.insert(id, Some(game));
        self.wait_on(search, id);
        id
    }

    /// The search's wishes are those of this wait from now on.
    pub fn wait_on(&mut self, search: &Search, game: GameId) {
        let Search { queue, candidate, .. } = *search;
        for waiting in self.queues.values_mut().flatten().filter(|waiting| waiting.game == game) {
            waiting.host = candidate;
        }
        if let Some(wishing) = candidate.wishing {
            let wait = Wait { player: candidate.player, game };
            self.wishes.push(KeptWishes {
                wait,
                wishing,
                look_at: wishing.next_look(queue, self.now),
            });
        }
    }

    pub fn apply(&mut self, id: GameId, command: Command<'_>) -> Result<(), GameError> {
        let now = self.now;
        Ok(self.game(id)?.apply(command, now)?)
    }

    pub fn game(&mut self, id: GameId) -> Result<&mut LockedGame, GameError> {
        self.games.get_mut(&id).ok_or(GameError::Locked)?.as_mut().ok_or(GameError::NotFound)
    }
}
