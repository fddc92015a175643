//! insta's file format: `---`, a YAML header, `---`, the body.

use std::io;
use std::path::Path;

use crate::outcome::SnapshotStatus;
use crate::{emit, files};

const FENCE: &str = "---";
const CONFLICT_MARKERS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];

pub(super) enum Stored {
    Missing,
    Unreadable(String),
    /// With LF line ends.
    Body(String),
}

impl Stored {
    pub(super) fn read(path: &Path) -> Self {
        // No limit: a small puzzle file can have a large snapshot, and `accept` wrote it.
        match files::read(path, u64::MAX) {
            Ok(bytes) => body(&bytes).map_or_else(Self::Unreadable, Self::Body),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::Missing,
            Err(error) => Self::Unreadable(error.to_string()),
        }
    }

    pub(super) fn status(&self, body: &str) -> SnapshotStatus {
        match self {
            Self::Missing => SnapshotStatus::New,
            Self::Body(old) if old.trim_end() == body.trim_end() => SnapshotStatus::Matched,
            Self::Body(_) | Self::Unreadable(_) => SnapshotStatus::Changed,
        }
    }
}

fn body(bytes: &[u8]) -> Result<String, String> {
    let text = files::decode(bytes)
        .map_err(|error| format!("on line {}, {}", error.line().unwrap_or(1), error.message()))?;
    let mut fences = 0;
    let mut body = String::with_capacity(text.len());
    for (line, number) in text.lines().zip(1..) {
        if CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker)) {
            return Err(format!("line {number} is a merge conflict marker"));
        }
        match fences {
            0 | 1 if line.trim_end() == FENCE => fences += 1,
            0 => break,
            1 => {}
            _ => body.extend([line, "\n"]),
        }
    }
    if fences < 2 {
        return Err("it does not begin with a header between two `---` lines".to_owned());
    }
    Ok(body)
}

pub(super) fn write(path: &Path, puzzle: &Path, body: &str) -> io::Result<()> {
    // Not `source:`, by which `cargo insta test --unreferenced=delete` claims a file as its own.
    // A TOML string in double quotes is a YAML one too.
    let header = format!("input_file: {}", emit::string(&files::shown(puzzle)));
    files::replace(path, |out| write!(out, "{FENCE}\n{header}\n{FENCE}\n{body}"))
}
