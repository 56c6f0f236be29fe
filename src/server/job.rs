//! Runs one background job again and again, and shows how it fares.

use std::fmt::Display;
use std::time::Duration;

use chrono::Utc;
use prometheus_client::metrics::gauge::Gauge;
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::db::catch_panic;

pub struct Job {
    name: &'static str,
    last_success: Gauge,
}

impl Job {
    /// Prometheus keeps the label `job` for itself.
    pub fn of(app: &App, name: &'static str) -> Self {
        Self { name, last_success: app.job_successes.get_or_create_owned(&[("task", name)]) }
    }

    pub fn note_success(&self) {
        self.last_success.set(Utc::now().timestamp());
    }

    pub async fn repeat<E: Display>(
        self,
        pause: Duration,
        work: impl AsyncFnMut() -> Result<(), E>,
    ) {
        self.repeat_until(&CancellationToken::new(), pause, work).await;
    }

    /// No run is cut short. A panic counts as a failure. Of a run of failures only the first is logged,
    /// and then the recovery.
    pub async fn repeat_until<E: Display>(
        self,
        end: &CancellationToken,
        pause: Duration,
        mut work: impl AsyncFnMut() -> Result<(), E>,
    ) {
        let (job, mut failing) = (self.name, false);
        // So that a job which never succeeds is as old as the instance.
        self.note_success();
        while !end.is_cancelled() {
            let outcome = match catch_panic(work()).await {
                Ok(outcome) => outcome.map_err(|error| error.to_string()),
                Err(_) => Err("it panicked".to_owned()),
            };
            match (&outcome, failing) {
                (Err(error), false) => {
                    tracing::warn!(job, %error, "a background job failed, and will be tried again")
                }
                (Ok(()), true) => tracing::info!(job, "a background job works again"),
                _ => {}
            }
            failing = outcome.is_err();
            if !failing {
                self.note_success();
            }
            tokio::time::sleep(pause).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::watch;

    use super::*;

    #[actix_web::test]
    async fn a_job_that_panics_or_fails_runs_again_and_only_a_success_is_noted() {
        let (last_success, (runs, mut noted)) = (Gauge::default(), watch::channel(Vec::new()));
        let job = Job { name: "test", last_success: last_success.clone() };
        let job = job.repeat(Duration::ZERO, async || {
            runs.send_modify(|noted| noted.push(last_success.set(0) > 0));
            let run = runs.borrow().len();
            assert_ne!(run, 1);
            if run == 2 { Err("it failed") } else { Ok(()) }
        });
        tokio::select! {
            () = job => panic!("the job ended"),
            noted = noted.wait_for(|noted| noted.len() > 3) => assert_eq!(noted.unwrap()[..4], [true, false, false, true]),
        }
    }
}
