//! `?from=` and `?to=`, the days that figures are asked for.

use chrono::{Datelike, Days, NaiveDate};

use super::prelude::*;
use crate::admin::{Backend, Counts};

const USUAL_DAYS: u64 = 30;
const MOST_DAYS: i64 = 366;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DaysQuery {
    /// The first day, in UTC; by default the one that makes 30 days.
    #[param(format = Date, example = "2026-01-01")]
    pub from: Option<String>,
    /// The last day, in UTC; today by default.
    #[param(format = Date, example = "2026-01-31")]
    pub to: Option<String>,
}

impl DaysQuery {
    /// Every day of the range, oldest first, and what was counted on them.
    pub async fn counts(self, backend: Backend<'_>) -> Answer<(Vec<NaiveDate>, Counts)> {
        let to = match self.to {
            Some(typed) => day(&typed, "to")?,
            None => backend.today().await?,
        };
        let from =
            self.from.map_or(Ok(to - Days::new(USUAL_DAYS - 1)), |typed| day(&typed, "from"))?;
        if !(0..MOST_DAYS).contains(&(to - from).num_days()) {
            let detail = Text::new(
                format!("From `from` to `to` there are 1 to {MOST_DAYS} days."),
                format!("De `from` a `to` hay de 1 a {MOST_DAYS} días."),
            );
            return Err(Problem::invalid("from", detail));
        }
        let days = from.iter_days().take_while(|&day| day <= to).collect();
        Ok((days, backend.counts(from, to).await?))
    }
}

fn day(typed: &str, field: &str) -> Answer<NaiveDate> {
    let day =
        typed.trim().parse().ok().filter(|day: &NaiveDate| (1970..=9999).contains(&day.year()));
    day.ok_or_else(|| {
        let detail = Text::new(
            format!("`{field}` is a date from 1970 on, such as 2026-01-31."),
            format!("`{field}` es una fecha de 1970 en adelante, como 2026-01-31."),
        );
        Problem::invalid(field, detail)
    })
}
