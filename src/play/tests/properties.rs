//! Random commands, sensible or not, from both players and an outsider.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::rules::{Ending, Status};

const GAMES: u64 = 400;
const COMMANDS: usize = 120;

/// Some games get few of the commands that end a game, so that they are played out.
fn random_command(table: &mut Table, is_patient: bool) -> Command<'static> {
    let player = *[HOST, HOST, HOST, VISITOR, VISITOR, OUTSIDER].choose(&mut table.rng).unwrap();
    let version = table.game.overview.version;
    let expected_version =
        *[None, None, Some(version), Some(version - 1)].choose(&mut table.rng).unwrap();
    match table.rng.random_range(0..if is_patient { 60 } else { 72 }) {
        0 => Command::BeMatched(participant(if player == OUTSIDER { VISITOR } else { player })),
        1..4 => Command::Join(participant(if player == OUTSIDER { VISITOR } else { player })),
        4..8 => Command::Accept(player),
        8..10 => Command::AskRematch { player, has_blocked_opponent: table.rng.random() },
        10..18 => {
            let placement = Placement { at_random: table.rng.random(), ..fleet(table) };
            Command::Place { player, placement, expected_version }
        }
        18..56 => {
            let side = if player == HOST { Side::Host } else { Side::Visitor };
            let (is_aimed, any) = (table.rng.random_ratio(9, 10), table.rng.random_range(0..100));
            let at = table.target(side, true).filter(|_| is_aimed).or(Coord::from_index(any));
            let at = at.unwrap();
            match table.rng.random_ratio(1, 4) {
                true => Command::FireAhead { player, at, expected_version },
                false => Command::Fire { player, at, expected_version },
            }
        }
        56 => Command::LinkRematch {
            next: GameId(Uuid::from_u128(table.rng.random())),
            replacing: None,
        },
        57 => Command::RenewWait,
        58 => Command::HoldClockForBot,
        59 if is_patient => Command::CheckClock { time: table.now, outages: &[] },
        60 => Command::Resign(player),
        61 => Command::Decline(player),
        62 => Command::DeclineUnseen,
        64 => Command::Cancel { player, expected_version },
        65 => Command::LeaveWait { matched_in: GameId(Uuid::from_u128(table.rng.random())) },
        63 => {
            let to = table.now + seconds(*[-1, 0, 1, 45, 700_000].choose(&mut table.rng).unwrap());
            Command::MoveDeadline { to, time: table.now }
        }
        _ => {
            table.now += seconds(*[10, 25, 25, 49, 49, 700_000].choose(&mut table.rng).unwrap());
            let ended = OUTAGES.partition_point(|outage| outage.end <= table.now);
            Command::CheckClock { time: table.now, outages: &OUTAGES[..ended] }
        }
    }
}

/// Three seconds in every twenty, at first.
static OUTAGES: LazyLock<Vec<Outage>> = LazyLock::new(|| {
    let outage = |count: i64| Time::default() + seconds(20 * count);
    (0..10).map(outage).map(|start| Outage { start, end: start + seconds(3) }).collect()
});

/// One of a few, since a random fleet is slow to draw.
fn fleet(table: &mut Table) -> Placement {
    static FLEETS: LazyLock<Vec<[Placement; 3]>> = LazyLock::new(|| {
        let draw =
            |rules, seed| Placement::at_random_under(rules, &mut ChaCha8Rng::seed_from_u64(seed));
        RuleSet::all().map(|rules| [0, 1, 2].map(|seed| draw(rules, seed))).collect()
    });
    *FLEETS[table.game.overview.rules.index()].choose(&mut table.rng).unwrap()
}

/// Plays every game, shows `each_step` the state before a command and its outcome, and gives the tables.
fn play_all(
    mut each_step: impl FnMut(&GameState, &Command, &Result<Transition, Refused>),
) -> Vec<Table> {
    let play = |seed: u64| {
        let meetings = [
            invite(),
            matchmaking(),
            challenge(false, false),
            challenge(true, seed % 2 == 1),
            easy_bot(),
            stand_in(),
            stand_in(),
        ];
        let mut table =
            Table::under(rules_by(seed / 21), meetings[seed as usize % 7].clone(), seed);
        for _ in 0..COMMANDS {
            table.now += TimeDelta::milliseconds(100);
            let command = random_command(&mut table, seed.is_multiple_of(3));
            let outcome = decide(&table.game, command.clone(), table.now);
            each_step(&table.game, &command, &outcome);
            if let Ok(Transition { next, effects, .. }) = outcome {
                table.game = next;
                table.effects.extend(effects);
            }
        }
        table
    };
    (0..GAMES).map(play).collect()
}

