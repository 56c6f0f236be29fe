//! A player as the team sees them.

use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::Player;
use crate::ids::PlayerId;
use crate::time::{Time, whole_seconds};

/// A player as the team sees them.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct AdminPlayer {
    #[schema(value_type = Uuid)]
    id: PlayerId,
    #[schema(example = "Ana")]
    username: String,
    #[schema(example = "Ana María ⚓")]
    display_name: Option<String>,
    #[schema(example = "octopus-3")]
    avatar: Option<String>,
    /// The team's own id for the player.
    #[schema(example = "user-1042")]
    external_id: Option<String>,
    guest: bool,
    suspended: bool,
    /// When the suspension ends by itself.
    #[schema(value_type = Option<String>, format = DateTime)]
    suspended_until: Option<Time>,
    has_password: bool,
    #[schema(value_type = String, format = DateTime, example = "2026-01-31T09:00:00Z")]
    created_at: Time,
}

impl From<Player> for AdminPlayer {
    fn from(player: Player) -> Self {
        Self {
            id: player.id,
            username: player.username,
            display_name: player.display_name,
            avatar: player.avatar,
            external_id: player.external_id,
            guest: player.guest,
            suspended: player.suspended,
            suspended_until: player.suspended_until,
            has_password: player.has_password,
            created_at: whole_seconds(player.created_at),
        }
    }
}
