//! The keys that every kind shares, and what to say about a key that none knows.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::phrase::{list, nearest, quoted};

pub(crate) const TYPE: &str = "type";
pub(crate) const NAME: &str = "name";
pub(crate) const DESCRIPTION: &str = "description";
pub(crate) const EXPECT: &str = "expect";
pub(crate) const CASE: &str = "case";
/// The keys of a case that are not its inputs.
pub(super) const COMMON: &[&str] = &[TYPE, NAME, DESCRIPTION, EXPECT];

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) key: &'a Spanned<DeString<'a>>,
    pub(super) value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    pub(super) fn name(self) -> &'a str {
        self.key.get_ref()
    }

    /// The bytes that writing it takes.
    pub(super) fn size(self) -> usize {
        self.name().len() + " = \n".len() + size(self.value)
    }

    /// How to mend a header that hides one of the `wanted` keys, such as `[input]` or `[[cases]]`.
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

/// A table under a header spans the header alone, so its contents are added up instead.
fn size(value: &Spanned<DeValue<'_>>) -> usize {
    let contents = match value.get_ref() {
        DeValue::Array(items) => items.iter().map(size).sum(),
        DeValue::Table(table) => entries(table).map(Entry::size).sum(),
        _ => 0,
    };
    value.span().len().max(contents)
}

pub(super) fn entries<'a>(table: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
    table.iter().map(|(key, value)| Entry { key, value })
}

/// The entries at the top of a file that its cases inherit.
pub(super) fn defaults<'a>(top: &'a DeTable<'a>) -> impl Iterator<Item = Entry<'a>> {
    entries(top).filter(|entry| ![NAME, DESCRIPTION, CASE].contains(&entry.name()))
}

/// Suggests a mend for an unknown key, and lists the `known` ones.
///
/// `missing` is a required key that the table lacks: the likely meaning of a word that is like
/// no key, such as `guesses` for `clues`.
pub(super) fn unknown_key_help(
    unknown: Entry<'_>,
    known: &[&str],
    missing: Option<&str>,
) -> String {
    let meant = nearest(unknown.name(), known.iter().copied()).or(missing);
    let keys = format!("the keys are {}", list(known.iter().map(|key| quoted(key)), "and"));
    match (unknown.misplaced_header(known), meant) {
        (Some(mend), _) => format!("{mend}; {keys}"),
        (None, Some(meant)) => format!("did you mean `{meant}`? Here {keys}"),
        (None, None) => format!("remove it, or make it a `#` comment; {keys}"),
    }
}
