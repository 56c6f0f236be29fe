//! Copies a backup's rows into empty tables. Nothing in the file is run as SQL.

use std::io::{BufRead, Cursor, Read};
use std::pin::pin;

use anyhow::{Context, anyhow, ensure};
use futures_util::SinkExt;
use tokio_postgres::Client;

const PIECE_BYTES: usize = 64 * 1024;

/// A line is one row, and the longest of ours has a few kilobytes.
const LONGEST_LINE: usize = 1 << 20;

/// `text` must hold these tables, in this order.
pub async fn load(client: &Client, tables: &[&str], text: &mut impl BufRead) -> anyhow::Result<()> {
    // The migrations have put the bots, the rule sets and a heartbeat in.
    client.batch_execute(&format!("TRUNCATE {}", tables.join(", "))).await?;
    for table in tables {
        let (found, columns) =
            next_statement(text)?.with_context(|| format!("it lacks the table {table}"))?;
        ensure!(found == *table, "it lacks the table {table}");
        let copy = format!("COPY {table} ({columns}) FROM STDIN");
        copy_rows(client, &copy, text)
            .await
            .map_err(without_detail)
            .with_context(|| format!("the table {table}"))?;
    }
    // Reading to the end checks the checksum.
    ensure!(next_statement(text)?.is_none(), "it holds a table that is not ours");
    Ok(())
}

/// The table and the columns of the next `COPY`. Other lines are passed over.
pub fn next_statement(text: &mut impl BufRead) -> anyhow::Result<Option<(String, String)>> {
    loop {
        let mut line = Vec::new();
        if read_line(text, &mut line)? == 0 {
            return Ok(None);
        }
        let line = str::from_utf8(&line).context("it is damaged")?.trim_end();
        let Some(copy) =
            line.strip_prefix("COPY ").and_then(|copy| copy.strip_suffix(") FROM stdin;"))
        else {
            continue;
        };
        let (name, columns) = copy.rsplit_once(" (").context("it is damaged")?;
        ensure!(
            columns.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_\", ".contains(&byte)),
            "it is damaged"
        );
        let table = name.rsplit('.').next().unwrap_or(name);
        return Ok(Some((table.to_owned(), columns.to_owned())));
    }
}

/// Adds the next line to `to`, and gives its length, which is 0 at the end.
fn read_line(text: &mut impl BufRead, to: &mut Vec<u8>) -> anyhow::Result<usize> {
    let length =
        text.take(LONGEST_LINE as u64 + 1).read_until(b'\n', to).context("it is damaged")?;
    ensure!(length <= LONGEST_LINE, "it is damaged: a line is over 1 MiB");
    Ok(length)
}

async fn copy_rows(client: &Client, copy: &str, text: &mut impl BufRead) -> anyhow::Result<()> {
    let mut sink = pin!(client.copy_in(copy).await?);
    let mut piece = Vec::new();
    loop {
        let start = piece.len();
        ensure!(read_line(text, &mut piece)? > 0, "it is cut short");
        if piece[start..] == *b"\\.\n" {
            piece.truncate(start);
            sink.send(Cursor::new(piece)).await?;
            return Ok(sink.finish().await.map(drop)?);
        }
        if piece.len() > PIECE_BYTES {
            sink.send(Cursor::new(std::mem::take(&mut piece))).await?;
        }
    }
}

/// PostgreSQL's detail and context can quote a row, fleets included.
fn without_detail(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref().and_then(tokio_postgres::Error::as_db_error) {
        Some(refusal) => anyhow!("{}", refusal.message()),
        None => error,
    }
}
