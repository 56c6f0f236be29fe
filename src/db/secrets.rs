//! Keys that are made once and shared by every instance.

use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use secrecy::SecretSlice;

use super::schema::secrets;
use super::{Db, DbError};

/// The key of this name; the first instance to ask makes it.
pub async fn kept_secret(db: &Db, name: &str) -> Result<SecretSlice<u8>, DbError> {
    let fresh = rand::random::<[u8; 32]>();
    db.run(async |conn| {
        diesel::insert_into(secrets::table)
            .values((secrets::name.eq(name), secrets::value.eq(fresh.as_slice())))
            .on_conflict_do_nothing()
            .execute(conn)
            .await?;
        let kept: Vec<u8> = secrets::table.find(name).select(secrets::value).first(conn).await?;
        QueryResult::Ok(kept.into())
    })
    .await
}
