//! gitignore patterns that match a name as people type it, however it is stored.

use std::borrow::Cow;
use std::path::Path;

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder, Glob};
use unicode_normalization::UnicodeNormalization;

use crate::error::Error;

pub(super) struct Matcher(Gitignore);

impl Matcher {
    pub(super) fn new(patterns: &[String]) -> Result<Self, Error> {
        let invalid = |error: ignore::Error| Error::Pattern { reason: error.to_string() };
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            builder.add_line(None, &text_as_typed(pattern)).map_err(invalid)?;
        }
        builder.build().map(Self).map_err(invalid)
    }

    pub(super) fn empty() -> Self {
        Self(Gitignore::empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn matched(&self, path: &Path, is_dir: bool) -> Match<&Glob> {
        self.0.matched(as_typed(path), is_dir)
    }
}

/// Returns a path with composed letters and plain spaces. macOS may store Korean as separate
/// letters, and BaekjoonHub writes a space as U+2005.
pub(super) fn as_typed(path: &Path) -> Cow<'_, Path> {
    match path.to_str() {
        Some(text) if !text.is_ascii() => Cow::Owned(text_as_typed(text).into()),
        _ => Cow::Borrowed(path),
    }
}

fn text_as_typed(text: &str) -> String {
    text.nfc().map(|c| if c.is_whitespace() && !c.is_ascii() { ' ' } else { c }).collect()
}
