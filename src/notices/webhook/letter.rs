//! Adds to a player's webhook what is known only when it is sent: their devices and their badge.

use diesel::QueryResult;
use serde_json::{Value, json};

use super::attempt::Attempt;
use crate::accounts::{Registration, addressees};
use crate::db::Conn;
use crate::ids::PlayerId;
use crate::notices::Subscription;
use crate::notices::need::{FindNeeds, Need, badge};
use crate::wire::WebhookType;

pub enum Letter {
    Ready(Value),
    /// A call to move that was held back or is late, and whose game has moved on meanwhile.
    Overtaken,
    Damaged,
}

pub async fn write_letters(
    conn: &Conn,
    attempts: &[Attempt],
    subscription: &Subscription,
    find_needs: &impl FindNeeds,
) -> QueryResult<Vec<Letter>> {
    let payloads: Vec<Option<Value>> =
        attempts.iter().map(|attempt| serde_json::from_str(&attempt.payload).ok()).collect();
    let is_players =
        |payload: &Value| WebhookType::of(payload).is_none_or(WebhookType::is_for_a_player);
    let told = attempts
        .iter()
        .zip(&payloads)
        .filter(|(_, payload)| payload.as_ref().is_some_and(is_players));
    let players: Vec<PlayerId> = told.map(|(attempt, _)| attempt.player).collect();
    let (devices, needs) = match players[..] {
        [] => Default::default(),
        // The queries go out together, so they take one round trip.
        _ => tokio::try_join!(addressees(conn, &players), find_needs(conn, &players))?,
    };
    let letter =
        |(attempt @ Attempt { player, .. }, payload): (&Attempt, Option<Value>)| match payload? {
            payload if is_players(&payload) => {
                let devices = devices.iter().filter(|to| to.player == *player).map(|to| &to.device);
                let needs = needs.iter().filter(|need| need.player == *player);
                let needs = Vec::from_iter(needs);
                if is_overtaken(attempt, &payload, subscription, &needs) {
                    return Some(Letter::Overtaken);
                }
                for_player(payload, devices, needs)
            }
            payload => Some(Letter::Ready(payload)),
        };
    Ok(attempts.iter().zip(payloads).map(|each| letter(each).unwrap_or(Letter::Damaged)).collect())
}

/// One that goes out at once is sent even if the player was quicker, so a receiver that is up hears of every turn.
fn is_overtaken(
    attempt: &Attempt,
    payload: &Value,
    subscription: &Subscription,
    needs: &[&Need],
) -> bool {
    let Some(kind @ (WebhookType::YourTurn | WebhookType::DeadlineNear)) = WebhookType::of(payload)
    else {
        return false;
    };
    (attempt.is_late() || subscription.seconds_held(kind) > 0)
        && !needs.iter().any(|need| is_asked_by(need, &payload["data"]["game"]))
}

/// Whether it is still what a payload's `game` asked of the player.
fn is_asked_by(need: &Need, game: &Value) -> bool {
    game["id"] == json!(need.game)
        && game["action"] == json!(need.action)
        && game["shot_count"].as_i64().is_none_or(|count| need.held_at(count))
}

/// One badge serves all the listed devices, so it counts tournaments' games only if all can show them.
fn for_player<'a>(
    mut payload: Value,
    devices: impl Iterator<Item = &'a Registration>,
    needs: Vec<&Need>,
) -> Option<Letter> {
    let is_of_tournament = payload["data"]["game"]["tournament_id"].is_string();
    let (devices, want_tournaments): (Vec<_>, Vec<bool>) = devices
        .filter(|device| device.wants_tournaments || !is_of_tournament)
        .filter_map(|device| Some((device.clone().into_listed()?, device.wants_tournaments)))
        .unzip();
    let all_want = !devices.is_empty() && !want_tournaments.contains(&false);
    let badge = badge(needs, is_of_tournament || all_want);
    let data = payload.get_mut("data")?.as_object_mut()?;
    data.insert("devices".to_owned(), json!(devices));
    if let Some(player) = data.get_mut("player").and_then(Value::as_object_mut) {
        player.insert("badge".to_owned(), badge.into());
    }
    Some(Letter::Ready(payload))
}
