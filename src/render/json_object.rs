//! One JSON object on one line, from values and from JSON text that is only copied.

use std::io;

use serde::Serialize;

use crate::text::printable::{is_plain, with_escapes};
use crate::value::Json;

pub(super) struct Object<'a> {
    out: &'a mut Vec<u8>,
    start: usize,
}

impl<'a> Object<'a> {
    pub(super) fn begin(out: &'a mut Vec<u8>) -> Self {
        Self { start: out.len(), out }
    }

    pub(super) fn field(&mut self, key: &str, value: impl Serialize) -> io::Result<()> {
        self.key(key);
        Ok(serde_json::to_writer(&mut *self.out, &value)?)
    }

    /// Leaves the field out if there is no value.
    pub(super) fn optional(&mut self, key: &str, value: Option<impl Serialize>) -> io::Result<()> {
        match value {
            Some(value) => self.field(key, value),
            None => Ok(()),
        }
    }

    pub(super) fn json(&mut self, key: &str, value: Option<&Json>) {
        if let Some(value) = value {
            self.key(key);
            self.out.extend_from_slice(value.text().as_bytes());
        }
    }

    /// Begins an object as the value of `key`.
    pub(super) fn nested(&mut self, key: &str) -> Object<'_> {
        self.key(key);
        Object::begin(self.out)
    }

    /// Closes the object, which has a field. It is written so that it does nothing in a terminal
    /// or a CI log: such characters can only be in strings, where `\uXXXX` stands for any.
    pub(super) fn end(self) {
        self.out.push(b'}');
        if !is_plain(&self.out[self.start..]) {
            let written = self.out.split_off(self.start);
            let escape = |c: char| {
                c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
            };
            self.out.extend_from_slice(
                with_escapes(&String::from_utf8_lossy(&written), escape).as_bytes(),
            );
        }
    }

    /// Keys are our own words, and need no escapes.
    #[inline]
    fn key(&mut self, key: &str) {
        let is_first = self.out.len() == self.start;
        self.out.extend_from_slice(if is_first { b"{\"" } else { b",\"" });
        self.out.extend_from_slice(key.as_bytes());
        self.out.extend_from_slice(b"\":");
    }
}
