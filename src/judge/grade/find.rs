//! Which files are the solutions.

use std::path::{Path, PathBuf};

use super::languages::Languages;
use crate::error::Error;
use crate::files::discover::discover_where;
use crate::files::exclude::Exclusions;
use crate::files::walk::FoundFile;

/// The gitignore patterns that choose the solutions. They lead from each folder that is given.
pub(crate) struct Patterns<'a> {
    /// If empty, every source is included.
    pub(crate) include: &'a [String],
    pub(crate) exclude: &'a [String],
}

/// Returns the files that are named, and the chosen source files in the directories, sorted.
pub(crate) fn find_solutions(
    paths: &[PathBuf],
    patterns: Patterns<'_>,
    languages: &Languages,
) -> Result<Vec<FoundFile>, Error> {
    let (included, excluded) =
        (Exclusions::new(patterns.include)?, Exclusions::new(patterns.exclude)?);
    let covers = |patterns: &Exclusions, top: &Path, below: &Path| {
        patterns.below(top).covers(&top.join(below))
    };
    let is_chosen = |FoundFile { path, error }: &FoundFile, given: &PathBuf| {
        let Ok(below) = path.strip_prefix(given) else { return false };
        let is_included = patterns.include.is_empty()
            || covers(&included, given, below)
            || given.file_name().is_some_and(|folder| {
                covers(&included, Path::new(""), &Path::new(folder).join(below))
            });
        // A folder that cannot be read may hold anything.
        let is_wanted = error.is_some() || (languages.has_source(path) && is_included);
        path == given || (is_wanted && !covers(&excluded, given, below))
    };
    let mut found = discover_where(paths, &Exclusions::new(&[])?, |_| true)?;
    found.retain(|found| paths.iter().any(|given| is_chosen(found, given)));
    Ok(found)
}
