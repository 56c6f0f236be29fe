//! The program.

/// A shot makes hundreds of small allocations, and many are freed by another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    hiddenfleet::run_command_line()
}
