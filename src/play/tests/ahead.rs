//! Firing ahead changes no game.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::*;
use crate::rules::{BySide, Chart, Refusal, ShotResult};

const PLAYERS: BySide<PlayerId> = BySide { host: HOST, visitor: VISITOR };

fn ahead(side: Side, at: Coord) -> Command<'static> {
    Command::FireAhead { player: PLAYERS[side], at, expected_version: None }
}

fn battle(seed: u64) -> Table {
    let mut table = Table::under(rules_by(seed), matchmaking(), seed);
    table.give(Command::Join(participant(VISITOR)));
    table.place(HOST);
    table.place(VISITOR);
    table
}

/// Random shots that clear the opponent's fleet, with what each finds.
fn plan(table: &mut Table, side: Side) -> Vec<(Coord, ShotResult)> {
    let (fleet, mut waters) =
        (table.game.battle.placement(!side).unwrap().fleet, Chart::new(table.game.overview.rules));
    let mut cells: Vec<Coord> = (0..100).filter_map(Coord::from_index).collect();
    cells.shuffle(&mut table.rng);
    let shot = |at| {
        (waters.unknown().contains(at) && !waters.is_cleared())
            .then(|| (at, waters.fire(&fleet, at)))
    };
    cells.into_iter().filter_map(shot).collect()
}

#[test]
fn two_lists_of_shots_make_the_same_game_in_whatever_order_they_are_fired() {
    let mut void = 0;
    for seed in 0..45 {
        let mut in_turn = battle(seed);
        let (start, plans) =
            (in_turn.game.clone(), BySide::from_fn(|side| plan(&mut in_turn, side)));
        let mut left = BySide::from_fn(|side| plans[side].iter());
        while let Some(side) = in_turn.game.battle.turn() {
            let at = left[side].next().unwrap().0;
            in_turn.give(Command::Fire { player: PLAYERS[side], at, expected_version: None });
        }

        for hosts_share in [0.02, 0.3, 0.5, 0.7, 0.98] {
            let mut table = Table {
                game: start.clone(),
                effects: Vec::new(),
                rng: ChaCha8Rng::seed_from_u64(seed),
                now: in_turn.now,
            };
            let mut left = BySide::from_fn(|side| plans[side].iter());
            while table.game.battle.turn().is_some() {
                let side =
                    if table.rng.random_bool(hosts_share) { Side::Host } else { Side::Visitor };
                let Some(&(at, result)) = left[side].next() else { continue };
                let (opponents, was_waiting) =
                    (table.game.view(!side), table.game.battle.turn() != Some(side));
                let effects = table.give(ahead(side, at));
                assert_eq!(table.game.view(side).result_at(at), Some(result));
                if was_waiting {
                    let after = table.game.view(!side);
                    assert_eq!(
                        (after.overview, after.view, after.ahead),
                        (opponents.overview, opponents.view, None)
                    );
                    assert_eq!(effects, []);
                }
            }
            let (game, expected) = (&table.game, &in_turn.game);
            assert_eq!(
                (&game.battle, game.overview.phase),
                (&expected.battle, expected.overview.phase)
            );
            let record = |game: &GameState| game.battle.record().map(|record| *record.placements());
            assert!(record(game).is_some() && record(game) == record(expected));
            let result = |table: &Table| {
                table
                    .effects
                    .iter()
                    .copied()
                    .find(|effect| matches!(effect, Effect::CountResult(_)))
            };
            assert_eq!(result(&table), result(&in_turn));
            let fired: usize =
                Side::BOTH.iter().map(|&side| plans[side].len() - left[side].len()).sum();
            void += fired - game.battle.shots().len();
        }
    }
    assert!(void > 100, "some shots were never played: {void}");
}

#[test]
fn a_player_who_has_shots_ahead_does_not_lose_on_time() {
    let mut table = battle(0);
    let shots = plan(&mut table, Side::Visitor);
    for &(at, _) in shots.iter().take(30) {
        table.give(ahead(Side::Visitor, at));
    }
    table.wait(29, &[]);
    table.give(table.hosts_shot(false));
    assert_eq!(table.seconds_left(), Some(30));
    table.wait(31, &[]);
    assert!(
        matches!(table.game.overview.phase, Phase::Finished { outcome, .. } if outcome.winner == Side::Visitor)
    );
    assert_eq!(table.try_give(ahead(Side::Visitor, shots[29].0)), Err(Refusal::NotPlaying.into()));
}
