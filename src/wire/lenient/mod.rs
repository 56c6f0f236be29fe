//! Reads JSON and query strings as real client stacks write them. Every request and every record
//! goes through here.
//!
//! - `null` is absent. So is an optional field that is empty, or an optional number that is zero, which is
//!   what a serialiser sends when it cannot leave a field out. A field that can hold those asks for [`even_if_zero`].
//! - A whole number is one however it is written: `30`, `30.0` or `3e1`.
//! - A choice, and `true` or `false` in a query, can be in any letter case.

mod fault;

use std::any::type_name;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{
    Deserialize, DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Unexpected, Visitor,
};
use serde_json::Value;

pub use fault::Fault;

/// It names the place of the fault.
pub type ReadError = serde_path_to_error::Error<Fault>;

pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(Lenient { value, source: Source::Body })
}

/// An engine that has saved a record again may have filled an absent object with its empty fields.
pub fn from_record<T: DeserializeOwned>(value: &Value) -> Result<T, ReadError> {
    serde_path_to_error::deserialize(Lenient { value, source: Source::Record })
}

pub fn from_query<T: DeserializeOwned>(query: &str) -> Result<T, ReadError> {
    let pairs: Vec<_> = url::form_urlencoded::parse(query.as_bytes())
        .map(|(name, text)| (name, Value::from(text)))
        .collect();
    let fields =
        pairs.iter().map(|(name, value)| (name.as_ref(), Lenient { value, source: Source::Query }));
    serde_path_to_error::deserialize(MapDeserializer::new(fields))
}

/// For `#[serde(default, deserialize_with = "…")]` on an optional field.
pub fn even_if_zero<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

pub fn whole_number(text: &str) -> Option<i64> {
    text.trim().parse().ok().or_else(|| exactly_whole(text.trim().parse().ok()?))
}

/// Beyond 2^53 a float no longer tells one whole number from the next.
fn exactly_whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() <= 2_f64.powi(53)).then_some(number as i64)
}

#[derive(Clone, Copy)]
struct Lenient<'a> {
    value: &'a Value,
    source: Source,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Body,
    /// Where every value is text.
    Query,
    Record,
}

impl Lenient<'_> {
    fn whole(self) -> Option<i64> {
        match self.value {
            Value::Number(number) => number.as_i64().or_else(|| exactly_whole(number.as_f64()?)),
            Value::String(text) if self.source == Source::Query => whole_number(text),
            _ => None,
        }
    }

    /// Whether it stands for a field that was never set.
    fn is_unset(self) -> bool {
        let is_unset_member = |value: &Value| {
            *value == false
                || value.as_array().is_some_and(Vec::is_empty)
                || Lenient { value, ..self }.is_unset()
        };
        match self.value {
            Value::Null => true,
            Value::String(text) if text.is_empty() => true,
            Value::Object(members) => {
                self.source == Source::Record
                    && !members.is_empty()
                    && members.values().all(is_unset_member)
            }
            _ => self.whole() == Some(0),
        }
    }
}

/// serde asks whether an optional field is there before it says what the field holds, so this goes by the type.
fn is_optional_number<Field>() -> bool {
    let numbers =
        [type_name::<Option<i32>>(), type_name::<Option<u32>>(), type_name::<Option<i64>>()];
    numbers.contains(&type_name::<Field>())
}

macro_rules! as_whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
            match self.whole() {
                Some(number) => visitor.visit_i64(number),
                None => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Lenient<'de> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let inner = |value| Lenient { value, ..self };
        match self.value {
            Value::Object(members) => {
                let given = members.iter().filter(|(_, value)| !value.is_null());
                MapDeserializer::new(given.map(|(name, value)| (name.as_str(), inner(value))))
                    .deserialize_any(visitor)
            }
            Value::Array(items) => {
                SeqDeserializer::new(items.iter().map(inner)).deserialize_any(visitor)
            }
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Null => visitor.visit_unit(),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => visitor.visit_i64(whole),
                None => visitor.visit_f64(number.as_f64().unwrap_or(f64::NAN)),
            },
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        // C# sends the first value of an enum as 0. Taking that for no value would do something else in silence.
        let is_misplaced_zero = self.source != Source::Record
            && self.whole() == Some(0)
            && !is_optional_number::<V::Value>();
        if self.is_unset() && !is_misplaced_zero {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let text = self.value.as_str().filter(|_| self.source == Source::Query);
        match text.and_then(|text| text.trim().to_ascii_lowercase().parse().ok()) {
            Some(truth) => visitor.visit_bool(truth),
            None => self.deserialize_any(visitor),
        }
    }

    /// .NET writes `all_sunk` as `AllSunk`.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        let Some(typed) = self.value.as_str() else { return self.deserialize_any(visitor) };
        let plain = |text: &str| text.trim().replace('_', "").to_ascii_lowercase();
        let choice = choices
            .iter()
            .copied()
            .find(|&choice| choice == typed || plain(choice) == plain(typed));
        visitor.visit_enum(choice.unwrap_or(typed).into_deserializer())
    }

    /// serde would take a list for the fields in order.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        if self.value.is_array() {
            return Err(Fault::invalid_type(Unexpected::Seq, &visitor));
        }
        self.deserialize_any(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    as_whole_numbers! {
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Fault> for Lenient<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
