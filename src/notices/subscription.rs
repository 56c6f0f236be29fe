//! Which webhooks and pushes are wanted, and when.

use anyhow::Context;
use strum::IntoEnumIterator;

use crate::accounts::PushService;
use crate::wire::WebhookType;

/// By default it wants none.
#[derive(Clone, Default)]
pub struct Subscription {
    pub(super) types: Vec<WebhookType>,
    turn_delay_seconds: u16,
    pub(super) push_services: Vec<PushService>,
    push_delay_seconds: u16,
}

impl Subscription {
    /// With no names, it wants the webhooks that tell a player of a game.
    pub fn new(names: &[String], turn_delay_seconds: u16) -> anyhow::Result<Self> {
        let read = |name: &str| {
            name.parse().ok().with_context(|| {
                let choices: Vec<&str> = WebhookType::iter().map(Into::into).collect();
                format!("--webhook-events has {name:?}, which is none of {}", choices.join(", "))
            })
        };
        let names = names.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        let mut types: Vec<WebhookType> = names.map(read).collect::<Result<_, _>>()?;
        if types.is_empty() {
            types.extend(WebhookType::iter().filter(|kind| kind.is_sent_by_default()));
        }
        Ok(Self { types, turn_delay_seconds, ..Self::default() })
    }

    pub fn with_pushes(self, push_services: Vec<PushService>, push_delay_seconds: u16) -> Self {
        Self { push_services, push_delay_seconds, ..self }
    }

    /// `None` if no push is wanted.
    pub fn push_delay_seconds(&self) -> Option<u16> {
        (!self.push_services.is_empty()).then_some(self.push_delay_seconds)
    }

    pub fn webhook_types(&self) -> &[WebhookType] {
        &self.types
    }

    pub fn has(&self, kind: WebhookType) -> bool {
        self.types.contains(&kind)
    }

    pub fn seconds_held(&self, kind: WebhookType) -> u16 {
        if kind == WebhookType::YourTurn { self.turn_delay_seconds } else { 0 }
    }
}
