//! The YAML header of a snapshot, which names the puzzle file that it locks.

use std::fs;
use std::path::{Path, PathBuf};

use super::layout::Layout;
use crate::files::{resolved, shown};
use crate::text::printable::is_hazard;
use crate::value::to_toml;

/// Writes headers with the `input_file` that insta would write.
pub(super) struct HeaderWriter {
    /// The folder from which `input_file` leads.
    base: PathBuf,
    real_root: PathBuf,
}

impl HeaderWriter {
    /// The base is the Cargo workspace. Without one, it is the folder that holds both trees.
    pub(super) fn new(Layout { real_root, real_snapshots, .. }: &Layout) -> Self {
        let shared =
            real_root.ancestors().skip(1).find(|folder| real_snapshots.starts_with(folder));
        let base = cargo_workspace(real_root).or(shared).unwrap_or(real_root);
        Self { base: base.to_owned(), real_root: real_root.clone() }
    }

    /// It has no `source:`, by which `cargo insta test --unreferenced=delete` claims a file.
    pub(super) fn header(&self, below_root: &Path) -> String {
        let puzzle = self.real_root.join(below_root);
        let target = resolved(&puzzle);
        let input_file = target.strip_prefix(&self.base).or(puzzle.strip_prefix(&self.base));
        format!("input_file: {}", yaml_string(&shown(input_file.unwrap_or(below_root))))
    }
}

/// The nearest folder whose manifest has a `[workspace]`, or else the nearest with a manifest.
fn cargo_workspace(inside: &Path) -> Option<&Path> {
    let mut package = None;
    for folder in inside.ancestors() {
        let Ok(manifest) = fs::read_to_string(folder.join("Cargo.toml")) else { continue };
        if toml::de::DeTable::parse(&manifest)
            .is_ok_and(|keys| keys.get_ref().contains_key("workspace"))
        {
            return Some(folder);
        }
        package = package.or(Some(folder));
    }
    package
}

/// In quotes only where insta uses them. A TOML string in double quotes is a YAML one too.
fn yaml_string(path: &str) -> String {
    let needs_quotes = path.starts_with(|c| " &*?|-<>=!%@.".contains(c))
        || path.starts_with("0x")
        || path.contains(|c| ":{}[],#`\"'\\".contains(c) || is_hazard(c));
    if needs_quotes { to_toml::string(path) } else { path.to_owned() }
}

/// What a header says about where its snapshot came from.
#[derive(Default)]
pub(super) struct Header {
    pub(super) input_file: Option<PathBuf>,
    /// Whether `input_file` may lead from the puzzle root. Version 0.1.0 wrote it so, always in
    /// quotes and with no `source`.
    pub(super) may_be_from_root: bool,
    /// Whether it may lead from the workspace, as it does today.
    pub(super) may_be_from_workspace: bool,
}

impl Header {
    /// Reads the header at the top of a snapshot's text, however damaged the rest is.
    pub(super) fn read(snapshot: &str) -> Self {
        let lines = || snapshot.lines().skip(1).take_while(|line| line.trim_end() != "---");
        let value = |key| lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
        let Some(written) = value("input_file:") else { return Self::default() };
        let unquoted: Option<String> = serde_json::from_str(written).ok();
        let may_be_from_root = unquoted.is_some() && value("source:").is_none();
        // insta keeps the backslashes of Windows.
        let path = unquoted.as_deref().unwrap_or(written);
        let with_slashes = if may_be_from_root { path.to_owned() } else { path.replace('\\', "/") };
        Self {
            may_be_from_workspace: !may_be_from_root || yaml_string(path) == written,
            input_file: Some(with_slashes.into()),
            may_be_from_root,
        }
    }
}
