//! The ways in which a name can be read, so that a disguised word is found in it.

use super::letters::{
    can_make_another_letter, is_latin_letter, look_alike, makes_another_letter, plain, with_marks,
};

/// Digits and signs, with the letters that they stand in for.
const STAND_INS: [(&str, &str); 14] = [
    ("0", "o"),
    ("1", "il"),
    ("2", "z"),
    ("3", "e"),
    ("4", "a"),
    ("5", "s"),
    ("6", "gb"),
    ("7", "t"),
    ("8", "b"),
    ("9", "g"),
    ("@", "a"),
    ("$", "s"),
    ("!", "i"),
    ("|", "il"),
];

const ENCLOSED_LETTERS: std::ops::RangeInclusive<char> = '🅐'..='🆉';

/// So many of one letter in a row are that letter, stretched. Two are often another word: `god`, `good`.
const STRETCH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Lower,
    Upper,
    Digit,
    /// A space, a sign or a symbol.
    Separator,
}

struct Character {
    kind: Kind,
    /// What it is, and what it looks like.
    readings: Vec<String>,
    stands_for: Vec<String>,
    /// It stretches the letter before it, so it can be read past.
    is_stretch: bool,
}

pub struct Spelling(Vec<Character>);

#[derive(Clone, Copy, PartialEq)]
pub enum Separators {
    Skipped,
    Counted,
}

impl Character {
    /// From a character and the marks on it. `None` if it is only marks, or is invisible.
    fn new(marked: &[char]) -> Option<Self> {
        let (c, typed) = (*marked.first()?, String::from_iter(marked));
        let bare = Some(plain(&typed)).filter(|bare| !bare.is_empty())?;
        let kind = match bare.chars().next()? {
            first if first.is_numeric() => Kind::Digit,
            first if !first.is_alphabetic() => Kind::Separator,
            _ if c.is_uppercase() => Kind::Upper,
            _ => Kind::Lower,
        };
        let letters = STAND_INS.iter().filter(|(sign, _)| *sign == bare);
        let stands_for =
            letters.flat_map(|(_, letters)| letters.chars()).map(String::from).collect();
        let mut readings = Vec::new();
        if !bare.is_ascii() {
            readings.extend([look_alike(&typed), look_alike(&bare)]);
            // Small capitals, and letters in dark circles and squares.
            if is_latin_letter(c) || ENCLOSED_LETTERS.contains(&c) {
                readings.push(any_ascii::any_ascii_char(c).to_ascii_lowercase());
            }
        }
        // With a mark that makes another letter, it is not the bare letter in disguise.
        let letter = with_marks(&typed, makes_another_letter);
        if letter != bare {
            readings.clear();
        }
        readings.extend([letter, with_marks(&typed, can_make_another_letter)]);
        readings.retain(|reading| !reading.is_empty());
        readings.dedup();
        Some(Self { kind, readings, stands_for, is_stretch: false })
    }

    fn can_repeat(&self, before: &Self) -> bool {
        let all = |of: &Self| [of.readings.clone(), of.stands_for.clone()].concat();
        all(self).iter().any(|reading| all(before).contains(reading))
    }

    fn is_letter(&self) -> bool {
        matches!(self.kind, Kind::Lower | Kind::Upper)
    }
}

impl Spelling {
    pub fn new(name: &str) -> Self {
        let typed: Vec<char> = name.chars().collect();
        let marked = typed.chunk_by(|_, next| plain(&next.to_string()).is_empty());
        let mut characters: Vec<Character> = marked.filter_map(Character::new).collect();
        for run in characters.chunk_by_mut(|before, next| next.can_repeat(before)) {
            if run.len() >= STRETCH && run.iter().any(Character::is_letter) {
                run[1..].iter_mut().for_each(|character| character.is_stretch = true);
            }
        }
        Self(characters)
    }

    /// For words that went through [`blur`].
    pub fn blurred(mut self) -> Self {
        for Character { readings, stands_for, .. } in &mut self.0 {
            readings.iter_mut().chain(stands_for).for_each(|reading| *reading = blur(reading));
        }
        self
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// What a word that begins at this place can begin with.
    pub fn initials(&self, place: usize) -> impl Iterator<Item = char> {
        let Character { readings, stands_for, .. } = &self.0[place];
        readings.iter().chain(stands_for).filter_map(|reading| reading.chars().next())
    }

    /// The places at which the word can end, if it begins at this one. It must be more than stand-ins,
    /// or every number would spell something.
    pub fn ends_of(&self, word: &str, start: usize, separators: Separators) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut open = vec![(word, false)];
        for (place, character) in self.0.iter().enumerate().skip(start) {
            let mut next = Vec::new();
            for &(rest, is_spelt) in &open {
                let after = |reading: &String| rest.strip_prefix(reading.as_str());
                next.extend(character.readings.iter().filter_map(after).map(|rest| (rest, true)));
                next.extend(
                    character.stands_for.iter().filter_map(after).map(|rest| (rest, is_spelt)),
                );
                let is_skipped =
                    character.kind == Kind::Separator && separators == Separators::Skipped;
                if is_skipped && !rest.is_empty() || character.is_stretch && place > start {
                    next.push((rest, is_spelt));
                }
            }
            if next.contains(&("", true)) {
                ends.push(place + 1);
            }
            next.sort_unstable();
            next.dedup();
            if next.is_empty() {
                break;
            }
            open = next;
        }
        ends
    }

    pub fn can_start_word(&self, place: usize) -> bool {
        place == 0 || !self.0[place - 1].is_letter() || self.is_hump(place)
    }

    pub fn can_end_word(&self, place: usize) -> bool {
        place == self.len() || !self.0[place].is_letter() || self.is_hump(place)
    }

    /// How many digits there are from this place on, unless a letter is among them.
    pub fn trailing_digits(&self, place: usize) -> Option<usize> {
        let rest = &self.0[place..];
        let digits = rest.iter().filter(|character| character.kind == Kind::Digit).count();
        (!rest.iter().any(Character::is_letter)).then_some(digits)
    }

    /// As in `camelCase`.
    fn is_hump(&self, place: usize) -> bool {
        matches!(&self.0[place - 1..], [before, after, ..] if (before.kind, after.kind) == (Kind::Lower, Kind::Upper))
    }
}

/// Makes the same what differs by a hair: `I` and `l`, `m` and `rn`, `ñ` and `n`.
pub fn blur(word: &str) -> String {
    plain(word).replace('l', "i").replace('m', "rn")
}
