//! What one kind of shot costs against another.

use anyhow::Result;
use hiddenfleet::rules::BySide;

use crate::app::{App, Inbox};
use crate::chart::{self, Bar};
use crate::load::{Load, MOST_AT_ONCE, Style};
use crate::others;
use crate::report::{Run, best, target};
use crate::rig::Server;

/// Each series begins with one game alone.
pub struct Ours {
    pub app: Vec<Run>,
    pub bare: Vec<Run>,
}

pub fn at_most(what: &str, (one, other): (f64, f64), unit: &str, most: f64) {
    let measured = format!("{one:.0} {unit}, {other:.0} {unit}: {:.2}×", one / other);
    target(what, measured, &format!("≤ {most}×"), one <= most * other);
}

pub async fn against_the_floor(app: &Load<'_>) -> Result<()> {
    let floor = async || others::floor(app.rig, 32, None, app.length).await;
    let micros = in_turns(async || app.run(MOST_AT_ONCE, None).await, floor).await?;
    at_most("CPU for an app's shot, and for pgbench's read and write", micros, "µs", 2.5);
    Ok(())
}

pub fn compare(ours: &Ours, peer: &[Run], floor: &[Run], draws_chart: bool) -> Result<()> {
    let per_cpu = |runs| best(runs, Run::per_cpu_second);
    for (name, runs, least) in [("an app's", &ours.app, 20.0), ("bare", &ours.bare, 40.0)] {
        let (what, ratio) =
            (format!("{name} shots a CPU-second, against the peer"), per_cpu(runs) / per_cpu(peer));
        target(&what, format!("{ratio:.1}×"), &format!("≥ {least}×"), ratio >= least);
    }
    let alone = (1e3 * ours.bare[0].p50, 1e3 * floor[0].p50);
    at_most("one game alone: a bare shot's latency, and pgbench's", alone, "µs", 1.5);

    if draws_chart {
        let group = |name: &str, figure| {
            let bar = |(who, runs, is_ours): (&str, &[Run], bool)| {
                let value = best(runs, figure);
                Bar {
                    label: format!("{who}: {name}"),
                    value,
                    caption: format!("{value:.0}"),
                    is_ours,
                }
            };
            let all = [
                ("as an app", &ours.app[..], true),
                ("bare", &ours.bare[..], true),
                ("pgbench", floor, false),
                ("boardgame.io", peer, false),
            ];
            all.map(bar).into()
        };
        let groups = [
            group("shots a second", |run| run.per_second),
            group("shots a CPU-second", Run::per_cpu_second),
        ];
        let title = "Durable shots on two shared cores, each at its best concurrency";
        chart::draw("performance", title, &groups)?;
    }
    Ok(())
}

/// Microseconds of CPU for a shot of each. They take turns, so that a change in the machine's speed falls on both.
async fn in_turns(
    one: impl AsyncFn() -> Result<Run>,
    other: impl AsyncFn() -> Result<Run>,
) -> Result<(f64, f64)> {
    let mut micros = (0.0, 0.0);
    for _ in 0..2 {
        micros.0 += one().await?.micros / 2.0;
        micros.1 += other().await?.micros / 2.0;
    }
    Ok(micros)
}

pub async fn ahead(bare: &Load<'_>) -> Result<()> {
    let ahead = Load { style: Style::Ahead, ..bare.clone() };
    let micros = in_turns(
        async || ahead.run(MOST_AT_ONCE, None).await,
        async || bare.run(MOST_AT_ONCE, None).await,
    )
    .await?;
    at_most("CPU for a shot ahead, and for a plain one", micros, "µs", 1.0);
    Ok(())
}

/// The second instance lives only for its runs, or it would send webhooks while it is not metered.
pub async fn over_two_instances(app: &Load<'_>, start: impl Fn() -> Result<Server>) -> Result<()> {
    let spread = async || {
        let far = start()?;
        let load = Load { servers: BySide { visitor: &far, ..app.servers }, ..app.clone() };
        load.run(MOST_AT_ONCE, None).await
    };
    let micros = in_turns(spread, async || app.run(MOST_AT_ONCE, None).await).await?;
    at_most("CPU for an app's shot over two instances, and on one", micros, "µs", 1.2);
    Ok(())
}

/// With an `inbox` it has webhooks too, whose badge counts all of a player's games.
pub async fn of_many_open_games(load: &Load<'_>, inbox: Option<&Inbox>) -> Result<()> {
    let with = async |other_games| {
        let style = Style::App(App { inbox: inbox.cloned(), other_games });
        Load { style, ..load.clone() }.run(32, None).await
    };
    let micros = in_turns(async || with(99).await, async || with(0).await).await?;
    let kind = if inbox.is_some() { "an app's" } else { "a streamed" };
    let what = format!("CPU for {kind} shot of a player with 100 open games, and with one");
    at_most(&what, micros, "µs", 1.2);
    Ok(())
}
