//! Which of the waiting games a player joins. Pure: the round reads all that it needs beforehand.

use std::collections::HashSet;

use super::wishes::Wishing;
use crate::games::Queue;
use crate::ids::{GameId, PlayerId};
use crate::ratings::{self, Standing};
use crate::time::Time;

/// A player who waits or asks.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub player: PlayerId,
    pub rating: Option<i16>,
    pub wishing: Option<Wishing>,
}

/// A game in a queue.
#[derive(Clone, Copy)]
pub struct Waiting {
    pub game: GameId,
    pub host: Candidate,
}

/// A player's search for an opponent in one queue.
pub struct Search {
    pub queue: Queue,
    pub candidate: Candidate,
    /// The game in which they already wait.
    pub wait: Option<GameId>,
    /// Those with whom they must not be paired.
    pub shunned: Vec<PlayerId>,
}

/// Pairs who have had a game lately. It need only cover the players who want a new opponent.
pub type Met = HashSet<(PlayerId, PlayerId)>;

/// Whether a waiting game can be joined at this moment.
#[derive(Clone, Copy)]
pub enum Availability {
    Free,
    /// That is not known until another transaction has ended.
    Locked,
    Gone,
}

#[derive(Debug, PartialEq)]
pub enum Choice {
    Join(GameId),
    Wait,
    /// The game that is first in line is locked.
    TryAgain,
}

impl Candidate {
    pub fn wants_new_opponent(&self) -> bool {
        self.wishing.is_some_and(|wishing| wishing.wishes.new_opponent)
    }

    fn is_tired_of(&self, other: &Self, met: &Met) -> bool {
        self.wants_new_opponent() && met.contains(&(self.player, other.player))
    }

    fn points(&self) -> i16 {
        self.rating.unwrap_or(ratings::whole(Standing::default().rating))
    }
}

impl Search {
    /// Checks all but the wishes for a new opponent, for which the round must first read who has met.
    pub fn might_join(&self, host: &Candidate, now: Time) -> bool {
        let seeker = &self.candidate;
        let apart = seeker.points().abs_diff(host.points());
        seeker.player != host.player
            && !self.shunned.contains(&host.player)
            && seeker
                .wishing
                .iter()
                .chain(&host.wishing)
                .all(|it| it.reaches(apart, self.queue, now))
    }

    /// The game that has waited longest among those where both players' wishes hold.
    pub fn choose(
        &self,
        longest_first: &[Waiting],
        met: &Met,
        now: Time,
        availability: impl Fn(&Waiting) -> Availability,
    ) -> Choice {
        let suits = |Waiting { host, .. }: &&Waiting| {
            self.might_join(host, now)
                && !self.candidate.is_tired_of(host, met)
                && !host.is_tired_of(&self.candidate, met)
        };
        let choice = |waiting: &Waiting| match availability(waiting) {
            Availability::Free => Some(Choice::Join(waiting.game)),
            Availability::Locked => Some(Choice::TryAgain),
            Availability::Gone => None,
        };
        longest_first.iter().filter(suits).find_map(choice).unwrap_or(Choice::Wait)
    }
}

#[cfg(test)]
mod tests {
    use uuid::Uuid;

    use super::super::wishes::Wishes;
    use super::*;

    const SEEKER: u128 = 0;

    fn player(number: u128) -> PlayerId {
        PlayerId(Uuid::from_u128(number))
    }

    fn game_of(host: u128) -> Choice {
        Choice::Join(GameId(player(host).0))
    }

    fn candidate(number: u128, rating: Option<i16>, wishes: Wishes) -> Candidate {
        Candidate {
            player: player(number),
            rating,
            wishing: Wishing::anew(wishes, None, Time::default()),
        }
    }

    fn anyone(number: u128) -> Candidate {
        candidate(number, None, Wishes::default())
    }

    fn search(candidate: Candidate) -> Search {
        let queue = Queue { rules: Default::default(), turn_seconds: 30, rated: false };
        Search { queue, candidate, wait: None, shunned: Vec::new() }
    }

    fn queue(hosts: &[Candidate]) -> Vec<Waiting> {
        hosts.iter().map(|&host| Waiting { game: GameId(host.player.0), host }).collect()
    }

    fn choose(search: &Search, hosts: &[Candidate], met: &Met) -> Choice {
        search.choose(&queue(hosts), met, Time::default(), |_| Availability::Free)
    }

    #[test]
    fn the_longest_wait_is_joined_unless_it_is_ones_own_or_a_shunned_players() {
        let (mut search, hosts) = (search(anyone(SEEKER)), [SEEKER, 1, 2].map(anyone));
        for expected in [game_of(1), game_of(2), Choice::Wait] {
            assert_eq!(choose(&search, &hosts, &Met::new()), expected);
            search.shunned.push(player(search.shunned.len() as u128 + 1));
        }
    }

    #[test]
    fn each_player_must_be_within_the_others_range_and_the_unrated_count_as_1500() {
        let within = |range| Wishes { rating_range: Some(range), new_opponent: false };
        let hosts = [
            candidate(1, Some(1601), Wishes::default()),
            candidate(2, Some(1450), within(49)),
            candidate(3, Some(1400), within(100)),
        ];
        let search = search(candidate(SEEKER, None, within(100)));
        assert_eq!(choose(&search, &hosts, &Met::new()), game_of(3));
    }

    #[test]
    fn having_met_keeps_two_apart_if_either_wants_a_new_opponent() {
        let new =
            |number| candidate(number, None, Wishes { rating_range: None, new_opponent: true });
        let met = Met::from([(player(SEEKER), player(1)), (player(1), player(SEEKER))]);
        for (seeker, host, expected) in [
            (anyone(SEEKER), anyone(1), game_of(1)),
            (new(SEEKER), anyone(1), game_of(2)),
            (anyone(SEEKER), new(1), game_of(2)),
        ] {
            assert_eq!(choose(&search(seeker), &[host, anyone(2)], &met), expected);
        }
    }

    #[test]
    fn a_locked_game_keeps_its_place_and_one_that_is_gone_does_not() {
        let (search, queue) = (search(anyone(SEEKER)), queue(&[1, 2].map(anyone)));
        for (first, expected) in
            [(Availability::Locked, Choice::TryAgain), (Availability::Gone, game_of(2))]
        {
            let availability =
                |it: &Waiting| if it.host.player == player(1) { first } else { Availability::Free };
            assert_eq!(search.choose(&queue, &Met::new(), Time::default(), availability), expected);
        }
    }
}
