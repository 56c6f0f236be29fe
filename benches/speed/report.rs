//! The figures of one run.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::rig::{Meter, Process};

pub struct Run {
    pub per_second: f64,
    /// Of CPU for a shot.
    pub micros: f64,
    postgres_micros: f64,
    pub p50: f64,
    pub p99: f64,
    wal_bytes: f64,
    pub megabytes: Option<f64>,
}

/// In milliseconds.
pub fn percentile(latencies: &mut [Duration], percent: usize) -> f64 {
    latencies.sort_unstable();
    latencies[latencies.len() * percent / 100].as_secs_f64() * 1e3
}

impl Run {
    pub fn new(
        before: Meter,
        after: Meter,
        mut latencies: Vec<Duration>,
        server: Option<&Process>,
    ) -> Result<Self> {
        ensure!(!latencies.is_empty(), "no shot was accepted");
        let shots = latencies.len() as f64;
        let micros_each = |cpu: Duration| 1e6 * cpu.as_secs_f64() / shots;
        Ok(Self {
            per_second: shots / (after.at - before.at).as_secs_f64(),
            micros: micros_each(after.cpu.saturating_sub(before.cpu)),
            postgres_micros: micros_each(after.postgres_cpu.saturating_sub(before.postgres_cpu)),
            p50: percentile(&mut latencies, 50),
            p99: percentile(&mut latencies, 99),
            wal_bytes: (after.wal_bytes - before.wal_bytes) / shots,
            megabytes: server
                .map(Process::resident_kilobytes)
                .transpose()?
                .map(|kilobytes| kilobytes / 1024.0),
        })
    }

    pub fn per_cpu_second(&self) -> f64 {
        1e6 / self.micros
    }
}

pub const RUNS_HEADING: &str = "| | at once | shots/s | CPU, µs a shot | of it PostgreSQL's | p50, ms | p99, ms | WAL bytes/shot | memory, MB |\n|---|---|---|---|---|---|---|---|---|";

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { per_second, micros, postgres_micros, p50, p99, wal_bytes, megabytes } = self;
        let memory = megabytes.map(|megabytes| format!("{megabytes:.0}")).unwrap_or_default();
        write!(
            f,
            "{per_second:.0} | {micros:.0} | {postgres_micros:.0} | {p50:.1} | {p99:.1} | {wal_bytes:.0} | {memory}"
        )
    }
}

/// A line of the table of targets.
pub fn target(what: &str, measured: impl fmt::Display, goal: &str, is_met: bool) {
    println!("| {what} | {measured} | {goal} | {} |", if is_met { "yes" } else { "**no**" });
}

pub fn best(runs: &[Run], figure: fn(&Run) -> f64) -> f64 {
    runs.iter().map(figure).fold(0.0, f64::max)
}
