//! What every request goes through: an id, a problem body for any error, and one line of log.

use std::time::Instant;

use actix_web::ResponseError;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Data;

use super::metrics::Metrics;
use super::shedding;
use crate::http::codes::Code;
use crate::http::language::Language;
use crate::http::problem::Problem;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub async fn wrap(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let started = Instant::now();
    let id = request_id(&request);
    let method = request.method().clone();
    if method == Method::HEAD {
        // `framing` and the connection know that it was HEAD, and leave the body out.
        request.head_mut().method = Method::GET;
    }
    let mut response = next.call(request).await?.map_into_boxed_body();

    let problem = problem_of(&response);
    if let Some(problem) = &problem {
        let language = Language::of(response.request());
        response = response.map_body(|head, _| {
            head.status = problem.status_code();
            head.headers.insert(
                header::CONTENT_TYPE,
                HeaderValue::from_static("application/problem+json; charset=utf-8"),
            );
            head.headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag()));
            BoxBody::new(problem.json(language))
        });
    }
    log(&id, &method, &response, problem.as_ref(), started);

    if let Some(Some(metrics)) = response.request().app_data::<Option<Data<Metrics>>>() {
        metrics.record(&response, started.elapsed());
    }

    let headers = response.headers_mut();
    complete_headers(headers);
    headers.insert(REQUEST_ID, id);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    Ok(response)
}

fn complete_headers(headers: &mut HeaderMap) {
    // Some clients read a body as Latin-1 unless they are told.
    if headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json") {
        headers.insert(
            header::CONTENT_TYPE,
            HeaderValue::from_static("application/json; charset=utf-8"),
        );
    }
    let allowed = headers.get(header::ALLOW).and_then(|methods| methods.to_str().ok());
    if let Some(Ok(allowed)) = allowed.map(|methods| methods.replace("GET", "GET, HEAD").try_into())
    {
        headers.insert(header::ALLOW, allowed);
    }
}

/// A proxy's id is kept if it is plain, so that its log and ours can be joined.
fn request_id(request: &ServiceRequest) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        (1..=64).contains(&id.len())
            && id.as_bytes().iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    let fresh = || HeaderValue::try_from(hex::encode(rand::random::<[u8; 8]>())).ok();
    let id = request.headers().get(REQUEST_ID).filter(is_plain).cloned();
    id.or_else(fresh).unwrap_or(HeaderValue::from_static("-"))
}

/// The errors of the framework and of its plug-ins become problems too.
fn problem_of(response: &ServiceResponse) -> Option<Problem> {
    let own = response.response().error().and_then(|error| error.as_error::<Problem>());
    own.cloned().or_else(|| match response.status() {
        StatusCode::NOT_FOUND => Some(Code::NotFound.into()),
        StatusCode::METHOD_NOT_ALLOWED => Some(Code::MethodNotAllowed.into()),
        status if status.is_client_error() => Some(Code::MalformedRequest.into()),
        status if status.is_server_error() => Some(Code::Internal.into()),
        _ => None,
    })
}

/// Logs the route's pattern, never the path or the query, which can hold a code or a ticket.
fn log(
    id: &HeaderValue,
    method: &Method,
    response: &ServiceResponse,
    problem: Option<&Problem>,
    started: Instant,
) {
    let cause = problem.and_then(Problem::cause);
    macro_rules! line {
        ($level:ident) => {
            tracing::$level!(
                request_id = id.to_str().ok(),
                method = method.as_str(),
                route = response.request().match_pattern(),
                status = response.status().as_u16(),
                code = problem.map(|problem| problem.code().name()),
                cause,
                micros = started.elapsed().as_micros() as u64,
                "request"
            )
        };
    }
    match response.status() {
        StatusCode::SERVICE_UNAVAILABLE if !shedding::is_first(cause.unwrap_or_default()) => {}
        status if status.is_server_error() => line!(error),
        _ => line!(info),
    }
}