#[test]
fn the_games_end_in_every_way() {
    let ending = |table: &Table| match table.game.battle.ending()? {
        Ending::Won(outcome) => Some(format!("won: {:?}", outcome.reason)),
        Ending::Cancelled(reason) => Some(format!("cancelled: {reason:?}")),
    };
    let endings: BTreeSet<String> = play_all(|_, _, _| {}).iter().filter_map(ending).collect();
    assert_eq!(endings.len(), 7, "{endings:?}");
}

#[test]
fn the_version_grows_by_one_with_all_that_a_player_can_see_and_every_save_has_a_new_revision() {
    play_all(|before, command, outcome| {
        let Ok(Transition { next, save, effects, .. }) = outcome else { return };
        let seen = |game: &GameState| {
            let Overview { meeting, phase, .. } = &game.overview;
            let ending = Some(*phase).filter(|phase| !matches!(phase, Phase::Open(_)));
            (game.battle.clone(), meeting.clone(), ending, game.overview.deadline())
        };
        let grown = next.overview.version - before.overview.version;
        // A wait that is renewed twice in one moment keeps its deadline.
        assert!(
            grown == i32::from(seen(next) != seen(before)) || matches!(command, Command::RenewWait)
        );
        assert_eq!(effects.iter().filter(|&&effect| effect == Effect::Wake).count() as i32, grown);
        assert_eq!(next.overview.shot_times.len(), next.battle.shots().len());
        if *save == Save::Nothing {
            assert_eq!((next, effects.as_slice()), (before, [].as_slice()), "{command:?}");
        } else {
            assert_eq!(*save, Save::Replacing(before.revision()));
            assert_ne!(next.revision(), before.revision(), "{command:?}");
        }
    });
}

#[test]
fn a_game_ends_once_and_has_a_clock_until_then() {
    play_all(|before, command, outcome| {
        let Ok(Transition { next, .. }) = outcome else { return };
        assert_eq!(next.overview.clock().is_some(), next.battle.status().is_open());
        if !before.battle.status().is_open() {
            assert_eq!(next.battle, before.battle, "{command:?}");
            assert!(before.overview.rematch().is_none() || next.overview == before.overview);
        }
    });
}

#[test]
fn a_stand_in_is_kept_only_while_the_game_waits_and_plays_unrated_with_the_fleet_it_committed() {
    let mut step_ins = 0;
    play_all(|before, command, outcome| {
        let (Some(BotFleet(bot, fleet)), Ok(Transition { next, .. })) = (before.stand_in, outcome)
        else {
            return;
        };
        let still_waits = next.battle.status() == Status::Waiting;
        assert_eq!(next.stand_in, before.stand_in.filter(|_| still_waits), "{command:?}");
        let has_stepped_in = next.overview.meeting == Meeting::StandIn(bot);
        assert_eq!(next.battle.placement(Side::Visitor), has_stepped_in.then_some(fleet));
        assert_eq!(next.overview.meeting.is_rated(), !has_stepped_in);
        if has_stepped_in {
            assert_eq!(next.battle.placement(Side::Host), before.battle.placement(Side::Host));
            step_ins += 1;
        }
    });
    assert!(step_ins > 0);
}

#[test]
fn every_effect_happens_once() {
    for Table { game: GameState { overview, battle, .. }, effects, .. } in play_all(|_, _, _| {}) {
        let count = |wanted: Effect| effects.iter().filter(|&&effect| effect == wanted).count();
        let (status, is_between_people) = (battle.status(), overview.meeting.bot().is_none());
        let results = effects.iter().filter(|effect| matches!(effect, Effect::CountResult(_)));
        assert_eq!(results.count(), usize::from(status == Status::Finished && is_between_people));
        for (side, player) in [(Side::Host, HOST), (Side::Visitor, VISITOR)] {
            let seats = count(Effect::OpenSeat(player));
            let told = |notice| count(Effect::Notify(side, notice));
            // A rematch that was cancelled while it was unseen can be looked at, but gets no seat.
            assert!(seats == usize::from(overview.seated()[side].is_some()) || !battle.is_joined());
            assert!(seats <= 1 && told(Notice::Challenged) <= seats);
            assert_eq!(count(Effect::CloseSeat(player)), seats * usize::from(!status.is_open()));
            assert_eq!(told(Notice::Finished), seats * usize::from(status == Status::Finished));
            let is_lost = status == Status::Cancelled && overview.matched_in().is_none();
            assert_eq!(told(Notice::Cancelled), seats * usize::from(is_lost));
            assert!(
                count(Effect::CountDeparture(player)) <= usize::from(status == Status::Cancelled)
            );
            // A visitor is told only if the server has matched them.
            let once = usize::from(battle.is_joined() && overview.meeting.origin() != Origin::Bot);
            assert!(
                told(Notice::Joined) == once || (side, told(Notice::Joined)) == (Side::Visitor, 0)
            );
        }
    }
}

