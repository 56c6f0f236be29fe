//! The two languages of errors.

use std::borrow::Cow;
use std::cmp::Reverse;

use actix_web::HttpMessage;
use actix_web::http::header::{AcceptLanguage, Quality};

#[derive(Clone, Copy, Debug, Default)]
pub enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    /// The one that `Accept-Language` ranks higher.
    pub fn of(request: &impl HttpMessage) -> Self {
        let mut wishes =
            request.get_header::<AcceptLanguage>().map(|header| header.0).unwrap_or_default();
        wishes.retain(|wish| wish.quality > Quality::ZERO);
        wishes.sort_by_key(|wish| Reverse(wish.quality));
        let spoken = |tag: &str| {
            [Self::English, Self::Spanish].into_iter().find(|language| language.tag() == tag)
        };
        wishes
            .iter()
            .find_map(|wish| spoken(wish.item.item()?.primary_language()))
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }
}

/// One message in both languages.
#[derive(Clone, Debug)]
pub struct Text {
    english: Cow<'static, str>,
    spanish: Cow<'static, str>,
}

impl Text {
    pub fn new(
        english: impl Into<Cow<'static, str>>,
        spanish: impl Into<Cow<'static, str>>,
    ) -> Self {
        Self { english: english.into(), spanish: spanish.into() }
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Spanish => &self.spanish,
        }
    }
}
