//! The server's log.

use std::panic::PanicHookInfo;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// JSON lines on standard error. Other crates are kept to warnings, and those that write through
/// `log` are not heard at all: at lower levels they print requests and query parameters.
pub fn start(level: LevelFilter) -> anyhow::Result<()> {
    let targets =
        Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("hiddenfleet", level);
    let lines = tracing_subscriber::fmt::layer()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr);
    tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(lines).with(targets),
    )?;
    std::panic::set_hook(Box::new(log_panic));
    Ok(())
}

/// A message that was put together at run time is left out, since it can quote any value.
fn log_panic(panic: &PanicHookInfo<'_>) {
    let place = panic.location().map(ToString::to_string);
    tracing::error!(place, cause = panic.payload().downcast_ref::<&str>(), "a panic");
}
