//! Scheduling, following and cancelling tournaments.

use super::prelude::*;
use crate::http::input::{bounded_text, moment, within};
use crate::http::routes::KeyHeader;
use crate::http::routes::tournaments::{
    PairingList, PairingsQuery, StandingList, TournamentList, TournamentPath, pairing_list,
    standing_list, tournament_list,
};
use crate::http::tournament_terms::Shape;
use crate::tournaments::{self, Listing, MOST_PLAYERS, Terms, Viewer};
use crate::wire::{Tournament, TournamentFormat, TournamentRepeat, TournamentStatus};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(schedule_tournament)
        .service(cancel_tournament)
        .service(list_tournaments)
        .service(get_tournament)
        .service(list_standings)
        .service(list_pairings);
}

/// The terms of a public tournament.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Sunday Cup", "format": "knockout", "starts_at": "2027-01-31T18:00:00Z", "repeat": "weekly"}))]
struct TournamentRequest {
    #[schema(min_length = 1, max_length = 80)]
    name: String,
    format: TournamentFormat,
    /// At most 366 days ahead. Players can enter until then.
    #[schema(format = DateTime)]
    starts_at: String,
    /// The time for each round of a knockout or a Swiss; a day by default.
    #[schema(minimum = 5, maximum = 1209600)]
    round_seconds: Option<i32>,
    /// Of a Swiss. By default, the base-2 logarithm of the field, rounded up.
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<i32>,
    /// Of an arena; an hour by default.
    #[schema(minimum = 5, maximum = 1209600)]
    duration_seconds: Option<i32>,
    /// The `name` of one of `GET /v1/rule-sets`; `classic` by default. The players' apps must know it.
    rules: Option<String>,
    /// By default, the most.
    #[schema(minimum = 2, maximum = 10000)]
    max_players: Option<i32>,
    /// Keep guests out.
    accounts_only: Option<bool>,
    repeat: Option<TournamentRepeat>,
}

impl TournamentRequest {
    fn checked(self) -> Answer<Terms> {
        let Self { format, round_seconds, rounds, duration_seconds, .. } = self;
        Ok(Terms {
            name: Some(bounded_text(&self.name, 1..=80, "name")?),
            starts_at: Some(moment(&self.starts_at, "starts_at")?),
            max_players: within(
                self.max_players.unwrap_or(MOST_PLAYERS),
                2..=MOST_PLAYERS,
                "max_players",
            )?,
            accounts_only: self.accounts_only == Some(true),
            repeat_days: self.repeat.map(TournamentRepeat::days),
            ..Shape {
                format,
                rules: self.rules.as_deref(),
                round_seconds,
                rounds,
                duration_seconds,
            }
            .checked()?
        })
    }
}

/// Schedule a tournament
///
/// It is public, and runs by itself. With `repeat`, the next one is made when this one is due, at the
/// same time in UTC. Cancel the open one to end the series.
#[utoipa::path(tag = "tournaments", request_body = TournamentRequest, params(("Idempotency-Key" = Option<String>, Header, description = "Any text of the client's choice. The same key gives the same tournament.", min_length = 1, max_length = 255)),
    responses((status = 201, description = "The tournament.", body = Tournament)),
    extensions(("x-errors" = json!([Code::IdempotencyKeyReused]))))]
#[post("/admin/v1/tournaments")]
async fn schedule_tournament(
    team: Team,
    app: Data<App>,
    request: HttpRequest,
    Input { body, .. }: Input<TournamentRequest>,
) -> Answer {
    let terms = body.checked()?;
    let key = KeyHeader::of(&request, &terms.description())?.key;
    let id = app.backend(&team.actor).schedule(&terms, key.as_ref()).await?;
    Ok(HttpResponse::Created().json(tournaments::get(&app.db, &Viewer::Team, id).await?))
}

/// Cancel a tournament
///
/// Public or private. Nobody is paired any more, games under way are played to their ends, and it has no
/// winner. For one that has ended it changes nothing.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 200, description = "The tournament.", body = Tournament)))]
#[post("/admin/v1/tournaments/{id}/cancel")]
async fn cancel_tournament(
    team: Team,
    app: Data<App>,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer<Json<Tournament>> {
    app.backend(&team.actor).cancel_tournament(path.id).await?;
    Ok(Json(tournaments::get(&app.db, &Viewer::Team, path.id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TournamentsQuery {
    status: Option<TournamentStatus>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List the public tournaments
///
/// The one that was made last is first.
#[utoipa::path(tag = "tournaments", params(TournamentsQuery, PageQuery), responses((status = 200, description = "A page.", body = TournamentList)))]
#[get("/admin/v1/tournaments")]
async fn list_tournaments(
    _: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, TournamentsQuery>,
) -> Answer<Json<TournamentList>> {
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    tournament_list(&app, &Viewer::Team, Listing { status: query.status, entered: false }, paging)
        .await
}

/// Get a tournament
///
/// Public or private.
#[utoipa::path(tag = "tournaments", params(TournamentPath), responses((status = 200, description = "The tournament.", body = Tournament)))]
#[get("/admin/v1/tournaments/{id}")]
async fn get_tournament(
    _: Team,
    app: Data<App>,
    path: Path<TournamentPath>,
    _: Input,
) -> Answer<Json<Tournament>> {
    Ok(Json(tournaments::get(&app.db, &Viewer::Team, path.id).await?))
}

/// List a tournament's standings
#[utoipa::path(tag = "tournaments", params(TournamentPath, PageQuery), responses((status = 200, description = "A page.", body = StandingList)))]
#[get("/admin/v1/tournaments/{id}/standings")]
async fn list_standings(
    _: Team,
    app: Data<App>,
    path: Path<TournamentPath>,
    Input { query, .. }: Input<Nothing, PageQuery>,
) -> Answer<Json<StandingList>> {
    standing_list(&app, &Viewer::Team, path.id, false, query).await
}

/// List a tournament's pairings
///
/// For its games, list those whose `tag` is the tournament's id.
#[utoipa::path(tag = "tournaments", params(TournamentPath, PairingsQuery, PageQuery), responses((status = 200, description = "A page.", body = PairingList)))]
#[get("/admin/v1/tournaments/{id}/pairings")]
async fn list_pairings(
    _: Team,
    app: Data<App>,
    path: Path<TournamentPath>,
    Input { query, .. }: Input<Nothing, PairingsQuery>,
) -> Answer<Json<PairingList>> {
    pairing_list(&app, &Viewer::Team, path.id, query).await
}
