//! The device of a session, which gets pushes and which webhooks list.

use diesel::prelude::*;
use diesel::sql_types::{Array, Text};
use diesel_async::RunQueryDsl;
use sha2::{Digest, Sha256};
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::db::schema::{players, sessions};
use crate::db::{Conn, DbError, Lock, Named, Sql, lock};
use crate::ids::PlayerId;

/// Of a player's devices, so many get pushes: those whose sessions were refreshed last.
pub const MOST_PUSHED_DEVICES: usize = 10;

/// A device that can be sent push notifications.
#[serde_with::skip_serializing_none]
#[derive(Clone, Queryable, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Device {
    /// Whatever the webhook's receiver needs to reach the device.
    #[schema(min_length = 1, max_length = 4096, example = "dGhlIGRldmljZQ")]
    pub push_token: String,
    /// A name of the app's choice, such as `ios`, `android` or `web`.
    #[schema(min_length = 1, max_length = 32, example = "ios")]
    pub platform: String,
    /// The language to notify in.
    #[schema(max_length = 35, example = "es-MX")]
    pub locale: Option<String>,
}

/// Each maker of a browser runs its own service for Web Push.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PushService {
    Fcm,
    Apns,
    ApnsSandbox,
    WebGoogle,
    WebMozilla,
    WebApple,
    WebMicrosoft,
    /// At an origin that the team allows.
    WebOther,
}

impl PushService {
    pub fn is_web(self) -> bool {
        !matches!(self, Self::Fcm | Self::Apns | Self::ApnsSandbox)
    }

    /// The API has one name for all of Web Push.
    pub fn public_name(self) -> &'static str {
        if self.is_web() { "web" } else { self.into() }
    }
}

/// A device with all that a push to it needs.
#[derive(Clone, Queryable)]
pub struct Registration {
    device: Device,
    #[diesel(deserialize_as = Named<PushService>)]
    pub service: PushService,
    /// Empty but for Web Push.
    pub keys: Vec<u8>,
    /// An app that has not asked for tournaments cannot list their games, so it is told of none.
    pub wants_tournaments: bool,
}

impl Registration {
    pub fn new(
        device: Device,
        service: PushService,
        keys: Vec<u8>,
        wants_tournaments: bool,
    ) -> Self {
        Self { device, service, keys, wants_tournaments }
    }

    pub fn token(&self) -> &str {
        &self.device.push_token
    }

    pub fn platform(&self) -> &str {
        &self.device.platform
    }

    pub fn locale(&self) -> Option<&str> {
        self.device.locale.as_deref()
    }

    /// As webhooks and the list of sessions show it. A browser's endpoint is never sent out.
    pub fn into_listed(self) -> Option<Device> {
        (!self.service.is_web()).then_some(self.device)
    }
}

/// An unknown name is a damaged row, and gets the API's default.
impl From<Named<PushService>> for PushService {
    fn from(service: Named<PushService>) -> Self {
        service.known().unwrap_or(Self::Fcm)
    }
}

#[diesel::dsl::auto_type]
pub(super) fn columns() -> _ {
    let device = (
        sessions::push_token.assume_not_null(),
        sessions::platform.assume_not_null(),
        sessions::locale,
    );
    (
        device,
        sessions::push_service.assume_not_null(),
        sessions::push_keys.assume_not_null(),
        sessions::push_tournaments,
    )
}

#[derive(Default, AsChangeset, Insertable)]
#[diesel(table_name = sessions, treat_none_as_null = true)]
pub(super) struct DeviceColumns {
    push_token: Option<String>,
    platform: Option<String>,
    locale: Option<String>,
    push_service: Option<Named<PushService>>,
    push_keys: Option<Vec<u8>>,
    push_tournaments: bool,
}

impl From<Option<Registration>> for DeviceColumns {
    fn from(registration: Option<Registration>) -> Self {
        registration.map_or_else(
            Self::default,
            |Registration { device, service, keys, wants_tournaments }| Self {
                push_token: Some(device.push_token),
                platform: Some(device.platform),
                locale: device.locale,
                push_service: Some(service.into()),
                push_keys: Some(keys),
                push_tournaments: wants_tournaments,
            },
        )
    }
}

/// Takes a token from whichever session has it. Until the transaction ends, no other can claim it.
pub(super) async fn claim_token(conn: &mut Conn, token: &str) -> Result<(), DbError> {
    let [a, b, c, d, ..]: [u8; 32] = Sha256::digest(token).into();
    lock(conn, Lock::PushToken, i32::from_be_bytes([a, b, c, d])).await?;
    Ok(forget_push_tokens(conn, &[token.to_owned()]).await.map(drop)?)
}

/// The most recently used first.
pub async fn pushed_devices(conn: &mut Conn, player: PlayerId) -> QueryResult<Vec<Registration>> {
    (sessions::table.filter(sessions::player_id.eq(player).and(sessions::push_token.is_not_null())))
        .order(sessions::refreshed_at.desc())
        .limit(MOST_PUSHED_DEVICES as i64)
        .select(columns())
        .load(conn)
        .await
}

/// Whom a push is for.
#[derive(Queryable)]
pub struct Addressee {
    pub player: PlayerId,
    pub device: Registration,
    muted: Option<Vec<String>>,
}

impl Addressee {
    pub fn has_muted(&self, kind: &str) -> bool {
        self.muted.iter().flatten().any(|muted| muted == kind)
    }
}

/// Each device of these players.
pub async fn addressees(mut conn: &Conn, ids: &[PlayerId]) -> QueryResult<Vec<Addressee>> {
    let muted = players::table.filter(players::id.eq(sessions::player_id)).select(players::muted);
    sessions::table
        .filter(sessions::player_id.eq_any(ids).and(sessions::push_token.is_not_null()))
        .order(sessions::id)
        .select((sessions::player_id, columns(), muted.single_value()))
        .load(&mut conn)
        .await
}

/// It waits for no lock. A token that it passes over is found dead again by the next push.
pub async fn forget_dead_tokens(conn: &mut Conn, tokens: &[String]) -> QueryResult<()> {
    let update = Sql::new(
        "UPDATE sessions SET (push_token, platform, locale, push_service, push_keys) = (NULL, NULL, NULL, NULL, NULL)
        WHERE id = ANY (ARRAY (SELECT id FROM sessions WHERE push_token = ANY (",
    );
    let update = update.value::<Array<Text>, _>(tokens).text(") FOR UPDATE SKIP LOCKED))");
    update.execute(conn).await.map(drop)
}

/// Gives the players who had one of these.
pub async fn forget_push_tokens(conn: &mut Conn, tokens: &[String]) -> QueryResult<Vec<PlayerId>> {
    let holders = diesel::update(sessions::table.filter(sessions::push_token.eq_any(tokens)));
    holders.set(DeviceColumns::default()).returning(sessions::player_id).load(conn).await
}
