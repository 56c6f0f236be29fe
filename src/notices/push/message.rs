//! What a push says. It is made from a game's overview, which has no fleet and no shots.

use chrono::TimeDelta;
use serde_json::{Map, Value};
use uuid::Uuid;

use super::entry::Attempt;
use super::facts::Facts;
use super::texts::{Opponent, Sentence, Texts};
use crate::accounts::Addressee;
use crate::ids::{GameId, PlayerId};
use crate::notices::need::{Need, badge};
use crate::play::{Origin, Overview, Participant, Phase};
use crate::rules::{Action, Side};
use crate::time::Time;
use crate::wire::WebhookType;

/// For how long the end of a game, or a friend's request, is news.
const NEWS_LASTS: TimeDelta = TimeDelta::days(1);
const TEST_LASTS: TimeDelta = TimeDelta::minutes(5);
/// No service keeps a push for longer.
const LONGEST_LIFE: TimeDelta = TimeDelta::days(28);

pub struct Message {
    kind: &'static str,
    pub text: String,
    /// Pushes that share it replace each other.
    pub tag: Option<Uuid>,
    /// What it is about, by the names of its data.
    ids: Vec<(&'static str, Uuid)>,
    /// The number of games that need the player.
    pub badge: Option<usize>,
    /// For how long a service should keep it for a device that is offline. At least 1.
    pub seconds_to_live: i64,
}

impl Message {
    /// `None` if the player has muted it, the device's app could not open it, or it no longer holds.
    pub fn new(attempt: &Attempt, to: &Addressee, facts: &Facts, texts: &Texts) -> Option<Self> {
        let kind = attempt.kind.known().filter(|&kind| !to.has_muted(kind.into()))?;
        let needs = facts.needs.get(&to.player).map_or(&[][..], Vec::as_slice);
        let (field, sentence, other, life) = if kind == WebhookType::FriendRequested {
            let sender = facts.requests.get(&(to.player, PlayerId(attempt.subject)))?;
            ("player_id", Sentence::FriendRequested, named(Some(sender)), NEWS_LASTS)
        } else {
            let game = facts.games.get(&GameId(attempt.subject))?;
            let side = game.side_of(to.player).ok()?;
            let is_current =
                |need: &&Need| need.game == game.id && need.held_at(attempt.shot_count.into());
            let action = needs.iter().find(is_current).map(|need| need.action);
            let opponent =
                game.meeting.bot().map_or(named(game.players()[!side]), |_| Opponent::Bot);
            (
                "game_id",
                sentence(kind, game, side, action)?,
                opponent,
                time_to_live(game, attempt.taken_at)?,
            )
        };
        let tournament =
            facts.games.get(&GameId(attempt.subject)).and_then(|game| game.meeting.tournament());
        if tournament.is_some() && !to.device.wants_tournaments {
            return None;
        }
        Some(Self {
            kind: kind.into(),
            text: texts.write(sentence, other, to.device.locale()),
            tag: Some(attempt.subject),
            ids: [(field, attempt.subject)]
                .into_iter()
                .chain(tournament.map(|id| ("tournament_id", id.0)))
                .collect(),
            badge: Some(badge(needs, to.device.wants_tournaments)),
            seconds_to_live: life.num_seconds(),
        })
    }

    pub fn test(locale: Option<&str>, texts: &Texts) -> Self {
        Self {
            kind: "test",
            text: texts.write(Sentence::Test, Opponent::Gone, locale),
            tag: None,
            ids: Vec::new(),
            badge: None,
            seconds_to_live: TEST_LASTS.num_seconds(),
        }
    }

    /// What the app gets when the push is tapped. FCM takes no values but strings.
    pub fn data(&self) -> Map<String, Value> {
        let ids = self.ids.iter().map(|&(name, id)| (name.to_owned(), id.to_string().into()));
        [("type".to_owned(), self.kind.into())].into_iter().chain(ids).collect()
    }
}

fn named(player: Option<&Participant>) -> Opponent<'_> {
    match player.filter(|player| !player.deleted) {
        Some(player) => Opponent::Named(player.display_name.as_ref().unwrap_or(&player.username)),
        None => Opponent::Gone,
    }
}

/// `action` is what the game needs of the player, if no shot has been fired since the notice.
fn sentence(
    kind: WebhookType,
    game: &Overview,
    side: Side,
    action: Option<Action>,
) -> Option<Sentence> {
    let is_rematch = game.meeting.origin() == Origin::Rematch;
    Some(match (kind, action, game.phase) {
        (WebhookType::Challenged, Some(Action::Accept), _) if is_rematch => Sentence::Rematch,
        (WebhookType::Challenged, Some(Action::Accept), _) => Sentence::Challenged,
        (WebhookType::Joined, Some(Action::Place), _) => Sentence::Joined,
        (WebhookType::Joined, Some(Action::Shoot), _) if game.meeting.is_round() => {
            Sentence::YourTurn
        }
        (WebhookType::RoundStarted, Some(_), Phase::Open(clock)) if !clock.warned => {
            Sentence::RoundStarted
        }
        // After the warning, it would replace that on the device.
        (WebhookType::YourTurn, Some(Action::Shoot), Phase::Open(clock)) if !clock.warned => {
            Sentence::YourTurn
        }
        (WebhookType::DeadlineNear, Some(_), Phase::Open(clock)) if clock.warned => {
            Sentence::DeadlineNear
        }
        (WebhookType::Finished, _, Phase::Finished { outcome, .. }) if outcome.winner == side => {
            Sentence::Won
        }
        (WebhookType::Finished, ..) => Sentence::Lost,
        (WebhookType::Cancelled, ..) if game.meeting.visitor().is_none() => Sentence::NobodyJoined,
        (WebhookType::Cancelled, ..) => Sentence::Cancelled,
        _ => return None,
    })
}

/// After an outage, an open game's deadline lies in the past until the sweeper has extended it.
fn time_to_live(game: &Overview, now: Time) -> Option<TimeDelta> {
    let left = match game.deadline() {
        Some(deadline) => deadline - now,
        None => Some(game.updated_at + NEWS_LASTS - now).filter(|left| left.num_seconds() > 0)?,
    };
    Some(left.clamp(TimeDelta::seconds(1), LONGEST_LIFE))
}
