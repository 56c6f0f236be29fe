//! Runs work that burns CPU away from the HTTP workers, a bounded amount at a time.

use std::sync::Arc;

use tokio::sync::{Semaphore, oneshot};

#[derive(Debug, thiserror::Error)]
#[error("too much work is waiting")]
pub struct Overloaded;

pub struct Offload {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

impl Offload {
    /// Uses up to half of the cores, and lets `backlog` jobs for each of them wait.
    pub fn new(backlog: usize) -> Self {
        let threads =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            running: Arc::new(Semaphore::new(threads)),
            admitted: Semaphore::new(threads * (backlog + 1)),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Overloaded> {
        let _admitted = self.admitted.try_acquire().map_err(|_| Overloaded)?;
        let running = self.running.clone().acquire_owned().await.map_err(|_| Overloaded)?;
        let (result, awaited) = oneshot::channel();
        let job = move || {
            // Held by the job, which goes on even if its caller hangs up.
            let _running = running;
            // So that it yields to shots. Elsewhere this would slow the whole process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let _ = result.send(work());
        };
        std::thread::Builder::new().spawn(job).map_err(|_| Overloaded)?;
        awaited.await.map_err(|_| Overloaded)
    }
}
