//! The role that each of the team's routes needs. It serves the check and the OpenAPI document alike.

use crate::admin::Role;

/// A route that is not named here is for owners alone.
pub fn least_role(method: &str, pattern: &str) -> Role {
    match (method, pattern.trim_start_matches("/admin/v1")) {
        ("GET", "/me" | "/today" | "/stats" | "/retention" | "/plot") => Role::Analyst,
        (
            "GET",
            "/players" | "/players/{id}" | "/players/{id}/games" | "/players/{id}/sessions",
        )
        | ("POST", "/players/{id}/rename" | "/players/{id}/test-push")
        | ("POST", "/players/{id}/suspend" | "/players/{id}/unsuspend")
        | ("GET", "/reports" | "/reports/{id}")
        | ("POST", "/reports/{id}/resolve")
        | ("GET", "/games" | "/games/{id}")
        | ("PUT", "/games/{id}/deadline")
        | ("GET" | "POST", "/tournaments")
        | (
            "GET",
            "/tournaments/{id}" | "/tournaments/{id}/standings" | "/tournaments/{id}/pairings",
        )
        | ("POST", "/tournaments/{id}/cancel")
        | ("GET", "/audit") => Role::Support,
        _ => Role::Owner,
    }
}
