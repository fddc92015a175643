//! From the project and the paths that were typed to the files of a job.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::exit::Fatal;
use super::wildcards;
use crate::files::resolved;
use crate::project::{Mistake, Project};
use crate::runner::ProjectContext;

/// The paths that were typed into one project.
pub(super) struct Share {
    pub(super) project: Project,
    pub(super) paths: Vec<TypedPath>,
}

/// Finds the project of each path. That is the one around the current folder, or else the one that the
/// path leads into. There is always at least one share.
pub(super) fn shares(typed: &[PathBuf]) -> Result<Vec<Share>, Fatal> {
    let paths: Vec<TypedPath> =
        wildcards::expand(typed).iter().map(|path| TypedPath::of(path)).collect();
    let here = Project::find(Path::new(""))?;
    if here.folder.is_some() || paths.is_empty() {
        return Ok(vec![Share { project: here, paths }]);
    }

    let mut by_folder: IndexMap<Option<PathBuf>, Vec<TypedPath>> = IndexMap::new();
    for typed in paths {
        let folder = Project::folder_on_the_way(&typed.path).map(Path::to_owned);
        by_folder.entry(folder).or_default().push(typed);
    }
    let mut shares = Vec::new();
    if let Some(paths) = by_folder.shift_remove(&None) {
        shares.push(Share { project: here, paths });
    }
    let current = resolved(Path::new("."));
    for (folder, paths) in by_folder {
        shares.push(Share { project: Project::at(&folder.unwrap_or_default(), &current)?, paths });
    }
    Ok(shares)
}

impl From<Mistake> for Fatal {
    fn from(Mistake { path, diagnostic }: Mistake) -> Self {
        Self::InFile(path, Box::new(diagnostic))
    }
}

/// Returns what the project adds to a job. Paths that the user typed keep their spelling.
pub(super) fn context(project: &Project, root: &Path, is_typed: bool) -> ProjectContext {
    let current = Some(resolved(Path::new(".")))
        .filter(|current| !is_typed && current.starts_with(resolved(root)));
    ProjectContext {
        root: root.to_owned(),
        exclude: project.settings.exclude.clone(),
        require_expect: project.settings.require_expect,
        current,
    }
}

pub(super) struct TypedPath {
    pub(super) path: PathBuf,
    pub(super) line: Option<usize>,
}

impl TypedPath {
    /// Takes `FILE:LINE` and `FILE:LINE:COLUMN` apart, unless a file has that very name.
    pub(super) fn of(typed: &Path) -> Self {
        let whole = Self { path: typed.to_owned(), line: None };
        if typed.symlink_metadata().is_ok() {
            return whole;
        }
        let mut file = typed.to_str().unwrap_or_default();
        // The number at the end is the line, or else the column after it.
        for _ in 0..2 {
            let Some((before, number)) = file.rsplit_once(':') else { break };
            let Ok(line) = number.parse() else { break };
            file = before;
            if Path::new(file).is_file() {
                return Self { path: file.into(), line: Some(line) };
            }
        }
        whole
    }
}
