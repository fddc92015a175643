//! The error that a kind gives for an input that it refuses.

use std::fmt;

/// Why an input is refused, how to fix it, and which value is at fault.
///
/// The value is named by its path, which the library turns into a line and a column:
///
/// ```
/// # use puzzlebox::InputError;
/// InputError::new("the third word is empty").key("words").index(2).help("remove it");
/// ```
///
/// Inside a `Deserialize` implementation, hand one to [`serde::de::Error::custom`]. Its help is
/// kept, and it points at the value being read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InputError {
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    pub(crate) path: Vec<Step>,
    /// Whether the solver gave up at its deadline.
    pub(crate) is_timeout: bool,
}

/// One step from a case's table towards a value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
    /// Leads to a key itself and not to its value, so it is always the last.
    KeyName(String),
}

/// The serde name of a newtype around a list that a file may also write as one text. Each line that
/// is not blank is then an item.
pub(crate) const LIST_OR_LINES: &str = "ListOrLines";

const HELP_PREFIX: &str = "\nhelp: ";

impl InputError {
    /// Returns an error about the case as a whole. The message begins in lower case and has no full
    /// stop.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), help: None, path: Vec::new(), is_timeout: false }
    }

    /// Narrows the location to the value of a key.
    #[must_use]
    pub fn key(mut self, key: impl Into<String>) -> Self {
        self.path.push(Step::Key(key.into()));
        self
    }

    /// Narrows the location to an item of a list, counted from 0.
    #[must_use]
    pub fn index(mut self, index: usize) -> Self {
        self.path.push(Step::Index(index));
        self
    }

    /// Says how to fix the input.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Returns the cause.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Returns what [`help`](Self::help) was given.
    pub fn help_text(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// Puts the path so far inside an outer value.
    pub(crate) fn within(mut self, outer: Step) -> Self {
        self.path.insert(0, outer);
        self
    }

    /// Reads an error back from its `Display`, the only form in which serde carries a custom error.
    pub(crate) fn from_display(text: &str) -> Self {
        match text.split_once(HELP_PREFIX) {
            Some((message, help)) => Self::new(message).help(help),
            None => Self::new(text),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match &self.help {
            Some(help) => write!(f, "{HELP_PREFIX}{help}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for InputError {}
