//! The sentences of pushes in each language: ours, and the team's on top of them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use serde::Deserialize;

use crate::files::read_setting;

const OPPONENT: &str = "{opponent}";
const LAST_RESORT: &str = "en";
/// With the longest name, a push then stays far below the services' 4 KiB.
const MOST_CHARACTERS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sentence {
    Challenged,
    Rematch,
    Joined,
    YourTurn,
    DeadlineNear,
    Won,
    Lost,
    Cancelled,
    NobodyJoined,
    FriendRequested,
    RoundStarted,
    Test,
    /// These two stand for a name.
    Bot,
    DeletedPlayer,
}

pub enum Opponent<'a> {
    Named(&'a str),
    Bot,
    Gone,
}

/// By language tag, as [`language_tag`] writes it.
pub struct Texts(HashMap<String, HashMap<Sentence, String>>);

impl Texts {
    /// The team's directory has a file for each language, such as `pt-BR.json`.
    pub fn new(directory: Option<&Path>) -> anyhow::Result<Self> {
        let mut texts = Self(HashMap::new());
        texts.add("en", include_str!("texts/en.json"))?;
        texts.add("es", include_str!("texts/es.json"))?;
        if let Some(directory) = directory {
            texts.add_files(directory)?;
        }
        Ok(texts)
    }

    fn add_files(&mut self, directory: &Path) -> anyhow::Result<()> {
        let shown = directory.display();
        let mut languages = HashSet::new();
        for entry in fs::read_dir(directory).with_context(|| format!("cannot read {shown}"))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_lowercase();
            // macOS leaves a hidden twin beside each file that it copies.
            let Some(stem) = name.strip_suffix(".json").filter(|_| !name.starts_with('.')) else {
                continue;
            };
            let (language, file) = (language_tag(stem), entry.path());
            let primary = language.split('-').next().unwrap_or_default();
            ensure!(
                (2..=3).contains(&primary.len()) && !stem.contains('.'),
                "{} is not named for a language, as pt.json or pt-BR.json is",
                file.display()
            );
            ensure!(languages.insert(language.clone()), "{shown} has two files for {language}");
            self.add(&language, &read_setting(&file)?).context(file.display().to_string())?;
        }
        ensure!(!languages.is_empty(), "{shown} has no file such as en.json");
        Ok(())
    }

    pub(super) fn add(&mut self, language: &str, json: &str) -> anyhow::Result<()> {
        let sentences: HashMap<Sentence, String> = serde_json::from_str(json)?;
        for (&sentence, text) in &sentences {
            check(sentence, text).with_context(|| format!("`{sentence}`"))?;
        }
        self.0.entry(language.to_owned()).or_default().extend(sentences);
        Ok(())
    }

    /// A name is put in once and never read again, so whatever it holds stays text.
    pub fn write(&self, sentence: Sentence, opponent: Opponent, locale: Option<&str>) -> String {
        let language = language_tag(locale.unwrap_or_default());
        let name = match opponent {
            Opponent::Named(name) => &isolated(name),
            Opponent::Bot => self.find(Sentence::Bot, &language),
            Opponent::Gone => self.find(Sentence::DeletedPlayer, &language),
        };
        self.find(sentence, &language).replace(OPPONENT, name)
    }

    /// For `zh-hant-tw` it tries that, `zh-hant`, `zh` and then English.
    fn find(&self, sentence: Sentence, language: &str) -> &str {
        let wider = std::iter::successors(Some(language), |tag| Some(tag.rsplit_once('-')?.0));
        let text = wider.chain([LAST_RESORT]).find_map(|tag| self.0.get(tag)?.get(&sentence));
        text.map_or("", String::as_str)
    }
}

/// Platforms write the same locale as `es-MX`, `es_MX` or `es_MX.UTF-8`.
fn language_tag(locale: &str) -> String {
    let tag = locale.split(['.', '@']).next().unwrap_or_default();
    tag.trim().replace('_', "-").to_ascii_lowercase()
}

fn check(sentence: Sentence, text: &str) -> anyhow::Result<()> {
    ensure!(
        !text.trim().is_empty() && text.chars().count() <= MOST_CHARACTERS,
        "it must have 1 to {MOST_CHARACTERS} characters"
    );
    let has_no_opponent = matches!(
        sentence,
        Sentence::NobodyJoined | Sentence::Test | Sentence::Bot | Sentence::DeletedPlayer
    );
    if has_no_opponent {
        ensure!(!text.contains(['{', '}']), "it can have no placeholder");
    }
    ensure!(
        !text.replacen(OPPONENT, "", 1).contains(['{', '}']),
        "its only placeholder is {OPPONENT}, once"
    );
    Ok(())
}

/// A name that runs from right to left would otherwise turn the sentence around it. Other names are
/// left bare, since some fonts draw these marks as boxes.
fn isolated(name: &str) -> String {
    let runs_leftwards = |letter| {
        let class = CodePointMapData::<BidiClass>::new().get(letter);
        [BidiClass::RightToLeft, BidiClass::ArabicLetter].contains(&class)
    };
    if name.contains(runs_leftwards) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_built_in_languages_have_every_sentence() {
        let Texts(languages) = Texts::new(None).unwrap();
        assert_eq!(languages["en"].len(), Sentence::DeletedPlayer as usize + 1);
        assert_eq!(languages["es"].len(), languages["en"].len());
    }

    #[test]
    fn a_locale_is_understood_as_any_platform_writes_it() {
        let texts = Texts::new(None).unwrap();
        let won = |locale| texts.write(Sentence::Won, Opponent::Bot, locale);
        for spanish in ["es", "ES", "es-419", "es_MX", "es_ES.UTF-8", "es@euro", "es-Latn-US"] {
            assert_eq!(won(Some(spanish)), "Has ganado contra un bot", "{spanish}");
        }
        for other in [None, Some(""), Some("et"), Some("est"), Some("-")] {
            assert_eq!(won(other), "You won against a bot", "{other:?}");
        }
    }

    #[test]
    fn a_name_stays_text() {
        let texts = Texts::new(None).unwrap();
        let from = |name| texts.write(Sentence::Challenged, Opponent::Named(name), None);
        assert_eq!(from("{opponent} $1 %s"), "{opponent} $1 %s challenges you");
        assert_eq!(from("سارة"), "\u{2068}سارة\u{2069} challenges you");
    }
}
