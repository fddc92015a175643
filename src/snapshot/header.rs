//! The YAML header of a snapshot, whose `input_file` names the puzzle file that it locks.

use std::fs;
use std::path::{Path, PathBuf};

use super::layout::Layout;
use crate::files::resolved;
use crate::text::printable::is_hazard;
use crate::text::shown;
use crate::value::to_toml;

const KEY: &str = "input_file:";
const SOURCE: &str = "source:";

/// Reads and writes the headers of one root's snapshots. A `subpath` leads from that root.
pub(super) struct Headers<'a> {
    real_root: &'a Path,
    real_snapshots: &'a Path,
    /// The folder that `input_file` leads from. As for insta, it is the Cargo workspace. Without
    /// one, it is the folder that holds both the root and the snapshots.
    origin: &'a Path,
}

impl<'a> Headers<'a> {
    pub(super) fn new(Layout { real_root, real_snapshots, .. }: &'a Layout) -> Self {
        let shared =
            real_root.ancestors().skip(1).find(|folder| real_snapshots.starts_with(folder));
        let origin = cargo_workspace(real_root).or(shared).unwrap_or(real_root);
        Self { real_root, real_snapshots, origin }
    }

    /// Returns the header of a new snapshot. It has no `source:`, by which `cargo insta test
    /// --unreferenced=delete` would claim the file.
    pub(super) fn fresh(&self, subpath: &Path) -> String {
        let puzzle = self.real_root.join(subpath);
        format!(
            "{KEY} {}",
            yaml_string(&shown(puzzle.strip_prefix(self.origin).unwrap_or(subpath)))
        )
    }

    /// Returns the header for new results in a snapshot that begins with `old`. It keeps the
    /// `source:` that insta wrote.
    pub(super) fn renewed(&self, old: &str, subpath: &Path) -> String {
        let Some(source) = field(old, SOURCE) else { return self.fresh(subpath) };
        let input_file = match field(old, KEY) {
            Some(path) if self.updated(old, subpath).is_none() => format!("{KEY} {path}"),
            _ => self.fresh(subpath),
        };
        format!("{SOURCE} {source}\n{input_file}")
    }

    /// Returns whether a header has the very `input_file` that a new one would get.
    pub(super) fn is_current(&self, header: &str, subpath: &Path) -> bool {
        let fresh = self.fresh(subpath);
        fields(header).any(|line| line == fresh)
    }

    /// Returns a header's lines with `input_file` brought up to date, unless it names this puzzle
    /// already.
    pub(super) fn updated(&self, header: &str, subpath: &Path) -> Option<String> {
        let named = input_file(header)?;
        // insta writes where a link leads.
        let puzzle = self.real_root.join(subpath);
        let leads_here = !subpath.ends_with(&named)
            && (puzzle.ends_with(&named) || resolved(&puzzle).ends_with(&named));
        if leads_here || self.is_current(header, subpath) {
            return None;
        }
        let fresh = self.fresh(subpath);
        let lines: Vec<&str> =
            fields(header).map(|line| if line.starts_with(KEY) { &fresh } else { line }).collect();
        Some(lines.join("\n"))
    }

    /// Returns whether a header leaves open which root it belongs to. It does if it has no
    /// `input_file`, or one that leads from the root, as version 0.1.0 wrote it.
    pub(super) fn names_no_root(&self, header: &str, subpath: &Path) -> bool {
        let Some(named) = input_file(header) else { return true };
        is_from_first_version(header)
            && subpath.ends_with(named)
            && !self.is_current(header, subpath)
    }

    /// Returns the file that a header leads to, if that exists and has another root than ours.
    pub(super) fn puzzle_of_other_root(&self, header: &str, subpath: &Path) -> Option<PathBuf> {
        let named = input_file(header)?;
        // Another root's paths may lead from a folder that is nearer to the snapshots than ours.
        let shared = self.origin.ancestors().find(|folder| self.real_snapshots.starts_with(folder));
        let nearer = self
            .real_snapshots
            .ancestors()
            .skip(1)
            .take_while(|folder| shared.is_some_and(|shared| folder.starts_with(shared)));
        let mut puzzles = nearer.chain([self.origin]).map(|folder| folder.join(&named));
        let puzzle = puzzles.find(|puzzle| puzzle.is_file())?;
        // A file inside our root has another, if it has the snapshot's subpath below that one.
        let its_root =
            puzzle.ancestors().nth(subpath.iter().count()).filter(|_| puzzle.ends_with(subpath));
        let is_ours = its_root.unwrap_or(&puzzle).starts_with(self.real_root);
        (!is_ours).then_some(puzzle)
    }
}

/// Returns the path in the header at the top of a snapshot's text, however damaged the rest is.
pub(super) fn input_file(snapshot: &str) -> Option<PathBuf> {
    let written = field(snapshot, KEY)?;
    let path = serde_json::from_str(written).unwrap_or_else(|_| written.to_owned());
    // insta keeps the backslashes of Windows.
    Some(if is_from_first_version(snapshot) { path } else { path.replace('\\', "/") }.into())
}

/// Version 0.1.0 always wrote quotes, and never a `source`.
fn is_from_first_version(snapshot: &str) -> bool {
    field(snapshot, KEY).is_some_and(|path| path.starts_with('"'))
        && field(snapshot, SOURCE).is_none()
}

fn field<'a>(snapshot: &'a str, key: &str) -> Option<&'a str> {
    fields(snapshot).find_map(|line| line.strip_prefix(key)).map(str::trim)
}

fn fields(snapshot: &str) -> impl Iterator<Item = &str> {
    snapshot.lines().skip(1).take_while(|line| line.trim_end() != "---")
}

/// Returns the nearest folder whose manifest has a `[workspace]`, or else the nearest with a
/// manifest.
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

/// Returns a path in YAML, with quotes only where insta uses them. A TOML string in double quotes
/// is a YAML one too.
fn yaml_string(path: &str) -> String {
    let needs_quotes = path.starts_with(|c| " &*?|-<>=!%@.".contains(c))
        || path.starts_with("0x")
        || path.contains(|c| ":{}[],#`\"'\\".contains(c) || is_hazard(c));
    if needs_quotes { to_toml::string(path) } else { path.to_owned() }
}
