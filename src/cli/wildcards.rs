//! Paths like `puzzles\*.toml`, which the shells of Windows leave to the program.

use std::path::{Path, PathBuf, is_separator};

use glob::{MatchOptions, Pattern};
use walkdir::WalkDir;

const AS_IN_A_SHELL: MatchOptions = MatchOptions {
    case_sensitive: !cfg!(windows),
    require_literal_separator: true,
    require_literal_leading_dot: true,
};

/// Replaces each path that has `*` or `?` by those that it matches. A path that exists, or that
/// matches nothing, stays as it is.
pub(super) fn expand(typed: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in typed {
        let is_pattern = has_wildcard(path) && path.symlink_metadata().is_err();
        let mut matches = if is_pattern { matches(path) } else { Vec::new() };
        if matches.is_empty() {
            paths.push(path.clone());
        }
        paths.append(&mut matches);
    }
    paths
}

fn has_wildcard(path: &Path) -> bool {
    path.to_string_lossy().contains(['*', '?'])
}

/// glob's own search cannot be used: it panics on a name that is not UTF-8, and takes `..` for a
/// match of `.*`.
fn matches(typed: &Path) -> Vec<PathBuf> {
    let folder = typed.ancestors().find(|path| !has_wildcard(path)).unwrap_or(Path::new(""));
    let below: PathBuf = typed.iter().skip(folder.iter().count()).collect();
    // A bracket is no wildcard on Windows.
    let Ok(pattern) = Pattern::new(&below.to_string_lossy().replace('[', "[[]")) else {
        return Vec::new();
    };
    let wants_folders = typed.to_string_lossy().ends_with(is_separator);
    let is_recursive = below.iter().any(|part| part == "**");
    let depth = if is_recursive { usize::MAX } else { below.iter().count() };

    let top = Path::new(".").join(folder);
    let search = WalkDir::new(&top).follow_links(true).min_depth(1).max_depth(depth);
    let mut matches = Vec::new();
    for entry in search.sort_by_file_name() {
        let (path, is_unreadable_folder) = match &entry {
            Ok(entry) => (entry.path(), false),
            Err(error) => {
                let path = error.path().unwrap_or(&top);
                (path, error.io_error().is_some() && path.is_dir())
            }
        };
        let name = path.strip_prefix(&top).unwrap_or(path);
        let is_match = pattern.matches_with(&name.to_string_lossy(), AS_IN_A_SHELL)
            && (!wants_folders || path.is_dir());
        // Such a folder may hold a match, and is kept so that it is reported.
        if is_match || is_unreadable_folder {
            matches.push(folder.join(name));
        }
    }
    matches
}
