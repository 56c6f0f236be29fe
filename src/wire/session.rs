//! A player and their tokens.

use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::{self, ACCESS_TOKEN_SECONDS, Challengers, Device, Registration, Secured};
use crate::ids::{PlayerId, SessionId};
use crate::time::{Time, whole_seconds};

/// The caller.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Player {
    #[schema(value_type = Uuid)]
    id: PlayerId,
    #[schema(example = "Ana")]
    username: String,
    /// A guest has no password, so the refresh token is the only way back in.
    guest: bool,
    #[schema(example = "Ana María ⚓")]
    display_name: Option<String>,
    #[schema(example = "octopus-3")]
    avatar: Option<String>,
    challenges: Challengers,
    /// Friends do not see the player online, and nobody can watch their games.
    hidden: bool,
    /// Whether a change to the ways in needs `current_password`.
    has_password: bool,
}

/// A login on one device.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Session {
    player: Player,
    /// Send it as `Authorization: Bearer <access_token>`.
    #[schema(example = "eyJ0eXAiOiJKV1QiLCJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl")]
    access_token: String,
    /// Gets the next pair of tokens. Keep the newest.
    #[schema(example = "AZtXk2QqcAGJm0c1aV9kZQAAAAAAAAAAbWFj")]
    refresh_token: String,
    #[schema(example = "Bearer")]
    token_type: &'static str,
    /// Seconds for which the access token lasts.
    #[schema(example = 900)]
    expires_in: u32,
    /// After a recovery or a new password, the code that replaces the one that the player had. Show it
    /// to them: it is given only once.
    #[schema(example = "7GQ4M-2XK9D-B3TZ8-W5RHC")]
    recovery_code: Option<String>,
    /// After a recovery or a new password, the providers that no longer sign the player in until they
    /// are linked again.
    #[schema(example = json!(["google"]))]
    link_again: Option<Vec<String>>,
}

impl From<accounts::Player> for Player {
    fn from(player: accounts::Player) -> Self {
        let accounts::Player {
            id,
            username,
            guest,
            display_name,
            avatar,
            challenges,
            hidden,
            has_password,
            ..
        } = player;
        Self { id, username, guest, display_name, avatar, challenges, hidden, has_password }
    }
}

impl From<accounts::Session> for Session {
    fn from(
        accounts::Session { player, access_token, refresh_token, .. }: accounts::Session,
    ) -> Self {
        Self {
            player: player.into(),
            access_token,
            refresh_token,
            token_type: "Bearer",
            expires_in: ACCESS_TOKEN_SECONDS,
            recovery_code: None,
            link_again: None,
        }
    }
}

impl From<Secured> for Session {
    fn from(Secured { session, recovery_code, link_again }: Secured) -> Self {
        Self {
            recovery_code: recovery_code.map(|code| code.grouped()),
            link_again: Some(link_again).filter(|providers| !providers.is_empty()),
            ..session.into()
        }
    }
}

/// A live session.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct SessionInfo {
    #[schema(value_type = Uuid)]
    id: SessionId,
    /// Whether it is the caller's.
    current: bool,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    #[schema(value_type = String, format = DateTime)]
    refreshed_at: Time,
    device: Option<Device>,
    push: Option<PushTarget>,
}

/// Where a session's pushes go. For `web` there is no `device` beside it.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct PushTarget {
    /// `fcm`, `apns`, `apns_sandbox` or `web`.
    #[schema(example = "web")]
    service: &'static str,
    platform: String,
    locale: Option<String>,
    /// Present, and true, if the device is told of tournaments.
    tournaments: Option<bool>,
}

impl SessionInfo {
    pub fn new(
        accounts::SessionInfo { id, created_at, refreshed_at, device }: accounts::SessionInfo,
        current: Option<SessionId>,
    ) -> Self {
        Self {
            id,
            current: Some(id) == current,
            created_at: whole_seconds(created_at),
            refreshed_at: whole_seconds(refreshed_at),
            push: device.as_ref().map(|device| PushTarget {
                service: device.service.public_name(),
                platform: device.platform().to_owned(),
                locale: device.locale().map(str::to_owned),
                tournaments: device.wants_tournaments.then_some(true),
            }),
            device: device.and_then(Registration::into_listed),
        }
    }
}

/// A live session as the team sees it.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct AdminSession {
    #[schema(value_type = Uuid)]
    id: SessionId,
    #[schema(value_type = String, format = DateTime)]
    created_at: Time,
    /// An app in use refreshes every 15 minutes.
    #[schema(value_type = String, format = DateTime)]
    refreshed_at: Time,
    push: Option<PushTarget>,
}

impl From<accounts::SessionInfo> for AdminSession {
    fn from(session: accounts::SessionInfo) -> Self {
        let SessionInfo { id, created_at, refreshed_at, push, .. } =
            SessionInfo::new(session, None);
        Self { id, created_at, refreshed_at, push }
    }
}
