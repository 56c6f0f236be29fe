//! What a change tells each player by webhook.

use serde_json::{Value, json};

use super::save::Change;
use super::{GameView, Participant};
use crate::db::whole_seconds;
use crate::rules::{Action, Ending, Side, Status};
use crate::webhooks::Event;

impl Change {
    pub(super) fn notices(&self) -> impl Iterator<Item = Event> {
        Side::BOTH.into_iter().filter_map(|side| {
            let (kind, player) = (self.news_for(side)?, self.after.seated()[side]?);
            let game = self.after.clone().view_from(side);
            Some(Event { kind, player, time: self.after.now, data: describe(&game) })
        })
    }

    pub(super) fn news_for(&self, side: Side) -> Option<&'static str> {
        let was = self
            .before
            .as_ref()
            .map(|before| (before.game.status(), before.game.action(side), before.upkeep.warned));
        let (status, action) = (self.after.game.status(), self.after.game.action(side));
        let Some((old_status, old_action, was_warned)) = was else {
            return (action == Some(Action::Accept)).then_some("game.challenged");
        };
        match (status, action) {
            (Status::Finished, _) if old_status.is_open() => Some("game.finished"),
            (Status::Cancelled, _) if old_status.is_open() => Some("game.cancelled"),
            (Status::Placing, _) if old_status == Status::Waiting && side == Side::Host => {
                Some("game.joined")
            }
            (_, Some(Action::Shoot))
                if action != old_action && self.after.facts.bot().is_none() =>
            {
                Some("game.your_turn")
            }
            (_, Some(_)) if self.after.upkeep.warned && !was_warned => Some("game.deadline_near"),
            _ => None,
        }
    }
}

/// Enough to write a notification, under the names that the API uses.
fn describe(game: &GameView) -> Value {
    let GameView { facts, view, .. } = game;
    let name = |player: &Participant| json!({"id": player.id, "username": player.username});
    let outcome = match view.ending {
        Some(Ending::Won(won)) => Some(
            json!({"winner": if won.winner == view.side { "you" } else { "opponent" }, "reason": won.reason}),
        ),
        _ => None,
    };
    let mut summary = json!({
        "id": facts.id,
        "version": facts.version,
        "status": view.status,
        "your_turn": view.action == Some(Action::Shoot),
        "action": view.action,
        "origin": facts.origin,
        "deadline": facts.deadline.map(whole_seconds),
        "opponent": game.opponent().map(|opponent| json!({"player": name(opponent)})),
        "outcome": outcome,
        "cancel_reason": view.cancel_reason().map(<&str>::from),
        "rating_change": game.rating_change(),
    });
    if let Some(fields) = summary.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    json!({"player": name(game.you()), "game": summary})
}
