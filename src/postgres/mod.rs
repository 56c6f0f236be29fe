//! Getting a PostgreSQL: the one that the configuration names or a private one, and its backups.

mod backup;
mod database;
mod fitness;
mod private;

#[cfg(fuzzing)]
pub use backup::next_statement;
pub use backup::{backup, is_standard_output, restore};
pub use database::Database;
pub use private::{PrivatePostgres, describe as describe_private};
