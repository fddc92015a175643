//! What a batch is to run.

use std::path::PathBuf;

use super::Selection;
use crate::error::Error;
use crate::files::exclude::Exclusions;
use crate::registry::{Needs, Purpose};

/// What to run. Start from [`Options::new`] or [`Options::from_text`], then set any field.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// Files, and directories to search for `*.toml`.
    pub paths: Vec<PathBuf>,
    /// gitignore patterns for what to leave out below each directory.
    pub exclude: Vec<String>,
    /// The one kind whose cases run, if not all. A case with a faulty `type`, such as `"basebal"`,
    /// is always reported, because it may be meant as this kind.
    pub kind: Option<String>,
    /// Whether to keep each case's [working](crate::Puzzle::explain) for the report. A
    /// [worksheet](crate::Format::Worksheet) needs it.
    pub explain: bool,
    pub(crate) in_memory: Option<InMemory>,
    pub(crate) needs: Needs,
    pub(crate) purpose: Purpose,
    pub(crate) fingerprints: bool,
    pub(crate) selection: Selection,
    pub(crate) context: ProjectContext,
}

/// What a project adds to the paths and the patterns of a job.
#[derive(Debug, Clone, Default)]
pub(crate) struct ProjectContext {
    pub(crate) root: PathBuf,
    /// gitignore patterns that lead from the root.
    pub(crate) exclude: Vec<String>,
    pub(crate) require_expect: bool,
    /// The current folder, if it lies in a root that nobody typed. Paths are then spelt from it.
    pub(crate) current: Option<PathBuf>,
}

impl ProjectContext {
    /// Joins the project's patterns with those that the job has of its own.
    pub(crate) fn excluded(&self, patterns: &[String]) -> Result<Exclusions, Error> {
        Exclusions::new(patterns)?.and_from_root(&self.root, &self.exclude)
    }
}

/// A puzzle file that is not on a disk.
#[derive(Debug, Clone)]
pub(crate) struct InMemory {
    pub(crate) name: PathBuf,
    pub(crate) bytes: Vec<u8>,
}

impl Options {
    /// Runs every case under these paths.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        let paths = paths.into_iter().map(Into::into).collect();
        Self {
            paths,
            exclude: Vec::new(),
            kind: None,
            explain: false,
            in_memory: None,
            needs: Needs::DETAIL,
            purpose: Purpose::Proving,
            fingerprints: false,
            selection: Selection::default(),
            context: ProjectContext::default(),
        }
    }

    /// Runs a puzzle file that is given as a string. `name` is what the report calls it.
    ///
    /// ```
    /// use puzzlebox::{Options, Registry};
    ///
    /// let options = Options::from_text("mine.toml", "type = 'turn_game'\nx = 7\ny = 14");
    /// let report = puzzlebox::run(&Registry::builtin(), &options)?;
    /// assert_eq!(report.files()[0].cases()[0].answer_json(), Some("2"));
    /// # Ok::<(), puzzlebox::Error>(())
    /// ```
    pub fn from_text(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        let file = InMemory { name: name.into(), bytes: text.into().into_bytes() };
        Self { in_memory: Some(file), ..Self::without_paths() }
    }

    pub(crate) fn without_paths() -> Self {
        Self::new(Vec::<PathBuf>::new())
    }

    pub(super) fn needs(&self) -> Needs {
        // A caller of the library who explains may ask for a worksheet later.
        self.needs.and(Needs { detail: false, working: self.explain, question: self.explain })
    }
}
