//! Tells a puzzle file that was deleted from one that git has not put on the disk.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use super::git::Git;
use crate::files::composed;

/// What git leaves out below a root: files outside a sparse checkout, and empty submodules.
pub(super) struct Checkout<'a> {
    real_root: &'a Path,
    /// git is asked once, and only if a file is missing. The error says how it failed.
    left_out: OnceLock<Result<HashSet<String>, String>>,
}

impl<'a> Checkout<'a> {
    pub(super) fn new(real_root: &'a Path) -> Self {
        Self { real_root, left_out: OnceLock::new() }
    }

    /// Returns whether git tracks the file at this path below the root, but has not checked it out.
    pub(super) fn leaves_out(&self, subpath: &Path) -> Result<bool, &str> {
        let ask_git = || {
            let paths = Git::not_checked_out(self.real_root)?;
            Ok(paths.iter().map(|path| composed(path)).collect())
        };
        let left_out = self.left_out.get_or_init(ask_git).as_ref().map_err(String::as_str)?;
        Ok(!left_out.is_empty()
            && subpath.ancestors().any(|path| left_out.contains(&composed(path))))
    }
}
