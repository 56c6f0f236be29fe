//! Draws 100,000 random fleets, times them, and holds them to the exact shares among all
//! 1,855,545,978,831,780 legal fleets.

use std::process::ExitCode;
use std::time::Instant;

use hiddenfleet::rules::{Coord, Fleet};

const FLEETS: u32 = 100_000;

fn main() -> ExitCode {
    let started = Instant::now();
    let fleets: Vec<Fleet> = (0..FLEETS).map(|_| Fleet::random(&mut rand::rng())).collect();
    println!("one fleet takes {:.0?}", started.elapsed() / FLEETS);

    let agrees = |name: &str, exact: f64, holds: &dyn Fn(&Fleet) -> bool| {
        let share = fleets.iter().filter(|fleet| holds(fleet)).count() as f64 / f64::from(FLEETS);
        let errors = (share - exact) / (exact * (1.0 - exact) / f64::from(FLEETS)).sqrt();
        println!(
            "{name:<26} {:.2}%, exactly {:.2}% ({errors:+.1} standard errors)",
            share * 100.0,
            exact * 100.0
        );
        errors.abs() < 4.0
    };
    let on_border = |cell: Coord| cell.row().is_multiple_of(9) || cell.column().is_multiple_of(9);
    let mut uniform = agrees("battleship on the border", 0.3831, &|fleet| {
        fleet.ships()[0].cells().iter().all(on_border)
    });
    for (name, exact) in [("A-1", 0.2363), ("B-2", 0.1477), ("C-1", 0.2564)] {
        let cell: Coord = name.parse().expect("a cell");
        uniform &=
            agrees(&format!("a ship on {name}"), exact, &|fleet| fleet.cells().contains(cell));
    }
    if uniform { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
