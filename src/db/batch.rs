//! Lets many callers share one statement. A batch is whatever arrived since the one before it
//! began, so a lone caller never waits.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::{DbError, PATIENCE, catch_panic};

/// A statement costs as much as a dozen of its rows, so under load they are spaced out.
const SPACING: Duration = Duration::from_millis(1);
const LARGEST_BATCH: usize = 256;
const BACKLOG: usize = 16 * LARGEST_BATCH;

type Request<In, Out> = (In, oneshot::Sender<Result<Out, DbError>>);

pub struct Batcher<In, Out>(mpsc::Sender<Request<In, Out>>);

impl<In: 'static, Out: 'static> Batcher<In, Out> {
    /// `work` gives one output for each input, in order. It runs on this thread, and to its end
    /// even if the callers hang up. If it panics, that batch alone fails.
    pub fn spawn(work: impl AsyncFn(Vec<In>) -> Result<Vec<Out>, DbError> + 'static) -> Self {
        let (sender, mut requests) = mpsc::channel::<Request<In, Out>>(BACKLOG);
        tokio::task::spawn_local(async move {
            let mut batch = Vec::new();
            while requests.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                let (inputs, callers): (Vec<_>, Vec<_>) =
                    batch.drain(..).filter(|(_, caller)| !caller.is_closed()).unzip();
                let (is_busy, started) = (callers.len() > 1, Instant::now());
                // A caller who has gone needs no answer.
                match catch_panic(work(inputs)).await.flatten() {
                    Ok(outputs) => callers
                        .into_iter()
                        .zip(outputs)
                        .for_each(|(caller, output)| drop(caller.send(Ok(output)))),
                    Err(error) => {
                        callers.into_iter().for_each(|caller| drop(caller.send(Err(error.clone()))))
                    }
                }
                if is_busy {
                    tokio::time::sleep_until(started + SPACING).await;
                }
            }
        });
        Self(sender)
    }

    pub async fn call(&self, input: In) -> Result<Out, DbError> {
        let (caller, answer) = oneshot::channel();
        self.0.try_send((input, caller)).map_err(|_| DbError::overloaded())?;
        let answer = tokio::time::timeout(PATIENCE, answer).await;
        answer.ok().and_then(Result::ok).unwrap_or_else(|| Err(DbError::timed_out()))
    }
}

#[cfg(test)]
mod tests {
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
}
