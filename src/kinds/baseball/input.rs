//! The keys of a baseball case, and their normal form.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clue::Clue;
use super::engine::{Code, DigitSet, MAX_LENGTH, Rules, ScoredGuess};
use super::rules::digits_in_play;
use super::validate::MAX_CLUES;
use crate::kinds::bounded::Bounded;

type Show = Bounded<0, 1_000>;
type Length = Bounded<1, { MAX_LENGTH as u64 }>;

#[derive(Debug, Clone, Deserialize, Serialize, JsonSchema)]
pub(crate) struct Input {
    /// Each guess with its strikes and balls, such as `[123, 1, 1]` or `"123 1S 1B"`.
    #[schemars(length(max = MAX_CLUES))]
    pub(super) clues: Vec<Clue>,
    /// How many of the secrets that fit to list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) show: Show,
    /// How many digits the secret has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) length: Length,
    /// The digits in play, in any order.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) digits: DigitSet,
    /// Whether secrets and guesses may repeat a digit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) repeats: bool,
    /// The known secret of a finished game. The first clue that it contradicts is invalid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) secret: Option<Code>,
    /// Whether to work out the best next guess.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) suggest: bool,
}

impl Input {
    /// A game under the judges' rules.
    pub(super) fn new(clues: impl IntoIterator<Item = ScoredGuess>) -> Self {
        Self {
            clues: clues.into_iter().map(Clue::from).collect(),
            show: Show::default(),
            length: Length::default(),
            digits: DigitSet::default(),
            repeats: false,
            secret: None,
            suggest: false,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { length: self.length.0 as usize, digits: self.digits, repeats: self.repeats }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Show {
    fn default() -> Self {
        Self(20)
    }
}

impl Default for Length {
    fn default() -> Self {
        Self(Rules::JUDGE.length as u64)
    }
}

impl Default for DigitSet {
    fn default() -> Self {
        Rules::JUDGE.digits
    }
}

impl<'de> Deserialize<'de> for DigitSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        digits_in_play(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Serialize for DigitSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl JsonSchema for DigitSet {
    fn schema_name() -> Cow<'static, str> {
        "Digits".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^[0-9]{1,10}$" })
    }
}
