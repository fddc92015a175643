//! A kind's own value once its type is forgotten.

mod finite;
pub(crate) mod to_toml;

use std::io;

use serde::de::DeserializeOwned;
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::puzzle::InputError;

/// An input, an answer or a detail, as JSON text.
///
/// Text keeps the order of keys and every digit of a number, takes one allocation, and is
/// written by the thread that solved the case, so a report only has to copy it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Json(Box<str>);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Result<Self, InputError> {
        finite::check(value).map_err(cannot_hold)?;
        Ok(Self(serde_json::to_string(value).map_err(cannot_hold)?.into()))
    }

    /// Fails just when [`Self::of`] would, and keeps nothing.
    pub(crate) fn check(value: &impl Serialize) -> Result<(), InputError> {
        finite::check(value).map_err(cannot_hold)?;
        serde_json::to_writer(io::sink(), value).map_err(cannot_hold)
    }

    pub(crate) fn read<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        serde_json::from_str(self.text()).map_err(|error| {
            InputError::new(format!("this kind cannot read back a value that it wrote: {error}"))
        })
    }

    pub(crate) fn null() -> Self {
        Self("null".into())
    }

    pub(crate) fn is_null(&self) -> bool {
        self.text() == "null"
    }

    pub(crate) fn text(&self) -> &str {
        &self.0
    }
}

impl From<&RawValue> for Json {
    fn from(raw: &RawValue) -> Self {
        Self(raw.get().into())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let raw: &RawValue = serde_json::from_str(self.text()).map_err(S::Error::custom)?;
        raw.serialize(serializer)
    }
}

fn cannot_hold(error: serde_json::Error) -> InputError {
    InputError::new(format!("this kind has a value that JSON cannot hold: {error}"))
}
