//! What `check` and `accept` are to work on.

use std::path::PathBuf;

use crate::registry::Needs;
use crate::runner::ProjectContext;

/// What to check or accept. Start from [`Options::new`], then set any field.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// The directory of puzzle files.
    pub root: PathBuf,
    /// The directory of snapshots, which mirrors the root.
    pub snapshots: PathBuf,
    /// Files and folders inside the root to narrow the work to. With none, it is the whole root.
    pub paths: Vec<PathBuf>,
    /// gitignore patterns for what to leave out below each directory.
    pub exclude: Vec<String>,
    /// Whether to keep each case's [working](crate::Puzzle::explain).
    pub explain: bool,
    /// Whether [`accept`](super::accept) deletes stale snapshots.
    pub prune: bool,
    pub(crate) base: Option<BaseRequest>,
    pub(crate) needs: Needs,
    pub(crate) context: ProjectContext,
    /// Whether `accept` first writes the right answer over each wrong `expect`.
    pub(crate) update_expect: bool,
}

/// Asks `check` to compare the results with a git revision too.
#[derive(Debug, Clone)]
pub(crate) struct BaseRequest {
    pub(crate) revision: String,
    /// The folder of today's project, if anything marks one.
    pub(crate) project: Option<PathBuf>,
    /// The folders that the command line named replace the base's own settings too.
    pub(crate) root_flag: Option<PathBuf>,
    pub(crate) snapshots_flag: Option<PathBuf>,
}

impl Options {
    /// Works on every puzzle below `root`.
    pub fn new(root: impl Into<PathBuf>, snapshots: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            snapshots: snapshots.into(),
            paths: Vec::new(),
            exclude: Vec::new(),
            explain: false,
            prune: false,
            base: None,
            needs: Needs::DETAIL,
            context: ProjectContext::default(),
            update_expect: false,
        }
    }

    pub(super) fn paths_or_root(&self) -> &[PathBuf] {
        if self.paths.is_empty() { std::slice::from_ref(&self.root) } else { &self.paths }
    }
}
