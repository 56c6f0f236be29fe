//! What sets the paths under `/admin` apart, before a request is routed.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};

use crate::admin::{Actor, Staff};
use crate::app::App;
use crate::http::codes::Code;
use crate::http::problem::Problem;
use crate::http::shared::{bearer_token, shared};

/// By the path as the router reads it, in which `%61` is `a`.
pub fn is_admin(request: &HttpRequest) -> bool {
    let rest = request.match_info().as_str().strip_prefix("/admin");
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether it is for the team's API, with the admin key, which takes no query to check.
pub fn has_admin_key(request: &HttpRequest) -> bool {
    let keys = || shared::<App>(request).ok()?.admin_keys.as_ref();
    is_admin(request)
        && keys().zip(bearer_token(request)).is_some_and(|(keys, key)| keys.accept(key))
}

/// Notes on the request whose key it carries. On a server that has no key at all, nothing is here.
pub async fn identify(request: &HttpRequest) -> Result<(), Problem> {
    let app = shared::<App>(request)?;
    let actor = match bearer_token(request) {
        Some(_) if has_admin_key(request) => Some(Actor::Backend),
        Some(key) => Staff::with_key(&app.db, key).await?.map(Actor::from),
        None => None,
    };
    match actor {
        Some(actor) => _ = request.extensions_mut().insert(actor),
        None if app.has_admin_area().await? => {}
        None => return Err(Code::NotFound.into()),
    }
    Ok(())
}

/// No page but the console may call with a key or read an answer.
pub async fn without_cors(
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let is_admin = is_admin(request.request());
    if is_admin {
        remove_cors(request.headers_mut());
    }
    let mut response = next.call(request).await?;
    if is_admin {
        remove_cors(response.headers_mut());
    }
    Ok(response)
}

fn remove_cors(headers: &mut HeaderMap) {
    headers
        .retain(|name, _| name != header::ORIGIN && !name.as_str().starts_with("access-control-"));
}
