//! An enum in a text column, under the names that `strum` gives it.

use std::fmt::Debug;
use std::io::Write;
use std::str::FromStr;

use diesel::deserialize::{self, FromSql, FromSqlRow};
use diesel::expression::AsExpression;
use diesel::pg::{Pg, PgValue};
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::Text;

/// An unknown name is read without an error, and [`Named::known`] then gives `None`. So a damaged row
/// does not fail a statement that reads many rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsExpression, FromSqlRow)]
#[diesel(sql_type = Text)]
pub struct Named<T>(Option<T>);

impl<T> Named<T> {
    pub fn known(self) -> Option<T> {
        self.0
    }
}

impl<T> From<T> for Named<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T: FromStr> FromSql<Text, Pg> for Named<T> {
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        Ok(Self(str::from_utf8(value.as_bytes())?.parse().ok()))
    }
}

impl<T: Copy + Debug + Into<&'static str>> ToSql<Text, Pg> for Named<T> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
        let name: &str = self.0.ok_or("an unknown name cannot be written")?.into();
        out.write_all(name.as_bytes())?;
        Ok(IsNull::No)
    }
}
