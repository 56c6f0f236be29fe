//! The webhooks, the pushes and the signals that a transition causes.

use crate::feed::Signal;
use crate::notices::push::PushEntry;
use crate::notices::webhook::WebhookEntry;
use crate::notices::{Notices, Subscription};
use crate::play::{Effect, GameState, Meeting, Notice, Origin, Transition};
use crate::rules::Side;
use crate::wire::{GameEvent, PlayerWebhook, ResultWebhook, WebhookType};

pub fn caused_by(
    transition: &Transition,
    subscription: &Subscription,
) -> serde_json::Result<Notices> {
    let Transition { next: game, at, effects, .. } = transition;
    let mut notices = Notices::default();
    for effect in effects {
        let Effect::Notify(side, notice) = *effect else { continue };
        if subscription.has(notice.into()) {
            let view = game.view(side);
            let (player, opponent) = (view.you().id, view.opponent().map(|it| it.id));
            let entry =
                WebhookEntry::new(player, opponent, &PlayerWebhook::new(notice, *at, &view))?;
            notices.webhooks.push(entry.held_for(subscription.seconds_held(notice.into())));
        }
        let delay = subscription.push_delay_seconds();
        notices.pushes.extend(delay.and_then(|delay| push(transition, side, notice, delay)));
    }
    // Every game has a host, who is told of its end once.
    if subscription.has(WebhookType::Result)
        && effects.contains(&Effect::Notify(Side::Host, Notice::Finished))
    {
        let visitor = game.overview.meeting.visitor().map(|visitor| visitor.id);
        let webhook = ResultWebhook::new(game.clone().into_outside_view(), *at);
        notices.webhooks.push(WebhookEntry::new(game.overview.host.id, visitor, &webhook)?);
    }
    Ok(notices)
}

/// A push disturbs, so fewer are sent than webhooks. One that a player at the screen would not need
/// is held for `delay` seconds, in which they can act and so drop it.
fn push(transition: &Transition, side: Side, notice: Notice, delay: u16) -> Option<PushEntry> {
    let GameState { overview, battle, .. } = &transition.next;
    let player = overview.seated()[side].filter(|&player| Some(player) != transition.actor)?;
    let seconds_held = match (notice, &overview.meeting) {
        // Against a bot, these two come only when it steps in.
        (Notice::Joined | Notice::YourTurn, _) => delay,
        (_, Meeting::Bot(_) | Meeting::StandIn(_)) => return None,
        (Notice::Challenged, meeting) if meeting.origin() == Origin::Rematch => delay,
        // An offer that was never accepted is no loss, and its end would get past a muted challenge.
        (Notice::Cancelled, _) if side == Side::Visitor && !battle.is_joined() => return None,
        _ => 0,
    };
    let (kind, shot_count) = (notice.into(), battle.shots().len());
    Some(PushEntry { player, kind, subject: overview.id.0, shot_count, seconds_held })
}

/// In a round, a player's stream is warned too: the game does not change, and they may not be looking at it.
pub fn signals(Transition { next, effects, .. }: &Transition) -> impl Iterator<Item = Signal> {
    let game = &next.overview;
    effects.iter().filter_map(move |effect| {
        let Effect::Notify(side, Notice::DeadlineNear) = *effect else { return None };
        let warning = GameEvent::deadline_near(game.id, game.finish_by()?);
        Some(Signal::new(game.seated()[side]?, "deadline_near", &warning).about(game))
    })
}
