//! Lets many callers share one statement. A batch is whatever arrived since the one before it
//! began, so a lone caller waits only if it is at leisure and another has just been.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::{DbError, PATIENCE, catch_panic};

/// A statement costs as much as a dozen of its rows, so under load they are spaced out.
const SPACING: Duration = Duration::from_millis(1);
/// They are spaced further for callers at leisure, unless [`ENOUGH`] of those have gathered.
const LEISURELY_SPACING: Duration = Duration::from_millis(25);
const ENOUGH: usize = 32;
const LARGEST_BATCH: usize = 256;
const BACKLOG: usize = 16 * LARGEST_BATCH;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Hurried,
    /// The caller would not notice [`LEISURELY_SPACING`].
    Leisurely,
}

struct Request<In, Out> {
    input: In,
    pace: Pace,
    caller: oneshot::Sender<Result<Out, DbError>>,
}

pub struct Batcher<In, Out> {
    requests: mpsc::Sender<Request<In, Out>>,
    hurry: Arc<Notify>,
}

impl<In: 'static, Out: 'static> Batcher<In, Out> {
    /// `work` gives one output for each input, in order. It runs on this thread, and to its end
    /// even if the callers hang up. If it panics, that batch alone fails.
    pub fn spawn(work: impl AsyncFn(Vec<In>) -> Result<Vec<Out>, DbError> + 'static) -> Self {
        Self::spaced(LEISURELY_SPACING, work)
    }

    fn spaced(
        leisurely_spacing: Duration,
        work: impl AsyncFn(Vec<In>) -> Result<Vec<Out>, DbError> + 'static,
    ) -> Self {
        let (sender, mut requests) = mpsc::channel::<Request<In, Out>>(BACKLOG);
        let hurry = Arc::new(Notify::new());
        let hurried = hurry.clone();
        tokio::task::spawn_local(async move {
            let mut batch = Vec::new();
            while requests.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                // The call for haste has been answered, unless it came from one who is still in line.
                if hurried.notified().now_or_never().is_some() && !requests.is_empty() {
                    hurried.notify_one();
                }
                batch.retain(|request| !request.caller.is_closed());
                let (is_busy, started) = (batch.len() > 1, Instant::now());
                let is_leisurely = batch.iter().any(|request| request.pace == Pace::Leisurely);
                answer(&mut batch, &work).await;
                if is_busy {
                    sleep_until(started + SPACING).await;
                }
                if is_leisurely && requests.len() < ENOUGH {
                    let _ = timeout_at(started + leisurely_spacing, hurried.notified()).await;
                }
            }
        });
        Self { requests: sender, hurry }
    }

    pub async fn call(&self, input: In) -> Result<Out, DbError> {
        self.call_at(Pace::Hurried, input).await
    }

    pub async fn call_at(&self, pace: Pace, input: In) -> Result<Out, DbError> {
        let (caller, answer) = oneshot::channel();
        self.requests
            .try_send(Request { input, pace, caller })
            .map_err(|_| DbError::overloaded())?;
        if pace == Pace::Hurried || BACKLOG - self.requests.capacity() >= ENOUGH {
            self.hurry.notify_one();
        }
        let answer = timeout(PATIENCE, answer).await;
        answer.ok().and_then(Result::ok).unwrap_or_else(|| Err(DbError::timed_out()))
    }
}

async fn answer<In, Out>(
    batch: &mut Vec<Request<In, Out>>,
    work: &impl AsyncFn(Vec<In>) -> Result<Vec<Out>, DbError>,
) {
    let (inputs, callers): (Vec<_>, Vec<_>) =
        batch.drain(..).map(|request| (request.input, request.caller)).unzip();
    // A caller who has gone needs no answer.
    match catch_panic(work(inputs)).await.flatten() {
        Ok(outputs) => {
            callers.into_iter().zip(outputs).for_each(|(caller, it)| drop(caller.send(Ok(it))))
        }
        Err(error) => callers.into_iter().for_each(|caller| drop(caller.send(Err(error.clone())))),
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::sleep;

    use super::*;

    #[actix_web::test]
    async fn a_panic_fails_one_batch() {
        let halver = Batcher::spawn(async |numbers: Vec<u32>| {
            assert!(numbers.iter().all(|number| number % 2 == 0));
            Ok(numbers.iter().map(|number| number / 2).collect())
        });
        assert!(matches!(halver.call(1).await, Err(DbError::Broken(_))));
        assert_eq!(halver.call(4).await.unwrap(), 2);
    }

    #[actix_web::test]
    async fn callers_at_leisure_gather_until_they_are_enough_or_one_comes_in_a_hurry() {
        let sizes = async |batch: Vec<()>| Ok(vec![batch.len(); batch.len()]);
        let batcher = Batcher::spaced(Duration::from_secs(3600), sizes);
        // They come one by one, so each would otherwise get a batch of its own.
        let sizes_for = async |paces: &[Pace]| {
            let call = async |(place, &pace)| {
                sleep(2 * SPACING * place).await;
                batcher.call_at(pace, ()).await.unwrap()
            };
            join_all((0..).zip(paces).map(call)).await
        };
        assert_eq!(sizes_for(&[Pace::Leisurely]).await, [1]);
        assert_eq!(sizes_for(&[Pace::Leisurely; ENOUGH]).await, [ENOUGH; ENOUGH]);
        assert_eq!(sizes_for(&[Pace::Leisurely, Pace::Hurried]).await, [2, 2]);
        assert_eq!(sizes_for(&[Pace::Hurried]).await, [1]);
        assert_eq!(sizes_for(&[Pace::Leisurely]).await, [1]);
    }
}
