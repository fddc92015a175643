//! Hands parsed TOML to a kind's `Deserialize`.
//!
//! toml's own deserializer consumes its value, so each case would need a copy of the defaults.
//! It also drops surplus items of a tuple in silence, and reduces an error to text. This one
//! borrows, is strict for every kind, and fails with the path to the value and a way to fix it.

use serde::de::value::{MapAccessDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;
use toml::Spanned;
use toml::de::DeValue;

use super::keys::{Hint, KeyValue, entries, unknown_key};
use super::lines;
use super::mismatch::{self, ReadError, WantedType};
use crate::puzzle::{LIST_OR_LINES, Step};
use crate::text::phrase::same_name;

type Result<T> = std::result::Result<T, ReadError>;

/// Hands one TOML value to serde.
pub(super) struct ValueDeserializer<'a>(pub(super) &'a DeValue<'a>);

/// Declares the methods that name the wanted type, which tells how to fix a value of another.
macro_rules! wanting {
    ($wanted:expr => $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let value = self.0;
            self.deserialize_any(visitor).map_err(|error| error.with_fix($wanted, value))
        }
    )*};
}

impl<'de> Deserializer<'de> for ValueDeserializer<'_> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            DeValue::String(text) => visitor.visit_str(text),
            DeValue::Boolean(value) => visitor.visit_bool(*value),
            DeValue::Datetime(value) => visitor.visit_string(value.to_string()),
            DeValue::Float(float) => {
                visitor.visit_f64(float.as_str().parse().map_err(ReadError::custom)?)
            }
            DeValue::Integer(integer) => {
                match i64::from_str_radix(integer.as_str(), integer.radix()) {
                    Ok(value) => visitor.visit_i64(value),
                    Err(_) => Err(mismatch::bad_integer(integer)),
                }
            }
            DeValue::Table(table) => {
                TableDeserializer { entries: entries(table), taken: &[] }.deserialize_any(visitor)
            }
            DeValue::Array(all) => {
                let mut items = Items { all, read: 0 };
                let value = visitor.visit_seq(&mut items)?;
                if items.read < all.len() {
                    return Err(mismatch::surplus_items(items.read, all.len()));
                }
                Ok(value)
            }
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.0 {
            DeValue::Table(table) => TableDeserializer { entries: entries(table), taken: &[] }
                .deserialize_struct(name, fields, visitor),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        match self.0 {
            DeValue::String(written) => {
                let exact = variants.iter().find(|&variant| variant == written);
                let variant =
                    exact.or_else(|| variants.iter().find(|variant| same_name(variant, written)));
                visitor.visit_enum(StrDeserializer::new(variant.copied().unwrap_or(written)))
            }
            DeValue::Table(table) if table.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Pairs::new(entries(table))))
            }
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value> {
        match self.0 {
            DeValue::String(text) if name == LIST_OR_LINES => {
                visitor.visit_newtype_struct(ValueDeserializer(&lines::as_list(text)))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    wanting!(WantedType::Integer => deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    wanting!(WantedType::Integer => deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    wanting!(WantedType::Integer => deserialize_i128 deserialize_u128);
    wanting!(WantedType::Boolean => deserialize_bool);
    wanting!(WantedType::Text => deserialize_char deserialize_str deserialize_string);
    wanting!(WantedType::List => deserialize_seq);

    forward_to_deserialize_any! {
        f32 f64 bytes byte_buf unit unit_struct tuple tuple_struct map identifier ignored_any
    }
}

/// Hands some keys of a TOML table to serde.
pub(super) struct TableDeserializer<I> {
    pub(super) entries: I,
    /// Keys that are known here too, but were read before.
    pub(super) taken: &'static [&'static str],
}

impl<'a, 'de, I: Iterator<Item = KeyValue<'a>>> Deserializer<'de> for TableDeserializer<I> {
    type Error = ReadError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(Pairs::new(self.entries))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        let mut first_unknown = None;
        let mut known = self.entries.filter(|&entry| {
            let is_known = fields.contains(&entry.name());
            if !is_known {
                first_unknown.get_or_insert(entry);
            }
            is_known
        });
        let result = visitor.visit_map(Pairs::new(&mut known));
        // A visitor stops at its first error, and an unknown key may come later.
        known.for_each(drop);
        let Some(unknown) = first_unknown else { return result };
        let keys = [fields, self.taken].concat();
        let hint = match (unknown.misplaced_header(&keys), result) {
            (Some(fix), _) => Hint::Header(fix),
            (None, Err(ReadError::Missing(key))) => Hint::Missing(key),
            (None, _) => Hint::None,
        };
        let name = unknown.name();
        Err(unknown_key(name, &keys, hint).within(Step::KeyName(name.to_owned())).into())
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf option
        unit unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Items<'a> {
    all: &'a [Spanned<DeValue<'a>>],
    read: usize,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = ReadError;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let index = self.read;
        let Some(item) = self.all.get(index) else { return Ok(None) };
        self.read += 1;
        let value = seed.deserialize(ValueDeserializer(item.get_ref()));
        value.map(Some).map_err(|error| error.within(Step::Index(index)))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.all.len() - self.read)
    }
}

struct Pairs<'a, I> {
    entries: I,
    current: Option<KeyValue<'a>>,
}

impl<I> Pairs<'_, I> {
    fn new(entries: I) -> Self {
        Self { entries, current: None }
    }
}

impl<'a, 'de, I: Iterator<Item = KeyValue<'a>>> MapAccess<'de> for Pairs<'a, I> {
    type Error = ReadError;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.current = self.entries.next();
        let Some(entry) = self.current else { return Ok(None) };
        let key = seed.deserialize(StrDeserializer::<ReadError>::new(entry.name()));
        key.map(Some).map_err(|error| error.within(Step::KeyName(entry.name().to_owned())))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        let entry =
            self.current.ok_or_else(|| ReadError::custom("a value was read before its key"))?;
        let value = seed.deserialize(ValueDeserializer(entry.value.get_ref()));
        value.map_err(|error| error.within(Step::Key(entry.name().to_owned())))
    }
}
