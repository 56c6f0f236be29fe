//! Whose key it is.

use super::prelude::*;

pub fn configure(config: &mut ServiceConfig) {
    config.service(get_key_holder);
}

/// The holder of a key.
#[serde_with::skip_serializing_none]
#[derive(Serialize, ToSchema)]
struct KeyHolder {
    /// The admin key has none.
    #[schema(example = "Ana")]
    name: Option<String>,
    /// `analyst`, `support` or `owner`, which is also the admin key's.
    #[schema(example = "support")]
    role: &'static str,
}

/// Get the caller
#[utoipa::path(tag = "oversight", responses((status = 200, description = "The key's holder.", body = KeyHolder)))]
#[get("/admin/v1/me")]
async fn get_key_holder(team: Team, _: Input) -> Json<KeyHolder> {
    Json(KeyHolder { name: team.actor.name().map(str::to_owned), role: team.actor.role().into() })
}
