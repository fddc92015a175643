//! Keys that are typed on a command line, where a shell has often taken the quotes away.

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::deserializer::TableDeserializer;
use super::keys;
use super::mismatch::WANTS_TEXT;
use crate::puzzle::{InputError, Step};
use crate::text::phrase::quoted;

/// One value of `--set`, such as `length=4`.
#[derive(Debug, Clone)]
pub(crate) struct Assignment {
    key: String,
    value: String,
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (key, value) = text.split_once('=').ok_or("write the key, `=` and the value")?;
        Ok(Self { key: key.trim().to_owned(), value: value.trim().to_owned() })
    }
}

impl fmt::Display for Assignment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key, self.value)
    }
}

/// Reads them as strictly as a case. A value is TOML if it can be, unless its key wants text.
pub(crate) fn read_typed<T: DeserializeOwned>(assignments: &[Assignment]) -> Result<T, InputError> {
    fn without_span<T>(value: T) -> Spanned<T> {
        Spanned::new(0..0, value)
    }
    fn as_text(assignment: &Assignment) -> Spanned<DeValue<'_>> {
        without_span(DeValue::String(assignment.value.as_str().into()))
    }
    let mut table = DeTable::new();
    for assignment in assignments {
        let value = DeValue::parse(&assignment.value).unwrap_or_else(|_| as_text(assignment));
        table.insert(without_span(assignment.key.as_str().into()), value);
    }
    loop {
        let error = match T::deserialize(TableDeserializer {
            entries: keys::entries(&table),
            taken: &[],
        }) {
            Ok(read) => return Ok(read),
            Err(error) => InputError::from(error),
        };
        let Some(Step::Key(key)) = error.path.first() else { return Err(error) };
        let Some(assignment) = assignments.iter().rfind(|assignment| assignment.key == *key) else {
            return Err(error);
        };
        let earlier =
            table.insert(without_span(assignment.key.as_str().into()), as_text(assignment));
        let was_text = earlier.is_none_or(|earlier| earlier.get_ref().is_str());
        if was_text || !error.message.starts_with(WANTS_TEXT) {
            let message = format!("in {}: {}", quoted(&assignment.to_string()), error.message);
            return Err(InputError { message, ..error });
        }
    }
}
