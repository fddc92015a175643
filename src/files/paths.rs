//! Paths as reports show and sort them, and where they lead.

use std::cmp::Ordering;
use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::text::shown;

/// Returns the folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Compares paths in the order of every report, on every platform. `Path`'s own order goes by
/// components, and differs.
pub(crate) fn by_bytes(one: &Path, other: &Path) -> Ordering {
    let [one, other] = [one, other].map(|path| path.as_os_str().as_encoded_bytes());
    compare_with_slashes(one, other, MAIN_SEPARATOR as u8)
}

fn compare_with_slashes(one: &[u8], other: &[u8], separator: u8) -> Ordering {
    if separator == b'/' {
        return one.cmp(other);
    }
    let with_slash = |&byte: &u8| if byte == separator { b'/' } else { byte };
    one.iter().map(with_slash).cmp(other.iter().map(with_slash))
}

/// Returns whether the path's last part ends in `.extension`, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Returns whether a hidden file or folder lies on the way from `top` to `path`.
pub(crate) fn is_hidden_below(top: &Path, path: &Path) -> bool {
    path.strip_prefix(top).is_ok_and(|rest| rest.iter().any(is_hidden))
}

/// Returns a path with its letters composed, as git stores it. macOS may list the same name
/// decomposed.
pub(crate) fn composed(path: &Path) -> String {
    shown(path).nfc().collect()
}

/// Returns an absolute path, shown from the current folder if it lies in that.
pub(crate) fn nearby(path: &Path) -> String {
    let here = fs::canonicalize(".").unwrap_or_default();
    shown(path.strip_prefix(here).unwrap_or(path)).into_owned()
}

/// Returns the outermost folder below `top` on the way to `file` that is a link.
pub(crate) fn link_between<'a>(top: &Path, file: &'a Path) -> Option<&'a Path> {
    let depth = file.strip_prefix(top).ok()?.components().count();
    file.ancestors().take(depth).skip(1).filter(|folder| folder.is_symlink()).last()
}

/// Returns whether a file surely does not exist. Behind an unreadable folder or a broken link, it
/// may only be out of reach.
pub(crate) fn is_gone(file: &Path) -> bool {
    match fs::metadata(file) {
        Ok(metadata) => metadata.is_dir(),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            let nearest_entry = file.ancestors().find(|path| path.symlink_metadata().is_ok());
            nearest_entry.is_none_or(Path::exists)
        }
        Err(_) => false,
    }
}

/// Returns the absolute path with every link resolved. Its last parts need not exist.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let mut existing = path.to_owned();
    let mut missing = Vec::new();
    // Linux follows this many links, so that a loop ends.
    let mut links_left = 40;
    loop {
        if let Ok(real) = fs::canonicalize(&existing) {
            existing = real;
            break;
        }
        if let (Ok(target), 1..) = (fs::read_link(&existing), links_left) {
            existing = folder_of(&existing).join(target);
            links_left -= 1;
            continue;
        }
        let Some(name) = existing.file_name() else { break };
        missing.push(name.to_owned());
        existing = folder_of(&existing).to_owned();
    }
    existing.extend(missing.iter().rev());
    existing
}

/// Returns a path that leads from `current`, without the steps up that it takes back. It may be
/// empty.
pub(crate) fn shortest(path: &Path, current: &Path) -> PathBuf {
    let parts = Vec::from_iter(path.components().filter(|&part| part != Component::CurDir));
    let ups = parts.iter().take_while(|&&part| part == Component::ParentDir).count();
    let left = current.components().skip(current.components().count().saturating_sub(ups));
    let retraced = left.zip(&parts[ups..]).take_while(|(left, entered)| left == *entered).count();
    parts[retraced..ups].iter().chain(&parts[ups + retraced..]).collect()
}

/// Returns an absolute path without `.` and `..`. Its links are not looked at.
pub(crate) fn normalised(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            normal.pop();
        } else {
            normal.push(part);
        }
    }
    normal
}

/// Returns the way from one absolute folder to another path.
pub(crate) fn relative_to(path: &Path, folder: &Path) -> PathBuf {
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let way: PathBuf = up.chain(path.components().skip(shared)).collect();
    if way.as_os_str().is_empty() { ".".into() } else { way }
}

/// Returns the top of the git work tree that holds an absolute path.
pub(crate) fn repository_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(".git").exists())
}

/// The same for all the paths that lead to one folder.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum FolderId {
    /// An inode takes one system call, where resolving a path takes one for each of its parts.
    #[cfg(unix)]
    Inode {
        device: u64,
        number: u64,
    },
    Path(PathBuf),
}

impl FolderId {
    pub(super) fn of(folder: &Path) -> Self {
        #[cfg(unix)]
        if let Ok(metadata) = fs::metadata(folder) {
            use std::os::unix::fs::MetadataExt;
            return Self::Inode { device: metadata.dev(), number: metadata.ino() };
        }
        Self::Path(fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_sort_as_they_are_shown() {
        let mut paths = [r"p\aB.toml", r"p\a\b.toml", r"p\a1.toml", r"p\a.toml"];
        paths.sort_by(|one, other| compare_with_slashes(one.as_bytes(), other.as_bytes(), b'\\'));
        assert_eq!(paths, [r"p\a.toml", r"p\a\b.toml", r"p\a1.toml", r"p\aB.toml"]);
    }
}
