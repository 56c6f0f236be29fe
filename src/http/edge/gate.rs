//! Refuses, before any work is done, a request that is too large, too frequent or one too many.

use actix_web::HttpRequest;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, header};
use actix_web::middleware::Next;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::admin_area::{has_admin_key, identify, is_admin};
use super::limits::{Holding, Limits, Rate, Slot};
use crate::http::codes::Code;
use crate::http::files::is_static_file;
use crate::http::language::Text;
use crate::http::problem::Problem;
use crate::http::shared::shared;
use crate::offload::Overloaded;

const MOST_URL_BYTES: usize = 4 * 1024;
const MOST_HEADER_BYTES: usize = 16 * 1024;
const MOST_UNDER_WAY: usize = 2048;

/// The requests whose answers have not begun. An open stream is not one of them.
static UNDER_WAY: Semaphore = Semaphore::const_new(MOST_UNDER_WAY);
/// Spectators have places of their own, so that a crowd of them keeps no player out.
static SPECTATORS_UNDER_WAY: Semaphore = Semaphore::const_new(MOST_UNDER_WAY / 2);
/// So have streams, which all come back at once after a restart.
static STREAMS_OPENING: Semaphore = Semaphore::const_new(20_000);

pub async fn wrap(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let mut admitted = admit(request.request());
    // After the limits, since it can take a query.
    if admitted.is_ok() && is_admin(request.request()) {
        admitted = Box::pin(identify(request.request())).await.and(admitted);
    }
    match admitted {
        Ok(_place) => Ok(next.call(request).await?.map_into_boxed_body()),
        Err(problem) => Ok(request.error_response(problem)),
    }
}

/// CORS answers a preflight before it reaches the gate, which must be inside so that a page can read
/// a refusal. This counts it all the same.
pub async fn count_preflights(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    let is_preflight = request.method() == Method::OPTIONS
        && request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD);
    if is_preflight {
        wrap(request, next).await
    } else {
        Ok(next.call(request).await?.map_into_boxed_body())
    }
}

pub fn under_way() -> usize {
    MOST_UNDER_WAY - UNDER_WAY.available_permits()
}

fn admit(
    request: &HttpRequest,
) -> Result<(Option<Slot>, Option<SemaphorePermit<'static>>), Problem> {
    if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > MOST_URL_BYTES) {
        return Err(Code::UrlTooLong.into());
    }
    if request
        .headers()
        .iter()
        .map(|(name, value)| name.as_str().len() + value.len())
        .sum::<usize>()
        > MOST_HEADER_BYTES
    {
        return Err(Code::HeadersTooLarge.into());
    }
    if is_websocket_handshake(request) {
        let detail = Text::new(
            "There are no WebSockets here. Live updates are server-sent events.",
            "Aquí no hay WebSockets. Las novedades llegan como eventos enviados por el servidor.",
        );
        return Err(Problem::new(Code::MalformedRequest, detail));
    }
    // A page asks for dozens at once, and each costs less than a refusal.
    if is_static_file(request) {
        return Ok((None, None));
    }
    if request.path().starts_with("/v1/watch/") {
        shared::<Limits>(request)?.count_address(Rate::SpectatorRequests, request)?;
        return Ok((None, Some(SPECTATORS_UNDER_WAY.try_acquire().map_err(|_| Overloaded)?)));
    }
    // A team's backend speaks for all of its players from one address.
    let slot = if has_admin_key(request) { None } else { Some(count_address(request)?) };
    let places = match request.path() {
        // A busy instance must not be taken for a dead one.
        "/healthz" | "/readyz" => return Ok((slot, None)),
        _ if is_stream(request) => &STREAMS_OPENING,
        _ => &UNDER_WAY,
    };
    Ok((slot, Some(places.try_acquire().map_err(|_| Overloaded)?)))
}

fn is_stream(request: &HttpRequest) -> bool {
    let path = request.path();
    let of_a_game = || path.starts_with("/v1/games/") && path.ends_with("/events");
    request.method() == Method::GET && (path == "/v1/me/events" || of_a_game())
}

fn count_address(request: &HttpRequest) -> Result<Slot, Problem> {
    let limits = shared::<Limits>(request)?;
    limits.count_address(Rate::AddressRequests, request)?;
    let holding =
        if is_stream(request) { Holding::StreamsOpening } else { Holding::RequestsUnderWay };
    Slot::take(limits, holding(limits.address(request)))
}

