//! What to say when a value is not what its key takes, in TOML's words and not Rust's.

use std::fmt::Display;

use serde::de::{Error, Expected, Unexpected};
use toml::de::{DeInteger, DeValue};

use super::keys::{Hint, unknown_key};
use crate::puzzle::{InputError, Step};
use crate::text::phrase::{count, list, nearest, number, quoted};

/// How the message begins for a value that should have had quotes.
pub(super) const WANTS_TEXT: &str = "expected text,";

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    /// A required key is missing. An unknown key beside it was probably meant as this one.
    #[error("missing key `{0}`")]
    Missing(&'static str),
    #[error(transparent)]
    Other(#[from] InputError),
}

/// The type that a kind asked for.
#[derive(Clone, Copy)]
pub(super) enum WantedType {
    Integer,
    Boolean,
    Text,
    List,
}

impl ReadError {
    pub(super) fn within(self, step: Step) -> Self {
        InputError::from(self).within(step).into()
    }

    /// Adds how to turn the value into the wanted type, if it is of another.
    pub(super) fn with_fix(self, wanted: WantedType, value: &DeValue<'_>) -> Self {
        let help = match (wanted, value) {
            (WantedType::Integer, DeValue::String(text)) => match text.trim().parse::<i64>() {
                Ok(integer) => format!("remove the quotes: `{integer}`"),
                Err(_) => "write it in digits alone, without quotes".to_owned(),
            },
            (WantedType::Integer, DeValue::Float(float)) => match float.as_str().parse::<f64>() {
                // Beyond 2^53 a float may already have lost digits.
                Ok(float) if float.fract() == 0.0 && float.abs() < 9e15 => {
                    format!("write it out in digits: `{float}`")
                }
                _ => "write it in digits alone, with no point or exponent".to_owned(),
            },
            (WantedType::Boolean, _) => "write `true` or `false`, without quotes".to_owned(),
            (WantedType::List, DeValue::Array(_)) | (WantedType::Text, DeValue::String(_)) => {
                return self;
            }
            (WantedType::List, _) => {
                "put it in square brackets, even if it is the only item".to_owned()
            }
            (WantedType::Text, _) => "write it as text, in double quotes".to_owned(),
            (WantedType::Integer, _) => return self,
        };
        // A kind's own advice is better than ours.
        let mut error = InputError::from(self);
        error.help.get_or_insert(help);
        error.into()
    }
}

impl From<ReadError> for InputError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Missing(key) => {
                Self::new(error.to_string()).help(format!("add `{key} = …`"))
            }
            ReadError::Other(error) => error,
        }
    }
}

impl Error for ReadError {
    fn custom<T: Display>(message: T) -> Self {
        InputError::from_display(&message.to_string()).into()
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(value) => format!("`{value}`"),
            Unexpected::Signed(value) => format!("the number {value}"),
            Unexpected::Unsigned(value) => format!("the number {value}"),
            Unexpected::Float(_) => "a floating-point number".to_owned(),
            Unexpected::Str(text) => format!("the text {}", quoted(text)),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "a table".to_owned(),
            other => other.to_string(),
        };
        InputError::new(format!("expected {}, found {found}", in_toml_terms(expected))).into()
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let error = InputError::from(Self::invalid_type(found, expected));
        match found {
            Unexpected::Signed(..0) => error.help("remove the minus sign, or fix the number"),
            Unexpected::Signed(_) | Unexpected::Unsigned(_) => {
                error.help("choose one in that range")
            }
            _ => error,
        }
        .into()
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        unknown_key(field, known, Hint::None).into()
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        let choices = list(known.iter().map(|choice| quoted(choice)), "or");
        let error = InputError::new(format!("expected {choices}, found {}", quoted(variant)));
        match nearest(variant, known.iter().copied()) {
            Some(meant) => error.help(format!("did you mean `{meant}`?")).into(),
            None => error.into(),
        }
    }
}

fn in_toml_terms(expected: &dyn Expected) -> String {
    let expected = expected.to_string();
    let term = match expected.as_str() {
        "i64" | "i128" | "isize" => "a whole number",
        "u64" | "u128" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "u8" | "u16" | "u32" => {
            return format!("a whole number that fits `{expected}`");
        }
        "f32" | "f64" => "a number",
        "a string" => "text",
        "a sequence" => "a list",
        "a map" => "a table",
        _ => return expected,
    };
    term.to_owned()
}

/// Says what is wrong with an integer. toml lets `1_000L` and `0x` through, and any that is too
/// large.
pub(super) fn bad_integer(integer: &DeInteger<'_>) -> ReadError {
    let digits = integer.as_str().trim_start_matches(['+', '-']);
    let error = match digits.chars().find(|c| !c.is_digit(integer.radix())) {
        Some(stray) => InputError::new(format!(
            "this number has {} in it, which is not a digit",
            quoted(&stray.to_string())
        ))
        .help("write it in digits alone, with no suffix or unit"),
        None if digits.is_empty() => InputError::new("this number has no digits after its prefix")
            .help("add the digits, or write it in decimal"),
        None if integer.as_str().starts_with('-') => {
            InputError::new("this number is too far below zero")
                .help("whole numbers go down to -2^63")
        }
        None => InputError::new("this number is too large")
            .help(format!("whole numbers go up to 2^63 - 1, which is {}", number(i64::MAX))),
    };
    error.into()
}

pub(super) fn surplus_items(wanted: usize, found: usize) -> ReadError {
    InputError::new(format!("expected {}, found {found}", count(wanted, "item")))
        .index(wanted)
        .help("remove the items from here on")
        .into()
}
