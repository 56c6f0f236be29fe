//! `hiddenfleet check`: tries what a start would, and changes nothing.

use std::io::ErrorKind;
use std::sync::Arc;

use anyhow::Context;

use super::listening::listen;
use crate::admin::Staff;
use crate::app::TeamSettings;
use crate::config::{DatabaseConfig, ServeConfig, Switch, TrustedProxy};
use crate::db::Db;
use crate::db::migrations::{Schema, rehearse};
use crate::notices::webhook::Courier;
use crate::postgres::{self, Database};

const OFF: &str = "off";

type Line = (&'static str, String);

/// Says what is on and off, or fails as the start would. No line holds a secret.
pub async fn check(config: &ServeConfig) -> anyhow::Result<String> {
    config.check()?;
    let courier = Courier::new(&config.webhooks, Arc::default())?;
    let team = TeamSettings::read(config, courier.is_some())?;
    let metrics = config.metrics_listen.as_deref().map(|at| address(at, "--metrics-listen"));
    let webhooks = courier.map(|courier| {
        let types = team.subscription.webhook_types().iter().map(|&kind| <&str>::from(kind));
        format!("to {}: {}", courier.host(), Vec::from_iter(types).join(", "))
    });
    let names = config.forbidden_names.as_ref().map(|file| file.display().to_string());

    let mut lines = vec![
        ("Listens on", address(&config.listen, "--listen")?),
        ("Metrics", metrics.transpose()?.unwrap_or(OFF.into())),
    ];
    lines.extend(database(&config.database).await?);
    lines.extend([
        ("Admin key", switch(config.admin_key.is_some())),
        ("Web client", switch(config.web_client == Switch::On)),
        ("Push", list(&team.push.names(), OFF)),
        ("Webhooks", webhooks.unwrap_or(OFF.into())),
        ("Providers", list(&team.providers.names(), OFF)),
        ("Forbidden names", names.unwrap_or(OFF.into())),
        ("Rate limits", switch(config.rate_limit == Switch::On)),
        ("Trusted proxies", proxies(&config.trusted_proxies)),
        ("CORS origins", list(&config.cors_origins, "any")),
    ]);
    let lines: String =
        lines.iter().map(|(what, state)| format!("\n  {what:16} {state}")).collect();
    Ok(format!("HiddenFleet {} can start{lines}", env!("CARGO_PKG_VERSION")))
}

/// A port that is busy is no fault, since the instance that a deployment replaces may still have it.
fn address(address: &str, flag: &str) -> anyhow::Result<String> {
    let is_busy = |error: &std::io::Error| error.kind() == ErrorKind::AddrInUse;
    match listen(address, flag) {
        Ok(listener) => Ok(listener.local_addr()?.to_string()),
        Err(error) if error.downcast_ref().is_some_and(is_busy) => {
            Ok(format!("{}, which is in use now", address.trim()))
        }
        Err(error) => Err(error),
    }
}

async fn database(config: &DatabaseConfig) -> anyhow::Result<Vec<Line>> {
    let Some(database) = Database::if_running(config).await? else {
        return Ok(vec![("Database", postgres::describe_private(&config.private)?)]);
    };
    let schema = rehearse(database.direct()).await;
    let schema = schema.with_context(|| format!("cannot use {database}"))?;
    let mut lines = vec![("Database", database.to_string()), ("Schema", schema.to_string())];
    if schema == Schema::Current {
        let db = Db::open(&database.address, 1, !database.is_behind_pooler()).await?;
        let staff = Vec::from_iter(Staff::all(&db).await?.into_iter().map(|staff| staff.name));
        lines.push(("Staff", list(&staff, "nobody")));
    }
    Ok(lines)
}

fn proxies(trusted: &[TrustedProxy]) -> String {
    let name = |proxy: &TrustedProxy| match proxy {
        TrustedProxy::None => "none".to_owned(),
        TrustedProxy::In(network) => network.to_string(),
    };
    list(&Vec::from_iter(trusted.iter().map(name)), "loopback and the private networks")
}

fn switch(is_on: bool) -> String {
    if is_on { "on" } else { OFF }.to_owned()
}

fn list(items: &[impl std::borrow::Borrow<str>], if_empty: &str) -> String {
    if items.is_empty() { if_empty.to_owned() } else { items.join(", ") }
}
