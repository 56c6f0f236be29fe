//! What Unicode knows of a character.

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn script(c: char) -> Script {
    CodePointMapData::<Script>::new().get(c)
}

pub fn is_latin_letter(c: char) -> bool {
    script(c) == Script::Latin && GeneralCategoryGroup::Letter.contains(category(c))
}

/// Whether it takes no room and leaves no mark, as a joiner or a variation selector does.
pub fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || category(c) == GeneralCategory::Format
}

/// Through the capitals, so that `ß` is `ss` and a dotless `ı` is `i`.
pub fn without_case(text: &str) -> String {
    text.chars()
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect()
}

/// Without case, accents, styles such as bold or wide, or anything invisible.
pub fn plain(text: &str) -> String {
    with_marks(text, |_, _| false)
}

/// As [`plain`], but keeps each mark for which `keeps(letter, mark)` holds, after its letter.
pub fn with_marks(text: &str, keeps: fn(char, char) -> bool) -> String {
    let unstyled: String = text.nfkd().collect();
    let mut letter = ' ';
    let is_kept = |&c: &char| match c {
        _ if is_invisible(c) => false,
        mark if is_combining_mark(mark) => keeps(letter, mark),
        _ => {
            letter = c;
            true
        }
    };
    without_case(&unstyled).nfd().filter(is_kept).collect()
}

/// Whether the mark makes another letter in every language that uses it there, so that it is never a
/// disguise: `ñ`, `й`, the voicing of kana, and a script's own signs, such as the vowels of Thai.
pub fn makes_another_letter(letter: char, mark: char) -> bool {
    match (letter, mark) {
        ('n', '\u{303}') | ('и', '\u{306}') => true,
        (_, '\u{3099}' | '\u{309a}') => {
            matches!(script(letter), Script::Hiragana | Script::Katakana)
        }
        _ => {
            // The marks of these three only decorate a letter, or are vowels that writers leave out.
            let is_optional =
                matches!(script(mark), Script::Cyrillic | Script::Hebrew | Script::Arabic);
            script(mark) == script(letter) && !is_optional
        }
    }
}

/// Whether the mark makes another letter in some language, as those of `ö` and `ç` do. An acute or a
/// grave accent mostly shows the stress, and people often leave it out.
pub fn can_make_another_letter(letter: char, mark: char) -> bool {
    makes_another_letter(letter, mark)
        || is_latin_letter(letter) && !matches!(mark, '\u{300}' | '\u{301}')
}

/// What the text looks like, by the confusables of Unicode's TS 39, and plain.
pub fn look_alike(text: &str) -> String {
    plain(&unicode_security::skeleton(text).collect::<String>())
}
