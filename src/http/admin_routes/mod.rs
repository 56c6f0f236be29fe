//! The routes of the team's API, declared as those in `routes` are. Every handler takes a `Team` first,
//! which checks the role that `roles` gives its route.

mod audit;
mod days;
mod figures;
mod games;
mod moderation;
mod players;
mod plots;
mod reports;
mod sessions;
mod staff;
mod today;
mod tournaments;

use utoipa_actix_web::service_config::ServiceConfig;

mod prelude {
    pub use crate::http::auth::Team;
    pub(super) use crate::http::paging::{PageQuery, list_of};
    pub use crate::http::routes::prelude::*;
    pub use crate::ids::PlayerId;

    /// A player, as the path names them.
    #[derive(Deserialize, IntoParams)]
    pub struct PlayerPath {
        /// The player's id.
        #[param(value_type = Uuid)]
        pub id: PlayerId,
    }
}

pub fn api(config: &mut ServiceConfig) {
    config
        .configure(sessions::configure)
        .configure(players::configure)
        .configure(moderation::configure)
        .configure(games::configure)
        .configure(tournaments::configure)
        .configure(reports::configure)
        .configure(today::configure)
        .configure(figures::configure)
        .configure(plots::configure)
        .configure(audit::configure)
        .configure(staff::configure);
}
