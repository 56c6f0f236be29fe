//! A game as one player may see it, and as someone who is not in it may.

use super::{BotFleet, GameState, Overview, Participant, Phase};
use crate::ids::GameId;
use crate::rules::{
    Ahead, BySide, Chart, Coord, Foresight, Outcome, RuleSet, Shot, ShotResult, Side, Status, View,
};
use crate::time::Time;

pub struct GameView {
    pub overview: Overview,
    pub view: View,
    /// Whether the player's fleet is in, shown or not.
    pub is_ready: bool,
    is_on_turn: bool,
    /// While the player has shots that are not yet played.
    pub ahead: Option<Foresight>,
    /// Those that the player may see.
    pub commitments: BySide<Option<String>>,
    /// That of the bot which joins this wait at its deadline.
    pub stand_in_commitment: Option<String>,
}

/// What both players know. It has no room for a fleet.
pub struct OutsideView {
    pub overview: Overview,
    pub status: Status,
    pub first: Side,
    pub turn: Option<Side>,
    pub ready: BySide<bool>,
    pub shots: Vec<Shot>,
    /// Whether a bot joins this wait at its deadline.
    pub has_stand_in: bool,
}

/// What anyone with a link may know: the played shots, and what they have found. It has no room for
/// a ship that is afloat, even after the end.
pub struct SpectatorView {
    pub id: GameId,
    pub version: i32,
    pub rules: RuleSet,
    pub status: Status,
    pub deadline: Option<Time>,
    pub turn: Option<Side>,
    pub outcome: Option<Outcome>,
    /// The host, and the visitor once they have joined, each with their own waters.
    pub sides: Vec<(Participant, Chart)>,
    pub shots: Vec<Shot>,
    /// Anyone may watch it, whatever its players wish.
    pub is_in_public_tournament: bool,
}

impl GameState {
    pub fn into_spectator_view(self) -> SpectatorView {
        let Self { overview, battle, .. } = self;
        let View { own_waters, opponent_waters, shots, status, joined, .. } =
            battle.view(Side::Host);
        let visitor = overview.meeting.visitor().filter(|_| joined);
        let visitor = visitor.map(|visitor| (visitor.clone(), opponent_waters));
        SpectatorView {
            id: overview.id,
            version: overview.version,
            rules: overview.rules,
            status,
            deadline: overview.deadline(),
            turn: battle.turn(),
            outcome: match overview.phase {
                Phase::Finished { outcome, .. } => Some(outcome),
                Phase::Open(_) | Phase::Cancelled { .. } => None,
            },
            is_in_public_tournament: overview.meeting.is_in_public_tournament(),
            sides: [(overview.host, own_waters)].into_iter().chain(visitor).collect(),
            shots,
        }
    }

    pub fn view(&self, side: Side) -> GameView {
        let action = self.action(side);
        let Self { overview, battle, ahead, stand_in } = self;
        let ahead = Some(ahead.foresee(battle, side)).filter(|ahead| !ahead.shots.is_empty());
        let view = View { action, ..battle.view(side) };
        // A person may still replace a fleet before the battle. A bot's is final.
        let is_shown = |of| of == side || view.has_started() || overview.meeting.bot().is_some();
        let commitments = BySide::from_fn(|of| {
            let placement = battle.placement(of).filter(|_| is_shown(of));
            placement.map(|placement| placement.commitment(overview.id))
        });
        let stand_in_commitment = stand_in.map(|BotFleet(_, fleet)| fleet.commitment(overview.id));
        let (is_ready, is_on_turn) = (battle.is_ready(side), battle.turn() == Some(side));
        let overview = overview.clone();
        GameView { overview, is_ready, is_on_turn, view, ahead, commitments, stand_in_commitment }
    }

    /// A player's view, for someone else. While the game is open it lacks the player's own fleet
    /// and shots ahead.
    pub fn into_view_for_team(self, side: Side) -> GameView {
        let mut game = Self { ahead: Ahead::default(), ..self }.view(side);
        if game.view.status.is_open() {
            game.view.own_fleet = None;
            game.commitments[side] = None;
        }
        game
    }

    pub fn into_outside_view(self) -> OutsideView {
        let Self { overview, battle, ahead: _, stand_in } = self;
        OutsideView {
            overview,
            status: battle.status(),
            first: battle.saved().first,
            turn: battle.turn(),
            ready: BySide::from_fn(|side| battle.is_ready(side)),
            shots: battle.shots().to_vec(),
            has_stand_in: stand_in.is_some(),
        }
    }
}

impl GameView {
    pub fn you(&self) -> &Participant {
        self.overview.players()[self.view.side].unwrap_or(&self.overview.host)
    }

    pub fn opponent(&self) -> Option<&Participant> {
        self.overview.players()[!self.view.side]
    }

    pub fn opponents_rating(&self) -> Option<i16> {
        self.overview.ratings[!self.view.side]
    }

    pub fn is_your_turn(&self) -> bool {
        self.is_on_turn
    }

    /// The opponent's run of shots right after one of the player's.
    pub fn replies_to(&self, shot: &Shot) -> &[Shot] {
        let later = self.view.shots.get(shot.number..).unwrap_or_default();
        &later[..later.iter().take_while(|reply| reply.by != shot.by).count()]
    }

    /// The shot that the player has played at a cell.
    pub fn played_at(&self, at: Coord) -> Option<&Shot> {
        self.view.shots.iter().find(|shot| shot.by == self.view.side && shot.at == at)
    }

    /// What the player's shot at a cell found, played or not.
    pub fn result_at(&self, at: Coord) -> Option<ShotResult> {
        let waiting =
            self.ahead.iter().flat_map(|ahead| &ahead.shots).find(|(cell, _)| *cell == at);
        waiting.map(|&(_, result)| result).or(self.played_at(at).map(|shot| shot.result))
    }

    pub fn rating_change(&self) -> Option<i16> {
        let Phase::Finished { rating_changes, .. } = self.overview.phase else { return None };
        rating_changes.map(|changes| changes[self.view.side])
    }
}
