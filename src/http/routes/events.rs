//! Live updates.

use super::prelude::*;
use crate::accounts::TICKET_SECONDS;
use crate::db::Time;
use crate::feed::Topic;
use crate::games::Known;
use crate::http::auth::stream_caller;
use crate::http::input::rule_sets;
use crate::http::streams::{GameEvents, PlayerEvents, Resume, Stream};
use crate::wire::lenient::{even_if_zero, whole_number};

pub fn configure(config: &mut ServiceConfig) {
    config.service(stream_game_events).service(stream_my_events).service(create_event_ticket);
}

/// For a browser's `EventSource`, which cannot set headers.
#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StreamQuery {
    /// In place of the `Authorization` header.
    ticket: Option<String>,
    /// In place of the `Last-Event-ID` header, which wins if both are given. So does `lastEventId`,
    /// which stream libraries add when they reconnect.
    #[serde(default, deserialize_with = "even_if_zero")]
    last_event_id: Option<String>,
    // Generators would give the two one name.
    #[serde(rename = "lastEventId", default, deserialize_with = "even_if_zero")]
    #[param(ignore)]
    librarys_last_event_id: Option<String>,
    // A game's own stream needs neither, and takes them so that an app can open both alike.
    #[param(ignore)]
    rules: Option<String>,
    #[param(ignore)]
    tournaments: Option<bool>,
}

impl StreamQuery {
    fn resume(&self, request: &HttpRequest) -> Option<Resume> {
        let header = request
            .headers()
            .get("last-event-id")
            .map(|id| ("Last-Event-ID", id.to_str().unwrap_or("?")));
        let parameters =
            [("lastEventId", &self.librarys_last_event_id), ("last_event_id", &self.last_event_id)];
        let parameters =
            parameters.into_iter().filter_map(|(name, id)| Some((name, id.as_deref()?)));
        let (field, id) =
            header.into_iter().chain(parameters).find(|(_, id)| !id.trim().is_empty())?;
        Some(Resume { field, id: whole_number(id).and_then(|id| id.try_into().ok()) })
    }
}

/// Opens event streams, and nothing else.
#[derive(Serialize, ToSchema)]
struct EventTicket {
    #[schema(example = "eyJ0eXAiOiJKV1QiLCJhbGciOiJIUzI1NiJ9.e30.c2lnbmF0dXJl")]
    ticket: String,
    /// Seconds for which it can be used, any number of times.
    #[schema(example = 3600)]
    expires_in: u32,
}

/// Follow a game
///
/// The events are `joined`, `ready`, `started`, `shot`, and at the end `finished` or `cancelled`;
/// later versions may add more. Each comes once, in order. The data of `shot` is a Shot, and that of
/// the others a GameEvent. When the deadline moves with no other event, `deadline` comes, with no id.
/// So does `reaction`, whose data is a Reaction, and in a game with `finish_by`, `deadline_near`. The stream closes after the last event, or when the session ends.
#[utoipa::path(tag = "events",
    params(GamePath, StreamQuery, ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event. Without it the stream starts from the game's beginning.")),
    responses(
        (status = 200, description = "Server-sent events.", body = String, content_type = "text/event-stream"),
        (status = 204, description = "The client has had the game's last event.")))]
#[get("/v1/games/{id}/events")]
async fn stream_game_events(
    app: Data<App>,
    path: Path<GamePath>,
    request: HttpRequest,
    Input { query, .. }: Input<Nothing, StreamQuery>,
) -> Answer {
    let (caller, slot) = stream_caller(&request, query.ticket.as_deref())?;
    let events = GameEvents::new(path.id, query.resume(&request));
    Stream::new(app, (caller, slot), Topic::Game(path.id), events).respond().await
}

/// Follow all the caller's games
///
/// Each change is the event `game`, whose data is a Game without `you.ships`. The stream opens with
/// one for each game that is open or that ended since `Last-Event-ID`. It may repeat itself or skip
/// to the newest state, so go by `version`. The events `friend`, with a FriendEvent, and `reaction`, with a
/// Reaction, have no id and are not sent again: read their lists after a reconnection. The same goes for
/// `deadline_near`, with a GameEvent, in a game that has `finish_by`. Later versions may add more.
#[utoipa::path(tag = "events",
    params(StreamQuery, ("rules" = Option<String>, Query, description = "`all`, or the names of rule sets with commas; `classic` by default.", example = "all"),
        ("tournaments" = Option<bool>, Query, description = "Also the games of tournaments."),
        ("Last-Event-ID" = Option<String>, Header, description = "Resume after this event.")),
    responses((status = 200, description = "Server-sent events.", body = String, content_type = "text/event-stream")))]
#[get("/v1/me/events")]
async fn stream_my_events(
    app: Data<App>,
    request: HttpRequest,
    Input { query, .. }: Input<Nothing, StreamQuery>,
) -> Answer {
    let (caller, slot) = stream_caller(&request, query.ticket.as_deref())?;
    let since = |resume: Resume| resume.read(|id| Time::from_timestamp_micros(id.try_into().ok()?));
    let known = Known {
        rules: rule_sets(query.rules.as_deref())?,
        tournaments: query.tournaments == Some(true),
    };
    let events = PlayerEvents::new(known, query.resume(&request).map(since).transpose()?);
    Stream::new(app, (caller, slot), Topic::Player(caller.id()), events).respond().await
}

/// Get a ticket for streams
///
/// A browser's `EventSource` cannot send a token, so it sends this as `?ticket=`.
#[utoipa::path(tag = "events", responses((status = 201, description = "A ticket.", body = EventTicket)))]
#[post("/v1/event-tickets")]
async fn create_event_ticket(app: Data<App>, caller: Caller, _: Input) -> Answer {
    Ok(HttpResponse::Created()
        .json(EventTicket { ticket: app.accounts.ticket(caller)?, expires_in: TICKET_SECONDS }))
}
