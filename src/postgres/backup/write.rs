//! Copies our tables out of one snapshot.

use std::io::Write;
use std::pin::pin;

use anyhow::Context;
use futures_util::TryStreamExt;

use super::{HEADING, tables_of};
use crate::db::migrations::WITHOUT_TIME_LIMITS;
use crate::db::versions::{applied_versions, first_column};
use crate::postgres::Database;

/// So that the text reads back exactly, whatever either database's defaults are.
const FORMATS: &str =
    "SET LOCAL DateStyle = ISO; SET LOCAL TimeZone = UTC; SET LOCAL extra_float_digits = 3;
    SET LOCAL bytea_output = hex; SET LOCAL row_security = off";

pub async fn snapshot(database: &Database, out: &mut impl Write) -> anyhow::Result<()> {
    let client = database.direct().bare_client().await;
    let client = client.with_context(|| format!("cannot connect to {database}"))?;
    let begin = format!(
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; {WITHOUT_TIME_LIMITS}; {FORMATS}"
    );
    client.batch_execute(&begin).await?;
    let version =
        applied_versions(&client).await.with_context(|| format!("cannot use {database}"))?.pop();
    let version = version.with_context(|| {
        format!("{database} holds no HiddenFleet data; check --data-dir or DATABASE_URL")
    })?;
    writeln!(out, "{HEADING}{version}")?;

    for table in tables_of(&version) {
        let columns = format!(
            "SELECT quote_ident(attname) FROM pg_attribute
            WHERE attrelid = '{table}'::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
            ORDER BY attnum"
        );
        let columns = first_column(&client, &columns).await?.join(", ");
        writeln!(out, "COPY {table} ({columns}) FROM stdin;")?;
        let mut rows = pin!(client.copy_out(&format!("COPY {table} ({columns}) TO STDOUT")).await?);
        while let Some(row) = rows.try_next().await? {
            out.write_all(&row)?;
        }
        writeln!(out, r"\.")?;
    }
    Ok(())
}
