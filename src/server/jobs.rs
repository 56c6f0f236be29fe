//! The work that every instance does in the background. Any number may do it at once.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use diesel::QueryResult;
use futures_util::future::join;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::job::Job;
use super::tidying::tidy;
use crate::admin::{add_up_counts, end_suspensions};
use crate::app::App;
use crate::boards::count_results;
use crate::db::{Address, Conn, DbError, Work};
use crate::feed::Topic;
use crate::friends::waiting_requests;
use crate::games::{needs_of, overviews};
use crate::notices::{BETWEEN_ROUNDS, push, webhook};
use crate::tournaments::tend;

/// A relay that has not failed for so long is listening.
const RELAY_SETTLED: Duration = Duration::from_secs(30);

/// Sends notices until `drained`, and returns once those that were sent are settled.
pub async fn deliver(app: Arc<App>, courier: Option<webhook::Courier>, drained: CancellationToken) {
    let webhooks = async {
        let Some(mut courier) = courier else { return Ok(()) };
        let (subscription, handoff) = (app.games.subscription(), app.games.handoff());
        let round = async || courier.round(&app.db, subscription, handoff, needs_of).await;
        Job::of(&app, "webhooks").repeat_until(&drained, BETWEEN_ROUNDS, round).await;
        courier.finish(&app.db, subscription, handoff, needs_of).await
    };
    let pushes = async {
        let Some(mut courier) = push::Courier::new(app.pusher.clone()) else { return Ok(()) };
        let round = async || courier.round(&app.db, push_facts).await;
        Job::of(&app, "pushes").repeat_until(&drained, BETWEEN_ROUNDS, round).await;
        courier.finish(&app.db).await
    };
    if let (Err(error), _) | (_, Err(error)) = join(webhooks, pushes).await {
        tracing::warn!(%error, "the last notices could not be settled, and will be sent again");
    }
}

/// Never returns.
pub async fn run(app: Arc<App>, listener: Address) {
    let (millis, seconds) = (Duration::from_millis, Duration::from_secs);
    let job = |name| Job::of(&app, name);
    let bulk = app.db.for_work(Work::Bulk);
    let mut fingerprints = HashMap::new();
    let close_idle = async || {
        app.db.close_idle_connections();
        Ok::<_, Infallible>(())
    };
    let read_ended = async || {
        let ended = app.accounts.read_ended().await;
        ended.map(|ended| app.feed.wake_here(ended.into_iter().map(Topic::Session)))
    };
    tokio::join!(
        keep_clocks(&app),
        job("idle connections").repeat(seconds(10), close_idle),
        job("relay").repeat(millis(500), async || relay(&app, &listener).await),
        job("revocations").repeat(seconds(1), read_ended),
        job("recheck").repeat(seconds(5), async || app.games.recheck(&mut fingerprints).await),
        job("waits").repeat(seconds(1), async || app.lobby.tend_waits().await),
        job("tournaments").repeat(millis(250), async || tend(&app.db, &app.games).await),
        job("presence").repeat(seconds(1), async || app.accounts.write_presence().await),
        job("suspensions").repeat(seconds(1), async || end_suspensions(&app.db, &app.games).await),
        job("boards").repeat(millis(500), async || count_results(&app.db).await),
        job("ranks").repeat(seconds(30), async || app.ratings.recount_ranks().await),
        job("figures").repeat(seconds(10), async || add_up_counts(&bulk, &app.deliveries).await),
        job("tidy").repeat(seconds(3600), async || tidy(&app).await),
    );
}

/// It ends only by failing, so its success is that it goes on.
async fn relay(app: &App, listener: &Address) -> Result<(), DbError> {
    let note_change = |game| app.games.note_change_elsewhere(game);
    let mut relay = pin!(app.feed.relay(listener, &app.superseded, note_change));
    loop {
        match tokio::time::timeout(RELAY_SETTLED, &mut relay).await {
            Ok(outcome) => return outcome,
            Err(_) => Job::of(app, "relay").note_success(),
        }
    }
}

async fn push_facts(conn: &mut Conn, of: &push::Subjects) -> QueryResult<push::Facts> {
    let (needs, games) = (needs_of(conn, &of.players).await?, overviews(conn, &of.games).await?);
    Ok(push::Facts::new(needs, games, waiting_requests(conn, &of.requests).await?))
}

/// The heartbeat says that this instance takes requests. So it stops as soon as the instance begins
/// to drain, and it never waits for the sweeper, which follows it.
async fn keep_clocks(app: &App) {
    let (beats, mut latest) = watch::channel(None);
    let beat = async || app.games.beat().await.map(|time| _ = beats.send_replace(time));
    let sweep = async || {
        let Ok(()) = latest.changed().await else { return std::future::pending().await };
        let Some(beat) = *latest.borrow_and_update() else { return Ok(()) };
        app.games.sweep(beat).await
    };
    let heartbeat = Job::of(app, "heartbeat").repeat(Duration::from_millis(400), beat);
    let sweeper = Job::of(app, "sweep").repeat(Duration::ZERO, sweep);
    join(app.stopping.run_until_cancelled(heartbeat), sweeper).await;
}
