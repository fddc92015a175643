//! The first step of both `check` and `accept`: search both trees, and solve the puzzles.

use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::Options;
use super::layout::{Layout, joined};
use super::orphans::{Orphan, is_gone, link_between};
use super::owner::Owners;
use crate::error::Error;
use crate::files::discover::{discover, puzzle_walk, shorten, sort_by_path};
use crate::files::walk::{Found, Hidden, Walk};
use crate::files::{by_bytes, has_extension, is_hidden};
use crate::parallel;
use crate::registry::{Needs, Registry};
use crate::report::Report;
use crate::runner;
use crate::runner::progress::OnProgress;

pub(super) struct SolvedTree {
    pub(super) report: Report,
    /// Sorted by the snapshot's path.
    pub(super) orphans: Vec<Orphan>,
}

/// A snapshot whose puzzle the search did not find.
struct Unpaired<'a> {
    /// The path that was given, under which the puzzle would lie.
    given: &'a Path,
    puzzle: PathBuf,
    snapshot: PathBuf,
}

pub(super) fn solve_tree(
    registry: &Registry,
    options: &Options,
    owners: &Owners<'_>,
    progress: OnProgress<'_>,
) -> Result<SolvedTree, Error> {
    let layout = owners.layout;
    let present =
        Vec::from_iter(options.paths_or_root().iter().filter(|path| path.exists()).cloned());
    let mut found = discover(&present, &layout.excluded)?;
    let unpaired = unpaired_snapshots(layout, &found)?;
    add_locked_puzzles(&mut found, &unpaired, layout);
    if let Some(current) = &layout.current {
        shorten(&mut found, current);
    }
    let batch = runner::Options {
        explain: options.explain,
        fingerprints: options.base.is_some() || options.update_expect,
        needs: Needs { input: true, detail: true, ..options.needs },
        ..runner::Options::new(&present)
    };
    let report = runner::run_found(registry, &batch, found, progress)?;
    if report.files.is_empty() && present.len() == options.paths_or_root().len() {
        return Err(Error::NoCases);
    }
    Ok(SolvedTree { report, orphans: orphans(owners, unpaired) })
}

/// The orphans of a tree, without solving it.
pub(super) fn all_orphans(owners: &Owners<'_>) -> Result<Vec<Orphan>, Error> {
    Ok(orphans(owners, unpaired_snapshots(owners.layout, &[])?))
}

fn orphans(owners: &Owners<'_>, unpaired: Vec<Unpaired<'_>>) -> Vec<Orphan> {
    parallel::filter_map(&unpaired, |Unpaired { given, puzzle, snapshot }| {
        if is_hidden_below(given, puzzle) || !is_gone(puzzle) {
            return None;
        }
        Orphan::examine(owners, owners.layout.spelt(puzzle.clone()), snapshot.clone())
    })
}

fn unpaired_snapshots<'a>(layout: &'a Layout, found: &[Found]) -> Result<Vec<Unpaired<'a>>, Error> {
    let is_found =
        |puzzle: &Path| found.binary_search_by(|file| by_bytes(&file.path, puzzle)).is_ok();
    let mut unpaired = Vec::new();
    for (given, scope) in &layout.scopes {
        let top = joined(&layout.snapshots, scope);
        if !top.is_dir() {
            let snapshot = top.with_added_extension("snap");
            if !given.exists() && snapshot.exists() {
                unpaired.push(Unpaired { given, puzzle: given.clone(), snapshot });
            }
            continue;
        }
        let excluded = layout.excluded.at(given, scope);
        let walk = Walk {
            excluded: layout.excluded.at(&top, scope),
            hidden: Hidden::Include,
            wanted: is_snapshot,
        };
        let mut snapshots = Vec::new();
        for Found { path, error } in walk.search(&top) {
            match error {
                None => snapshots.push(path),
                Some(error)
                    if error.kind() == ErrorKind::NotFound || is_hidden_below(&top, &path) => {}
                Some(error) => return Err(Error::read(&path, error)),
            }
        }
        unpaired.extend(parallel::filter_map(&snapshots, |snapshot| {
            let puzzle = given.join(snapshot.strip_prefix(&top).ok()?.with_extension(""));
            let is_unpaired = !is_found(&puzzle) && !excluded.matches(&puzzle, false);
            is_unpaired.then(|| Unpaired { given, puzzle, snapshot: snapshot.clone() })
        }));
    }
    // Paths that overlap find a snapshot twice.
    unpaired.sort_unstable_by(|a, b| {
        by_bytes(&a.snapshot, &b.snapshot).then(by_bytes(&a.puzzle, &b.puzzle))
    });
    unpaired.dedup_by(|a, b| a.snapshot == b.snapshot);
    Ok(unpaired)
}

/// What has a snapshot must be compared, even if the search passes over it: a hidden file, or
/// a link to a folder that was searched under its own name.
fn add_locked_puzzles(found: &mut Vec<Found>, unpaired: &[Unpaired<'_>], layout: &Layout) {
    let searched = found.len();
    let mut links = HashSet::new();
    for Unpaired { given, puzzle, .. } in unpaired.iter().filter(|one| one.puzzle.is_file()) {
        found.push(Found { path: puzzle.clone(), error: None });
        if let Some(link) = link_between(given, puzzle)
            && !is_hidden_below(given, link)
            && links.insert(link)
        {
            found.extend(puzzle_walk(layout.excluded.below(given)).search(link));
        }
    }
    if found.len() > searched {
        sort_by_path(found);
        found.dedup_by(|a, b| a.path == b.path);
    }
}

pub(super) fn is_hidden_below(top: &Path, path: &Path) -> bool {
    path.strip_prefix(top).is_ok_and(|rest| rest.iter().any(is_hidden))
}

pub(super) fn is_snapshot(file: &Path) -> bool {
    has_extension(file, "snap")
        && file.file_stem().is_some_and(|stem| has_extension(stem.as_ref(), "toml"))
}
