//! What has become of a file that was locked at the base.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use foldhash::HashMap;
use rayon::prelude::*;

use super::settings::Folders;
use crate::error::Error;
use crate::files::{composed, is_gone, is_hidden_below, link_between, relative_to, resolved};
use crate::report::{Report, UncheckedReason};
use crate::snapshot::checkout::Checkout;
use crate::snapshot::git::refusal;
use crate::snapshot::layout::Layout;
use crate::text::shown;

/// Translates a subpath, which is a path below the base's root, into today's tree.
pub(super) struct Today<'a> {
    layout: &'a Layout,
    checkout: Checkout<'a>,
    /// Where the base's root is today, whether or not it exists.
    old_root: PathBuf,
    /// The way to `old_root` from the current folder.
    old_root_from_here: PathBuf,
}

/// Why a file of the base is not among today's results.
pub(super) enum Absence {
    /// This machine cannot see the file, so nothing is known of it.
    NotCheckedOut,
    Unreadable,
    /// The file is no longer checked. There is a reason if it is still there.
    Removed(Option<UncheckedReason>),
}

impl<'a> Today<'a> {
    pub(super) fn new(layout: &'a Layout, base: &Folders) -> Self {
        Self {
            layout,
            checkout: Checkout::new(&layout.real_root),
            old_root: resolved(&base.root),
            old_root_from_here: relative_to(&base.root, &resolved(Path::new("."))),
        }
    }

    /// Returns the subpaths that the paths of the command line stand for.
    pub(super) fn scopes(&self) -> HashSet<PathBuf> {
        let at_base = |scope: &PathBuf| {
            let given = self.layout.real_root.join(scope);
            match given.strip_prefix(&self.old_root) {
                Ok(subpath) => subpath.components().collect(),
                Err(_) if self.old_root.starts_with(&given) => PathBuf::new(),
                // The root was renamed.
                Err(_) => scope.clone(),
            }
        };
        self.layout.scopes.values().map(at_base).collect()
    }

    /// Returns for each subpath the index of the same file in today's report.
    pub(super) fn find_all(&self, subpaths: &[&str], report: &Report) -> Vec<Option<usize>> {
        let key = |path: &Path| shown(path).into_owned();
        let checked: Vec<String> =
            report.files.par_iter().map(|file| key(&self.layout.below_root(&file.path))).collect();
        let wanted: Vec<Option<String>> =
            subpaths.par_iter().map(|subpath| Some(key(&self.below_root(subpath)?))).collect();

        let mut left: HashMap<&str, usize> = checked.iter().map(String::as_str).zip(0..).collect();
        let mut found: Vec<Option<usize>> =
            wanted.iter().map(|path| left.remove(path.as_deref()?)).collect();
        // Both forms of a name can exist side by side, so exact matches went first.
        let mut left: HashMap<String, usize> =
            left.into_iter().map(|(path, index)| (composed(Path::new(path)), index)).collect();
        for (found, path) in found.iter_mut().zip(&wanted) {
            if let (None, Some(path)) = (&found, path) {
                *found = left.remove(&composed(Path::new(path)));
            }
        }
        found
    }

    /// Returns the path by which a report names a file that is not checked today.
    pub(super) fn path(&self, subpath: &str) -> PathBuf {
        let typed = self.below_root(subpath).and_then(|subpath| self.layout.puzzle_at(&subpath));
        typed.unwrap_or_else(|| self.old_root_from_here.join(subpath))
    }

    pub(super) fn absence(&self, subpath: &str) -> Result<Absence, Error> {
        let (file, below_root) = (self.old_root.join(subpath), self.below_root(subpath));
        let Some(below_root) = below_root else {
            return Ok(Absence::Removed((!is_gone(&file)).then_some(UncheckedReason::OutsideRoot)));
        };
        if is_gone(&file) {
            return match self.checkout.leaves_out(&below_root) {
                Ok(true) => Ok(Absence::NotCheckedOut),
                Ok(false) => Ok(Absence::Removed(None)),
                Err(failure) => Err(refusal(
                    &format!("git cannot say which puzzles are checked out: {failure}"),
                    "mend the repository, or leave out `--base`",
                )),
            };
        }

        let root = &self.layout.real_root;
        let reason = if self.layout.excluded.at(root, Path::new("")).covers(&file) {
            UncheckedReason::Excluded
        } else if is_hidden_below(root, &file) {
            UncheckedReason::Hidden
        } else if link_between(root, &file).is_some() {
            UncheckedReason::BehindLink
        } else if fs::metadata(&file)
            .is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
        {
            return Ok(Absence::Unreadable);
        } else {
            // Where letter case is ignored, a file that was renamed still answers to its old name.
            return Ok(Absence::Removed(None));
        };
        Ok(Absence::Removed(Some(reason)))
    }

    /// Returns the path below today's root, unless the file lies outside that.
    fn below_root(&self, subpath: &str) -> Option<PathBuf> {
        Some(self.old_root.join(subpath).strip_prefix(&self.layout.real_root).ok()?.to_owned())
    }
}
