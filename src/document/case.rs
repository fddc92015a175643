//! One case of a parsed file, from which a kind reads its inputs.

use std::borrow::Cow;
use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

use super::deserializer::{TableDeserializer, ValueDeserializer};
use super::keys::{self, COMMON, DESCRIPTION, EXPECT, KeyValue, NAME, TYPE};
use super::lines;
use super::pieces::piece::Piece;
use crate::diagnostic::{Diagnostic, Source};
use crate::puzzle::{InputError, Step};
use crate::text::phrase::{nearest, quoted};
use crate::text::program;

/// A parsed table, with the piece of the file that its spans count in.
#[derive(Clone, Copy)]
pub(super) struct PieceTable<'a> {
    pub(super) table: &'a DeTable<'a>,
    pub(super) piece: &'a Piece,
}

/// A case's own keys, over the defaults that it inherits from the top of its file.
pub(crate) struct Case<'a> {
    pub(super) source: &'a Source<'a>,
    pub(super) own: PieceTable<'a>,
    pub(super) defaults: Option<PieceTable<'a>>,
    /// The case's header, or the first key of a one-case file.
    pub(super) span: Range<usize>,
    pub(crate) number: Option<usize>,
    /// The number of an earlier case with the same name.
    pub(super) name_clash: Option<usize>,
}

impl<'a> Case<'a> {
    pub(super) fn new(source: &'a Source<'a>, own: PieceTable<'a>, span: Range<usize>) -> Self {
        Self {
            source,
            own,
            defaults: None,
            span: own.piece.in_file(span),
            number: None,
            name_clash: None,
        }
    }

    /// Returns the case's index among those of its file, from 0.
    pub(crate) fn index(&self) -> usize {
        self.number.map_or(0, |number| number - 1)
    }

    pub(crate) fn line(&self) -> usize {
        self.source.position(self.span.start).line
    }

    /// Returns the case's name, if it is text.
    pub(crate) fn name(&self) -> Option<&'a str> {
        entry_of(self.own.table, NAME)?.value.get_ref().as_str()
    }

    /// Checks that `name` and `description` are text, and that no earlier case has the name.
    pub(crate) fn check_labels(&self) -> Result<(), InputError> {
        // A date reads as text, but is no name.
        if self.get::<String>(NAME)?.is_some() && self.name().is_none() {
            let error = InputError::new("expected text, found a date or a time");
            return Err(error.key(NAME).help("write it as text, in double quotes"));
        }
        self.get::<String>(DESCRIPTION)?;
        match self.name_clash {
            Some(first) => Err(InputError::new(format!("case {first} already has this name"))
                .key(NAME)
                .help("give each case of a file its own name")),
            None => Ok(()),
        }
    }

    /// Returns the value of `type`, as it was typed.
    pub(crate) fn kind(&self) -> Result<Cow<'a, str>, InputError> {
        match self.entry(TYPE).and_then(|entry| entry.value.get_ref().as_str()) {
            Some(name) => Ok(name.into()),
            None => Ok(self.get::<String>(TYPE)?.ok_or_else(|| self.missing_type())?.into()),
        }
    }

    pub(crate) fn expect<T: DeserializeOwned>(&self) -> Result<Option<T>, InputError> {
        self.get(EXPECT)
    }

    pub(crate) fn has_expect(&self) -> bool {
        self.entry(EXPECT).is_some()
    }

    pub(crate) fn input<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        let entries = self.entries().filter(|entry| !COMMON.contains(&entry.name()));
        T::deserialize(TableDeserializer { entries, taken: COMMON }).map_err(InputError::from)
    }

    /// Locates an error at the value that its path names, or as near as the path leads.
    pub(crate) fn diagnose(&self, error: InputError) -> Diagnostic {
        self.source.diagnose(self.locate(&error.path), error)
    }

    /// Returns the bytes of the file that hold the value of `expect`.
    pub(crate) fn expect_span(&self) -> Range<usize> {
        self.locate(&[Step::Key(EXPECT.to_owned())])
    }

    pub(crate) fn description(&self) -> Option<&'a str> {
        entry_of(self.own.table, DESCRIPTION)?.value.get_ref().as_str()
    }

    fn locate(&self, path: &[Step]) -> Range<usize> {
        let piece = match (path.first(), self.defaults) {
            (Some(Step::Key(key) | Step::KeyName(key)), Some(top))
                if !self.own.table.contains_key(key.as_str()) =>
            {
                top.piece
            }
            _ => self.own.piece,
        };
        let mut span = self.span.clone();
        let mut within: Option<&DeValue<'_>> = None;
        for step in path {
            let entry = |name: &str| match within {
                None => self.entry(name),
                Some(value) => entry_of(value.as_table()?, name),
            };
            let value = match step {
                Step::Key(name) => entry(name).map(|entry| entry.value),
                Step::Index(index) => {
                    if let Some(DeValue::String(text)) = within
                        && let Some(item) =
                            lines::span_of_item(text, &self.source.text[span.clone()], *index)
                    {
                        return span.start + item.start..span.start + item.end;
                    }
                    within.and_then(|list| list.get(*index))
                }
                Step::KeyName(name) => {
                    span = entry(name).map_or(span, |entry| piece.in_file(entry.key.span()));
                    break;
                }
            };
            let Some(value) = value else { break };
            (span, within) = (piece.in_file(value.span()), Some(value.get_ref()));
        }
        span
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, InputError> {
        let value =
            self.entry(key).map(|entry| T::deserialize(ValueDeserializer(entry.value.get_ref())));
        value.transpose().map_err(|error| error.within(Step::Key(key.to_owned())).into())
    }

    fn entry(&self, name: &str) -> Option<KeyValue<'a>> {
        entry_of(self.own.table, name)
            .or_else(|| self.inherited().find(|entry| entry.name() == name))
    }

    fn inherited(&self) -> impl Iterator<Item = KeyValue<'a>> {
        self.defaults.into_iter().flat_map(|top| keys::defaults(top.table))
    }

    fn entries(&self) -> impl Iterator<Item = KeyValue<'a>> {
        let inherited = self.inherited().filter(|entry| !self.own.table.contains_key(entry.name()));
        inherited.chain(keys::entries(self.own.table))
    }

    fn missing_type(&self) -> InputError {
        let error = InputError::new("missing key `type`");
        for entry in self.entries() {
            let help = match entry.misplaced_header(&[TYPE]) {
                Some(help) => help,
                None if nearest(entry.name(), [TYPE, "kind"]).is_some() => {
                    format!("write `type` in place of {}", quoted(entry.name()))
                }
                None => continue,
            };
            return error.help(help).within(Step::KeyName(entry.name().to_owned()));
        }
        if self.number.is_some() {
            return error
                .help("name the kind of puzzle in this case, or once at the top of the file");
        }
        error.help(format!(
            "add `type = \"…\"` with one of `{} kinds`; \
             if this file is not a puzzle, leave it out with `--exclude`",
            program()
        ))
    }
}

fn entry_of<'a>(table: &'a DeTable<'a>, name: &str) -> Option<KeyValue<'a>> {
    // A case has few keys, and comparing them is quicker than hashing.
    keys::entries(table).find(|entry| entry.name() == name)
}
