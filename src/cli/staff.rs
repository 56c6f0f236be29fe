//! `hiddenfleet staff`.

use clap::{Args, Subcommand};
use secrecy::ExposeSecret;

use crate::admin::{Connected, Role, Staff};
use crate::config::DatabaseConfig;

#[derive(Subcommand)]
pub enum StaffCommand {
    /// Print a new key for a person. It is shown only this once
    Add {
        #[command(flatten)]
        person: Person,

        /// What the key may do
        #[arg(long, ignore_case = true)]
        role: Role,
    },
    /// Print each person's name, role and the day on which they were added
    List(DatabaseConfig),
    /// Void a person's key, at once and on every instance
    Remove(Person),
}

#[derive(Args)]
pub struct Person {
    /// The name that the audit shows
    name: String,

    #[command(flatten)]
    database: DatabaseConfig,
}

impl StaffCommand {
    pub fn database(&self) -> &DatabaseConfig {
        match self {
            Self::Add { person, .. } | Self::Remove(person) => &person.database,
            Self::List(database) => database,
        }
    }

    /// Gives the lines to print.
    pub async fn run(&self) -> anyhow::Result<Vec<String>> {
        let connected = Connected::to(self.database()).await?;
        let db = &connected.db;
        let line = |Staff { name, role, added_at }| {
            format!("{name}\t{}\t{}", <&str>::from(role), added_at.date_naive())
        };
        Ok(match self {
            Self::Add { person, role } => {
                vec![Staff::add(db, &person.name, *role).await?.expose_secret().to_owned()]
            }
            Self::List(_) => Staff::all(db).await?.into_iter().map(line).collect(),
            Self::Remove(person) => {
                vec![format!("The key of {} is void", Staff::remove(db, &person.name).await?)]
            }
        })
    }
}
