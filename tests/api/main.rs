//! The API, tested from outside: the real program on a real PostgreSQL, a database per test.

mod support;

mod accounts;
mod command_line;
mod crashes;
mod documents;
mod errors;
mod fetching_postgres;
mod fleets;
mod invites;
mod layers;
mod lists;
mod private_postgres;
mod races;
mod secrecy;
mod shots;
mod tls;
