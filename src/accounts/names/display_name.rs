//! The name that a player is shown by, in any script. It need not be unique.

use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, GeneralCategory};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::letters::{category, is_invisible, plain};

const MOST_CHARACTERS: usize = 32;
const MOST_CODE_POINTS: usize = 128;
/// More marks on one letter spill over the text around the name, and no language needs them.
const MOST_PILED_MARKS: usize = 4;
/// Some characters unfold into many, and an index takes only so much.
const MOST_IN_A_KEY: usize = 64;
/// Symbols to Unicode, and blanks to the eye.
const BLANKS: [char; 2] = ['\u{2800}', '\u{1d159}'];

#[derive(Clone, Debug)]
pub struct DisplayName(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDisplayName {
    #[error("a display name holds no control or direction-changing character")]
    Control,
    #[error("a display name is 1 to 32 visible characters")]
    Length,
    #[error("a display name has at most four marks on one letter")]
    PiledMarks,
}

impl DisplayName {
    pub fn new(typed: &str) -> Result<Self, BadDisplayName> {
        if typed.trim().contains(steers_text) {
            return Err(BadDisplayName::Control);
        }
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let fits = plain(&name).contains(|c: char| !c.is_whitespace() && !BLANKS.contains(&c))
            && name.graphemes(true).count() <= MOST_CHARACTERS
            && name.chars().count() <= MOST_CODE_POINTS;
        match fits {
            false => Err(BadDisplayName::Length),
            true if has_piled_marks(&name) => Err(BadDisplayName::PiledMarks),
            true => Ok(Self(name)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What a search compares.
    pub fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The same for any text, such as the beginning of a name.
    pub fn key_of(text: &str) -> String {
        plain(text).chars().take(MOST_IN_A_KEY).collect()
    }
}

/// An invisible character between two marks does not end the pile.
fn has_piled_marks(name: &str) -> bool {
    use GeneralCategory::{EnclosingMark, NonspacingMark};
    let visible: Vec<char> = name.nfd().filter(|&c| !is_invisible(c)).collect();
    let mut piles = visible.split(|&c| !matches!(category(c), NonspacingMark | EnclosingMark));
    piles.any(|pile| pile.len() > MOST_PILED_MARKS)
}

fn steers_text(c: char) -> bool {
    use GeneralCategory::{Control, LineSeparator, ParagraphSeparator};
    matches!(category(c), Control | LineSeparator | ParagraphSeparator)
        || CodePointSetData::new::<BidiControl>().contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(typed: &str) -> Result<String, BadDisplayName> {
        DisplayName::new(typed).map(|name| name.0)
    }

    #[test]
    fn any_script_is_kept_as_it_is() {
        let family = "👨\u{200d}👩\u{200d}👧";
        for name in ["李", "Ана", "محمد", "می\u{200c}خواهم", "अनु", "<b>", family, &"🇪🇸".repeat(32)]
        {
            assert_eq!(shown(name).as_deref(), Ok(name));
        }
    }

    #[test]
    fn spaces_and_form_are_tidied() {
        assert_eq!(shown(" Jose\u{301} \u{a0}Luis\n").as_deref(), Ok("José Luis"));
    }

    #[test]
    fn what_steers_the_text_around_it_is_refused() {
        for typed in ["a\nb", "a\tb", "a\0", "\u{202e}ana", "a\u{2066}", "a\u{200f}", "a\u{2028}b"]
        {
            assert_eq!(shown(typed), Err(BadDisplayName::Control), "{typed:?}");
        }
    }

    #[test]
    fn a_letter_has_four_marks_at_most() {
        for name in [
            "Nguyễn",
            "ကျော်",
            "བསྒྲུབས",
            "น้ำที่",
            "שִּׁיר",
            "1\u{fe0f}\u{20e3}",
            "x\u{301}\u{302}\u{303}\u{304}",
        ] {
            assert!(shown(name).is_ok(), "{name}");
        }
        for marks in ["\u{301}".repeat(120), "\u{e47}".repeat(5), "\u{301}\u{34f}".repeat(5)] {
            assert_eq!(shown(&format!("x{marks}")), Err(BadDisplayName::PiledMarks), "{marks:?}");
        }
    }

    #[test]
    fn the_invisible_and_the_long_are_refused() {
        let (long, piled) = ("a".repeat(33), format!("x{}", "\u{301}".repeat(128)));
        let invisible =
            ["", "  ", "\u{200b}", "\u{3164}", "\u{2800}", "\u{301}", "\u{200d} \u{fe0f}"];
        for typed in invisible.into_iter().chain([long.as_str(), piled.as_str()]) {
            assert_eq!(shown(typed), Err(BadDisplayName::Length), "{typed:?}");
        }
    }
}
