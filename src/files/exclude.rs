//! The patterns that leave files out of a search.

use std::path::{Path, PathBuf};

use super::matcher::{Matcher, as_typed};
use super::resolved;
use crate::error::Error;

/// The patterns of the command line and of the project together.
pub(crate) struct Exclusions {
    /// The patterns of `--exclude` lead from each directory that is searched.
    flags: Matcher,
    /// The project's patterns lead from its root, wherever a search begins.
    project: Matcher,
    real_root: PathBuf,
    as_paths: Vec<PathPattern>,
}

/// A value of `--exclude` that begins with a folder, as the paths in a report do.
struct PathPattern {
    real_folder: PathBuf,
    rest: Matcher,
}

/// The patterns as they apply below one directory.
pub(crate) struct Filter<'a> {
    pub(crate) top: &'a Path,
    patterns: &'a Exclusions,
    /// Where the directory lies below the root, unless it is outside it or above it.
    subpath: Option<PathBuf>,
    /// Where the root lies below the directory, if it does.
    root_below: Option<PathBuf>,
    /// The real path that the directory stands for, if a pattern needs it.
    real_top: Option<PathBuf>,
}

impl Exclusions {
    pub(crate) fn new(patterns: &[String]) -> Result<Self, Error> {
        Ok(Self {
            flags: Matcher::new(patterns)?,
            project: Matcher::empty(),
            real_root: PathBuf::new(),
            as_paths: patterns.iter().filter_map(|pattern| PathPattern::of(pattern)).collect(),
        })
    }

    pub(crate) fn and_from_root(self, root: &Path, patterns: &[String]) -> Result<Self, Error> {
        Ok(Self { project: Matcher::new(patterns)?, real_root: resolved(root), ..self })
    }

    /// Returns the filter for a search of `top`.
    pub(crate) fn below<'a>(&'a self, top: &'a Path) -> Filter<'a> {
        let real_top =
            (!self.project.is_empty() || !self.as_paths.is_empty()).then(|| resolved(top));
        let inside = |inner: &Path, outer: &Path| Some(inner.strip_prefix(outer).ok()?.to_owned());
        Filter {
            top,
            patterns: self,
            subpath: real_top.as_ref().and_then(|top| inside(top, &self.real_root)),
            root_below: real_top.as_ref().and_then(|top| inside(&self.real_root, top)),
            real_top,
        }
    }

    /// Returns the filter for a search of `top`, which stands for the folder at `subpath` below the
    /// root.
    pub(crate) fn at<'a>(&'a self, top: &'a Path, subpath: &Path) -> Filter<'a> {
        Filter {
            top,
            patterns: self,
            subpath: Some(subpath.to_owned()),
            root_below: None,
            real_top: Some(self.real_root.join(subpath)),
        }
    }
}

impl Filter<'_> {
    /// Returns whether a pattern matches a path that begins with the directory. The flags have the
    /// last word.
    pub(crate) fn matches(&self, path: &Path, is_dir: bool) -> bool {
        let Exclusions { flags, project, as_paths, .. } = self.patterns;
        if flags.is_empty() && project.is_empty() {
            return false;
        }
        let below = path.strip_prefix(self.top).unwrap_or(path);
        let from_root = || match (&self.subpath, &self.root_below) {
            (Some(subpath), _) => Some(subpath.join(below)),
            (None, root) => Some(below.strip_prefix(root.as_ref()?).ok()?.to_owned()),
        };
        match flags.matched(below, is_dir) {
            ignore::Match::None => {
                let is_named = |pattern: &PathPattern| {
                    self.real_top
                        .as_ref()
                        .is_some_and(|top| pattern.matches(&top.join(below), is_dir))
                };
                as_paths.iter().any(is_named)
                    || from_root().is_some_and(|path| project.matched(&path, is_dir).is_ignore())
            }
            decided => decided.is_ignore(),
        }
    }

    /// Returns whether the search would leave out a file, or a folder on the way to it.
    pub(crate) fn covers(&self, file: &Path) -> bool {
        file.ancestors()
            .take_while(|&path| path != self.top)
            .any(|path| self.matches(path, path != file))
    }
}

impl PathPattern {
    fn of(pattern: &str) -> Option<Self> {
        let literal = pattern.trim_end_matches('/').split(['*', '?', '[', '{']).next()?;
        let (folder, rest) = pattern.split_at(literal.rfind('/')?);
        if folder.is_empty() {
            return None;
        }
        let real_folder = as_typed(&resolved(Path::new(folder))).into_owned();
        Some(Self { real_folder, rest: Matcher::new(&[rest.to_owned()]).ok()? })
    }

    fn matches(&self, real_path: &Path, is_dir: bool) -> bool {
        as_typed(real_path)
            .strip_prefix(&self.real_folder)
            .is_ok_and(|rest| self.rest.matched(rest, is_dir).is_ignore())
    }
}
