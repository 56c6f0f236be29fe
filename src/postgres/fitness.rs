//! Checks that a PostgreSQL which we are given suits us, and that the URL leads to the right data.

use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, ensure};
use diesel::dsl::sql;
use diesel::sql_types::{Bool, Integer, Text};
use diesel_async::{RunQueryDsl, SimpleAsyncConnection};
use futures_util::StreamExt;

use crate::db::{Address, Conn, Sql, quoted};
use crate::waiting::Waiting;

/// A start waits this long only if the notification is lost.
const NOTIFICATION_PATIENCE: Duration = Duration::from_secs(5);

/// Makes the address use the URL's `schema`, unless that would hide existing data.
pub async fn enter_schema(address: &mut Address, direct: Option<&Address>) -> anyhow::Result<()> {
    let plainest = direct.unwrap_or(address);
    let Some(schema) = address.wanted_schema.clone().or(plainest.wanted_schema.clone()) else {
        return Ok(());
    };
    let _waiting = Waiting::on(format!("{plainest} to answer"));
    let mut conn = connect(plainest).await?;
    let default_schema = text_of(&mut conn, "coalesce(current_schema(), '')").await?;
    if schema == default_schema {
        return Ok(());
    }
    ensure!(
        !holds_our_tables(&mut conn, "").await?
            || holds_our_tables(&mut conn, &format!("{}.", quoted(&schema))).await?,
        "the URL has `schema={schema}`, but HiddenFleet's data is in the schema {default_schema}; \
         take `schema` out to use that data. For a second deployment, create the schema and put \
         options=-csearch_path%3D{schema} into the URL instead"
    );
    ensure!(
        direct.is_none() && !address.is_pooler && !loses_notifications(address, &mut conn).await,
        "`schema` cannot be set through a pooler; leave it out, create the schema, and run \
         ALTER ROLE … SET search_path = {}",
        quoted(&schema)
    );
    address.schema = Some(schema);
    Ok(())
}

/// A backup skips this check, since it is the way out of a database that does not suit.
pub async fn ensure_fit(address: &Address, direct: Option<&Address>) -> anyhow::Result<()> {
    let plainest = direct.unwrap_or(address);
    let _waiting = Waiting::on(format!("{plainest} to answer"));
    let mut conn = connect(plainest).await?;
    let encoding = text_of(&mut conn, "current_setting('server_encoding')").await?;
    ensure!(
        ["UTF8", "SQL_ASCII"].contains(&encoding.as_str()),
        "the encoding of {plainest} is {encoding}, which cannot hold every name; create a database \
         with ENCODING 'UTF8', and move any data there with `hiddenfleet backup` and `hiddenfleet restore`"
    );
    match direct {
        None => ensure!(
            !address.is_pooler && !loses_notifications(address, &mut conn).await,
            "{address} is behind a pooler in transaction mode, through which events would be seconds \
             late; set --direct-database-url (HIDDENFLEET_DIRECT_DATABASE_URL) to PostgreSQL itself"
        ),
        Some(direct) => ensure!(
            !loses_notifications(address, &mut conn).await,
            "--direct-database-url leads to {direct}, which gets no notifications from {address}; \
             it must name the same database, with no pooler"
        ),
    }
    Ok(())
}

async fn connect(address: &Address) -> anyhow::Result<Conn> {
    address.connect().await.with_context(|| format!("cannot connect to {address}"))
}

async fn text_of(conn: &mut Conn, expression: &str) -> diesel::QueryResult<String> {
    diesel::select(sql::<Text>(&format!("{expression}::text"))).get_result(conn).await
}

/// Looks for two names that no other program is likely to have both of.
async fn holds_our_tables(conn: &mut Conn, prefix: &str) -> diesel::QueryResult<bool> {
    let query = Sql::new("SELECT to_regclass(prefix || 'seats') IS NOT NULL AND to_regclass(prefix || 'idempotency_keys') IS NOT NULL FROM (SELECT ")
        .value::<Text, _>(prefix.to_owned())
        .text(" AS prefix) given");
    query.giving::<Bool>().get_result(conn).await
}

/// Whether a notification that is sent through `from` misses `listener`. It does if they are two databases,
/// or if the listener is behind a pooler in transaction mode. Few poolers say what they are, so this tries it.
async fn loses_notifications(from: &Address, listener: &mut Conn) -> bool {
    let probe = async {
        let mut speaker = from.connect().await?;
        let process = async |conn: &mut Conn| {
            diesel::select(sql::<Integer>("pg_backend_pid()")).get_result::<i32>(conn).await
        };
        if process(listener).await? == process(&mut speaker).await? {
            return anyhow::Ok(true);
        }
        listener.batch_execute("LISTEN hiddenfleet_probe").await?;
        speaker.batch_execute("NOTIFY hiddenfleet_probe").await?;
        let mut notifications = pin!(listener.notifications_stream());
        Ok(tokio::time::timeout(NOTIFICATION_PATIENCE, notifications.next()).await.is_err())
    };
    // An error proves nothing: a standby refuses `LISTEN`, and a role may have no connection to spare.
    probe.await.unwrap_or(false)
}
