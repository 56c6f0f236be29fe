//! Holds the posterior to exact counts, and the bots to what they may know.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sha2::{Digest, Sha256};

use super::v1::Posterior;
use super::*;
use crate::rules::{Berth, Cells, Game, Shot, ShotResult, Side};

fn dice(seed: usize) -> Dice {
    Dice::new(Salt([7; 16]), seed)
}

fn fleet(seed: u64) -> Fleet {
    Fleet::random(&mut ChaCha8Rng::seed_from_u64(seed))
}

fn estimated(chart: &Chart, draws: u32) -> [f64; 100] {
    Posterior::estimate(chart, Prior::UNIFORM, draws, &mut dice(0))
        .unwrap()
        .chances()
        .map(|chance| chance as f64 / 1e6)
}

/// Calls `found` with every way to lay the sizes in the open cells, from the rules alone.
fn lay_out(sizes: &[u8], open: Cells, wounds: Cells, laid: Cells, found: &mut impl FnMut(Cells)) {
    let Some((&size, rest)) = sizes.split_first() else {
        if wounds.is_within(laid) {
            found(laid);
        }
        return;
    };
    for berth in Berth::all(size)
        .iter()
        .filter(|berth| berth.cells.is_within(open) && !berth.cells.is_within(wounds))
    {
        lay_out(rest, open - berth.closed, wounds, laid | berth.cells, found);
    }
}

#[test]
fn the_posterior_is_within_three_points_of_enumeration_on_late_positions() {
    let mut most_wounded = 0;
    for seed in 0..8 {
        // Shots at random leave several ships wounded at once.
        let (fleet, mut chart, mut dice) = (fleet(seed), Chart::default(), dice(seed as usize));
        while chart.unknown().len() > 22 || chart.afloat().len() > 5 {
            chart.fire(&fleet, dice.cell(chart.unknown()).unwrap());
        }
        most_wounded = most_wounded.max(chart.wounds().groups().count());
        let (mut counts, mut total) = ([0.0; 100], 0.0);
        lay_out(
            &chart.afloat(),
            chart.unknown() | chart.wounds(),
            chart.wounds(),
            Cells::NONE,
            &mut |ships| {
                ships.iter().for_each(|cell| counts[usize::from(cell.index())] += 1.0);
                total += 1.0;
            },
        );
        for (count, chance) in counts.iter().zip(estimated(&chart, review::DRAWS)) {
            assert!(
                (count / total - chance).abs() < 0.03,
                "seed {seed}: {} against {chance}",
                count / total
            );
        }
    }
    assert!(most_wounded >= 3);
}

#[test]
fn the_posterior_is_within_a_point_of_the_exact_opening() {
    let chances = estimated(&Chart::default(), 100_000);
    for (index, exact) in [(0, 0.2363), (11, 0.1477), (20, 0.2564)] {
        assert!((chances[index] - exact).abs() < 0.01, "{} against {exact}", chances[index]);
    }
}

/// The bot's shots against one fleet, until it is cleared.
fn hunt(bot: Bot, fleet: &Fleet) -> Vec<Shot> {
    let mut chart = Chart::default();
    let shoot = |number| {
        let at = bot
            .aim(&chart, &mut Dice::new(Salt([1; 16]), number))
            .filter(|_| !chart.is_cleared())?;
        Some(Shot { number, by: Side::Host, at, result: chart.fire(fleet, at) })
    };
    (1..).map_while(shoot).collect()
}

#[test]
fn twin_games_get_the_same_bot_shots_until_a_result_differs() {
    let bots = RuleSet::all()
        .flat_map(|rules| Bot::ALL.map(|level| (rules, VersionedBot::newest(level, rules))));
    let bots = bots.chain([(RuleSet::CLASSIC, VersionedBot { level: Bot::Hard, version: 1 })]);
    for ((rules, bot), seed) in bots.flat_map(|bot| (0..4).map(move |seed| (bot, seed))) {
        let place = |seed| Bot::Easy.place_under(rules, &mut ChaCha8Rng::seed_from_u64(seed));
        let (own, shoot) = (place(seed), bot.shooter(rules).unwrap());
        let mut twins = [seed, seed + 100].map(|seed| {
            let mut game = Game::under(rules, Side::Visitor);
            game.join();
            game.place(Side::Host, place(seed)).unwrap();
            game.place(Side::Visitor, own).unwrap();
            game
        });
        while twins[0].shots() == twins[1].shots() {
            let side = twins[0].turn().unwrap();
            let cells = twins.each_ref().map(|game| shoot(&game.view(side), own.salt).unwrap());
            assert_eq!(cells[0], cells[1]);
            for game in &mut twins {
                game.fire(side, cells[0]).unwrap();
            }
        }
    }
}

