//! A game as one row of `games`.

mod bytes;
#[cfg(fuzzing)]
mod fuzz;
mod write;

pub use bytes::{read_placement, write_placement};
#[cfg(fuzzing)]
pub use fuzz::fuzz_row;

use self::bytes::{read_ahead, read_gaps};
use super::columns::{Changing, EndReason, Fixed, StoredOrigin};
use crate::bots::{Bot, VersionedBot};
use crate::db::{Named, Time};
use crate::ids::{GameId, TournamentId};
use crate::play::{
    BotFleet, Clock, Contest, GameState, InviteCode, Meeting, Overview, Participant, Phase,
    Revision, action_of,
};
use crate::ratings;
use crate::rules::{
    Action, Ahead, BySide, CancelReason, Coord, Ending, Game, Outcome, Placement, RuleSet,
    SavedGame, Side, WinReason,
};

/// A row as it is read, with its players and the database's time.
#[derive(diesel::Queryable)]
pub struct Row {
    pub fixed: Fixed,
    pub changing: Changing,
    host: Option<Participant>,
    visitor: Option<Participant>,
    host_rating: Option<f64>,
    visitor_rating: Option<f64>,
    pub read_at: Time,
}

/// As much of an open game's row as tells whose move it is.
#[derive(diesel::Queryable, diesel::Selectable)]
#[diesel(table_name = super::schema::games)]
pub struct OpenBattle {
    pub id: GameId,
    rules: Named<RuleSet>,
    first_side: Named<Side>,
    joined: bool,
    host_placement: Option<Vec<u8>>,
    visitor_placement: Option<Vec<u8>>,
    shots: Vec<u8>,
    shots_ahead: Vec<u8>,
    origin: Named<StoredOrigin>,
}

impl OpenBattle {
    pub fn is_in_tournament(&self) -> bool {
        StoredOrigin::OF_TOURNAMENTS.map(Named::from).contains(&self.origin)
    }

    /// What the game needs from a side, and the number of shots for which that holds. In a round no shot changes it.
    pub fn action(&self, side: Side) -> Result<Option<(Action, Option<usize>)>, Damaged> {
        let damaged = |part| Damaged { game: self.id, part };
        let placements = [&self.host_placement, &self.visitor_placement];
        let battle =
            replay(self.rules, self.first_side, self.joined, placements, &self.shots, None)
                .map_err(damaged)?;
        let ahead = Ahead::restore(read_ahead(&self.shots_ahead).ok_or(damaged(Part::ShotsAhead))?);
        let is_round = StoredOrigin::OF_ROUNDS.map(Named::from).contains(&self.origin);
        let shot_count = (!is_round).then_some(self.shots.len());
        Ok(action_of(side, &battle, &ahead, is_round).map(|action| (action, shot_count)))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("game {game} cannot be read: the fault is in its {part}")]
pub struct Damaged {
    game: GameId,
    part: Part,
}

/// The part of a row that is at fault. It names no value, since that could be a fleet.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
enum Part {
    Rules,
    FirstSide,
    Placements,
    /// They are no cells, or not a game that the rules allow.
    Shots,
    ShotTimes,
    ShotsAhead,
    Status,
    Players,
    Origin,
    Ending,
    Clock,
}

impl Damaged {
    pub fn pass_over<T>(self) -> Option<T> {
        tracing::error!(game = %self.game, part = %self.part, "a game cannot be read, and is passed over");
        None
    }
}

impl Row {
    pub fn game(&self) -> Result<GameState, Damaged> {
        self.read().map_err(|part| Damaged { game: self.fixed.id, part })
    }

    /// After a change that has left its players as they were.
    pub fn changed_to(&self, changing: Changing, read_at: Time) -> Self {
        let (fixed, host, visitor) = (self.fixed.clone(), self.host.clone(), self.visitor.clone());
        Self { fixed, changing, host, visitor, read_at, ..*self }
    }

    pub fn revision(&self) -> Revision {
        let Changing { version, check_at, ref shots_ahead, .. } = self.changing;
        Revision { version, check_at, shots_ahead: shots_ahead.len() }
    }

    fn read(&self) -> Result<GameState, Part> {
        let Self { fixed, changing, host, .. } = self;
        let placements = [&changing.host_placement, &changing.visitor_placement];
        let ending = changing.end_reason.map(|reason| self.ending(reason).ok_or(Part::Ending));
        let (joined, shots) = (changing.joined, &changing.shots);
        let battle = replay(
            fixed.rules,
            changing.first_side,
            joined,
            placements,
            shots,
            ending.transpose()?,
        )?;
        if changing.status != battle.status().into() {
            return Err(Part::Status);
        }
        let overview = Overview {
            id: fixed.id,
            version: changing.version,
            host: host.clone().ok_or(Part::Players)?,
            meeting: self.meeting().ok_or(Part::Origin)?,
            ratings: BySide {
                host: self.host_rating.map(ratings::whole),
                visitor: self.visitor_rating.map(ratings::whole),
            },
            rules: fixed.rules.known().ok_or(Part::Rules)?,
            turn_seconds: fixed.turn_seconds,
            phase: self.phase(battle.ending()).ok_or(Part::Clock)?,
            created_at: fixed.created_at,
            updated_at: changing.updated_at,
            shot_times: read_gaps(fixed.created_at.timestamp(), &changing.shot_gaps, shots.len())
                .ok_or(Part::ShotTimes)?,
        };
        let ahead = Ahead::restore(read_ahead(&changing.shots_ahead).ok_or(Part::ShotsAhead)?);
        let stand_in = self.stand_in(overview.rules)?;
        Ok(GameState { overview, battle, ahead, stand_in })
    }

