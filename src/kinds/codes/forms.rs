//! The forms in which a file gives a clue, a guess or a secret.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::clue::{Balls, Clue, Reading, code};
use super::engine::{Code, MAX_LENGTH};
use super::written;
use crate::kinds::bounded::Bounded;
use crate::puzzle::InputError;
use crate::text::phrase::quoted;

pub(super) const SYMBOLS_PATTERN: &str = "^([0-9]{1,10}|[A-Za-z]{1,10})$";

type Count = Bounded<0, { MAX_LENGTH as u64 }>;

/// A list in a file, or one text with a clue on each line.
#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(rename = "ListOrLines")]
pub(crate) struct Clues<const MAX: usize>(pub(crate) Vec<Clue>);

impl<const MAX: usize> Deref for Clues<MAX> {
    type Target = [Clue];

    fn deref(&self) -> &[Clue] {
        &self.0
    }
}

impl<const MAX: usize> FromIterator<Clue> for Clues<MAX> {
    fn from_iter<I: IntoIterator<Item = Clue>>(clues: I) -> Self {
        Self(clues.into_iter().collect())
    }
}

impl<const MAX: usize> JsonSchema for Clues<MAX> {
    fn schema_name() -> Cow<'static, str> {
        format!("AtMost{MAX}Clues").into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["array", "string"], "items": generator.subschema_for::<Clue>(), "maxItems": MAX })
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Parts {
    guess: Code,
    /// Digits in the right place.
    strikes: Count,
    /// Digits that the secret has in another place. Left out when only strikes are counted.
    balls: Option<Count>,
}

impl Parts {
    fn into_clue(self) -> Clue {
        let Self { guess, strikes, balls } = self;
        Clue::plain(guess, strikes.0 as u8, balls.map(|balls| balls.0 as u8))
    }
}

impl<'de> Deserialize<'de> for Clue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ClueVisitor)
    }
}

struct ClueVisitor;

impl<'de> Visitor<'de> for ClueVisitor {
    type Value = Clue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a clue, as text or as `[guess, strikes, balls]`")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Clue, A::Error> {
        let wrong_size = |size: usize| {
            let message = format!("a clue has 3 items, but this one has {size}");
            let help = "give the guess, the strikes, and the balls if the game counts them";
            A::Error::custom(InputError::new(message).help(help))
        };
        if let Some(size) = items.size_hint().filter(|&size| size != 2 && size != 3) {
            return Err(wrong_size(size));
        }
        let guess = items.next_element()?.ok_or_else(|| wrong_size(0))?;
        let strikes = items.next_element()?.ok_or_else(|| wrong_size(1))?;
        let balls = items.next_element()?;
        Ok(Parts { guess, strikes, balls }.into_clue())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Clue, A::Error> {
        Parts::deserialize(MapAccessDeserializer::new(map)).map(Parts::into_clue)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Clue, E> {
        if Code::parse(text).is_some() {
            let help = "write its reply after it, in the same text; remove a line that only counts the clues";
            return Err(E::custom(lone_guess(text).help(help)));
        }
        written::parse(text).map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, guess: i64) -> Result<Clue, E> {
        // Most often it is the first item of `clues = [123, 1, 1]`.
        let help = "each clue has its own brackets inside the list, as in `clues = [[guess, strikes, balls]]`";
        Err(E::custom(lone_guess(&guess.to_string()).help(help)))
    }
}

fn lone_guess(guess: &str) -> InputError {
    InputError::new(format!("expected a clue, found the guess {} alone", quoted(guess)))
}

impl Serialize for Clue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Reading { guess, strikes, balls, .. } = self.reading;
        match balls {
            Balls::Given(balls) => (guess, strikes, balls).serialize(serializer),
            Balls::LeftOut => (guess, strikes, 0).serialize(serializer),
            Balls::NotCounted => (guess, strikes).serialize(serializer),
        }
    }
}

impl JsonSchema for Clue {
    fn schema_name() -> Cow<'static, str> {
        "Clue".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [
            generator.subschema_for::<(Code, Count, Count)>(),
            generator.subschema_for::<(Code, Count)>(),
            generator.subschema_for::<Parts>(),
            { "type": "string", "description": "As players write it: \"123 1S 1B\"." },
        ] })
    }
}

/// Reads a guess such as `012` or `RGBY`.
impl FromStr for Code {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        code(text)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CodeVisitor)
    }
}

struct CodeVisitor;

impl Visitor<'_> for CodeVisitor {
    type Value = Code;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a guess such as `123`, `\"012\"` or `\"RGBY\"`")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Code, E> {
        code(text).map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Code, E> {
        self.visit_str(itoa::Buffer::new().format(number))
    }
}

impl JsonSchema for Code {
    fn schema_name() -> Cow<'static, str> {
        "Code".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [
            { "type": "integer", "minimum": 0 },
            { "type": "string", "pattern": SYMBOLS_PATTERN },
        ] })
    }
}
