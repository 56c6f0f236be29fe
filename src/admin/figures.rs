//! Daily figures. Each event adds a row to `pending_counts`, and a job adds those rows up.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::sql_types::{BigInt, Date, Text};
use diesel_async::RunQueryDsl;

use super::Backend;
use crate::db::{Db, DbClock, DbError, Sql};

/// By day and by the name that the migration gives each count.
pub struct Counts(HashMap<(NaiveDate, String), i64>);

impl Counts {
    pub fn of(&self, day: NaiveDate, what: &str) -> i64 {
        self.0.get(&(day, what.to_owned())).copied().unwrap_or(0)
    }
}

impl Backend<'_> {
    pub async fn today(self) -> Result<NaiveDate, DbError> {
        Ok(self.db.run(async |conn| DbClock::read(conn).await).await?.now().date_naive())
    }

    /// Both days are included, and so is what has not been added up yet.
    pub async fn counts(self, from: NaiveDate, to: NaiveDate) -> Result<Counts, DbError> {
        let query = Sql::new(
            "SELECT day, what, sum(count)
            FROM (SELECT day, what, count FROM daily_counts UNION ALL SELECT day, what, 1 FROM pending_counts) counts
            WHERE day BETWEEN ",
        )
        .value::<Date, _>(from)
        .text(" AND ")
        .value::<Date, _>(to)
        .text(" GROUP BY 1, 2")
        .giving::<((Date, Text), BigInt)>();
        let counts: Vec<_> = self.db.run(async |conn| query.load(conn).await).await?;
        Ok(Counts(counts.into_iter().collect()))
    }
}

/// Any number of instances may do it at once.
pub async fn add_up_counts(db: &Db) -> Result<(), DbError> {
    const BATCH: i64 = 10_000;
    loop {
        let add = Sql::new(
            "WITH taken AS (
                DELETE FROM pending_counts
                WHERE ctid = ANY (ARRAY (SELECT ctid FROM pending_counts LIMIT ",
        )
        .value::<BigInt, _>(BATCH)
        .text(
            " FOR UPDATE SKIP LOCKED)) RETURNING day, what
            ), added AS (
                INSERT INTO daily_counts SELECT day, what, count(*) FROM taken GROUP BY 1, 2 ORDER BY 1, 2
                ON CONFLICT (day, what) DO UPDATE SET count = daily_counts.count + excluded.count
            )
            SELECT count(*) FROM taken",
        );
        if db.run(async |conn| add.giving::<BigInt>().get_result::<i64>(conn).await).await? < BATCH
        {
            return Ok(());
        }
    }
}
