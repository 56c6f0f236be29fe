//! Why a value could not be read. It holds no value, since that could be a password.

use std::fmt::Display;

use serde::de::{Expected, Unexpected};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The error's path leads to the object that lacks the field.
    #[error("missing field `{0}`")]
    Missing(&'static str),
    /// The error's path leads to the object that has the field twice.
    #[error("duplicate field `{0}`")]
    Twice(&'static str),
    #[error("unknown field")]
    UnknownField { choices: &'static [&'static str] },
    #[error("expected one of {}", choices.join(", "))]
    UnknownChoice { choices: &'static [&'static str] },
    #[error("{0}")]
    Invalid(String),
}

impl serde::de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Self::Invalid(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::Invalid(format!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_variant(_: &str, choices: &'static [&'static str]) -> Self {
        Self::UnknownChoice { choices }
    }

    fn unknown_field(_: &str, choices: &'static [&'static str]) -> Self {
        Self::UnknownField { choices }
    }

    fn missing_field(name: &'static str) -> Self {
        Self::Missing(name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::Twice(name)
    }
}