/// actix takes all that follows one for its body, which a route would wait for in vain.
fn is_websocket_handshake(request: &HttpRequest) -> bool {
    let has = |name, wanted: &str| {
        request
            .headers()
            .get(name)
            .map(|value| value.as_bytes().eq_ignore_ascii_case(wanted.as_bytes()))
    };
    request.head().upgrade()
        && request.path().contains("/v1/")
        && has(header::UPGRADE, "websocket") == Some(true)
        && has(header::CONTENT_LENGTH, "0") != Some(false)
        && has(header::TRANSFER_ENCODING, "chunked") != Some(true)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use actix_web::test::{TestRequest, init_service};
    use actix_web::web::Data;
    use clap::{Args, FromArgMatches};

    use super::*;
    use crate::config::ServeConfig;

    fn limits() -> Data<Limits> {
        let flags = ServeConfig::augment_args(clap::Command::new("test"));
        let flags = flags.get_matches_from(["test", "--rate-limit=on"]);
        Data::new(Limits::new(&ServeConfig::from_arg_matches(&flags).unwrap()))
    }

    #[test]
    fn an_address_gets_three_thousand_requests_at_once_and_then_six_hundred_a_second() {
        let limits = limits();
        let request = TestRequest::with_uri("/v1/rules").app_data(limits.clone()).to_http_request();
        let passing = || (0..10_000).take_while(|_| admit(&request).is_ok()).count();
        assert_eq!(passing(), 3000);
        assert_eq!(admit(&request).err().unwrap().code(), Code::RateLimited);
        limits.let_pass(Duration::from_secs(1));
        assert_eq!(passing(), 600);
    }

    #[test]
    fn spectators_use_up_neither_the_rate_nor_the_places_of_players_at_their_address() {
        let limits = limits();
        let request = |path| TestRequest::with_uri(path).app_data(limits.clone()).to_http_request();
        let (watching, playing) = (request("/v1/watch/code"), request("/v1/rules"));
        let under_way = Vec::from_iter((0..10_000).map_while(|_| admit(&watching).ok()));
        assert_eq!(under_way.len(), 1000);
        assert_eq!((0..10_000).take_while(|_| admit(&playing).is_ok()).count(), 3000);
    }

    #[test]
    fn streams_that_open_at_once_take_no_place_from_a_shot_of_their_address_or_another() {
        let limits = limits();
        let request = |it: TestRequest, host| {
            let it = it.peer_addr(([192, 0, 2, host], 1).into());
            it.app_data(limits.clone()).to_http_request()
        };
        let mut opening = Vec::new();
        for (host, path) in [(1, "/v1/me/events"), (2, "/v1/games/1/events")] {
            let stream = request(TestRequest::with_uri(path), host);
            opening.extend((0..10_000).map_while(|_| admit(&stream).ok()));
        }
        assert_eq!(opening.len(), 2 * 2048);
        assert!(admit(&request(TestRequest::post().uri("/v1/games/1/shots"), 1)).is_ok());
    }

    #[test]
    fn a_peer_that_is_trusted_by_default_gets_twenty_addresses_worth_whatever_it_forges() {
        let limits = limits();
        let passes = |number: &u32| {
            let request = TestRequest::default()
                .peer_addr(([10, 0, 0, 1], 1).into())
                .insert_header((header::X_FORWARDED_FOR, format!("192.0.2.{}", number % 250)));
            limits.count_address(Rate::SignUps, &request.to_http_request()).is_ok()
        };
        assert_eq!((0..10_000).take_while(passes).count(), 20 * 400);
    }

    #[actix_web::test]
    async fn preflights_count_too() {
        let app = actix_web::App::new().app_data(limits()).wrap(actix_cors::Cors::permissive());
        let app = init_service(app.wrap(actix_web::middleware::from_fn(count_preflights))).await;
        for expected in [200; 3000].into_iter().chain([429]) {
            let preflight = TestRequest::default()
                .method(Method::OPTIONS)
                .insert_header((header::ORIGIN, "https://app.example"))
                .insert_header((header::ACCESS_CONTROL_REQUEST_METHOD, "PUT"));
            assert_eq!(preflight.send_request(&app).await.status(), expected);
        }
    }
}
