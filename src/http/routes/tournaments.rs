//! Reading tournaments. The team's routes answer with the same lists.

use super::players::Around;
use super::prelude::*;
use crate::http::input::within;
use crate::http::paging::{PageQuery, list_of};
use crate::ids::TournamentId;
use crate::play::InviteCode;
use crate::tournaments::{self, Listing, Viewer};
use crate::wire::{Tournament, TournamentPairing, TournamentStanding, TournamentStatus};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_tournaments)
        .service(get_tournament)
        .service(list_standings)
        .service(list_pairings);
}

#[derive(Deserialize, IntoParams)]
pub struct TournamentPath {
    /// The tournament's id.
    #[param(value_type = Uuid)]
    pub id: TournamentId,
}

list_of! {
    /// A page of tournaments.
    TournamentList, Tournament
}

list_of! {
    /// A page of a tournament's standings.
    StandingList, TournamentStanding
}

list_of! {
    /// A page of a tournament's pairings.
    PairingList, TournamentPairing
}

/// A code that cannot be read opens nothing. Trying codes is limited, as for a game's invite.
pub fn viewer(
    caller: Caller,
    typed: Option<&str>,
    limits: &Limits,
    request: &HttpRequest,
) -> Answer<Viewer> {
    let Some(typed) = typed else { return Ok(Viewer::Player(caller.id(), None)) };
    limits.count_address(Rate::InviteCodes, request)?;
    Ok(Viewer::Player(caller.id(), Some(InviteCode::new(typed).ok_or(Code::NotFound)?)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct CodeQuery {
    /// Opens a private tournament to someone who has not entered it.
    invite_code: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TournamentsQuery {
    status: Option<TournamentStatus>,
    /// Only those that the caller has entered.
    entered: Option<bool>,
    /// Only the private tournament that has this code, for one that was typed. An empty one finds nothing.
    #[serde(default, deserialize_with = "crate::wire::lenient::even_if_zero")]
    invite_code: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List tournaments
///
/// The public ones, and the private ones that the caller has made or entered. The one that was made last is first.
#[utoipa::path(tag = "tournaments", params(TournamentsQuery, PageQuery), responses((status = 200, description = "A page.", body = TournamentList)),
    extensions(("x-errors" = json!([Code::NotFound]))))]
#[get("/v1/tournaments")]
async fn list_tournaments(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    Input { query, .. }: Input<Nothing, TournamentsQuery>,
) -> Answer<Json<TournamentList>> {
    let viewer = viewer(caller, query.invite_code.as_deref(), &limits, &request)?;
    let listing = Listing { status: query.status, entered: query.entered == Some(true) };
    tournament_list(&app, &viewer, listing, PageQuery { cursor: query.cursor, limit: query.limit })
        .await
}

pub async fn tournament_list(
    app: &App,
    viewer: &Viewer,
    listing: Listing,
    paging: PageQuery,
) -> Answer<Json<TournamentList>> {
    let page =
        tournaments::list(&app.db, viewer, listing, paging.after()?, paging.limit()?).await?;
    Ok(Json(TournamentList::new(page, |tournament| tournament)))
}

/// Get a tournament
#[utoipa::path(tag = "tournaments", params(TournamentPath, CodeQuery), responses((status = 200, description = "The tournament.", body = Tournament)))]
#[get("/v1/tournaments/{id}")]
async fn get_tournament(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    path: Path<TournamentPath>,
    Input { query, .. }: Input<Nothing, CodeQuery>,
) -> Answer<Json<Tournament>> {
    let viewer = viewer(caller, query.invite_code.as_deref(), &limits, &request)?;
    Ok(Json(tournaments::get(&app.db, &viewer, path.id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct StandingsQuery {
    /// `me` centres the first page on the caller, or gives the top if they have not entered.
    #[param(value_type = Option<String>, example = "me")]
    around: Option<Around>,
    #[param(ignore)]
    invite_code: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List a tournament's standings
///
/// By score, in a Swiss then by the opponents' scores, and then by seed. Before the start it lists the
/// entrants. A result shows within a second of its game's end.
#[utoipa::path(tag = "tournaments", params(TournamentPath, StandingsQuery, CodeQuery, PageQuery), responses((status = 200, description = "A page.", body = StandingList)))]
#[get("/v1/tournaments/{id}/standings")]
async fn list_standings(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    path: Path<TournamentPath>,
    Input { query, .. }: Input<Nothing, StandingsQuery>,
) -> Answer<Json<StandingList>> {
    let viewer = viewer(caller, query.invite_code.as_deref(), &limits, &request)?;
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    standing_list(&app, &viewer, path.id, query.around.is_some(), paging).await
}

pub async fn standing_list(
    app: &App,
    viewer: &Viewer,
    id: TournamentId,
    around_viewer: bool,
    paging: PageQuery,
) -> Answer<Json<StandingList>> {
    let page = tournaments::standings_page(
        &app.db,
        viewer,
        id,
        (paging.after()?, around_viewer),
        paging.limit()?,
    )
    .await?;
    Ok(Json(StandingList::new(page, |standing| standing)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PairingsQuery {
    /// Only those of this round.
    #[param(minimum = 1)]
    round: Option<i32>,
    #[param(ignore)]
    invite_code: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// List a tournament's pairings
///
/// In the order of rounds and places. An arena's are all of round 1, in the order in which they began.
#[utoipa::path(tag = "tournaments", params(TournamentPath, PairingsQuery, CodeQuery, PageQuery), responses((status = 200, description = "A page.", body = PairingList)))]
#[get("/v1/tournaments/{id}/pairings")]
async fn list_pairings(
    app: Data<App>,
    limits: Data<Limits>,
    caller: Caller,
    request: HttpRequest,
    path: Path<TournamentPath>,
    Input { query, .. }: Input<Nothing, PairingsQuery>,
) -> Answer<Json<PairingList>> {
    let viewer = viewer(caller, query.invite_code.as_deref(), &limits, &request)?;
    pairing_list(&app, &viewer, path.id, query).await
}

pub async fn pairing_list(
    app: &App,
    viewer: &Viewer,
    id: TournamentId,
    query: PairingsQuery,
) -> Answer<Json<PairingList>> {
    let round = query.round.map(|round| within(round, 1..=i32::MAX, "round")).transpose()?;
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let page = tournaments::pairings_page(
        (&app.db, &app.spectating),
        viewer,
        id,
        round,
        paging.after()?,
        paging.limit()?,
    );
    Ok(Json(PairingList::new(page.await?, |pairing| pairing)))
}
