//! What sets the paths under `/admin` apart, before a request is routed.

use actix_web::HttpRequest;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap};
use actix_web::middleware::Next;

use crate::app::App;
use crate::http::shared::{bearer_token, shared};

/// By the path as the router reads it, in which `%61` is `a`.
pub fn is_admin(request: &HttpRequest) -> bool {
    let rest = request.match_info().as_str().strip_prefix("/admin");
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether it is for the team's API, with a right key.
pub fn has_key(request: &HttpRequest) -> bool {
    let keys = || shared::<App>(request).ok()?.admin_keys.as_ref();
    is_admin(request)
        && keys().zip(bearer_token(request)).is_some_and(|(keys, key)| keys.accept(key))
}

/// The key has no place in a browser, so no page may call with it or read an answer.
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
