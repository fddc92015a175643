//! Which pending snapshots cargo-insta will offer for review.
//!
//! It makes insta's assertions pass, and fails only if it then finds a pending file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use ignore::overrides::OverrideBuilder;
use ignore::{DirEntry, WalkBuilder};

use crate::files::{is_hidden, resolved};

/// Returns the real paths of the pending files that cargo-insta's search of a package finds.
///
/// That search follows no link, and obeys ignore files for folders only.
pub(super) fn offered_in(package: &Path) -> HashSet<PathBuf> {
    let package = resolved(package);
    let mut search = WalkBuilder::new(&package);
    search.hidden(false).filter_entry(is_searched);
    if let Ok(pending) =
        OverrideBuilder::new(&package).add("*.snap.new").and_then(|only| only.build())
    {
        search.overrides(pending);
    }
    search.build().flatten().map(DirEntry::into_path).collect()
}

fn is_searched(entry: &DirEntry) -> bool {
    let is_folder = entry.file_type().is_some_and(|sort| sort.is_dir());
    let is_other_package = || entry.path().join("Cargo.toml").exists();
    !is_folder
        || !(is_hidden(entry.file_name()) || entry.file_name() == "target" || is_other_package())
}
