//! Probes for a load balancer or an orchestrator.

use super::prelude::*;

pub fn configure(config: &mut ServiceConfig) {
    config.service(check_health).service(check_readiness);
}

/// The answer of a probe that passes.
#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// Check that the process is up
///
/// It does not touch the database.
#[utoipa::path(tag = "health", security(), responses((status = 200, description = "It is up.", body = Health)))]
#[get("/healthz")]
async fn check_health() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Check that games can be served
///
/// It fails while the database does not answer.
#[utoipa::path(tag = "health", security(),
    responses((status = 200, description = "They can.", body = Health)),
    extensions(("x-errors" = json!([Code::Unavailable]))))]
#[get("/readyz")]
async fn check_readiness(app: Data<App>) -> Answer<Json<Health>> {
    app.check_ready().await?;
    Ok(Json(Health { status: "ok" }))
}
