//! Clients play over several instances while things break, and a checker then compares what was
//! acknowledged with what is stored. `FAULT_SHOTS`, `FAULT_COUNT` and `FAULT_SEED` make it longer.

mod checker;
mod entrants;
mod loners;
mod patroni;
mod players;
mod saboteur;
mod storage;
mod streams;
mod table;
mod tournament_checker;
mod tournaments;
mod world;

use self::storage::Storage;
use self::tournament_checker::Published;
use self::world::{Fault, World};
use crate::support::*;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

struct Plan {
    instances: usize,
    shots: u64,
    faults: Vec<Fault>,
}

impl Plan {
    fn usual() -> Self {
        Self {
            instances: 3,
            shots: setting("FAULT_SHOTS", 1500),
            faults: in_turn(&Fault::USUAL, 8),
        }
    }
}

fn in_turn(faults: &[Fault], default_count: u64) -> Vec<Fault> {
    faults.iter().copied().cycle().take(setting("FAULT_COUNT", default_count) as usize).collect()
}

/// Gives all that the checker finds. With a `receiver` of webhooks, pushes are on too.
async fn run(
    storage: Storage,
    Plan { instances, shots, faults }: Plan,
    receiver: Option<Receiver>,
    sabotage: &str,
) -> Vec<String> {
    let (seed, world) = (setting("FAULT_SEED", 1), World::default());
    // A player's stream goes by versions, so with those sabotaged it would never tell of an end.
    world.follows_players.set(sabotage.is_empty());
    let services = PushServices::start().await;
    let push = services.setting(0).to_string();
    let notices = receiver.iter().flat_map(|it| it.flags().into_iter().chain(["--push", &push]));
    let flags: Vec<&str> = notices.collect();
    let mut site = saboteur::Site::start(storage, instances, &flags, &world).await;
    site.storage.sql().await.batch_execute(sabotage).await.unwrap();
    let day = loners::open_the_day(&site.instances[0].process, &site.storage.url()).await;

    let tables = join_all(
        (0..(shots / 200).clamp(4, 96)).map(|table| players::play_on(&world, seed * 1000 + table)),
    );
    let halls = join_all(
        (0..(shots / 1000).min(3)).map(|hall| entrants::hold_in_turn(&world, seed + hall)),
    );
    let loners = join_all(
        (0..(shots / 1000).min(3))
            .map(|number| loners::play_on(&world, seed, number as usize, &day)),
    );
    let (pairs, tournaments, loners, ()) =
        tokio::join!(tables, halls, loners, site.break_things(seed, shots, &faults));
    let tournaments: Vec<_> = tournaments.into_iter().flatten().collect();
    let pairs: Vec<_> = pairs.into_iter().flatten().collect();
    let loners: Vec<_> = loners.into_iter().flatten().collect();

    let (sql, server) = (site.storage.sql().await, &site.instances[0].process);
    let games: usize = pairs.iter().map(|pair| pair.games.len()).sum();
    let mut findings = checker::check(&site, &pairs, receiver.as_ref()).await;
    findings.extend(checker::check_game_count(&sql, games + loners.len()).await);
    findings.extend(loners::check(server, &sql, &loners).await);
    if receiver.is_some() {
        findings.extend(checker::check_pushes(&sql, &pairs, &services).await);
    }
    for held in &tournaments {
        findings.extend(Published::read(server, held).await.check(held));
    }
    println!(
        "{} shots acknowledged in {games} games, beside {} tournaments of {} games, through {} server or database faults and {} client hang-ups; findings: {}",
        world.shots.get(),
        tournaments.len(),
        world.tournament_games.get(),
        world.faults.get(),
        world.hang_ups.get(),
        findings.len()
    );
    println!("  {}", loners::summary(&loners));
    let events = pairs.iter().flat_map(|pair| &pair.games).flat_map(|game| &game.events);
    println!(
        "  streams told of {} moved deadlines",
        events.filter(|event| event.name == "deadline").count()
    );
    for (fault, pause) in world.longest_pauses.take() {
        println!("  the longest pause when {fault}: {pause:.1?}");
    }
    findings
}

#[actix_web::test]
async fn nothing_acknowledged_is_lost_or_doubled() {
    assert_eq!(
        run(Storage::alone().await, Plan::usual(), Some(Receiver::start()), "").await,
        [""; 0]
    );
}

/// The statement that saves shots has another form then.
#[actix_web::test]
async fn the_same_holds_without_webhooks() {
    assert_eq!(run(Storage::alone().await, Plan::usual(), None, "").await, [""; 0]);
}

#[actix_web::test]
async fn nothing_acknowledged_is_lost_when_a_synchronous_standby_takes_over() {
    let storage = Storage::with_synchronous_standby().await;
    assert_eq!(run(storage, Plan::usual(), Some(Receiver::start()), "").await, [""; 0]);
}

#[actix_web::test]
async fn the_checker_notices_when_the_version_guard_is_removed() {
    // A version that never changes guards nothing.
    let remove_guard = "
        CREATE FUNCTION freeze_version() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.version := OLD.version; RETURN NEW; END';
        CREATE TRIGGER unguarded BEFORE UPDATE ON games FOR EACH ROW EXECUTE FUNCTION freeze_version()";
    let plan = Plan { instances: 3, shots: 600, faults: Vec::new() };
    let findings = run(Storage::alone().await, plan, None, remove_guard).await;
    assert!(
        findings.iter().any(|finding| finding.contains("was acknowledged and is not stored")),
        "{findings:?}"
    );
}
