//! Doors for the fuzzers in `tests/fuzz` to parsers that are private.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::accounts::{Arrival, DisplayName, Match, Screen, Username};
use crate::db::Address;
use crate::games::{Position, Urgency};
use crate::http::{FleetChoice, PageQuery, ShipInput, read_body, read_query};
use crate::ids::PlayerId;
use crate::ratings::Rung;
use crate::rules::RuleSet;

pub use crate::games::fuzz_row as stored_game;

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
