//! Who is calling.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header::AUTHORIZATION;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};

use super::codes::Code;
use super::problem::Problem;
use crate::accounts::{Caller, Purpose};
use crate::app::App;

impl FromRequest for Caller {
    type Error = Problem;
    type Future = Ready<Result<Self, Problem>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(caller(request))
    }
}

fn caller(request: &HttpRequest) -> Result<Caller, Problem> {
    let token = bearer_token(request).ok_or(Code::Unauthorized)?;
    Ok(shared::<App>(request)?.accounts.authenticate(token, Purpose::Access)?)
}

pub fn stream_caller(request: &HttpRequest, ticket: Option<&str>) -> Result<Caller, Problem> {
    match ticket {
        Some(ticket) => {
            Ok(shared::<App>(request)?.accounts.authenticate(ticket, Purpose::Ticket)?)
        }
        None => caller(request),
    }
}

fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) = request.headers().get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// What the server shares between requests, for extractors, which cannot take it as an argument.
pub fn shared<T: 'static>(request: &HttpRequest) -> Result<&T, Problem> {
    let missing = || Problem::from(Code::Internal).because(std::any::type_name::<T>());
    request.app_data::<Data<T>>().map(Data::get_ref).ok_or_else(missing)
}
