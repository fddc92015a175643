//! Paths as reports show and sort them.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::path::{MAIN_SEPARATOR, Path};

/// The folder that holds `path`, which is `.` for a bare name.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A path as reports show it: with `/`, and with `\xNN` for a byte that is not UTF-8.
pub(crate) fn shown(path: &Path) -> Cow<'_, str> {
    let escaped = || {
        let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
        chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
    };
    let text = path.to_str().map_or_else(escaped, Cow::Borrowed);
    if MAIN_SEPARATOR == '/' { text } else { text.replace(MAIN_SEPARATOR, "/").into() }
}

/// The order of every report. `Path`'s own order goes by components, and differs.
pub(crate) fn by_bytes(one: &Path, other: &Path) -> Ordering {
    one.as_os_str().cmp(other.as_os_str())
}

/// Whether the path's last part ends in `.extension`, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
