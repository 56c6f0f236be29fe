//! A player's link to an identity provider.

use serde::Serialize;
use utoipa::ToSchema;

use crate::accounts::Link;
use crate::time::{Time, whole_seconds};

/// A provider through which the player can sign in.
#[derive(Serialize, ToSchema)]
pub struct Identity {
    #[schema(example = "google")]
    provider: String,
    #[schema(value_type = String, format = DateTime, example = "2026-01-31T09:00:00Z")]
    linked_at: Time,
}

/// All that is kept of a link to a provider.
#[derive(Serialize, ToSchema)]
pub struct ExportedIdentity {
    provider: String,
    issuer: String,
    /// The provider's id for the person.
    subject: String,
    #[schema(value_type = String, format = DateTime)]
    linked_at: Time,
    /// When a new password or a reset made it stop signing the player in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    voided_at: Option<Time>,
}

impl From<Link> for Identity {
    fn from(Link { provider, linked_at, .. }: Link) -> Self {
        Self { provider, linked_at: whole_seconds(linked_at) }
    }
}

impl From<Link> for ExportedIdentity {
    fn from(Link { provider, issuer, subject, linked_at, voided_at }: Link) -> Self {
        let (linked_at, voided_at) = (whole_seconds(linked_at), voided_at.map(whole_seconds));
        Self { provider, issuer, subject, linked_at, voided_at }
    }
}
