//! What a report says to people, apart from how any format draws it.
//!
//! Its texts are harmless in a terminal already, except for those of a [`Block`] and a working.

use std::borrow::Cow;
use std::path::Path;

use super::list::LazyList;
use crate::diagnostic::Diagnostic;
use crate::report::Hunk;

/// A whole report for people. Each format draws it in its own way.
#[derive(Default)]
pub(crate) struct Page<'a> {
    /// The whole report in a few words.
    pub(crate) outcome: String,
    pub(crate) tone: Tone,
    pub(crate) totals: Vec<Total>,
    /// What a reader must know to trust the totals.
    pub(crate) notes: Vec<Prose>,
    /// What matters most comes first.
    pub(crate) sections: Vec<Section<'a>>,
    /// Every case, so that a reader can look things up.
    pub(crate) case_table: Option<Table<'a>>,
    /// What a CI service should mark in the files.
    pub(crate) annotations: Vec<LazyList<'a, Message<'a>>>,
}

pub(crate) enum Section<'a> {
    Table(Table<'a>),
    /// A table for the formats that can keep it out of the way. A terminal only mentions it.
    FoldedTable(Table<'a>),
    Messages {
        title: &'static str,
        messages: LazyList<'a, Message<'a>>,
        /// Whether a format that can should hide the messages until they are asked for.
        is_folded: bool,
    },
    Advice {
        text: Prose,
        command: Option<&'a str>,
    },
}

/// How good or bad something is, which picks its colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tone {
    Bad,
    Caution,
    #[default]
    Neutral,
    Good,
}

/// A word of ours, such as `passed`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub(crate) tone: Tone,
    pub(crate) word: &'static str,
}

/// A line like "3 cases: 2 passed, 1 failed".
pub(crate) struct Total {
    pub(crate) whole: Prose,
    pub(crate) parts: Vec<Part>,
    /// What is counted on the same line, but is no part of the whole.
    pub(crate) besides: Option<Part>,
}

/// How many things have a label.
pub(crate) struct Part {
    pub(crate) count: usize,
    pub(crate) label: Label,
}

/// Our words, with users' text and things to type kept apart from them.
#[derive(Clone, Default)]
pub(crate) struct Prose(pub(crate) Vec<Span>);

/// A stretch of [`Prose`]. A literal one is drawn as code, so that it stays text.
#[derive(Clone)]
pub(crate) enum Span {
    Words(String),
    Literal(String),
}

/// Each row of a table has a label, a location, and a cell for each of the columns.
pub(crate) struct Table<'a> {
    pub(crate) title: &'static str,
    /// The titles of the label and of the location, with which each row begins.
    pub(crate) leading: [&'static str; 2],
    pub(crate) columns: &'static [Column],
    pub(crate) rows: LazyList<'a, Row<'a>>,
    /// Whether the most serious rows come first, so that no format may reorder them.
    pub(crate) is_ranked: bool,
}

/// One of a table's own columns, after the label and the location.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub(crate) title: &'static str,
    pub(crate) role: Role,
}

/// What a column holds, and so how it is aligned and cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Answers or other values, which are mostly numbers.
    Value,
    Text,
    /// Left out where room is short.
    Aside,
}

/// One line of a table, with what belongs under it.
pub(crate) struct Row<'a> {
    pub(crate) label: Label,
    pub(crate) location: Location<'a>,
    pub(crate) cells: Vec<String>,
    /// Shown under the row.
    pub(crate) working: &'a [String],
    /// What the row opens to, on a page that has everything.
    pub(crate) details: Vec<Block<'a>>,
}

/// A file or a folder, and perhaps a case in it.
#[derive(Clone, Copy)]
pub(crate) struct Location<'a> {
    pub(crate) path: &'a Path,
    /// Set if the case is one of several.
    pub(crate) number: Option<usize>,
    pub(crate) line: Option<usize>,
    pub(crate) column: Option<usize>,
    pub(crate) name: Option<&'a str>,
}

/// One thing told in full, as a compiler does: a headline, a location, and blocks of detail.
#[derive(Clone)]
pub(crate) struct Message<'a> {
    pub(crate) label: Label,
    pub(crate) headline: String,
    pub(crate) location: Location<'a>,
    pub(crate) blocks: Vec<Block<'a>>,
}

/// One part of a message, or of a row that is opened.
#[derive(Clone)]
pub(crate) enum Block<'a> {
    /// A diagnostic draws its own headline.
    Diagnostic {
        path: &'a Path,
        diagnostic: &'a Diagnostic,
        note: Option<String>,
    },
    Text {
        title: &'static str,
        text: Cow<'a, str>,
        keep: Keep,
    },
    Working(&'a [String]),
    Diff(&'a [Hunk]),
    Aside {
        title: &'static str,
        text: String,
    },
}

/// Where the meaning of a long text is, for a format that has no room for all of it.
#[derive(Clone, Copy)]
pub(crate) enum Keep {
    All,
    BothEnds,
    FirstError,
    /// The text is a program's standard error, where a crash may come between other lines.
    Crash,
}

impl<'a> Page<'a> {
    pub(super) fn add_advice(&mut self, text: impl Into<Prose>, command: Option<&'a str>) {
        self.sections.push(Section::Advice { text: text.into(), command });
    }

    pub(super) fn add_messages(
        &mut self,
        title: &'static str,
        messages: LazyList<'a, Message<'a>>,
        is_folded: bool,
    ) {
        if messages.len() > 0 {
            self.sections.push(Section::Messages { title, messages, is_folded });
        }
    }

    pub(super) fn add_table(&mut self, table: Table<'a>) {
        if table.rows.len() > 0 {
            self.sections.push(Section::Table(table));
        }
    }
}

impl<'a> Row<'a> {
    pub(super) fn new(label: impl Into<Label>, location: Location<'a>, cells: Vec<String>) -> Self {
        Self { label: label.into(), location, cells, working: &[], details: Vec::new() }
    }
}

impl Column {
    pub(super) const fn new(title: &'static str, role: Role) -> Self {
        Self { title, role }
    }
}

impl<'a> Location<'a> {
    pub(crate) fn file(path: &'a Path) -> Self {
        Self { path, number: None, line: None, column: None, name: None }
    }
}

impl Prose {
    pub(super) fn words(mut self, words: impl Into<String>) -> Self {
        self.0.push(Span::Words(words.into()));
        self
    }

    pub(super) fn literal(mut self, text: impl Into<String>) -> Self {
        self.0.push(Span::Literal(text.into()));
        self
    }

    pub(crate) fn plain(&self) -> String {
        self.0.iter().map(|(Span::Words(text) | Span::Literal(text))| text.as_str()).collect()
    }
}

impl<T: Into<String>> From<T> for Prose {
    fn from(words: T) -> Self {
        Self::default().words(words)
    }
}
