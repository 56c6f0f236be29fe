//! The fuzzer's way into what players and operators write for pushes.

use url::Url;

use super::settings::parsed;
use super::texts::{Opponent, Sentence, Texts};
use super::web::{WebSettings, browser_keys, service_at};

/// The two lines are read as an endpoint, as a browser's keys, as a contact, as a language's texts and a
/// locale, and as the setting, whose files are not opened.
pub fn fuzz_input(text: &str) {
    let (first, second) = text.split_once('\n').unwrap_or((text, ""));
    if let Some(endpoint) = Url::parse(first).ok().filter(|url| service_at(url, None).is_some()) {
        let makers =
            [".googleapis.com", ".google.com", ".mozilla.com", ".apple.com", ".windows.com"];
        let origin = endpoint.origin().ascii_serialization();
        assert!(origin.starts_with("https://") && makers.iter().any(|it| origin.ends_with(it)));
    }
    let _ = (browser_keys(first, second), WebSettings::new(first, &[second.to_owned()]));
    let _ = parsed(first);
    let mut texts = Texts::new(None).expect("ours are sound");
    let _ = texts.add("en", first);
    let written = texts.write(Sentence::YourTurn, Opponent::Named("Ana"), Some(second));
    assert!(!written.trim().is_empty() && !written.contains('{'));
}
