//! Limits the guesses at one account's password, however many addresses they come from.

use actix_web::HttpRequest;

use super::edge::limits::{Limits, Rate};
use super::problem::Problem;
use super::shared::shared;
use crate::accounts::PlayerRef;
use crate::app::App;
use crate::ids::PlayerId;

/// Call it before a password is checked. A try counts against the account unless it comes from an
/// address that the account has signed in from. A name that nobody has is counted alike, so the limit
/// does not tell which names exist.
pub async fn count_guess(request: &HttpRequest, account: &PlayerRef) -> Result<(), Problem> {
    let (app, limits) = (shared::<App>(request)?, shared::<Limits>(request)?);
    let address = limits.address(request);
    if !limits.are_on() {
        return Ok(());
    }
    match (app.accounts.has_used(account, address).await?, account) {
        (Some((_, true)), _) => Ok(()),
        (Some((id, false)), _) | (None, &PlayerRef::Id(id)) => {
            limits.count_client(Rate::Guesses, id, address)
        }
        (None, PlayerRef::Name(name)) => limits.count_client(Rate::Guesses, name.key(), address),
    }
}

/// Call it once the request has proved that it comes from the account's owner.
pub async fn remember_address(request: &HttpRequest, player: PlayerId) -> Result<(), Problem> {
    let (app, limits) = (shared::<App>(request)?, shared::<Limits>(request)?);
    if limits.are_on()
        && let Err(error) = app.accounts.remember_address(player, limits.address(request)).await
    {
        // The request has taken effect, and its answer can hold a code that is given only once.
        tracing::warn!(%error, %player, "a player's address could not be remembered");
    }
    Ok(())
}