    fn bot(&self) -> Option<VersionedBot> {
        let is_visitor =
            |&level: &Bot| Some(Participant::bot(level).id) == self.changing.visitor_id;
        let version = self.changing.bot_version?;
        Bot::ALL.into_iter().find(is_visitor).map(|level| VersionedBot { level, version })
    }

    fn stand_in(&self, rules: RuleSet) -> Result<Option<BotFleet>, Part> {
        let Some(bot) = self.bot().filter(|_| !self.changing.joined) else { return Ok(None) };
        let bytes = self.changing.visitor_placement.as_deref();
        let fleet = bytes.and_then(|bytes| read_placement(rules, bytes)).ok_or(Part::Placements)?;
        Ok(Some(BotFleet(bot, fleet)))
    }

    /// `None` if the row lacks what its origin needs.
    fn meeting(&self) -> Option<Meeting> {
        let Self { fixed, changing, .. } = self;
        let visitor = self.visitor.clone();
        let in_tournament = |contest| {
            let id = TournamentId(fixed.tag.as_ref()?.parse().ok()?);
            Some(Meeting::Tournament { id, contest, visitor: self.visitor.clone() })
        };
        Some(match fixed.origin.known()? {
            StoredOrigin::Invite => {
                Meeting::Invite { code: InviteCode::new(fixed.invite_code.as_ref()?)?, visitor }
            }
            StoredOrigin::Matchmaking => match (changing.bot_version, changing.joined) {
                (None, _) => Meeting::Matchmaking { rated: changing.rated, visitor },
                (Some(_), false) => Meeting::Matchmaking { rated: changing.rated, visitor: None },
                (Some(_), true) => Meeting::StandIn(self.bot()?),
            },
            origin @ (StoredOrigin::Arranged | StoredOrigin::ArrangedRound) => Meeting::Arranged {
                is_round: origin == StoredOrigin::ArrangedRound,
                visitor: visitor?,
                rated: changing.rated,
                tag: fixed.tag.clone(),
                quitter: changing.quitter.and_then(Named::known),
            },
            origin @ (StoredOrigin::Challenge | StoredOrigin::Rematch) => Meeting::Challenge {
                visitor: visitor?,
                is_rematch: origin == StoredOrigin::Rematch,
                unseen: changing.unseen,
            },
            StoredOrigin::PrivateRound => in_tournament(Contest::PrivateRound)?,
            StoredOrigin::PublicRound => in_tournament(Contest::PublicRound)?,
            StoredOrigin::Arena => in_tournament(Contest::Arena)?,
            StoredOrigin::Bot => Meeting::Bot(self.bot()?),
        })
    }

    /// `None` if the reason and the winner do not go together.
    fn ending(&self, reason: Named<EndReason>) -> Option<Ending> {
        use EndReason::{AllSunk, Declined, Expired, Matched, Resigned, Timeout};
        let won = |winner: Named<Side>, reason| {
            Some(Ending::Won(Outcome { winner: winner.known()?, reason }))
        };
        match (self.changing.winner, reason.known()?) {
            (Some(winner), AllSunk) => won(winner, WinReason::AllSunk),
            (Some(winner), Resigned) => won(winner, WinReason::Resigned),
            (Some(winner), Timeout) => won(winner, WinReason::Timeout),
            (None, Resigned | Matched) => Some(Ending::Cancelled(CancelReason::Resigned)),
            (None, Declined) => Some(Ending::Cancelled(CancelReason::Declined)),
            (None, Expired) => Some(Ending::Cancelled(CancelReason::Expired)),
            (None, Timeout) => Some(Ending::Cancelled(CancelReason::Timeout)),
            (Some(_), Declined | Expired | Matched) | (None, AllSunk) => None,
        }
    }

    /// `None` if an open game has no clock.
    fn phase(&self, ending: Option<Ending>) -> Option<Phase> {
        let changing = &self.changing;
        Some(match ending {
            None => Phase::Open(Clock {
                deadline: changing.deadline?,
                credited_to: changing.credited_to?,
                warned: changing.warned,
                check_at: changing.check_at?,
            }),
            Some(Ending::Cancelled(reason)) => {
                Phase::Cancelled { reason, matched_in: changing.next_game_id }
            }
            Some(Ending::Won(outcome)) => Phase::Finished {
                outcome,
                rating_changes: (changing.host_rating_change.zip(changing.visitor_rating_change))
                    .map(|(host, visitor)| BySide { host, visitor }),
                rematch: changing.next_game_id,
            },
        })
    }
}

fn replay(
    rules: Named<RuleSet>,
    first: Named<Side>,
    joined: bool,
    [host, visitor]: [&Option<Vec<u8>>; 2],
    shots: &[u8],
    ending: Option<Ending>,
) -> Result<Game, Part> {
    let (rules, first) = (rules.known().ok_or(Part::Rules)?, first.known().ok_or(Part::FirstSide)?);
    let placement = |bytes: &Option<Vec<u8>>| -> Result<Option<Placement>, Part> {
        bytes
            .as_deref()
            .map(|bytes| read_placement(rules, bytes).ok_or(Part::Placements))
            .transpose()
    };
    // The fleet of a bot that has yet to step in is no part of the battle.
    let placements =
        BySide { host: placement(host)?, visitor: placement(visitor)?.filter(|_| joined) };
    let shots = shots.iter().map(|&index| Coord::from_index(index).ok_or(Part::Shots));
    let shots = shots.collect::<Result<_, _>>()?;
    Game::restore_under(rules, SavedGame { first, joined, placements, shots, ending })
        .map_err(|_| Part::Shots)
}
