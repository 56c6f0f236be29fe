//! Usernames, and when two of them are the same name.

use rand::RngExt;
use unicode_normalization::UnicodeNormalization;

/// A name that a player may have, spelt as the player typed it.
#[derive(Clone, Debug)]
pub struct Username(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a username is 3 to 24 letters, digits, `_` or `-`")]
pub struct BadUsername;

impl Username {
    /// Other alphabets are refused, because their letters can pass for Latin ones.
    pub fn new(typed: &str) -> Result<Self, BadUsername> {
        let name: String = typed.trim().nfkc().collect();
        let allowed = |c: char| c.is_ascii_alphanumeric() || "_-áéíóúüñÁÉÍÓÚÜÑ".contains(c);
        let valid = (3..=24).contains(&name.chars().count()) && name.chars().all(allowed);
        valid.then_some(Self(name)).ok_or(BadUsername)
    }

    pub fn made_up() -> Self {
        Self(format!("guest-{:08}", rand::rng().random_range(0..100_000_000)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without case or accents. `ñ` is a letter of its own.
    pub(super) fn key(&self) -> String {
        let plain = |c: char| if c == 'ñ' { c } else { c.nfd().next().unwrap_or(c) };
        self.0.to_lowercase().chars().map(plain).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(typed: &str) -> Result<String, BadUsername> {
        Username::new(typed).map(|name| name.key())
    }

    #[test]
    fn case_accents_form_and_spaces_make_no_new_name() {
        for typed in ["Muñóz", "MUÑOZ", " muñoz\n", "Mun\u{303}o\u{301}z", "Ｍuñoz"] {
            assert_eq!(key(typed).as_deref(), Ok("muñoz"), "{typed:?}");
        }
        assert_eq!(key("Munoz").as_deref(), Ok("munoz"));
    }

    #[test]
    fn look_alikes_and_wrong_lengths_are_refused() {
        for typed in ["An\u{430}", "ab", "a b c", "ana\0", "ana\u{200b}", "a@b.c", &"ñ".repeat(25)]
        {
            assert_eq!(key(typed), Err(BadUsername), "{typed:?}");
        }
        assert!(key(&"ñ".repeat(24)).is_ok());
    }
}
