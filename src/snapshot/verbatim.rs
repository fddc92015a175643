//! A stored snapshot as insta sees it.

use std::path::Path;

use super::stored::StoredSnapshot;
use crate::registry::Registry;

/// Returns whether a file is a snapshot with this very body.
pub(crate) fn holds(path: &Path, body: &str) -> bool {
    read(path, &Registry::empty()).is_some_and(|stored| stored == body)
}

/// Returns a snapshot's body as it is stored, if that has a key of a kind's
/// [`SETTINGS`](crate::Puzzle::SETTINGS).
pub(crate) fn body_with_settings(path: &Path, registry: &Registry) -> Option<String> {
    let stored = read(path, &Registry::empty())?;
    (read(path, registry)? != stored).then_some(stored)
}

fn read(path: &Path, registry: &Registry) -> Option<String> {
    let StoredSnapshot::Read { body, .. } = StoredSnapshot::read(path, registry) else {
        return None;
    };
    Some(format!("{}\n", body.text()))
}
