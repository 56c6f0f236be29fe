//! The team's people. Each has a key and a role. A key is looked up at each request, so one that is
//! removed stops working at once, on every instance.

use anyhow::{Context, ensure};
use diesel::prelude::*;
use diesel_async::RunQueryDsl;
use secrecy::SecretString;
use sha2::{Digest, Sha256};

use super::actor::Actor;
use super::audit::{Action, Entry};
use super::role::Role;
use crate::accounts::DisplayName;
use crate::db::schema::staff;
use crate::db::{Conn, Db, DbError, Named, Time};

/// So that people and scanners know a key when they see one, and other tokens cost no query.
const KEY_PREFIX: &str = "hfs_";

#[derive(Clone, Debug, Queryable, Selectable)]
#[diesel(table_name = staff)]
pub struct Staff {
    pub name: String,
    #[diesel(deserialize_as = Named<Role>)]
    pub role: Role,
    pub added_at: Time,
}

impl From<Staff> for Actor {
    fn from(Staff { name, role, .. }: Staff) -> Self {
        Self::Staff { name, role }
    }
}

impl Staff {
    pub async fn with_key(db: &Db, key: &str) -> Result<Option<Self>, DbError> {
        if !key.starts_with(KEY_PREFIX) {
            return Ok(None);
        }
        let holder = staff::table.filter(staff::key_hash.eq(hash(key))).select(Self::as_select());
        db.run(async |conn| holder.first(conn).await.optional()).await
    }

    /// By name.
    pub async fn all(db: &Db) -> Result<Vec<Self>, DbError> {
        let all = staff::table.order(staff::name_key).select(Self::as_select());
        db.run(async |conn| all.load(conn).await).await
    }

    pub async fn any(db: &Db) -> Result<bool, DbError> {
        let any = diesel::select(diesel::dsl::exists(staff::table.select(staff::name_key)));
        db.run(async |conn| any.get_result(conn).await).await
    }

    /// Gives the key, which is kept nowhere.
    pub async fn add(db: &Db, typed_name: &str, role: Role) -> anyhow::Result<SecretString> {
        let name = name(typed_name)?;
        let key = format!("{KEY_PREFIX}{}", hex::encode(rand::random::<[u8; 32]>()));
        let row = (
            staff::name_key.eq(name.key()),
            staff::name.eq(name.as_str()),
            staff::role.eq(Named::from(role)),
            staff::key_hash.eq(hash(&key)),
        );
        let add = async |conn: &mut Conn| -> QueryResult<bool> {
            let insert = diesel::insert_into(staff::table).values(row).on_conflict_do_nothing();
            let is_new = insert.execute(conn).await? == 1;
            if is_new {
                record(conn, Action::AddStaff, name.as_str()).await?;
            }
            Ok(is_new)
        };
        ensure!(
            db.transaction(add).await?,
            "{} is on the staff already; for another key or role, run `hiddenfleet staff remove` first",
            name.as_str()
        );
        Ok(key.into())
    }

    /// Gives the name as it was kept.
    pub async fn remove(db: &Db, typed_name: &str) -> anyhow::Result<String> {
        let name = name(typed_name)?;
        let remove = async |conn: &mut Conn| -> QueryResult<Option<String>> {
            let delete = diesel::delete(staff::table.find(name.key())).returning(staff::name);
            let removed: Option<String> = delete.get_result(conn).await.optional()?;
            if let Some(name) = &removed {
                record(conn, Action::RemoveStaff, name).await?;
            }
            Ok(removed)
        };
        (db.transaction(remove).await?).with_context(|| {
            format!("nobody on the staff is called {}; see `hiddenfleet staff list`", name.as_str())
        })
    }
}

fn name(typed: &str) -> anyhow::Result<DisplayName> {
    let name = DisplayName::new(typed).ok();
    name.context("a name is 1 to 32 visible characters, on one line")
}

fn hash(key: &str) -> Vec<u8> {
    Sha256::digest(key).to_vec()
}

async fn record(conn: &mut Conn, action: Action, name: &str) -> QueryResult<()> {
    Entry { staff: Some(name), ..Entry::of(action) }.record(conn, &Actor::CommandLine).await
}
