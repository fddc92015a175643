//! The keys that every kind shares, and what to say about a key that none knows.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::puzzle::InputError;
use crate::text::phrase::{list, nearest, quoted};

pub(crate) const TYPE: &str = "type";
pub(crate) const NAME: &str = "name";
pub(crate) const DESCRIPTION: &str = "description";
pub(crate) const EXPECT: &str = "expect";
pub(crate) const CASE: &str = "case";
pub(crate) const MAX_CASES: usize = 100_000;
/// The help for a file that is over a limit.
pub(crate) const SPLIT: &str = "split the cases between several files";
/// The keys of a case that are not its inputs.
pub(super) const COMMON: &[&str] = &[TYPE, NAME, DESCRIPTION, EXPECT];

/// A key of a parsed table and its value, each with its span.
#[derive(Clone, Copy)]
pub(super) struct KeyValue<'a> {
    pub(super) key: &'a Spanned<DeString<'a>>,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> KeyValue<'a> {
    pub(super) fn name(self) -> &'a str {
        self.key.get_ref()
    }

    /// Returns how many bytes the key and its value take in a file.
    pub(super) fn size(self) -> usize {
        self.name().len() + " = \n".len() + size(self.value)
    }

    /// Returns how to fix a header that hides one of the `wanted` keys, such as `[input]` or
    /// `[[cases]]`.
    pub(super) fn misplaced_header(self, wanted: &[&str]) -> Option<String> {
        let hides = |value: &Spanned<DeValue<'_>>| {
            wanted.iter().any(|&key| value.get_ref().get(key).is_some())
        };
        match self.value.get_ref() {
            DeValue::Array(tables) if tables.first().is_some_and(hides) => Some(format!(
                "a case begins with `[[case]]`, not {}",
                quoted(&format!("[[{}]]", self.name()))
            )),
            DeValue::Table(_) if hides(self.value) => Some(format!(
                "the keys under {} belong beside `type`: remove that table around them",
                quoted(self.name())
            )),
            _ => None,
        }
    }
}

/// Returns how many bytes of text a value takes. A table under a header spans the header alone, so
/// its contents are added up.
fn size(value: &Spanned<DeValue<'_>>) -> usize {
    let contents = match value.get_ref() {
        DeValue::Array(items) => items.iter().map(size).sum(),
        DeValue::Table(table) => entries(table).map(KeyValue::size).sum(),
        _ => 0,
    };
    value.span().len().max(contents)
}

pub(super) fn entries<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = KeyValue<'a>> {
    table.iter().map(|(key, value)| KeyValue { key, value })
}

/// Returns the entries at the top of a file that its cases inherit.
pub(super) fn defaults<'a>(top: &'a DeTable<'a>) -> impl Iterator<Item = KeyValue<'a>> {
    entries(top).filter(|entry| ![NAME, DESCRIPTION, CASE].contains(&entry.name()))
}

/// Refuses a key, with the known one that was probably meant and a list of them all.
///
/// `hint` helps with a key that is like no known one, as `guesses` is unlike `clues`.
pub(super) fn unknown_key(name: &str, known: &[&str], hint: Hint) -> InputError {
    let fix = match (hint, nearest(name, known.iter().copied())) {
        (Hint::Header(fix), _) => format!("{fix}."),
        (_, Some(meant)) | (Hint::Missing(meant), None) => format!("did you mean `{meant}`?"),
        (Hint::None, None) => "remove it, or make it a `#` comment.".to_owned(),
    };
    let keys = list(known.iter().map(|key| quoted(key)), "and");
    InputError::new(format!("unknown key {}", quoted(name)))
        .help(format!("{fix} The keys are {keys}"))
}

/// What helps to guess what an unknown key was meant to be.
pub(super) enum Hint {
    /// The key is a header that hides known keys, and this says how to fix it.
    Header(String),
    /// The table lacks this required key.
    Missing(&'static str),
    None,
}