#[test]
fn a_player_is_told_of_a_turn_that_a_save_has_left_with_them_and_has_no_shots_ahead_then() {
    play_all(|before, command, outcome| {
        let Ok(Transition { next, effects, .. }) = outcome else { return };
        let is_unasked = next.overview.meeting.bot().is_none() || before.stand_in.is_some();
        for side in Side::BOTH {
            let has_turn = |game: &GameState| game.battle.turn() == Some(side);
            let told =
                effects.iter().filter(|&&effect| effect == Effect::Notify(side, Notice::YourTurn));
            assert_eq!(
                told.count(),
                usize::from(is_unasked && has_turn(next) && !has_turn(before))
            );
            assert!(
                next.ahead.of(side).is_empty() || next.battle.turn() == Some(!side),
                "{command:?}"
            );
        }
    });
}

#[test]
fn a_turn_gets_one_warning_and_a_sweeper_never_shortens_it() {
    let (mut warned, mut extensions) = (Vec::new(), 0);
    play_all(|before, command, outcome| {
        let Ok(Transition { next, effects, .. }) = outcome else { return };
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| effects.contains(&Effect::Notify(side, Notice::DeadlineNear)))
        {
            let turn = (next.overview.id, next.battle.status(), next.battle.shots().len(), side);
            assert!(!warned.contains(&turn) && next.battle.action(side).is_some());
            warned.push(turn);
        }
        if let (Command::CheckClock { .. }, Some(after)) = (command, next.overview.deadline()) {
            assert!(Some(after) >= before.overview.deadline());
            extensions += usize::from(Some(after) > before.overview.deadline());
        }
    });
    assert!(warned.len() > 5 && extensions > 5, "{} {extensions}", warned.len());
}

#[test]
fn a_command_given_again_changes_nothing() {
    play_all(|_, command, outcome| {
        let Ok(Transition { next, at, .. }) = outcome else { return };
        let again = decide(next, command.clone(), *at).map(|again| again.save);
        assert!(again == Ok(Save::Nothing) || matches!(command, Command::RenewWait), "{command:?}");
    });
}

/// A refusal carries no state, so what must be shown is that these never come back with one to save.
#[test]
fn what_must_be_refused_changes_nothing() {
    let mut refusals = BTreeSet::new();
    play_all(|before, command, outcome| {
        let is_outsider = |player: &PlayerId| before.overview.side_of(*player).is_err();
        let is_stale =
            |version: &Option<i32>| version.is_some_and(|it| it != before.overview.version);
        let must_be_refused = match command {
            Command::Fire { player, expected_version, .. } => {
                let side = before.overview.side_of(*player).ok();
                is_stale(expected_version) || side.is_none() || side != before.battle.turn()
            }
            Command::FireAhead { player, expected_version, .. } => {
                is_stale(expected_version) || is_outsider(player) || before.battle.turn().is_none()
            }
            Command::Place { player, expected_version, .. } => {
                let is_locked =
                    !matches!(before.battle.status(), Status::Waiting | Status::Placing);
                is_stale(expected_version) || is_outsider(player) || is_locked
            }
            Command::Accept(player) | Command::Decline(player) => {
                *player == HOST || is_outsider(player) || before.battle.status() != Status::Waiting
            }
            Command::Join(player) => {
                player.id == HOST || before.overview.meeting.visitor().is_some()
            }
            Command::AskRematch { player, has_blocked_opponent } => {
                *player != VISITOR || *has_blocked_opponent
            }
            Command::Resign(player) => is_outsider(player),
            Command::Cancel { player, expected_version } => {
                is_stale(expected_version) || is_outsider(player) || before.battle.turn().is_some()
            }
            _ => false,
        };
        match outcome {
            Ok(transition) => {
                assert!(!must_be_refused || transition.next == *before, "{command:?}")
            }
            Err(refused) => _ = refusals.insert(format!("{refused:?}")),
        }
    });
    assert!(refusals.len() >= 12, "{refusals:?}");
}
