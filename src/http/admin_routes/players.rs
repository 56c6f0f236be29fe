//! Finding a player, and taking their data out.

use super::prelude::*;
use super::sessions::external_id;
use crate::db::page::Page;
use crate::games::Reader;
use crate::http::input::{bounded_text, sought_name, sought_player};
use crate::http::routes::export;
use crate::wire::{AdminPlayer, DataExport};

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_players).service(get_player).service(export_player);
}

list_of! {
    /// A page of players.
    AdminPlayerList, AdminPlayer
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PlayersQuery {
    /// Your own id for a player, exactly.
    external_id: Option<String>,
    /// A whole username, in any letter case.
    username: Option<String>,
    /// A username that its player gave up, or lost, in the last 30 days.
    former_username: Option<String>,
    /// A player's id, or the beginning of any word of a username or a display name, whatever the case and the accents.
    #[param(max_length = 128)]
    q: Option<String>,
    #[param(ignore)]
    cursor: Option<String>,
    #[param(ignore)]
    limit: Option<i64>,
}

/// Find players
///
/// By one of the four filters; with none, all players, newest first. Suspended players are found too.
#[utoipa::path(tag = "players", params(PlayersQuery, PageQuery),
    responses((status = 200, description = "A page.", body = AdminPlayerList)))]
#[get("/admin/v1/players")]
async fn list_players(
    _: Team,
    app: Data<App>,
    Input { query, .. }: Input<Nothing, PlayersQuery>,
) -> Answer<Json<AdminPlayerList>> {
    let paging = PageQuery { cursor: query.cursor, limit: query.limit };
    let (accounts, limit) = (&app.accounts, paging.limit()?);
    let one = |found: Option<_>| {
        AdminPlayerList::new(
            Page { items: Vec::from_iter(found), next: None::<()> },
            AdminPlayer::from,
        )
    };
    Ok(Json(match [query.external_id, query.username, query.former_username, query.q] {
        [Some(id), None, None, None] => one(accounts.with_external_id(&external_id(&id)?).await?),
        [None, Some(name), None, None] => {
            one(accounts.find(sought_player(&name, "username")?.as_ref()).await?)
        }
        [None, None, Some(name), None] => {
            one(accounts.formerly_called(sought_name(&name, "former_username")?.as_ref()).await?)
        }
        [None, None, None, Some(beginning)] => {
            let beginning = bounded_text(&beginning, 0..=128, "q")?;
            AdminPlayerList::new(
                accounts.search(&beginning, paging.after()?, limit).await?,
                Into::into,
            )
        }
        [None, None, None, None] => {
            AdminPlayerList::new(accounts.newest(paging.after()?, limit).await?, Into::into)
        }
        [_, _, former, beginning] => {
            let detail = Text::new(
                "Send only one of `external_id`, `username`, `former_username` and `q`.",
                "Envía solo uno de `external_id`, `username`, `former_username` y `q`.",
            );
            let last = beginning.map(|_| "q").or(former.map(|_| "former_username"));
            return Err(Problem::invalid(last.unwrap_or("username"), detail));
        }
    }))
}

/// Get a player
///
/// A suspended player is found, and a deleted one is not.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 200, description = "The player.", body = AdminPlayer)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[get("/admin/v1/players/{id}")]
async fn get_player(
    team: Team,
    app: Data<App>,
    path: Path<PlayerPath>,
    _: Input,
) -> Answer<Json<AdminPlayer>> {
    Ok(Json(app.backend(&team.actor).player(path.id).await?.into()))
}

/// Export a player's data
///
/// What `GET /v1/me/export` gives the player, but without their fleet in a game that is open.
#[utoipa::path(tag = "players", params(PlayerPath),
    responses((status = 200, description = "The data.", body = DataExport)),
    extensions(("x-errors" = json!([Code::UnknownPlayer]))))]
#[get("/admin/v1/players/{id}/export")]
async fn export_player(team: Team, app: Data<App>, path: Path<PlayerPath>, _: Input) -> Answer {
    export(&app, app.backend(&team.actor).begin_export(path.id).await?, Reader::TeamAbout(path.id))
        .await
}
