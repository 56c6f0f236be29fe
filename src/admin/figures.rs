//! Daily figures. Each event adds a row to `pending_counts`, and a job adds those rows up.

use std::collections::HashMap;

use chrono::{Days, NaiveDate};
use diesel::sql_types::{BigInt, Date, Integer, Nullable, Text};
use diesel_async::RunQueryDsl;

use super::Backend;
use crate::db::{Conn, Db, DbClock, DbError, Sql, Values};
use crate::notices::Deliveries;

pub struct Counts {
    /// By day and by the name that the migrations give each count.
    counts: HashMap<(NaiveDate, String), i64>,
    pub today: NaiveDate,
    /// In a database that is older than retention, the first day on which it was counted.
    retention_began: Option<NaiveDate>,
}

impl Counts {
    pub fn of(&self, day: NaiveDate, what: &str) -> i64 {
        self.counts.get(&(day, what.to_owned())).copied().unwrap_or(0)
    }

    /// How many of a day's new players were active 1, 7 or 30 days later. `None` if that is not known.
    pub fn back_after(&self, came: NaiveDate, days: u64) -> Option<i64> {
        let known = self.retention_began.unwrap_or(NaiveDate::MIN)..=self.today;
        known
            .contains(&(came + Days::new(days)))
            .then(|| self.of(came, &format!("back_on_day_{days}")))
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
        let days = Sql::new(
            "SELECT (now() AT TIME ZONE 'UTC')::date, min(day) FROM daily_counts WHERE what = 'retention_began'",
        );
        let read = async |conn: &mut Conn| -> diesel::QueryResult<_> {
            let counts: Vec<_> = query.load(conn).await?;
            let (today, retention_began) =
                days.giving::<(Date, Nullable<Date>)>().get_result(conn).await?;
            Ok(Counts { counts: counts.into_iter().collect(), today, retention_began })
        };
        self.db.run(read).await
    }
}

/// Deliveries are too many for a row each. Those that an instance has not saved when it stops are lost.
async fn save_deliveries(db: &Db, deliveries: &Deliveries) -> Result<(), DbError> {
    let counts = deliveries.take_unsaved();
    if counts.is_empty() {
        return Ok(());
    }
    let add = Sql::new("INSERT INTO daily_counts SELECT (now() AT TIME ZONE 'UTC')::date, what, count FROM ")
        .rows([
            Values::named::<Text, _>("what", counts.keys().copied()),
            Values::named::<Integer, _>("count", counts.values().copied()),
        ])
        .text(" new ORDER BY what ON CONFLICT (day, what) DO UPDATE SET count = daily_counts.count + excluded.count");
    db.run(async |conn| add.execute(conn).await.map(drop)).await
}

/// Any number of instances may do it at once.
pub async fn add_up_counts(db: &Db, deliveries: &Deliveries) -> Result<(), DbError> {
    const BATCH: i64 = 10_000;
    save_deliveries(db, deliveries).await?;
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
