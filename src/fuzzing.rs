//! Doors for the fuzzers in `tests/fuzz` to parsers that are private.

use std::sync::LazyLock;

use actix_web::http::header::{ACCEPT_LANGUAGE, HeaderValue, X_FORWARDED_FOR};
use actix_web::test::TestRequest;
use serde::Deserialize;

use crate::accounts::{Arrival, DisplayName, Match, Screen, Username};
use crate::boards::{self, Period};
use crate::daily::Day;
use crate::db::Address;
use crate::games::{Position, Urgency};
use crate::http::{FleetChoice, Language, PageQuery, Proxies, ShipInput, read_body, read_query};
use crate::ids::PlayerId;
use crate::play::InviteCode;
use crate::ratings::Rung;
use crate::reactions::ReactionKeys;
use crate::rules::RuleSet;
use crate::spectating::WatchCodes;
use crate::time::Time;
use crate::{own_data, tournaments};

pub use crate::games::fuzz_row as stored_game;
pub use crate::notices::push::fuzz_input as push_input;

/// An address that may name a file is left out, since reading it would open that file.
pub fn address(text: &str) {
    if !text.contains("cert") && !text.contains("sslkey") {
        let _ = Address::read(text, |_| None).map(|address| address.to_string());
    }
}

pub fn cursor(text: &str) {
    let query = PageQuery { cursor: Some(text.to_owned()), limit: None };
    let _ = (query.after::<Position>(), query.after::<Rung>(), query.after::<PlayerId>());
    let _ = (query.after::<Urgency>(), query.after::<Arrival>(), query.after::<Match>());
    let _ = (query.after::<boards::Place>(), query.after::<tournaments::Place>());
    let _ = (query.after::<(u8, String)>(), query.after::<(i32, i32)>());
}

/// A name that was accepted is the same name when it is sent back.
pub fn name(typed: &str) {
    static SCREEN: LazyLock<Screen> =
        LazyLock::new(|| Screen::new("rat\n*sos*\n💩").expect("a sound list"));
    if let Ok(name) = Username::new(typed) {
        let again = Username::new(name.as_str()).expect("it was accepted");
        assert_eq!((again.as_str(), again.key()), (name.as_str(), name.key()));
        let _ = SCREEN.check_username(&name);
    }
    if let Ok(name) = DisplayName::new(typed) {
        let again = DisplayName::new(name.as_str()).expect("it was accepted");
        assert_eq!(again.as_str(), name.as_str());
        assert!(!name.as_str().contains(char::is_control));
        let _ = (SCREEN.check_display_name(&name), name.key());
    }
}

/// As a query string, and as the body that has the most to it.
pub fn request(bytes: &[u8]) {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        ships: Option<Vec<ShipInput>>,
        grid: Option<Vec<String>>,
    }
    let _ = read_query::<PageQuery>(&String::from_utf8_lossy(bytes)).map(|query| query.limit());
    let Ok(Body { ships, grid }) = read_body(bytes) else { return };
    let choice = FleetChoice::new(ships, grid);
    for rules in RuleSet::all() {
        if let Ok(fleet) = choice.checked(rules) {
            assert_eq!(fleet.cells().len(), rules.sizes().iter().sum::<u8>());
        }
    }
}

/// The two lines are read as a provider's keys and a token, and as claims and a nonce.
pub fn id_token(text: &str) {
    let _ = crate::db::crypto_provider().install_default();
    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    crate::identity::fuzz_token(first, second);
    crate::identity::fuzz_claims(first, Some(second).filter(|nonce| !nonce.is_empty()));
}

/// The columns go into a statement, so they must be unable to leave their brackets.
pub fn backup(mut text: &[u8]) {
    while let Ok(Some((_, columns))) = crate::postgres::next_statement(&mut text) {
        assert!(!columns.contains(['(', ')', ';', '\'', '\\', '-', '/', '$']));
    }
}

/// What stands in a path or a setting: a day, a period, a code or a key. Each that is accepted is the same
/// when it is sent back.
pub fn label(typed: &str) {
    static WATCH_CODES: LazyLock<WatchCodes> =
        LazyLock::new(|| WatchCodes::new(&vec![1; 32].into()).expect("a sound key"));
    let now = Time::default();
    if let Some(day) = Day::new(typed) {
        assert_eq!(Day::new(&day.to_string()), Some(day));
        assert!(day.plus(-1).end() < day.plus(1).end());
    }
    if let Some(period) = Period::new(typed, now).filter(|_| typed.contains('-')) {
        assert_eq!(Period::new(&period.to_string(), now).map(Period::end), Some(period.end()));
    }
    if let Some(code) = InviteCode::new(typed) {
        assert_eq!(InviteCode::new(&code.grouped()), Some(code));
    }
    if let Some(game) = WATCH_CODES.read(typed) {
        assert!(WATCH_CODES.of(game).eq_ignore_ascii_case(typed.trim()));
    }
    if own_data::Key::new(typed).is_some() {
        assert!(!typed.contains(['/', '%', '\0']));
    }
    if let Ok(keys) = ReactionKeys::new(&Vec::from_iter(typed.split(',').map(str::to_owned))) {
        assert!(keys.all().iter().all(|key| keys.find(key) == Some(key)));
    }
}

/// Nothing that a client writes into `X-Forwarded-For` counts once a proxy has added its address.
pub fn header(bytes: &[u8]) {
    const CLIENT: [u8; 4] = [192, 0, 2, 1];
    let Ok(value) = HeaderValue::from_bytes(bytes) else { return };
    let sent = || TestRequest::default().peer_addr(([10, 0, 0, 1], 1).into());
    let client = |request: TestRequest| Proxies::new(&[]).client(&request.to_http_request());
    let forged = || sent().append_header((X_FORWARDED_FOR, value.clone()));
    client(forged());
    let appended = [bytes, b", 192.0.2.1"].concat();
    for request in [
        forged().append_header((X_FORWARDED_FOR, "192.0.2.1")),
        sent().append_header((X_FORWARDED_FOR, appended)),
    ] {
        assert_eq!(client(request), std::net::IpAddr::from(CLIENT));
    }
    Language::of(&sent().insert_header((ACCEPT_LANGUAGE, value.clone())).to_http_request());
    value.to_str().ok().and_then(crate::notices::read_retry_after);
}
