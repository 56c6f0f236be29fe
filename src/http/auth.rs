//! Who is calling.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpMessage, HttpRequest};

use super::codes::Code;
use super::edge::limits::{Holding, Limits, Rate, Slot};
use super::language::Text;
use super::problem::Problem;
use super::roles::least_role;
use super::shared::{bearer_token, shared};
use crate::accounts::{Caller, Purpose};
use crate::admin::Actor;
use crate::app::App;

impl FromRequest for Caller {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(caller(request))
    }
}

/// Proof that a request carries a key whose role allows its route.
pub struct Team {
    pub actor: Actor,
}

impl FromRequest for Team {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(team(request))
    }
}

fn team(request: &HttpRequest) -> Result<Team, Problem> {
    if let Some(actor) = request.extensions().get::<Actor>() {
        let needed =
            least_role(request.method().as_str(), &request.match_pattern().unwrap_or_default());
        if actor.role() < needed {
            let (held, needed): (&str, &str) = (actor.role().into(), needed.into());
            let detail = Text::new(
                format!("This needs the role `{needed}`, and the key has `{held}`."),
                format!("Esto requiere el rol `{needed}`, y la clave tiene `{held}`."),
            );
            return Err(Problem::new(Code::Forbidden, detail));
        }
        return Ok(Team { actor: actor.clone() });
    }
    shared::<Limits>(request)?.count_address(Rate::WrongKeys, request)?;
    let detail = Text::new("The key is missing or wrong.", "Falta la clave o no es correcta.");
    Err(Problem::new(Code::Unauthorized, detail))
}

fn caller(request: &HttpRequest) -> Result<Caller, Problem> {
    authenticate(request, bearer_token(request).ok_or(Code::Unauthorized)?, Purpose::Access)
}

/// The caller of a stream, with the place that it takes among their streams.
pub fn stream_caller(
    request: &HttpRequest,
    ticket: Option<&str>,
) -> Result<(Caller, Slot), Problem> {
    let caller = ticket
        .map_or_else(|| caller(request), |ticket| authenticate(request, ticket, Purpose::Ticket))?;
    Ok((caller, Slot::take(shared::<Limits>(request)?, Holding::Streams(caller.id()))?))
}

fn authenticate(request: &HttpRequest, token: &str, purpose: Purpose) -> Result<Caller, Problem> {
    let caller = shared::<App>(request)?.accounts.authenticate(token, purpose)?;
    shared::<Limits>(request)?.count(Rate::PlayerRequests, caller.id()).map(|()| caller)
}
