//! insta's file format: `---`, a YAML header, `---`, the body.

use std::io;
use std::path::Path;

use super::body::Body;
use crate::files;
use crate::registry::Registry;
use crate::report::SnapshotStatus;

const FENCE: &str = "---";
const CONFLICT_MARKERS: [&str; 3] = ["<<<<<<<", "=======", ">>>>>>>"];

/// What was found where a snapshot belongs.
pub(super) enum StoredSnapshot {
    Missing,
    Unreadable(String),
    Read {
        /// With both `---` lines, and LF line ends.
        header: String,
        body: Body,
    },
}

impl StoredSnapshot {
    pub(super) fn read(path: &Path, registry: &Registry) -> Self {
        // There is no limit, because a small puzzle file can have a large snapshot, and `accept`
        // wrote it.
        match files::read(path, u64::MAX) {
            Ok(bytes) => Self::of(&bytes, registry),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::Missing,
            Err(error) => Self::Unreadable(error.to_string()),
        }
    }

    pub(super) fn of(bytes: &[u8], registry: &Registry) -> Self {
        Self::parse(bytes, registry).unwrap_or_else(Self::Unreadable)
    }

    fn parse(bytes: &[u8], registry: &Registry) -> Result<Self, String> {
        let mut text = files::decode(bytes).map_err(|error| {
            format!("on line {}, {}", error.line().unwrap_or(1), error.message())
        })?;
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").into();
        }
        let is_marker = |line: &str| CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker));
        if let Some(index) = text.lines().position(is_marker) {
            return Err(format!("line {} is a merge conflict marker", index + 1));
        }
        let mut fences = text.lines().enumerate().filter(|(_, line)| line.trim_end() == FENCE);
        let (Some((0, _)), Some((last, _))) = (fences.next(), fences.next()) else {
            return Err("it does not begin with a header between two `---` lines".to_owned());
        };
        let body = text.splitn(last + 2, '\n').nth(last + 1).unwrap_or_default();
        Ok(Self::Read {
            header: text[..text.len() - body.len()].to_owned(),
            body: Body::parse(body).without_run_keys(registry),
        })
    }

    pub(super) fn status(&self, new: &Body) -> SnapshotStatus {
        match self {
            Self::Missing => SnapshotStatus::New,
            Self::Read { body, .. } if body.text() == new.text() => SnapshotStatus::Matched,
            Self::Read { .. } | Self::Unreadable(_) => SnapshotStatus::Changed,
        }
    }
}

pub(super) fn write(path: &Path, header: &str, body: &Body) -> io::Result<()> {
    files::replace(path, |out| writeln!(out, "{FENCE}\n{header}\n{FENCE}\n{}", body.text()))
}