#[test]
fn easy_finishes_what_it_hits() {
    for seed in 0..20 {
        let mut chart = Chart::default();
        for shot in hunt(Bot::Easy, &fleet(seed)) {
            assert!(
                chart.wounds().is_empty() || chart.wounds().with_sides().contains(shot.at),
                "{seed}"
            );
            chart.record(shot.at, shot.result);
        }
        assert!(chart.is_cleared());
    }
}

/// If this fails, old records would no longer verify.
#[test]
fn version_1_always_fires_the_same_shots() {
    let mut grid = vec![
        "####.###..",
        "..........",
        "###.##.##.",
        "..........",
        "##.#.#.#..",
        "..........",
        "#.........",
    ];
    grid.resize(10, "..........");
    let fleet = Fleet::from_cells(Cells::from_grid(&grid).unwrap()).unwrap();
    let cells: Vec<u8> =
        Bot::ALL.iter().flat_map(|&bot| hunt(bot, &fleet)).map(|shot| shot.at.index()).collect();
    assert_eq!((VERSION, &hex::encode(Sha256::digest(cells))[..16]), (1, "fed058163c391c8a"));
}

/// Recorded games catch most changes, but not one that moves a shot in a thousand. Comments and white
/// space do not count.
#[test]
fn the_code_of_version_1_is_frozen() {
    let files = [
        include_str!("dice.rs"),
        include_str!("v1/hunting.rs"),
        include_str!("v1/posterior.rs"),
        include_str!("v1/strategy.rs"),
    ];
    assert_eq!(hash_of_code(&files), "2b3dcdd587619d26");
}

#[test]
fn the_code_of_version_2_is_frozen() {
    let files = [
        include_str!("v2/beliefs.rs"),
        include_str!("v2/habits.rs"),
        include_str!("v2/hunting.rs"),
        include_str!("v2/mixture.rs"),
        include_str!("v2/net.rs"),
        include_str!("v2/sampler.rs"),
        include_str!("v2/slots.rs"),
        include_str!("v2/strategy.rs"),
    ];
    assert_eq!(hash_of_code(&files), "8737c9a749b2a81d");
}

fn hash_of_code(files: &[&str]) -> String {
    let lines = files.iter().flat_map(|file| file.lines()).map(str::trim);
    let code: String =
        lines.filter(|line| !line.starts_with("//")).flat_map(str::split_whitespace).collect();
    hex::encode(&Sha256::digest(code)[..8])
}

#[test]
fn a_review_sees_a_hopeless_shot_and_the_best_one() {
    let ship = fleet(1).ships()[0];
    let cells: Vec<Coord> = ship.cells().iter().collect();
    let beside = (ship.cells().with_halo() - ship.cells())
        .iter()
        .find(|&cell| Cells::from(cell).with_sides().contains(cells[1]));
    let shots = [
        (cells[0], ShotResult::Hit),
        (cells[1], ShotResult::Hit),
        (cells[3], ShotResult::Hit),
        (beside.unwrap(), ShotResult::Miss),
    ];
    let shots: Vec<Shot> = (1..)
        .zip(shots)
        .map(|(number, (at, result))| Shot { number, by: Side::Host, at, result })
        .collect();
    let judgements = judge(&shots);
    assert_eq!((judgements[3].chance, judgements[3].best_at), (0.0, cells[2]));
    let tally = Tally::of(Side::Host, &judgements);
    assert!(tally.luck() > 1.5 && tally.skill() < 0.9);
}

#[test]
fn every_public_way_to_aim_takes_a_chart_of_any_rule_set() {
    for rules in crate::rules::RuleSet::all() {
        let (chart, dice) = (Chart::new(rules), || Dice::new(crate::rules::Salt([7; 16]), 1));
        for level in Bot::ALL {
            assert!(rules.has(level.aim(&chart, &mut dice()).unwrap()), "{level} {rules}");
        }
        assert_eq!(
            by_posterior(&chart, Prior::UNIFORM, 10, &mut dice()).is_some(),
            rules.is_classic()
        );
    }
}
